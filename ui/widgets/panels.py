"""The larger pieces that pages are made of."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from campaign.rules.badges import Badge

from ..theme import Space, Tone, Type, font
from .badges import BadgeView
from .layouts import STRETCH, Grow, Item, Margins, box, column, row
from .lettering import line_height, width_in
from .status import Glyph
from .text import Label

_BANNER_ICONS = {"good": "tick", "warning": "warning", "danger": "warning"}
_LINK_HEIGHT = 22
_TITLE_BADGE = 42


class Card(QFrame):
    """A surface with an optional title. Its content is in the column `body`."""

    def __init__(
        self,
        *items: Item,
        title: str = "",
        actions: tuple[Item, ...] = (),
        spacing: int = Space.S,
        margins: Margins = Space.L,
        badge: Badge | None = None,
    ) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.body = column(*items, spacing=spacing)
        heading = None
        if title:
            label = Label(title, "heading", elide=True)
            label.setMinimumHeight(_LINK_HEIGHT)  # level with a neighbour's that has a link
            heading = row(BadgeView(badge) if badge else None, Grow(label), *actions)
        self.setLayout(column(heading, Grow(self.body), spacing=Space.M, margins=margins))


class PageHeader(QWidget):
    """A page's title and a line under it, with its buttons in the row `buttons`."""

    def __init__(self, title: str, subtitle: str = "", *buttons: Item) -> None:
        super().__init__()
        self.title: Label = _Title()
        self.subtitle = Label(role="muted", elide=True)
        self.buttons = row(*buttons)
        self.badge = BadgeView(side=_TITLE_BADGE)
        words = column(self.title, self.subtitle, spacing=2)
        self.setLayout(row(self.badge, Grow(words), self.buttons))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set(title, subtitle)

    def set(self, title: str, subtitle: str = "", badge: Badge | None = None) -> None:
        self.badge.set(badge)
        self.title.setText(title)
        self.subtitle.setText(subtitle)
        self.subtitle.setVisible(bool(subtitle))


class _Title(Label):
    """A long name is set smaller before any of it is cut."""

    def __init__(self) -> None:
        super().__init__(role="title", elide=True)
        self.setFixedHeight(line_height(self.font()))

    def setText(self, text: str) -> None:
        super().setText(text)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        for size in range(Type.TITLE, Type.BODY, -2):
            if width_in(face := font(size, strong=True), self.text()) < self.width():
                break
        self.setFont(face)


class EmptyState(QWidget):
    """Says what to do next, and has the buttons for it."""

    def __init__(self, title: str, text: str = "", *buttons: Item, icon: str = "flag") -> None:
        super().__init__()
        words = box(
            column(
                Label(title, "heading", wrap=True, centre=True),
                Label(text, "muted", wrap=True, centre=True) if text else None,
            )
        )
        words.setMaximumWidth(420)
        self.setLayout(
            column(
                Grow(None, 2),
                row(STRETCH, Glyph(icon, "accent", 48, badge=True), STRETCH),
                row(STRETCH, Grow(words, 100), STRETCH, spacing=0),
                row(STRETCH, *buttons, STRETCH),
                Grow(None, 3),
                spacing=Space.L,
                margins=Space.L,
            )
        )
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)


class Banner(QFrame):
    """One thing that needs attention, with the buttons that deal with it."""

    def __init__(self, text: str, *buttons: Item, tone: Tone = "info", icon: str = "") -> None:
        super().__init__()
        self.setProperty("tone", tone)
        self.label = Label(text, wrap=True)
        glyph = Glyph(icon or _BANNER_ICONS.get(tone, "info"), tone)
        margins = (Space.M, Space.S, Space.S, Space.S)
        self.setLayout(row(glyph, Grow(self.label), *buttons, margins=margins))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def say(self, text: str) -> None:
        """With nothing to say, it is hidden."""
        self.label.setText(text)
        self.setVisible(bool(text))


class StatTile(QFrame):
    """One headline figure."""

    def __init__(self, name: str, value: str | int = "", note: str = "") -> None:
        super().__init__()
        self._name = name
        self.value = Label(role="title", elide=True)
        self.note = Label(role="small", elide=True)
        lines = column(
            Label(name, "small", elide=True),
            self.value,
            self.note,
            spacing=2,
            margins=(Space.L, Space.M, Space.L, Space.M),
        )
        lines.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(lines)
        self.set(value, note)

    def set(self, value: str | int, note: str = "") -> None:
        self.value.setText(f"{value:,}" if isinstance(value, int) else value)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.setAccessibleName(f"{self._name}: {self.value.text()}")
