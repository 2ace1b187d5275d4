"""What a Chronopia club may change: its rulings, armies, units, spells and weapons."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..amendable import (
    NEW_ID,
    SHARED,
    Addition,
    Amendable,
    EditableRule,
    RuleField,
    RuleGroup,
    editable,
    editable_faction,
    editable_reminder,
    editable_settings,
    names,
    reminder,
    twins,
)
from ..catalogue import INDEX, Facts, Overlay, Path, is_own, is_own_id
from ..wording import dotted, listed
from .book import GAME_ID, Book, book_for
from .fielded import sole_model
from .schema import PROFILE_COLUMNS, WEAPON_COLUMNS, Entry, Model, Spell, Weapon

_NEW_ENTRIES = {
    "Individual": {"models": {"individual": {"name": "Individual", "points": 50}}},
    "Warband": {
        "troopers": {"least": 4, "most": 8},
        "models": {
            "trooper": {"name": "Trooper", "role": "trooper", "points": 20},
            "leader": {"name": "Leader", "role": "leader", "points": 25},
        },
    },
}
_NEW_MODELS = {"Kind of trooper": "trooper", "Leader": "leader", "Specialist": "specialist"}
_NEW_SPELL = {"points": 10, "range": "12", "level": 1, "actions": 1}


class ChronopiaRules(Amendable):
    shared_files = (INDEX, "rules")

    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        return names(book_for(overlay).armies)

    def load(self, file: str, overlay: Overlay) -> Facts:
        book = book_for(overlay)
        if file == INDEX:
            return book.index
        return book.rules if file == "rules" else book.army(file)

    def settings(self, overlay: Overlay) -> EditableRule:
        return editable_settings(
            (GAME_ID, "rules", "settings"), book_for(overlay).rules.settings, {}
        )

    def groups(self, faction: str, overlay: Overlay) -> Sequence[RuleGroup]:
        book = book_for(overlay)
        if faction == SHARED:
            return list(_shared(book))
        army = book.army(faction)
        entries, spells, free = (
            (GAME_ID, faction, k) for k in ("entries", "spells", "free_models")
        )
        units = [
            rule
            for key, one in army.entries.items()
            for rule in (_entry(book, (*entries, key), one), *_parts(book, (*entries, key), one))
        ]
        new_spells = {
            f"Spell ({one.name})" if len(army.spell_lists) > 1 else "Spell": {
                "spell_list": key,
                **_NEW_SPELL,
            }
            for key, one in army.spell_lists.items()
        }
        models = [
            EditableRule((*free, key), one.name, [*_profile((*free, key), one, "Profile")])
            for key, one in army.free_models.items()
        ]
        groups = [
            RuleGroup("Units", units, entries, _NEW_ENTRIES),
            RuleGroup(
                "Spells",
                [_spell((*spells, k), one) for k, one in army.spells.items()],
                spells,
                new_spells,
            ),
            RuleGroup("Free models", models),
        ]
        return [group for group in groups if group.rules or group.starts]

    def faults(self, faction: str, overlay: Overlay) -> Iterator[str]:
        for entry in book_for(overlay).army(faction).entries.values():
            if entry.troopers and entry.troopers.least > entry.troopers.most:
                yield f"{entry.name} would need more troopers than it may have."
            parts = entry.models | entry.loadouts
            added = (one.name for key, one in parts.items() if is_own_id(key))
            yield from twins(entry, added, [one.name for one in parts.values()])


def _shared(book: Book) -> Iterator[RuleGroup]:
    table = (GAME_ID, "rules", "weapons")
    weapons = [_weapon((*table, key), one) for key, one in book.rules.weapons.items()]
    yield RuleGroup("Weapons", weapons, table, {"Weapon": {}})
    table, rows = (GAME_ID, "rules", "special_rules"), book.rules.special_rules.items()
    rules = [editable_reminder((*table, key), one, one.reminder) for key, one in rows]
    yield RuleGroup("Special rules", rules, table, {"Special rule": {}})
    armies = [editable_faction(GAME_ID, key, one, ()) for key, one in book.armies.items()]
    yield RuleGroup("Factions", armies, (GAME_ID, INDEX, "armies"), {"Faction": {}})


def _entry(book: Book, path: Path, entry: Entry) -> EditableRule:
    fields, sole = [], sole_model(entry)
    for key, label in (("least", "Fewest"), ("most", "Most")) if entry.troopers else ():
        place, count = (*path, "troopers", key), getattr(entry.troopers, key)
        fields.append(RuleField(place, label, "number", count, line="Troopers", low=1, high=99))
    has_namesake = sum(one.name == entry.name for one in book.army(path[1]).entries.values()) > 1
    for key, model in entry.models.items():
        if book.overlay.sets(place := (*path, "models", key)):
            continue  # it is edited by itself
        line, owner = ("Profile", "") if sole else (model.name, f"{model.name}: ")
        if is_own(path) and not sole:
            fields.append(RuleField((*place, "name"), f"{owner}Name", "text", model.name))
        price = _price(place, model, "" if sole and not has_namesake else model.name)
        fields += [price if sole else replace(price, line=line), *_profile(place, model, line)]
        fields += _make_up(book, place, model, owner) if is_own(path) else ()
    whole = editable(path, entry, fields, _details(entry))
    namesakes = ((*path, "models", sole),) if sole else ()
    return replace(whole, namesakes=namesakes, additions=dict(_additions(path, entry)))


def _additions(path: Path, entry: Entry) -> Iterator[tuple[str, Addition]]:
    """Nothing that would leave the lists already written with a choice unmade."""
    for name, role in _NEW_MODELS.items() if entry.troopers else ():
        row = {"name": "", "role": role, "points": 25}
        yield name, Addition((*path, "models", NEW_ID), row)
    if entry.loadouts:
        yield (
            "Choice of weapons",
            Addition((*path, "loadouts", NEW_ID), {"name": "", "weapons": []}),
        )


def _parts(book: Book, path: Path, entry: Entry) -> Iterator[EditableRule]:
    for key, model in entry.models.items():
        if book.overlay.sets(place := (*path, "models", key)):
            fields = [
                _price(place, model, model.name),
                *_profile(place, model, "Profile"),
                *_make_up(book, place, model, ""),
            ]
            summary = f"{model.role.capitalize()}, {model.points} points"
            yield replace(editable(place, model, fields, summary, copyable=False), unit=entry)
    for key, loadout in entry.loadouts.items():
        if book.overlay.sets(place := (*path, "loadouts", key)):
            held, known = [*loadout.weapons], names(book.rules.weapons)
            fields = [RuleField((*place, "weapons"), "Weapons", "series", held, options=known)]
            yield replace(editable(place, loadout, fields, "Weapons", copyable=False), unit=entry)


def _price(path: Path, model: Model, name: str) -> RuleField:
    place = (*path, "points")
    return RuleField(place, "Points", "number", model.points, optional=True, price_of=name)


def _details(entry: Entry) -> str:
    prices = [model.points for model in entry.models.values()]
    known = listed((str(price) for price in dict.fromkeys(prices) if price is not None), "or")
    kind, lost = "Warband" if entry.troopers else "Individual", prices.count(None)
    return dotted(kind, known and f"{known} points a model", f"{lost} to type in" * bool(lost))


def _profile(path: Path, model: Model, line: str) -> Iterator[RuleField]:
    for column in PROFILE_COLUMNS:
        place = (*path, "profile", column)
        yield RuleField(place, column, "cell", model.profile.get(column), line=line, optional=True)


def _make_up(book: Book, path: Path, model: Model, owner: str) -> Iterator[RuleField]:
    for key, rows in (("weapons", book.rules.weapons), ("rules", book.rules.special_rules)):
        label, held = owner + key.capitalize(), [*getattr(model, key)]
        yield RuleField((*path, key), label, "series", held, options=names(rows))
    if model.role == "trooper":
        yield RuleField((*path, "missile"), f"{owner}Missile troops", "switch", model.missile)
    if model.role == "specialist":
        yield RuleField((*path, "most"), f"{owner}Most in a Warband", "number", model.most, low=1)
        needed = model.troopers_each
        yield RuleField((*path, "troopers_each"), f"{owner}Troopers for each", "number", needed)
    if model.role == "individual" and (lists := names(book.army(path[1]).spell_lists)):
        place, options = (*path, "spell_list"), {"": "None"} | lists
        label = f"{owner}Casts from"
        yield RuleField(place, label, "one", model.spell_list, options=options, optional=True)


def _spell(path: Path, spell: Spell) -> EditableRule:
    fields = [
        RuleField((*path, "points"), "Points", "number", spell.points, price_of=""),
        RuleField((*path, "range"), "Range", "cell", spell.range, line="Casting"),
        RuleField((*path, "level"), "Level", "number", spell.level, line="Casting", high=99),
        RuleField((*path, "actions"), "Actions", "number", spell.actions, line="Casting", high=99),
        RuleField((*path, "save"), "Allows a save", "switch", spell.save),
        reminder(path, spell.reminder),
    ]
    return editable(path, spell, fields, f"{spell.points} points")


def _weapon(path: Path, weapon: Weapon) -> EditableRule:
    cells = (
        RuleField((*path, "profile", key), key, "cell", value, line="Profile", optional=True)
        for key, value in ((key, weapon.profile.get(key)) for key in WEAPON_COLUMNS)
    )
    return editable(path, weapon, [*cells, reminder(path, weapon.reminder)])
