"""Saves a document or an export whole, or not at all."""

import errno
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .rules.problems import Refusal, cause_of

_LOCKED = "it is read-only, or open in another program. Close it there or choose another place"
_CAUSES: dict[int | None, str] = {
    errno.ENOENT: "there is no such folder",
    errno.ENOTDIR: "there is no such folder",
    errno.EISDIR: "a folder has that name",
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "that disk is read-only",
    errno.ENAMETOOLONG: "the name is too long",
    errno.EACCES: _LOCKED,
    errno.EPERM: _LOCKED,
    errno.EBUSY: _LOCKED,
}
_CLUB_FILE_START = b"SQLite format 3\0"
_SCRATCH = f".{'[0-9a-f]' * 12}.partial*"
_ABANDONED_AFTER = 60  # seconds


def save_whole(path: Path, content: bytes) -> None:
    """Any file already there is untouched unless all of the new one could be written."""
    try:
        _insist_replaceable(path)
        _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        cause = _CAUSES.get(error.errno) or cause_of(error)
        raise _refusal(path, cause) from error


def _insist_replaceable(path: Path) -> None:
    """Renaming over a file would ignore its being read-only, or being no ordinary file."""
    if not path.exists():
        return
    if not path.is_file():
        raise _refusal(path, "a folder or a device has that name")
    with path.open("r+b") as present:
        if present.read(len(_CLUB_FILE_START)) == _CLUB_FILE_START:
            raise _refusal(path, "that would overwrite a club file")


def _replace(path: Path, content: bytes) -> None:
    with scratch_beside(path) as scratch:
        with scratch.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """A name to build a file under, on the same disk as its final place."""
    sweep(path.parent)
    scratch = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        yield scratch
    finally:
        with suppress(OSError):
            scratch.unlink()


def sweep(folder: Path) -> None:
    """Removes what killed saves have left. A newer file may be another window's, in progress."""
    with suppress(OSError):
        for leftover in folder.glob(_SCRATCH):
            if time.time() - leftover.stat().st_mtime > _ABANDONED_AFTER:
                leftover.unlink()


def _refusal(path: Path, cause: str) -> Refusal:
    return Refusal(f"“{path.name}” could not be saved in {path.absolute().parent}: {cause}.")
