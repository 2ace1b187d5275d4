"""Works out who should play whom: one round by weighted matching, or a whole round robin."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from heapq import nsmallest
from itertools import combinations
from random import Random

from ..season import Season
from .meetings import fought
from .records import OPEN_PLAY, Pair, Phase, Round, Seats
from .schedule import Schedule
from .standings import standings

_BYE = ""  # the opponent of whoever sits out
_LIKELIEST = 10  # opponents for each force; weighing every one takes seconds in a large field


def same_player(season: Season, first: str, second: str) -> bool:
    return season.player_of(season.forces[first]) == season.player_of(season.forces[second])


def may_meet(season: Season, first: str, second: str) -> bool:
    return season.conduct.own_forces_meet or not same_player(season, first, second)


def meetings(season: Season) -> Counter[frozenset[str]]:
    """How often each two forces have faced each other."""
    return _met([side.force for side in game.sides] for game in fought(season.games.values()))


def _met(tables: Iterable[Sequence[str]]) -> Counter[frozenset[str]]:
    return Counter(frozenset(pair) for seats in tables for pair in combinations(seats, 2))


def pair_up(
    season: Season,
    present: Collection[str],
    earlier: Sequence[Round],
    keep: Sequence[Seats] = (),
    *,
    liked: Collection[Seats] = (),
    phase: Phase = OPEN_PLAY,
    dice: Random | None = None,
) -> Round:
    """As many games as can be, besides those to keep. With `dice`, level forces are shuffled.

    In order of weight: the `liked` tables stay; the bye goes to whoever has had fewest; a side
    is kept apart; a pending Rescue is played; rematches are avoided; and near ranks meet, with
    the bye falling to the foot of the table.
    """
    busy = {force for seats in keep for force in seats}
    on_the_table = season.copy()
    on_the_table.bonuses = {}  # a painted army is no harder to beat
    rows = standings(on_the_table)
    if dice:
        dice.shuffle(rows)
        rows.sort(key=lambda row: row.rank)
    free = [row.force.id for row in rows if row.force.id in present and row.force.id not in busy]
    costs = _game_costs(season, free, earlier, phase)
    if len(free) % 2:
        outweigh, byes = _outweighing(costs, free), _byes_had(season, earlier)
        for from_foot, force in enumerate(reversed(free), 1):
            costs[force, _BYE] = outweigh * byes[force] + from_foot**2 * len(free)
    outweigh, staying = _outweighing(costs, free), set(map(frozenset, liked))
    costs |= {pair: -outweigh for pair in costs if frozenset(pair) in staying}
    pairs = [pair for pair in _matched(costs, free) if _BYE not in pair]
    playing = {force for pair in pairs for force in pair}
    return Round((*keep, *pairs), tuple(force for force in free if force not in playing))


def _outweighing(costs: Mapping[Pair, int], forces: Sequence[str]) -> int:
    return len(forces) * (2 * max(map(abs, costs.values()), default=0) + len(forces) ** 3)


def _matched(costs: Mapping[Pair, int], forces: Sequence[str]) -> list[Pair]:
    """Among each force's likeliest opponents, and more of them if that leaves anyone out."""
    import networkx

    options: dict[str, list[Pair]] = {force: [] for force in (*forces, _BYE)}
    for pair in costs:
        for force in pair:
            options[force].append(pair)
    ceiling, most = max(costs.values(), default=0) + 1, _LIKELIEST
    while True:
        graph: networkx.Graph[str] = networkx.Graph()
        likeliest = (nsmallest(most, own, key=costs.__getitem__) for own in options.values())
        graph.add_weighted_edges_from((*p, ceiling - costs[p]) for own in likeliest for p in own)
        matched = set(map(frozenset, networkx.max_weight_matching(graph, maxcardinality=True)))
        if 2 * len(matched) >= len(forces) or most >= len(forces):
            return [pair for pair in costs if frozenset(pair) in matched]
        most *= 3


def _game_costs(
    season: Season, forces: Sequence[str], earlier: Sequence[Round], phase: Phase
) -> dict[Pair, int]:
    """`forces` are in order of rank."""
    schedule = Schedule(season)
    to_come = (t.pair for one in earlier if not one.closed for t in schedule.unplayed(one))
    met, latest = meetings(season) + _met(to_come), _latest_meetings(season)
    rescues = season.game.grudges(season) if phase.format == "open" else set()
    allies = _met(side.forces for side in season.sides.values() if side.apart)
    players = {force: season.player_of(season.forces[force]) for force in forces}
    # More than all the gaps in rank together; but a ladder is made of rematches.
    rematch = 0 if phase.format == "ladder" else len(forces) ** 3
    apart = len(forces) ** 4 * (2 * max(met.values(), default=0) + 4)
    costs = {}
    for (high, first), (low, second) in combinations(enumerate(forces), 2):
        if season.conduct.own_forces_meet or players[first] != players[second]:
            both = frozenset((first, second))
            # A Rescue is always a rematch, so it is excused.
            repeats = -2 if both in rescues else 2 * met[both] + (both in latest)
            costs[first, second] = apart * allies[both] + rematch * repeats + (low - high) ** 2
    return costs


def _latest_meetings(season: Season) -> set[frozenset[str]]:
    """Each force with those it faced in its last game."""
    last = {side.force: game for game in fought(season.games.values()) for side in game.sides}
    return {frozenset((own, side.force)) for own, game in last.items() for side in game.sides}


def _byes_had(season: Season, earlier: Sequence[Round]) -> Counter[str]:
    """Two for each bye, and one more for the last round's, so that nobody has two running."""
    logged = Counter(game.sides[0].force for game in season.games.values() if game.kind == "bye")
    sat_out = Counter(force for one in earlier for force in one.sitting_out)
    byes = logged | sat_out  # the same bye is usually in both
    return byes + byes + Counter(earlier[-1].sitting_out if earlier else ())


def swapped(round_: Round, first: str, second: str) -> Round:
    """With two forces in each other's places."""

    def other(force: str) -> str:
        return {first: second, second: first}.get(force, force)

    pairs = tuple(tuple(map(other, seats)) for seats in round_.pairs)
    return replace(round_, pairs=pairs, sitting_out=tuple(map(other, round_.sitting_out)))


def round_robin(season: Season, forces: Sequence[str]) -> tuple[Round, ...]:
    """Everyone meets everyone once, by the circle method, bar those who may not meet."""
    circle = [*forces, _BYE] if len(forces) % 2 else list(forces)
    allies = _met(side.forces for side in season.sides.values() if side.apart)
    rounds = []
    for _ in circle[1:]:
        facing = ((circle[seat], circle[-1 - seat]) for seat in range(len(circle) // 2))
        rivals = (pair for pair in facing if _BYE not in pair and not allies[frozenset(pair)])
        pairs = [pair for pair in rivals if may_meet(season, *pair)]
        playing = {force for pair in pairs for force in pair}
        if pairs:
            rounds.append(Round(tuple(pairs), tuple(f for f in forces if f not in playing)))
        circle.insert(1, circle.pop())
    return tuple(rounds)
