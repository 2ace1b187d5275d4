"""What a release offered in another shape, rebuilt from today's parts. See `campaign.old_names`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtWidgets import QWidget

from campaign.app.armies import ArmyBuilder
from campaign.app.editor import Editor, PastEditor
from campaign.app.kill_teams.builder import TeamBuilder
from campaign.club.armies.records import Army
from campaign.club.batch import Batch
from campaign.club.changes import Change as AnswersChange
from campaign.club.journal import CLUB, Draft, Entry
from campaign.club.league.records import Round
from campaign.club.league.schedule import RoundTable, Schedule
from campaign.club.season import Season
from campaign.club.state import ClubState
from campaign.rules.army import ArmyGame, ArmyList
from campaign.rules.catalogue import Overlay
from campaign.rules.codec import Answers, Json
from campaign.rules.interview import Hold, Progress
from campaign.rules.problems import Refusal
from campaign.rules.shadow_war.building import workbench

from . import undoing
from .new_campaign import new_campaign
from .page_editor import PageEditor
from .page_stack import PageStack
from .pages.armies import family as armies
from .pages.armies.builder_view import ArmyBuilderView
from .pages.kill_teams import family as kill_teams
from .pages.kill_teams.workshop.builder_view import TeamBuilderView
from .pages.page import Page
from .places import Place
from .safety import opening
from .session import Session

DRAFT_PLACES = {
    **dict.fromkeys(("game", "battle"), Place.LOG_GAME),
    **dict.fromkeys(("enlist", "resupply", "army-list"), Place.BUILDER),
}


class OldSession(Session):
    """Only lends its methods."""

    @property
    def unsaved(self) -> dict[str, AnswersChange]:
        return self.app.unsaved if self.is_open else {}

    def drafts(self) -> list[Draft]:
        return self.app.drafts() if self.is_open else []

    def name_of(self, draft: Draft) -> str:
        return self.app.name_of(draft)

    def open_club(self, path: Path) -> bool:
        return opening.open_club(self, path)

    def may_close(self) -> bool:
        return opening.may_close(self)

    def catch_up(self) -> None:
        opening.catch_up(self)

    def new_campaign(self) -> None:
        new_campaign(self)

    def confirm(self, draft: Draft) -> Entry | None:
        return self.record(lambda: self.club.confirm(draft))

    def save_draft(self, draft: Draft) -> Draft | None:
        return self.attempt(lambda: self.club.save_draft(draft))

    def abandon(self, draft_id: str) -> None:
        undoing.abandon(self, draft_id)

    def undo(self, only: int | None = None) -> None:
        undoing.undo(self, only)

    def redo(self) -> None:
        undoing.redo(self)

    def show_refusal(self, refusal: Refusal) -> None:
        self.refused.emit(refusal)

    @contextmanager
    def acting(self, label: str = "") -> Iterator[Batch]:
        batch = self.club.batch(label)
        try:
            yield batch
        except Refusal as refusal:
            self.refused.emit(refusal)
            self.announce()
        else:
            self.commit(batch)


def ask_procedure(session: Session, kind: str, answers: Mapping[str, Json]) -> Entry | None:
    session.asking.emit(draft := session.app.sketch(kind, answers))
    return session.club.stream(draft.stream).get(draft.id)


def preparations(self: PageStack, place: Place) -> Iterator[Callable[[], object]]:
    yield lambda: prepare(self._made(place), self.size())


def prepare(self: Page, size: QSize) -> None:
    self.resize(size)
    self.ensurePolished()


# Editors


class DraftEditor(PageEditor):
    def __init__(self, session: Session, draft: Draft, parent: QObject | None = None) -> None:
        super().__init__(session, draft)


class AnswerSheet(Editor):
    def __init__(
        self, play: Callable[[Answers], Progress[Any]], answers: Mapping[str, Json]
    ) -> None:
        no_club: Any = None
        super().__init__(no_club, Draft("", "", "", dict(answers)))
        self._playing, self._progress = play, play(dict(answers))

    @property
    def progress(self) -> Progress[Any]:
        return self._progress

    def _keep(self, change: AnswersChange, step: str) -> None:
        super()._keep(change, step)
        self._progress = self._playing(dict(self.answers))


def edit_list(
    parent: QWidget, session: Session, state: ClubState, kind: str, answers: Mapping[str, Json]
) -> Answers | None:
    editor = _past_editor(session, CLUB, state, kind, answers)
    return dict(editor.answers) if armies.builder_dialog(parent, session, editor) else None


def edit_roster(
    parent: QWidget,
    session: Session,
    campaign_state: Season,
    kind: str,
    answers: Mapping[str, Json],
) -> Answers | None:
    editor = _past_editor(session, campaign_state.id, campaign_state, kind, answers)
    return dict(editor.answers) if kill_teams.builder_dialog(parent, session, editor) else None


def _past_editor(
    session: Session, stream: str, state: object, kind: str, answers: Mapping[str, Json]
) -> Editor:
    entry = Entry("preview", stream, Decimal(0), kind).saying(dict(answers), ())
    return PastEditor(session.club, entry, state)


# Builders that kept nothing, and were handed the result of each change

Change = Callable[[Answers, bool], None]


class _Handed(Editor):
    state: Any = None
    held: Mapping[str, Hold] = {}
    progress: Any = None

    def __init__(self, club: Any, change: Change) -> None:
        super().__init__(club, Draft("", "", ""))
        self._change = change

    def update(
        self, answers: Mapping[str, Json], step: str | None = None, *, typing: bool = False
    ) -> None:
        self._change(dict(answers), typing)


class Work(TeamBuilder):
    bench: Any = None

    def __init__(self, bench: workbench.Workbench, change: Change, selected: str = "") -> None:
        super().__init__(_Handed(None, change))
        self.bench, self.change, self.selected = bench, change, selected


class Workshop(TeamBuilderView):
    def __init__(
        self,
        session: Session,
        change: Change,
        confirm: Callable[[], None],
        buttons: Sequence[QWidget],
        verb: str = "",
    ) -> None:
        super().__init__(confirm, buttons, verb)
        self._handed = _Handed(session.club, change)
        self.reset()

    @property
    def bench(self) -> workbench.Workbench | None:
        return self._builder.bench if self._builder.has_roster else None

    def reset(self) -> None:
        self._handed.progress = None
        self._builder = TeamBuilder(self._handed)

    def show_draft(
        self,
        season: Season,
        kind: str,
        answers: Mapping[str, Json],
        progress: Progress[Any],
        reserved: int = 0,
    ) -> None:
        handed = self._handed
        handed._draft = Draft("", season.id, kind, answers)
        handed.state, handed.progress = season, progress
        handed.held = {answers.get("force", ""): Hold("", reserved)}
        self.show_builder(self._builder)


class _HandedList(ArmyBuilder):
    army: Any = None
    game: Any = None
    rules: Any = None
    roster: Any = None
    save: Any = None


class Workbench(ArmyBuilderView):
    edited = Signal(ArmyList, bool)

    def __init__(self, session: Session, game: ArmyGame) -> None:
        super().__init__(session, game)
        self._list = _HandedList(Editor(session.club, Draft("", CLUB, "army-list")))
        self._list.game = game
        self._list.save = lambda roster, typing=False: self.edited.emit(roster, typing)

    def show_list(self, roster: ArmyList, rules: Overlay, army: Army | None) -> None:
        self._list.roster, self._list.rules, self._list.army = roster, rules, army
        self.show_builder(self._list)


def show_round(
    self: Any, tables: Sequence[RoundTable], sitting_out: Sequence[str], after: int
) -> None:
    pairs, numbers = tuple(one.pair for one in tables), tuple(range(1, len(tables) + 1))
    round_ = Round(pairs, tuple(sitting_out), id="-", after=after, table_numbers=numbers)
    self.show_tables(Schedule(self._session.season, self._session.app.drafts()), round_)
