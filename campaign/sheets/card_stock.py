"""Pages of cards to cut out, the same size on either paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportlab.platypus import Flowable

from .flowing import Stack, divided, draw_stack, height_of
from .style import HAIRLINE
from .typesetter import Typesetter

WIDTH, HEIGHT = 270, 183  # about 95 by 65 mm
_PADDING = 8
INNER_WIDTH, INNER_HEIGHT = WIDTH - 2 * _PADDING, HEIGHT - 2 * _PADDING

_ACROSS, _DOWN = 2, 4
_TO_A_PAGE = _ACROSS * _DOWN
_MARK, _MARK_GAP = 10, 3


@dataclass(frozen=True)
class Card:
    body: Stack
    foot: Flowable | None = None


def pour(body: Stack, first: float, again: Stack) -> list[list[Flowable]]:
    """Divides a body among cards. The first has that height free; the others start with `again`."""
    fitting, rest = divided(body, INNER_WIDTH, first)
    cards, free = [fitting], INNER_HEIGHT - height_of(again, INNER_WIDTH)
    while rest:
        fitting, rest = divided(rest, INNER_WIDTH, free)
        cards.append([*again, *(fitting or [rest.pop(0)])])
    return cards


def card_pages(
    setter: Typesetter, sets: Sequence[Sequence[Card]], blank: Card | None
) -> list[Flowable]:
    """The cards of one set stay on one page. Blanks fill the gaps, or else a page of their own."""
    pages: list[list[Card]] = [[]]
    for cards in sets:
        if pages[-1] and len(pages[-1]) + len(cards) > _TO_A_PAGE:
            pages.append([])
        for card in cards:
            if len(pages[-1]) == _TO_A_PAGE:
                pages.append([])
            pages[-1].append(card)
    if blank:
        if all(len(page) == _TO_A_PAGE for page in pages):
            pages.append([])
        pages = [page + [blank] * (_TO_A_PAGE - len(page)) for page in pages]
    return [_CardPage(setter, page) for page in pages]


class _CardPage(Flowable):
    """It takes up a whole page, so a card can never be split between two."""

    def __init__(self, setter: Typesetter, cards: Sequence[Card]) -> None:
        super().__init__()
        self._setter, self._cards = setter, cards
        self.width, self.height = setter.paper
        self._left = (self.width - _ACROSS * WIDTH) / 2
        self._top = (self.height + _DOWN * HEIGHT) / 2

    def draw(self) -> None:
        self._draw_cut_marks()
        for place, card in enumerate(self._cards):
            down, across = divmod(place, _ACROSS)
            self._draw_card(card, self._left + across * WIDTH, self._top - down * HEIGHT)

    def _draw_cut_marks(self) -> None:
        canvas, left, top = self.canv, self._left, self._top
        rows = -(-len(self._cards) // _ACROSS)
        right, bottom = left + _ACROSS * WIDTH, top - rows * HEIGHT
        canvas.setLineWidth(HAIRLINE)
        canvas.setStrokeColor(self._setter.ink("text"))
        for x in (left + n * WIDTH for n in range(_ACROSS + 1)):
            canvas.line(x, top + _MARK_GAP, x, top + _MARK_GAP + _MARK)
            canvas.line(x, bottom - _MARK_GAP, x, bottom - _MARK_GAP - _MARK)
        for y in (top - n * HEIGHT for n in range(rows + 1)):
            canvas.line(left - _MARK_GAP, y, left - _MARK_GAP - _MARK, y)
            canvas.line(right + _MARK_GAP, y, right + _MARK_GAP + _MARK, y)

    def _draw_card(self, card: Card, left: float, top: float) -> None:
        canvas, x, y = self.canv, left + _PADDING, top - _PADDING + 1
        canvas.setLineWidth(HAIRLINE)
        canvas.setStrokeColor(self._setter.ink("line"))
        canvas.rect(left, top - HEIGHT, WIDTH, HEIGHT)
        draw_stack(canvas, card.body, x, y, INNER_WIDTH)
        if card.foot:
            card.foot.wrapOn(canvas, INNER_WIDTH, HEIGHT)
            card.foot.drawOn(canvas, x, top - HEIGHT + _PADDING - 1)
