"""The names in a list that the catalogue does not know, each with the ways of settling it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QHBoxLayout

from campaign.exchange.pricing import Settle
from campaign.exchange.unmatched import KEEP, LEAVE_OUT, Unmatched
from campaign.rules.wording import counted

from ..theme import Space
from ..widgets import Button, Card, Grow, Label, Scroll, Select, refill, row

_MOST_IN_VIEW = 3
_NEAREST = 5


class Unsettled(Exception):
    """Nothing further can be read until this name has been given a meaning."""


class UnmatchedNames(Card):
    """One choice settles every use of a name."""

    def __init__(self, on_change: Callable[[], object]) -> None:
        self._rows = Scroll(spacing=Space.XS)
        self._title = Label(role="strong")
        self._advice = Label(role="small", wrap=True)
        self._keep = Button("Keep the rest as typed in", self._keep_the_rest, kind="link")
        head = row(Grow(self._title), self._keep)
        super().__init__(head, self._rows, self._advice, margins=Space.M)
        self._on_change = on_change
        self._chosen: dict[str, str] = {}
        self._met: dict[str, Unmatched] = {}
        self._selects: dict[str, Select] = {}

    @property
    def are_open(self) -> bool:
        return not self._met.keys() <= self._chosen.keys()

    @property
    def first_open(self) -> Select | None:
        return next((one for name, one in self._selects.items() if name not in self._chosen), None)

    @contextmanager
    def gathering(self) -> Iterator[Settle]:
        """Lists the names met during one reading. Those still open are passed over meanwhile."""
        met: dict[str, Unmatched] = {}

        def settle(unmatched: Unmatched) -> str:
            met.setdefault(unmatched.name, unmatched)
            wishes = (self._chosen.get(unmatched.name, ""), KEEP, LEAVE_OUT)
            if settlement := next(filter(unmatched.allows, wishes), ""):
                return settlement
            raise Unsettled

        try:
            yield settle
        finally:
            if met.keys() != self._met.keys():
                self._met = met
                self._list()
            self._keep.setEnabled(bool(self._keepable()))
            if self.parent() or not met:  # shown with no parent, it would be a window
                self.setVisible(bool(met))

    def _keepable(self) -> list[str]:
        return [key for key, one in self._met.items() if one.can_keep and key not in self._chosen]

    def _keep_the_rest(self) -> None:
        self._chosen |= dict.fromkeys(self._keepable(), KEEP)
        self._list()
        self._on_change()

    def _list(self) -> None:
        self._title.setText(f"{counted(len(self._met), 'name')} not matched")
        in_order = sorted(self._met.values(), key=lambda unmatched: unmatched.line)
        self._selects = {one.name: self._select(one) for one in in_order}
        refill(self._rows.body, *(_row(one, self._selects[one.name]) for one in in_order))
        self._advice.setText(" ".join({one.advice for one in in_order} - {""}))
        self._advice.setVisible(bool(self._advice.text()))
        height = Select("", {}).sizeHint().height() + Space.XS
        self._rows.setFixedHeight(height * min(len(self._met), _MOST_IN_VIEW) + Space.S)

    def _select(self, unmatched: Unmatched) -> Select:
        def choose(settlement: str) -> None:
            self._chosen[unmatched.name] = settlement
            self._on_change()

        select = Select(unmatched.name, _options(unmatched), choose)
        select.setPlaceholderText("Choose what it means…")
        select.set_value(self._chosen.get(unmatched.name, ""))
        select.setFixedWidth(340)
        return select


def _row(unmatched: Unmatched, select: Select) -> QHBoxLayout:
    name = Label(unmatched.name, elide=True, tip=unmatched.reason)
    place = Label(f"line {unmatched.line}", "muted") if unmatched.line else None
    return row(Grow(name), place, select, Space.XS)


def _options(unmatched: Unmatched) -> dict[str, str]:
    """The nearest names, the other ways out, and then every other name."""
    nearest, rest = unmatched.choices[:_NEAREST], sorted(unmatched.choices[_NEAREST:])
    ways = {
        KEEP: f"Keep as typed in, at {counted(unmatched.price or 0, 'point')}",
        LEAVE_OUT: "Leave it out",
    }
    offered = {way: text for way, text in ways.items() if unmatched.allows(way)}
    return {name: name for name in nearest} | offered | {name: name for name in rest}
