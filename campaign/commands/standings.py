"""`shadowwar standings`."""

from argparse import Namespace

from ..club.club import Club
from ..exchange.season_tables import standings_table
from ..store.club_file import ClubFile
from .console import show_json, show_table
from .finding import season_named


def run(options: Namespace) -> None:
    with ClubFile.open(options.club) as file:
        table = standings_table(season_named(Club(file), options.campaign))
    if options.format == "json":
        show_json([dict(zip(table.headings, row, strict=True)) for row in table.rows])
    else:
        show_table(table, options.format)
