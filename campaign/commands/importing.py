"""`shadowwar import`."""

from argparse import Namespace

from ..club.armies.legality import broken_by
from ..club.batch import Batch
from ..club.club import Club
from ..club.house_rules.prices import take_prices
from ..club.house_rules.rulings import rulings
from ..club.league.wording import league_rules
from ..exchange import whole_club
from ..exchange.as_sent.guessing import games_of, may_be_for
from ..exchange.envelopes import ClubExport
from ..exchange.forces import insist_game, joining
from ..exchange.incoming import BACKUP_REASON, read_file, read_price_file
from ..exchange.pack_files import PackFile
from ..exchange.prices.matching import repricing
from ..exchange.prices.sheets import PriceSheet
from ..exchange.results.sheets import Workbook
from ..exchange.text_lists import game_named
from ..rules.names import tidy
from ..rules.problems import Refusal
from ..rules.written import WrittenList
from ..store.club_file import ClubFile
from .console import say
from .finding import season_named
from .lists import priced_as_asked, report
from .results import add_sheet
from .resupplying import add_resupply, resupply_in

_DRY_RUN = "This was a dry run, so nothing was changed."
_NOBODY = "Unknown player"


def run(options: Namespace) -> int:
    arrival = read_price_file(options.file) if options.prices else read_file(options.file)
    if isinstance(arrival, ClubExport):
        return _copy_club(arrival, options)
    with ClubFile.open(options.club) as file:
        club = Club(file)
        batch = club.batch()
        if isinstance(arrival, Workbook):
            lines, is_legal = add_sheet(club, batch, arrival, options), True
        elif isinstance(arrival, PackFile):
            lines, is_legal = _add_pack(club, batch, arrival, options), True
        elif isinstance(arrival, PriceSheet):
            lines, is_legal = _add_prices(club, batch, arrival, options), True
        elif resupply := resupply_in(club, arrival, options):
            lines, is_legal = add_resupply(club, batch, *resupply, arrival, options)
        else:
            lines, is_legal = _add_list(club, batch, arrival, options)
        if batch.entries and not options.dry_run:
            file.back_up(BACKUP_REASON)
            club.commit(batch)
    outcome = f"{batch.title}." if batch.entries else "Nothing was imported."
    say(*lines, _DRY_RUN if options.dry_run else outcome)
    return 0 if is_legal else 1


def _copy_club(export: ClubExport, options: Namespace) -> int:
    whole_club.insist_room(options.club)
    contents = whole_club.read_club(export)
    lines = whole_club.described(contents)
    if not options.dry_run:
        whole_club.copy_club(contents, options.club)
    say(*lines, _DRY_RUN if options.dry_run else f"Copied the club to {options.club}.")
    return 0


def _add_pack(club: Club, batch: Batch, pack: PackFile, options: Namespace) -> list[str]:
    pack.take(batch, campaign := season_named(club, options.campaign).id)
    season = batch.season(campaign)
    house_rules = (f"House rule: {one.words}" for one in rulings(season))
    return [*map(": ".join, league_rules(season)), *house_rules]


def _add_prices(club: Club, batch: Batch, sheet: PriceSheet, options: Namespace) -> list[str]:
    season = season_named(club, options.campaign)
    found = repricing(season, sheet)
    if found.news:
        take_prices(batch, season.id, found.news)
    changes = (
        f"{one.price.faction_name}: {one.price.title}: "
        f"{one.price.field.tell(one.price.points)} to {one.points}"
        for one in found.news
    )
    broken = (f"Warning: {one}" for one in broken_by(season, batch.season(season.id)))
    return [*changes, *broken, *(f"Note: {remark}" for remark in found.remarks)]


def _add_list(
    club: Club, batch: Batch, written: WrittenList, options: Namespace
) -> tuple[list[str], bool]:
    heads = written.heads
    games = [game_named(written, options.game)] if options.game else games_of(written)
    game = games[0] if len(games) == 1 else ""
    season = season_named(club, options.campaign, game)
    if options.game or not may_be_for(written, season):
        insist_game(season, game)
    priced = priced_as_asked(written, season.game, season.rules, options)
    name = tidy(options.name or priced.name or options.file.stem)
    player = tidy(options.player or heads.get("player", ""))
    entry = joining(season, priced.roster, name, player, heads.get("list", ""))
    if not entry.has_player:
        entry = joining(season, priced.roster, name, _NOBODY, heads.get("list", ""))
    if obstacle := entry.obstacle(club):
        raise Refusal(obstacle)
    problems = entry.problems(club)
    lines = [*report(priced, problems), *(f"Note: {remark}" for remark in entry.remarks(club))]
    if entry.is_news and problems and not options.overrule.strip():
        return [*lines, "To take it as it is, add --overrule with the organiser’s reason."], False
    if entry.is_news:
        entry.enter(batch, options.overrule.strip())
    return [entry.sentence, *lines], True
