"""A finished PDF's pages, on the screen and on a printer."""

from PySide6.QtCore import QBuffer, QByteArray, QMargins, QRectF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPalette, QTransform
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrinter

from campaign.club.progress import Report
from campaign.rules.problems import Refusal
from campaign.sheets.job import Printed

from ..theme import Space, colours
from .photos import on_white

_FINEST = 400  # dots to the inch; a page at a printer's own 1,200 would need half a gigabyte
_PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}


def _opened(printed: Printed) -> QPdfDocument:
    document = QPdfDocument()
    source = QBuffer(document)
    source.setData(QByteArray(printed.pdf))
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(source)
    return document


class Preview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setPageSpacing(Space.M)
        self.setDocumentMargins(QMargins(Space.M, Space.M, Space.M, Space.M))
        # A bar that came and went would change the width that the pages are fitted to.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Dark, colours().line)
        self.setPalette(palette)

    def present(self, printed: Printed) -> None:
        earlier = self.document()
        document = _opened(printed)
        document.setParent(self.window())  # it must outlast this view, which it tells on closing
        self.setDocument(document)
        if earlier:
            earlier.deleteLater()


def printer_for(printed: Printed, paper: str) -> QPrinter:
    """Set up for this document's paper, and turned the way of its first page."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(printed.title)
    printer.setPageSize(QPageSize(_PAPERS[paper]))
    if _is_wide(_opened(printed).pagePointSize(0)):
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    return printer


def send(printed: Printed, printer: QPrinter, report: Report) -> int:
    """Prints the pages that were asked for, and says how many that was.

    Qt cannot call back the pages that have gone, so stopping it spares only the rest.
    """
    document, ranges = _opened(printed), printer.pageRanges()
    pages = [n for n in range(printed.pages) if ranges.isEmpty() or ranges.contains(n + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    pages *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
    # The documents have their own margins, and cards must keep their size.
    printer.setFullPage(True)
    report(0, len(pages))
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal("The printer did not take the job. Check it, or save a PDF instead.")
    try:
        for done, page in enumerate(pages):
            if done:
                report(done, len(pages))
                printer.newPage()
            _paint(painter, printer, document, page)
    finally:
        painter.end()
    return len(pages)


def _paint(painter: QPainter, printer: QPrinter, document: QPdfDocument, page: int) -> None:
    sheet, points = printer.paperRect(QPrinter.Unit.DevicePixel), document.pagePointSize(page)
    size = (points * min(printer.resolution(), _FINEST) / 72).toSize()
    image = on_white(document.render(page, size))  # or Windows redraws it at its finest
    if _is_wide(points) != _is_wide(sheet.size()):
        image = image.transformed(QTransform().rotate(-90))
    fitted = QSizeF(image.size()).scaled(sheet.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(sheet.topLeft(), fitted)
    target.moveCenter(sheet.center())
    painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
    painter.drawImage(target, image)


def _is_wide(size: QSizeF) -> bool:
    return size.width() > size.height()
