"""What to print and what came of it. Importing this does not load ReportLab."""

from dataclasses import dataclass

DOCUMENTS = {
    "roster": "Roster",
    "cards": "Fighter cards",
    "game-sheet": "Game sheet",
    "poster": "League poster",
    "chronicle": "Chronicle",
    "certificates": "Certificates",
}
PAPERS = {"a4": "A4", "letter": "Letter"}

_LETTER_COUNTRIES = "BZ CA CL CO CR DO GT MX NI PA PH PR SV US VE"


def usual_paper(locale: str) -> str:
    """For a locale's name, such as `en_US.UTF-8` or, on Windows, `English_United States`."""
    country = locale.split(".")[0].replace("-", "_").rpartition("_")[2]
    letter = country in (*_LETTER_COUNTRIES.split(), "United States", "Canada", "Mexico")
    return "letter" if letter else "a4"


@dataclass(frozen=True)
class Job:
    """`subject` is a force's id, `force/list` for one of an army's lists, or a game's, a draft's
    or an award's. An open game's gives the rosters or cards of those who play in it.

    Without one, a job is every roster, a blank game sheet or the whole campaign's chronicle.
    """

    document: str = "roster"
    subject: str = ""
    before_game: str = ""  # rosters and cards as that game found them
    paper: str = "a4"
    ink_saving: bool = False
    blanks: bool = False  # fills up the last page of cards with empty ones
    photos: bool = True
    round: str = ""  # for a game sheet at each of its tables
    mustered: bool = False  # rosters and cards of only those who take part in the team's game


@dataclass(frozen=True)
class Printed:
    title: str
    pdf: bytes
    pages: int
    warnings: tuple[str, ...] = ()
