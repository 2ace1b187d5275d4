"""The teams in a game while it is being logged."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from ...campaign import GUEST, Booking, Campaign, Outcome
from ...interview import Interview
from ...questions import Choice, Option
from ...wording import listed
from ..book import Book, Codex
from ..building.equipment import type_and_weapon
from ..rewards import Earned
from ..schema import FighterType, Operative
from ..sequence import Mission
from ..team import Fighter, KillTeam, team_of

Condition = Literal["standing", "down", "out"]


@dataclass(eq=False)
class Contender:
    """A rostered team, a paper team or a guest."""

    id: str
    campaign: Campaign
    book: Book
    as_mustered: KillTeam = field(init=False)
    operatives: list[Fighter] = field(default_factory=list)
    deployed: list[Fighter] = field(default_factory=list)
    subplot: str = ""
    drugs: tuple[str, ...] = ()
    orders: tuple[str, ...] = ()  # how many to field, and when to test for bottle
    bottles_at: int = 0  # casualties
    attacking: bool = False
    on_target: bool = False
    outcome: Outcome = "drawn"
    at_the_end: dict[str, Condition] = field(default_factory=dict)  # before any recovery roll
    losses: int = 0  # models out of action as the game ended
    out_of_action: set[str] = field(default_factory=set)  # after the recovery rolls
    leader_killers: list[Fighter] = field(default_factory=list)
    loot: int = 0
    earned: list[Earned] = field(default_factory=list)  # under the club's own rules
    camp: int = 0  # partners have the same number

    def __post_init__(self) -> None:
        self.as_mustered = self.team

    @property
    def team(self) -> KillTeam:
        """With this game's effects so far. A guest is an empty paper team."""
        team = team_of(self.campaign, self.id)
        return team or KillTeam(self.id, self.campaign.name_of(self.id), "", on_paper=True)

    @property
    def name(self) -> str:
        return self.as_mustered.name

    @property
    def is_guest(self) -> bool:
        return self.id.startswith(GUEST)

    @property
    def rostered(self) -> bool:
        return not self.as_mustered.on_paper

    @cached_property
    def codex(self) -> Codex:
        return self.book.codex(self.as_mustered.faction)

    def type_of(self, fighter: Fighter) -> FighterType:
        return self.codex.types[fighter.type]

    def hirelings(self) -> list[tuple[Fighter, Operative]]:
        typed = ((one, self.type_of(one)) for one in self.operatives)
        return [(one, kind) for one, kind in typed if isinstance(kind, Operative)]

    def hirelings_who_count(self) -> list[tuple[Fighter, Operative]]:
        """For benefits after the game, by the same test as the team's own fighters."""
        everyone = not self.book.settings.only_deployed_count
        return [(one, kind) for one, kind in self.hirelings() if everyone or one in self.deployed]

    def fallen_with_a_bounty(self) -> list[tuple[Fighter, Operative]]:
        wanted = ((one, kind) for one, kind in self.hirelings() if kind.bounty)
        return [pair for pair in wanted if self.at_the_end.get(pair[0].id) in ("down", "out")]

    @property
    def lone_operative(self) -> Fighter | None:
        return next((one for one, kind in self.hirelings() if kind.fights_alone), None)

    def free(self) -> list[Fighter]:
        """Everyone who was not a captive at the muster."""
        return [one for one in self.as_mustered.fighters.values() if not one.captor]

    def fit(self) -> list[Fighter]:
        """The team's own fighters who can take part."""
        return [] if self.lone_operative else [one for one in self.free() if not one.recovering]

    def came_through(self) -> list[Fighter]:
        """Those who count for this game and were not out of action, as they are now."""
        counting = [] if self.lone_operative else self.free()
        if self.book.settings.only_deployed_count:
            counting = self.deployed
        now = self.team.fighters
        return [now[f.id] for f in counting if f.id in now and f.id not in self.out_of_action]

    def option(self, fighter: Fighter) -> Option:
        return Option(fighter.id, fighter.name, note=type_and_weapon(self.codex, fighter))

    def subplot_does(self, outcome: str) -> bool:
        subplot = self.book.sequence.subplots.get(self.subplot)
        return subplot is not None and outcome in subplot.outcomes

    def has_skill(self, fighter: Fighter, skill: str) -> bool:
        return skill in fighter.skills or skill in self.type_of(fighter).skills


@dataclass
class Tabletop:
    ask: Interview
    campaign: Campaign
    book: Book
    date: datetime.date
    sides: list[Contender]
    mission: Mission
    own_mission: bool = False
    booking: Booking = field(default_factory=Booking)
    places: Mapping[str, int] = field(default_factory=dict)  # before anyone paid an operative
    bottled_voluntarily: bool = False
    stick_up_succeeded: bool = False
    entrance_destroyed: bool = False
    escaped: tuple[str, ...] = ()
    unlisted_captives_lost: bool = False  # those of a side with no roster here
    felled_by: dict[str, Contender] = field(default_factory=dict)  # by fighter, where it is known

    @property
    def is_duel(self) -> bool:
        return len(self.sides) == 2

    @property
    def camps(self) -> list[list[Contender]]:
        """Each team by itself, or each pair."""
        numbers = dict.fromkeys(side.camp for side in self.sides)
        return [[side for side in self.sides if side.camp == number] for number in numbers]

    def enemies_of(self, side: Contender) -> list[Contender]:
        return [other for other in self.sides if other.camp != side.camp]

    def enemy_of(self, side: Contender) -> Contender:
        """For what only two teams can do, such as a Rescue."""
        return self.enemies_of(side)[0]

    def one_of(
        self, among: list[Contender], key: str, prompt: str, *, at_random: bool = False
    ) -> Contender:
        """It is asked only where there is more than one."""
        if len(among) == 1:
            return among[0]
        options = tuple(Option(side.id, side.name) for side in among)
        chosen = self.ask(Choice(key, prompt, options, at_random=at_random))
        return next(side for side in among if side.id == chosen)

    def who_felled(self, side: Contender, fighter: Fighter) -> Contender:
        if fighter.id not in self.felled_by:
            key, prompt = f"felled-by:{fighter.id}", f"Which team felled {fighter.name}"
            self.felled_by[fighter.id] = self.one_of(self.enemies_of(side), key, prompt)
        return self.felled_by[fighter.id]

    def key_for(self, key: str, side: Contender) -> str:
        """For a question that a game of two asks just once."""
        return key if self.is_duel else f"{key}:{side.id}"

    @property
    def attacker(self) -> Contender:
        return next(side for side in self.sides if side.attacking)

    @property
    def defender(self) -> Contender:
        return self.enemy_of(self.attacker)

    def times_rolled(self, subplot: str) -> int:
        return sum(side.subplot == subplot for side in self.sides)

    def subplots_that(self, outcome: str) -> int:
        """0, 1, or 2 for an effect that is doubled."""
        return min(2, sum(side.subplot_does(outcome) for side in self.sides))


def named(camp: Iterable[Contender]) -> str:
    return listed(side.name for side in camp)


def camp_options(camps: Iterable[list[Contender]]) -> tuple[Option, ...]:
    """A pair goes by the id of its first team."""
    return tuple(Option(camp[0].id, named(camp)) for camp in camps)
