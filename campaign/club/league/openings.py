"""Opening standings: what a force had done before the club began to log its games."""

import datetime
from dataclasses import dataclass

from ...rules.campaign import ForceEffect, Played, Side
from ...rules.choosing import choose_force
from ...rules.codec import Answers
from ...rules.interview import Interview
from ...rules.questions import Number, YesNo
from ...rules.wording import counted, listed
from ..season import Season
from .records import NO_OPENING, Opening

MOST_GAMES = 9_999
MOST_ROUTED = 9_999_999


@dataclass(frozen=True)
class OpeningSet(ForceEffect[Season]):
    opening: Opening

    def apply(self, state: Season) -> None:
        if self.force in state.forces:
            state.openings[self.force] = self.opening

    def sentence(self, state: Season) -> str:
        one = self.opening
        figures = [f"{one.won} won", f"{one.drawn} drawn", f"{one.lost} lost"]
        figures += [] if one.points is None else [counted(one.points, "league point")]
        return f"{state.name_of(self.force)} start from {listed(figures)}."


def set_opening(ask: Interview, season: Season) -> None:
    """A force has one opening standing, so a second takes the place of the first."""
    by_name = sorted(season.forces.values(), key=lambda force: force.name.casefold())
    force = choose_force(ask, by_name, season.game.force_word.capitalize())
    was = season.openings.get(force.id, NO_OPENING)
    won, drawn, lost, points, (tally, routed) = ask.together(
        lambda: ask(Number("won", "Games won", high=MOST_GAMES, default=was.won)),
        lambda: ask(Number("drawn", "Games drawn", high=MOST_GAMES, default=was.drawn)),
        lambda: ask(Number("lost", "Games lost", high=MOST_GAMES, default=was.lost)),
        lambda: _own_points(ask, was),
        lambda: _tally_and_routed(ask, season, was),
    )
    ask.title(f"Set the opening standing of {force.name}")
    ask.record(OpeningSet(force.id, Opening(won, drawn, lost, points, tally, routed)))
    if tally != was.tally:
        # The game keeps its own tally, and takes this change as it would a reported score.
        side = Side(force.id, "drawn", tally - was.tally)
        reported = Played(ask.id, datetime.date.min, (side,), kind="result")
        season.game.after_result(ask, season, reported)


def opening_answers(force: str, opening: Opening) -> Answers:
    """The answers with which "opening" records this standing."""
    return {"force": force, "own-points": opening.points is not None, **vars(opening)}


def _own_points(ask: Interview, was: Opening) -> int | None:
    hint = "Otherwise those games are scored by the league's rules."
    known = was.points is not None
    if not ask(YesNo("own-points", "Type in the league points", default=known, hint=hint)):
        return None
    return ask(Number("points", "League points", -999, default=was.points or 0))


def _tally_and_routed(ask: Interview, season: Season, was: Opening) -> tuple[int, int]:
    if season.tally_name:
        return ask(Number("tally", season.tally_word.capitalize(), default=was.tally)), 0
    return 0, ask(Number("routed", "Points routed", high=MOST_ROUTED, default=was.routed))
