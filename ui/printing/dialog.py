"""The one print dialog: choices on the left, and on the right the pages as they will print."""

import sys

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressBar

from campaign.club.progress import Report, unwatched
from campaign.rules.problems import Refusal
from campaign.rules.wording import counted
from campaign.saving import save_whole
from campaign.sheets.job import Printed

from ..session import Session
from ..theme import Space
from ..widgets import (
    Banner,
    Dialog,
    EmptyState,
    Grow,
    Label,
    column,
    confirm,
    fixed,
    pick_target,
    row,
    run_long,
    tell,
)
from .choices import Choices
from .pages import Preview, printer_for, send
from .pdf_maker import PdfMaker

_SHARE_OF_WINDOW = 0.92
_WIDEST = 1400
_MUST_PRINT_AT_ONCE = sys.platform == "darwin"  # its dialog's job lasts only until the next event


class PrintDialog(Dialog):
    def __init__(self, session: Session, document: str, subject: str, before_game: str) -> None:
        super().__init__(session.window, "Print", width=760)
        self._session = session
        self.printed: Printed | None = None
        self._choices = Choices(session, document, subject, before_game)
        self._preview = Preview()
        self._warning = Banner("", tone="warning")
        self._reason = Label("", "muted", wrap=True, centre=True)
        self._nothing = EmptyState("Nothing to print", "", self._reason, icon="print")
        self._status = Label("", "muted")
        self._bar = fixed(160, QProgressBar(textVisible=False))
        self._bar.setAccessibleName("Making the pages")
        self._lay_out()

        self._maker = PdfMaker(self, session.club, session.campaign_id)
        self._maker.progressed.connect(self._show_progress)
        self._maker.finished.connect(self._show_pages)
        self._maker.refused.connect(self._show_refusal)
        self._choices.changed.connect(self._make_pages)
        self.finished.connect(self._maker.close)
        self._make_pages()

    def _lay_out(self) -> None:
        pages = column(self._warning, Grow(self._preview), Grow(self._nothing))
        self.body.addLayout(row(self._choices, Grow(pages), spacing=Space.XL))
        self.buttons.insertWidget(0, self._status)
        self.buttons.insertWidget(1, self._bar)
        self._warning.hide()
        self._nothing.hide()
        self.add_button("Cancel", self.reject)
        self._outputs = (
            self.add_button("Save as PDF", self._save),
            self.add_button("Print", self._print, "primary"),
        )
        size = self._session.window.size() * _SHARE_OF_WINDOW
        self.resize(min(size.width(), _WIDEST), size.height())

    def _make_pages(self) -> None:
        self._settle(None, "Making the pages…")
        self._maker.start(self._choices.job)

    def _settle(self, printed: Printed | None, status: str) -> None:
        """Only what the preview shows can be saved or printed."""
        self.printed = printed
        self._status.setText(status)
        self._bar.hide()
        for button in self._outputs:
            button.bar("" if printed else status or "The preview is not ready.")

    def _show_progress(self, done: int, total: int) -> None:
        self._bar.setMaximum(total)
        self._bar.setValue(done)
        self._bar.show()

    def _show_pages(self, printed: Printed) -> None:
        self._settle(printed, counted(printed.pages, "page"))
        self._warning.say(_in_brief(printed.warnings))
        self._nothing.hide()
        self._preview.show()
        self._preview.present(printed)

    def _show_refusal(self, reason: str) -> None:
        self._settle(None, "")
        self._reason.setText(reason)
        self._warning.hide()
        self._preview.hide()
        self._nothing.show()

    def _save(self) -> None:
        printed = self.printed
        path = printed and pick_target(self, "Save as PDF", f"{printed.title}.pdf", "PDF (*.pdf)")
        if not (printed and path):
            return
        try:
            save_whole(path, printed.pdf)
        except Refusal as refusal:
            tell(self, "The PDF was not saved", str(refusal))
        else:
            self._session.toast(f"Saved {path.name}")
            self.accept()

    def _print(self) -> None:
        if not (printed := self.printed):
            return
        printer = printer_for(printed, self._choices.job.paper)
        has_printer = bool(printer.printerName())  # without one, only Linux shows its dialog
        asking = QPrintDialog(printer, self)
        asking.setMinMax(1, printed.pages)
        if asking.exec():
            self._send(printed, printer)
        elif not has_printer:
            text = "Add one in the computer's settings, or save the pages to print elsewhere."
            if confirm(self, "This computer has no printer", text, "Save as PDF"):
                self._save()

    def _send(self, printed: Printed, printer: QPrinter) -> None:
        gone = 0

        def work(report: Report) -> int:
            def count(done: int, total: int) -> None:
                nonlocal gone
                gone = done
                report(done, total)

            return send(printed, printer, count)

        if _MUST_PRINT_AT_ONCE:
            pages = self._session.attempt(lambda: work(unwatched))
        else:
            pages = run_long(self, "Printing", work)
        if pages:
            self._session.toast(f"Sent {counted(pages, 'page')} to the printer")
            self.accept()
        elif gone:
            text = f"The printer already had {counted(gone, 'page')}. Its own queue can stop those."
            tell(self, "Printing was stopped", text, tone="info")


def _in_brief(warnings: tuple[str, ...], most: int = 3) -> str:
    rest = f" And {len(warnings) - most} more." if len(warnings) > most else ""
    return " ".join(warnings[:most]) + rest
