"""`shadowwar export`."""

from argparse import Namespace

from ..club.club import Club
from ..club.packs import pack_of
from ..exchange import force_files, pack_files, text_lists
from ..exchange.forces import as_written
from ..exchange.prices.matching import price_table
from ..exchange.season_tables import TABLES, workbook_tables
from ..exchange.tables import as_csv_file, as_workbook
from ..exchange.whole_club import write_club
from ..rules.problems import Refusal
from ..rules.written import WrittenList
from ..saving import save_whole
from ..store.club_file import ClubFile
from .console import say
from .finding import force_named, insist_campaign, list_named, season_named


def run(options: Namespace) -> None:
    with ClubFile.open(options.club) as file:
        data = _exported(file, options)
    save_whole(options.output, data)
    say(f"Wrote {options.output}.")


def _exported(file: ClubFile, options: Namespace) -> bytes:
    club = Club(file)
    match options.output.suffix.lower():
        case ".xlsx" | ".csv" | pack_files.SUFFIX if options.force is not None:
            raise Refusal("With --force, the name after -o must end in .force or .txt.")
        case ".json" if options.force is None:
            insist_campaign(club, options.campaign)
            return write_club(file.contents())
        case ".xlsx" | ".csv" as suffix if options.table == "prices":
            table = price_table(season_named(club, options.campaign))
            return as_csv_file(table) if suffix == ".csv" else as_workbook([table])
        case ".xlsx":
            if options.campaign is None and club.state.campaigns:
                return as_workbook(workbook_tables(list(map(club.season, club.state.campaigns))))
            return as_workbook(workbook_tables([season_named(club, options.campaign)]))
        case ".csv":
            return as_csv_file(TABLES[options.table](season_named(club, options.campaign)))
        case ".json" | force_files.SUFFIX:
            return force_files.write_force(_force(club, options))
        case pack_files.SUFFIX:
            return pack_files.write_pack(pack_of(season_named(club, options.campaign)))
        case ".txt":
            return text_lists.write(_force(club, options)).encode()
    raise Refusal("The name after -o must end in .json, .xlsx, .csv, .force, .txt or .pack.")


def _force(club: Club, options: Namespace) -> WrittenList:
    if options.force is None:
        raise Refusal("Say which force with --force NAME.")
    season = season_named(club, options.campaign)
    force = force_named(season, options.force)
    return as_written(season, force, list_named(season, force, options.list))
