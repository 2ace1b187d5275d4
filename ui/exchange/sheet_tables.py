"""The games or opening standings that a sheet would add, as a table."""

from typing import Any

from campaign.club.league.records import Opening
from campaign.club.season import Season
from campaign.exchange.results.adding import Added
from campaign.rules.campaign import Played, Side
from campaign.rules.dates import short_date
from campaign.rules.wording import listed

from ..widgets import Column, Table

_LEAST_HEIGHT = 140

Opened = tuple[str, Opening]


def table_of(added: Added, season: Season) -> Table[Any] | None:
    table: Table[Any]
    if added.games:
        columns = _game_columns(season, added)
        table = Table("New games", columns, added.games, selectable=False, compact=True)
    elif added.openings:
        lines = added.openings.items()
        table = Table("Opening standings", _opening_columns(season), lines, selectable=False)
    else:
        return None
    table.setMinimumHeight(_LEAST_HEIGHT)
    return table


def _game_columns(season: Season, added: Added) -> list[Column[Played]]:
    def winners(game: Played) -> str:
        won = [season.side_name(side) for side in game.sides if side.outcome == "won"]
        return "Bye" if game.kind == "bye" else listed(won) or "Draw"

    def score(game: Played) -> str:
        return "–".join(str(side.score) for side in game.sides if side.score is not None)

    def routed(game: Played) -> str:
        return "–".join(f"{side.routed:,}" for side in game.sides if side.routed is not None)

    def with_player(side: Side) -> str:
        force = season.forces[side.force]
        player = season.player_of(force).name
        return force.name if player in force.name else f"{force.name} ({player})"

    mission = season.game.mission_word.capitalize()
    columns: list[Column[Played]] = [
        Column("Date", lambda game: short_date(game.date), sort=lambda game: game.date),
        Column("Round", lambda game: game.round or "", sort=lambda g: g.round, align="centre"),
        Column("Game", lambda game: " v ".join(map(with_player, game.sides)), stretch=3),
        Column("Winner", winners, stretch=1, strong=True),
        Column("Score", score, align="centre"),
        Column("Routed", routed, align="centre"),
        Column(mission, lambda game: game.mission, stretch=1, muted=True),
    ]
    return [one for one in columns if any(map(one.value, added.games))]


def _opening_columns(season: Season) -> list[Column[Opened]]:
    def figure(heading: str, field: str) -> Column[Opened]:
        return Column(heading, lambda line: getattr(line[1], field), align="right")

    word, tally = season.game.force_word.capitalize(), season.tally_word.capitalize()
    return [
        Column(word, lambda line: season.name_of(line[0]), stretch=1, strong=True),
        Column("Player", lambda line: season.player_of(season.forces[line[0]]).name, stretch=1),
        *(figure(field.capitalize(), field) for field in ("won", "drawn", "lost")),
        Column("Points", lambda line: line[1].points_under(season.league), align="right"),
        figure(tally, "tally") if tally else figure("Routed", "routed"),
    ]
