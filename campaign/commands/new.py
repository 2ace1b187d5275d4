"""`shadowwar new`."""

from argparse import Namespace

from ..club.club import Club
from ..club.journal import CLUB
from ..rules.game import game_of
from ..store.club_file import ClubFile
from .console import say


def run(options: Namespace) -> None:
    game = game_of(options.game)
    opened = ClubFile.open if options.club.exists() else ClubFile.building
    with opened(options.club) as file:
        Club(file).do(CLUB, "start-campaign", {"name": options.campaign, "game": game.id})
    say(f"Started “{options.campaign}”, a campaign of {game.title}, in {options.club}.")
