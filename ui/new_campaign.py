"""Starting a campaign, perhaps from a pack or with an earlier one's rules."""

from campaign.rules.codec import Answers

from . import first_use
from .session import Session


def new_campaign(session: Session) -> None:
    usual: Answers = {"game": session.game.id} if session.campaign_id else {}
    if entry := session.start("start-campaign", usual):
        session.switch_to(entry.id)
        offer_earlier_rules(session)


def offer_earlier_rules(session: Session) -> None:
    first_use.offer_packs(session, is_new=True)
