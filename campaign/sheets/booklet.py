"""The design of a chronicle: its title, then chapters of dated passages and tables."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from reportlab.platypus import CondPageBreak, Flowable, Spacer

from ..rules.badges import Badge
from .badges import badge_drawing
from .flowing import Abreast, height_of
from .parts import Tile, heading, masthead, rule
from .pictures import picture
from .press import Section, room
from .style import BODY, CAPTION, DETAIL, DISPLAY, HEADING, PROSE, TITLE, Align, Style
from .tables import Column, Grid, PrintedRow
from .typesetter import Typesetter

_MARGIN = 84  # holds each passage's date
_MOST_PAGES_UNCOVERED = 2
_ASIDE = Style(8.5, ink="muted", spacing=PROSE.spacing)
_NOTES = Style(10, "Italic", "muted", PROSE.spacing)


class Booklet:
    def __init__(self, setter: Typesetter, title: str, badge: Badge | None = None) -> None:
        self.setter, self.title, self._badge = setter, title, badge
        self.width, self._height = room(setter, "book")
        self._above, self._below, self._jpeg = "", "", b""
        self._figures: Sequence[tuple[str, str]] = ()
        self._body: list[Flowable] = []
        self._passages = 0

    @property
    def sections(self) -> list[Section]:
        """A short one opens with a masthead, and a long one with a title page."""
        name, opening = f"{self.title}: a chronicle", self._masthead()
        whole = [one for one in (*opening, *self._body) if not isinstance(one, CondPageBreak)]
        if self._fits(whole, pages=1):
            return [Section(name, "book", whole)]
        if self._fits(whole, pages=_MOST_PAGES_UNCOVERED):
            return [Section(name, "book", [*opening, *self._body])]
        return [Section("Title page", "cover", self._cover()), Section(name, "book", self._body)]

    def _fits(self, flowables: Iterable[Flowable], pages: int) -> bool:
        depths = accumulate(height_of([one], self.width) for one in flowables)
        return all(depth <= pages * self._height for depth in depths)

    def cover(
        self, above: str, below: str, figures: Sequence[tuple[str, str]], jpeg: bytes = b""
    ) -> None:
        self._above, self._below, self._figures, self._jpeg = above, below, figures, jpeg

    def _picture(self, height: float) -> list[Flowable]:
        shown = picture(self.setter, self._jpeg, self.title, self.width, height)
        return [Spacer(0, 10), shown, Spacer(0, 4)] if shown else []

    def _masthead(self) -> list[Flowable]:
        tiles = [Tile(*one) for one in self._figures]
        return [
            self.setter.text(self._above, style=DETAIL.accented),
            Spacer(0, 2),
            *masthead(self.setter, self.width, self.title, self._below, tiles, self._badge),
            *self._picture(170),
            Spacer(0, 14),
        ]

    def _cover(self) -> list[Flowable]:
        text, shown = self.setter.text, self._picture(310)
        tiles = [
            [text(name, style=CAPTION), text(value, style=TITLE)] for name, value in self._figures
        ]
        return [
            *([Spacer(0, 30), *shown, Spacer(0, 28)] if shown else [Spacer(0, self._height / 4)]),
            *([badge_drawing(self.setter, self._badge, 56), Spacer(0, 14)] if self._badge else []),
            text(self._above, style=HEADING.accented),
            Spacer(0, 6),
            text(self.title, style=DISPLAY if len(self.title) < 60 else TITLE),
            Spacer(0, 10),
            text(self._below, style=PROSE.at(12).muted),
            Spacer(0, 22),
            rule(self.setter, "accent"),
            Spacer(0, 12),
            Abreast(tiles, [self.width / len(tiles)] * len(tiles)),
        ]

    def prose(self, title: str, text: str, aside: str = "") -> None:
        """A chapter in a player's own words, left out if there are none."""
        if text or aside:
            self.chapter(title)
        for words, style in (*((one, PROSE) for one in text.splitlines()), (aside, _ASIDE)):
            if words.strip():
                self.add(Spacer(0, 6), self.setter.text(words, style=style))

    def add(self, *flowables: Flowable) -> None:
        self._body += flowables

    def chapter(self, title: str) -> None:
        opening = [CondPageBreak(110), *heading(self.setter, title, style=TITLE.at(16))]
        self.add(*opening[-2 if not self._body else 0 :], Spacer(0, 3))
        self.add(rule(self.setter, "accent"), Spacer(0, 4))

    def passage(
        self, when: Sequence[str], headline: str, lines: Iterable[str] = (), notes: str = ""
    ) -> None:
        """`when`, a label and perhaps a date, goes in the margin. No headline makes an aside."""
        self._passages += 1
        self.setter.report(self._passages, 0)
        setter, (label, *date) = self.setter, when
        side = setter.text(
            (label, DETAIL.accented), *(f"\n{one}" for one in date), style=DETAIL.muted
        )
        told = [setter.text(headline, style=PROSE.strong)] if headline else []
        told += [setter.text(line, style=PROSE if headline else _ASIDE) for line in lines if line]
        head = Abreast(
            [[Spacer(0, 2.5 if headline else 1), side], told],
            [_MARGIN - 8, self.width - _MARGIN],
            8,
        )
        self.add(CondPageBreak(4 * PROSE.leading), Spacer(0, 8), head)
        if notes:
            self.add(Spacer(0, 3), setter.text(notes, style=_NOTES, indent=_MARGIN))

    def table(self, title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        """A chapter, left out if it has no rows. The first column is the name."""
        texts = [[str(cell) for cell in row] for row in rows]
        if not texts:
            return
        columns = [Column(heads[0], style=BODY.strong)]
        for head, *cells in list(zip(heads, *texts, strict=True))[1:]:
            wide = 16 + max(self.setter.width_of(one, BODY) for one in (head, *cells))
            align: Align = "centre" if "".join(cells).isdecimal() else "left"
            columns.append(Column(head, min(wide, 1.1 * self.width / len(heads)), align))
        self.chapter(title)
        self.add(Grid(self.setter, self.width, columns).table(map(PrintedRow, texts)))
