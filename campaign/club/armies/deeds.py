"""What each unit did in a battle, for players who care to record it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...rules.army import ArmyGame, Models, Scenario, UnitCard
from ...rules.interview import Interview
from ...rules.questions import Choice, Number, Option, Picks, Text
from .muster import Combatant
from .records import Deed
from .wording import SURVIVED, unit_name

_MOST_KILLS = 999
_OWN_SURVIVORS = "surviving points"


def record_fates(ask: Interview, game: ArmyGame, side: Combatant) -> None:
    fates = tuple(Option(fate.lower(), fate) for fate in game.unit_fates)

    def deed(unit: tuple[str, str]) -> Deed:
        key, name = unit
        question = Choice(
            f"fate:{side.number}:{key}", name, fates, in_grid=True, default=SURVIVED.lower()
        )
        return Deed(key, name, question.tell(ask(question)))

    side.deeds = tuple(ask.each(distinct_names(side.units).items(), deed))


def record_honours(ask: Interview, side: Combatant) -> None:
    """With kills."""
    names = {deed.unit: deed.name for deed in side.deeds}
    if not names:
        return

    def kills(unit: str) -> tuple[str, int]:
        key = f"kills:{side.number}:{unit}"
        return unit, ask(Number(key, f"Kills: {names[unit]}", 1, _MOST_KILLS, default=1))

    def honour(unit: str) -> tuple[str, str]:
        key = f"honour:{side.number}:{unit}"
        return unit, ask(Text(key, f"Honour: {names[unit]}", default="Unit of the battle"))

    def some(key: str, prompt: str) -> tuple[str, ...]:
        units = tuple(Option(*pair) for pair in names.items())
        return ask(Picks(f"{key}:{side.force}", prompt, units, default=()))

    killed, honoured = ask.together(
        lambda: dict(ask.each(some("killers", "Made kills"), kills)),
        lambda: dict(ask.each(some("honoured", "Earned an honour"), honour)),
    )
    side.deeds = tuple(
        replace(deed, kills=killed.get(deed.unit, 0), honour=honoured.get(deed.unit, ""))
        for deed in side.deeds
    )


def score_from_fates(
    ask: Interview, scenario: Scenario, side: Combatant, enemy: Combatant
) -> int | None:
    """Where a scenario scores what is left standing or laid low, and its prices are known."""
    if scenario.counts == "enemy points":
        return routed_from_fates(enemy)
    survivors = _priced(side, survived=True) if scenario.score_word == _OWN_SURVIVORS else None
    if survivors is None:
        return None
    return sum(card.points for card in survivors) - _fallen_points(ask, side, survivors)


def routed_from_fates(enemy: Combatant) -> int | None:
    routed = _priced(enemy, survived=False)
    return None if routed is None else sum(card.points for card in routed)


def _priced(side: Combatant, *, survived: bool) -> list[UnitCard] | None:
    """None unless the fates were recorded, and the prices are known."""
    fates = zip(side.units, side.deeds, strict=False)
    cards = [card for card, deed in fates if (deed.fate == SURVIVED) == survived]
    return cards if side.deeds and not any(card.provisional for card in cards) else None


def _fallen_points(ask: Interview, side: Combatant, survivors: Sequence[UnitCard]) -> int:
    """What the units that survived lost along the way, model by model."""
    names = distinct_names(side.units)
    bands = {c.unit.id: c.models for c in survivors if sum(one.count for one in c.models) > 1}
    if not bands:
        return 0

    def points_lost(unit: str) -> int:
        def of_kind(one: Models) -> int:
            key, prompt = f"fallen:{side.number}:{unit}:{one.id}", f"{names[unit]}: {one.name} lost"
            fallen = ask(Number(key, prompt, 0, one.count, default=int(one is bands[unit][0])))
            return fallen * (one.each or 0)

        return sum(ask.each(bands[unit], of_kind))

    options = tuple(Option(unit, names[unit]) for unit in bands)
    mauled = ask(Picks(f"mauled:{side.force}", "Survived, but lost models", options, default=()))
    return sum(ask.each(mauled, points_lost))


def distinct_names(cards: Sequence[UnitCard]) -> dict[str, str]:
    """By unit; those that would read alike are numbered."""
    alike, seen = Counter(map(unit_name, cards)), Counter[str]()
    names = {}
    for card in cards:
        name = unit_name(card)
        seen[name] += 1
        names[card.unit.id] = f"{name} {seen[name]}" if alike[name] > 1 else name
    return names
