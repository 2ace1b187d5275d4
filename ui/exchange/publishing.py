"""Publishing the club's web site from the File menu."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from campaign.exchange.site import publish
from campaign.exchange.site.addresses import slug
from campaign.exchange.site.folder import may_publish_in

from ..session import Session
from ..widgets import choose, pick_folder, run_long
from ..widgets.dialogs import Message

_OPEN = "Open in a browser"


def publish_site(session: Session) -> None:
    window = session.window
    picked = pick_folder(window, "Choose a folder for the web site")
    folder = picked and _place_in(session, picked)
    if not folder:
        return
    front = run_long(window, "Writing the web site", lambda go: publish(session.club, folder, go))
    if front:
        text = f"It is in {folder}. Copy that folder to any web host, or pass it round as it is."
        message = Message(window, "The web site is ready", text, ("Close", _OPEN), "good")
        if message.run() and message.answer == _OPEN:
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(front)))


def _place_in(session: Session, picked: Path) -> Path | None:
    """People pick Documents or the Desktop, meaning somewhere inside it."""
    if may_publish_in(picked):
        return picked
    inside = picked / f"{slug(session.club_name) or 'club'}-site"
    text = f"They will be left alone. The site can go in a folder of its own there, {inside.name}."
    agreed = choose(session.window, "That folder holds other things", text, "Publish there")
    return inside if agreed else None
