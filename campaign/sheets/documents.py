"""The documents that a campaign has in any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from ..club.armies.history import ArmyHistory, force_history
from ..club.badges import badge_of
from ..club.history.report import before_game
from ..club.history.timeline import Timeline
from ..club.journal import Draft
from ..club.league.honours import honours
from ..club.league.meetings import Record
from ..club.league.running import starting_answers
from ..club.league.schedule import RoundTable, Schedule
from ..club.league.standings import league_table
from ..club.league.statistics import faction_names
from ..club.league.telling import points_of
from ..club.season import Season
from ..club.showcase import Showcase
from ..club.view import ClubView
from ..rules.campaign import Force
from ..rules.choosing import SIDE_COUNT, SIDES
from ..rules.codec import Answers
from ..rules.dates import long_date
from ..rules.effects import Effect
from ..rules.problems import Refusal
from ..rules.wording import dotted, listed
from .booklet import Booklet
from .bracket import BracketDrawing
from .job import DOCUMENTS
from .league import race_chart, sides_table, standings_table
from .press import Section
from .style import BODY
from .typesetter import Typesetter

_BOOKKEEPING = (
    "photo",
    "badge",
    "pairings",
    "fixtures",
    "clear-fixtures",
    "round",
    "plan-round",
    "close-round",
    "background",
    "picture",
)
_RECORD_HEADS = ("Played", "Won", "Drawn", "Lost")


class Documents(ABC):
    def __init__(self, setter: Typesetter, club: ClubView, season: Season) -> None:
        self.setter, self.job, self.club, self.season = setter, setter.job, club, season
        self.timeline = Timeline(club, season.id)
        self.force_id, _, self.list_id = self.job.subject.partition("/")
        games = (one for one in club.drafts(season.id) if one.kind == season.game.game_kind)
        self.open_games = {one.id: one for one in games}
        self._table: RoundTable | None = None  # the one in hand, of a whole round

    @abstractmethod
    def rosters(self) -> list[Section]: ...

    @abstractmethod
    def cards(self) -> list[Section]: ...

    @abstractmethod
    def game_sheet(self) -> list[Section]: ...

    @abstractmethod
    def tell_force(self, booklet: Booklet) -> None: ...

    def tell_honours(self, booklet: Booklet) -> None:
        """A chronicle's closing chapters, about the members of its force or of them all."""

    def describe(self, force: Force) -> str:
        return faction_names(self.season).get(force.id, "")

    def tallies(self, force: Force) -> list[tuple[str, str]]:
        """What heads its chronicle, besides its record."""
        return []

    @property
    def title(self) -> str:
        named = [self.season.forces[one].name for one in self._named if one in self.season.forces]
        return f"{' v '.join(named) or self.season.info.name} - {DOCUMENTS[self.job.document]}"

    @property
    def _named(self) -> list[str]:
        """The job's force, or else those in its open game."""
        if not (draft := self.open_games.get(self.job.subject)):
            return [self.force_id]
        sides = (draft.answers.get(seat) for seat in SIDES[: draft.answers.get(SIDE_COUNT) or 2])
        return [one for one in sides if one in self.season.forces]

    @cached_property
    def history(self) -> ArmyHistory:
        return force_history(self.club, self.season, self.force_id)

    @cached_property
    def then(self) -> Season:
        """The campaign now, or as the job's game found it."""
        game = self.job.before_game
        return before_game(self.club, self.season.id, game) if game else self.season

    @property
    def when(self) -> str:
        return f"Before game {len(self.then.games) + 1}" if self.job.before_game else ""

    def forces(self) -> Iterator[Force]:
        """Those that the job names or else all, counted off as they are taken."""
        named = self._named or [""]
        forces = [one for key in named for one in chosen_forces(self.season, self.then, key)]
        for done, force in enumerate(forces):
            self.setter.report(done, len(forces))
            yield force

    def game_so_far(self) -> tuple[Season, Answers, Sequence[Effect[Season]]]:
        """The campaign as the job's game or draft found it, and what is known of that game."""
        club, season, game = self.club, self.season, self.job.subject
        if draft := self._draft_at(self._table) if self._table else self.open_games.get(game):
            progress, table = club.preview(draft), self._table_in_hand()
            # A muster can stop short of a mission that is already set, as when a Resupply waits.
            mission = draft.answers.get("mission") or (table.round.mission if table else "")
            reached = any(one.question.key == "mission" for one in progress.asked)
            foreseen = {"mission": mission} if mission and not reached else {}
            return season, progress.answers | foreseen, progress.effects
        if game in season.games and (entry := club.stream(season.id).get(game)):
            return club.before(entry), entry.answers, entry.effects
        if game:
            raise Refusal("That game is not in this campaign.")
        return season, {}, ()

    def round_sheets(self) -> list[Section]:
        """A game sheet for each table still to be played, or for all once none is."""
        schedule, round_ = self._schedule, self.season.rounds.get(self.job.round)
        if not (round_ and (tables := schedule.unplayed(round_) or schedule.tables(round_))):
            raise Refusal("That round has no tables yet.")
        sections = []
        for table in tables:
            self._table = table
            sections += [replace(one, name=self.place) for one in self.game_sheet()]
        return sections

    @property
    def place(self) -> str:
        """The round and table of the game in hand, if it has them."""
        table = self._table_in_hand()
        return f"{self._schedule.name_of(table.round)}, table {table.number}" if table else ""

    @cached_property
    def _schedule(self) -> Schedule:
        return Schedule(self.season, self.open_games.values())

    def _table_in_hand(self) -> RoundTable | None:
        if self._table or self.job.subject not in self.open_games:
            return self._table
        tables = (one for round_ in self._schedule.rounds for one in self._schedule.tables(round_))
        return next((one for one in tables if one.draft == self.job.subject), None)

    def _draft_at(self, table: RoundTable) -> Draft:
        season, date = self.season, table.round.date
        answers = starting_answers(season, table) | {"date": date.isoformat() if date else None}
        unbegun = Draft("", season.id, season.game.game_kind, answers)
        return self.open_games.get(table.draft, unbegun)

    def chronicle(self) -> list[Section]:
        return self._force_chronicle() if self.force_id else self._campaign_chronicle()

    def _campaign_chronicle(self) -> list[Section]:
        setter, season = self.setter, self.season
        booklet, table = Booklet(setter, season.info.name), league_table(season)
        dates = sorted(game.date for game in season.games.values())
        span = " to ".join(dict.fromkeys(map(long_date, dates[:1] + dates[-1:])))
        won = f"Won by {season.name_of(season.victor)}" if season.victor else ""
        players = {row.player.id for row in table}
        counts = {"Games": season.games, "Forces": table, "Players": players}
        figures = [(name, f"{len(things):,}") for name, things in counts.items()]
        about = dotted(season.game.title, span, won)
        booklet.cover(dotted(season.club.name, "A chronicle"), about, figures)
        booklet.chapter("The standings")
        booklet.add(*standings_table(setter, season, table, booklet.width, BODY))
        booklet.add(*sides_table(setter, season, table, booklet.width))
        booklet.add(*race_chart(setter, season, table, booklet.width, 190))
        for key, bracket in Schedule(season).brackets.items():
            booklet.chapter(season.phases[key].name)
            booklet.add(BracketDrawing(setter, season, bracket, booklet.width))
        won_by = ((one.title, one.winner, one.citation) for one in honours(season))
        booklet.table("Honours", ("Award", "Won by", "For"), won_by)
        self.tell_story(booklet)
        self.tell_honours(booklet)
        return booklet.sections

    def _force_chronicle(self) -> list[Section]:
        (force,) = chosen_forces(self.season, self.season, self.force_id)
        season, history = self.season, self.history
        booklet = Booklet(self.setter, force.name, badge_of(season, force.id))
        about = dotted(self.describe(force), season.player_of(force).name)
        figures = [*zip(_RECORD_HEADS, map(str, _counts(history.record)), strict=True)]
        figures += self.tallies(force)
        shown = Showcase(self.club, season, force.id)
        picture = shown.picture if self.job.photos else b""
        booklet.cover(dotted(season.info.name, "A chronicle"), about, figures, picture)
        painted = shown.progress and f"Painted, {shown.progress}: {listed(shown.painted)}."
        booklet.prose("Background" if shown.text else "The models", shown.text, painted)
        earned = ((one.title, one.season.info.name, one.citation) for one in history.honours)
        booklet.table("Honours", ("Award", "Campaign", "For"), earned)
        self.tell_force(booklet)
        self.tell_honours(booklet)
        setting = season.game.mission_word.capitalize()
        tables = {"Opponent": history.by_opponent(), setting: history.by_scenario()}
        for word, records in tables.items():
            rows = ((name, *_counts(record)) for name, record in records.items())
            booklet.table(f"Record by {word.lower()}", (word, *_RECORD_HEADS), rows)
        return booklet.sections

    def tell_story(self, booklet: Booklet) -> None:
        """What happened between two games is gathered into one passage."""
        booklet.chapter("The story")
        events = (one for one in self.timeline.events(self.force_id) if one.sentences)
        told = (one for one in events if one.game or one.entry.kind not in _BOOKKEEPING)
        for game, (first, *others) in groupby(told, key=lambda one: one.game):
            if game:
                headline, *rest = first.sentences
                when = (first.heading, long_date(game.date))
                booklet.passage(
                    when,
                    headline,
                    [" ".join(rest), points_of(self.timeline.ledger, game)],
                    game.notes,
                )
            else:
                booklet.passage((first.when,), "", [one.text for one in (first, *others)])


def chosen_forces(season: Season, then: Season, force: str) -> list[Force]:
    if force in then.forces:
        return [then.forces[force]]
    if force in season.forces:
        raise Refusal(f"{season.name_of(force)} had not joined the campaign before that game.")
    if force:
        raise Refusal(f"That {season.game.force_word} is not in this campaign.")
    if not then.forces:
        raise Refusal(f"There is no {season.game.force_word} to print yet.")
    return then.active() or list(then.forces.values())


def _counts(record: Record) -> Sequence[int]:
    return record.played, record.won, record.drawn, record.lost
