"""Buttons and the menus that they open."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QCursor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QLineEdit,
    QMenu,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QToolTip,
)

from .. import theme
from .focus import follow_arrow
from .text import as_tip, literal, set_tip

Kind = Literal["normal", "primary", "quiet", "danger", "link", "icon", "menu", "place"]
Handler = Callable[[], object]

_INKS = {"primary": "on_fill", "danger": "danger", "link": "accent"}


class Button(QPushButton):
    """An eliding button takes the width that it is given, for text as long as a user's."""

    refused = Signal()  # pressed while greyed out

    def __init__(
        self,
        text: str,
        on_click: Handler | None = None,
        *,
        kind: Kind = "normal",
        icon: str = "",
        tip: str = "",
        elide: bool = False,
    ) -> None:
        super().__init__()
        self._elide, self._tip = elide, tip
        self.set_text(text)
        self.setProperty("kind", kind)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFont(theme.font(strong=kind == "primary"))
        across = QSizePolicy.Policy.Preferred if elide else QSizePolicy.Policy.Fixed
        self.setSizePolicy(across, QSizePolicy.Policy.Fixed)
        if tip:
            set_tip(self, tip)
        if icon:
            self.setIcon(theme.icon(icon, _INKS.get(kind, "muted")))
            gap = 0 if not text else 6 if kind == "place" else 2
            self.setIconSize(QSize(16 + gap, 16))
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_text(self, text: str) -> None:
        self._text = text
        self.setText(literal(text))
        self.setAccessibleName(text)

    def bar(self, reason: str) -> None:
        """Greys the button out, to give the reason if pointed at or pressed. None enables it."""
        self.setEnabled(not reason)
        set_tip(self, reason or self._tip)
        (self.installEventFilter if reason else self.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Qt gives a greyed button's clicks to none of its handlers."""
        if event.type() == QEvent.Type.MouseButtonRelease:
            self.refused.emit()
            QToolTip.showText(QCursor.pos(), self.toolTip(), self)
        return event.type() == QEvent.Type.MouseButtonPress  # so that the release comes here too

    def require(self, field: QLineEdit, reason: str = "Type a name first.") -> None:
        """Greyed out for as long as the field is blank."""

        def follow(text: str) -> None:
            self.bar("" if text.strip() else reason)

        follow(field.text())
        field.textChanged.connect(follow)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter presses it too, unless it is one of a question's answers."""
        theme.note_keys(self)
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and (not self.isCheckable() or self.property("kind") in ("place", "quiet")):
            self.click()
        elif not follow_arrow(self, event):
            super().keyPressEvent(event)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return hint.boundedTo(QSize(64, hint.height())) if self._elide else hint

    def paintEvent(self, event: QPaintEvent) -> None:
        lacking = self.sizeHint().width() - self.width() if self._elide else 0
        if lacking <= 0:
            super().paintEvent(event)
            return
        option = QStyleOptionButton()
        self.initStyleOption(option)
        metrics = self.fontMetrics()
        room = metrics.horizontalAdvance(self._text) - lacking
        option.text = literal(metrics.elidedText(self._text, Qt.TextElideMode.ElideRight, room))
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)


class IconButton(Button):
    def __init__(self, icon: str, name: str, on_click: Handler | None = None) -> None:
        super().__init__("", on_click, kind="icon", icon=icon, tip=name)
        self.setAccessibleName(name)


@dataclass(frozen=True)
class Command:
    """One line of a menu."""

    text: str
    run: Handler
    icon: str = ""
    enabled: bool = True
    checked: bool | None = None
    barred: str = ""  # why it is greyed out


Commands = Iterable[Command | None]
"""None is a separator."""


def fill_menu(menu: QMenu, commands: Commands) -> None:
    menu.clear()
    menu.setToolTipsVisible(True)
    for command in commands:
        if command is None:
            menu.addSeparator()
            continue
        action = menu.addAction(literal(command.text))
        action.setEnabled(command.enabled and not command.barred)
        if command.barred:
            action.setToolTip(as_tip(command.barred))
        action.setCheckable(command.checked is not None)
        action.setChecked(bool(command.checked))
        if command.icon:
            action.setIcon(theme.icon(command.icon))
        action.triggered.connect(lambda _checked=False, run=command.run: run())


class MenuButton(Button):
    """Asks for its commands each time that it opens. With no text it is the "More" button."""

    def __init__(
        self, text: str, commands: Callable[[], Commands], *, icon: str = "", elide: bool = False
    ) -> None:
        icon = icon or ("" if text else "more")
        super().__init__(text, kind="menu" if text else "icon", icon=icon, elide=elide)
        self._commands = commands
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)
        if not text:
            self.setAccessibleName("More")
            set_tip(self, "More")

    def _fill(self) -> None:
        fill_menu(self._menu, self._commands())
        self._menu.setMinimumWidth(self.width())

    def initStyleOption(self, option: QStyleOptionButton) -> None:
        """With its own arrow, Qt ignores the padding, so the arrow is drawn here."""
        super().initStyleOption(option)
        option.features &= ~QStyleOptionButton.ButtonFeature.HasMenu

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.text():
            with QPainter(self) as painter:
                arrow = QRect(self.width() - 23, (self.height() - 15) // 2, 15, 15)
                theme.icon("chevron-down").paint(painter, arrow)
