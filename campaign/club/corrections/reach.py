"""Passing quickly over the later entries that a change cannot touch."""

from ...rules.campaign import GamePlayed, StandingChanged
from ..journal import Entry, fold
from ..season import Season
from ..state import ClubState


def passed_over(entry: Entry, old: Season | ClubState, new: Season | ClubState) -> bool:
    """Takes both states past the entry, provided that its forces are just as they were."""
    if not (isinstance(old, Season) and isinstance(new, Season) and _self_contained(entry, old)):
        return False
    subjects = {one for effect in entry.effects for one in effect.subjects()}
    forces = [one for one in subjects if one in old.forces or one in new.forces]
    before = old.victor, old.overlay, [old.forces.get(one) for one in forces]
    if not forces or before != (new.victor, new.overlay, [new.forces.get(one) for one in forces]):
        return False
    fold(old, entry)
    new.forces.update({one: old.forces[one] for one in forces})
    if entry.id in old.games:
        new.games[entry.id] = old.games[entry.id]
    new.victor = old.victor
    new.settle()
    return True


def _self_contained(entry: Entry, season: Season) -> bool:
    """A game, or one of a game's own procedures, depends only on the forces that it names.

    The exception is a team that disbands, since it frees whichever captives it then holds.
    """
    effects = set(map(type, entry.effects))
    own = GamePlayed in effects or any(entry.kind == one.kind for one in season.game.procedures)
    return own and StandingChanged not in effects
