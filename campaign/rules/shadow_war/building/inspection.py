"""What is wrong with one fighter."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from ...catalogue import BOOK, is_own_id
from ...names import tidy
from ...problems import Problem, Refusal
from ...wording import either, listed
from ..book import Book, Codex, book_for
from ..schema import CHARACTERISTIC_NAMES, CHARACTERISTICS, Role
from ..team import Fighter, Gear
from .equipment import (
    carried,
    gear_name,
    in_a_sentence,
    item_of,
    kind_of,
    pieces,
    without_gear,
)
from .quartermaster import Quartermaster, ammunition_for, compulsory_lists, compulsory_weapons


def called(codex: Codex, fighter: Fighter) -> str:
    return fighter.name or codex.types[fighter.type].name


def type_objection(codex: Codex, sub_faction: str, fighter_type: str) -> str:
    if codex.types[fighter_type].retired:
        return "This campaign’s house rules no longer offer that type of fighter."
    if fighter_type not in codex.faction.fighters:
        return "Special operatives are hired for one game, at its muster."
    chosen = codex.faction.sub_factions.get(sub_faction)
    if chosen and fighter_type in chosen.barred_types:
        return f"{chosen.name} cannot recruit a {codex.types[fighter_type].name}."
    return ""


def fighter_problems(stores: Quartermaster, fighter: Fighter) -> list[Problem]:
    """Everything about a fighter who is joining a team."""
    codex = stores.codex
    problems = [*_choice_problems(codex, fighter), *gear_problems(stores, fighter)]
    if objection := type_objection(codex, stores.sub_faction, fighter.type):
        problems.insert(0, Problem(objection, f"Remove {called(codex, fighter)}."))
    return [replace(problem, subject=fighter.id) for problem in problems]


def gear_problems(
    stores: Quartermaster, fighter: Fighter, settled: Container[str] = ()
) -> list[Problem]:
    """`settled` are the ids of gear that the fighter had already, which is not checked again."""
    codex, name = stores.codex, called(stores.codex, fighter)
    problems: list[Problem] = []
    # Each item is offered to the fighter in turn, so that only the second of a pair is at fault.
    holder = replace(fighter, gear=tuple(g for g in fighter.gear if g.starting or g.id in settled))
    for gear in fighter.gear:
        if gear not in holder.gear:
            objections = [stores.objection(one, gear) for one in _roles(codex, holder, settled)]
            if all(objections):
                text = f"{name} cannot take the {_the(codex, gear)}. {objections[0]}"
                problems.append(Problem(text, "Remove it."))
            holder = replace(holder, gear=(*holder.gear, gear))
        problems += _fitting_problems(stores, fighter, gear, settled)
        problems += unloaded(codex, gear, f"{name}’s")
    if (chosen := compulsory_weapons(codex, fighter)) is not None and chosen < 1:
        mend = f"Take one from {compulsory_lists(codex, fighter)}."
        problems.append(Problem(f"{name} is short of a compulsory weapon.", mend))
    return [replace(problem, subject=fighter.id) for problem in problems]


def unloaded(codex: Codex, weapon: Gear, whose: str) -> list[Problem]:
    item = item_of(codex, weapon)
    if not item or not item.needs_ammunition:
        return []
    if any(kind_of(codex, fitting) == "ammunition" for fitting in weapon.fittings):
        return []
    loads = either(in_a_sentence(codex.items[k].name) for k in ammunition_for(codex, weapon.item))
    text = f"{whose} {_the(codex, weapon)} has no ammunition."
    return [Problem(text, f"Fit {loads}." if loads else "Remove it.")]


def missing_wargear(codex: Codex, fighter: Fighter) -> list[str]:
    """The starting items of the fighter's type that they no longer have."""
    issued = Counter(gear.item for gear in pieces(fighter.gear) if gear.starting)
    return list((Counter(codex.types[fighter.type].wargear) - issued).elements())


def history_problems(codex: Codex, fighter: Fighter) -> list[Problem]:
    """What a fighter in a brand-new team cannot have. A veteran keeps some of it."""
    kind = codex.types[fighter.type]
    veteran = bool(fighter.story or fighter.advances or fighter.skills)
    free = Counter(gear.item for gear in pieces(fighter.gear) if gear.starting)
    extra = free - Counter(kind.wargear)
    changed_kit = extra or (missing_wargear(codex, fighter) and not veteran)
    keeps_hatreds = veteran and codex.book.settings.veterans_keep_hatreds
    traces = {
        "Mission Completed marks": fighter.missions,
        "injuries": fighter.frenzy or fighter.recovering or fighter.captor or fighter.injuries,
        "hatreds": fighter.hatreds or (fighter.other_hatreds and not keeps_hatreds),
        "an adjusted profile": fighter.adjustments,
        "a change of role": fighter.role != kind.role and not veteran,
        "changed starting wargear": changed_kit,
    }
    found = listed(name for name, present in traces.items() if present)
    text = f"{called(codex, fighter)} cannot start a campaign with {found}."
    return [Problem(text, "Enter the team as mid-campaign.", fighter.id)] if found else []


