"""The roll of the fallen, and who took down most."""

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from ..campaign import Campaign
from ..effects import Effect
from ..wording import listed
from .battle.record import TakedownCredited
from .book import book_for
from .team import Fate, Fighter, KillTeam, team_of, teams

_DEATHS = ("slain", "lost in captivity")


@dataclass(frozen=True)
class Fallen:
    fighter: Fighter
    team: KillTeam
    type_name: str
    fate: Fate
    game: str  # empty where an organiser decreed it
    against: str
    date: datetime.date | None


@dataclass(frozen=True)
class Tally:
    fighter: Fighter
    team: KillTeam
    takedowns: int
    serving: bool


def everyone(campaign: Campaign, force: str) -> dict[str, str]:
    """The names, by id, of all who have served in a team."""
    team = team_of(campaign, force)
    return {one.id: one.name for one in _served(team)} if team else {}


def fallen(campaign: Campaign) -> list[Fallen]:
    """In the order that they fell."""
    book, roll = book_for(campaign.overlay), []
    for team in teams(campaign):
        for one in (one for one in team.departed if one.fate in _DEATHS):
            kind = book.codex(team.faction).types.get(one.fighter.type)
            type_name = kind.name if kind else one.fighter.role.capitalize()
            against = _opponent(campaign, one.game, team.id)
            roll.append(Fallen(one.fighter, team, type_name, one.fate, one.game, against, one.date))
    order = {game: number for number, game in enumerate(campaign.games)}
    return sorted(roll, key=lambda one: order.get(one.game, len(order)))


def takedowns(campaign: Campaign, effects: Iterable[Effect[Campaign]]) -> list[Tally]:
    """Most first. Operatives are on no roster, so they keep no tally."""
    credits = Counter(one.fighter for one in effects if type(one) is TakedownCredited)
    tallies = (
        Tally(fighter, team, credits[fighter.id], fighter.id in team.fighters)
        for team in teams(campaign)
        for fighter in _served(team)
        if fighter.id in credits
    )
    return sorted(tallies, key=lambda one: (-one.takedowns, one.fighter.name.casefold()))


def _served(team: KillTeam) -> list[Fighter]:
    return [*team.fighters.values(), *(one.fighter for one in team.departed)]


def _opponent(campaign: Campaign, game: str, force: str) -> str:
    sides = campaign.games[game].sides if game in campaign.games else ()
    return listed(campaign.side_name(side) for side in sides if side.force != force)
