"""Bringing another campaign's house rules and scoring into this one."""

from campaign.club.house_rules.copying import copy_rules, has_rules_to_lend, lenders

from ...session import Session
from ...widgets import Dialog, Label, Select, form, tell


def copy_from(session: Session, source: str) -> None:
    lender = session.club.season(source)
    if has_rules_to_lend(lender):
        session.act(lambda batch: copy_rules(batch, source, session.campaign_id))
    else:
        text = f"{lender.info.name} is played by the book."
        tell(session.window, "There is nothing to copy", text, tone="info")


def offer_earlier_rules(session: Session) -> None:
    """For a campaign that has just begun."""
    earlier = lenders(session.club, session.season).items()
    sources = {key: name for key, name in earlier if has_rules_to_lend(session.club.season(key))}
    if not sources:
        return
    source = Select("Copy from", sources)
    text = "Its house rules and scoring are copied, and can then be changed here alone."
    dialog = Dialog(
        session.window,
        "Keep an earlier campaign’s rules?",
        form(("Copy from", source)),
        Label(text, "muted", wrap=True),
    )
    dialog.add_button("Play by the book", dialog.reject)
    dialog.add_button("Copy the rules", dialog.accept, "primary")
    if dialog.run():
        copy_from(session, source.value)
