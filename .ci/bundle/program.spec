# What goes into the standalone program. PyInstaller runs this, and supplies the names not imported.
import re
import sys
from pathlib import Path

HERE, WORK = Path(SPECPATH), Path(workpath)
ROOT = HERE.parents[1]
sys.path[:0] = [str(HERE), str(ROOT)]

import labels
import libraries
from PyInstaller.utils.hooks import collect_submodules

from campaign import __version__

WINDOWS, MAC, LINUX = (sys.platform == one for one in ("win32", "darwin", "linux"))

FOLDERS = ["data", "resources", "docs", "campaign/store/migrations"]
IMPORTED_BY_NAME = ["campaign", "ui", "reportlab.graphics.barcode"]
UNUSED_MODULES = ["tkinter", "readline", "pydoc_data", "PIL._avif", "PIL._imagingft"]
UNUSED_QT = re.compile(
    r"/translations/|/plugins/(egldevice|generic|networkinformation|tls|xcbgl|wayland-graphics)"
    r"|q(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d|gtk3|tiff|tga|wbmp)|opengl32sw"
    r"|Qt6?(EglF|Qml|Quick|VirtualKeyboard)|virtualkeyboard"
)
# Every Linux desktop has its own fontconfig, GLib, CUPS and X11, but it may lack these.
UNCOMMON_LIBRARIES = "xcb- xkbcommon sqlite3 ssl crypto ffi bz2 lzma".split()

needed = libraries.needed(ROOT / "pyproject.toml")
analysis = Analysis(
    [str(HERE / "program.py")],
    pathex=[str(ROOT)],
    hiddenimports=[name for package in IMPORTED_BY_NAME for name in collect_submodules(package)],
    datas=[
        *((ROOT / folder, folder) for folder in FOLDERS),
        (ROOT / "tests" / "samples" / "format-1.club", "self-test"),
        (libraries.gather_licences(needed, WORK / "licences"), "licences"),
    ],
    excludes=UNUSED_MODULES + libraries.bystanders(needed),
    module_collection_mode={"campaign": "pyz+py"},  # a snapshot's seal covers the source
)
if LINUX:
    analysis.exclude_system_libraries([f"lib{name}*" for name in UNCOMMON_LIBRARIES])
files = [
    one
    for one in analysis.binaries + analysis.datas
    if not UNUSED_QT.search(Path(one[0]).as_posix()) and "__pycache__" not in one[0]
]

icon, code = labels.draw_icon(WORK / "icon.png"), PYZ(analysis.pure)


def executable(name, console):
    branding = {} if LINUX else {"icon": icon, "version": WINDOWS and labels.windows_version()}
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, **branding)


executables = [executable("shadowwar", console=not MAC)]
if WINDOWS:  # where a program either always has a console or never does
    executables.append(executable(labels.TITLE, console=False))
folder = COLLECT(*executables, files, name="shadow-war-tracker", strip=LINUX)
if MAC:
    BUNDLE(
        folder,
        name=f"{labels.TITLE}.app",
        icon=icon,
        version=__version__,
        bundle_identifier=labels.IDENTIFIER,
        info_plist=labels.INFO_PLIST,
    )
