"""Says what has just been done, at the foot of the page, and offers to undo it."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget

from ..theme import Space
from .buttons import Button, Handler, IconButton
from .layouts import Grow, row
from .status import Glyph
from .text import Label

_SHOWN_FOR = 7000  # milliseconds


class Toast(QFrame):
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._over = parent
        self._on_click: Handler | None = None
        self.label = Label(elide=True)
        self.button = Button("", self._act, kind="link")
        close = IconButton("close", "Dismiss", self.hide)
        margins = (Space.M, Space.XS, Space.XS, Space.XS)
        parts = (Glyph("tick", "good"), Grow(self.label), self.button, close)
        self.setLayout(row(*parts, margins=margins))
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_FOR)
        self._timer.timeout.connect(self._expire)
        self.hide()

    @property
    def offer(self) -> str:
        """What its button says, while there is one."""
        return "" if self.isHidden() or self._on_click is None else self.button.text()

    def say(self, text: str, offer: str = "", on_click: Handler | None = None) -> None:
        self._on_click = on_click
        self.label.setText(text)
        self.setAccessibleName(text)
        self.button.set_text(offer)
        self.button.setVisible(on_click is not None)
        self.show()
        self.raise_()
        self.place()
        self._timer.start()

    def setVisible(self, visible: bool) -> None:
        was_hidden = self.isHidden()
        super().setVisible(visible)
        if visible or not was_hidden:
            self.changed.emit()

    def place(self) -> None:
        size = self.sizeHint()
        self.resize(min(size.width(), self._over.width() * 3 // 5), size.height())
        x = (self._over.width() - self.width()) // 2
        self.move(x, self._over.height() - self.height() - Space.L)

    def _act(self) -> None:
        self.hide()
        if self._on_click:
            self._on_click()

    def _expire(self) -> None:
        if self.underMouse() or self.isAncestorOf(self.window().focusWidget() or self._over):
            self._timer.start()
        else:
            self.hide()
