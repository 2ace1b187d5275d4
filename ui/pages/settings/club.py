"""The club's name, where its file and backups live, and how the window looks."""

from pathlib import Path
from typing import cast, get_args

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QLayout

from campaign.rules.dates import short_date
from campaign.rules.wording import counted
from campaign.store.backups import BackupFolder

from ... import preferences
from ...safety import backups
from ...safety.second_folder import second_folder
from ...session import Session
from ...theme import Appearance, Space, theme
from ...widgets import STRETCH, Button, Card, Grow, Label, Scroll, Segmented, add, column, row
from .tab import Tab

_LABEL_WIDTH = 100


class ClubTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._name, self._file, self._folder, self._second, self._latest = (
            Label(elide=True) for _ in range(5)
        )
        looks = {one: one.capitalize() for one in get_args(Appearance)}
        self._look = Segmented("Appearance", looks, _choose_appearance)
        club = Card(
            _facts(("Name", self._name), ("File", self._file)),
            Label("Everything is saved in this one file as it happens.", "small", wrap=True),
            title="Club",
            actions=(
                Button("Show the folder", lambda: _show(session.file.path.parent), icon="folder"),
                Button("Rename the club", lambda: session.start("name-club"), icon="edit"),
            ),
        )
        safety = Card(
            _facts(
                ("Folder", self._folder), ("Second folder", self._second), ("Latest", self._latest)
            ),
            title="Backups",
            actions=(
                Button("Second folder…", self._choose_second_folder),
                Button("Restore a backup…", lambda: backups.restore_backup(session)),
                Button("Back up now", self._back_up, icon="archive"),
            ),
        )
        look = Card(row(self._look, STRETCH), title="Appearance on this computer")
        add(self.body, Grow(Scroll(club, safety, look, STRETCH, spacing=Space.M)))
        theme().changed.connect(self._show_appearance)
        session.moved.connect(self.refresh)

    def refresh(self) -> None:
        path = self.session.file.path
        folder = BackupFolder(path)
        kept = folder.backups()
        self._name.setText(self.session.club_name)
        self._file.setText(str(path))
        self._folder.setText(str(folder.path))
        self._second.setText(str(second_folder(path) or "None yet. A USB stick is a good choice."))
        if kept:
            at = kept[0].at.astimezone()
            self._latest.setText(
                f"{short_date(at)}, {at:%H:%M} ({counted(len(kept), 'backup')} kept)"
            )
        else:
            self._latest.setText("None yet. They are made automatically.")
        self._show_appearance()

    def _show_appearance(self) -> None:
        self._look.set_value(theme().appearance)

    def _back_up(self) -> None:
        backups.back_up_now(self.session)
        self.refresh()

    def _choose_second_folder(self) -> None:
        backups.choose_second_folder(self.session)
        self.refresh()


def _facts(*facts: tuple[str, Label]) -> QLayout:
    """Labels of one width, so that the values line up from card to card."""
    lines = column()
    for name, value in facts:
        label = Label(name, "muted")
        label.setFixedWidth(_LABEL_WIDTH)
        value.setAccessibleName(name)
        add(lines, row(label, Grow(value)))
    return lines


def _choose_appearance(chosen: str) -> None:
    preferences.choose_appearance(cast("Appearance", chosen))


def _show(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(folder)))
