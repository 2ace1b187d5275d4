"""A ladder's order, worked out from how it began and who has beaten whom."""

from itertools import islice

from .bracket import winner_of
from .ledger import Ledger
from .records import Phase


def ladder(ledger: Ledger, phase: Phase) -> list[str]:
    """Top first. Whoever joins starts at the foot, and beating a higher force takes its rung."""
    season, begun = ledger.season, ledger.season.begun.get(phase.id)
    start, after = (begun.seeds, begun.after) if begun else ((), 0)
    order = [one for one in dict.fromkeys((*start, *season.forces)) if one in season.forces]
    for game in islice(season.games.values(), after, None):
        winner = winner_of(game) if ledger.phase_of(game) is phase else None
        if winner in season.forces and game.id not in ledger.left_out(winner):
            own = order.index(winner)
            best = min(order.index(side.force) for side in game.sides if side.force in order)
            order[own], order[best] = order[best], order[own]
    return sorted(order, key=lambda force: season.forces[force].status != "active")
