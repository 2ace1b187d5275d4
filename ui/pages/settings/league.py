"""The league's scoring, phases, bonuses, sides and text, and packs of them all."""

import datetime
from functools import partial

from PySide6.QtWidgets import QLayout, QPlainTextEdit

from campaign.club.league.columns import how_ranked
from campaign.club.league.phases import following, present_phase
from campaign.club.league.planning import phase_answers
from campaign.club.league.records import Bonus, LeagueSide, Phase
from campaign.club.league.rounds import NEW
from campaign.club.league.wording import describe_conduct, describe_phase
from campaign.rules.wording import listed

from ... import first_use
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Chip,
    Command,
    Commands,
    Dialog,
    Grow,
    Item,
    Label,
    MenuButton,
    Scroll,
    add,
    column,
    refill,
    row,
)
from ...widgets.buttons import Handler
from ..league_actions import begin_phase, close_season
from .tab import Tab

_LONGEST_SHOWN = 400  # characters of the organiser's text


class LeagueTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._scroll = Scroll()
        self._take = Button("Take a pack", partial(first_use.offer_packs, session), icon="import")
        save = Button("Save as a pack", partial(first_use.export_pack, session), icon="export")
        self._close = Button("Close the season", partial(close_season, session), icon="trophy")
        about = Label(
            "A pack holds all of this and the house rules, to use again or to share.",
            "muted",
            elide=True,
        )
        add(self.body, row(Grow(about), self._take, save, self._close), Grow(self._scroll))

    def refresh(self) -> None:
        session, season = self.session, self.session.season
        self._take.bar(self.locked)
        self._close.bar("It is closed already." if season.ending else self.locked)
        conduct = describe_conduct(season, season.conduct)
        text = season.text[:_LONGEST_SHOWN] + "…" * (len(season.text) > _LONGEST_SHOWN)
        left = (
            self._words("Scoring", how_ranked(season), "", partial(session.start, "league-rules")),
            self._words(
                "How it is run",
                conduct,
                "No forfeits, and nobody retires by rule.",
                partial(session.start, "conduct"),
            ),
            self._words(
                "Your own text", text, "Shown in Rules, on phones and on the site.", self._edit_text
            ),
        )
        right = (
            self._list(
                "Phases",
                [*map(self._phase, season.phases.values())],
                "",
                "Add a phase",
                self._add_phase,
            ),
            self._list(
                "Bonuses",
                [self._group("bonus", one, f"{one.points:+}") for one in season.bonuses.values()],
                "Such as 10 points for a painted army.",
                "Add a bonus",
                partial(session.start, "bonus", {"bonus": NEW}),
            ),
            self._list(
                "Sides",
                [self._group("side", one, "") for one in season.sides.values()],
                "Such as North and South, with a table of their own.",
                "Add a side",
                partial(session.start, "side", {"side": NEW}),
            ),
        )
        columns = (Grow(column(*cards, STRETCH, spacing=Space.M)) for cards in (left, right))
        refill(self._scroll.body, row(*columns, spacing=Space.M))

    def _button(self, text: str, on_click: Handler, name: str = "") -> Button:
        button = Button(text, on_click, kind="link")
        button.setAccessibleName(name or text)
        button.bar(self.locked)
        return button

    def _words(self, title: str, text: str, otherwise: str, edit: Handler) -> Card:
        words = Label(text or otherwise, "body" if text else "muted", wrap=True)
        return Card(
            words, title=title, actions=(self._button("Change", edit, f"Change {title.lower()}"),)
        )

    def _list(
        self, title: str, lines: list[QLayout], otherwise: str, adding: str, on_add: Handler
    ) -> Card:
        shown: list[Item] = [*lines] or [Label(otherwise, "muted", wrap=True)]
        return Card(*shown, title=title, actions=(self._button(adding, on_add),), spacing=Space.M)

    def _line(self, name: str, chip: Item, about: str, edit: Handler, more: Commands) -> QLayout:
        words = column(
            row(Label(name, "strong", elide=True), chip, STRETCH),
            Label(about, "small", wrap=True),
            spacing=2,
        )
        menu = MenuButton("", lambda: more)
        menu.setAccessibleName(f"More for {name}")
        menu.bar(self.locked)
        return row(Grow(words), self._button("Change", edit, f"Change {name}"), menu)

    def _phase(self, phase: Phase) -> QLayout:
        session, season, key = self.session, self.session.season, {"phase": phase.id}
        is_now = len(season.phases) > 1 and phase is present_phase(season, datetime.date.today())
        is_first = phase.id == next(iter(season.phases))
        can_begin = phase.id not in season.begun and (
            phase.needs_a_draw or not (is_now or is_first)
        )
        more = [
            Command(
                "Begin it…",
                partial(begin_phase, session, phase.id),
                barred="" if can_begin else "It has begun already.",
            ),
            Command(
                "Take it out",
                partial(session.do, "remove-phase", key),
                barred="" if len(season.phases) > 1 else "A campaign needs one phase.",
            ),
        ]
        if "lock-lists" in session.game.club_kinds:
            more.insert(1, Command("Lock the lists…", partial(session.start, "lock-lists", key)))
        edit = partial(session.start, "phase", key)
        return self._line(
            phase.name,
            Chip("Now", "good") if is_now else None,
            describe_phase(season, phase),
            edit,
            more,
        )

    def _add_phase(self) -> None:
        last = next(reversed(self.session.season.phases.values()))
        self.session.start("phase", phase_answers(following(last)) | {"phase": NEW})

    def _group(self, kind: str, group: Bonus | LeagueSide, figure: str) -> QLayout:
        session = self.session
        forces = listed(map(session.season.name_of, group.forces)) or "Nobody yet"
        remove = Command("Take it out", partial(session.do, "remove-group", {"group": group.id}))
        edit = partial(session.start, kind, {kind: group.id})
        return self._line(
            group.name, Chip(figure, "accent") if figure else None, forces, edit, [remove]
        )

    def _edit_text(self) -> None:
        text = QPlainTextEdit(self.session.season.text, tabChangesFocus=True)
        text.setAccessibleName("Your own text")
        text.setMinimumHeight(320)
        advice = Label(
            "It is shown in Rules, on phones and on the site, just as you type it.",
            "muted",
            wrap=True,
        )
        dialog = Dialog(self.session.window, "Your own text", advice, Grow(text), width=620)
        dialog.add_buttons("Save")
        if dialog.run():
            self.session.do("league-text", {"text": text.toPlainText()})
