"""Closing a season with its champion, and giving awards."""

import datetime
from dataclasses import dataclass
from typing import cast

from ...rules.campaign import ForceEffect
from ...rules.choosing import choose_date, choose_force
from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.questions import Choice, Option, Text
from ...rules.wording import counted, listed
from ..season import Season
from .records import Award, Ending, Verdict
from .schedule import Schedule
from .standings import league_table
from .telling import with_player

HOW_WON: dict[Verdict, str] = {
    "book": "by the book",
    "final": "in the final",
    "table": "at the top of the table",
    "word": "by the organiser's word",
}


@dataclass(frozen=True)
class SeasonClosed(ForceEffect[Season]):
    date: datetime.date
    by: Verdict

    def apply(self, state: Season) -> None:
        if self.force in state.forces:
            state.ending, state.victor = Ending(self.date, self.force, self.by), self.force

    def sentence(self, state: Season) -> str:
        return f"{state.name_of(self.force)} won the season {HOW_WON[self.by]}!"


@dataclass(frozen=True)
class AwardGiven(Effect[Season]):
    award: Award

    def apply(self, state: Season) -> None:
        if self.award.force in state.forces:
            state.awards[self.award.id] = self.award

    def subjects(self) -> tuple[str, ...]:
        return (self.award.force,)

    def sentence(self, state: Season) -> str:
        award = self.award
        citation = f": {award.citation.rstrip('.')}" if award.citation else ""
        return f'{state.name_of(award.force)} took the award "{award.title}"{citation}.'


def close_season(ask: Interview, season: Season) -> None:
    """How it is won is the answer, and not who, so that a corrected result moves the title."""
    if season.ending:
        ask.refuse("This season is closed already. Correct or void that in History.")
    claims = _claims(season)
    options = tuple(
        Option(way, HOW_WON[way].capitalize(), season.name_of(force) if force else "", barred)
        for way, (force, barred) in claims.items()
    )
    usual = next(one.id for one in options if not one.barred)
    date, by = ask.together(
        lambda: choose_date(ask),
        lambda: ask(Choice("by", "The season is won", options, default=usual)),
    )
    for _, barred in claims.values() if by == "word" else ():
        if barred:
            ask.remark(f"{barred[0].upper()}{barred[1:]}.")
    forces = sorted(season.forces.values(), key=lambda force: force.name.casefold())
    champion = claims[by][0] or choose_force(ask, forces, "Champion", "champion").id
    schedule = Schedule(season)
    if left := sum(len(schedule.unplayed(one)) for one in schedule.rounds if not one.closed):
        ask.remark(f"The rounds have {counted(left, 'game')} still to play.", warning=True)
    ask.title(f"Closed the season, won by {season.name_of(champion)}")
    ask.record(SeasonClosed(champion, date, cast("Verdict", by)))


def _claims(season: Season) -> dict[Verdict, tuple[str, str]]:
    """For each way to win, likeliest first: who would, or else why nobody does."""
    claims: dict[Verdict, tuple[str, str]] = {}
    if knockouts := [one for one in season.phases.values() if one.format == "knockout"]:
        bracket = Schedule(season).brackets.get(knockouts[-1].id)
        winner = bracket.champion if bracket else ""
        claims["final"] = winner, "" if winner else "the final has not been played"
    if season.victor:
        claims["book"] = season.victor, ""
    unbeaten = season.copy()
    unbeaten.victor = ""
    top = [row.force for row in league_table(unbeaten) if row.rank == 1]
    level = f"{listed(one.name for one in top)} are level at the top" if top else "it is empty"
    claims["table"] = (top[0].id, "") if len(top) == 1 else ("", level)
    return claims | {"word": ("", "")}


def give_award(ask: Interview, season: Season) -> None:
    forces = sorted(season.forces.values(), key=lambda force: force.name.casefold())
    options = tuple(Option(one.id, with_player(season, one.id)) for one in forces)
    hint = "A line for the certificate, if you like."
    title, force, citation, date = ask.together(
        lambda: ask(Text("title", "Award", hint="Such as Best painted.")),
        lambda: ask(Choice("winner", "Won by", options, compact=True)),
        lambda: ask(Text("citation", "What for", default="", hint=hint)),
        lambda: choose_date(ask),
    )
    ask.title(f"Gave the award {title}")
    ask.record(AwardGiven(Award(ask.id, title, force, date, citation)))
