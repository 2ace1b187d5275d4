"""Has a double-click on a club open it in the standalone program, which has no installer to ask.

It is done for this user at each start, since the program's folder may have been moved. A Mac
needs none of it: Finder reads the app's Info.plist.
"""

import re
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path
from PySide6.QtCore import QProcess, QSettings

from campaign.bundled import bundled

from .error_log import NAME
from .safety.restoring import SUFFIX

_CLASSES = r"HKEY_CURRENT_USER\Software\Classes"
_CLASS = "ShadowWarTracker.Club"


def claim_club_files() -> None:
    if not getattr(sys, "frozen", False):
        return
    if sys.platform == "win32":
        tell_windows(Path(sys.executable), QSettings(_CLASSES, QSettings.Format.NativeFormat))
    elif sys.platform == "linux":
        with suppress(OSError):  # File > Open still works
            tell_linux(Path(sys.executable), user_data_path())


def tell_windows(program: Path, classes: QSettings) -> None:
    classes.setValue(f"{SUFFIX}/Default", _CLASS)
    classes.setValue(f"{_CLASS}/Default", "Shadow War Tracker club")
    classes.setValue(f"{_CLASS}/DefaultIcon/Default", f'"{program}",0')
    classes.setValue(f"{_CLASS}/shell/open/command/Default", f'"{program}" "%1"')


def tell_linux(program: Path, share: Path) -> None:
    """This also puts the program in the desktop's menu."""
    template = bundled("resources", "desktop", "launcher.desktop").read_text("utf-8")
    quoted = re.sub(r'(["`$\\])', r"\\\\\1", str(program)).replace("%", "%%")
    wanted = template.format(program=quoted, icon=bundled("resources", "icons", "app.svg"))
    launcher = share / "applications" / f"{NAME}.desktop"
    if launcher.exists() and launcher.read_text("utf-8") == wanted:
        return
    kind = bundled("resources", "desktop", "club.xml").read_text("utf-8")
    for path, text in {share / "mime" / "packages" / f"{NAME}.xml": kind, launcher: wanted}.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    QProcess.startDetached("update-mime-database", [str(share / "mime")])
    QProcess.startDetached("update-desktop-database", [str(launcher.parent)])
