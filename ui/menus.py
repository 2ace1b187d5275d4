"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from . import club_files, first_use, preferences
from .help import show_about, show_guide
from .new_campaign import new_campaign
from .page_stack import PageStack
from .pages.league_actions import close_season
from .pages.page import DraftPage
from .places import FOOT_PLACES, MAIN_PLACES, Place
from .safety import backups, rescue
from .safety.opening import open_club
from .session import Session
from .theme import Appearance, theme
from .undoing import redo, undo
from .widgets import Command, fill_menu, literal

_Key = QKeySequence.StandardKey
Needs = Literal["nothing", "club", "campaign", "open campaign"]

_APPEARANCES: dict[Appearance, str] = {"system": "&System", "light": "&Light", "dark": "&Dark"}


class Menus(QObject):
    def __init__(self, window: QMainWindow, session: Session, pages: PageStack) -> None:
        super().__init__(window)
        self._window, self._session, self._pages = window, session, pages
        self._needs: dict[QAction, Needs] = {}
        self._places: dict[Place, QAction] = {}
        pages.toast.changed.connect(self._name_steps)
        bar = window.menuBar()
        self._file_menu(bar.addMenu("&File"))
        self._edit_menu(bar.addMenu("&Edit"))
        self._view_menu(bar.addMenu("&View"))
        self._campaign_menu(bar.addMenu("&Campaign"))
        self._help_menu(bar.addMenu("&Help"))

    def _file_menu(self, menu: QMenu) -> None:
        add, call = partial(self._add, menu), self._command
        add("&New club…", call(club_files.new_club), _Key.New)
        add("&Open…", call(club_files.browse), _Key.Open)
        self._recent = menu.addMenu("Open &recent")
        menu.aboutToShow.connect(self._list_recent)
        add("Look around a &demo club", call(club_files.open_demo))
        menu.addSeparator()
        add("&Import…", call(first_use.import_file), "Ctrl+I")
        add("Paste a &list…", call(first_use.paste_list), "Ctrl+Shift+V", "open campaign")
        export = partial(self._add, menu.addMenu("&Export"))
        export("The whole &club (JSON)…", call(first_use.export_club), needs="club")
        export("&Workbook (XLSX)…", call(first_use.export_workbook), needs="campaign")
        export("&Tables (CSV)…", call(first_use.export_csv), needs="campaign")
        export("The rules, as a &pack…", call(first_use.export_pack), needs="campaign")
        export("One &force…", call(first_use.export_force), needs="campaign")
        add("Publish a &web site…", call(first_use.publish_site), needs="campaign")
        add("&Print…", lambda: self._pages.page.open_print_dialog(), _Key.Print, "campaign")
        menu.addSeparator()
        safety = partial(self._add, menu.addMenu("&Backups"), needs="club")
        safety("&Back up now", call(backups.back_up_now))
        safety("&Restore a backup…", call(backups.restore_backup))
        safety("Choose a &second folder…", call(backups.choose_second_folder))
        add("&Save the club elsewhere…", call(rescue.save_elsewhere), needs="club")
        menu.addSeparator()
        add("&Close club", call(club_files.close_club), "Ctrl+W", "club")
        add("&Quit", self._window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit_menu(self, menu: QMenu) -> None:
        self.undo = self._add(menu, "&Undo", self._undo, _Key.Undo, "club")
        self.redo = self._add(menu, "&Redo", self._redo, needs="club")
        self.redo.setShortcuts([QKeySequence("Ctrl+Y"), QKeySequence("Ctrl+Shift+Z")])
        menu.addSeparator()
        self._add(menu, "&Find", self._find, _Key.Find, "campaign")

    def _view_menu(self, menu: QMenu) -> None:
        for number, place in enumerate(MAIN_PLACES + FOOT_PLACES, 1):
            go = partial(self._session.go, place)
            self._places[place] = self._add(menu, "", go, f"Ctrl+{number}", "campaign")
        menu.addSeparator()
        looks, group = menu.addMenu("&Appearance"), QActionGroup(self)
        for appearance, text in _APPEARANCES.items():
            action = self._add(looks, text, partial(preferences.choose_appearance, appearance))
            action.setCheckable(True)
            action.setData(appearance)
            group.addAction(action)
        looks.aboutToShow.connect(partial(_tick_appearance, group))
        _tick_appearance(group)

    def _campaign_menu(self, menu: QMenu) -> None:
        add, session, call = partial(self._add, menu), self._session, self._command
        add("&Log a game", session.log_game, "Ctrl+L", "open campaign")
        add("Log &just a result…", partial(session.start, "result"), "Ctrl+R", "open campaign")
        add(
            "Add a force kept on &paper…",
            partial(session.start, "paper-force"),
            needs="open campaign",
        )
        adjusting = menu.addMenu("A&djust")
        adjusting.aboutToShow.connect(partial(self._list_adjustments, adjusting))
        self._needs[adjusting.menuAction()] = "open campaign"
        menu.addSeparator()
        add("L&eague rules…", partial(session.start, "league-rules"), needs="open campaign")
        add(
            "Phases, &bonuses and packs",
            partial(session.go, Place.SETTINGS, "league"),
            needs="campaign",
        )
        add("&House rules", partial(session.go, Place.SETTINGS, "house-rules"), needs="campaign")
        menu.addSeparator()
        add("&Close the season…", call(close_season), needs="open campaign")
        add("&New campaign…", partial(new_campaign, session), "Ctrl+Shift+N", "club")
        add("&Add a player…", partial(session.start, "add-player"), needs="club")
        add("&Rename the club…", partial(session.start, "name-club"), needs="club")

    def _help_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("Guide for &players", partial(show_guide, self._window, "players"), "F1")
        add("Guide for &organisers", partial(show_guide, self._window, "organisers"))
        add("&House rules and packs", partial(show_guide, self._window, "house-rules"))
        menu.addSeparator()
        about = add("&About Shadow War Tracker", partial(show_about, self._window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        keys: str | QKeySequence.StandardKey = "",
        needs: Needs = "nothing",
    ) -> QAction:
        action = menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.setMenuRole(QAction.MenuRole.NoRole)  # macOS would take "Settings" for its own
        action.triggered.connect(lambda: run())
        self._needs[action] = needs
        return action

    def _command(self, command: Callable[[Session], object]) -> Callable[[], object]:
        return partial(command, self._session)

    def refresh(self) -> None:
        session = self._session
        met = {
            "nothing": True,
            "club": session.is_open,
            "campaign": bool(session.campaign_id),
            "open campaign": bool(session.campaign_id) and not session.read_only,
        }
        for action, needs in self._needs.items():
            action.setEnabled(met[needs])
        for place, action in self._places.items():
            action.setText(place.heading(session.game if session.campaign_id else None))
        self._name_steps()

    def _name_steps(self) -> None:
        undoes, redoes = self._steps()
        for action, verb, label in ((self.undo, "&Undo", undoes), (self.redo, "&Redo", redoes)):
            action.setEnabled(bool(label))
            action.setText(f"{verb}: {literal(_shortened(label))}" if label else verb)

    def _steps(self) -> tuple[str, str]:
        """What Undo and Redo would do."""
        if not self._session.is_open:
            return "", ""
        page, club = self._pages.page, self._session.club
        redoable = club.redoable
        if not isinstance(page, DraftPage):
            undoes = self._toast_undoes or (club.undoable.label if club.undoable else "")
            return undoes, redoable.label if redoable else ""
        editor, change = page.editor, "Last change to this draft"
        reopened = redoable.label if redoable and redoable.draft == editor.id else ""
        return (
            change if editor.can_step_back else "",
            change if editor.can_step_forward else reopened,
        )

    @property
    def _toast_undoes(self) -> str:
        """It may be offering back an abandoned draft, which the journal knows nothing of."""
        toast = self._pages.toast
        return toast.label.text() if toast.offer == "Undo" else ""

    def _undo(self) -> None:
        if isinstance(page := self._pages.page, DraftPage):
            page.editor.step_back()
        elif self._toast_undoes:
            self._pages.toast.button.click()
        else:
            undo(self._session)

    def _redo(self) -> None:
        if isinstance(page := self._pages.page, DraftPage) and page.editor.can_step_forward:
            page.editor.step_forward()
        else:
            redo(self._session)

    def _find(self) -> None:
        if not self._pages.page.focus_search():
            self._session.go(Place.RULES)
            self._pages.page.focus_search()

    def _list_adjustments(self, menu: QMenu) -> None:
        session = self._session
        own = (one.kind for one in session.game.procedures if one.kind.startswith("adjust-"))
        kinds = ("adjust-points", *own)
        name = partial(session.club.procedure_name, session.campaign_id)
        fill_menu(menu, (Command(f"{name(kind)}…", partial(session.start, kind)) for kind in kinds))

    def _list_recent(self) -> None:
        paths, reopen = preferences.recent_clubs(), partial(open_club, self._session)
        fill_menu(self._recent, (Command(str(path), partial(reopen, path)) for path in paths))
        self._recent.setEnabled(bool(paths))


def _tick_appearance(group: QActionGroup) -> None:
    """Settings can change it too."""
    for action in group.actions():
        action.setChecked(action.data() == theme().appearance)


def _shortened(label: str) -> str:
    return label if len(label) <= 60 else f"{label[:59]}…"
