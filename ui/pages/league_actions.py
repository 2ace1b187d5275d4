"""Moving the league on, from wherever its organiser is asked to."""

import datetime
from functools import partial

from campaign.club.league import waiting
from campaign.club.league.running import close, close_rounds_over
from campaign.rules.interview import Link

from ..places import Place
from ..session import Session

HONOURS = "Honours"


def follow(session: Session, link: Link) -> None:
    match link.kind:
        case "close-round":
            close_round(session, link.answers["round"])
        case "begin-phase":
            begin_phase(session, link.answers["phase"])
        case "close-season":
            close_season(session)
        case waiting.CLUB_NIGHT:
            session.go(Place.CLUB_NIGHT)
        case _:
            session.follow(link)


def close_round(session: Session, round_id: str) -> None:
    session.act(partial(close, campaign=session.campaign_id, round_id=round_id))


def begin_phase(session: Session, phase: str) -> None:
    _give_byes_owed(session)
    if session.start("begin-phase", {"phase": phase}):
        session.go(Place.CLUB_NIGHT)


def close_season(session: Session) -> None:
    _give_byes_owed(session)
    if session.start("close-season"):
        session.go(Place.STANDINGS, HONOURS)


def _give_byes_owed(session: Session) -> None:
    """Before anything is decided by the table."""
    today = datetime.date.today()
    session.act(partial(close_rounds_over, campaign=session.campaign_id, today=today))
