"""Works out who should play whom: one night by weighted matching, or a whole round robin."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import combinations

from ..season import Season
from .meetings import fought
from .records import Night, Pair, Round
from .standings import standings

_BYE = ""  # the opponent of whoever sits out


def same_player(season: Season, first: str, second: str) -> bool:
    return season.player_of(season.forces[first]) == season.player_of(season.forces[second])


def meetings(season: Season) -> Counter[frozenset[str]]:
    """How often each two forces have faced each other."""
    pairs = (pair for game in fought(season.games.values()) for pair in combinations(game.sides, 2))
    return Counter(frozenset((first.force, second.force)) for first, second in pairs)


def pair_up(
    season: Season, present: Collection[str], earlier: Sequence[Night], keep: Sequence[Pair] = ()
) -> Round:
    """As many games as can be, besides those to keep.

    In order of weight: the bye goes to whoever has had fewest; a pending Rescue is played;
    rematches are avoided; and near ranks meet, with the bye falling to the foot of the table.
    """
    import networkx

    busy = {force for pair in keep for force in pair}
    ranks = {row.force.id: row.rank for row in standings(season)}
    free = [force for force in ranks if force in present and force not in busy]
    costs = _game_costs(season, free, ranks)
    if len(free) % 2:
        outweigh = 2 * sum(map(abs, costs.values())) + len(ranks) ** 3 + 1
        byes = _byes_had(season, earlier)
        for force in free:
            costs[force, _BYE] = outweigh * byes[force] + (len(ranks) + 1 - ranks[force]) ** 2
    graph: networkx.Graph[str] = networkx.Graph()
    ceiling = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, ceiling - cost) for pair, cost in costs.items())
    matched = set(map(frozenset, networkx.max_weight_matching(graph, maxcardinality=True)))
    pairs = [pair for pair in costs if frozenset(pair) in matched and _BYE not in pair]
    playing = {force for pair in pairs for force in pair}
    return Round((*keep, *pairs), tuple(force for force in free if force not in playing))


def _game_costs(season: Season, forces: Sequence[str], ranks: dict[str, int]) -> dict[Pair, int]:
    met, latest = meetings(season), _latest_meetings(season)
    rescues = season.game.grudges(season)
    rematch = len(ranks) ** 3  # more than all the gaps in rank together
    costs = {}
    for first, second in combinations(forces, 2):
        if not same_player(season, first, second):
            both = frozenset((first, second))
            # A Rescue is always a rematch, so it is excused.
            repeats = -2 if both in rescues else 2 * met[both] + (both in latest)
            costs[first, second] = rematch * repeats + (ranks[first] - ranks[second]) ** 2
    return costs


def _latest_meetings(season: Season) -> set[frozenset[str]]:
    """Each force with those it faced in its last game."""
    last = {side.force: game for game in fought(season.games.values()) for side in game.sides}
    return {frozenset((own, side.force)) for own, game in last.items() for side in game.sides}


def _byes_had(season: Season, nights: Sequence[Night]) -> Counter[str]:
    """Two for each bye, and one more for the last night's, so that nobody has two running."""
    logged = Counter(game.sides[0].force for game in season.games.values() if game.kind == "bye")
    sat_out = Counter(force for night in nights for force in night.round.sitting_out)
    byes = logged | sat_out  # the same bye is usually in both
    return byes + byes + Counter(nights[-1].round.sitting_out if nights else ())


def swapped(round_: Round, first: str, second: str) -> Round:
    """With two forces in each other's places."""

    def other(force: str) -> str:
        return {first: second, second: first}.get(force, force)

    pairs = tuple((other(left), other(right)) for left, right in round_.pairs)
    return Round(pairs, tuple(map(other, round_.sitting_out)))


def round_robin(season: Season, forces: Sequence[str]) -> tuple[Round, ...]:
    """Everyone meets everyone once, by the circle method, bar a player's own forces."""
    circle = [*forces, _BYE] if len(forces) % 2 else list(forces)
    rounds = []
    for _ in circle[1:]:
        facing = ((circle[seat], circle[-1 - seat]) for seat in range(len(circle) // 2))
        pairs = [pair for pair in facing if _BYE not in pair and not same_player(season, *pair)]
        playing = {force for pair in pairs for force in pair}
        if pairs:
            rounds.append(Round(tuple(pairs), tuple(f for f in forces if f not in playing)))
        circle.insert(1, circle.pop())
    return tuple(rounds)
