"""Logging a battle. These books have no campaign rules, so it changes nothing but the record."""

from functools import partial

from ...rules.army import ArmyGame, Scenario
from ...rules.campaign import Booking, GamePlayed, Noted, Outcome, Played, Side
from ...rules.choosing import choose_date
from ...rules.interview import Interview
from ...rules.questions import Choice, Number, Option, Text, YesNo
from ..league.results import round_told
from ..season import Season
from .deeds import record_fates, record_honours
from .effects import BattleFought, ListFielded
from .lists import MOST_POINTS
from .muster import Combatant, check_size, choose_attacker, field_lists, muster
from .play import in_play
from .scenarios import choose_scenario
from .scores import ask_scores, points_and_routed
from .sheets import army_game

STEPS = ("Muster", "Fates", "Honours", "Result")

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
    sides = muster(ask, season)
    booking = field_lists(ask, season, date, sides)
    scenario = choose_scenario(ask, game, season.rules, booking.mission)
    attacker = choose_attacker(ask, sides, scenario.odds) if scenario.odds else None
    size = _size(ask, game, sides, scenario, attacker, booking)
    ask.set_out(partial(in_play, game, scenario, sides))
    _deeds(ask, game, sides)

    ask.step("Result")
    scores = ask_scores(ask, game, scenario, sides, size)
    way = -1 if attacker is sides[1] else 1  # the rule takes the attacker first
    totals = [score.total for score in scores[::way]]
    ruled = tuple(game.outcomes(scenario.name, totals, size, season.rules) if scores else ())
    ruled = ruled[::way]
    (points, routed), outcomes, notes = ask.together(
        lambda: points_and_routed(ask, season, scenario, sides, scores),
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
