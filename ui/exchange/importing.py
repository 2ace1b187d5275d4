"""Importing from the File menu, the clipboard or a drop. Each kind of file has its preview."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from campaign.app.kill_teams.from_home import addressed_in
from campaign.club.progress import Report
from campaign.exchange.as_sent.guessing import games_of, may_be_for
from campaign.exchange.envelopes import ClubExport
from campaign.exchange.incoming import Incoming, read_file, read_text
from campaign.exchange.pack_files import PackFile
from campaign.exchange.prices.sheets import PriceSheet
from campaign.exchange.results.sheets import Workbook
from campaign.rules.game import GAMES
from campaign.rules.problems import Refusal, Unreadable
from campaign.rules.wording import either
from campaign.rules.written import WrittenList

from ..session import Session
from ..widgets import Banner, Dialog, Grow, Label, add, choose, pick_file, run_long
from .club_import import import_club
from .list_preview import ListPreview
from .packs import offer_packs
from .prices import preview_prices
from .results_preview import import_results
from .resupply_preview import ResupplyPreview

KINDS = (
    "Lists, rosters, results, packs and exports "
    "(*.txt *.ros *.rosz *.force *.csv *.tsv *.xlsx *.pack *.json)"
    ";;All files (*)"
)
_EXAMPLE = "Its title\n\nA fighter or unit, with what it has\n2x another"


def import_file(session: Session) -> None:
    if path := pick_file(session.window, "Import", KINDS):
        import_paths(session, [path])


def import_paths(session: Session, paths: Sequence[Path]) -> None:
    for path in paths:
        _import_path(session, path)


def paste_list(session: Session) -> None:
    PasteDialog(session).run()


def _import_path(session: Session, path: Path) -> None:
    def read(report: Report) -> Incoming:
        try:
            arrival = read_file(path, report)
        except Unreadable as error:
            raise Refusal(f"“{path.name}” cannot be imported.\n\n{error}") from error
        report(1, 1)  # only sheets report as they are read, and Cancel may have been pressed
        return arrival

    if arrival := run_long(session.window, f"Reading {path.name}", read):
        session.attempt(lambda: _preview(session, arrival, path.stem))


def _preview(session: Session, arrival: Incoming, name: str) -> bool:
    """Whether it was seen through. Raises a Refusal where there is nothing to show."""
    if isinstance(arrival, ClubExport):
        return import_club(session, arrival, name)
    if isinstance(arrival, Workbook):
        return import_results(session, arrival)
    if isinstance(arrival, PackFile):
        return offer_packs(session, file=arrival)
    if isinstance(arrival, PriceSheet):
        return preview_prices(session, arrival)
    if found := addressed_in(session.app, arrival, name):
        session.switch_to(found[0])
        preview = ResupplyPreview(session, arrival, found[1])
        if preview.run() or not preview.is_a_new_team:
            return bool(preview.result())
    if campaign := _campaign_for(session, arrival):
        session.switch_to(campaign)
    return bool(campaign) and ListPreview(session, arrival, name).run()


def _campaign_for(session: Session, written: WrittenList) -> str:
    """The one on show if it can take this list, or else the latest that can. Empty if cancelled."""
    campaigns = [session.campaign, *reversed(session.club.state.campaigns.values())]
    latest = {one.game: one.id for one in reversed(campaigns) if not one.archived}
    games = games_of(written)
    if games and not session.campaign.archived and may_be_for(written, session.season):
        return session.campaign.id
    fitting = {GAMES[game].title: latest[game] for game in games or GAMES if game in latest}
    if not fitting:
        title = either(GAMES[game].title for game in games or [session.campaign.game])
        raise Refusal(f"This list is for {title}. Start or reopen a campaign of {title} first.")
    if len(fitting) == 1:
        return next(iter(fitting.values()))
    chosen = choose(session.front, "Which game is it for?", "The list does not say.", *fitting)
    return fitting.get(chosen, "")


class PasteDialog(Dialog):
    """It stays open until the list is in, so that a line can be mended and tried again."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.window, "Paste a list", width=560)
        self._session = session
        self._text = QPlainTextEdit(QGuiApplication.clipboard().text())
        self._text.setAccessibleName("List")
        self._text.setPlaceholderText(_EXAMPLE)
        self._text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._text.setTabChangesFocus(True)
        self.resize(self.minimumWidth(), 540)
        self._fault = Banner("", tone="danger")
        self._fault.hide()
        advice = "Paste it as it was sent, from a chat, a forum or a list builder. "
        advice += "Orders for a Resupply work too, as do rows from a results spreadsheet."
        add(self.body, Label(advice, "muted", wrap=True), Grow(self._text), self._fault)
        self.add_buttons("Preview", self._see_through)
        self._text.selectAll()

    def _see_through(self) -> None:
        self._fault.hide()
        try:
            if _preview(self._session, read_text(self._text.toPlainText()), ""):
                self.accept()
        except Refusal as refusal:
            self._fault.say(str(refusal))
            if isinstance(refusal, Unreadable) and refusal.line:
                self._select_line(refusal.line)

    def _select_line(self, number: int) -> None:
        block = self._text.document().findBlockByNumber(number - 1)
        if block.isValid():
            cursor = self._text.textCursor()
            cursor.setPosition(block.position())
            cursor.setPosition(block.position() + block.length() - 1, cursor.MoveMode.KeepAnchor)
            self._text.setTextCursor(cursor)
            self._text.setFocus()
