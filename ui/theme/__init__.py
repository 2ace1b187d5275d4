"""How the window looks."""

from .icons import app_icon, icon
from .look import Appearance, colours, font, restyle, theme
from .tokens import DARK, LIGHT, Colours, Space, Tone, Type

__all__ = [
    "DARK", "LIGHT", "Appearance", "Colours", "Space", "Tone", "Type",
    "app_icon", "colours", "font", "icon", "restyle", "theme",
]  # fmt: skip
