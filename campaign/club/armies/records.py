"""A lasting army with its lists, and what a campaign keeps of it."""

import datetime
import json
from dataclasses import dataclass
from functools import lru_cache

from ...rules.army import ArmyList
from ...rules.campaign import Force, Played
from ...rules.catalogue import BOOK, Overlay
from ...rules.codec import from_json
from ..journal import Damaged


@dataclass(frozen=True)
class Revision:
    """A list as it was once saved. Its id is its entry's."""

    id: str
    date: datetime.date
    roster: ArmyList
    house_rules: Overlay = BOOK  # of the campaign it was built in
    note: str = ""
    overruled: str = ""  # the organiser's reason for allowing a list that breaks a rule


@dataclass(frozen=True)
class NamedList:
    id: str
    name: str
    revisions: tuple[Revision, ...]  # oldest first, and never empty
    retired: bool = False

    @property
    def latest(self) -> Revision:
        return self.revisions[-1]


@dataclass(frozen=True)
class Army:
    """It outlasts campaigns, and a unit keeps its id in all of its lists."""

    id: str
    name: str
    player: str
    game: str
    faction: str = ""  # empty where the whole army is typed in
    lists: tuple[NamedList, ...] = ()  # the last to be saved comes last

    def list_with(self, list_id: str) -> NamedList | None:
        return next((one for one in self.lists if one.id == list_id), None)

    @property
    def lists_by_use(self) -> list[NamedList]:
        """The last to be saved first, and retired ones at the end."""
        return sorted(self.lists, key=lambda one: not one.retired)[::-1]


@dataclass(frozen=True)
class ArmyForce(Force):
    """A lasting army's place in one campaign. Any other force there is kept on paper."""

    army: str = ""


@dataclass(frozen=True, slots=True)  # a large club has a hundred thousand
class Deed:
    """What one unit did in one battle."""

    unit: str
    name: str  # as it was called that day
    fate: str
    kills: int = 0
    honour: str = ""


@dataclass(frozen=True)
class Lineup:
    """A list as fielded: a copy, so nothing done to the army afterwards can change it."""

    force: str
    list_name: str
    revision: str
    roster_text: str  # JSON, parsed on first use, since most are never looked at
    points: int
    deeds: tuple[Deed, ...] = ()  # empty unless the players recorded them

    @property
    def roster(self) -> ArmyList:
        return _parsed(self.roster_text)


@lru_cache(maxsize=256)
def _parsed(roster_text: str) -> ArmyList:
    try:
        return from_json(ArmyList, json.loads(roster_text))
    except (ValueError, RecursionError) as error:
        raise Damaged("A list that was fielded in a battle cannot be read.") from error


@dataclass(frozen=True)
class Battle(Played):
    """A game with more to it than its result."""

    size: int = 0
    lineups: tuple[Lineup, ...] = ()
    house_rules: Overlay = BOOK


def lineup_in(game: Played, force: str) -> Lineup | None:
    lineups = game.lineups if isinstance(game, Battle) else ()
    return next((lineup for lineup in lineups if lineup.force == force), None)
