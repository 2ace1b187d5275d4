"""Where the keyboard goes: Tab follows the layout, and the focus outlives a redrawn control.

Qt's own order is that in which widgets were given a parent, which is soon wrong on a page that
is redrawn. So no page sets a tab order: it is read from the layouts at each press.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractScrollArea, QLayout, QWidget
from shiboken6 import isValid

from .layouts import after_redraw, scroll_to

_GROUP = "one_stop"
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


def as_one_stop(group: QWidget) -> None:
    """Tab stops once at the buttons inside it, and the arrow keys move among them."""
    group.setProperty(_GROUP, True)


def tab_stops(widget: QWidget) -> list[QWidget]:
    """In it, in reading order."""
    return [stop for _, stop in _walk(widget) if stop]


def follow_arrow(button: QAbstractButton, event: QKeyEvent) -> bool:
    """False if the key is Qt's to deal with."""
    key, group = event.key(), _group_of(button)
    plain = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    if group is None or not plain:
        return False
    buttons = _buttons_in(group)
    if key in _ACROSS and button.group() is None:  # in a QButtonGroup, Qt also picks it
        _go_to(buttons[(buttons.index(button) + _ACROSS[Qt.Key(key)]) % len(buttons)])
    elif key in _DOWN:
        way, here = _DOWN[Qt.Key(key)], _middle(button)
        beyond = [one for one in buttons if way * (_middle(one) - here).y() > button.height() / 2]
        if beyond:
            _go_to(min(beyond, key=lambda one: _distance(one, here)))
        else:
            button.window().focusNextPrevChild(way > 0)
    else:
        return False
    return True


@dataclass(frozen=True)
class _Spot:
    """Where the focus was, in terms that survive the control that had it."""

    name: str
    middle: QPoint
    ancestors: list[QWidget]

    @classmethod
    def of(cls, widget: QWidget) -> "_Spot":
        return cls(widget.accessibleName(), _middle(widget), list(_ancestors(widget)))

    def heir(self) -> QWidget | None:
        """Its namesake, or else whatever is now nearest, in the smallest part that is left."""
        for part in self.ancestors:
            if isValid(part) and part.isVisible() and (stops := tab_stops(part)):
                namesakes = [one for one in stops if one.accessibleName() == self.name]
                return min(namesakes or stops, key=lambda one: _distance(one, self.middle))
        return None


class FocusKeeper(QObject):
    """Its window calls `step` for `focusNextPrevChild`, and says when its activation changes."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._spot: _Spot | None = None

    def step(self, forward: bool) -> bool:
        here = self._window.focusWidget() or self._window
        if not _is_usable(here):  # Qt also asks when the focused control is hidden or greyed out
            self._spot = _Spot.of(here)
            self._wait_for_heir()
            return False
        places = list(_walk(self._window))[:: 1 if forward else -1]
        mine = _group_of(here) or here
        after = next((n + 1 for n, (widget, _) in enumerate(places) if widget is mine), 0)
        stop = next((stop for _, stop in places[after:] + places[:after] if stop), None)
        if stop:
            _go_to(stop, forward=forward)
        return stop is not None

    def activation_changed(self) -> None:
        """A dialog's work may redraw the control that opened it."""
        here = self._window.focusWidget()
        if here and _is_usable(here):
            self._spot = self._spot if here is self._window else _Spot.of(here)
        elif self._spot and self._window.isActiveWindow():
            self._wait_for_heir()

    def _wait_for_heir(self) -> None:
        """The window holds the focus until the page has been drawn again."""
        self._window.setFocus()
        after_redraw(self, self._hand_on)

    def _hand_on(self) -> None:
        unclaimed = self._window.focusWidget() is self._window
        if unclaimed and self._spot and (heir := self._spot.heir()):
            heir.setFocus()


def _walk(widget: QWidget) -> Iterator[tuple[QWidget, QWidget | None]]:
    """Every widget in view, with where Tab stops for it, if it does."""
    if widget.property(_GROUP):
        buttons = _buttons_in(widget)
        yield widget, max(buttons, key=lambda one: one.isChecked(), default=None)
        return
    tabbed_to = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None
    yield widget, widget if tabbed_to and widget.isEnabled() else None
    inside = [place for child in _children(widget) for place in _walk(child)]
    # Text that is too long for its pane is scrolled from its bar.
    only_text = not tabbed_to and not any(stop for _, stop in inside)
    bar = widget.verticalScrollBar() if isinstance(widget, QAbstractScrollArea) else None
    for child, stop in inside:
        yield child, child if only_text and child is bar else stop


def _buttons_in(group: QWidget) -> list[QAbstractButton]:
    buttons = []
    for child in _children(group):
        if not isinstance(child, QAbstractButton):
            buttons += _buttons_in(child)
        elif child.isEnabled():
            buttons.append(child)
    return buttons


def _children(widget: QWidget) -> list[QWidget]:
    """Those in its layout, and then any others from the top."""
    shown = [
        child
        for child in widget.children()
        if isinstance(child, QWidget) and not child.isHidden() and not child.isWindow()
    ]
    layout = QWidget.layout(widget)
    laid_out = list(_in_order(layout, shown)) if layout and len(shown) > 1 else []
    loose = (child for child in shown if child not in laid_out)
    return laid_out + sorted(loose, key=lambda child: (child.y(), child.x()))


def _in_order(layout: QLayout, widgets: list[QWidget]) -> Iterator[QWidget]:
    inner = (child for child in layout.children() if isinstance(child, QLayout))
    parts: dict[int, QWidget | QLayout] = {layout.indexOf(one): one for one in widgets}
    parts |= {layout.indexOf(one): one for one in inner}
    for part in (parts[place] for place in sorted(parts) if place >= 0):
        yield from _in_order(part, widgets) if isinstance(part, QLayout) else (part,)


def _go_to(widget: QWidget, *, forward: bool = True) -> None:
    widget.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    scroll_to(widget)


def _group_of(widget: QWidget) -> QWidget | None:
    return next((one for one in _ancestors(widget) if one.property(_GROUP)), None)


def _ancestors(widget: QWidget) -> Iterator[QWidget]:
    while not widget.isWindow() and (parent := widget.parentWidget()):
        yield (widget := parent)


def _is_usable(widget: QWidget) -> bool:
    return widget.isVisibleTo(widget.window()) and widget.isEnabled()


def _middle(widget: QWidget) -> QPoint:
    return widget.mapTo(widget.window(), widget.rect().center())


def _distance(widget: QWidget, point: QPoint) -> tuple[int, int]:
    """The nearest line first, and then the nearest along it."""
    gap = _middle(widget) - point
    return abs(gap.y()) // 16, abs(gap.x())