def _roles(codex: Codex, fighter: Fighter, settled: Container[str]) -> list[Fighter]:
    """A successor who joins a team may hold what they bought before they led."""
    role = codex.types[fighter.type].role
    return [fighter] if settled or role == fighter.role else [fighter, replace(fighter, role=role)]


def _fitting_problems(
    stores: Quartermaster, fighter: Fighter, weapon: Gear, settled: Container[str]
) -> Iterator[Problem]:
    codex, name = stores.codex, called(stores.codex, fighter)
    for place, fitting in enumerate(weapon.fittings):
        if fitting.starting or fitting.id in settled:
            continue
        before = replace(weapon, fittings=weapon.fittings[:place])
        holders = _roles(codex, without_gear(fighter, fitting.id), settled)
        objections = [stores.fitting_objection(one, before, fitting) for one in holders]
        displaced = weapon.starting and weapon not in carried(codex, fighter)
        if displaced or all(objections):
            reason = "That weapon has been replaced." if displaced else objections[0]
            text = f"{name}’s {_the(codex, weapon)} cannot take the {_the(codex, fitting)}."
            yield Problem(f"{text} {reason}", "Remove it.")


def _choice_problems(codex: Codex, fighter: Fighter) -> Iterator[Problem]:
    kind, name = codex.types[fighter.type], called(codex, fighter)
    if kind.takes_mark and not fighter.mark:
        marks = either(mark.name for mark in codex.faction.marks.values())
        yield Problem(f"{name} has no Mark.", f"Choose {marks}.")
    if fighter.mark and not kind.takes_mark:
        yield Problem(f"A {kind.name} cannot have a Mark.", f"Remove {name}’s.")
    if fighter.bonus and fighter.bonus not in kind.bonus_choice:
        yield Problem(f"A {kind.name} gets no bonus to {fighter.bonus}.", f"Remove {name}’s.")
    if len(set(fighter.advances)) < len(fighter.advances):
        yield Problem(f"{name} has raised a characteristic twice.", "Each can advance once.")
    known = (*kind.skills, *fighter.skills)
    if len(set(known)) < len(known):
        yield Problem(f"{name} has the same skill twice.", "Remove one.")
    if fighter.role == "recruit" and (fighter.skills or fighter.advances):
        yield Problem("A new recruit has no advances or skills.", f"Remove {name}’s.")
    for raised in (one for one in fighter.advances if one not in advances_open(codex.book)):
        text = f"No advance raises {CHARACTERISTIC_NAMES.get(raised, raised)}."
        yield Problem(text, f"Remove {name}’s.")
    if fighter.role == "drone" and fighter.skills:
        yield Problem("No skill table is open to a Drone.", f"Remove {name}’s skills.")
    if fighter.role not in roles_open_to(codex, fighter.type):
        yield Problem(f"A {kind.name} cannot become a {fighter.role}.", f"Change {name}’s role.")


def advances_open(book: Book) -> list[str]:
    """The characteristics on this campaign's Advance table, or on the book's for a veteran."""
    tables = (book.sequence.advances, book_for(BOOK).sequence.advances)
    raised = {one for table in tables for row in table.values() for one in row.raises}
    return [one for one in CHARACTERISTICS if one in raised]


def roles_open_to(codex: Codex, fighter_type: str) -> tuple[Role, ...]:
    """Their own, and any that promotion or succession could bring without a change of type."""
    kind = codex.types[fighter_type]
    if kind.role == "recruit" and kind.promotion.keeps_type:
        return ("recruit", "trooper", "leader")
    return (kind.role, "leader") if kind.role in ("trooper", "specialist") else (kind.role,)


def _the(codex: Codex, gear: Gear) -> str:
    return in_a_sentence(gear_name(codex, gear))


def named_by_type(
    codex: Codex, fighters: Sequence[Fighter], comrades: Iterable[Fighter] = ()
) -> list[Fighter]:
    """Those with no name become `Boy 1`, `Boy 2` and so on."""
    taken = {one.name for one in (*fighters, *comrades)}
    named = []
    for fighter in fighters:
        numbered = (f"{codex.types[fighter.type].name} {number}" for number in count(1))
        name = tidy(fighter.name) or next(one for one in numbered if one not in taken)
        taken.add(name)
        named.append(replace(fighter, name=name))
    return named


def refuse_unknown(book: Book, faction: str, fighters: Iterable[Fighter]) -> None:
    """A roster from another club may lean on house rules that this campaign has not got."""
    if faction not in book.factions.factions:
        raise Refusal(f'This campaign has no faction "{faction}".')
    for fighter in fighters:
        types = set() if is_own_id(fighter.type) else {fighter.type}  # those have a stand-in
        unknown = [
            *(types - book.codex(faction).types.keys()),
            *(set(fighter.skills) - book.skills.skills.keys()),
            *({*fighter.advances, *fighter.adjustments, fighter.bonus} - {*CHARACTERISTICS, ""}),
        ]
        if unknown:
            raise Refusal(f'This campaign’s rules have no "{unknown[0]}" ({fighter.name}).')
