"""Making, finding and closing a club's file."""

from pathlib import Path

from PySide6.QtWidgets import QLineEdit

from campaign.app import create_club
from campaign.club.progress import Report
from campaign.rules.game import GAMES
from campaign.rules.names import tidy

from . import first_use, preferences
from .safety.opening import may_close, open_club
from .safety.restoring import CLUB_FILES, SUFFIX
from .safety.syncing import WARNING, synced_by
from .session import Session
from .widgets import (
    Banner,
    Button,
    Dialog,
    Grow,
    Label,
    Select,
    add,
    after_redraw,
    form,
    pick_file,
    pick_target,
    row,
    run_long,
    set_tip,
)
from .widgets.dialogs import suggested_path


def new_club(session: Session) -> None:
    dialog = NewClubDialog(session)
    if dialog.run():
        open_club(session, dialog.path)


def browse(session: Session) -> None:
    if path := pick_file(session.window, "Open a club", CLUB_FILES):
        open_club(session, path)


def open_demo(session: Session) -> None:
    """Played out once, and then kept with whatever has been tried on it."""
    path = preferences.folder() / f"Demo club{SUFFIX}"

    def write(report: Report) -> bool:
        from campaign.demo import write_demo

        path.parent.mkdir(parents=True, exist_ok=True)
        write_demo(path, progress=report)
        return True

    if path.exists() or run_long(session.window, "Playing the demo club's games", write):
        open_club(session, path)


def close_club(session: Session) -> None:
    if may_close(session):
        session.close_club()
        preferences.remember_club(None)


def take_dropped(session: Session, paths: list[Path]) -> None:
    """A club is opened, and anything else imported."""
    if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
        open_club(session, paths[0])
    else:
        first_use.import_paths(session, paths)


class NewClubDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "New club", width=520)
        self._session = session
        self._chosen: Path | None = None
        self._name = QLineEdit(placeholderText="Such as Acheron Wargamers", maxLength=80)
        self._campaign = QLineEdit(placeholderText="Season 1", maxLength=80)
        self._game = Select("Game", {key: listing.title for key, listing in GAMES.items()})
        self._where = Label(elide=True)
        self._warning = Banner("", tone="warning")
        add(
            self.body,
            Label("One file holds the whole club, and is saved as you go.", "muted", wrap=True),
            form(
                ("Club name", self._name),
                ("First campaign", self._campaign),
                ("Game", self._game),
                ("File", row(Grow(self._where), Button("Change…", self._choose_path))),
            ),
            self._warning,
        )
        self._create = self.add_buttons("Create club", self._make)
        self._name.textChanged.connect(self._show_path)
        self._name.setFocus()
        self._show_path()

    def _show_path(self) -> None:
        name = tidy(self._name.text())
        self.path = self._chosen or _vacant(_usual_place(f"{name or 'My club'}{SUFFIX}"))
        service = synced_by(self.path.parent)
        self._warning.say(service and WARNING.format(service=service))
        self._where.setText(f"{self.path.name} in {self.path.parent.name or self.path.parent}")
        set_tip(self._where, str(self.path))
        self._create.bar("" if name else "Give the club a name.")

    def _choose_path(self) -> None:
        self._chosen = (
            pick_target(self, "Keep the club in", self.path.name, CLUB_FILES) or self._chosen
        )
        self._show_path()
        after_redraw(self, self.adjustSize)  # for a warning

    def _make(self) -> None:
        if self._session.attempt(self._write):
            self.accept()

    def _write(self) -> bool:
        campaign = tidy(self._campaign.text()) or self._campaign.placeholderText()
        create_club(self.path, self._name.text(), campaign, self._game.value)
        return True


def _usual_place(name: str) -> Path:
    """Documents is often synced, and the home folder is not."""
    path = suggested_path(name, CLUB_FILES)
    return Path.home() / path.name if synced_by(path.parent) else path


def _vacant(wanted: Path) -> Path:
    path, number = wanted, 1
    while preferences.is_file(path):
        number += 1
        path = wanted.with_stem(f"{wanted.stem} {number}")
    return path
