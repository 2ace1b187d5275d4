"""Kings of War Historical: a master list that themes narrow and add to."""

from .game import GAME

__all__ = ["GAME"]
