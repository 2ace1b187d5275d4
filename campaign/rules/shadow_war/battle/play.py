"""Wounds, pinning and ammunition while a game is played, and when a team must test for bottle."""

from collections.abc import Iterator, Mapping, Sequence

from ...codec import Json
from ...play import Markers, Piece, Play, SideInPlay
from ..cards import FighterCard, fighter_card
from ..schema import ROLE_NAMES
from ..team import Fighter
from .missions import mission_notes
from .table import Contender, Tabletop, named

_MOST_FLESH_WOUNDS = 9


def in_play(
    table: Tabletop, mustered: Sequence[Sequence[Fighter]], answers: Mapping[str, Json]
) -> Play:
    sides = (_side(table, *pair, answers) for pair in zip(table.sides, mustered, strict=True))
    return Play(table.mission.name, table.mission.reminder, tuple(sides))


def _side(
    table: Tabletop, side: Contender, fighters: Sequence[Fighter], answers: Mapping[str, Json]
) -> SideInPlay:
    cards = [fighter_card(table.campaign, side.as_mustered, one, side.drugs) for one in fighters]
    ends = {card.id: _condition(Markers(answers, card.id)) for card in cards}
    standing = [card for card in cards if ends[card.id] == "standing"]
    fallen = len(cards) - len(standing)
    is_at_risk = 0 < side.bottles_at <= fallen
    totals = f"{fallen} down or out. {_bottle(table, side, standing, is_at_risk)}" if cards else ""
    return SideInPlay(
        side.name,
        tuple(_piece(card, Markers(answers, card.id)) for card in cards),
        tuple(_reminders(table, side)),
        totals,
        {f"end:{fighter}": end for fighter, end in ends.items()},
        is_at_risk,
    )


def _condition(marker: Markers) -> str:
    return next((name for name in ("out", "down") if marker(name).value), "standing")


def _bottle(table: Tabletop, side: Contender, standing: list[FighterCard], is_due: bool) -> str:
    if table.mission.hideout and not side.attacking:
        return "They may bottle out now." if is_due else f"They may bottle at {side.bottles_at}."
    if not is_due:
        return f"Bottle tests start at {side.bottles_at}."
    steady = {one.id for one, kind in side.hirelings() if kind.never_bottles}
    if firm := next((card for card in standing if card.id in steady), None):
        return f"Bottle tests must be passed while the {firm.name} stands firm."
    leaders = [card for card in standing if card.role == ROLE_NAMES["leader"]]
    best = max((card.stat("Ld").figure for card in leaders or standing), default=0)
    return f"Test for bottle each turn, on Ld {best}." if best else "Nobody is left standing."


def _reminders(table: Tabletop, side: Contender) -> Iterator[str]:
    subplots = table.book.sequence.worded_subplots
    for key in dict.fromkeys(one.subplot for one in (side, *table.sides) if one.subplot):
        subplot, rollers = subplots[key], [one for one in table.sides if one.subplot == key]
        whose = "" if side in rollers else f" (rolled by {named(rollers)})"
        words = (len(rollers) > 1 and subplot.doubled) or subplot.reminder
        yield f"{subplot.name}{whose}: {words}"
    if table.mission.has_attacker:
        yield "Attacking." if side.attacking else "Defending."
    yield from side.orders
    for drug in (side.codex.faction.combat_drugs[key] for key in side.drugs):
        yield f"{drug.name}: {drug.reminder}"
    yield from mission_notes(table.book, table.mission, len(table.sides), len(table.camps))


def _piece(card: FighterCard, marker: Markers) -> Piece:
    flesh = marker("flesh", "Flesh wounds", _MOST_FLESH_WOUNDS)
    guns = (one for one in card.weapons if one.can_run_out)
    markers = (  # what everyone has comes first, so that it lines up
        marker("pinned", ends="down out"),
        marker("down", ends="pinned out"),
        marker("out", ends="pinned down broken hidden"),
        marker("broken"),
        marker("hidden"),
        flesh,
        *(
            [marker("wounds", "Wounds lost", wounds)]
            if (wounds := card.stat("W").figure) > 1
            else []
        ),
        *(marker(f"ammo:{gun.id}", f"{gun.name}: no ammo") for gun in guns),
    )
    is_out = _condition(marker) == "out"
    return Piece(card.id, card.name, card, markers, _flesh_wounded(card, flesh.value), is_out)


def _flesh_wounded(card: FighterCard, wounds: int) -> str:
    if not wounds:
        return ""
    skills = card.stat("WS").figure, card.stat("BS").figure
    if wounds >= max(skills):
        return "This flesh wound takes them out of action."
    weapon, ballistic = (max(skill - wounds, min(skill, 1)) for skill in skills)
    last = " One more takes them out." if wounds == max(skills) - 1 else ""
    return f"Now WS {weapon}, BS {ballistic}.{last}"
