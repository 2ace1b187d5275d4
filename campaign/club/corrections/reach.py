"""Passing quickly over the later entries that a change cannot touch."""

from ...rules.campaign import GamePlayed, StandingChanged
from ..journal import Entry, fold
from ..season import Season
from ..state import ClubState


def passed_over(entry: Entry, old: Season | ClubState, new: Season | ClubState) -> bool:
    """Takes both states past the entry, provided that its forces are just as they were.

    Only forces, games and the victor are carried, so it is for plain leagues alone.
    """
    if not (isinstance(old, Season) and isinstance(new, Season)):
        return False
    if not (old.games_stand_alone and new.games_stand_alone and _self_contained(entry, old)):
        return False
    subjects = {one for effect in entry.effects for one in effect.subjects()}
    forces = [one for one in subjects if one in old.forces or one in new.forces]

    def inputs(season: Season) -> object:
        own = [season.forces.get(one) for one in forces]
        return season.victor, season.overlay, season.conduct, own

    if not forces or inputs(old) != inputs(new) or not old.game.reads_only_its_sides(old.overlay):
        return False
    fold(old, entry)
    new.forces.update({one: old.forces[one] for one in forces})
    if entry.id in old.games:
        new.games[entry.id] = old.games[entry.id]
    new.victor = old.victor
    new.settle()
    return True


def _self_contained(entry: Entry, season: Season) -> bool:
    """A game at no table, or one of a game's own procedures, depends only on the forces named.

    The exception is a team that disbands, since it frees whichever captives it then holds.
    """
    games = [one.game for one in entry.effects if isinstance(one, GamePlayed)]
    if any(game.table for game in games) or StandingChanged in map(type, entry.effects):
        return False
    return bool(games) or any(entry.kind == one.kind for one in season.game.procedures)
