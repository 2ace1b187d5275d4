"""What a Shadow War campaign prints: rosters, cards, game sheets and its fighters' stories."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from ...club.badges import badge_of
from ...club.journal import Entry
from ...club.photos import photos
from ...club.season import Season
from ...rules.campaign import Force
from ...rules.codec import Answers
from ...rules.dates import long_date
from ...rules.interview import Progress
from ...rules.shadow_war.battle.deployment import going_key
from ...rules.shadow_war.battle.record import Deployment, Mustered
from ...rules.shadow_war.book import book_for
from ...rules.shadow_war.cards import TeamSheet, team_sheet
from ...rules.shadow_war.records import Fallen, fallen, takedowns
from ...rules.shadow_war.team import KillTeam, team_of
from ...rules.wording import dotted, listed
from ..booklet import Booklet
from ..documents import Documents
from ..press import Section
from .cards import cards
from .game_sheet import game_sheet
from .roster import roster

_MOST_RANKED = 10
_OF_TEAMS = ("roster", "cards")


class _Muster(NamedTuple):
    side: Deployment
    game: Mustered
    answers: Answers


class KillTeamDocuments(Documents):
    def rosters(self) -> list[Section]:
        sections = []
        for team, sheet, muster in self._teams():
            player, badge = self.then.player_of(team).name, badge_of(self.season, team.id)
            when = dotted(self.when, self._occasion(team) if muster else "")
            orders = " ".join((*muster.orders, self._unsaid(team))).strip() if muster else ""
            sections += roster(self.setter, sheet, player, when, badge, orders)
        return sections

    def cards(self) -> list[Section]:
        pictures = photos(self.club.stream(self.season.id).entries) if self.job.photos else {}
        return [
            cards(self.setter, sheet, pictures, badge_of(self.season, team.id))
            for team, sheet, _ in self._teams()
        ]

    def game_sheet(self) -> list[Section]:
        return game_sheet(self.setter, *self.game_so_far(), self.place)

    @property
    def title(self) -> str:
        return super().title + " (mustered)" * (
            self.job.mustered and self.job.document in _OF_TEAMS
        )

    def describe(self, force: Force) -> str:
        team = team_of(self.season, force.id)
        sub_faction = team_sheet(self.season, team).sub_faction if team else ""
        return ", ".join(filter(None, (super().describe(force), sub_faction)))

    def tallies(self, force: Force) -> list[tuple[str, str]]:
        return [(book_for(self.season.overlay).worded("Caches"), str(force.tally))]

    def tell_force(self, booklet: Booklet) -> None:
        self.tell_story(booklet)
        self.tell_fighters(booklet)

    def tell_fighters(self, booklet: Booklet) -> None:
        if not ((team := team_of(self.season, self.force_id)) and team.fighters):
            return
        booklet.chapter("The fighters")
        for card in team_sheet(self.season, team).cards:
            events = list(self.timeline.events(card.id))
            hired = [
                f"Recruited {e.when.lower()}." for e in events[:1] if e.entry.kind == "resupply"
            ]
            games = (f"{one.heading}: {one.text}" for one in events if one.game)
            deeds = [*card.story, *hired, *games]
            when = (card.type_name, f"{card.value:,} points")
            booklet.passage(when, card.name, deeds or ["One of the first on the roster."])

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
                known = self._musters.get(team.id)
                muster = known.side if known else Deployment.of_all_fit(team)
                if unsaid := self._unsaid(team):
                    self.setter.warnings.append(f"{team.name}: {unsaid}")
                yield team, team_sheet(self.then, team, muster.lineup(team), muster.drugs), muster
            else:
                yield team, team_sheet(self.then, team), None

    def _occasion(self, team: KillTeam) -> str:
        if not (muster := self._musters.get(team.id)):
            return "Those fit to fight"
        others = (one.force for one in muster.game.sides if one.force != team.id)
        word = "against" if len(muster.game.sides) == 2 else "with"
        return f"Mustered for {muster.game.mission} {word} {listed(map(self.then.name_of, others))}"

    def _unsaid(self, team: KillTeam) -> str:
        muster = self._musters.get(team.id)
        going = muster.answers.get(going_key(team.id)) if muster else None
        if muster is None or going is None or len(going) == len(muster.side.lineup(team)):
            return ""
        return "Nobody has noted who goes on the raid, so all who could are shown."

    @cached_property
    def _musters(self) -> dict[str, _Muster]:
        """By team: for the job's past game, or else for the games that are open."""
        past = self.club.stream(self.season.id).get(self.job.before_game)
        games: Iterable[Entry | Progress[Season]] = (
            [past] if past else map(self.club.preview, self.open_games.values())
        )
        return {
            side.force: _Muster(side, one, game.answers)
            for game in games
            for one in game.effects
            if isinstance(one, Mustered)
            for side in one.sides
        }


def _epitaph(one: Fallen) -> tuple[str, ...]:
    who, date = f"{one.fighter.name}, {one.type_name}", long_date(one.date) if one.date else ""
    return who, one.team.name, one.fate.capitalize(), one.against, date
