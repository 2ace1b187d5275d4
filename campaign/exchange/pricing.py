"""Gives a written list its meaning and its price, with nothing dropped silently."""

import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ..rules.army import ArmyGame, ArmyList
from ..rules.catalogue import Overlay
from ..rules.game import Game
from ..rules.names import UnknownName
from ..rules.problems import Unreadable, Verdict
from ..rules.wording import counted
from ..rules.written import Line, WrittenList
from . import limits
from .text_lines import whole_number
from .text_lists import HEADS
from .unmatched import KEEP, LEAVE_OUT, Unmatched, locate

_LIKELY_COUNT = 20  # a larger figure in brackets is taken for a price
_EVERY_LISTS_HEADS = ("game", "faction", "name", "player", "limit", "total")

Settle = Callable[[Unmatched], str]
"""Gives one of our names, KEEP or LEAVE_OUT; or raises Unreadable."""


@dataclass(frozen=True)
class Priced:
    roster: object
    verdict: Verdict
    remarks: tuple[str, ...]  # on the reading, as against the verdict's on the list
    file_total: int | None
    settled: tuple[str, ...]  # what became of each unmatched name

    @property
    def notes(self) -> list[str]:
        return [*filter(None, [self.difference]), *self.remarks, *self.verdict.cautions]

    @property
    def difference(self) -> str:
        if self.file_total is None or self.file_total == self.verdict.total:
            return ""
        gap = self.verdict.total - self.file_total
        ours = f"{self.verdict.total:,}, which is {abs(gap):,} {'more' if gap > 0 else 'less'}"
        return f"The file’s own total is {counted(self.file_total, 'point')}. Ours is {ours}."


def refuse(unmatched: Unmatched) -> str:
    raise Unreadable(unmatched.reason, unmatched.line)


def price(
    written: WrittenList, game: Game[object], rules: Overlay, settle: Settle = refuse
) -> Priced:
    _insist_limits(written.lines)
    written = copy.deepcopy(written)
    roster, settled = _read(written, game, rules, settle)
    unread = (*_unread_heads(written, game, rules, roster), *_unread_counts(written, game))
    remarks = dict.fromkeys([*written.remarks, *unread])
    total = whole_number(written.heads.get("total", ""))
    return Priced(roster, game.check(roster, rules), tuple(remarks), total, settled)


def _read(
    written: WrittenList, game: Game[object], rules: Overlay, settle: Settle
) -> tuple[object, tuple[str, ...]]:
    """A game stops at the first name that it does not know, so each is settled in turn."""
    settled: dict[str, None] = {}
    for _ in range(limits.MOST_UNMATCHED):
        try:
            return game.read_list(written, rules), tuple(settled)
        except UnknownName as unknown:
            found = locate(written, unknown, types_units=isinstance(game, ArmyGame))
            if found is None:
                raise
        unmatched, place = found
        settlement = settle(unmatched)
        if settlement == unmatched.name:
            refuse(unmatched)
        place.settle(unmatched.name, settlement)
        settled[_told(unmatched, settlement)] = None
    raise Unreadable(f"The list has more than {limits.MOST_UNMATCHED} names that we do not know.")


def _told(unmatched: Unmatched, settlement: str) -> str:
    if settlement == KEEP:
        return f'"{unmatched.name}" is kept as typed in.'
    if settlement == LEAVE_OUT:
        return f'"{unmatched.name}" is left out.'
    return f'"{unmatched.name}" is read as "{settlement}".'


def _unread_heads(
    written: WrittenList, game: Game[object], rules: Overlay, roster: object
) -> Iterator[str]:
    read = {*_EVERY_LISTS_HEADS, *_own_heads(game, rules, roster)}
    for key, value in written.heads.items():
        if key.replace(" ", "-") not in read:
            why = "This list has no such thing" if key in HEADS else "If it is a unit’s, indent it"
            yield f'"{key.capitalize()}: {value}" was not used. {why}.'


def _own_heads(game: Game[object], rules: Overlay, roster: object) -> list[str]:
    if not (isinstance(game, ArmyGame) and isinstance(roster, ArmyList)):
        return ["sub-faction", "mid-campaign", "caches"]
    choices = [choice.id for choice in game.list_choices(roster, rules)]
    return ["list", *choices, *["sub-faction"] * ("house" in choices)]


def _unread_counts(written: WrittenList, game: Game[object]) -> Iterator[str]:
    """Where fighters have no sizes, `Boy (3)` may have been meant as three, or as a price."""
    for line in () if isinstance(game, ArmyGame) else written.lines:
        name, count = line.name_and_size()
        if count.isdecimal() and 1 < int(count) <= _LIKELY_COUNT:
            yield f'"{line.text}" is read as one fighter. For more, write "{name} x{count}".'


def _insist_limits(lines: Sequence[Line]) -> None:
    if sum(line.copies for line in lines) > limits.MOST_UNITS:
        raise Unreadable(f"A list may have {limits.MOST_UNITS} fighters or units at most.")
    if _counted_out(lines) > limits.MOST_ITEMS:
        raise Unreadable(f"A list may hold {limits.MOST_ITEMS:,} things at most, with its copies.")


def _counted_out(lines: Sequence[Line]) -> int:
    return sum(line.copies * (1 + _counted_out(line.under)) for line in lines)
