"""One army, or one force kept on paper: its heading, its commands and its tabs."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.club.armies.actions import list_answers, rename_army
from campaign.club.armies.history import ArmyHistory, army_history, force_history
from campaign.club.armies.records import Army
from campaign.club.armies.sheets import armies_outside
from campaign.club.badges import badge_of
from campaign.club.season import Season
from campaign.rules.campaign import Force
from campaign.rules.catalogue import is_own_id
from campaign.rules.typed_in import TYPED_FACTION

from ... import first_use
from ...session import Session
from ...theme import Space
from ...widgets import (
    Button,
    Command,
    Commands,
    Dialog,
    EmptyState,
    Grow,
    MenuButton,
    PageHeader,
    Segmented,
    column,
    form,
)
from ..background import BackgroundView, hobby_commands
from ..badge_dialog import change_badge
from ..building.fields import PlayerField
from .history_tabs import ChronicleTab, RecordTab, ServiceTab
from .lists_tab import ListsTab

_TABS = {
    "lists": "Lists",
    "record": "Record",
    "service": "Service",
    "chronicle": "Chronicle",
    "background": "Background",
}


@dataclass(frozen=True)
class Subject:
    """Either may be missing: a paper force has no army, and an army need not have entered."""

    force: Force | None
    army: Army | None

    @property
    def own(self) -> Force | Army:
        """Whichever gives it its id, name and player here."""
        return next(one for one in (self.force, self.army) if one)

    def facts(self, season: Season) -> list[str]:
        faction = season.game.every_faction(season.rules).get(self.own.faction)
        if is_own_id(self.own.faction):
            faction = faction or "Another campaign's faction"
        faction = faction or (TYPED_FACTION if self.army else "On paper")
        return [season.club.player(self.own.player).name, faction]


class ArmyPane(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._subject = Subject(None, None)
        self._print = Button("Print", self._open_print, icon="print")
        self._log = Button("Log a game", self._log_game, kind="primary", icon="dice")
        self._enter = Button("Enter in this campaign", self._enter_army, kind="primary")
        self._more = MenuButton("", self._commands)
        self._header = PageHeader("", "", self._print, self._log, self._enter, self._more)
        self._tabs = Segmented("View", _TABS, lambda _: self._show_tab())
        self._lists = ListsTab(session)
        self._build = Button("Build its army", self._build_for_paper, icon="add")
        advice = "Its results count in the league. Give it a list to follow its units too."
        self._paper = EmptyState("This army is kept on paper", advice, self._build, icon="file")
        self._histories: dict[str, RecordTab | ServiceTab | ChronicleTab] = {
            "record": RecordTab(),
            "service": ServiceTab(),
            "chronicle": ChronicleTab(session),
        }
        self._background = BackgroundView(session)
        tabs = (self._lists, self._paper, self._background, *self._histories.values())
        self.setLayout(column(self._header, self._tabs, *map(Grow, tabs), spacing=Space.M))

    def show_subject(self, subject: Subject) -> None:
        self._subject = subject
        force, editable = subject.force, not self._session.read_only
        status = force.status if force else "not in this campaign"
        facts = subject.facts(self._session.season) + [status.capitalize()] * (status != "active")
        badge = badge_of(self._session.season, subject.own.id)
        self._header.set(subject.own.name, " · ".join(facts), badge)
        change = partial(change_badge, self._session, force.id) if force and editable else None
        self._header.badge.on_click(change, "Change badge")
        self._print.setVisible(force is not None)
        self._log.setVisible(editable and status == "active")
        self._enter.setVisible(editable and force is None)
        self._build.setVisible(editable)
        self._show_tab()

    def print_subject(self) -> tuple[str, str]:
        if not (force := self._subject.force):
            return "", ""
        if self._tabs.value == "lists" and self._subject.army:
            return "roster", self._list_in_view
        return "chronicle", force.id

    @property
    def _list_in_view(self) -> str:
        named = self._lists.named
        return f"{self._subject.own.id}/{named.id if named else ''}"

    def _show_tab(self) -> None:
        """Only the tab in view is filled, since a history reads every campaign."""
        shown, army = self._tabs.value, self._subject.army
        for name, tab in self._histories.items():
            tab.setVisible(name == shown)
        self._lists.setVisible(shown == "lists" and army is not None)
        self._paper.setVisible(shown == "lists" and army is None)
        self._background.setVisible(shown == "background")
        if shown == "background":
            self._background.show_subject(self._subject.own.id)
        elif shown in self._histories:
            self._histories[shown].show_history(self._history())
        elif army:
            self._lists.show_army(army)

    def _history(self) -> ArmyHistory:
        session = self._session
        if army := self._subject.army:
            return army_history(session.club, army)
        return force_history(session.club, session.season, self._subject.own.id)

    def _commands(self) -> Commands:
        session, force, army = self._session, self._subject.force, self._subject.army
        if force and army:
            listed = session, self._list_in_view
            yield Command("Copy as text", partial(first_use.copy_as_text, *listed), "duplicate")
            yield Command("Export as a file", partial(first_use.export_force, *listed), "export")
            yield None
        editable = not session.read_only
        yield Command("Change name or player", self._rename, "edit", editable)
        yield from hobby_commands(session, self._subject.own.id)
        if not force:
            return
        about = {"force": force.id}
        if not army and armies_outside(session.season):
            text = "Give it one of the club's armies"
            yield Command(text, lambda: session.start("enter-army", about), "forces", editable)
        yield Command("Change badge", lambda: change_badge(session, force.id), "flag", editable)
        if force.status == "active":
            yield Command("Retire", lambda: session.start("retire", about), "archive", editable)
        else:
            text = "Bring out of retirement"
            yield Command(text, lambda: session.do("reinstate", about), "undo", editable)

    def _open_print(self) -> None:
        first_use.open_print_dialog(self._session, *self.print_subject())

    def _log_game(self) -> None:
        self._session.log_game(self._subject.own.id)

    def _enter_army(self) -> None:
        self._session.start("enter-army", {"army": self._subject.own.id})

    def _build_for_paper(self) -> None:
        own = self._subject.own
        known = {"force": own.id, "name": own.name, "player": own.player}
        self._session.start("army-list", list_answers(self._session.season) | known)

    def _rename(self) -> None:
        session, own, army = self._session, self._subject.own, self._subject.army
        if not army:
            session.start("rename-force", {"force": own.id})
            return
        answers = {"army": army.id, "player": own.player}
        name, player = QLineEdit(own.name), PlayerField(lambda who: answers.update(player=who))
        player.show_player(session.club.state, own.player)
        dialog = Dialog(self, "Change name or player", form(("Name", name), ("Player", player)))

        def save() -> None:
            if session.act(lambda batch: rename_army(batch, answers | {"name": name.text()})):
                dialog.accept()

        dialog.add_buttons("Save", save)
        dialog.run()
