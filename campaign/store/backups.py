"""A folder of one club's backups: how they are named, and which are kept."""

import datetime
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from .database import Database
from .failures import explained

AUTOMATIC = "automatic"
BEFORE_RESTORE = "before restore"

KEEP_LATEST = 10  # for each reason
KEEP_DAYS = 10
KEEP_MONTHS = 12
MOST_BYTES = 100_000_000
KEEP_HOWEVER_LARGE = 4

_RECENT = datetime.timedelta(minutes=10)  # ages below this are much alike
_STAMP = "%Y-%m-%d %H.%M.%S.%f"
_NAME = re.compile(r"(?P<stamp>[\d-]{10} [\d.]{15}) UTC (?P<reason>[\w ]+)")


@dataclass(frozen=True, order=True)
class Backup:
    """An ordinary club file, named for when and why it was made."""

    at: datetime.datetime
    reason: str
    path: Path
    size: int = field(default=0, compare=False)


class BackupFolder:
    """It sits beside the club, unless another place is given."""

    def __init__(self, club: Path, within: Path | None = None) -> None:
        self.path = (within or club.parent) / f"{club.name} backups"
        self._suffix = club.suffix

    def backups(self) -> list[Backup]:
        """Newest first. Files with other names are not ours, and are never touched."""
        try:
            found = [_read_name(path, self._suffix) for path in self.path.iterdir()]
        except OSError:
            return []
        return sorted(filter(None, found), reverse=True)

    def place_for(self, reason: str) -> Backup:
        with explained(self.path):
            self.path.mkdir(exist_ok=True)
        now = datetime.datetime.now(datetime.UTC)
        reason = " ".join(re.findall(r"\w+", reason))[:40].strip() or AUTOMATIC
        return Backup(now, reason, self.path / f"{now:{_STAMP}} UTC {reason}{self._suffix}")

    def add(self, database: Database, reason: str) -> Backup:
        backup = self.place_for(reason)
        database.copy_to(backup.path)
        for old in surplus(self.backups()):
            if old != backup:  # a clock that has been put back makes the newest look old
                with suppress(OSError):
                    old.path.unlink()
        return backup


def _read_name(path: Path, suffix: str) -> Backup | None:
    if path.name.endswith(suffix) and (name := _NAME.fullmatch(path.name.removesuffix(suffix))):
        with suppress(ValueError, OSError):
            at = datetime.datetime.strptime(name["stamp"], _STAMP)
            return Backup(
                at.replace(tzinfo=datetime.UTC), name["reason"], path, path.stat().st_size
            )
    return None


def surplus(newest_first: Sequence[Backup]) -> list[Backup]:
    """All but the latest few and the last of each recent day and month, as far as those fit.

    A file set aside by a restore may be the only copy of its games, so it always stays.
    """
    rotating = [backup for backup in newest_first if backup.reason != BEFORE_RESTORE]
    kept: set[Backup] = set()
    for reason in {backup.reason for backup in rotating}:
        kept.update([backup for backup in rotating if backup.reason == reason][:KEEP_LATEST])
    for period, count in (("%Y-%m-%d", KEEP_DAYS), ("%Y-%m", KEEP_MONTHS)):
        last_of_each = {f"{backup.at:{period}}": backup for backup in reversed(rotating)}
        kept.update(list(last_of_each.values())[-count:])
    fitting = _thinned(sorted(kept, reverse=True))
    return [backup for backup in rotating if backup not in fitting]


def _thinned(newest_first: list[Backup]) -> list[Backup]:
    """Until they fit, drops the one whose neighbours are closest together for their age."""
    kept = list(newest_first)

    def gap_without(index: int) -> float:
        newer, older = kept[index - 1].at, kept[index + 1].at
        return (newer - older) / (kept[0].at - older + _RECENT)

    while len(kept) > KEEP_HOWEVER_LARGE and sum(one.size for one in kept) > MOST_BYTES:
        del kept[min(range(1, len(kept) - 1), key=gap_without)]
    return kept
