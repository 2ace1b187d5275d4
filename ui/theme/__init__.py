"""How the window looks."""

from .icons import app_icon, icon
from .look import Appearance, colours, font, note_keys, restyle, theme
from .tokens import DARK, LIGHT, Colours, Space, Tone, Type

__all__ = [
    "DARK", "LIGHT", "Appearance", "Colours", "Space", "Tone", "Type",
    "app_icon", "colours", "font", "icon", "note_keys", "restyle", "theme",
]  # fmt: skip
