"""A campaign's standings, games and rosters as plain tables."""

from collections.abc import Callable, Sequence

from ..club.league.columns import standings_columns
from ..club.league.records import Phase
from ..club.league.standings import league_table
from ..club.season import Season
from ..rules.campaign import Played
from .families import family_of
from .tables import Cell, ExportTable

_KINDS = {"full": "Logged", "result": "Result only", "concession": "Concession", "bye": "Bye"}


def standings_table(season: Season, phase: Phase | None = None) -> ExportTable:
    columns = standings_columns(season)
    rows: list[list[Cell]] = [
        [row.rank, row.force.name, row.player.name, *(one.value(row) for one in columns)]
        for row in league_table(season, phase)
    ]
    return ExportTable(
        "Standings", ("rank", "force", "player", *(one.key for one in columns)), rows
    )


def games_table(season: Season) -> ExportTable:
    """In the shape of a results sheet, so it can be imported."""
    sides = range(1, max([2, *(len(game.sides) for game in season.games.values())]) + 1)
    headings = (
        "Date",
        *(f"{what} {side}" for side in sides for what in ("Player", "Force")),
        *("Winner", "Mission", *(f"Score {side}" for side in sides), "Kind", "Notes"),
    )
    games = season.games.values()
    rows = [_game(season, game, len(sides)) for game in games]
    numbers = [one.number if (one := season.rounds.get(g.table)) else g.round for g in games]
    if any(numbers) or any(any(side.routed is not None for side in game.sides) for game in games):
        headings += ("Round", *(f"Routed {side}" for side in sides))
        for row, game, number in zip(rows, games, numbers, strict=True):
            row += [number or None, *_padded([side.routed for side in game.sides], len(sides))]
    return ExportTable("Games", headings, rows)


def rosters_table(season: Season) -> ExportTable:
    return family_of(season.game).rosters_table(season)


TABLES: dict[str, Callable[[Season], ExportTable]] = {
    "standings": standings_table,
    "games": games_table,
    "rosters": rosters_table,
}


def workbook_tables(seasons: Sequence[Season]) -> list[ExportTable]:
    """Each kind of table once. With several campaigns, a first column says whose a row is."""
    if len(seasons) == 1:
        return [table(seasons[0]) for table in TABLES.values()]
    return [_stacked({one.info.name: table(one) for one in seasons}) for table in TABLES.values()]


def _stacked(tables: dict[str, ExportTable]) -> ExportTable:
    headings = list(dict.fromkeys(one for table in tables.values() for one in table.headings))
    rows = [
        [campaign, *map(dict(zip(table.headings, row, strict=True)).get, headings)]
        for campaign, table in tables.items()
        for row in table.rows
    ]
    return ExportTable(next(iter(tables.values())).name, ["Campaign", *headings], rows)


def _game(season: Season, game: Played, sides: int) -> list[Cell]:
    names: list[Cell] = []
    for side in game.sides:
        force = season.forces.get(side.force)
        names += [season.player_of(force).name if force else None, season.side_name(side)]
    if game.kind == "bye":
        names += [None, "Bye"]
    winners = " & ".join(season.side_name(side) for side in game.sides if side.outcome == "won")
    scores: list[Cell] = [side.score for side in game.sides]
    drawn = any(side.outcome == "drawn" for side in game.sides)
    result = (
        winners or ("Draw" if drawn else "Double forfeit"),
        game.mission,
        *_padded(scores, sides),
    )
    return [game.date, *_padded(names, 2 * sides), *result, _KINDS[game.kind], game.notes]


def _padded(cells: list[Cell], length: int) -> list[Cell]:
    return cells + [None] * (length - len(cells))
