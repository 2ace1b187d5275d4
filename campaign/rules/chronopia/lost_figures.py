"""The prices, profiles and weapon figures that the source lacks, for a player to type in."""

from collections.abc import Iterator

from ..army import LostRow, Unknown
from ..catalogue import BOOK, Path, is_own_id
from .book import GAME_ID, Book, book_for
from .cards import models_of, weapons_of
from .fielded import Fielded
from .schema import PROFILE_COLUMNS, WEAPON_COLUMNS, Army, Model, Weapon

_POINTS = "Points"
_BOUNDS = {  # well beyond any figure in print, and short of most slips of the finger
    **dict.fromkeys(("CC", "MW", "PW", "LD", "DAM"), (0, 30)),
    **dict.fromkeys(("AC", "W", "S"), (1, 10)),
    **dict.fromkeys(("ST", "MV"), (0, 15)),
    **dict.fromkeys(("DEF", "RM"), (-9, 9)),
    **dict.fromkeys(("CR", "MX"), (0, 99)),
    "A": (5, 40),
}


def unknowns(one: Fielded) -> Iterator[Unknown]:
    """What this unit still lacks. A club's own models are filled in among its house rules."""
    for path, model, _ in models_of(one):
        if not any(map(is_own_id, path)):
            yield from _model_row(path, model).lost.values()
    for key in weapons_of(one):
        yield from _weapon_row(key, one.book.weapon(key)).lost.values()


def lost_rows(book: Book, faction: str) -> list[LostRow]:
    """Of a whole army list as printed, whether or not they have been typed in since."""
    printed, army = book_for(BOOK), book.army(faction)
    models = _models(faction, printed.army(faction)) if faction in printed.armies else ()
    loadouts = (one for entry in army.entries.values() for one in entry.loadouts.values())
    weapons = {key for _, model, _ in _models(faction, army) for key in model.weapons}
    weapons |= {key for loadout in loadouts for key in loadout.weapons}
    rows = [_model_row(*one) for one in models]
    rows += [_weapon_row(key, printed.weapon(key)) for key in sorted(weapons)]
    return [row for row in rows if row.lost]


def _models(faction: str, army: Army) -> Iterator[tuple[Path, Model, str]]:
    for entry_id, entry in army.entries.items():
        for key, model in entry.models.items():
            yield (faction, "entries", entry_id, "models", key), model, entry.name
    for key, model in army.free_models.items():
        yield (faction, "free_models", key), model, ""


def _model_row(path: Path, model: Model, entry: str = "") -> LostRow:
    cells: dict[str, str | Unknown] = {
        column: model.profile.get(column) or _figure(path, model.name, column)
        for column in PROFILE_COLUMNS
    }
    if "free_models" in path:
        cells[_POINTS] = "-"
    elif model.points is None:
        cells[_POINTS] = Unknown((GAME_ID, *path, "points"), f"{model.name}: cost")
    else:
        cells[_POINTS] = str(model.points)
    is_vague = entry and " " not in model.name  # "Elf", "Scout"
    return LostRow("Models", f"{model.name} ({entry})" if is_vague else model.name, cells)


def _weapon_row(key: str, weapon: Weapon) -> LostRow:
    cells: dict[str, str | Unknown] = {
        column: _figure(("rules", "weapons", key), weapon.name, column)
        if column in weapon.lost and column not in weapon.profile
        else weapon.profile.get(column, "-")
        for column in WEAPON_COLUMNS
    }
    return LostRow("Weapons", weapon.name, cells)


def _figure(path: Path, name: str, column: str) -> Unknown:
    return Unknown((GAME_ID, *path, "profile", column), f"{name}: {column}", False, _BOUNDS[column])
