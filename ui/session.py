"""The open club and campaign, and the one way that pages change them or move about."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from campaign.club.armies.actions import list_drafts
from campaign.club.batch import Batch
from campaign.club.club import Club
from campaign.club.journal import CLUB, Action, Draft, Entry
from campaign.club.season import Season
from campaign.club.state import CampaignInfo
from campaign.rules.army import ArmyGame
from campaign.rules.codec import Json
from campaign.rules.game import Game, game_of
from campaign.rules.interview import Link
from campaign.rules.problems import Refusal
from campaign.store import snapshots
from campaign.store.club_file import ClubFile
from campaign.store.failures import CannotSave, Replaced

from . import preferences
from .places import DRAFT_PLACES, Place
from .safety.opening import open_club_file
from .widgets import confirm, tell

T = TypeVar("T")


class Session(QObject):
    """A method that changes the club tells the user of any refusal, and then returns None."""

    opened = Signal()  # another club, or none
    closing = Signal()  # while the file can still be read
    moved = Signal()  # the same club has a new path
    switched = Signal()  # another campaign, or none
    changed = Signal()  # the journal, and perhaps the drafts with it
    drafts_changed = Signal()  # only the drafts
    going = Signal(Place, str)
    said = Signal(str, str, object)  # a toast's text, its button's text and what that does

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self.campaign_id = ""
        self.just_logged = ""  # the game whose players may still want to shop or print
        self.unsaved: dict[str, Draft] = {}  # drafts that the disk would not take
        self._club: Club | None = None
        self._file: ClubFile | None = None
        self._seen: tuple[int, list[Draft]] = (0, [])

    # What is open

    @property
    def is_open(self) -> bool:
        return self._club is not None

    @property
    def club(self) -> Club:
        return _needed(self._club, "Open a club first.")

    @property
    def file(self) -> ClubFile:
        return _needed(self._file, "Open a club first.")

    @property
    def club_name(self) -> str:
        return self.club.state.name or self.file.path.stem

    @property
    def campaign(self) -> CampaignInfo:
        return _needed(self.club.state.campaigns.get(self.campaign_id), "Start a campaign first.")

    @property
    def season(self) -> Season:
        return self.club.season(self.campaign.id)

    @property
    def game(self) -> Game[object]:
        return game_of(self.campaign.game)

    @property
    def read_only(self) -> bool:
        return bool(self.campaign_id) and self.campaign.archived

    def drafts(self) -> list[Draft]:
        """What is unfinished in this campaign, and among the armies that could join it."""
        if not self.campaign_id:
            return []
        return [*self.club.drafts(self.campaign_id), *list_drafts(self.club, self.campaign_id)]

    def name_of(self, draft: Draft) -> str:
        """From the answers alone, since running every open game at each click would be slow."""
        forces, answers = self.season.forces, draft.answers
        keys = (str(answers.get(key)) for key in ("force:0", "force:1", "force"))
        known = {key: force.name for key, force in forces.items()} | {"guest": "a guest"}
        names = " v ".join(known[key] for key in keys if key in known)
        if DRAFT_PLACES.get(draft.kind) is Place.LOG_GAME:
            return names or "New game"
        action = self.club.procedure(draft.stream, draft.kind).name
        if army := self.club.state.armies.get(str(answers.get("army"))):
            names = army.name
        return f"{action}: {names}" if names else str(answers.get("name") or action)

    def open_club(self, path: Path) -> bool:
        """The club that is open stays open if this one cannot be."""
        if not self.may_close():
            return False
        file = open_club_file(self.window, path)
        return file is not None and bool(self.attempt(lambda: self.show_club(file)))

    def show_club(self, file: ClubFile) -> Club:
        """Takes over the file, and closes it in due course."""
        try:
            club = Club(file, snapshots.recall)
            club.stream(CLUB).state  # noqa: B018 (a damaged journal is refused here)
        except Refusal:
            file.close()
            raise
        self._replace_club(club, file)
        return club

    def may_close(self) -> bool:
        """Asks only if some answers could not be saved."""
        text = "The latest answers in a draft could not be saved, and would be lost."
        return not self.unsaved or confirm(
            self.window, "Close the club?", text, "Close", danger=True
        )

    def close_club(self) -> None:
        self._replace_club(None, None)

    def _replace_club(self, club: Club | None, file: ClubFile | None) -> None:
        if self._file:
            self.closing.emit()
            snapshots.keep(self.club)
            self._file.close()
        self._club, self._file, self.unsaved = club, file, {}
        self._seen = (club.head, club.drafts()) if club else (0, [])
        self.campaign_id = self._likeliest_campaign() if club else ""
        self.switched.emit()
        self.opened.emit()

    def switch_to(self, campaign: str) -> None:
        if campaign != self.campaign_id:
            self.campaign_id = campaign
            preferences.remember_campaign(campaign)
            self.switched.emit()

    def _likeliest_campaign(self) -> str:
        campaigns = self.club.state.campaigns
        last = (known for known in preferences.last_campaigns() if known in campaigns)
        running = (info.id for info in campaigns.values() if not info.archived)
        return next(last, "") or next(running, "") or next(reversed(campaigns), "")

    # Moving about

    def go(self, place: Place, subject: str = "") -> None:
        self.going.emit(place, subject)

    def start(self, kind: str, answers: Mapping[str, Json] | None = None) -> Entry | None:
        """Begins any procedure. The entry, if it was a dialog's and was seen through."""
        answers = dict(answers or {})
        if self.read_only and self._stream_for(kind) != CLUB:
            self.attempt(self.campaign.insist_open)
        elif kind not in DRAFT_PLACES:
            from .questions.dialog import ask_procedure

            return ask_procedure(self, kind, answers)
        else:  # turned to before it is announced, so that the page being left is not redrawn
            self.attempt(lambda: self.resume(self._draft_for(kind, answers).id))
        return None

    def _draft_for(self, kind: str, answers: dict[str, Json]) -> Draft:
        stream = self._stream_for(kind)
        alike = [draft for draft in self.club.drafts(stream) if draft.kind == kind]
        for draft in alike:
            if kind == "resupply" and draft.answers.get("force") == answers.get("force"):
                return draft
        if blank := next((draft for draft in alike if not draft.answers), None):
            return self.club.save_draft(replace(blank, answers=answers))
        return self.club.start(stream, kind, answers)

    def resume(self, draft_id: str) -> None:
        draft = self.club.draft(draft_id)
        if draft is None:
            self.show_refusal(Refusal("That has already been finished or abandoned."))
            return
        if draft.stream != CLUB:
            self.switch_to(draft.stream)
        self.go(DRAFT_PLACES.get(draft.kind, Place.LOG_GAME), draft.id)

    def follow(self, link: Link) -> None:
        if link.draft:
            self.resume(link.draft)
        else:
            self.start(link.kind, link.answers)

    def log_game(self, first: str = "", second: str = "") -> None:
        sides = {f"force:{side}": force for side, force in enumerate((first, second)) if force}
        self.start("battle" if isinstance(self.game, ArmyGame) else "game", sides)

    def new_campaign(self) -> None:
        if entry := self.start("start-campaign"):
            from .pages.settings.copying import offer_earlier_rules

            self.switch_to(entry.id)
            offer_earlier_rules(self)

    # Changing the club

    @contextmanager
    def acting(self, label: str = "") -> Iterator[Batch]:
        """One action. A refusal ends the block, and the code after it carries on."""
        batch = self.club.batch(label)
        try:
            yield batch
        except Refusal as refusal:
            self.show_refusal(refusal)
            self.announce()
        else:
            self.commit(batch)

    def act(self, work: Callable[[Batch], T], label: str = "") -> T | None:
        """Like `acting`, for a caller that needs to know how it went."""

        def gather() -> tuple[Batch, T]:
            batch = self.club.batch(label)
            return batch, work(batch)

        gathered = self.attempt(gather)
        return gathered[1] if gathered and self.commit(gathered[0]) else None

    def commit(self, batch: Batch) -> bool:
        def write() -> bool:
            self.club.commit(batch)
            return True

        written = bool(self.attempt(write))
        if written and batch.entries:
            self.said.emit(batch.title, "Undo", lambda: self.undo(only=batch.number))
        return written

    def do(self, kind: str, answers: Mapping[str, Json]) -> Entry | None:
        return self.act(lambda batch: batch.do(self._stream_for(kind), kind, answers))

    def confirm(self, draft: Draft) -> Entry | None:
        return self.act(lambda batch: batch.confirm(draft))

    def save_draft(self, draft: Draft) -> Draft | None:
        return self.attempt(lambda: self.club.save_draft(draft))

    def abandon(self, draft_id: str) -> None:
        """Drafts are outside Undo, so the toast is the way back."""
        draft = self.unsaved.get(draft_id) or self.club.draft(draft_id)
        self.attempt(lambda: self.club.abandon(draft_id))
        if draft and draft.answers and not self.club.draft(draft_id):
            self.said.emit("Abandoned", "Undo", lambda: self._take_up(draft))

    def _take_up(self, draft: Draft) -> None:
        if self.save_draft(draft):
            self.resume(draft.id)

    def undo(self, only: int | None = None) -> None:
        def undo_and_reopen() -> Action:
            """Before anything is announced, so that a page about to be left is not redrawn."""
            action = self.club.undo(only)
            draft = self.club.draft(action.draft)
            if draft and DRAFT_PLACES.get(draft.kind) is Place.LOG_GAME:
                self.resume(draft.id)
            return action

        if action := self.attempt(undo_and_reopen):
            self.said.emit(f"Undone: {action.label}", "Redo", self.redo)

    def redo(self) -> None:
        if action := self.attempt(self.club.redo):
            self.said.emit(f"Redone: {action.label}", "", None)

    def attempt(self, work: Callable[[], T]) -> T | None:
        """Runs anything that may be refused or may change the club."""
        try:
            return work()
        except Refusal as refusal:
            self.show_refusal(refusal)
            return None
        finally:
            self.announce()

    def _stream_for(self, kind: str) -> str:
        return self.club.stream_for(kind, self.campaign_id)

    # Telling the user, and the pages

    def toast(self, text: str) -> None:
        self.said.emit(text, "", None)

    def show_refusal(self, refusal: Refusal) -> None:
        if isinstance(refusal, CannotSave) and self.is_open:
            from .safety.rescue import offer_rescue

            offer_rescue(self, refusal)
        else:
            parent = QApplication.activeModalWidget() or self.window
            tell(parent, "That could not be done", str(refusal))

    def announce(self) -> None:
        """Sends whichever signal is due since it was last called."""
        if self._club is None:
            return
        (head, drafts), self._seen = self._seen, (self._club.head, self._club.drafts())
        self.unsaved = {key: one for key, one in self.unsaved.items() if self._club.draft(key)}
        if head != self._club.head:
            if self.campaign_id not in self._club.state.campaigns:
                self.switch_to(self._likeliest_campaign())
            self.changed.emit()
        elif drafts != self._seen[1]:
            self.drafts_changed.emit()

    def catch_up(self) -> None:
        """Takes in what another window or command has written, unless a dialog is up."""
        if self._club is None or QApplication.activeModalWidget():
            return
        try:
            self._club.refresh()
        except Replaced as replaced:
            path = self.file.path
            tell(self.window, "The club's file has changed", str(replaced))
            self.close_club()
            self.open_club(path)
        except Refusal:
            return  # busy or unplugged: it may be back by the next change, which will say if not
        self.announce()


def _needed(thing: T | None, otherwise: str) -> T:
    if thing is None:
        raise Refusal(otherwise)
    return thing
