"""Every file of the site."""

from collections.abc import Iterator
from pkgutil import resolve_name

from ...bundled import bundled
from ...club.league.careers import careers
from ...club.season import Season
from ...club.view import ClubView
from ..families import family_of
from .campaign_pages import CampaignPages
from .templates import File, Templates

_MORE_FOR_EACH_CAMPAIGN = 7  # files, roughly, besides a page for each of its forces and games


class Site:
    def __init__(self, club: ClubView) -> None:
        self._club, self._templates = club, Templates(club)
        more = _MORE_FOR_EACH_CAMPAIGN * len(club.state.campaigns)
        self.size = len(self._templates.addresses) + more

    def files(self) -> Iterator[File]:
        club, templates = self._club, self._templates
        campaigns = [self._pages_of(club.season(one)) for one in club.state.campaigns]
        yield "site.css", bundled("resources", "site", "site.css").read_text(encoding="utf-8")
        running_first = sorted(campaigns, key=lambda one: one.season.info.archived)
        yield templates.page("index.html", "club.html", campaigns=running_first)
        if fame := templates.fame:
            yield templates.page("fame.html", "fame.html", honours=fame)
        everyone = careers(club)
        yield templates.page("players/index.html", "players.html", careers=everyone)
        for career in everyone:
            address = templates.addresses.of(career.player.id)
            yield templates.page(address, "player.html", career=career)
        for campaign in campaigns:
            yield from campaign.files()

    def _pages_of(self, season: Season) -> CampaignPages:
        kind: type[CampaignPages] = resolve_name(family_of(season.game).pages)
        return kind(self._club, season, self._templates)
