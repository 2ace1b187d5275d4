"""The one way in to every document, for the print dialog and the command line alike."""

import datetime
from collections.abc import Callable

from ..club.progress import Report
from ..club.season import Season
from ..club.view import ClubView
from ..rules.army import ArmyGame
from ..rules.dates import long_date
from ..rules.problems import Refusal
from ..rules.wording import dotted
from .army_documents import ArmyDocuments
from .certificates import certificates
from .documents import Documents
from .job import Job, Printed
from .poster import poster
from .press import Section, press
from .typesetter import Typesetter


def typeset(club: ClubView, campaign: str, job: Job, report: Report | None = None) -> Printed:
    """Raises a Refusal where there is nothing to print."""
    season, setter = club.season(campaign), Typesetter(job, report)
    documents = documents_of(setter, club, season)
    makers: dict[str, Callable[[], list[Section]]] = {
        "roster": documents.rosters,
        "cards": documents.cards,
        "game-sheet": documents.round_sheets if job.round else documents.game_sheet,
        "poster": lambda: poster(setter, season),
        "chronicle": documents.chronicle,
        "certificates": lambda: certificates(setter, season),
    }
    sections = makers[job.document]()
    today = long_date(datetime.date.today())
    imprint = dotted(season.info.name, f"Printed {today}", season.club.name)
    return press(setter, documents.title, imprint, sections)


def documents_of(setter: Typesetter, club: ClubView, season: Season) -> Documents:
    if isinstance(season.game, ArmyGame):
        return ArmyDocuments(setter, club, season)
    if season.game.id == "shadow-war":
        from .shadow_war.documents import KillTeamDocuments

        return KillTeamDocuments(setter, club, season)
    raise Refusal(f"{season.game.title} has no documents to print.")
