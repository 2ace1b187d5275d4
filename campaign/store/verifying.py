"""Whether a club file is sound, and its journal folds."""

from pathlib import Path

from ..club.club import Club
from ..club.journal import CLUB, Damaged, Storage
from .club_file import ClubFile


def verify(path: Path) -> list[str]:
    """What is wrong with a club file. Refuses one that is missing, too new or not a club."""
    try:
        with ClubFile.snapshot(path) as file:
            return problems_in(file)
    except Damaged as damage:
        return [str(damage)]


def problems_in(storage: Storage) -> list[str]:
    """Folds every stream, and says which cannot be."""
    club = Club(storage)
    if problem := _fold(club, CLUB, "The club's own records"):
        return [problem]
    campaigns = club.state.campaigns.values()
    return [problem for one in campaigns if (problem := _fold(club, one.id, f"“{one.name}”"))]


def _fold(club: Club, stream: str, name: str) -> str:
    try:
        club.state_of(stream)
    except Exception as error:  # finding out what goes wrong is the point
        return f"{name} cannot be worked out from the journal: {error}"
    return ""
