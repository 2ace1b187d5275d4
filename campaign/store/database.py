"""One SQLite connection: its settings, its transactions and safe copies of it."""

import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self
from urllib.parse import quote

from ..saving import scratch_beside
from .failures import AlreadyThere, CannotSave, Locked, explained, suspecting

if TYPE_CHECKING:
    from sqlalchemy import Connection

PATIENCE = 3.0
"""Seconds to wait for another process to finish writing."""

_MEMORY = Path(":memory:")
_FOR_WRITING = (
    "journal_mode=DELETE",  # people copy the file, and a write-ahead one can come out empty
    "synchronous=EXTRA",  # FULL would not wait for the journal's deletion, which is the commit
    "fullfsync=ON",  # a Mac's plain fsync leaves the data in the drive's cache
    "foreign_keys=ON",
)


def _connect(path: Path, mode: Literal["rw", "rwc"]) -> sqlite3.Connection:
    address = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"
    return sqlite3.connect(
        address, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False
    )


def rollback_journal(path: Path) -> Path:
    """What SQLite leaves beside a file when it is killed while writing."""
    return path.with_name(f"{path.name}-journal")


def insist_vacant(path: Path) -> None:
    with explained(path):
        if os.path.lexists(path):
            raise AlreadyThere(path)
        if not path.parent.is_dir():
            raise CannotSave(path, "there is no such folder")


def _put_in_place(scratch: Path, path: Path) -> None:
    insist_vacant(path)
    # SQLite would play an earlier file's journal back into this one.
    rollback_journal(path).unlink(missing_ok=True)
    try:
        os.link(scratch, path)  # unlike renaming, this can never overwrite
    except OSError:
        insist_vacant(path)
        scratch.rename(path)  # USB sticks have no links


class Database:
    """Any thread may use it, one at a time. It never creates a file by connecting."""

    def __init__(self, path: Path = _MEMORY, *, in_memory: bool = False) -> None:
        self.path = path
        self.in_memory = in_memory
        with explained(path):
            self._sqlite = _connect(_MEMORY if in_memory else path, "rw")
            self._sqlite.create_function("crc32", 1, zlib.crc32, deterministic=True)

    @cached_property
    def _connection(self) -> "Connection":
        """The same connection as SQLAlchemy sees it, which only writing needs."""
        from sqlalchemy import NullPool, create_engine

        engine = create_engine("sqlite://", creator=lambda: self._sqlite, poolclass=NullPool)
        return engine.connect()

    @classmethod
    def loaded_from(cls, path: Path) -> Self:
        """A copy in memory."""
        loaded = cls(path, in_memory=True)
        with suspecting(path), closing(cls(path)) as source:
            source._copy_into(loaded._sqlite)
        return loaded

    def select(self, query: str, **given: object) -> list[tuple[Any, ...]]:
        """Within `reading` or `transaction`."""
        return self._sqlite.execute(query, given).fetchall()

    def pragma(self, setting: str) -> object:
        """Reads or changes a setting, outside any transaction."""
        with explained(self.path):
            rows = self.select(f"PRAGMA {setting}")
        return rows[0][0] if rows else None

    def prepare_for_writing(self) -> None:
        for setting in _FOR_WRITING:
            self.pragma(setting)

    def shut_others_out(self) -> None:
        """Until it is closed."""
        self.pragma("locking_mode=EXCLUSIVE")
        with explained(self.path):
            self._sqlite.executescript("BEGIN EXCLUSIVE; COMMIT")

    @contextmanager
    def reading(self) -> Iterator[None]:
        """The file holds still meanwhile."""
        with suspecting(self.path), self._afresh():
            self._sqlite.execute("BEGIN")
            yield

    @contextmanager
    def transaction(self, kind: Literal["DEFERRED", "IMMEDIATE"]) -> Iterator["Connection"]:
        with explained(self.path), self._afresh(), self._connection.begin():
            self._connection.exec_driver_sql(f"BEGIN {kind}")
            yield self._connection

    @contextmanager
    def _afresh(self) -> Iterator[None]:
        # Forget cached pages: SQLite may not notice that another club was copied over this one.
        self.pragma("shrink_memory")
        try:
            yield
        finally:
            self._sqlite.rollback()  # even a commit leaves it open, if it found the file locked

    def copy_to(self, path: Path) -> None:
        """Makes a new file: whole, or not there at all."""
        insist_vacant(path)
        with explained(path), scratch_beside(path) as scratch:
            with closing(_connect(scratch, "rwc")) as copy:
                copy.executescript("PRAGMA journal_mode=OFF; PRAGMA fullfsync=ON")
                self._copy_into(copy)
            _put_in_place(scratch, path)

    def copy_over(self, other: "Database") -> None:
        """In one transaction."""
        with explained(other.path):
            self._copy_into(other._sqlite)

    def _copy_into(self, copy: sqlite3.Connection) -> None:
        def give_up_if_locked(status: int, _remaining: int, _total: int) -> None:
            if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise Locked(self.path)  # left alone, Python would retry for ever

        self._sqlite.backup(copy, progress=give_up_if_locked)

    def close(self) -> None:
        if "_connection" in vars(self):
            self._connection.close()
        self._sqlite.close()
