"""BattleScribe and New Recruit rosters, read as if somebody had written the list out."""

from .reading import read_roster

__all__ = ["read_roster"]
