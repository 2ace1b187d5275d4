"""What the whole demo club adds to a plain league: a pack, rounds, a knockout and an ending."""

from ..club.batch import Batch
from ..club.league.honours import suggested
from ..club.league.phases import phase_to_begin, present_phase
from ..club.league.records import Round, Seats
from ..club.league.rounds import round_answers
from ..club.league.running import close_rounds_over, next_round
from ..club.league.schedule import Schedule
from ..club.league.standings import standings
from ..club.packs import Pack, take_pack
from ..club.season import Season
from ..club.showcase import Showcase
from .league import WEEK, League


class Organiser:
    """The organiser's part in one campaign."""

    def __init__(self, league: League) -> None:
        self._league, self._billing = league, league.billing

    def set_up(self) -> None:
        with self._league.club.acting() as batch:
            self._take_the_pack(batch, self._league.id)
            self._show_off_forces(batch, self._league.id)

    def _show_off_forces(self, batch: Batch, campaign: str) -> None:
        forces = {one.name: one.id for one in batch.season(campaign).forces.values()}
        for entrant in self._billing.forces:
            own = Showcase(batch, batch.season(campaign), forces[entrant.name])
            own.change(batch, entrant.background, b"")
            if painted := list(own.members)[: entrant.painted]:
                kind, whose = own.entry("painted")
                batch.do(batch.stream_for(kind, campaign), kind, whose | {"painted": painted})

    def _take_the_pack(self, batch: Batch, campaign: str) -> None:
        take_pack(batch, campaign, Pack(self._billing.pack))
        season = batch.season(campaign)
        for kind, groups in (("bonus", season.bonuses), ("side", season.sides)):
            for key, group in groups.items():
                named = self._billing.ticked[group.name]
                forces = [one.id for one in season.forces.values() if one.name in named]
                batch.do(campaign, kind, {kind: key, "forces": forces})

    def tables(self, batch: Batch, *, to_come: bool = False) -> list[Seats]:
        """Tonight's, saved as a round."""
        league, date = self._league, self._league.date
        close_rounds_over(batch, league.id)
        self._begin_what_is_due(batch)
        season = batch.season(league.id)
        if waiting := _waiting(season):
            batch.do(league.id, "plan-round", {"round": waiting.id, "date": date.isoformat()})
            return [one.pair for one in Schedule(season).tables(waiting)]
        if present_phase(season, date).format == "open" and not to_come:
            drawn = Round(self._by_lot(season), date=date)
        else:
            drawn = next_round(season, [one.id for one in season.active()], date)
        batch.do(league.id, "round", round_answers(drawn))
        return list(drawn.pairs)

    def _by_lot(self, season: Season) -> tuple[Seats, ...]:
        pairs = self._league.tables_by_lot(season)
        if self._league.nights_left != self._billing.three_way_night:
            return tuple(pairs)
        *others, last, (odd_one, _absent) = pairs
        return (*others, (*last, odd_one))

    def _begin_what_is_due(self, batch: Batch) -> None:
        league = self._league
        season = batch.season(league.id)
        present, due = present_phase(season, league.date), phase_to_begin(season, league.date)
        if due and (due is present or 0 < present.rounds <= len(season.rounds)):
            batch.do(league.id, "begin-phase", {"phase": due.id, "date": league.date.isoformat()})

    def finish(self) -> None:
        """With a champion and awards, or else with the next night's tables."""
        league, club = self._league, self._league.club
        if not self._billing.is_over:
            with club.acting("Paired the next club night") as batch:
                self.tables(batch, to_come=True)
            return
        feats = suggested(club, club.season(league.id))
        with club.acting("Closed the season") as batch:
            day = {"date": (league.date - WEEK).isoformat()}
            if_level = {"champion": standings(batch.season(league.id))[0].force.id}
            batch.do(league.id, "close-season", day | if_level)
            for one in (one for one in feats if one.title != "Most games played"):
                award = {"title": one.title, "winner": one.force, "citation": one.citation}
                batch.do(league.id, "award", award | day)


def _waiting(season: Season) -> Round | None:
    schedule = Schedule(season)
    return next((one for one in schedule.rounds if schedule.unplayed(one)), None)
