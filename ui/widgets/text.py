"""Labels, and the escapes that keep users' text from being read as markup."""

import html
from typing import Literal

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QEnterEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from ..theme import Tone, Type, font, restyle
from .lettering import height_in, line_height, width_in

Role = Literal["display", "title", "heading", "strong", "body", "muted", "small", "caption"]

ROLES: dict[Role, tuple[int, bool, str]] = {  # size, strong, ink
    "display": (Type.DISPLAY, True, ""),
    "title": (Type.TITLE, True, ""),
    "heading": (Type.HEADING, True, ""),
    "strong": (Type.BODY, True, ""),
    "body": (Type.BODY, False, ""),
    "muted": (Type.BODY, False, "muted"),
    "small": (Type.SMALL, False, "muted"),
    "caption": (Type.SMALL, True, "muted"),
}

_NARROWEST = 48  # one very long word must not widen a page
_WRAPS_AT = 280  # where nothing else decides a label's width


def literal(text: str) -> str:
    """For buttons, menus and tabs, where `&` marks a shortcut and a tab character its keys."""
    return text.replace("&", "&&").replace("\t", " ")


def as_tip(text: str) -> str:
    """For tooltips, which take anything like a tag for markup."""
    return f"<qt>{'<br>'.join(html.escape(text).splitlines())}</qt>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(as_tip(text))
    widget.setAccessibleDescription(text)


def is_figure(text: str) -> bool:
    """Numbers, scores and profiles' values, which are set in tabular figures."""
    return not any(map(str.isalpha, text))


class Label(QLabel):
    """Always plain text. An eliding label shows the whole of it as a tooltip."""

    def __init__(
        self,
        text: str = "",
        role: Role = "body",
        *,
        tone: Tone | None = None,
        wrap: bool = False,
        elide: bool = False,
        centre: bool = False,
        tip: str = "",
    ) -> None:
        super().__init__()
        size, strong, self._ink = ROLES[role]
        self._elide = elide
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font(size, strong=strong, figures=bool(text) and is_figure(text)))
        self.setProperty("ink", tone or self._ink)
        if tip:
            set_tip(self, tip)
        if centre:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if wrap:
            self.setWordWrap(True)
        else:
            self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_tone(self, tone: Tone | None) -> None:
        restyle(self, ink=tone or self._ink)

    def sizeHint(self) -> QSize:
        """An estimate, if it wraps: Qt's own lays the text out five times over."""
        if not self.wordWrap():
            return super().sizeHint()
        face = self.font()
        widths = [width_in(face, line) + 1 for line in self.text().split("\n")]
        lines = sum(1 + width // _WRAPS_AT for width in widths)
        return QSize(min(max(widths), _WRAPS_AT), lines * line_height(face))

    def minimumSizeHint(self) -> QSize:
        if self.wordWrap():
            return QSize(min(self.sizeHint().width(), _NARROWEST), line_height(self.font()))
        hint = super().minimumSizeHint()
        return hint.boundedTo(QSize(_NARROWEST, hint.height())) if self._elide else hint

    def heightForWidth(self, width: int) -> int:
        if not self.wordWrap():
            return super().heightForWidth(width)
        return max(height_in(self.font(), self.text(), width), self.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._cut_short():
            super().paintEvent(event)
            return
        area = self.contentsRect()
        shown = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, area.width()
        )
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), shown)

    def enterEvent(self, event: QEnterEvent) -> None:
        if self._elide and not self.accessibleDescription():
            self.setToolTip(as_tip(self.text()) if self._cut_short() else "")
        super().enterEvent(event)

    def _cut_short(self) -> bool:
        return self._elide and self.sizeHint().width() > self.width()
