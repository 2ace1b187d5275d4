"""Where else a club's backups go. That is a fact about this computer, so it is not in the club."""

import hashlib
import os
from pathlib import Path

from PySide6.QtCore import QSettings


def second_folder(club: Path) -> Path | None:
    folder = str(QSettings().value(_key(club), ""))
    return Path(folder) if folder else None


def remember_second_folder(club: Path, folder: Path | None) -> None:
    QSettings().setValue(_key(club), str(folder or ""))


def _key(club: Path) -> str:
    return f"second-folders/{hashlib.sha256(os.fsencode(os.path.realpath(club))).hexdigest()}"
