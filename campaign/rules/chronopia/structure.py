"""The rules that one Warband or Individual must keep, whatever else is in the army."""

from collections.abc import Iterator

from ..problems import Fault, Problem
from ..wording import counted, either, listed
from .fielded import INDIVIDUAL, Fielded
from .schema import Loadout, Model, Spell, Troopers


def unit_problems(one: Fielded) -> list[Problem]:
    faults = [*_structure(one), *_out_of_place(one), *_declarations(one)]
    return [Problem(f"{one.name}: {text}", mend, one.unit.id) for text, mend in faults]


def specialists_allowed(model: Model, troopers: int) -> int:
    return min(model.most, troopers // model.troopers_each) if model.troopers_each else model.most


def _structure(one: Fielded) -> Iterator[Fault]:
    if one.entry.troopers and one.kind != INDIVIDUAL:
        yield from _troopers(one, one.entry.troopers)
        yield from _leader(one)
        yield from _specialists(one)
    elif not one.models:
        names = either(model.name for model in one.entry.models.values())
        yield "no model is chosen.", f"Choose {names}."
    elif (number := sum(count for _, count in one.models)) > 1:
        yield f"an Individual is one model, not {number}.", "Make each a unit of its own."


def _troopers(one: Fielded, troopers: Troopers) -> Iterator[Fault]:
    number, least, most = one.number_of("trooper"), troopers.least, troopers.most
    if not least <= number <= most:
        span = f"exactly {least}" if least == most else f"{least} to {most}"
        mend = f"Add {least - number}." if number < least else f"Remove {number - most}."
        yield f"the Warband takes {span} troopers and has {number}.", mend
    kinds = [model.name for model, _ in one.models if model.role == "trooper"]
    if len(kinds) > 1 and not one.entry.mixed:
        yield (
            f"{listed(kinds)} cannot share a Warband.",
            "Keep one kind, or make a Warband of each.",
        )


def _leader(one: Fielded) -> Iterator[Fault]:
    leaders, number = one.entry.with_role("leader"), one.number_of("leader")
    if leaders and not number:
        names = either(model.name for model in leaders.values())
        yield "the Warband has no Leader.", f"Add one {names}."
    if number > 1:
        yield f"a Warband has one Leader, not {number}.", f"Remove {number - 1}."


def _specialists(one: Fielded) -> Iterator[Fault]:
    troopers = one.number_of("trooper")
    for model, count in one.models:
        allowed = specialists_allowed(model, troopers)
        if model.role != "specialist" or count <= allowed:
            continue
        remove = f"Remove {count - allowed}"
        if count > model.most:
            yield f"the Warband may have {model.most} {model.name} at most.", f"{remove}."
        else:
            lacking = counted(count * model.troopers_each - troopers, "trooper")
            text = f"each {model.name} needs {model.troopers_each} troopers."
            yield text, f"{remove}, or add {lacking}."


def _out_of_place(one: Fielded) -> Iterator[Fault]:
    for thing, count in one.held:
        name = thing.row.name
        if thing.id not in one.open_to_it:
            yield f"{name} {_why_not(one, isinstance(thing.row, Spell))}.", "Remove it."
        elif count > 1 and not isinstance(thing.row, Model):
            yield f"{name} is taken {count} times.", "Keep one."
    if len(one.held) < len(one.counts):
        yield "it holds something that this campaign's rules do not have.", "Add the unit afresh."


def _why_not(one: Fielded, is_spell: bool) -> str:
    if not is_spell:
        return "is not open to this unit"
    return "is not on its spell list" if one.spells_on_offer else "is a spell, and it is no caster"


def _declarations(one: Fielded) -> Iterator[Fault]:
    if one.entry.keeper and len(one.clans) != 1:
        clans = either(clan.name for clan in one.book.army(one.faction).clans.values())
        yield "a Keeper declares exactly one Clan.", f"Choose {clans}."
    if len(list(one.holding(Loadout))) > 1 and one.entry.loadouts:
        yield "it has more than one set of weapons.", "Keep one."
