"""Dresses the application in the dark or light colours, following the system by default."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from functools import cache
from string import Template
from typing import Literal, cast

from PySide6.QtCore import QDir, QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from campaign.bundled import bundled

from .tokens import DARK, LIGHT, Colours, Type

Appearance = Literal["system", "light", "dark"]

_SCHEMES = {"light": Qt.ColorScheme.Light, "dark": Qt.ColorScheme.Dark}

_Role = QPalette.ColorRole
_PALETTE = {
    "page": (_Role.Window,),
    "surface": (_Role.Base, _Role.AlternateBase, _Role.ToolTipBase),
    "control": (_Role.Button, _Role.Light),
    "line": (_Role.Midlight,),
    "edge": (_Role.Mid, _Role.Dark, _Role.Shadow),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "fill": (_Role.Highlight, _Role.Accent),
    "on_fill": (_Role.HighlightedText,),
    "accent": (_Role.Link, _Role.LinkVisited),
}


class Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.appearance: Appearance = "system"
        self.colours = LIGHT
        self._app = cast(QApplication, QApplication.instance())
        self._app.setStyle("Fusion")
        for path in sorted(bundled("resources", "fonts").glob("*.ttf")):
            QFontDatabase.addApplicationFont(str(path))
        self._app.setFont(font())
        QDir.addSearchPath("styles", str(bundled("resources", "styles")))
        self._app.styleHints().colorSchemeChanged.connect(self._dress)
        self._app.focusChanged.connect(_ring_for_keyboard)

    def choose(self, appearance: Appearance) -> None:
        self.appearance = appearance
        # So that title bars and the system's own dialogs match.
        self._app.styleHints().setColorScheme(_SCHEMES.get(appearance, Qt.ColorScheme.Unknown))
        self._dress()

    def _dress(self) -> None:
        scheme = _SCHEMES.get(self.appearance, self._app.styleHints().colorScheme())
        wanted = DARK if scheme == Qt.ColorScheme.Dark else LIGHT
        if wanted is self.colours and self._app.styleSheet():
            return
        self.colours = wanted
        with _scrolling_kept():
            self._app.setStyleSheet("")  # replacing one sheet with another takes four times as long
            self._app.setPalette(_palette(wanted))
            self._app.setStyleSheet(_style_sheet(wanted))
        self.changed.emit()


@cache
def theme() -> Theme:
    return Theme()


def colours() -> Colours:
    """Ask at each paint, so that a change of theme needs no more than a repaint."""
    return theme().colours


@cache
def font(size: int = Type.BODY, *, strong: bool = False, figures: bool = False) -> QFont:
    """`figures` makes digits line up. Inter then widens hyphens too, so prose goes without."""
    made = QFont(list(Type.FAMILIES))
    made.setPointSizeF(size * 72 / QApplication.primaryScreen().logicalDotsPerInchY())
    made.setWeight(QFont.Weight.DemiBold if strong else QFont.Weight.Normal)
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if figures:
        made.setFeature(QFont.Tag("tnum"), 1)
    return made


@contextmanager
def _scrolling_kept() -> Iterator[None]:
    """With no style sheet a page is shorter, which pulls its scroll bar back."""
    windows = QApplication.topLevelWidgets()
    bars = (bar for window in windows for bar in window.findChildren(QScrollBar))
    places = {bar: bar.value() for bar in bars if bar.value()}
    yield
    for bar, place in places.items():
        for _ in range(2):  # the content's new height, and then the bar's new range
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        bar.setValue(place)


def _palette(colours: Colours) -> QPalette:
    palette = QPalette()
    for name, roles in _PALETTE.items():
        for role in roles:
            palette.setColor(role, QColor(colours.ink(name)))
    for role in _PALETTE["text"]:
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(colours.disabled))
    return palette


def _style_sheet(colours: Colours) -> str:
    sheets = (bundled("resources", "styles", name) for name in ("controls.qss", "kit.qss"))
    text = "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
    families = ", ".join(f'"{family}"' for family in Type.FAMILIES)
    sizes = {"body": f"{font().pointSizeF()}pt", "small": f"{Type.SMALL}px"}
    return Template(text).substitute(asdict(colours), families=families, **sizes)


def note_keys(widget: QWidget, *, in_use: bool = True) -> None:
    """Qt forgets that the keyboard is in use as soon as the program moves the focus."""
    widget.window().setProperty("keys", in_use)


def _ring_for_keyboard(_old: QWidget | None, new: QWidget | None) -> None:
    """Marks the focused widget for the style sheet's ring, unless the mouse is in use."""
    if new is None:
        return
    window = new.window()
    tabbed = window.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
    if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
        note_keys(window, in_use=False)
    elif tabbed or QApplication.keyboardModifiers() & Qt.KeyboardModifier.ControlModifier:
        note_keys(window)
    ring = bool(window.property("keys"))
    if bool(new.property("ring")) != ring:
        restyle(new, ring=ring)


def restyle(widget: QWidget, **properties: object) -> None:
    """Sets properties that the style sheet selects by."""
    for name, value in properties.items():
        widget.setProperty(name, value)
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        QWidget.update(widget)  # in older PySide6, a list's own wants an index
