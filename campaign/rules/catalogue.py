"""Loads a game's TOML files, with a campaign's overlay laid over them."""

import copy
import json
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ConfigDict, ValidationError

from ..bundled import bundled
from .codec import Json, new_id
from .problems import Refusal

Path = tuple[str, ...]
"""A place in the catalogue: game, file, then keys, as in `("chronopia", "elven", "name")`."""

K = TypeVar("K")

INDEX = "index"
"""The file that names an army game's factions."""

_OWN = "own-"
_PARTS = ("sizes", "options", "models", "loadouts")  # the tables inside a unit


def new_row_id() -> str:
    """For a row that a club adds."""
    return _OWN + new_id()


def is_own_id(key: str) -> bool:
    return key.startswith(_OWN)


def is_own(path: Path) -> bool:
    """Whether this is the place of a whole row that a club added."""
    return is_part(path) or (len(path) == 4 and is_own_id(path[-1]))


def is_part(path: Path) -> bool:
    """Whether this is the place of a whole size, option or model, inside its unit."""
    return len(path) == 6 and path[4] in _PARTS


class Facts(BaseModel):
    """Any part of a data file."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class CatalogueEntry(Facts):
    """Something with a permanent id, which is its key in the file."""

    name: str
    aliases: tuple[str, ...] = ()
    retired: bool = False  # no longer offered, but still known to rosters that hold it

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class FactionRows(dict[str, CatalogueEntry]):
    """By id. An army lasts, so it may be of a faction that only another campaign has."""

    def __missing__(self, faction: str) -> CatalogueEntry:
        return CatalogueEntry(name="Unknown faction")


def names_of(rows: Iterable[tuple[K, CatalogueEntry]]) -> list[tuple[str, K]]:
    """Every name that each row goes by, with its key, ready for matching."""
    return [(name, key) for key, row in rows for name in row.names]


@dataclass(frozen=True)
class Change:
    """Sets one value, or adds one row."""

    path: Path
    value: Json
    source: str = "house rule"  # or "errata", or "typed in" for a figure from a player's book


@dataclass(frozen=True)
class Overlay:
    """Changes to the catalogue; later ones win."""

    changes: tuple[Change, ...] = ()

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(json.dumps([(c.path, c.value) for c in self.changes], sort_keys=True))

    def __add__(self, later: "Overlay") -> "Overlay":
        return _joined(self, later)

    def setting(self, change: Change) -> "Overlay":
        return Overlay((*self.without(change.path).changes, change))

    def without(self, path: Path) -> "Overlay":
        return Overlay(tuple(c for c in self.changes if c.path != path))

    def sets(self, path: Path) -> bool:
        return path in self._paths

    @cached_property
    def _paths(self) -> frozenset[Path]:
        return frozenset(change.path for change in self.changes)

    def source(self, *path: str) -> str:
        """Who changed anything at, under or above this place; empty where the book stands.

        A figure that was typed in is the book's own.
        """
        for change in reversed(self.changes):
            shared = min(len(path), len(change.path))
            if change.path[:shared] == path[:shared] and change.source != "typed in":
                return change.source
        return ""


BOOK = Overlay()
"""The rules as printed."""

F = TypeVar("F", bound=Facts)


def load(shape: type[F], game: str, file: str, overlay: Overlay = BOOK) -> F:
    """`data/<game>/<file>.toml`, read on first use and then remembered."""
    return cast("F", _load(cast("Any", shape), game, file, _within(overlay, game, file)))


@cache
def printed(game: str, file: str) -> dict[str, Json]:
    """A file as written. Shared between callers, so leave it unchanged."""
    if is_own_id(file):  # a club's own faction is all overlay
        return {}
    return tomllib.loads(bundled("data", game, f"{file}.toml").read_text(encoding="utf-8"))


def put(data: Json, keys: Path, value: Json) -> None:
    """Sets a value deep in some data, or with None takes it out. A list's keys are numerals."""
    try:
        *parents, last = keys
        for key in parents:
            data = data[int(key)] if isinstance(data, list) else data.setdefault(key, {})
        if value is None:
            data.pop(last, None)
        else:
            data[last] = copy.deepcopy(value)
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        raise Refusal(f"The rules have no place called {' > '.join(keys)}.") from error


@lru_cache(maxsize=64)
def _joined(first: Overlay, second: Overlay) -> Overlay:
    return Overlay(first.changes + second.changes)


@lru_cache(maxsize=512)
def _within(overlay: Overlay, game: str, file: str) -> Overlay:
    return Overlay(tuple(c for c in overlay.changes if c.path[:2] == (game, file)))


@lru_cache(maxsize=512)
def _load(shape: type[Facts], game: str, file: str, overlay: Overlay) -> Facts:
    data = copy.deepcopy(printed(game, file)) if overlay.changes else printed(game, file)
    # Parts go last: a club's own unit is set whole, and would wipe those added to it earlier.
    for change in sorted(overlay.changes, key=lambda one: is_part(one.path)):
        path = change.path[2:]
        if not is_part(change.path) or path[1] in data.get(path[0], ()):
            put(data, path, change.value)
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(str(key) for key in (file, *first["loc"]))
        raise Refusal(f"The rules cannot use the value at {place}: {first['msg']}.") from error
