"""The league table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from operator import itemgetter

from ...rules.campaign import Force, Outcome
from ..season import Season
from ..state import Player
from .ladder import ladder
from .ledger import Counted, Ledger
from .meetings import AGAINST, Record
from .phases import is_in, phase_to_qualify_for
from .records import NO_OPENING, Bonus, Measure, Opening, Phase
from .schedule import Schedule

FORM_LENGTH = 5

_OUTCOME = itemgetter(3)


@dataclass(frozen=True)
class Standing:
    rank: int
    shared: bool
    force: Force
    player: Player
    record: Record
    points: int
    adjustment: int  # already in the points
    form: tuple[Outcome, ...]  # latest last
    columns: Mapping[str, int]  # the game's own
    over_cap: int  # games left out by a cap
    victor: bool
    games: Sequence[Counted] = field(repr=False)  # those that do not count too
    opening: Opening = NO_OPENING  # already in the record and the points
    bonuses: tuple[Bonus, ...] = ()  # already in the points
    figures: Mapping[Measure, int] = field(default_factory=dict)  # of the tie-breaks, and routed
    qualified: bool = False  # for a phase that has yet to begin
    hidden: bool = False  # retired, in a league that leaves such out of its table
    runner_up: bool = False  # lost the final

    @property
    def place(self) -> str:
        return f"{self.rank}=" if self.shared else str(self.rank)

    @property
    def status(self) -> str:
        """A word to show beside the name, if one is called for."""
        if self.victor:
            return "Victor"
        if self.force.status != "active":
            return self.force.status.capitalize()
        return "Runner-up" if self.runner_up else "Qualified" if self.qualified else ""

    @property
    def form_letters(self) -> str:
        return "".join(outcome[0] for outcome in self.form).upper()


def league_table(season: Season, phase: Phase | None = None) -> list[Standing]:
    """As it is shown."""
    return [row for row in standings(season, phase) if not row.hidden]


def standings(season: Season, phase: Phase | None = None) -> list[Standing]:
    """Everyone, best first: in the whole league, or by the games of one phase."""
    return _Ranking(Ledger(season, phase if len(season.phases) > 1 else None)).rows()


def ordering_phase(ledger: Ledger) -> Phase | None:
    """The ladder or knockout whose order the table is in, if it is not in order of points."""
    season, phase = ledger.season, ledger.phase
    if not phase and season.has_phases:
        reached = {
            *season.begun,
            *(p.id for g in season.games.values() if (p := ledger.phase_of(g))),
        }
        first, *later = season.phases.values()
        leagues = (one for one in reversed(later) if one.format != "knockout")
        phase = next((one for one in leagues if one.id in reached), first)
    return phase if phase and phase.format in ("ladder", "knockout") else None


class _Entrant:
    def __init__(self, ledger: Ledger, force: Force) -> None:
        season, key = ledger.season, force.id
        self.force, self._ledger = force, ledger
        self.games = ledger.counting(key)
        # What was not earned in a game belongs to the whole league.
        whole = not ledger.phase
        self.opening = season.openings.get(key, NO_OPENING) if whole else NO_OPENING
        self.adjustment = sum(
            one.points for one in season.adjustments if whole and one.force == key
        )
        self.bonuses = tuple(one for one in season.bonuses.values() if whole and key in one.forces)
        results = Counter(map(_OUTCOME, self.games))
        self.record = Record(results["won"], results["drawn"], results["lost"])
        self.record.open_with(self.opening)
        extras = self.adjustment + sum(one.points for one in self.bonuses)
        earned = sum(map(ledger.points, self.games))
        self.points = self.opening.points_under(season.league) + earned + extras
        self.head_to_head = 0  # among those that it is level with

    @cached_property
    def tally(self) -> int:
        """Without what it gained in games that do not count."""
        ledger, season = self._ledger, self._ledger.season
        if ledger.phase:
            return sum(game.sides[index].score or 0 for _, game, index, _ in self.games)
        every, left_out = ledger.games[self.force.id], ledger.left_out(self.force.id)
        if not left_out or season.league.rank_by != "tally":
            return self.force.tally
        if not self.games:
            return self.opening.tally
        last = self.games[-1]
        held = self.force.tally if last is every[-1] else season.tally_after(*last[1:3])
        spare = (g.sides[i].score or 0 for n, g, i, _ in every if n < last[0] and g.id in left_out)
        return max(held - sum(spare), 0)

    def duels(self) -> Iterator[tuple[str, Outcome]]:
        for _, game, index, outcome in self.games:
            for side in game.sides:
                if side is not game.sides[index] and (how := AGAINST.get((outcome, side.outcome))):
                    yield side.force, how


class _Ranking:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._season, phase = ledger, ledger.season, ledger.phase
        forces = (
            f for f in self._season.forces.values() if not phase or is_in(self._season, phase, f.id)
        )
        self._entrants = {force.id: _Entrant(ledger, force) for force in forces}

    def rows(self) -> list[Standing]:
        """A victor heads the whole league's table. Those who have left keep their places."""
        season, rows = self._season, list[Standing]()
        victor = "" if self._ledger.phase else season.victor

        def shelf(one: _Entrant) -> int:
            has_left = season.conduct.hide_retired and one.force.status != "active"
            return 0 if one.force.id == victor else 2 if has_left else 1

        by_name = sorted(self._entrants.values(), key=lambda e: (shelf(e), e.force.name.casefold()))
        for level, alike in groupby(by_name, key=shelf):
            for tied in self._in_order(list(alike)):
                place = len(rows) + 1
                rows += [self._row(one, place, len(tied) > 1, level == 2) for one in tied]
        return rows

    def _row(self, one: _Entrant, rank: int, shared: bool, hidden: bool) -> Standing:
        season, force, games = self._season, one.force, self._ledger.games[one.force.id]
        columns = dict(season.game.columns(season, force))
        if season.tally_name:
            columns[season.tally_name] = one.tally
        measures: set[Measure] = {*season.league.tie_breaks}
        if not season.tally_name:
            measures.add("routed")
        return Standing(
            rank=rank,
            shared=shared,
            force=force,
            player=season.player_of(force),
            record=one.record,
            points=one.points,
            adjustment=one.adjustment,
            form=tuple(map(_OUTCOME, one.games[-FORM_LENGTH:])),
            columns=columns,
            over_cap=self._ledger.over_cap(force.id),
            victor=force.id == season.victor,
            games=games,
            opening=one.opening,
            bonuses=one.bonuses,
            figures={measure: self._figure(measure, one) for measure in measures},
            qualified=force.id in season.qualified and bool(phase_to_qualify_for(season)),
            runner_up=force.id == self._runner_up,
            hidden=hidden,
        )

    @cached_property
    def _runner_up(self) -> str:
        brackets = Schedule(self._season).brackets.values() if self._season.begun else ()
        return next((one.runner_up for one in reversed(brackets)), "")

    def _in_order(self, entrants: list[_Entrant]) -> list[list[_Entrant]]:
        if (heights := self._heights) is None:
            league = self._season.league
            return self._separate(entrants, (league.rank_by, *league.tie_breaks))
        return _grouped(entrants, {one.force.id: heights.get(one.force.id, -1) for one in entrants})

    @cached_property
    def _heights(self) -> dict[str, int] | None:
        """How far up a ladder or a bracket each force is."""
        season, phase = self._season, ordering_phase(self._ledger)
        if not phase:
            return None
        if phase.format == "knockout":
            bracket = Schedule(season).brackets.get(phase.id)
            return {one: bracket.reached(one) for one in bracket.seeds} if bracket else {}
        return {one: n for n, one in enumerate(reversed(ladder(self._ledger, phase)))}

    def _separate(self, tied: list[_Entrant], measures: Sequence[Measure]) -> list[list[_Entrant]]:
        """Groups that no measure can tell apart, best first."""
        if len(tied) < 2 or not measures:
            return [tied]
        if measures[0] == "head-to-head":
            groups = _grouped(tied, self._among_themselves(tied))
            # Head-to-head among fewer forces is a new question, so it is asked again.
            rest = measures if len(groups) > 1 else measures[1:]
        else:
            groups = _grouped(tied, {one.force.id: self._figure(measures[0], one) for one in tied})
            rest = measures[1:]
        return [part for group in groups for part in self._separate(group, rest)]

    def _among_themselves(self, tied: list[_Entrant]) -> dict[str, int]:
        leads = {one.force.id: 0 for one in tied}
        for one in tied:
            results = Counter(outcome for other, outcome in one.duels() if other in leads)
            leads[one.force.id] = results["won"] - results["lost"]
            one.head_to_head = one.head_to_head or leads[one.force.id]
        return leads

    def _figure(self, measure: Measure, one: _Entrant) -> int:
        """More is better."""
        scorer, entrants = self._ledger.scorer, self._entrants
        sides = ((game, game.sides[index]) for _, game, index, _ in one.games)
        match measure:
            case "tally":
                return one.tally
            case "points":
                return one.points
            case "wins":
                return one.record.won
            case "fewest-games":
                return -one.record.played
            case "score":
                return sum(own for own, _ in self._scores(one))
            case "score-difference":
                return sum(own - against for own, against in self._scores(one))
            case "routed":
                return one.opening.routed + sum(scorer.routed(*side) or 0 for side in sides)
            case "routed-difference":
                return sum(scorer.routed_lead(*side) for side in sides)
            case "opposition":
                return sum(entrants[other].points for other, _ in one.duels() if other in entrants)
            case "head-to-head":
                return one.head_to_head

    def _scores(self, one: _Entrant) -> Iterator[tuple[int, int]]:
        """Its own score and the best against it, in each game that has any."""
        for _, game, index, _ in one.games:
            if not (self._counts_objectives and self._ledger.scorer.in_army_points(game)):
                scores = [side.score or 0 for side in game.sides]
                yield scores.pop(index), max(scores, default=0)

    @cached_property
    def _counts_objectives(self) -> bool:
        """If any game did, scores in army points are left out, since they would swamp it."""
        scored = (g for g in self._season.games.values() if any(side.score for side in g.sides))
        return not all(map(self._ledger.scorer.in_army_points, scored))


def _grouped(entrants: list[_Entrant], figures: Mapping[str, int]) -> list[list[_Entrant]]:
    def figure(one: _Entrant) -> int:
        return -figures[one.force.id]

    return [list(group) for _, group in groupby(sorted(entrants, key=figure), key=figure)]
