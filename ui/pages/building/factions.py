"""The first thing that either builder asks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from campaign.rules.shadow_war.introductions import Introduction

from ...theme import Space, Type, font
from ...widgets import STRETCH, BadgeView, Button, Grow, Label, box, column, grid, row
from ...widgets.focus import as_one_stop

_INTRODUCED_HEIGHT = 100  # five rows of them fit a small screen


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
    return _picker(tiles, columns, advice)


def introduced_tiles(
    factions: Mapping[str, Introduction], choose: Callable[[str], None]
) -> QWidget:
    tiles = [_introduced(one, partial(choose, key)) for key, one in factions.items()]
    return _picker(tiles, 3, "Point at one to read its team's rules.")


def _introduced(faction: Introduction, choose: Callable[[], None]) -> _Tile:
    tile = _Tile("", choose, elide=True, tip=faction.rules)
    tile.tall = _INTRODUCED_HEIGHT
    tile.setAccessibleName(faction.name)
    words = box(
        column(
            Label(faction.name, "heading", elide=True),
            Label(faction.plays, elide=True),
            Space.XS,
            Label(faction.size, "small", elide=True),
            Label(faction.trooper, "small", elide=True),
            spacing=1,
        )
    )
    tile.setLayout(
        row(
            BadgeView(faction.badge, 40),
            Grow(words),
            spacing=Space.M,
            margins=(Space.M, Space.S) * 2,
        )
    )
    for part in tile.findChildren(QWidget):
        part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return tile


def _picker(tiles: Sequence[_Tile], columns: int, advice: str) -> QWidget:
    prompt = Label(f"Choose a faction to begin. {advice}".strip(), "muted", wrap=True)
    body = box(column(prompt, grid(*tiles, columns=columns), STRETCH, spacing=Space.L))
    body.setFocusProxy(tiles[0])
    as_one_stop(body)
    return body
