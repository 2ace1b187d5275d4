"""Club night: who came, who plays whom, and the fixtures."""

from .page import ClubNightPage

__all__ = ["ClubNightPage"]
