"""Logging a battle. These books have no campaign rules, so it changes nothing but the record."""

from collections.abc import Sequence
from functools import partial

from ...rules.army import ArmyGame, Scenario
from ...rules.campaign import Booking, GamePlayed, Noted, Outcome, Played, Side
from ...rules.choosing import choose_date
from ...rules.interview import Interview
from ...rules.questions import Choice, Number, Option, Text, YesNo
from ..league.points import POINTS_ROUTED
from ..league.results import round_told, routed_wanted
from ..season import Season
from .deeds import record_fates, record_honours, routed_from_fates, score_from_fates
from .effects import BattleFought, ListFielded
from .lists import MOST_POINTS
from .muster import Combatant, check_size, choose_attacker, muster
from .play import in_play
from .sheets import army_game

STEPS = ("Muster", "Fates", "Honours", "Result")

_OWN_SCENARIO = "other"
_BY_THE_RULE = "rule"
_OUTCOMES: dict[str, tuple[Outcome, ...]] = {
    "0": ("won", "lost"),
    "1": ("lost", "won"),
    "draw": ("drawn", "drawn"),
}


def log_battle(ask: Interview, season: Season) -> None:
    game = army_game(season.info.game)
    ask.step("Muster")
    date = choose_date(ask)
    sides, booking = muster(ask, season, date)
    scenario = _scenario(ask, game.scenarios(season.rules), booking.mission)
    attacker = choose_attacker(ask, sides, scenario.odds) if scenario.odds else None
    size = _size(ask, game, sides, scenario, attacker, booking)
    ask.set_out(partial(in_play, game, scenario, sides))
    _deeds(ask, game, sides)

    ask.step("Result")
    scores = _scores(ask, game, scenario, sides)
    way = -1 if attacker is sides[1] else 1  # the rule takes the attacker first
    ruled = tuple(game.outcomes(scenario.name, scores[::way], size, season.rules) if scores else ())
    ruled = ruled[::way]
    (points, routed), outcomes, notes = ask.together(
        lambda: _points_and_routed(ask, season, scenario, sides, scores),
        lambda: _outcomes(ask, sides, ruled),
        lambda: ask(Text("notes", "Notes", long=True, default="")),
    )

    results = tuple(
        Side(side.force, outcome, score, "" if side.force else side.name, own)
        for side, outcome, score, own in zip(sides, outcomes, points, routed, strict=True)
    )
    played = Played(
        ask.id, date, results, scenario.name, "full", notes, round_told(ask), booking.table
    )
    season.referee.check(ask, season, played)
    ask.record(GamePlayed(played))
    if ruled and outcomes != ruled:
        text = f"The players overruled the scores, by which {_verdict(sides, ruled)}."
        ask.record(Noted(text, tuple(side.force for side in sides if side.force)))
    ask.record(BattleFought(ask.id, size, attacker.number if attacker else None))
    ask.record(*(ListFielded(ask.id, lineup) for side in sides if (lineup := side.lineup)))


def _scenario(ask: Interview, scenarios: Sequence[Scenario], booked: str) -> Scenario:
    by_name = {scenario.name: scenario for scenario in scenarios}
    options = (
        Option("", "Not recorded"),
        *(Option(one.name, one.name, one.reminder) for one in scenarios),
        Option(_OWN_SCENARIO, "Club's own", "Any name; the higher score wins"),
    )
    usual = booked if booked in ("", *by_name) else _OWN_SCENARIO
    name = ask(Choice("mission", "Scenario", options, default=usual))
    if name == _OWN_SCENARIO:
        own = ask(Text("mission-name", "Name of the scenario", default=booked or None))
        return Scenario(own, "")
    if name:
        ask.remark(f"{name}: {by_name[name].reminder}")
    return by_name.get(name, Scenario("", ""))


