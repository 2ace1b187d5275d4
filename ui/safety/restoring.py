"""Putting a backup in a closed club's place."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign.rules.dates import short_date
from campaign.store.backups import Backup
from campaign.store.recovery import restore

from ..widgets import pick_file, pick_target, run_long

SUFFIX = ".club"
CLUB_FILES = "Club files (*.club);;All files (*)"


def when(backup: Backup) -> str:
    local = backup.at.astimezone()
    return f"{local:%a} {short_date(local)}, {local:%H:%M}"


def pick_backup(parent: QWidget | None) -> Path | None:
    return pick_file(parent, "Choose a backup", "Backups (*.club);;All files (*)")


def put_back(parent: QWidget | None, backup: Path, club: Path) -> Path | None:
    """Where the club now is, which is somewhere new if its folder has gone."""
    target = club if club.parent.is_dir() else None
    target = target or pick_target(parent, "Restore the club to", club.name, CLUB_FILES)
    if target is None:
        return None

    def work(_report: object) -> Path:
        restore(backup, target)
        return target

    return run_long(parent, "Restoring the club", work)
