"""For players who keep paper: forces with no roster, bare results, concessions and byes."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast

from ...rules.campaign import Force, GamePlayed, Outcome, Played, Side
from ...rules.choosing import A_GUEST, choose_date, choose_force, unused_force_name
from ...rules.codec import Answers, Json
from ...rules.effects import Effect
from ...rules.game import game_of
from ...rules.interview import Interview, Link
from ...rules.questions import Choice, Number, Option, Picks, Text, Who, YesNo
from ...rules.wording import listed
from ..season import Season
from .missions import choose_mission, mission_answers
from .referee import book
from .schedule import UNNAMED, Schedule

_MOST_SIDES = 8
_DRAW = "draw"
_NOT_RECORDED = Option("", "Not recorded")
_OUTCOMES = (Option("won", "Won"), Option("drawn", "Drew"), Option("lost", "Lost"))
_SIDES = Number(
    "sides",
    "Sides",
    2,
    _MOST_SIDES,
    default=2,
    optional_detail=True,
    offered_as="More sides, or notes",
)


@dataclass(frozen=True)
class PaperForceJoined(Effect[Season]):
    game: str  # named here because a campaign's stream folds without the club's
    force: Force

    def apply(self, state: Season) -> None:
        state.forces[self.force.id] = game_of(self.game).paper_force(self.force)

    def subjects(self) -> tuple[str, ...]:
        return (self.force.id, self.force.player)

    def sentence(self, state: Season) -> str:
        return (
            f"{self.force.name} joined the campaign, with a {state.game.roster_word} kept on paper."
        )


def add_paper_force(ask: Interview, season: Season) -> None:
    game = season.game
    factions = sorted(game.factions(season.rules).items(), key=lambda pair: pair[1])
    options = (_NOT_RECORDED, *(Option(*faction) for faction in factions))
    name, player, faction = ask.together(
        lambda: unused_force_name(ask, season, Text("name", f"Name of the {game.force_word}")),
        lambda: ask(Who("player", "Player")),
        lambda: ask(Choice("faction", "Faction", options, default="")),
    )
    ask.title(f"Added {name}")
    ask.record(PaperForceJoined(game.id, Force(ask.id, name, player, faction)))


def log_result(ask: Interview, season: Season) -> None:
    (played, is_frozen), notes = ask.together(
        lambda: _result(ask, season),
        lambda: ask(Text("notes", "Notes", long=True, default="", optional_detail=True)),
    )
    ask.title(f"Logged {' v '.join(map(season.side_name, played.sides))}")
    _record(ask, season, replace(played, notes=notes), is_frozen=is_frozen)


def _record(ask: Interview, season: Season, game: Played, *, is_frozen: bool = False) -> None:
    game = replace(game, round=round_told(ask))
    season.referee.check(ask, season, game)
    ask.record(GamePlayed(game))
    if not is_frozen:
        season.game.after_result(ask, season, game)


def round_told(ask: Interview) -> int:
    """Asked for only where a results sheet has given it."""
    return 0 if ask.was_told("round") is None else ask(Number("round", "Round"))


def routed_wanted(ask: Interview, season: Season, sides: int, *, known: bool = False) -> bool:
    told = any(ask.was_told(f"routed:{index}") is not None for index in range(sides))
    usual = told or known or season.league.uses_routed
    question = YesNo("routed", "Record points routed", default=usual)
    return (told or not season.tally_name) and ask(question)


def sheet_answers(result: Answers, full: Mapping[str, Json]) -> Answers:
    """Those figures of a result, for the full game that takes its place."""
    routed = {result.get(f"force:{index}"): result.get(f"routed:{index}") for index in range(2)}
    by_side = {f"routed:{index}": routed.get(full.get(f"force:{index}")) for index in range(2)}
    return {"round": result.get("round"), **by_side}


def result_answers(
    season: Season, date: datetime.date, sides: Sequence[Side], mission: str = "", notes: str = ""
) -> Answers:
    """The answers with which "result" records this game."""
    answers: Answers = {"date": date.isoformat(), "sides": len(sides), "notes": notes}
    is_scored = any(side.score is not None for side in sides)
    for index, side in enumerate(sides):
        answers[f"force:{index}"] = side.force or A_GUEST.id
        answers[f"guest:{index}"] = side.guest or None
        answers[f"outcome:{index}"] = side.outcome
        answers[f"score:{index}"] = (side.score or 0) if is_scored else None
        answers[f"routed:{index}"] = side.routed
    winners = (str(index) for index, side in enumerate(sides) if side.outcome == "won")
    return answers | {
        "winner": next(winners, _DRAW),
        "scored": is_scored,
        "routed": any(side.routed is not None for side in sides),
        **mission_answers(season, mission),
    }


def _result(ask: Interview, season: Season) -> tuple[Played, bool]:
    """And whether the rosters are frozen."""
    date, count = choose_date(ask), ask(_SIDES)
    sides: list[Side] = ask.each(range(count), lambda index: _side(ask, season, index))
    _check_sides(ask, season, [side.force for side in sides if side.force])
    names = [season.side_name(side) for side in sides]
    booking = book(ask, season, date, [side.force for side in sides])
    outcomes: list[Outcome] = []  # as far as they are known
    _, *figures, mission = ask.together(
        lambda: outcomes.extend(_outcomes(ask, names)),
        lambda: _scores(ask, season, names, outcomes),
        lambda: _routed(ask, season, names),
        lambda: choose_mission(ask, season, booking.mission),
    )
    scores = [score or 0 for score in figures[0]]
    if doubt := season.game.score_doubt(mission, scores, season.rules):
        ask.remark(doubt, warning=True)
    settled = tuple(
        replace(side, outcome=outcome, score=score, routed=routed)
        for side, outcome, score, routed in zip(sides, outcomes, *figures, strict=True)
    )
    return Played(ask.id, date, settled, mission, "result", table=booking.table), booking.frozen


def _side(ask: Interview, season: Season, index: int) -> Side:
    options = (
        *(Option(force.id, force.name, season.player_of(force).name) for force in season.active()),
        A_GUEST,
    )
    force = ask(Choice(f"force:{index}", f"Side {index + 1}", options))
    if force == A_GUEST.id:
        return Side("", "drawn", guest=ask(Text(f"guest:{index}", "Guest's name", default="Guest")))
    return Side(force, "drawn")


def _check_sides(ask: Interview, season: Season, forces: Sequence[str]) -> None:
    if not forces:
        ask.refuse("At least one side must belong to the campaign.")
    for force in forces:
        if forces.count(force) > 1:
            ask.refuse(f"{season.name_of(force)} cannot be on two sides.")
        if hold := ask.held.get(force):
            link = Link("Go to that game", draft=hold.draft)
            ask.remark(f"{season.name_of(force)} also have a game open.", warning=True, link=link)


def _outcomes(ask: Interview, names: Sequence[str]) -> list[Outcome]:
    if len(names) == 2:
        options = (Option("0", names[0]), Option("1", names[1]), Option(_DRAW, "A draw"))
        winner = ask(Choice("winner", "Winner", options))
        return ["drawn" if winner == _DRAW else "won" if winner == own else "lost" for own in "01"]
    questions = (
        Choice(f"outcome:{index}", name, _OUTCOMES, default="lost", in_grid=True)
        for index, name in enumerate(names)
    )
    outcomes = cast("list[Outcome]", ask.each(questions, ask))
    if "won" not in outcomes and outcomes.count("drawn") < 2:
        ask.refuse("Mark who won, or at least two sides that drew.")
    if set(outcomes) == {"won"}:
        ask.refuse("Not every side can have won. Mark them all as having drawn.")
    return outcomes


def _scores(
    ask: Interview, season: Season, names: Sequence[str], outcomes: Sequence[Outcome]
) -> list[int | None]:
    word, usual = season.score_word, bool(season.tally_name or season.league.score_points)
    if not ask(YesNo("scored", f"Record {word}", default=usual)):
        return [None] * len(names)
    # A tally can be raided as well as gained.
    low = -99 if season.tally_name else 0
    least = [season.game.least_score(one, season.rules) for one in outcomes] or [0] * len(names)
    questions = (
        Number(f"score:{index}", f"{word.capitalize()}: {name}", low, default=least[index])
        for index, name in enumerate(names)
    )
    scores: list[int | None] = ask.each(questions, ask)
    if season.tally_name and not any(scores):
        ask.remark(f"Nobody gains any {word} unless you type in what each took.", warning=True)
    return scores


def _routed(ask: Interview, season: Season, names: Sequence[str]) -> list[int | None]:
    if not routed_wanted(ask, season, len(names)):
        return [None] * len(names)
    questions = (
        Number(f"routed:{index}", f"Points routed by {name}", default=0)
        for index, name in enumerate(names)
    )
    return ask.each(questions, ask)


def concede(ask: Interview, season: Season) -> None:
    # One who retires from a knockout still has a game there to concede.
    able = [
        f for f in season.forces.values() if f.status == "active" or f.id == ask.was_told("force:0")
    ]
    date, loser, winner = ask.together(
        lambda: choose_date(ask),
        lambda: choose_force(ask, sorted(able, key=_by_name), "Conceded by", "force:0"),
        lambda: choose_force(ask, season.active(), "In favour of", "force:1"),
    )
    _check_sides(ask, season, [loser.id, winner.id])
    table = book(ask, season, date, [loser.id, winner.id]).table
    ask.remark("A concession changes only the standings.")
    ask.title(f"Logged a concession by {loser.name}")
    sides = (Side(loser.id, "lost"), Side(winner.id, "won"))
    ask.record(GamePlayed(Played(ask.id, date, sides, kind="concession", table=table)))


def forfeit(ask: Interview, season: Season) -> None:
    """A concession in nobody's favour."""
    options = tuple(Option(f.id, f.name) for f in sorted(season.forces.values(), key=_by_name))
    date, forces = ask.together(
        lambda: choose_date(ask),
        lambda: ask(Picks("forces", "Did not play their game", options, fewest=2, most=4)),
    )
    table = book(ask, season, date, forces).table
    ask.title(f"Logged a forfeit by {listed(map(season.name_of, forces))}")
    sides = tuple(Side(force, "lost") for force in forces)
    _record(ask, season, Played(ask.id, date, sides, kind="concession", table=table))


