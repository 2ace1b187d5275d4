"""A timeline as a column of cards, made a screenful at a time."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import Qt

from campaign.club.history.timeline import Event
from campaign.club.journal import CLUB

from ...places import Place, on_first_use
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Commands,
    Grow,
    Label,
    MenuButton,
    Scroll,
    add,
    box,
    clear,
    column,
    row,
)
from .marks import mark_chip

_AT_A_TIME = 12


class EventList(Scroll):
    def __init__(self, session: Session) -> None:
        super().__init__(margins=(0, 0, Space.XS, 0), spacing=Space.S)
        self._session = session
        self._events: Iterator[Event] = iter(())
        self._cards = column()
        self._nothing = Label("Nothing matches.", "muted", centre=True)
        self._more = Button("Show earlier", self._show_more, kind="link")
        add(self.body, self._cards, self._nothing, row(STRETCH, self._more, STRETCH), STRETCH)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)

    def show_events(self, events: Iterator[Event], *, keep_place: bool = False) -> None:
        shown = self._cards.count() if keep_place else 0
        self._events = events
        if not keep_place:
            self.verticalScrollBar().setValue(0)
        clear(self._cards)
        self._show_more(max(shown, _AT_A_TIME))
        self._nothing.setVisible(not self._cards.count())

    def _scrolled(self, place: int) -> None:
        if place and place == self.verticalScrollBar().maximum() and not self._more.isHidden():
            self._show_more()

    def _show_more(self, count: int = _AT_A_TIME) -> None:
        cards = [self._card(event) for event in islice(self._events, count)]
        add(self._cards, *cards)
        for card in cards:
            card.show()  # at once, or the list would shrink for a moment and lose its place
        self._more.setVisible(len(cards) == count)

    def _card(self, event: Event) -> Card:
        void, session = event.entry.void, self._session
        first = event.sentences[0] if event.by_side else event.text or "Nothing changed."
        when = box(
            column(
                Label(event.heading, "strong", tone="accent" if event.game else None, wrap=True),
                Label(event.when, "small") if event.when else None,
                STRETCH,
                spacing=2,
            )
        )
        when.setFixedWidth(140)
        chip = mark_chip(event.mark)
        told = column(
            Label(first, "muted" if void else "strong" if event.by_side else "body", wrap=True),
            *(Label(" ".join(one), "muted", wrap=True) for one in event.by_side.values() if one),
            row(chip, Grow(Label(event.reason, "muted", wrap=True))) if chip else None,
            STRETCH,
            spacing=Space.XS,
        )
        actions = row(spacing=Space.XS)
        actions.setAlignment(Qt.AlignmentFlag.AlignTop)
        if event.game and not void:
            add(
                actions,
                Button("Report", partial(session.go, Place.GAMES, event.entry.id), kind="quiet"),
            )
        if event.entry.stream == CLUB or not session.read_only:
            add(actions, MenuButton("Change", partial(self._commands, event)))
        margins = (Space.L, Space.M, Space.M, Space.M)
        card = Card(row(when, Grow(told), actions, spacing=Space.M), margins=margins)
        card.setAccessibleName(event.heading)
        return card

    def _commands(self, event: Event) -> Commands:
        commands = on_first_use("pages.history.correcting.commands")
        return list(commands(self._session, event.entry))
