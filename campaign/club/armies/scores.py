"""A battle's scores: what the units' fates suggest, and what cannot be right."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...rules.army import ArmyGame, Scenario
from ...rules.interview import Interview
from ...rules.questions import Number, YesNo
from ...rules.wording import counted
from ..league.points import POINTS_ROUTED
from ..league.results import routed_wanted
from ..season import Season
from .deeds import routed_from_fates, score_from_fates
from .muster import Combatant


@dataclass(frozen=True)
class Score:
    total: int
    for_markers: int = 0  # the part of it, where markers are added to the points routed


def ask_scores(
    ask: Interview, game: ArmyGame, scenario: Scenario, sides: Sequence[Combatant], size: int
) -> list[Score]:
    """One that cannot be right is only warned of, since a game already logged may have it."""
    word = scenario.score_word or game.score_word
    usual = bool(scenario.score_word)
    if not ask(YesNo("scored", f"Record {word}", default=usual, hint=scenario.reminder)):
        return []
    each, most = size * scenario.marker_percent // 100, scenario.most_in_all or 0

    def score(side: Combatant) -> Score:
        enemy, for_markers = sides[1 - side.number], 0
        offered = score_from_fates(ask, scenario, side, enemy)
        hint = "" if offered is None else f"The units' fates come to {offered:,}."
        if each:
            key, worth = f"markers:{side.number}", f"Each is worth {counted(each, 'point')}."
            for_markers = each * ask(Number(key, "Markers held", 0, most, default=0, hint=worth))
            hint = f"{hint or 'Start with the points routed.'} Markers add {for_markers:,}."
        default = None if offered is None else offered + for_markers
        prompt = word[0].upper() + word[1:]
        total = ask(Number(f"score:{side.number}", prompt, default=default, hint=hint))
        if doubt := _beyond_the_lists(scenario, side, enemy, total, each * most):
            ask.remark(doubt, warning=True)
        elif total < for_markers:
            ask.remark(f"The markers alone are worth {for_markers:,}.", warning=True)
        return Score(total, for_markers)

    scores: list[Score] = ask.side_by_side(sides, score)
    if each and sum(one.for_markers for one in scores) > each * most:
        ask.remark(f"{scenario.name} has {most} markers at most.", warning=True)
    if doubt := scenario.doubt([one.total for one in scores]):
        ask.remark(doubt, warning=True)
    return scores


def points_and_routed(
    ask: Interview,
    season: Season,
    scenario: Scenario,
    sides: Sequence[Combatant],
    scores: Sequence[Score],
) -> tuple[Sequence[int | None], Sequence[int | None]]:
    """In Kill the score is the points routed, and a league may give victory points besides."""
    none, word = (None, None), season.game.score_word.capitalize()
    totals = [score.total for score in scores]
    if scores and scenario.score_word == POINTS_ROUTED:
        if not season.league.score_points:
            return totals, none
        points = (Number(f"points:{side.number}", word, high=20, default=0) for side in sides)
        return ask.side_by_side(points, ask), totals
    by_fates = [routed_from_fates(side) for side in reversed(sides)]
    if not routed_wanted(ask, season, len(sides), known=None not in by_fates):
        return totals or none, none

    def routed(side: Combatant) -> int:
        offered, hint = by_fates[side.number], ""
        if offered is not None:
            hint = f"The enemy units' fates come to {offered:,}."
        elif scores and scenario.marker_percent:
            score = scores[side.number]
            offered = max(score.total - score.for_markers, 0)
            hint = f"Without its markers, the score is {offered:,}."
        total = ask(Number(f"routed:{side.number}", "Points routed", default=offered, hint=hint))
        if doubt := _beyond_the_cost(sides[1 - side.number], total):
            ask.remark(doubt, warning=True)
        return total

    return totals or none, ask.side_by_side(sides, routed)


def _beyond_the_lists(
    scenario: Scenario, side: Combatant, enemy: Combatant, score: int, every_marker: int
) -> str:
    if scenario.counts == "enemy points":
        return _beyond_the_cost(enemy, score - every_marker)
    if scenario.counts == "own points":
        return _beyond_the_cost(side, score)
    if scenario.counts == "own strength" and side.fielding:
        strengths = [card.strength for card in side.units]
        most = sum(filter(None, strengths))
        if None not in strengths and score > most:
            return f"Check this: {side.name} have a Unit Strength of only {most:,}."
    return ""


def _beyond_the_cost(side: Combatant, points: int) -> str:
    verdict = side.fielding.sheet.verdict if side.fielding else None
    if verdict and not verdict.provisional and points > verdict.total:
        return f"Check this: {side.name} fielded only {counted(verdict.total, 'point')}."
    return ""
