"""Choosing a backup, having seen how far it goes."""

from pathlib import Path

from campaign.club.journal import Action
from campaign.rules.problems import Refusal
from campaign.store.backups import Backup
from campaign.store.club_file import ClubFile
from campaign.store.recovery import backups_of

from ..session import Session
from ..widgets import Button, Column, Dialog, Grow, Label, Table, add
from .restoring import pick_backup, when
from .second_folder import second_folder


class RestoreDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "Restore a backup", width=640)
        self.chosen: Path | None = None
        club = session.file.path

        def place(backup: Backup) -> str:
            return "Beside the club" if backup.path.parents[1] == club.parent else "Second folder"

        columns: list[Column[Backup]] = [
            Column("Made", when, sort=lambda backup: backup.at, stretch=1, strong=True),
            Column("Why", lambda backup: backup.reason.capitalize(), stretch=1),
            Column("Where", place, muted=True),
        ]
        backups = backups_of(club, second_folder(club))
        table = Table("Backups", columns, backups, empty="This club has no backups yet.")
        table.setMinimumHeight(260)
        table.selection_changed.connect(self._select)
        self._holds = Label("Choose one to see how far it goes.", "strong", wrap=True)
        promise = "The club as it is now is kept as a backup first, so you can come back to it."
        add(self.body, Label(promise, "muted", wrap=True), Grow(table), self._holds)
        self.buttons.insertWidget(0, Button("Another file…", self._browse))
        self._restore = self.add_buttons("Restore")
        self._restore.bar("Select a backup first.")
        self._table = table

    def _select(self, backup: Backup | None) -> None:
        if backup:
            self._consider(backup.path)

    def _browse(self) -> None:
        if path := pick_backup(self):
            self._table.clearSelection()
            self._consider(path, f"{path.name}: ")

    def _consider(self, path: Path, name: str = "") -> None:
        try:
            with ClubFile.snapshot(path) as backup:
                last, drafts = backup.latest_work()
        except Refusal as refusal:
            self.chosen, text = None, str(refusal)
        else:
            self.chosen, text = path, name + _extent(last, len(drafts))
        self._holds.setText(text)
        self._holds.set_tone(None if self.chosen else "danger")
        self._restore.bar("" if self.chosen else text)


def _extent(last: Action | None, drafts: int) -> str:
    if last is None:
        return "An empty club."
    verb = {"do": "", "undo": "undoing ", "redo": "redoing "}[last.kind]
    unfinished = f", with {drafts} unfinished" if drafts else ""
    return f"Goes as far as {verb}“{last.label}”{unfinished}."
