"""Saves a document or an export whole, or not at all."""

import errno
import os
import secrets
from contextlib import suppress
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
    scratch = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        with scratch.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    finally:
        with suppress(OSError):
            scratch.unlink()


def _refusal(path: Path, cause: str) -> Refusal:
    return Refusal(f"“{path.name}” could not be saved in {path.absolute().parent}: {cause}.")
