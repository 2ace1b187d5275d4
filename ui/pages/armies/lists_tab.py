"""An army's lists: each as it stands or as it once stood, with what every revision changed."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.app.armies import start_list
from campaign.club.armies.records import Army, NamedList, Revision
from campaign.club.armies.sheets import army_game, revision_changes, revision_sheet
from campaign.rules.army import ArmyList, Unknown
from campaign.rules.dates import short_date

from ...session import Session
from ...widgets import (
    STRETCH,
    Banner,
    Button,
    Command,
    Commands,
    Grow,
    MenuButton,
    Select,
    box,
    column,
    row,
)
from ..history.correcting import correct_entry
from .figures import ask_figures, figures_wanted
from .view import ArmyView


class ListsTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._army = Army("", "", "", "")
        self._lists = Select("List", {}, lambda _: self._show_revisions())
        self._revisions = Select("Revision", {}, lambda _: self._show_revision())
        self._lists.setMaximumWidth(240)
        self._view = ArmyView()
        self._unknowns: tuple[Unknown, ...] = ()
        self._unpriced = Banner("", Button("Type in", self._type_figures), tone="warning")
        self._buttons = box(
            row(
                Button("Revise", self._revise, icon="edit"),
                MenuButton("Manage lists", self._commands),
            )
        )
        head = row(self._lists, self._revisions, STRETCH, self._buttons)
        self.setLayout(column(head, self._unpriced, Grow(self._view)))

    @property
    def named(self) -> NamedList | None:
        return self._army.list_with(self._lists.value)

    @property
    def _revision(self) -> Revision | None:
        revisions = self.named.revisions if self.named else ()
        return next((one for one in revisions if one.id == self._revisions.value), None)

    def show_army(self, army: Army) -> None:
        """A list that has just been saved comes to the front."""
        earlier, self._army = self._army, army
        lists = army.lists_by_use
        self._lists.set_options({one.id: one.name + " (retired)" * one.retired for one in lists})
        if lists and [one.revisions for one in army.lists] != [o.revisions for o in earlier.lists]:
            self._lists.set_value(lists[0].id)
        self._buttons.setVisible(not self._session.read_only)
        self._show_revisions()

    def _show_revisions(self) -> None:
        if named := self.named:
            numbered = reversed(list(enumerate(named.revisions, 1)))
            options = {one.id: f"Revision {n}, {short_date(one.date)}" for n, one in numbered}
            self._revisions.set_options(options)
            self._revisions.set_value(named.latest.id)
            self._show_revision()

    def _show_revision(self) -> None:
        named, revision, season = self.named, self._revision, self._session.season
        if not (named and revision):
            return
        if revision is named.latest:
            sheet = army_game(self._army.game).sheet(revision.roster, season.rules)
        else:
            sheet = revision_sheet(season.club, self._army, revision)
        self._unknowns = sheet.unknowns
        self._unpriced.say(figures_wanted(sheet) * (not self._session.read_only))
        place = named.revisions.index(revision)
        pair = replace(named, revisions=named.revisions[max(place - 1, 0) : place + 1])
        told = revision_changes(season.club, self._army, pair)[-1]
        told += [f'"{revision.note}"'] if revision.note else []
        told += [f"The organiser allowed it: {revision.overruled}"] if revision.overruled else []
        painted = season.club.painted.get(self._army.id, ())
        self._view.show_sheet(sheet, " ".join(told), painted)

    def _commands(self) -> Commands:
        named, revision, start = self.named, self._revision, self._session.start
        game = army_game(self._army.game)
        blank = ArmyList(self._army.faction, game.usual_limit)
        yield Command("New list", lambda: self._build(blank), "add")
        if named and revision:
            about = {"army": self._army.id, "list": named.id}
            yield Command(
                "New list from this one", lambda: self._build(revision.roster), "duplicate"
            )
            if game.lost_rows(revision.roster, self._session.season.rules):
                yield Command("Figures from your book", self._type_figures, "edit")
            yield None
            yield Command("Rename this list", lambda: start("rename-list", about), "edit")
            yield Command(
                "Correct this revision",
                partial(correct_entry, self._session, revision.id),
                "history",
            )
            retire = "Bring this list back" if named.retired else "Retire this list"
            yield Command(retire, lambda: self._session.do("retire-list", about), "archive")

    def _type_figures(self) -> None:
        if revision := self._revision:
            rows = army_game(self._army.game).lost_rows(revision.roster, self._session.season.rules)
            ask_figures(self, self._session, self._unknowns, rows)

    def _revise(self) -> None:
        """From the revision in view, so an old one can be taken up again."""
        if self.named and self._revision:
            self._build(self._revision.roster, self.named.id)

    def _build(self, roster: ArmyList, list_id: str = "") -> None:
        session = self._session
        session.attempt(
            lambda: session.resume(start_list(session.app, self._army, roster, list_id).id)
        )
