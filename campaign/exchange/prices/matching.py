"""Finds the price that each row of a sheet means. Only whole names will do."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ...club.house_rules.prices import NewPrice, Price, has_prices, prices
from ...club.season import Season
from ...rules.amendable import SHARED
from ...rules.names import is_whole_name, same_name, unknown, words_of
from ...rules.problems import Refusal, Unreadable
from ...rules.wording import counted, either
from ..tables import ExportTable
from .sheets import HEADINGS, PriceSheet, Stated

_NUMBER = re.compile(r"(?i)(\d{1,6}|\d{1,3},\d{3})(?:[.,]00?)? ?(?:p|pts?\.?|points?)?")
_MOST_FAULTS = 8  # that are told at once


@dataclass(frozen=True)
class Repricing:
    """What taking in a sheet would do."""

    news: Sequence[NewPrice]
    remarks: Sequence[str]


def price_table(season: Season) -> ExportTable:
    _insist_prices(season)
    rows = [(one.faction_name, one.name, one.part, one.points) for one in prices(season)]
    return ExportTable("Prices", HEADINGS, rows)


def repricing(season: Season, sheet: PriceSheet) -> Repricing:
    """Refuses the whole sheet, naming the rows at fault, unless every row is understood."""
    _insist_prices(season)
    if not sheet.stated:
        raise Unreadable("The sheet has headings, but no price under them.")
    catalogue, faults = _Catalogue(season), []
    found: dict[Price, tuple[int, Stated]] = {}
    for row in sheet.stated:
        try:
            price = catalogue.meant_by(row)
            points, first = found.setdefault(price, (_points(row, price), row))
            if points != _points(row, price):
                raise Unreadable(f"{price.title} is priced twice. {first.place} has {points}.")
        except Unreadable as fault:
            faults.append(f"{row.place}: {fault}")
            if len(faults) > _MOST_FAULTS:
                faults[-1] = "There are more like these further down."
                break
    if faults:
        raise Unreadable("\n".join(faults))
    news = [NewPrice(one, points) for one, (points, _) in found.items() if points != one.points]
    same = len(found) - len(news)
    as_now = [f"{counted(same, 'price is', 'prices are')} the same as now."] if same else []
    return Repricing(news, [*as_now, *sheet.remarks])


def _insist_prices(season: Season) -> None:
    if not has_prices(season):
        raise Refusal(f"Price sheets are for the army games, and not for {season.game.title}.")


def _points(row: Stated, price: Price) -> int:
    number, most = _NUMBER.fullmatch(row.points), price.field.high
    if number and (points := int(number[1].replace(",", ""))) <= most:
        return points
    if re.match(r"[-+−]\s*\d", row.points):
        raise Unreadable(
            f'"{row.points}" is a change. Write the new price of {price.title} itself.'
        )
    raise Unreadable(f'"{row.points}" is not a price. Write a whole number from 0 to {most:,}.')


def _key(*names: str) -> str:
    """The same whether a size has a column of its own or follows the name."""
    return "".join(word for name in names for word in words_of(name))


class _Catalogue:
    def __init__(self, season: Season) -> None:
        self._prices = list(prices(season))
        self._factions = [
            *(
                (one.faction_name, one.faction)
                for one in {p.faction: p for p in self._prices}.values()
            ),
            *season.game.faction_names(season.rules),
        ]
        self._by_name: defaultdict[str, list[Price]] = defaultdict(list)
        for one in self._prices:
            for key in {_key(name, one.part) for name in one.names}:
                self._by_name[key].append(one)

    def meant_by(self, row: Stated) -> Price:
        if not row.unit:
            raise Unreadable("It has a price, but no unit.")
        within, anywhere = self._factions_of(row), self._by_name[_key(row.unit, row.part)]
        found = [one for one in anywhere if one.faction in within]
        exact = [
            one for one in found if same_name(one.name, row.unit) and same_name(one.part, row.part)
        ]
        match found if len({one.faction for one in found}) > 1 else exact or found:
            case [price]:
                return price
            case []:
                raise self._not_found(row, within, anywhere)
        could_be = either(f"{one.title} ({one.faction_name})" for one in found[:4])
        raise Unreadable(f"It could be {could_be}. Say which, under Faction.")

    def _factions_of(self, row: Stated) -> set[str]:
        for said in row.above:
            if named := {key for name, key in self._factions if is_whole_name(said, name)}:
                return named if row.faction else named | {SHARED}
        if row.faction:
            raise unknown(row.faction, (name for name, _ in self._factions), "faction", 0)
        return {key for _, key in self._factions}

    def _not_found(self, row: Stated, within: set[str], anywhere: Sequence[Price]) -> Unreadable:
        near = [one for one in self._prices if one.faction in within]
        own = [one for one in near if any(is_whole_name(row.unit, name) for name in one.names)]
        if own and (parts := either(one.part for one in own if one.part)):
            lack = f'has no "{row.part}"' if row.part else "has several prices"
            return Unreadable(f"{own[0].name} {lack}. Under Size or option, write {parts}.")
        if own:
            return Unreadable(f"{own[0].name} has one price. Leave Size or option empty.")
        if anywhere:
            homes = either(dict.fromkeys(f'"{one.faction_name}"' for one in anywhere))
            return Unreadable(f"{anywhere[0].name} is priced under the faction {homes}.")
        return unknown(row.unit, (one.name for one in near), "unit", 0)