def give_bye(ask: Interview, season: Season) -> None:
    date, force = ask.together(
        lambda: choose_date(ask),
        lambda: choose_force(ask, season.active(), season.game.force_word.capitalize()),
    )
    table = _round_of_bye(ask, season, force.id, date)
    ask.title(f"Gave {force.name} a bye")
    _record(ask, season, Played(ask.id, date, (Side(force.id, "won"),), kind="bye", table=table))


def _round_of_bye(ask: Interview, season: Season, force: str, date: datetime.date) -> str:
    """One that the force is in, so that the bye lapses if it plays there after all."""
    schedule, told = Schedule(season), (ask.was_told("table"), ask.was_told("round"))
    rounds = [
        one
        for one in schedule.rounds
        if force in one.forces and not one.id.startswith(UNNAMED)
        if one.id in told or one.number in told or (told == (None, None) and one.date == date)
    ]
    if not rounds:
        return ""
    options = (*(Option(one.id, schedule.name_of(one)) for one in rounds), Option("", "No round"))
    key = ask(Choice("table", "For", options, compact=True, default=rounds[-1].id))
    if key and schedule.has_bye(season.rounds[key], force):
        ask.refuse(f"{season.name_of(force)} have had their bye for that round.")
    if key and force not in season.rounds[key].sitting_out:
        ask.remark("They have a table in that round. If they play, the bye lapses.", warning=True)
    return key


def _by_name(force: Force) -> str:
    return force.name.casefold()
