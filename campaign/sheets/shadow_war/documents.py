"""What a Shadow War campaign prints: rosters, cards, game sheets and its fighters' stories."""

from collections.abc import Iterator
from functools import cached_property

from ...club.badges import badge_of
from ...club.photos import photos
from ...rules.dates import long_date
from ...rules.shadow_war.battle.record import Deployment, Mustered
from ...rules.shadow_war.cards import TeamSheet, team_sheet
from ...rules.shadow_war.records import Fallen, fallen, takedowns
from ...rules.shadow_war.team import KillTeam, team_of
from ...rules.wording import dotted
from ..booklet import Booklet
from ..documents import Documents
from ..press import Section
from .cards import cards
from .game_sheet import game_sheet
from .roster import roster

_MOST_RANKED = 10


class KillTeamDocuments(Documents):
    def rosters(self) -> list[Section]:
        sections = []
        for team, sheet, muster in self._teams():
            player, badge = self.then.player_of(team).name, badge_of(self.season, team.id)
            when = dotted(self.when, "Those mustered" * bool(muster))
            orders = " ".join(muster.orders) if muster else ""
            sections += roster(self.setter, sheet, player, when, badge, orders)
        return sections

    def cards(self) -> list[Section]:
        pictures = photos(self.club.stream(self.season.id).entries) if self.job.photos else {}
        return [
            cards(self.setter, sheet, pictures, badge_of(self.season, team.id))
            for team, sheet, _ in self._teams()
        ]

    def game_sheet(self) -> list[Section]:
        return game_sheet(self.setter, *self.game_so_far())

    def tell_force(self, booklet: Booklet) -> None:
        self.tell_story(booklet)
        self.tell_fighters(booklet)

    def tell_fighters(self, booklet: Booklet) -> None:
        if not ((team := team_of(self.season, self.force_id)) and team.fighters):
            return
        booklet.chapter("The fighters")
        for card in team_sheet(self.season, team).cards:
            games = (one for one in self.timeline.events(card.id) if one.game)
            deeds = [*card.story, *(f"{one.heading}: {one.text}" for one in games)]
            when = (card.type_name, f"{card.value:,} points")
            booklet.passage(when, card.name, deeds or ["Nothing to tell as yet."])

    def tell_honours(self, booklet: Booklet) -> None:
        force, tallies = self.force_id, takedowns(self.season, self.timeline.effects())
        best = [one for one in tallies if force in ("", one.team.id)][:_MOST_RANKED]
        ranked = ((one.fighter.name, one.team.name, one.takedowns) for one in best)
        booklet.table("Most takedowns", ("Fighter", "Kill team", "Tally"), ranked)
        roll = (_epitaph(one) for one in fallen(self.season) if force in ("", one.team.id))
        booklet.table("The fallen", ("Fighter", "Kill team", "Fate", "Against", "Date"), roll)

    def _teams(self) -> Iterator[tuple[KillTeam, TeamSheet, Deployment | None]]:
        for team in (force for force in self.forces() if isinstance(force, KillTeam)):
            if self.job.mustered and team.fighters:
                muster = self._musters.get(team.id) or Deployment.of_all_fit(team)
                yield team, team_sheet(self.then, team, muster.lineup(team), muster.drugs), muster
            else:
                yield team, team_sheet(self.then, team), None

    @cached_property
    def _musters(self) -> dict[str, Deployment]:
        """By team: for the job's past game, or else for the games that are open."""
        club, season = self.club, self.season
        if past := club.stream(season.id).get(self.job.before_game):
            effects = list(past.effects)
        else:
            games = (one for one in club.drafts(season.id) if one.kind == season.game.game_kind)
            effects = [effect for game in games for effect in club.preview(game).effects]
        musters = (one for one in effects if isinstance(one, Mustered))
        return {side.force: side for one in musters for side in one.sides}


def _epitaph(one: Fallen) -> tuple[str, ...]:
    who, date = f"{one.fighter.name}, {one.type_name}", long_date(one.date) if one.date else ""
    return who, one.team.name, one.fate.capitalize(), one.against, date
