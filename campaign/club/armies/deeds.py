"""What each unit did in a battle, for players who care to record it."""

from collections import Counter
from collections.abc import Sequence

from ...rules.army import ArmyGame, Scenario, UnitCard
from ...rules.interview import Interview
from ...rules.questions import Choice, Number, Option, Picks, Text
from .muster import Combatant
from .records import Deed
from .wording import SURVIVED, unit_name

_MOST_KILLS = 999
_OWN_SURVIVORS = "surviving points"
_ENEMY_LOSSES = "points routed"


def record_deeds(ask: Interview, game: ArmyGame, side: Combatant) -> None:
    if not side.fielding:
        return
    names = distinct_names(side.fielding.sheet.units)
    units = tuple(Option(*pair) for pair in names.items())
    fates = tuple(Option(fate.lower(), fate) for fate in game.unit_fates)

    def fate(unit: str) -> str:
        key = f"fate:{side.number}:{unit}"
        question = Choice(key, names[unit], fates, in_grid=True, default=SURVIVED.lower())
        return question.tell(ask(question))

    def kills(unit: str) -> tuple[str, int]:
        key = f"kills:{side.number}:{unit}"
        return unit, ask(Number(key, f"Kills: {names[unit]}", 1, _MOST_KILLS, default=1))

    def honour(unit: str) -> tuple[str, str]:
        key = f"honour:{side.number}:{unit}"
        return unit, ask(Text(key, f"Honour: {names[unit]}", default="Unit of the battle"))

    def some(key: str, prompt: str) -> tuple[str, ...]:
        return ask(Picks(f"{key}:{side.force}", prompt, units, default=()))

    met, killed, honoured = ask.together(
        lambda: ask.each(names, fate),
        lambda: dict(ask.each(some("killers", "Made kills"), kills)),
        lambda: dict(ask.each(some("honoured", "Earned an honour"), honour)),
    )
    side.deeds = tuple(
        Deed(unit, name, its_fate, killed.get(unit, 0), honoured.get(unit, ""))
        for (unit, name), its_fate in zip(names.items(), met, strict=True)
    )


def score_from_fates(scenario: Scenario, side: Combatant, enemy: Combatant) -> int | None:
    """Where a scenario scores the units left standing or laid low, and their prices are known."""
    counted = {_OWN_SURVIVORS: side, _ENEMY_LOSSES: enemy}.get(scenario.score_word)
    if not (counted and counted.fielding and counted.deeds):
        return None
    fates = zip(counted.fielding.sheet.units, counted.deeds, strict=True)
    cards = [card for card, deed in fates if (deed.fate == SURVIVED) == (counted is side)]
    return None if any(card.provisional for card in cards) else sum(card.points for card in cards)


def distinct_names(cards: Sequence[UnitCard]) -> dict[str, str]:
    """By unit; those that would read alike are numbered."""
    alike, seen = Counter(map(unit_name, cards)), Counter[str]()
    names = {}
    for card in cards:
        name = unit_name(card)
        seen[name] += 1
        names[card.unit.id] = f"{name} {seen[name]}" if alike[name] > 1 else name
    return names
