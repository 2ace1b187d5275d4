"""Units, extras and whole armies from outside the catalogue, which every army game treats alike."""

import re
from collections.abc import Sequence

from .army import ArmyGame, ArmyList, Cost, Stats, TypedIn, Unit, UnitCard
from .codec import new_id
from .names import find, match, tidy
from .problems import Unreadable
from .wording import listed
from .written import Line

TYPED_FACTION = "Typed in"
"""Stands for the faction of an army that has no catalogue."""

# Any other name could be mistaken for a size, price, count or field when it is read back.
_PLAIN_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’&,.-])*")


def is_typed_faction(name: str) -> bool:
    """True of `Typed in` and of `Halflings (typed in)`."""
    return tidy(name).casefold().removesuffix(")").endswith(TYPED_FACTION.casefold())


def read_units(line: Line, game: ArmyGame) -> list[Unit]:
    """One unit for each copy. Everything under the line is an extra, marked as typed in or not."""
    name, bracketed = line.name_and_size()
    sizes = find(bracketed, [(size, size) for size in game.unit_sizes])
    name, size = (name, sizes[0]) if len(sizes) == 1 else (line.text, "")
    typed = _read(line, name, game)
    extras = tuple(extra for under in line.under for extra in read_extras(under, game))
    return [
        Unit(
            new_id(), size=size, name=line.own_name, allied=line.allied, typed=typed, extras=extras
        )
        for _ in range(line.copies)
    ]


def read_extras(line: Line, game: ArmyGame) -> list[TypedIn]:
    """The line's copies, then whatever is indented under it."""
    deeper = [extra for under in line.under for extra in read_extras(under, game)]
    return [_read(line, line.text, game)] * line.copies + deeper


def write_unit(unit: Unit, typed: TypedIn) -> Line:
    line = write_extra(typed)
    if unit.size:
        line.text += f" ({unit.size})"
    line.own_name, line.allied = unit.name, unit.allied
    line.under = [write_extra(extra) for extra in unit.extras]
    return line


def write_extra(typed: TypedIn) -> Line:
    plain = _PLAIN_NAME.fullmatch(typed.name)
    fields = {
        "name": "" if plain else typed.name,
        "kind": typed.kind,
        "profile": ", ".join(f"{head} {value}" for head, value in typed.profile.items() if value),
        "rules": typed.rules,
    }
    return Line(
        typed.name if plain else "Something",
        price=typed.points,
        typed_in=True,
        fields={key: tidy(value) for key, value in fields.items() if value.strip()},
    )


def card(unit: Unit, typed: TypedIn, game: ArmyGame) -> UnitCard:
    costs = (Cost(typed.name, typed.points), *extra_costs(unit))
    values = {head: typed.profile.get(head) or "?" for head in game.profile_columns}
    return UnitCard(
        unit,
        typed.name,
        typed.kind,
        sum(cost.points or 0 for cost in costs),
        (Stats(typed.name, values),),
        costs,
        (*filter(None, [typed.rules]), *extra_rules(unit)),
        changed="typed in",
    )


def extra_costs(unit: Unit) -> tuple[Cost, ...]:
    return tuple(Cost(extra.name, extra.points, "typed in") for extra in unit.extras)


def extra_rules(unit: Unit) -> tuple[str, ...]:
    return tuple(extra.rules for extra in unit.extras if extra.rules)


def cautions(army: ArmyList) -> list[str]:
    """What was taken at the player's word. A game adds which of its own rules that leaves out."""
    units = [unit.typed.name for unit in army.units if unit.typed]
    extras = [extra.name for unit in army.units for extra in unit.extras]
    notes = []
    if not army.faction:
        notes.append("This army is typed in, so no price, profile or option in it was checked.")
    elif units:
        notes.append(
            f"Typed in, so price, profile and place in this army were not checked: {_once(units)}."
        )
    if extras and army.faction:
        notes.append(f"Typed in, so price and who may take it were not checked: {_once(extras)}.")
    return notes


def _once(names: Sequence[str]) -> str:
    return listed(dict.fromkeys(names))


def _read(line: Line, name: str, game: ArmyGame) -> TypedIn:
    name = line.fields.get("name", name)
    if not name:
        raise Unreadable("Something typed in needs a name.", line.number)
    if kind := line.fields.get("kind", ""):
        kind = match(kind, [(one, one) for one in game.unit_kinds], "kind of unit", line.number)
    profile = _profile(line, game.profile_columns)
    return TypedIn(name, line.price or 0, kind, profile, line.fields.get("rules", ""))


def _profile(line: Line, columns: Sequence[str]) -> dict[str, str]:
    """Reads `Sp 5, Me 4+`."""
    heads = {head.casefold(): head for head in columns}
    any_head = "|".join(re.escape(head) for head in sorted(columns, key=len, reverse=True))
    start, *parts = re.split(f"(?i)(?:^|,\\s*)({any_head})\\s+", line.fields.get("profile", ""))
    if start:
        reason = f'Write a profile as "{columns[0]} 5, {columns[1]} 4", using {listed(columns)}.'
        raise Unreadable(reason, line.number)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {heads[head.casefold()]: value.strip() for head, value in pairs}
