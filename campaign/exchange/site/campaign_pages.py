"""The pages that a campaign has in any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from ...club.history.report import Report, report_on
from ...club.history.timeline import Timeline
from ...club.house_rules.rulings import rulings
from ...club.league import statistics
from ...club.league.columns import key_to_mark
from ...club.league.race import race
from ...club.league.standings import Standing
from ...club.league.view import LeagueView
from ...club.season import Season
from ...club.showcase import Showcase
from ...club.view import ClubView
from ...sheets.charts import race_svg
from .templates import File, Templates


class CampaignPages(ABC):
    has_fallen = False

    def __init__(self, club: ClubView, season: Season, templates: Templates) -> None:
        self.club, self.season, self.templates = club, season, templates
        self.timeline = Timeline(club, season.id)
        self.league = LeagueView(season)
        self.rows, self.columns = self.league.rows, self.league.columns
        self.key = key_to_mark(self.rows)
        self.factions = statistics.faction_names(season)
        self.showcases = {force: Showcase(club, season, force) for force in season.forces}
        self.games = list(season.games.values())

    @abstractmethod
    def force_page(self, row: Standing) -> File: ...

    def game_page(self, report: Report) -> File:
        return self.page_of(report.game.id, "game.html", report=report)

    def files(self) -> Iterator[File]:
        yield from self._front()
        yield self.section("games.html")
        yield self.section("rules.html", house_rules=list(rulings(self.season)))
        if self.season.rounds or self.league.phases:
            yield self.section("rounds.html")
        yield self.section(
            "statistics.html",
            factions=statistics.faction_records(self.season),
            missions=statistics.mission_records(self.season),
        )
        yield from map(self.force_page, self.league.everyone)
        for force, shown in self.showcases.items():
            if shown.picture:
                yield self.picture_address(force), shown.picture
        for entry, before in self.timeline.walk():
            if entry.id in self.season.games:
                yield self.game_page(report_on(self.club, self.timeline, entry, before))

    def address(self, file: str) -> str:
        return self.templates.addresses.within(self.season.id, file)

    def picture_address(self, force: str) -> str:
        return self.templates.addresses.of(force).removesuffix(".html") + ".jpg"

    def section(self, file: str, **shown: object) -> File:
        return self._page(self.address(file), file, **shown)

    def page_of(self, subject: str, template: str, **shown: object) -> File:
        return self._page(self.templates.addresses.of(subject), template, **shown)

    def _page(self, address: str, template: str, **shown: object) -> File:
        return self.templates.page(address, template, campaign=self, season=self.season, **shown)

    def _front(self) -> Iterator[File]:
        chart = race(self.season, self.rows)
        if chart.runners:
            yield self.address("race.svg"), race_svg(chart, 920, 360, 13)
            yield self.address("race-narrow.svg"), race_svg(chart, 380, 320, 11)
        yield self.page_of(
            self.season.id,
            "standings.html",
            race=chart,
            house_rules=list(rulings(self.season)),
        )
