"""Champions and awards: those that a season's record suggests, and the club's hall of fame."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...rules.game import Feat
from ...rules.wording import counted
from ..armies.records import Battle
from ..armies.wording import SURVIVED
from ..history.timeline import Timeline
from ..season import Season
from ..state import Player
from ..view import ClubView
from .ending import HOW_WON
from .standings import standings

CHAMPION = "Champion"
_MOST_SHARING = 3  # an award shared more widely would honour nobody


@dataclass(frozen=True)
class Honour:
    id: str  # an award's, or for the champion the campaign's
    season: Season
    title: str
    force: str
    citation: str
    date: datetime.date | None

    @property
    def winner(self) -> str:
        return self.season.name_of(self.force)

    @property
    def player(self) -> Player:
        return self.season.player_of(self.season.forces[self.force])


def honours(season: Season) -> list[Honour]:
    """The champion first."""
    found = [
        Honour(a.id, season, a.title, a.force, a.citation, a.date) for a in season.awards.values()
    ]
    if not season.victor:
        return found
    wins = [
        g.date
        for g in season.games.values()
        if (s := g.side_of(season.victor)) and s.outcome == "won"
    ]
    ending = season.ending
    how, date = (
        HOW_WON[ending.by if ending else "book"],
        ending.date if ending else max(wins, default=None),
    )
    return [Honour(season.id, season, CHAMPION, season.victor, f"Won {how}", date), *found]


def hall_of_fame(club: ClubView) -> list[Honour]:
    """The latest campaign first. This opens every one."""
    return [one for key in reversed(club.state.campaigns) for one in honours(club.season(key))]


def suggested(club: ClubView, season: Season) -> list[Feat]:
    """The best at each thing, with any who are level, bar awards that have been given."""
    own = season.game.feats(season, Timeline(club, season.id).effects())
    feats = [one for one in (*own, *_units(season), *_forces(season)) if one.measure > 0]
    given = {(one.title, one.force, one.citation) for one in season.awards.values()}
    best = []
    for title in dict.fromkeys(one.title for one in feats):
        most = max(one.measure for one in feats if one.title == title)
        level = [one for one in feats if (one.title, one.measure) == (title, most)]
        best += level if len(level) <= _MOST_SHARING else []
    return [one for one in best if (one.title, one.force, one.citation) not in given]


def _units(season: Season) -> Iterator[Feat]:
    """An honour is worth three kills, and a kill more than any number of battles survived."""
    names: dict[tuple[str, str], str] = {}
    kills, honoured, survived = (
        Counter[tuple[str, str]](),
        Counter[tuple[str, str]](),
        Counter[tuple[str, str]](),
    )
    battles = [one for one in season.games.values() if isinstance(one, Battle)]
    for lineup in (lineup for battle in battles for lineup in battle.lineups):
        for deed in lineup.deeds:
            key = lineup.force, deed.unit
            names[key] = deed.name
            kills[key] += deed.kills
            honoured[key] += bool(deed.honour)
            survived[key] += deed.fate == SURVIVED
    for key, name in names.items():
        worth = (3 * honoured[key] + kills[key]) * (len(battles) + 1) + survived[key]
        deeds = _counts((honoured[key], "honour"), (kills[key], "kill"))
        survival = f"{counted(survived[key], 'battle')} survived"
        yield Feat("Best unit", key[0], f"{name}: {', '.join((*deeds, survival))}", worth)


def _counts(*counts: tuple[int, str]) -> Iterable[str]:
    return (counted(*one) for one in counts if one[0])


def _forces(season: Season) -> Iterator[Feat]:
    for row in standings(season):
        routed, played = row.figures.get("routed", 0), sum(one[1].was_fought for one in row.games)
        yield Feat("Most points routed", row.force.id, counted(routed, "point"), routed)
        yield Feat("Most games played", row.force.id, counted(played, "game"), played)
