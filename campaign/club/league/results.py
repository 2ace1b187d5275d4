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
from ...rules.questions import Choice, Number, Option, Text, Who, YesNo
from ..season import Season

_MOST_SIDES = 8
_DRAW = "draw"
_OTHER = "other"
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
    date, sides, mission, notes = ask.together(
        lambda: choose_date(ask),
        lambda: _result(ask, season),
        lambda: _mission(ask, season),
        lambda: ask(Text("notes", "Notes", long=True, default="", optional_detail=True)),
    )
    played = with_sheet_figures(ask, season, Played(ask.id, date, sides, mission, "result", notes))
    ask.title(f"Logged {' v '.join(map(season.side_name, sides))}")
    ask.record(GamePlayed(played))
    season.game.after_result(ask, season, played)


def with_sheet_figures(ask: Interview, season: Season, game: Played) -> Played:
    """Its round and points routed, asked for only where a results sheet has given them."""

    def if_told(question: Number) -> int | None:
        return None if ask.was_told(question.key) is None else ask(question)

    questions = (
        Number(f"routed:{index}", f"Points routed by {season.side_name(side)}")
        for index, side in enumerate(game.sides)
    )
    number, *routed = ask.each((Number("round", "Round"), *questions), if_told)
    sides = (replace(side, routed=own) for side, own in zip(game.sides, routed, strict=True))
    return replace(game, sides=tuple(sides), round=number or 0)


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
    for index, side in enumerate(sides):
        answers[f"force:{index}"] = side.force or A_GUEST.id
        answers[f"guest:{index}"] = side.guest or None
        answers[f"outcome:{index}"] = side.outcome
        answers[f"score:{index}"] = side.score
        answers[f"routed:{index}"] = side.routed
    winners = (str(index) for index, side in enumerate(sides) if side.outcome == "won")
    listed = not mission or mission in season.game.missions(season.rules)
    return answers | {
        "winner": next(winners, _DRAW),
        "scored": any(side.score is not None for side in sides),
        "mission": mission if listed else _OTHER,
        "mission-name": mission,
    }


def _result(ask: Interview, season: Season) -> tuple[Side, ...]:
    count = ask(_SIDES)
    sides: list[Side] = ask.each(range(count), lambda index: _side(ask, season, index))
    _check_sides(ask, season, [side.force for side in sides if side.force])
    names = [season.side_name(side) for side in sides]
    outcomes, scores = ask.together(
        lambda: _outcomes(ask, names), lambda: _scores(ask, season, names)
    )
    settled = zip(sides, outcomes, scores, strict=True)
    return tuple(replace(side, outcome=outcome, score=score) for side, outcome, score in settled)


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


def _scores(ask: Interview, season: Season, names: Sequence[str]) -> list[int | None]:
    word = season.game.score_word
    if not ask(YesNo("scored", f"Record {word}", default=bool(season.tally_name))):
        return [None] * len(names)
    # A tally can be raided as well as gained.
    low = -99 if season.tally_name else 0
    questions = (
        Number(f"score:{index}", f"{word.capitalize()}: {name}", low, default=0)
        for index, name in enumerate(names)
    )
    scores: list[int | None] = ask.each(questions, ask)
    if season.tally_name and not any(scores):
        ask.remark(f"Nobody gains any {word} unless you type in what each took.", warning=True)
    return scores


def _mission(ask: Interview, season: Season) -> str:
    known = (Option(name, name) for name in season.game.missions(season.rules))
    options = (_NOT_RECORDED, *known, Option(_OTHER, "Another"))
    mission = ask(Choice("mission", season.game.mission_word.capitalize(), options, default=""))
    return ask(Text("mission-name", "Its name")) if mission == _OTHER else mission


def concede(ask: Interview, season: Season) -> None:
    date, loser, winner = ask.together(
        lambda: choose_date(ask),
        lambda: choose_force(ask, season.active(), "Conceded by", "force:0"),
        lambda: choose_force(ask, season.active(), "In favour of", "force:1"),
    )
    _check_sides(ask, season, [loser.id, winner.id])
    ask.remark("A concession changes only the standings.")
    ask.title(f"Logged a concession by {loser.name}")
    sides = (Side(loser.id, "lost"), Side(winner.id, "won"))
    ask.record(GamePlayed(Played(ask.id, date, sides, kind="concession")))


def give_bye(ask: Interview, season: Season) -> None:
    date, force = ask.together(
        lambda: choose_date(ask),
        lambda: choose_force(ask, season.active(), season.game.force_word.capitalize()),
    )
    ask.remark("A bye changes only the standings.")
    ask.title(f"Gave {force.name} a bye")
    bye = Played(ask.id, date, (Side(force.id, "won"),), kind="bye")
    ask.record(GamePlayed(with_sheet_figures(ask, season, bye)))
    season.game.after_result(ask, season, bye)
