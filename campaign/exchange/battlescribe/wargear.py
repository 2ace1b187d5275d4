"""A Shadow War fighter's wargear as the book sells it: an item a line, each with its fittings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...rules.names import find
from ...rules.shadow_war.book import Codex
from ...rules.shadow_war.building.equipment import FITTING_KINDS
from ...rules.shadow_war.building.lists import MOST_ITEMS
from ...rules.written import Line
from .selections import in_place_of
from .whole_names import WholeNames

_JOINT = re.compile(r"(?i),? (?:and|&) |, ")
_LOADED = re.compile(r"(?i)(.+?) - (?:both )?(.+)")
_SEVERAL = re.compile(r"(?i)([2-9]) ?x (.+)")


class Wargear:
    def __init__(self, codices: Sequence[Codex], remarks: list[str]) -> None:
        self.items = WholeNames(item for codex in codices for item in codex.items.values())
        self.remarks = remarks

    def carried(self, lines: Iterable[Line]) -> list[Line]:
        gear = self._each(lines)
        if len(gear) > MOST_ITEMS:  # the game refuses such a fighter
            return gear
        for loose in [line for line in gear if self._is_fitting(line)]:
            if weapon := next((one for one in gear if self._takes(one, loose)), None):
                gear.remove(loose)
                weapon.under.append(loose)
                self.remarks.append(
                    f"{loose.text} is on no weapon in the file, and is fitted to the {weapon.text}."
                )
        return gear

    def _each(self, lines: Iterable[Line]) -> list[Line]:
        return [item for line in lines for item in self._items(line)]

    def _items(self, line: Line) -> list[Line]:
        line = replace(line, under=self._each(line.under))
        if variant := next((one for one in line.under if self._variant(line, one)), None):
            others = [one for one in line.under if one is not variant]
            price = (line.price or 0) + (variant.price or 0)
            name = self._variant(line, variant)
            return [replace(line, text=name, price=price, under=[*variant.under, *others])]
        if line.text in self.items:
            return [line]
        if (several := _SEVERAL.fullmatch(line.text)) and several[2] in self.items:
            count = int(several[1])
            price = (line.price or 0) // count
            return [replace(line, text=several[2], copies=line.copies * count, price=price)]
        if (loaded := _LOADED.fullmatch(line.text)) and loaded[1] in self.items:
            loads = [Line(name, line.number, price=0) for name in self._parts(loaded[2])]
            return [replace(line, text=loaded[1], under=loads + line.under) if loads else line]
        return self._unbundled(line)

    def _unbundled(self, line: Line) -> list[Line]:
        """`Krak and frag grenades` is two items, which may or may not be listed under it too."""
        parts = self._parts(line.text)
        listed = [self.items[one.text] for one in line.under]
        unlisted = [name for name in parts if self.items[name] not in listed]
        lines = [Line(name, line.number, price=0) for name in unlisted]
        return in_place_of(line, lines + line.under) if parts else [line]

    def _parts(self, name: str) -> list[str]:
        """The items that a name joins together, or none unless all of them are known."""
        parts = _JOINT.split(name)
        for place in reversed(range(len(parts) - 1)):
            sharing_a_noun = f"{parts[place]} {parts[place + 1].rpartition(' ')[2]}"
            if sharing_a_noun in self.items:
                parts[place] = sharing_a_noun
        return parts if all(part in self.items for part in parts) else []

    def _variant(self, weapon: Line, under: Line) -> str:
        """The weapon's full name, if what is under it only says which sort it is."""
        named = self.items[under.text] + self.items[f"{weapon.text} with {under.text}"]
        sorts = find(weapon.text, [(item.name, item.name) for item in named])
        return sorts[0] if sorts and under.copies == 1 else ""

    def _is_fitting(self, line: Line) -> bool:
        kinds = {item.kind for item in self.items[line.text]}
        return bool(kinds) and kinds <= set(FITTING_KINDS)

    def _takes(self, weapon: Line, fitting: Line) -> bool:
        meant = self.items[fitting.text]
        kinds = {item.kind for item in self.items[weapon.text]}
        suits = any(kinds.intersection(item.fits) for item in meant)
        has_one = any(self.items[one.text] == meant for one in weapon.under)
        return suits and not has_one and weapon.copies == fitting.copies == 1
