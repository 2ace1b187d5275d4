"""The names in a list that the catalogue does not know, each with the ways of settling it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QHBoxLayout

from campaign.exchange.unmatched import KEEP, LEAVE_OUT, Settle, Unmatched
from campaign.rules.wording import counted

from ..theme import Space
from ..widgets import STRETCH, Button, Card, Grow, Label, Scroll, Select, fixed, refill, row

_WIDTH = 430
_NEAREST = 5


class Unsettled(Exception):
    """Nothing further can be read until this name has been given a meaning."""


class UnmatchedNames(Card):
    """One choice settles every use of a name."""

    def __init__(
        self, on_change: Callable[[], object], on_keep: Callable[[], object] | None = None
    ) -> None:
        self._rows = Scroll(spacing=Space.XS)
        self._title = Label(role="strong")
        self._advice = Label(role="small", wrap=True)
        self._keep = Button("Keep the rest as typed in", on_keep or self._keep_rest, kind="link")
        head = row(Grow(self._title), self._keep)
        super().__init__(head, Grow(self._rows), self._advice, margins=Space.M)
        self.setFixedWidth(_WIDTH)
        self.keeps_the_rest = False
        self._may_keep = bool(on_keep)
        self._on_change = on_change
        self._chosen: dict[str, str] = {}
        self._met: dict[str, Unmatched] = {}
        self._selects: dict[str, Select] = {}

    def _keep_rest(self) -> None:
        self.keeps_the_rest = True
        self._on_change()

    @property
    def are_open(self) -> bool:
        return self.first_open is not None

    @property
    def reasons(self) -> list[str]:
        """Why each name that is still open was not matched."""
        still_open = (one for one in self._met.values() if not self._settlement(one))
        return [f"Line {one.line}: {one.reason}" for one in still_open]

    @property
    def first_open(self) -> Select | None:
        unsettled = (name for name in self._selects if not self._settlement(self._met[name]))
        return next((self._selects[name] for name in unsettled), None)

    @contextmanager
    def gathering(self) -> Iterator[Settle]:
        """Lists the names met during one reading. Those still open are passed over meanwhile."""
        met: dict[str, Unmatched] = {}

        def settle(unmatched: Unmatched) -> str:
            met.setdefault(unmatched.name, unmatched)
            wishes = (self._settlement(unmatched), KEEP, LEAVE_OUT)
            if settlement := next(filter(unmatched.allows, wishes), ""):
                return settlement
            raise Unsettled

        try:
            yield settle
        finally:
            if met != self._met:
                self._met = met
                self._list()
            for name, select in self._selects.items():
                select.set_value(self._settlement(met[name]))
            self._keep.setVisible(self._may_keep or any(one.can_keep for one in met.values()))
            left = any(one.can_keep and not self._settlement(one) for one in met.values())
            self._keep.bar("" if left else "No name is left that can be kept.")
            if self.parent() or not met:  # shown with no parent, it would be a window
                self.setVisible(bool(met))

    def _settlement(self, unmatched: Unmatched) -> str:
        """Empty while it is open. A choice lapses if the faction changes and lacks it."""
        chosen = self._chosen.get(unmatched.name, "")
        if chosen in _options(unmatched):
            return chosen
        return KEEP if self.keeps_the_rest and unmatched.can_keep else ""

    def _list(self) -> None:
        self._title.setText(f"{counted(len(self._met), 'name')} not matched")
        in_order = sorted(self._met.values(), key=lambda unmatched: unmatched.line)
        self._selects = {one.name: self._select(one) for one in in_order}
        refill(self._rows.body, *(_row(one, self._selects[one.name]) for one in in_order), STRETCH)
        self._advice.setText(" ".join({one.advice for one in in_order} - {""}))
        self._advice.setVisible(bool(self._advice.text()))

    def _select(self, unmatched: Unmatched) -> Select:
        def choose(settlement: str) -> None:
            self._chosen[unmatched.name] = settlement
            self._on_change()

        select = Select(unmatched.name, _options(unmatched), choose)
        select.setPlaceholderText("Choose what it means…")
        return fixed(_WIDTH // 2, select)


def _row(unmatched: Unmatched, select: Select) -> QHBoxLayout:
    name = Label(unmatched.name, elide=True, tip=unmatched.reason)
    place = Label(str(unmatched.line or ""), "muted", tip="Its line")
    return row(fixed(Space.XL, place), Grow(name), select, Space.XS)


def _options(unmatched: Unmatched) -> dict[str, str]:
    """The nearest names, the other ways out, and then every other name."""
    nearest, rest = unmatched.choices[:_NEAREST], sorted(unmatched.choices[_NEAREST:])
    price = unmatched.price
    ways = {
        KEEP: "Keep as typed in" + (f", at {counted(price, 'point')}" if price else ""),
        LEAVE_OUT: "Leave it out",
    }
    offered = {way: text for way, text in ways.items() if unmatched.allows(way)}
    return {name: name for name in nearest} | offered | {name: name for name in rest}
