"""An army's record and its units' service, across all of the club's campaigns."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...rules.army import ArmySheet, UnitCard
from ...rules.campaign import Played, Side
from ..league.honours import Honour, honours
from ..league.meetings import AGAINST, Record
from ..league.statistics import NOT_RECORDED
from ..season import Season
from ..state import ClubState
from ..view import ClubView
from .deeds import distinct_names
from .in_use import ListsInUse, Saved, saved_lists
from .records import Army, Deed, Lineup, lineup_in
from .sheets import army_game, army_of, fielded_sheet, force_of, revision_sheet
from .wording import SURVIVED, unit_type


@dataclass(frozen=True)
class Engagement:
    """One game, from one force's side of the table."""

    season: Season
    number: int  # in its campaign, from 1
    game: Played
    side: Side
    credited: Lineup | None = None  # the list in use, where only the result was logged

    @property
    def opponents(self) -> list[Side]:
        return [side for side in self.game.sides if side is not self.side]

    @property
    def lineup(self) -> Lineup | None:
        return lineup_in(self.game, self.side.force) or self.credited

    def sheet(self) -> ArmySheet | None:
        if self.credited:
            return army_game(self.season.info.game).sheet(self.credited.roster, self.season.rules)
        return fielded_sheet(self.season, self.side.force, self.game.id)

    def lasting_name(self, side: Side) -> str:
        """The same from campaign to campaign, whatever the army was called in each."""
        army = army_of(self.season, side.force)
        return army.name if army else self.season.side_name(side)


@dataclass
class Service:
    """One unit's service record."""

    unit: str
    name: str
    type: str
    lists: list[str] = field(default_factory=list)  # those that it is in now
    record: Record = field(default_factory=Record)
    battles: list[tuple[Engagement, Deed | None]] = field(default_factory=list)

    @cached_property
    def deeds(self) -> list[Deed]:
        return [deed for _, deed in self.battles if deed]

    @cached_property
    def fates(self) -> Counter[str]:
        return Counter(deed.fate for deed in self.deeds)

    @property
    def survived(self) -> str:
        """`3 of 4`, of the battles in which fates were recorded."""
        return f"{self.fates[SURVIVED]} of {len(self.deeds)}" if self.deeds else ""

    @cached_property
    def kills(self) -> int:
        return sum(deed.kills for deed in self.deeds)

    @cached_property
    def honours(self) -> list[str]:
        return [deed.honour for deed in self.deeds if deed.honour]


@dataclass(frozen=True)
class ArmyHistory:
    """Byes and concessions are told in the chronicle, and count in no record."""

    club: ClubState
    army: Army | None  # None for a force kept on paper
    engagements: list[Engagement]  # oldest first
    honours: Sequence[Honour] = ()
    saved: Sequence[Saved] = ()  # its lists, revision by revision

    @property
    def fought(self) -> list[Engagement]:
        return [one for one in self.engagements if one.game.was_fought]

    @property
    def record(self) -> Record:
        record = Record()
        for one in self.fought:
            record.add(one.side.outcome)
        return record

    def by_opponent(self) -> dict[str, Record]:
        records: defaultdict[str, Record] = defaultdict(Record)
        for one in self.fought:
            for other in one.opponents:
                if outcome := AGAINST.get((one.side.outcome, other.outcome)):
                    records[one.lasting_name(other)].add(outcome)
        return _most_played_first(records)

    def by_scenario(self) -> dict[str, Record]:
        records: defaultdict[str, Record] = defaultdict(Record)
        for one in self.fought:
            records[one.game.mission or NOT_RECORDED].add(one.side.outcome)
        return _most_played_first(records)

    def services(self) -> list[Service]:
        """The units in its lists, then those that have fought and since left them."""
        services = self._serving()
        for one in reversed(self.fought):
            if not (lineup := one.lineup):
                continue
            if any(unit.id not in services for unit in lineup.roster.units):
                sheet = one.sheet()
                for service in _services(sheet.units if sheet else ()):
                    services.setdefault(service.unit, service)
            deeds = {deed.unit: deed for deed in lineup.deeds}
            for unit in lineup.roster.units:
                services[unit.id].record.add(one.side.outcome)
                services[unit.id].battles.insert(0, (one, deeds.get(unit.id)))
        return list(services.values())

    def _serving(self) -> dict[str, Service]:
        if not (army := self.army):
            return {}
        services: dict[str, Service] = {}
        for named in (one for one in army.lists_by_use if not one.retired):
            for one in _services(revision_sheet(self.club, army, named.latest).units):
                services.setdefault(one.unit, one).lists.append(named.name)
        return services


def army_history(club: ClubView, army: Army) -> ArmyHistory:
    campaigns = (info.id for info in club.state.campaigns.values() if info.game == army.game)
    seasons = map(club.season, campaigns)
    entered = [(one, force.id) for one in seasons if (force := force_of(one, army.id))]
    games = _by_date(game for one in entered for game in _engagements(*one))
    earned = [one for season, force in entered for one in honours(season) if one.force == force]
    in_use = ListsInUse(club, saved := saved_lists(club, army))
    credited = [
        replace(one, credited=in_use.credit(one.season, one.game, one.number - 1, one.side.force))
        for one in games
    ]
    return ArmyHistory(club.state, army, credited, earned, saved)


def force_history(club: ClubView, season: Season, force: str) -> ArmyHistory:
    """Its army's whole history or, for a force on paper, its games in this campaign."""
    if army := army_of(season, force):
        return army_history(club, army)
    earned = [one for one in honours(season) if one.force == force]
    return ArmyHistory(club.state, None, _by_date(_engagements(season, force)), earned)


def _engagements(season: Season, force: str) -> Iterator[Engagement]:
    for number, game in enumerate(season.games.values(), 1):
        if side := game.side_of(force):
            yield Engagement(season, number, game, side)


def _by_date(games: Iterable[Engagement]) -> list[Engagement]:
    """A story goes by the calendar, though a game that was logged late has a later number."""
    return sorted(games, key=lambda one: one.game.date)


def _services(cards: Sequence[UnitCard]) -> list[Service]:
    names = distinct_names(cards)
    return [Service(card.unit.id, names[card.unit.id], unit_type(card)) for card in cards]


def _most_played_first(records: dict[str, Record]) -> dict[str, Record]:
    return dict(sorted(records.items(), key=lambda pair: (-pair[1].played, pair[0].casefold())))
