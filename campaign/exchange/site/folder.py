"""Puts a site in its folder whole, or not at all, and touches nothing that it did not make.

Pages are rewritten where they lie. Windows will not rename a folder, or replace a file, while any
program has that file open.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ...rules.problems import Refusal, cause_of

MANIFEST = ".shadow-war-site"
_HEADING = "Shadow War Tracker made these files, and replaces them each time it publishes."
_OWN_FOLDERS = ("campaigns", "players")
_LITTER = (
    *("._", ".DS_Store", ".Spotlight-", ".Trashes", ".fseventsd"),  # what a Mac leaves
    *("Thumbs.db", "desktop.ini", "System Volume Information"),  # and Windows
)


def may_publish_in(folder: Path) -> bool:
    """True of a folder that is new, empty, or holds a site from here."""
    try:
        if not folder.exists():
            return True
        return bool(_manifest(folder)) or all(p.name.startswith(_LITTER) for p in folder.iterdir())
    except OSError:
        return False


class Stage:
    """Gathers the new site before any of it takes the old one's place."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.pages: dict[str, bytes] = {}

    def write(self, address: str, text: str | bytes) -> None:
        self.pages[address] = text.encode(errors="replace") if isinstance(text, str) else text


@contextmanager
def staging(folder: Path) -> Iterator[Stage]:
    if not may_publish_in(folder):
        raise Refusal(
            f"{folder} is not empty, and is not a site made here, so it was left alone. "
            "Choose a new or an empty folder."
        )
    yield (stage := Stage(Path(os.path.realpath(folder))))
    try:
        _put_in_place(stage.folder, stage.pages)
    except OSError as error:
        place = error.filename or folder
        raise Refusal(f"The site could not be written at {place}: {cause_of(error)}.") from error


def _put_in_place(folder: Path, pages: dict[str, bytes]) -> None:
    made = _manifest(folder)
    for address in (MANIFEST, *pages):
        path = folder / address
        if path.resolve() != path or (path.exists() and address not in made):
            raise Refusal(f"{path} was not made here, and a page needs its name. Move it away.")
    with ExitStack() as undo:
        # First, so that even a site that is cut short can be published over.
        _write(folder / MANIFEST, _listing({*made, *pages}), undo)
        for address, content in pages.items():
            _write(folder / address, content, undo)
        undo.pop_all()
    stuck = _remove(folder, made - {*pages})
    _rewrite(folder / MANIFEST, _listing({*pages, *stuck}))


def _write(path: Path, content: bytes, undo: ExitStack) -> None:
    if not path.exists():
        _make_folder(path.parent, undo)
        undo.callback(path.unlink, missing_ok=True)
        path.write_bytes(content)
    elif (before := path.read_bytes()) != content:
        undo.callback(_rewrite, path, before)
        _rewrite(path, content)


def _rewrite(path: Path, content: bytes) -> None:
    """It is never empty meanwhile, and keeps its room on a full disk."""
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def _remove(folder: Path, addresses: set[str]) -> set[str]:
    """Also the folders that this empties. Returns any that are open, to go another time."""
    found = (path for name in _OWN_FOLDERS for path in (folder / name).rglob("*"))
    old = {path: at for path in found if (at := path.relative_to(folder).as_posix()) in addresses}
    for path in old:
        with suppress(OSError):
            path.unlink()
            os.removedirs(path.parent)
    return {address for path, address in old.items() if path.exists()}


def _manifest(folder: Path) -> set[str]:
    """Only ever compared with the files that are there, never followed as paths."""
    if not (folder / MANIFEST).is_file():
        return set()
    lines = (folder / MANIFEST).read_text(encoding="utf-8", errors="replace").splitlines()
    return {MANIFEST, *lines[1:]} if lines[:1] == [_HEADING] else set()


def _listing(addresses: Iterable[str]) -> bytes:
    return "\n".join((_HEADING, *sorted({*addresses} - {MANIFEST}), "")).encode()
