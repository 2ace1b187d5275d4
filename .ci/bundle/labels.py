"""What Explorer and Finder show of the program: its icon, its version and the files it opens."""

from pathlib import Path

from packaging.version import Version
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from campaign import __version__
from campaign.bundled import bundled

TITLE = "Shadow War Tracker"
IDENTIFIER = "app.shadow-war-tracker"

INFO_PLIST = {
    "CFBundleVersion": __version__,
    "NSLocalNetworkUsageDescription": "Players' phones join the club over its Wi-Fi.",
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Club",
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [f"{IDENTIFIER}.club"],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": f"{IDENTIFIER}.club",
            "UTTypeDescription": f"{TITLE} club",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["club"]},
        }
    ],
}


def draw_icon(png: Path) -> str:
    """PyInstaller makes each system's own kind of icon from it."""
    picture = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        QSvgRenderer(str(bundled("resources", "icons", "app.svg"))).render(painter)
    picture.save(str(png))
    return str(png)


def windows_version() -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # it imports only on Windows

    numbers = (*Version(__version__).release, 0)
    texts = {"ProductName": TITLE, "FileDescription": TITLE, "ProductVersion": __version__}
    table = info.StringTable("040904B0", [info.StringStruct(*one) for one in texts.items()])
    english = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    fixed = info.FixedFileInfo(numbers, numbers)
    return info.VSVersionInfo(fixed, [info.StringFileInfo([table]), english])
