"""A force at a table: its badge, its name and its player."""

from collections.abc import Callable

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign.club.badges import badge_of
from campaign.club.season import Season

from ...theme import Space, restyle
from ...widgets import BadgeView, Commands, Grow, Label, MenuButton, column, row, set_tip

_HEIGHT = 42


def seat(season: Season, force: str, swaps: Callable[[], Commands] | None = None) -> QWidget:
    """Given `swaps`, a button that offers them."""
    name, found = season.name_of(force), season.forces.get(force)
    player = season.player_of(found).name if found else ""
    words = column(Label(name, "strong", elide=True), Label(player, "small", elide=True), spacing=0)
    holder = _swapper(name, swaps) if swaps else QWidget()
    badge = BadgeView(badge_of(season, force))
    holder.setLayout(row(badge, Grow(words), margins=(Space.S, 3, Space.S, 3)))
    holder.setFixedHeight(_HEIGHT)
    return even(holder)


def even(widget: QWidget) -> QWidget:
    """Takes its share of the row whatever the length of the name, so that the rows line up."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return widget


def _swapper(name: str, swaps: Callable[[], Commands]) -> QWidget:
    button = MenuButton("", swaps)
    button.setIcon(QIcon())
    restyle(button, kind="normal")
    set_tip(button, f"Swap {name} with another")
    button.setAccessibleName(f"Move {name}")
    return button
