"""A club's journal and drafts in one SQLite file."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from ..club.journal import Action, Damaged, Draft, Entry, Overtaken, Stale
from ..rules.problems import Refusal
from ..saving import sweep
from . import file_format, queries, rows
from .backups import BEFORE_RESTORE, Backup, BackupFolder
from .database import Database, insist_vacant
from .failures import NotAClub, ReadOnly, Replaced, Swapped, TooNew, Vanished, explained

if TYPE_CHECKING:
    from .writer import Writer

T = TypeVar("T")


@dataclass(frozen=True)
class Contents:
    """Every row of a club in the order written, superseded entries included."""

    actions: Sequence[Action] = ()
    entries: Sequence[Entry] = ()
    drafts: Sequence[Draft] = ()


class ClubFile:
    """The journal's `Storage`. Any thread may use it, one at a time."""

    def __init__(self, database: Database) -> None:
        self._seen: Action | None = None
        self._writer: Writer | None = None  # while a transaction is open
        self._attach(database)

    def _attach(self, database: Database) -> None:
        database.prepare_for_writing()
        with explained(database.path):
            self._identity = None if database.in_memory else database.path.stat()
        self._database = database

    @classmethod
    def in_memory(cls) -> Self:
        database = Database(in_memory=True)
        file_format.lay_out(database)
        return cls(database)

    @classmethod
    @contextmanager
    def building(cls, path: Path | str) -> Iterator[Self]:
        """A club in memory that becomes a new file, all at once, if the block succeeds."""
        path = Path(path).absolute()
        insist_vacant(path)
        with cls.in_memory() as club:
            yield club
            club.copy_to(path)

    @classmethod
    def create(cls, path: Path | str) -> Self:
        """Never overwrites."""
        with cls.building(path):
            pass
        return cls.open(path)

    @classmethod
    def open(cls, path: Path | str) -> Self:
        """Checks the whole file, and upgrades an older format after a backup. Never creates."""
        path = Path(os.path.realpath(path))
        file_format.recognise(path)
        for folder in (path.parent, BackupFolder(path).path):
            sweep(folder)
        return cls._checked(Database(path))

    @classmethod
    def snapshot(cls, path: Path) -> Self:
        """A checked copy in memory, for looking at a file without upgrading it."""
        file_format.recognise(path)
        return cls._checked(Database.loaded_from(path))

    @classmethod
    def _checked(cls, database: Database) -> Self:
        try:
            file_format.check_structure(database)
            if file_format.is_outdated(database):
                if not database.in_memory:
                    BackupFolder(database.path).add(database, "before upgrade")
                file_format.migrate(database)
            file_format.check_rows(database)
            return cls(database)
        except BaseException:
            database.close()
            raise

    @property
    def path(self) -> Path:
        return self._database.path

    def close(self) -> None:
        self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Reading

    def head(self) -> int:
        with self._reading():
            return self._head()

    def actions(self) -> list[Action]:
        return self._read(rows.read_action, queries.ALL_ACTIONS)

    def actions_after(self, number: int) -> list[Action]:
        if self.head() == number:
            return []
        return self._read(rows.read_action, queries.ACTIONS_AFTER, number=number)

    def latest(self, stream: str) -> list[Entry]:
        return self._read(rows.read_entry, queries.LATEST, stream=stream)

    def written_by(self, action: int) -> list[Entry]:
        return self._read(rows.read_entry, queries.WRITTEN_BY, action=action)

    def superseded_by(self, action: int) -> dict[str, Entry]:
        oldest_first = self._read(rows.read_entry, queries.SUPERSEDED_BY, action=action)
        return {entry.id: entry for entry in oldest_first}

    def drafts(self) -> list[Draft]:
        return self._read(rows.read_draft, queries.ALL_DRAFTS)

    def latest_work(self) -> tuple[Action | None, list[Draft]]:
        """Two copies of a club hold the same if these are the same."""
        self.head()
        return self._seen, self.drafts()

    def contents(self) -> Contents:
        with self._reading():
            select = self._database.select
            return Contents(
                [rows.read_action(row) for row in select(queries.ALL_ACTIONS)],
                [rows.read_entry(row) for row in select(queries.ALL_ENTRIES)],
                [rows.read_draft(row) for row in select(queries.ALL_DRAFTS)],
            )

    def _read(self, record: Callable[[rows.Row], T], query: str, **given: object) -> list[T]:
        with self._reading():
            return [record(row) for row in self._database.select(query, **given)]

    @contextmanager
    def _reading(self) -> Iterator[None]:
        if self._writer:
            yield
            return
        with suppress(Vanished, Swapped):  # what can still be read can still be rescued
            self._locate()
        with self._database.reading():
            yield

    def _head(self) -> int:
        """The journal only grows, so if the last action seen has gone, this is another file."""
        if self._seen:
            found = self._database.select(queries.ACTION, number=self._seen.number)
            if not found or rows.read_action(found[0]) != self._seen:
                raise Replaced(self.path)
        for last in self._database.select(queries.LAST_ACTION):
            self._seen = rows.read_action(last)
        return self._seen.number if self._seen else 0

    # Writing

    def append(
        self,
        action: Action,
        entries: Sequence[Entry],
        *,
        close: Sequence[str] = (),
        reopen: Sequence[Draft] = (),
        seen: Sequence[Draft] = (),
    ) -> None:
        with self.alone() as writer:
            if action.number != writer.head + 1:
                raise Overtaken("Another window or command has just changed this club.")
            now = {draft.id: draft.answers for draft in self.drafts()} if seen else {}
            if any(now.get(draft.id) != draft.answers for draft in seen):
                raise Stale
            writer.add_actions([action])
            writer.add_entries(entries, action.number)
            writer.delete_drafts(close)
            writer.save_drafts(reopen)
        self._seen = action

    def save_draft(self, draft: Draft) -> None:
        with self.alone() as writer:
            writer.save_drafts([draft])

    def delete_draft(self, draft: str) -> None:
        with self.alone() as writer:
            writer.delete_drafts([draft])

    def fill(self, contents: Contents) -> None:
        """Copies another club's rows, as they stand, into this empty one."""
        numbers = range(1, len(contents.actions) + 1)
        written = [entry.action for entry in contents.entries]
        if [action.number for action in contents.actions] != list(numbers):
            raise Refusal("That club's actions are not numbered in order from 1.")
        if written != sorted(written) or not all(number in numbers for number in written):
            raise Refusal("That club's entries do not follow its actions.")
        with self.alone() as writer:
            if writer.head or self._database.select(queries.ALL_DRAFTS):
                raise Refusal("A whole club can only be copied into a new file or an empty club.")
            writer.add_actions(contents.actions)
            writer.add_entries(contents.entries)
            writer.save_drafts(contents.drafts)

    @contextmanager
    def alone(self) -> Iterator["Writer"]:
        """The gate: nobody else can write between reading this head and committing."""
        from .writer import Writer

        if self._writer:
            yield self._writer
            return
        self._locate()
        if self._identity and not self._identity.st_mode & 0o222:
            raise ReadOnly(self.path)
        with self._database.transaction("IMMEDIATE") as connection:
            self._writer = Writer(connection, self._head())
            try:
                yield self._writer
            finally:
                self._writer = None

    def _locate(self) -> None:
        """An open file can often still be written after it has been deleted or replaced."""
        if self._database.in_memory:
            return
        try:
            now = self.path.stat()
        except OSError as error:
            self._identity = None
            raise Vanished(self.path) from error
        was = self._identity
        if not (was and os.path.samestat(now, was) and now.st_mode == was.st_mode):
            self._reconnect()
        self._identity = now

    def _reconnect(self) -> None:
        """A club that is plugged back in, or made writable again, needs a new connection."""
        try:
            with ClubFile.open(self.path) as found:
                found._seen = self._seen
                found.head()
        except (NotAClub, TooNew, Damaged, Replaced) as error:
            raise Swapped(self.path) from error
        self._switch_to(self.path)

    def _switch_to(self, path: Path) -> None:
        present = self._database
        self._attach(Database(path))
        present.close()

    # Copies

    def copy_to(self, path: Path) -> None:
        """Writes a new file, whole or not at all. Never overwrites."""
        self._database.copy_to(path.absolute())

    def move_to(self, path: Path) -> None:
        """Carries on in a new copy, leaving the present file as it is."""
        self.head()
        self.copy_to(path)
        self._switch_to(Path(os.path.realpath(path)))

    def give_way_to(self, other: "ClubFile") -> Backup:
        """Backs this club up, and writes the other over it, whole or not at all. Close it next.

        The file stays where it is, since Windows will not move one that another window has open.
        """
        self._database.shut_others_out()
        kept = BackupFolder(self.path).add(self._database, BEFORE_RESTORE)
        other._database.copy_over(self._database)
        return kept

    def back_up(self, reason: str, within: Path | None = None) -> Backup | None:
        """Beside the club, or within another folder. A club in memory has no backups."""
        if self._database.in_memory:
            return None
        # Copies of a damaged file must never push good ones out.
        file_format.check_structure(self._database)
        file_format.check_rows(self._database)
        return BackupFolder(self.path, within).add(self._database, reason)
