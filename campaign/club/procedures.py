"""Every kind of entry, by the stream it belongs in. Importing this makes their effects known."""

from collections.abc import Mapping
from functools import cache

from ..rules.army import ArmyGame
from ..rules.game import game_of
from ..rules.interview import Procedure
from . import campaigns, forces, house_rules, photos, players
from .armies import procedures as armies
from .league import procedures as league
from .season import Season
from .state import ClubState


@cache
def club_procedures() -> Mapping[str, Procedure[ClubState]]:
    every = (
        *campaigns.PROCEDURES,
        *players.PROCEDURES,
        *house_rules.CLUB_PROCEDURES,
        *armies.CLUB_PROCEDURES,
    )
    return {procedure.kind: procedure for procedure in every}


@cache
def season_procedures(game_id: str) -> Mapping[str, Procedure[Season]]:
    game = game_of(game_id)
    every: tuple[Procedure[Season], ...] = (
        *forces.PROCEDURES,
        *house_rules.SEASON_PROCEDURES,
        *league.PROCEDURES,
        *(armies.SEASON_PROCEDURES if isinstance(game, ArmyGame) else photos.PROCEDURES),
        *game.procedures,
    )
    return {procedure.kind: procedure for procedure in every}
