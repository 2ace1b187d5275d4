"""A campaign's standings, games and rosters as plain tables."""

from ..club.league.standings import standings
from ..club.season import Season
from .tables import Table

_STANDINGS = ("rank", "force", "player", "played", "won", "drawn", "lost", "points")


def standings_table(season: Season) -> Table:
    headings = (*_STANDINGS, *season.game.column_names)
    rows = (row.as_data() for row in standings(season))
    return Table("Standings", headings, [[row.get(key) for key in headings] for row in rows])
