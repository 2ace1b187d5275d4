"""Every kind of entry, by the stream it belongs in."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial

from ..rules.game import game_of
from ..rules.interview import Interview, Procedure
from . import badges, campaigns, forces, hobby, photos, players
from .armies import procedures as armies
from .house_rules import procedures as house_rules
from .league import procedures as league
from .league.conduct import retire_by_rule
from .season import Season
from .state import ClubState


@cache
def club_procedures() -> Mapping[str, Procedure[ClubState]]:
    every: tuple[Procedure[ClubState], ...] = (
        *campaigns.PROCEDURES,
        *players.PROCEDURES,
        *house_rules.CLUB_PROCEDURES,
        *armies.CLUB_PROCEDURES,
        *hobby.CLUB_PROCEDURES,
    )
    return {procedure.kind: procedure for procedure in every}


@cache
def season_procedures(game_id: str) -> Mapping[str, Procedure[Season]]:
    game = game_of(game_id)
    optional = (*armies.SEASON_PROCEDURES, *photos.PROCEDURES)
    every: tuple[Procedure[Season], ...] = (
        *forces.PROCEDURES,
        *badges.PROCEDURES,
        *house_rules.SEASON_PROCEDURES,
        *league.PROCEDURES,
        *hobby.SEASON_PROCEDURES,
        *(one for one in optional if one.kind in game.club_kinds),
        *game.procedures,
    )
    games = (game.game_kind, "result")
    return {
        one.kind: replace(one, play=partial(_as_a_game, one)) if one.kind in games else one
        for one in every
    }


def _as_a_game(procedure: Procedure[Season], ask: Interview, season: Season) -> None:
    procedure.play(ask, season)
    retire_by_rule(ask, season)
