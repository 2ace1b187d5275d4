"""`shadowwar publish`."""

from argparse import Namespace

from ..club.club import Club
from ..exchange.site import publish
from ..store.club_file import ClubFile
from .console import say
from .finding import season_named


def run(options: Namespace) -> None:
    with ClubFile.open(options.club) as file:
        club = Club(file)
        if options.campaign is not None:  # the site holds every campaign, but a wrong name is told
            season_named(club, options.campaign)
        publish(club, options.output)
    say(f"Wrote the site. Open {options.output / 'index.html'}.")
