"""A timeline as a column of cards, made a screenful at a time."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from campaign.club.badges import badge_of
from campaign.club.history.timeline import Event, Telling
from campaign.club.journal import CLUB
from campaign.rules.effects import Milestone

from ...places import Place
from ...session import Session
from ...theme import Space, Tone
from ...widgets import (
    STRETCH,
    BadgeView,
    Button,
    Card,
    Glyph,
    Grow,
    Item,
    Label,
    MenuButton,
    Scroll,
    add,
    box,
    column,
    fixed,
    grid,
    laid_out_once,
    refill,
    row,
)
from .correcting import commands
from .marks import mark_chip

_AT_A_TIME = 8
_SEARCHED_AT_A_TIME = 100  # so that typing goes on while a long history is searched
_LEVEL_WITH_BUTTONS = (0, Space.XS, 0, Space.XS)
_MILESTONES: dict[Milestone, tuple[str, Tone]] = {  # an icon, and a tone
    "death": ("skull", "danger"),
    "capture": ("lock", "warning"),
    "promotion": ("star", "good"),
}


class EventList(Scroll):
    def __init__(self, session: Session) -> None:
        super().__init__(margins=(0, 0, Space.XS, 0), spacing=Space.S)
        self._session = session
        self._events: Iterator[Event] = iter(())
        self._text = ""
        self._wanted = 0
        self._cards = column()
        self._status = Label(role="muted", centre=True)
        self._more = Button("Show earlier", self._want_more, kind="link")
        self._searching = QTimer(self, singleShot=True, interval=0)
        self._searching.timeout.connect(self._fill)
        add(self.body, self._cards, self._status, row(STRETCH, self._more, STRETCH), STRETCH)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def show_events(self, events: Iterator[Event], text: str, *, keep_place: bool = False) -> None:
        """Only those that mention the text."""
        if not keep_place:
            self.verticalScrollBar().setValue(0)
        self._events, self._text = events, text
        self._wanted = max(self._cards.count() if keep_place else 0, _AT_A_TIME)
        refill(self._cards)
        self._fill()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._top_up()

    def _top_up(self) -> None:
        """A tall window takes more than the first few. They follow once those are drawn."""
        waiting = self._more.isVisible() and not self._searching.isActive()
        if waiting and self.body.heightForWidth(self.viewport().width()) < self.viewport().height():
            self._wanted += _AT_A_TIME // 2
            self._searching.start()

    def _scrolled(self, place: int) -> None:
        at_end = place and place == self.verticalScrollBar().maximum()
        if at_end and not self._more.isHidden() and not self._more.hasFocus():  # Tab came to it
            self._want_more()

    def _want_more(self) -> None:
        self._wanted += 2 * _AT_A_TIME
        self._fill()

    def _fill(self) -> None:
        searched = 0
        with laid_out_once(self.body.parentWidget() or self):
            for event in islice(self._events, _SEARCHED_AT_A_TIME):
                searched += 1
                if event.mentions(self._text):
                    self._cards.addWidget(card := self._card(event))
                    card.show()  # at once, or the list would shrink for a moment and lose its place
                if self._cards.count() >= self._wanted:
                    break
        full = self._cards.count() >= self._wanted
        going_on = not full and searched == _SEARCHED_AT_A_TIME
        self._status.setText("Searching\u2026" if going_on else "Nothing matches.")
        self._status.setVisible(going_on or not self._cards.count())
        self._more.setVisible(full)
        if going_on:
            self._searching.start()
        else:
            self._searching.stop()
            self._top_up()

    def _card(self, event: Event) -> Card:
        margins = (Space.L, Space.S + 2, Space.S, Space.S + 2)
        card = Card(row(_when(event), Grow(self._told(event)), spacing=Space.M), margins=margins)
        card.setAccessibleName(event.heading)
        return card

    def _told(self, event: Event) -> QLayout:
        chip, general = mark_chip(event.mark), event.tellings[""]
        sides = [self._side(event, key) for key, told in event.by_side.items() if key and told]
        opening: list[Item]
        if event.by_side:
            headline = Label(
                event.sentences[0], "muted" if event.entry.void else "strong", wrap=True
            )
            opening, rest = [headline], _telling(event, general)
        else:
            opening, rest = _telling(event, general), []
        top = column(
            *opening or [Label("Nothing changed.", "muted")],
            spacing=Space.XS,
            margins=_LEVEL_WITH_BUTTONS,
        )
        return column(
            row(Grow(top), self._actions(event), spacing=Space.M),
            *rest,
            grid(*sides, columns=min(len(sides), 2), spacing=Space.L) if sides else None,
            Label(event.entered, "small", wrap=True) if event.entered else None,
            row(chip, Grow(Label(event.reason, "muted", wrap=True))) if chip else None,
            STRETCH,
            spacing=Space.XS,
        )

    def _side(self, event: Event, force: str) -> QWidget:
        season = self._session.season
        name = Label(season.name_of(force), "caption", elide=True)
        named = row(BadgeView(badge_of(season, force), 16), Grow(name))
        told = _telling(event, event.tellings[force])
        return box(column(named, *told, STRETCH, spacing=Space.XS))

    def _actions(self, event: Event) -> QLayout:
        session, entry = self._session, event.entry
        actions = row(spacing=Space.XS)
        actions.setAlignment(Qt.AlignmentFlag.AlignTop)
        if event.game and not entry.void:
            add(actions, Button("Report", partial(session.go, Place.GAMES, entry.id), kind="link"))
        if entry.stream == CLUB or not session.read_only:
            add(actions, MenuButton("Change", partial(commands, session, entry)))
        return actions


def _when(event: Event) -> Item:
    lines = column(
        Label(event.heading, "strong", tone="accent" if event.game else None, wrap=True),
        Label(event.force, "small", wrap=True) if event.force else None,
        Label(event.when, "small") if event.when else None,
        STRETCH,
        spacing=2,
        margins=_LEVEL_WITH_BUTTONS,
    )
    return fixed(140, box(lines))


def _telling(event: Event, telling: Telling) -> list[Item]:
    """What was voided never happened, and so does not stand out."""
    items: list[Item] = []
    for milestone, sentence in telling.milestones:
        if event.entry.void:
            items.append(Label(sentence, "muted", wrap=True))
        else:
            icon, tone = _MILESTONES[milestone]
            words = Label(sentence, "strong", tone=tone, wrap=True)
            items.append(row(Glyph(icon, tone), Grow(words)))
    return [*items, Label(telling.routine, "muted", wrap=True)] if telling.routine else items
