"""Opens a club file and keeps up with it, or says why not and offers the newest good backup."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from campaign.club.journal import Damaged
from campaign.rules.problems import Refusal
from campaign.store.backups import Backup
from campaign.store.club_file import ClubFile
from campaign.store.failures import Missing, NotAClub, Replaced
from campaign.store.recovery import backups_of, newest_good_backup

from ..session import Session
from ..widgets import choose, confirm, run_long, tell
from .restoring import pick_backup, put_back, when
from .second_folder import second_folder

_TITLE = "The club could not be opened"
_RESTORE = "Restore this backup"
_BROWSE = "Find a backup…"


def open_club(session: Session, path: Path) -> bool:
    """The club that is open stays open if this one cannot be."""

    def let_go() -> None:
        """Windows will not move a damaged file aside while it is open."""
        if is_open(session, path):
            session.close_club()

    file = open_club_file(session.window, path, let_go) if may_close(session) else None
    return file is not None and bool(session.attempt(lambda: session.show_club(file)))


def is_open(session: Session, path: Path) -> bool:
    return session.is_open and session.file.path == path.resolve()


def may_close(session: Session) -> bool:
    """Asks only if some answers could not be saved."""
    if not (session.is_open and any(map(session.club.draft, session.app.unsaved))):
        return True
    text = "The latest answers in a draft could not be saved, and would be lost."
    return confirm(session.window, "Close the club?", text, "Close", danger=True)


def catch_up(session: Session) -> None:
    """Takes in what another window or command has written, unless a dialog is up."""
    if not session.is_open or QApplication.activeModalWidget():
        return
    if QApplication.activePopupWidget() or QApplication.mouseButtons():
        return  # what is being clicked must not be drawn again meanwhile
    try:
        session.club.refresh()
    except Replaced as replaced:
        path = session.file.path
        tell(session.window, "The club's file has changed", str(replaced))
        session.close_club()
        open_club(session, path)
    except Refusal:
        return  # busy or unplugged: it may be back by the next change, which will say if not
    session.announce(by_others=True)


def open_club_file(
    parent: QWidget | None, path: Path, before_restoring: Callable[[], None] = lambda: None
) -> ClubFile | None:
    try:
        return ClubFile.open(path)
    except Refusal as refusal:
        if not _is_lost_club(path, refusal):
            tell(parent, _TITLE, str(refusal))
            return None
        backup = _offer_backup(parent, path, refusal)
    if backup is None:
        return None
    before_restoring()
    restored = put_back(parent, backup, path)
    return open_club_file(parent, restored) if restored else None


def _is_lost_club(path: Path, refusal: Refusal) -> bool:
    """A club that has been wiped looks like any other file, except that it has backups."""
    if isinstance(refusal, Missing | NotAClub):
        return bool(backups_of(path, second_folder(path)))
    return isinstance(refusal, Damaged)


def _offer_backup(parent: QWidget | None, path: Path, refusal: Refusal) -> Path | None:
    second = second_folder(path)
    newest = run_long(parent, "Looking for a backup", lambda _: newest_good_backup(path, second))
    answers = (_BROWSE, _RESTORE) if newest else (_BROWSE,)
    text = f"{refusal}\n\n{_prospects(path, newest)}"
    answer = choose(parent, _TITLE, text, *answers, tone="warning")
    if newest and answer == _RESTORE:
        return newest.path
    return pick_backup(parent) if answer == _BROWSE else None


def _prospects(path: Path, newest: Backup | None) -> str:
    if newest is None:
        return "No good backup was found. If you have a copy somewhere else, it can be restored."
    kept = " The present file is kept in the backups folder." if path.exists() else ""
    return (
        f"The newest good backup is from {when(newest)}. "
        f"Anything entered after that will need entering again.{kept}"
    )
