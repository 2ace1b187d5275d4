"""A club's journal and drafts in one SQLite file."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Executable, bindparam, delete, func, insert, select
from sqlalchemy.dialects import sqlite

from ..club.journal import Action, Damaged, Draft, Entry, Overtaken
from ..rules.problems import Refusal
from . import file_format, rows
from .backups import Backup, BackupFolder
from .database import Database, insist_vacant
from .failures import NotAClub, ReadOnly, Replaced, Swapped, TooNew, Vanished, explained, suspecting
from .tables import ACTIONS, DRAFTS, ENTRIES

T = TypeVar("T")

_ALL_ACTIONS = select(ACTIONS).order_by(ACTIONS.c.number)
_ALL_ENTRIES = select(ENTRIES).order_by(ENTRIES.c.number)
_ALL_DRAFTS = select(DRAFTS).order_by(DRAFTS.c.number)
_LAST_ACTION = select(ACTIONS).order_by(ACTIONS.c.number.desc()).limit(1)
_ACTION = select(ACTIONS).where(ACTIONS.c.number == bindparam("number"))
_WRITTEN_BY = _ALL_ENTRIES.where(ENTRIES.c.action == bindparam("action"))
_LATEST = _ALL_ENTRIES.where(
    ENTRIES.c.number.in_(
        select(func.max(ENTRIES.c.number))
        .where(ENTRIES.c.stream == bindparam("stream"))
        .group_by(ENTRIES.c.id)
    )
)
_old, _new = ENTRIES.alias(), ENTRIES.alias()
_SUPERSEDED_BY = (
    select(_old)
    .join(_new, (_old.c.stream == _new.c.stream) & (_old.c.id == _new.c.id))
    .where(_new.c.action == bindparam("action"), _old.c.action < _new.c.action)
    .order_by(_old.c.number)
)
_add_draft = sqlite.insert(DRAFTS)
_SAVE_DRAFT = _add_draft.on_conflict_do_update(
    index_elements=[DRAFTS.c.id],
    set_={column.name: column for column in _add_draft.excluded if column.name != "number"},
)
_DELETE_DRAFT = delete(DRAFTS).where(DRAFTS.c.id == bindparam("draft"))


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
        with self._reading() as connection:
            return self._head(connection)

    def actions(self) -> list[Action]:
        return self._read(rows.read_action, _ALL_ACTIONS)

    def latest(self, stream: str) -> list[Entry]:
        return self._read(rows.read_entry, _LATEST, stream=stream)

    def written_by(self, action: int) -> list[Entry]:
        return self._read(rows.read_entry, _WRITTEN_BY, action=action)

    def superseded_by(self, action: int) -> dict[str, Entry]:
        oldest_first = self._read(rows.read_entry, _SUPERSEDED_BY, action=action)
        return {entry.id: entry for entry in oldest_first}

    def drafts(self) -> list[Draft]:
        return self._read(rows.read_draft, _ALL_DRAFTS)

    def latest_work(self) -> tuple[Action | None, list[Draft]]:
        """Two copies of a club hold the same if these are the same."""
        self.head()
        return self._seen, self.drafts()

    def contents(self) -> Contents:
        with self._reading() as connection:
            return Contents(
                [rows.read_action(row) for row in connection.execute(_ALL_ACTIONS).all()],
                [rows.read_entry(row) for row in connection.execute(_ALL_ENTRIES).all()],
                [rows.read_draft(row) for row in connection.execute(_ALL_DRAFTS).all()],
            )

    def _read(self, record: Callable[[rows.Row], T], query: Executable, **given: Any) -> list[T]:
        with self._reading() as connection:
            return [record(row) for row in connection.execute(query, given).all()]

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with suppress(Vanished, Swapped):  # what can still be read can still be rescued
            self._locate()
        with suspecting(self.path), self._database.transaction("DEFERRED") as connection:
            yield connection

    def _head(self, connection: Connection) -> int:
        """The journal only grows, so if the last action seen has gone, this is another file."""
        if self._seen:
            row = connection.execute(_ACTION, {"number": self._seen.number}).first()
            if row is None or rows.read_action(row) != self._seen:
                raise Replaced(self.path)
        if last := connection.execute(_LAST_ACTION).first():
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
    ) -> None:
        with self._writing() as (connection, head):
            if action.number != head + 1:
                raise Overtaken("Another window or command has just changed this club.")
            _run(connection, insert(ACTIONS), [rows.action_row(action)])
            _run(connection, insert(ENTRIES), [rows.entry_row(e, action.number) for e in entries])
            _run(connection, _DELETE_DRAFT, [{"draft": draft} for draft in close])
            _run(connection, _SAVE_DRAFT, [rows.draft_row(draft) for draft in reopen])
        self._seen = action

    def save_draft(self, draft: Draft) -> None:
        with self._writing() as (connection, _):
            connection.execute(_SAVE_DRAFT, rows.draft_row(draft))

    def delete_draft(self, draft: str) -> None:
        with self._writing() as (connection, _):
            connection.execute(_DELETE_DRAFT, {"draft": draft})

    def fill(self, contents: Contents) -> None:
        """Copies another club's rows, as they stand, into this empty one."""
        numbers = range(1, len(contents.actions) + 1)
        written = [entry.action for entry in contents.entries]
        if [action.number for action in contents.actions] != list(numbers):
            raise Refusal("That club's actions are not numbered in order from 1.")
        if written != sorted(written) or not all(number in numbers for number in written):
            raise Refusal("That club's entries do not follow its actions.")
        with self._writing() as (connection, head):
            if head or connection.execute(_ALL_DRAFTS).first():
                raise Refusal("A whole club can only be copied into a new file or an empty club.")
            entries = [rows.entry_row(entry, entry.action) for entry in contents.entries]
            _run(connection, insert(ACTIONS), [rows.action_row(a) for a in contents.actions])
            _run(connection, insert(ENTRIES), entries)
            _run(connection, _SAVE_DRAFT, [rows.draft_row(draft) for draft in contents.drafts])

    @contextmanager
    def _writing(self) -> Iterator[tuple[Connection, int]]:
        """The gate: nobody else can write between reading this head and committing."""
        self._locate()
        if self._identity and not self._identity.st_mode & 0o222:
            raise ReadOnly(self.path)
        with self._database.transaction("IMMEDIATE") as connection:
            yield connection, self._head(connection)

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

    def back_up(self, reason: str, within: Path | None = None) -> Backup | None:
        """Beside the club, or within another folder. A club in memory has no backups."""
        if self._database.in_memory:
            return None
        # Copies of a damaged file must never push good ones out.
        file_format.check_structure(self._database)
        file_format.check_rows(self._database)
        return BackupFolder(self.path, within).add(self._database, reason)


def _run(connection: Connection, statement: Executable, each: list[dict[str, object]]) -> None:
    if each:
        connection.execute(statement, each)
