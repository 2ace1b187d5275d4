"""Backing a club up when it has changed, finding a good backup, and restoring it."""

import os
from contextlib import suppress
from pathlib import Path

from ..club.journal import Damaged
from ..rules.problems import Refusal
from .backups import AUTOMATIC, BEFORE_RESTORE, Backup, BackupFolder
from .club_file import ClubFile
from .database import rollback_journal
from .failures import Missing, NotAClub, TooNew, explained
from .verifying import problems_in, verify


def back_up_if_changed(file: ClubFile, within: Path | None = None) -> Backup | None:
    """Does nothing if the club is empty, or the folder's newest backup already holds it all."""
    work = file.latest_work()
    if work == (None, []):
        return None
    for newest in BackupFolder(file.path, within).backups()[:1]:
        with suppress(Refusal), ClubFile.snapshot(newest.path) as copy:
            if copy.latest_work() == work:
                return None
    return file.back_up(AUTOMATIC, within)


def backups_of(club: Path, second_folder: Path | None = None) -> list[Backup]:
    """Newest first."""
    club = Path(os.path.realpath(club))
    folders = [BackupFolder(club, within) for within in {club.parent, second_folder or club.parent}]
    return sorted((backup for folder in folders for backup in folder.backups()), reverse=True)


def newest_good_backup(club: Path, second_folder: Path | None = None) -> Backup | None:
    for backup in backups_of(club, second_folder):
        with suppress(Refusal):
            if not verify(backup.path):
                return backup
    return None


def restore(backup: Path, club: Path) -> Path | None:
    """Puts a copy of a backup in a club's place. Returns where the present club is kept."""
    club = Path(os.path.realpath(club))
    with ClubFile.snapshot(backup) as restored, explained(club):
        if problems := problems_in(restored):
            raise Damaged(f"That backup is damaged. {problems[0]}")
        try:
            present = ClubFile.open(club)
        except (Missing, NotAClub, TooNew, Damaged):
            return _replace_lost(club, restored)
        with present:
            return present.give_way_to(restored).path


def _replace_lost(club: Path, restored: ClubFile) -> Path | None:
    """If this is cut short, the club is still lost, and is offered its backup again."""
    kept = _set_aside(club)
    try:
        restored.copy_to(club)
    except Refusal:
        if kept and not club.exists():
            _move(kept, club)
        raise
    return kept


def _set_aside(club: Path) -> Path | None:
    """Moving needs no free space, and keeps every byte of a file too damaged to copy."""
    if not club.exists():
        return None
    if not club.is_file():
        raise NotAClub(club)
    kept = BackupFolder(club).place_for(BEFORE_RESTORE).path
    _move(club, kept)
    return kept


def _move(file: Path, to: Path) -> None:
    file.rename(to)
    with suppress(FileNotFoundError):
        rollback_journal(file).rename(rollback_journal(to))
