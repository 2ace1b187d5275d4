"""Names in a sheet that look like slips for ones that the campaign has."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches

from ...club.season import Season
from ...rules.names import spelling
from .games import Results
from .sides import NamedSide

_LIKENESS = 0.85
_MOST_ASKED = 30  # names looked at, which keeps a sheet of a thousand newcomers quick


def near_misses(season: Season, results: Results) -> dict[str, str]:
    """Each such name as typed, with the one that it may mean."""
    sides = [side for game in results.games for side in game.sides]
    forces = [force.name for force in season.forces.values()]
    players = [player.name for player in season.club.players.values()]
    return _slips((side.player for side in sides), players) | _slips(
        (side.force for side in sides), forces
    )


def respelt(results: Results, meanings: Mapping[str, str]) -> Results:
    meant = {spelling(typed): name for typed, name in meanings.items()}

    def mended(side: NamedSide) -> NamedSide:
        player, force = (meant.get(spelling(name), name) for name in (side.player, side.force))
        return replace(side, player=player, force=force)

    games = [replace(game, sides=tuple(map(mended, game.sides))) for game in results.games]
    return replace(results, games=games)


def _slips(typed: Iterable[str], names: Iterable[str]) -> dict[str, str]:
    known = {spelling(name): name for name in names}
    new = [name for name in dict.fromkeys(typed) if name and spelling(name) not in known]
    return {
        name: known[near]
        for name in new[:_MOST_ASKED]
        for near in get_close_matches(spelling(name), known, 1, _LIKENESS)
        if _numbers(name) == _numbers(near)
    }


def _numbers(name: str) -> list[str]:
    """Squad 2 is no slip for Squad 1."""
    return re.findall(r"\d+", name)
