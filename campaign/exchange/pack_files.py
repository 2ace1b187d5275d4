"""Packs as TOML that a person can edit, and those that come with the program."""

import re
import tomllib
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

import tomli_w

from ..bundled import bundled
from ..club.batch import Batch
from ..club.packs import BadPack, Pack, Place, take_pack
from ..rules.problems import Refusal, Unreadable
from ..rules.wording import either
from .decoding import decode, visible

SUFFIX = ".pack"


@dataclass(frozen=True)
class PackFile:
    pack: Pack
    text: str

    def take(self, batch: Batch, campaign: str) -> None:
        with _naming_the_line(self.text):
            take_pack(batch, campaign, self.pack)


def read_pack(text: str) -> PackFile:
    text = "\n".join(re.split("\r\n|\r|\n", visible(text)))
    try:
        parts = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        reason, _, where = str(error).partition(" (at ")
        line = int(found[1]) if (found := re.match(r"line (\d+)", where)) else text.count("\n") + 1
        advice = 'Write each line like win = 3, or name = "Finals" in straight quotes.'
        raise Unreadable(
            f"This is not as a pack is written ({reason.lower()}). {advice}", line
        ) from None
    with _naming_the_line(text):
        return PackFile(Pack(parts), text)


def write_pack(pack: Pack) -> bytes:
    """Each phase, bonus and house rule gets a heading of its own, which is easier to edit."""
    parts = _without_blanks(pack.parts)
    lists = {key: part for key, part in parts.items() if key != "games" and isinstance(part, list)}
    blocks = [
        tomli_w.dumps({k: p for k, p in parts.items() if k not in lists}, multiline_strings=True)
    ]
    for key, entries in lists.items():
        blocks += [
            tomli_w.dumps({key: one}).replace(f"[{key}]", f"[[{key}]]", 1) for one in entries
        ]
    return "\n".join(blocks).encode()


def bundled_packs() -> dict[str, PackFile]:
    files = sorted(bundled("data", "packs").glob(f"*{SUFFIX}"))
    return {one.stem: read_pack(decode(one.read_bytes())) for one in files}


def pack_named(name: str) -> PackFile | Path:
    """A bundled one, or else the file that it names."""
    packs = bundled_packs()
    if not Path(name).is_file() and name.lower() in packs:
        return packs[name.lower()]
    if not Path(name).exists():
        raise Refusal(f"There is no file “{name}”, and the bundled packs are {either(packs)}.")
    return Path(name)


def _without_blanks(data: Any) -> Any:
    """TOML has no None, and a house rule's row reads the same without it."""
    if isinstance(data, dict):
        return {key: _without_blanks(one) for key, one in data.items() if one is not None}
    return [*map(_without_blanks, data)] if isinstance(data, list | tuple) else data


@contextmanager
def _naming_the_line(text: str) -> Iterator[None]:
    try:
        yield
    except BadPack as bad:
        raise Unreadable(str(bad), _line_of(text, bad.place)) from None


def _line_of(text: str, place: Place) -> int:
    """The parser keeps no lines, so this finds the most of the text that still lacks the place."""
    lines = text.split("\n")

    def is_reached(count: int) -> bool:
        for end in range(count, len(lines) + 1):
            with suppress(tomllib.TOMLDecodeError):  # cut off inside a value of several lines
                return _has(tomllib.loads("\n".join(lines[:end])), place)
        return True

    line = bisect_left(range(len(lines) + 1), True, key=is_reached)
    return line if line <= len(lines) else _line_of(text, place[:-1])


def _has(data: Any, place: Place) -> bool:
    try:
        reduce(getitem, place, data)
    except LookupError:
        return False
    return True
