"""Every file of the site."""

from collections.abc import Iterator

from ...bundled import bundled
from ...club.league.careers import careers
from ...club.reading import Reading
from ...rules.army import ArmyGame
from .army_pages import ArmyPages
from .kill_team_pages import KillTeamPages
from .press import File, Press

_MORE_FOR_EACH_CAMPAIGN = 5  # files, roughly, besides a page for each of its forces and games


class Site:
    def __init__(self, club: Reading) -> None:
        self._club, self._press = club, Press(club)
        self.size = len(self._press.addresses) + _MORE_FOR_EACH_CAMPAIGN * len(club.state.campaigns)

    def files(self) -> Iterator[File]:
        club, press = self._club, self._press
        campaigns = [
            (ArmyPages if isinstance(season.game, ArmyGame) else KillTeamPages)(club, season, press)
            for season in map(club.season, club.state.campaigns)
        ]
        yield "site.css", bundled("resources", "site", "site.css").read_text(encoding="utf-8")
        running_first = sorted(campaigns, key=lambda one: one.season.info.archived)
        yield press.page("index.html", "club.html", campaigns=running_first)
        everyone = careers(club)
        yield press.page("players/index.html", "players.html", careers=everyone)
        for career in everyone:
            yield press.page(press.addresses.of(career.player.id), "player.html", career=career)
        for campaign in campaigns:
            yield from campaign.files()
