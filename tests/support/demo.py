"""Demo clubs in memory."""

from functools import cache

from campaign.club.club import Club
from campaign.demo.writing import play_demo
from campaign.store.club_file import ClubFile


def played(*arguments, **options):
    club = Club(ClubFile.in_memory())
    play_demo(club, *arguments, **options)
    return club


@cache
def usual_demo():
    """Shared between tests, so leave it unchanged."""
    return played()


def season_of(club, game):
    return club.season(next(one.id for one in club.state.campaigns.values() if one.game == game))
