"""`shadowwar new`."""

from argparse import Namespace

from ..club.club import Club
from ..club.journal import CLUB
from ..club.league.wording import league_rules
from ..exchange.incoming import read_pack_file
from ..exchange.pack_files import PackFile, pack_named
from ..rules.game import game_of
from ..store.club_file import ClubFile
from .console import say


def run(options: Namespace) -> None:
    game = game_of(options.game)
    named = None if options.pack is None else pack_named(options.pack)
    pack = named if isinstance(named, PackFile | None) else read_pack_file(named)
    opened = ClubFile.open if options.club.exists() else ClubFile.building
    with opened(options.club) as file, Club(file).acting() as batch:
        campaign = batch.do(CLUB, "start-campaign", {"name": options.campaign, "game": game.id}).id
        if pack:
            pack.take(batch, campaign)
            batch.label = f"Started {options.campaign}"
        rules = league_rules(batch.season(campaign)) if pack else []
    say(f"Started “{options.campaign}”, a campaign of {game.title}, in {options.club}.")
    say(*(f"{heading}: {' '.join(text.split())}" for heading, text in rules))
