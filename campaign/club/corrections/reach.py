"""Which later entries a change cannot touch, so that they need not be run again."""

from ..journal import Entry
from ..season import Season
from ..state import ClubState


def out_of_reach(entry: Entry, old: Season | ClubState, new: Season | ClubState) -> bool:
    """True of a game, or of a game's own procedure, whose forces are just as they were."""
    if not isinstance(old, Season) or not isinstance(new, Season):
        return False
    if entry.kind != "battle" and all(entry.kind != one.kind for one in old.game.procedures):
        return False
    if (old.victor, old.overlay) != (new.victor, new.overlay):
        return False
    named = {subject for effect in entry.effects for subject in effect.subjects()}
    forces = named & old.forces.keys()
    # A team that disbands frees its captives, so those it has business with count too.
    grudges = old.game.grudges(old) | new.game.grudges(new)
    involved = forces.union(*(pair for pair in grudges if pair & forces))
    return bool(forces) and all(old.forces.get(one) == new.forces.get(one) for one in involved)
