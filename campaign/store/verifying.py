"""Whether a club file is sound, and its journal folds."""

from pathlib import Path

from ..club.club import Club
from ..club.journal import CLUB, Damaged, Storage
from . import snapshots
from .club_file import ClubFile

_WRONG_SNAPSHOT = (
    "The file is sound, but this computer's snapshot of it disagreed with the journal. "
    "The snapshot has been removed."
)


def verify(path: Path, *, snapshots_too: bool = False, rules_too: bool = False) -> list[str]:
    """What is wrong with a club file. Refuses one that is missing, too new or not a club."""
    try:
        with ClubFile.snapshot(path) as file:
            problems = problems_in(file, snapshots_too=snapshots_too)
            return problems or (against_the_rules(Club(file)) if rules_too else [])
    except Damaged as damage:
        return [str(damage)]


def problems_in(storage: Storage, *, snapshots_too: bool = False) -> list[str]:
    """Folds every stream, and says which cannot be."""
    club = Club(storage)
    if problem := _fold(club, CLUB, "The club's own records"):
        return [problem]
    campaigns = club.state.campaigns.values()
    problems = [problem for one in campaigns if (problem := _fold(club, one.id, f"“{one.name}”"))]
    if snapshots_too and not problems and snapshots.discard_wrong(club):
        return [_WRONG_SNAPSHOT]
    return problems


def against_the_rules(club: Club) -> list[str]:
    """These do no harm to the file, so they never stop a backup from being restored."""
    seasons = map(club.season, club.state.campaigns)
    return [
        f"“{season.info.name}”, {fault} Mend it with Adjust, or in History."
        for season in seasons
        for fault in season.game.impossible_states(season)
    ]


def _fold(club: Club, stream: str, name: str) -> str:
    try:
        club.state_of(stream)
    except Exception as error:  # finding out what goes wrong is the point
        return f"{name} cannot be worked out from the journal: {error}"
    return ""
