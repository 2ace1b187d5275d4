"""The guides, which ship with the program, and the About box."""

import re

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QColor,
    QDesktopServices,
    QKeySequence,
    QShortcut,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QWidget

from campaign import __version__
from campaign.bundled import bundled

from .theme import Space, Type, colours, font
from .widgets import (
    STRETCH,
    Column,
    Dialog,
    Glyph,
    Grow,
    Label,
    SearchField,
    Segmented,
    Table,
    add,
    detail_box,
    row,
)

_GUIDES = {
    "players": "For players",
    "organisers": "For organisers",
    "leagues": "Running a league",
    "house-rules": "House rules",
}
_PICTURE = re.compile(r"!\[[^]]*]\([^)]*\)")
_HEADING_SIZES = {1: Type.TITLE, 2: Type.HEADING + 2}

_NOTICE = (
    "An unofficial aid for players, who need the rulebooks to play. It is not made or endorsed by "
    "the games' publishers, and the games and every name in them belong to their owners."
)
_THIRD_PARTIES = (
    ("Qt and PySide6", "LGPL 3.0"),
    ("PDFium, in Qt PDF", "BSD 3-clause and Apache 2.0"),
    ("SQLModel, SQLAlchemy and Alembic", "MIT"),
    ("pydantic, openpyxl and platformdirs", "MIT"),
    ("charset-normalizer and ifaddr", "MIT"),
    ("ReportLab, NetworkX and Jinja", "BSD 3-clause"),
    ("Starlette, Uvicorn and Segno", "BSD 3-clause"),
    ("python-multipart", "Apache 2.0"),
    ("Pillow", "MIT-CMU"),
    ("defusedxml", "Python Software Foundation"),
    ("Inter typeface", "SIL Open Font License 1.1"),
    ("DejaVu Sans typeface", "Bitstream Vera"),
)


def show_guide(parent: QWidget, name: str) -> None:
    """Beside the window rather than over it, so that its steps can be followed."""
    guide = parent.findChild(Guide) or Guide(parent)
    guide.turn_to(name)
    guide.show()
    guide.activateWindow()


class Guide(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Help", width=640)
        self.reader = QTextBrowser(openLinks=False)
        self.reader.setAccessibleName("Guide")
        self.reader.anchorClicked.connect(self._follow)
        self._guides = Segmented("Guides", _GUIDES, self.turn_to)
        self._search = SearchField("Find in this guide", self._find_from_top)
        self._search.returnPressed.connect(self._find_next)
        add(self.body, row(self._guides, STRETCH, self._search), Grow(self.reader))
        self.add_button("Close", self.accept)
        self.resize(820, 660)
        self.reader.setFocus()
        QShortcut(QKeySequence.StandardKey.Find, self, self._search.setFocus)

    def turn_to(self, name: str) -> None:
        try:
            text = bundled("docs", f"{name}.md").read_text(encoding="utf-8")
        except OSError:
            text = "This page is not part of the installed guides."
        self._guides.set_value(name)
        document = self.reader.document()
        document.setMarkdown(_PICTURE.sub("", text))  # the window is its own picture
        _typeset(document)
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)

    def _follow(self, link: QUrl) -> None:
        if link.scheme() in ("http", "https"):
            QDesktopServices.openUrl(link)
            return
        if link.fileName():
            self.turn_to(link.fileName().removesuffix(".md"))
        for block in _blocks(self.reader.document()):
            slug = re.sub(r"[^\w -]", "", block.text().lower()).replace(" ", "-")
            if block.blockFormat().headingLevel() and slug == link.fragment():
                self.reader.moveCursor(QTextCursor.MoveOperation.End)  # so it lands at the top
                self.reader.setTextCursor(QTextCursor(block))

    def _find_from_top(self, text: str) -> None:
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)
        self.reader.find(text)

    def _find_next(self) -> None:
        if not self.reader.find(self._search.text()):
            self._find_from_top(self._search.text())


def _blocks(document: QTextDocument) -> list[QTextBlock]:
    return [document.findBlockByNumber(number) for number in range(document.blockCount())]


def _typeset(document: QTextDocument) -> None:
    """Qt sets Markdown tightly, and no style sheet reaches it."""
    document.setDocumentMargin(Space.XL)
    document.setIndentWidth(Space.XL)
    for block in _blocks(document):
        cursor, spacing = QTextCursor(block), block.blockFormat()
        spacing.setLineHeight(125, spacing.LineHeightTypes.ProportionalHeight.value)
        if level := spacing.headingLevel():
            spacing.setTopMargin(Space.XL if block.position() else 0)
            spacing.setBottomMargin(Space.S)
            heading = QTextCharFormat()
            heading.setFont(font(_HEADING_SIZES.get(level, Type.HEADING), strong=True))
            cursor.movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            cursor.setCharFormat(heading)
        cursor.setBlockFormat(spacing)
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            rules = frame.format()
            rules.setCellPadding(6)
            rules.setTopMargin(Space.S)
            rules.setBottomMargin(Space.S)
            rules.setBorderStyle(rules.BorderStyle.BorderStyle_Solid)
            rules.setBorderBrush(QColor(colours().edge))
            frame.setFormat(rules)


def show_about(parent: QWidget) -> None:
    columns: list[Column[tuple[str, str]]] = [
        Column("Built with", lambda part: part[0], stretch=1),
        Column("Licence", lambda part: part[1], muted=True),
    ]
    about = Dialog(
        parent,
        f"Shadow War Tracker {__version__}",
        Label(_NOTICE, wrap=True),
        Table("Licences", columns, _THIRD_PARTIES, fit=True, compact=True, selectable=False),
        width=540,
    )
    about.heading.insertWidget(0, Glyph("app", size=44))
    about.add_button("Typeface licences", lambda: _show_typeface_licences(about))
    about.add_button("Close", about.accept, "primary").setFocus()
    about.run()


def _show_typeface_licences(parent: QWidget) -> None:
    files = sorted(bundled("resources", "fonts").glob("*-LICENSE.txt"))
    text = "\n\n".join(f"{file.stem}\n\n{file.read_text(encoding='utf-8')}" for file in files)
    licences = Dialog(parent, "Typeface licences", detail_box(text), width=640)
    licences.add_button("Close", licences.accept, "primary")
    licences.run()
