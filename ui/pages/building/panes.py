"""The builder's layout: the choices, the roster and the selection, side by side."""

from PySide6.QtWidgets import QHBoxLayout, QLayout, QSizePolicy, QWidget

from ...theme import Space
from ...widgets import Grow, box, row


def three_panes(
    left: QWidget | QLayout, middle: QWidget | QLayout, right: QWidget | QLayout
) -> QHBoxLayout:
    """Their widths follow the window alone, so nothing shifts as their contents change."""
    panes = [box(pane) if isinstance(pane, QLayout) else pane for pane in (left, middle, right)]
    for pane in panes:
        pane.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
    return row(*map(Grow, panes, (27, 41, 32)), spacing=Space.L)
