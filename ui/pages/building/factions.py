"""The first thing that either builder asks."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from ...theme import Space, Type, font
from ...widgets import STRETCH, Button, Label, box, column, grid
from ...widgets.focus import as_one_stop


class _Tile(Button):
    tall = 0

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), self.tall)


def faction_tiles(
    factions: Mapping[str, str], choose: Callable[[str], None], advice: str = ""
) -> QWidget:
    tiles = [_Tile(name, partial(choose, key), elide=True) for key, name in factions.items()]
    columns, tall = (3, 72) if len(tiles) <= 15 else (4, 48)  # so that they fit a small screen
    for tile in tiles:
        tile.tall = tall
        tile.setFont(font(Type.HEADING, strong=True))
    prompt = Label(f"Choose a faction to begin. {advice}".strip(), "muted", wrap=True)
    body = box(column(prompt, grid(*tiles, columns=columns), STRETCH, spacing=Space.L))
    body.setFocusProxy(tiles[0])
    as_one_stop(body)
    return body