def _size(
    ask: Interview,
    game: ArmyGame,
    sides: list[Combatant],
    scenario: Scenario,
    attacker: Combatant | None,
    booking: Booking,
) -> int:
    limits = (side.fielding.sheet.limit for side in sides if side.fielding)
    usual, odds = booking.limit or max(limits, default=game.usual_limit), scenario.odds
    hint = "That of the larger army." if odds else ""
    size = ask(Number("size", "Size in points", 1, MOST_POINTS, default=usual, hint=hint))
    for side in sides:
        role = "attacker" if side is attacker else "defender"
        if odds and odds.smaller == role:
            check_size(ask, side, size * odds.percent // 100)
        elif size != booking.limit:  # or else the list has been checked already
            check_size(ask, side, size)
    if len({side.fielding.sheet.limit for side in sides if side.fielding}) > 1 and not (
        odds or booking.limit
    ):
        ask.remark("The two lists are written for games of different sizes.", warning=True)
    return size


def _deeds(ask: Interview, game: ArmyGame, sides: list[Combatant]) -> None:
    question = YesNo("deeds", "Record each unit's fate, kills and honours", default=False)
    if any(side.fielding for side in sides) and ask(question):
        ask.step("Fates")
        ask.side_by_side(sides, lambda side: record_fates(ask, game, side))
        ask.step("Honours")
        ask.side_by_side(sides, lambda side: record_honours(ask, side))


def _scores(
    ask: Interview, game: ArmyGame, scenario: Scenario, sides: list[Combatant]
) -> list[int]:
    word = scenario.score_word or game.score_word
    usual = bool(scenario.score_word)
    if not ask(YesNo("scored", f"Record {word}", default=usual, hint=scenario.reminder)):
        return []

    prompt = word[0].upper() + word[1:]

    def score(side: Combatant) -> int:
        offered = score_from_fates(ask, scenario, side, sides[1 - side.number])
        hint = "" if offered is None else f"The units' fates come to {offered:,}."
        return ask(Number(f"score:{side.number}", prompt, default=offered, hint=hint))

    return ask.side_by_side(sides, score)


def _points_and_routed(
    ask: Interview, season: Season, scenario: Scenario, sides: list[Combatant], scores: list[int]
) -> tuple[Sequence[int | None], Sequence[int | None]]:
    """In Kill the score is the points routed, and a league may give victory points besides."""
    none, word = (None, None), season.game.score_word.capitalize()
    if scores and scenario.score_word == POINTS_ROUTED:
        if not season.league.score_points:
            return scores, none
        points = (Number(f"points:{side.number}", word, high=20, default=0) for side in sides)
        return ask.side_by_side(points, ask), scores
    offered = [routed_from_fates(side) for side in reversed(sides)]
    if not routed_wanted(ask, season, len(sides), known=None not in offered):
        return scores or none, none

    def routed(side: Combatant) -> int:
        total = offered[side.number]
        hint = "" if total is None else f"The enemy units' fates come to {total:,}."
        return ask(Number(f"routed:{side.number}", "Points routed", default=total, hint=hint))

    return scores or none, ask.side_by_side(sides, routed)


def _outcomes(
    ask: Interview, sides: list[Combatant], ruled: tuple[Outcome, ...]
) -> tuple[Outcome, ...]:
    """Following the rule is an answer of its own, so that a corrected score moves the result."""
    options = (*(Option(str(side.number), side.name) for side in sides), Option("draw", "A draw"))
    if not ruled:
        return _OUTCOMES[ask(Choice("winner", "Winner", options))]
    by_rule = Option(_BY_THE_RULE, f"By the scores, {_verdict(sides, ruled)}")
    hint = "Pick another answer to overrule the scores."
    winner = ask(Choice("winner", "Winner", (by_rule, *options), default=_BY_THE_RULE, hint=hint))
    return _OUTCOMES.get(winner, ruled)


def _verdict(sides: list[Combatant], outcomes: tuple[Outcome, ...]) -> str:
    return f"{sides[outcomes.index('won')].name} won" if "won" in outcomes else "it was a draw"
