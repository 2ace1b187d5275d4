"""Puts a site in its folder whole, or not at all, and touches nothing that it did not make."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...rules.problems import Refusal, cause_of

MANIFEST = ".shadow-war-site"
_HEADING = "Shadow War Tracker made these files, and replaces them each time it publishes."
_OWN = ("campaigns", "players", "site.css", "index.html", MANIFEST)
_SCRATCH = ".publishing-"
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini", _SCRATCH)


def may_publish_in(folder: Path) -> bool:
    """True of a folder that is new, empty, or holds a site from here."""
    try:
        if not folder.exists():
            return True
        return bool(_manifest(folder)) or all(p.name.startswith(_LITTER) for p in folder.iterdir())
    except OSError:
        return False


class Stage:
    """Where the new site is written before it takes the old one's place."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.addresses: list[str] = []

    def write(self, address: str, text: str) -> None:
        path = self.folder / address
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode("utf-8", errors="replace"))
        self.addresses.append(address)


@contextmanager
def staging(folder: Path) -> Iterator[Stage]:
    if not may_publish_in(folder):
        raise Refusal(
            f"{folder} is not empty, and is not a site made here, so it was left alone. "
            "Choose a new or an empty folder."
        )
    folder = Path(os.path.realpath(folder))
    # On the same disk as the site, so that it can be moved there by renaming.
    nearest = next(one for one in (folder, *folder.parents) if one.exists())
    scratch = nearest / f"{_SCRATCH}{secrets.token_hex(6)}"
    try:
        yield (stage := Stage(scratch / "new"))
        stage.write(MANIFEST, "\n".join((_HEADING, *stage.addresses, "")))
        if folder.exists():
            _carry_over_additions(folder, stage.folder)
            _swap(folder, stage.folder, scratch / "old")
        else:
            folder.parent.mkdir(parents=True, exist_ok=True)
            stage.folder.rename(folder)
    except OSError as error:
        raise Refusal(f"The site could not be written in {folder}: {cause_of(error)}.") from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _manifest(folder: Path) -> set[str]:
    """Only ever compared with the files that are there, never followed as paths."""
    if not (folder / MANIFEST).is_file():
        return set()
    lines = (folder / MANIFEST).read_text(encoding="utf-8", errors="replace").splitlines()
    return set(lines) if lines[:1] == [_HEADING] else set()


def _carry_over_additions(folder: Path, new: Path) -> None:
    """Whatever somebody has put among the site's own pages stays there."""
    made = _manifest(folder)
    for path in [path for name in _OWN for path in (folder / name).rglob("*")]:
        address = path.relative_to(folder).as_posix()
        is_file = path.is_symlink() or not path.is_dir()
        if is_file and address not in made:
            if (new / address).exists():
                raise Refusal(f"{path} was not made here, and a page needs its name. Move it away.")
            (new / address).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, new / address, follow_symlinks=False)


def _swap(folder: Path, new: Path, old: Path) -> None:
    old.mkdir()
    moved: list[tuple[Path, Path]] = []
    try:
        for name in _OWN:
            for source, target in ((folder / name, old / name), (new / name, folder / name)):
                if os.path.lexists(source):
                    source.rename(target)
                    moved.append((source, target))
    except BaseException:
        for source, target in reversed(moved):
            target.rename(source)
        raise
