"""A chronicle's chapters about fighters: their stories, their takedowns and the fallen."""

from ...club.history.timeline import Timeline
from ...club.season import Season
from ...rules.dates import long_date
from ...rules.shadow_war.cards import team_sheet
from ...rules.shadow_war.records import fallen, takedowns
from ...rules.shadow_war.team import team_of
from ..booklet import Booklet

_MOST_RANKED = 10


def fighters(booklet: Booklet, season: Season, timeline: Timeline, force: str) -> None:
    team = team_of(season, force)
    if not (team and team.fighters):
        return
    booklet.chapter("The fighters")
    for card in team_sheet(season, team).cards:
        games = (one for one in timeline.events(card.id) if one.game)
        deeds = [*card.story, *(f"{one.heading}: {one.text}" for one in games)]
        when = (card.type_name, f"{card.value:,} points")
        booklet.passage(when, card.name, deeds or ["Nothing to tell as yet."])


def honours(booklet: Booklet, season: Season, timeline: Timeline, force: str = "") -> None:
    """Of one team, or of them all."""
    tallies = [one for one in takedowns(season, timeline.effects()) if force in ("", one.team.id)]
    booklet.table(
        "Most takedowns",
        ("Fighter", "Kill team", "Tally"),
        ((one.fighter.name, one.team.name, one.takedowns) for one in tallies[:_MOST_RANKED]),
    )
    booklet.table(
        "The fallen",
        ("Fighter", "Kill team", "Fate", "Against", "Date"),
        (
            (
                f"{one.fighter.name}, {one.type_name}",
                one.team.name,
                one.fate.capitalize(),
                one.against,
                long_date(one.date) if one.date else "",
            )
            for one in fallen(season)
            if force in ("", one.team.id)
        ),
    )
