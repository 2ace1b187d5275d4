"""Each unit's damage and fate while a battle is fought, with running totals."""

from collections.abc import Mapping, Sequence

from ...rules.army import STRENGTH, ArmyGame, Models, Scenario, UnitCard
from ...rules.codec import Answers, Json
from ...rules.play import Marker, Markers, Piece, Play, SideInPlay
from ...rules.wording import counted
from .deeds import distinct_names
from .muster import Combatant
from .wording import SURVIVED

_MOST_DAMAGE = 99


def in_play(
    game: ArmyGame, scenario: Scenario, sides: Sequence[Combatant], answers: Mapping[str, Json]
) -> Play:
    return Play(scenario.name, scenario.reminder, tuple(_side(game, one, answers) for one in sides))


class _Unit:
    def __init__(self, game: ArmyGame, card: UnitCard, marker: Markers) -> None:
        self.card, self.id = card, card.unit.id
        fates = [fate.lower() for fate in game.unit_fates[1:]]
        self.damage = marker("damage", game.damage_word, _MOST_DAMAGE)
        endings = [marker(one, ends=" ".join({"shaken", *fates} - {one})) for one in fates]
        self.fate = next((one.label for one in endings if one.value), SURVIVED)
        band = card.models if sum(one.count for one in card.models) > 1 else ()
        self.fallen: list[tuple[Models, Marker]] = [
            (one, marker(f"lost:{one.id}", f"{one.name} lost", one.count)) for one in band
        ]
        shaken = marker("shaken", game.shaken_word)
        self.markers = (shaken, *endings, self.damage, *(lost for _, lost in self.fallen))

    @property
    def points_lost(self) -> int:
        models = sum((one.each or 0) * lost.value for one, lost in self.fallen)
        return models if self.fate == SURVIVED else self.card.points


def _side(game: ArmyGame, side: Combatant, answers: Mapping[str, Json]) -> SideInPlay:
    names = distinct_names(side.units)
    units = [_Unit(game, c, Markers(answers, f"{side.number}:{c.unit.id}")) for c in side.units]
    pieces = (
        Piece(one.id, names[one.id], one.card, one.markers, is_gone=one.fate != SURVIVED)
        for one in units
    )
    rules = side.fielding.sheet.reminders if side.fielding else {}
    reminders = tuple(f"{name}: {reminder}" for name, reminder in rules.items())
    totals = _totals(game, units) if units else ""
    return SideInPlay(side.name, tuple(pieces), reminders, totals, _result(side, units))


def _totals(game: ArmyGame, units: list[_Unit]) -> str:
    left = [one for one in units if one.fate == SURVIVED]
    lost = counted(sum(one.points_lost for one in units), "point")
    damage = f"{game.damage_word} {sum(one.damage.value for one in left)}."
    strength = f" Unit strength {sum(one.card.strength or 0 for one in left)}."
    totals = f"{len(left)} of {counted(len(units), 'unit')} left, {lost} lost. {damage}"
    return totals + strength * (STRENGTH in game.profile_columns)


def _result(side: Combatant, units: list[_Unit]) -> Answers:
    standing = (one for one in units if one.fate == SURVIVED)
    mauled = [one for one in standing if any(lost.value for _, lost in one.fallen)]
    fallen = {
        f"fallen:{side.number}:{unit.id}:{models.id}": lost.value
        for unit in mauled
        for models, lost in unit.fallen
    }
    fates = {f"fate:{side.number}:{one.id}": one.fate.lower() for one in units}
    deeds = {"deeds": True} if any(mark.value for one in units for mark in one.markers) else {}
    return {**deeds, **fates, f"mauled:{side.force}": [one.id for one in mauled], **fallen}
