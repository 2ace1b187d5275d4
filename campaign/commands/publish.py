"""`shadowwar publish`."""

from argparse import Namespace

from ..club.club import Club
from ..exchange.site import publish
from ..store.club_file import ClubFile
from .console import say
from .finding import insist_campaign


def run(options: Namespace) -> None:
    with ClubFile.open(options.club) as file:
        club = Club(file)
        insist_campaign(club, options.campaign)
        publish(club, options.output)
    say(f"Wrote the site. Open {options.output / 'index.html'}.")
