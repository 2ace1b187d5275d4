"""Starting a campaign, perhaps from a pack or with an earlier one's rules."""

from . import first_use
from .session import Session


def new_campaign(session: Session) -> None:
    if entry := session.start("start-campaign"):
        session.switch_to(entry.id)
        offer_earlier_rules(session)


def offer_earlier_rules(session: Session) -> None:
    first_use.offer_packs(session, is_new=True)
