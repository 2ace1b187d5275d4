"""`shadowwar standings`."""

from argparse import Namespace

from ..club.club import Club
from ..exchange.notices import standings_notice
from ..exchange.season_tables import standings_table
from ..store.club_file import ClubFile
from .console import say, show_json, show_table
from .finding import one_named, season_named


def run(options: Namespace) -> None:
    with ClubFile.open(options.club) as file:
        season = season_named(Club(file), options.campaign)
    phases = {one.name: one for one in season.phases.values()}
    phase = None if options.phase is None else one_named(options.phase, phases, "phase")
    if options.format == "chat":
        say(*standings_notice(season, phase).as_text().splitlines())
        return
    table = standings_table(season, phase)
    if options.format == "json":
        show_json([dict(zip(table.headings, row, strict=True)) for row in table.rows])
    else:
        show_table(table, options.format)
