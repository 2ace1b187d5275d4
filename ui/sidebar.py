"""The club's name, its campaigns, the places to go and whatever is unfinished."""

from functools import partial

from PySide6.QtWidgets import QFrame

from campaign.rules.game import GAMES
from campaign.rules.problems import Refusal

from .new_campaign import new_campaign
from .places import FOOT_PLACES, MAIN_PLACES, Place
from .session import Session
from .theme import Space
from .widgets import (
    STRETCH,
    Button,
    Command,
    Commands,
    Glyph,
    Grow,
    Label,
    MenuButton,
    Scroll,
    column,
    refill,
    row,
)
from .widgets.buttons import Handler

_WIDTH = 208


class Sidebar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._listed: dict[str, str] = {}
        self._draft_buttons: dict[str, Button] = {}
        self._here: tuple[Place | None, str] = (None, "")
        self._club = Label(role="strong", elide=True)
        self._game = Label(role="small", elide=True)
        self._switcher = MenuButton("Campaign", self._campaigns, elide=True)
        self._switcher.setObjectName("switcher")
        self._log = Button("Log a game", session.log_game, kind="primary", icon="add", elide=True)
        self._places = {
            place: self._link(place.heading(None), partial(session.go, place), place.value)
            for place in MAIN_PLACES + FOOT_PLACES
        }
        self._drafts = Scroll(spacing=1)
        names = column(self._club, self._game, spacing=0)
        self.setAccessibleName("Sidebar")
        self.setFixedWidth(_WIDTH)
        self.setLayout(
            column(
                row(Glyph("app", size=32), Grow(names), spacing=10, margins=(2, Space.XS, 0, 0)),
                Space.M,
                self._switcher,
                Space.S - 2,
                self._log,
                Space.M,
                *(self._places[place] for place in MAIN_PLACES),
                Grow(self._drafts),
                *(self._places[place] for place in FOOT_PLACES),
                spacing=1,
                margins=Space.M,
            )
        )

    def _link(self, text: str, go: Handler, icon: str, tip: str = "") -> Button:
        button = Button(text, go, kind="place", icon=icon, tip=tip, elide=True)
        button.setCheckable(True)
        button.clicked.connect(self._mark)
        return button

    def refresh(self) -> None:
        session = self._session
        self.setVisible(session.is_open)
        if not session.is_open:
            return
        info = session.club.state.campaigns.get(session.campaign_id)
        self._club.setText(session.club_name)
        self._game.setText(GAMES[info.game].title if info else "")
        self._switcher.set_text(info.name if info else "No campaign")
        self._switcher.setAccessibleName("Switch campaign")
        lack = "" if info else "Start a campaign first."
        self._log.bar("This campaign is archived." if info and info.archived else lack)
        for place, button in self._places.items():
            button.bar(lack)
            button.set_text(place.heading(session.game if info else None))
        self._list_drafts()

    def show_place(self, place: Place | None, draft: str) -> None:
        self._here = (place, draft)
        self._mark()

    def _mark(self) -> None:
        here, open_draft = self._here
        for place, button in self._places.items():
            button.setChecked(place is here)
        for draft, button in self._draft_buttons.items():
            button.setChecked(draft == open_draft)

    def _list_drafts(self) -> None:
        session = self._session
        try:
            listed = {draft.id: session.app.name_of(draft) for draft in session.app.drafts()}
        except Refusal:  # the page says what is wrong with the campaign
            listed = {}
        if listed == self._listed:
            return
        self._listed = listed
        self._draft_buttons = {
            key: self._link(name, partial(session.resume, key), "draft", name)
            for key, name in listed.items()
        }
        heading = row(Label("Unfinished", "caption"), margins=(10, Space.L, 0, Space.XS))
        refill(
            self._drafts.body, heading if listed else None, *self._draft_buttons.values(), STRETCH
        )
        self._mark()

    def _campaigns(self) -> Commands:
        session = self._session
        campaigns = session.club.state.campaigns.values()
        has_several_games = len({one.game for one in campaigns}) > 1
        for info in sorted(campaigns, key=lambda one: one.archived):
            name = f"{info.name} (archived)" if info.archived else info.name
            name += f" · {GAMES[info.game].title}" * has_several_games
            switch = partial(session.switch_to, info.id)
            yield Command(name, switch, checked=info.id == session.campaign_id)
        yield None
        yield Command("New campaign…", partial(new_campaign, session), "add")
