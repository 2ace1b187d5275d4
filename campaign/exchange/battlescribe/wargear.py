"""A Shadow War fighter's wargear as the book sells it: an item a line, each with its fittings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...rules.names import find
from ...rules.shadow_war.building.equipment import FITTING_KINDS
from ...rules.shadow_war.building.naming import names_of, wholly
from ...rules.shadow_war.catalogue import Codex
from ...rules.written import Line
from .selections import in_place_of

_JOINT = re.compile(r"(?i),? (?:and|&|with) |, ")
_LOADED = re.compile(r"(?i)(.+?) - (?:both )?(.+)")
_SEVERAL = re.compile(r"(?i)([2-9]) ?x (.+)")


class Wargear:
    def __init__(self, codices: Sequence[Codex], remarks: list[str]) -> None:
        self.items = {key: item for codex in codices for key, item in codex.items.items()}
        self.names = names_of(self.items.items())
        self.remarks = remarks
        self._meanings: dict[str, list[str]] = {}

    def carried(self, lines: Iterable[Line]) -> list[Line]:
        gear = self._each(lines)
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
        if self._meant(line.text):
            return [line]
        if (several := _SEVERAL.fullmatch(line.text)) and self._meant(several[2]):
            count = int(several[1])
            price = (line.price or 0) // count
            return [replace(line, text=several[2], copies=line.copies * count, price=price)]
        if (loaded := _LOADED.fullmatch(line.text)) and self._meant(loaded[1]):
            loads = [Line(name, line.number, price=0) for name in self._parts(loaded[2])]
            return [replace(line, text=loaded[1], under=loads + line.under) if loads else line]
        return self._unbundled(line)

    def _unbundled(self, line: Line) -> list[Line]:
        """`Krak and frag grenades` is two items, which may or may not be listed under it too."""
        parts = self._parts(line.text)
        listed = {key for one in line.under for key in self._meant(one.text)}
        unlisted = [name for name in parts if listed.isdisjoint(self._meant(name))]
        lines = [Line(name, line.number, price=0) for name in unlisted]
        return in_place_of(line, lines + line.under) if parts else [line]

    def _parts(self, name: str) -> list[str]:
        """The items that a name joins together, or none unless all of them are known."""
        parts = _JOINT.split(name)
        for place in reversed(range(len(parts) - 1)):
            if not self._meant(parts[place]) or " " not in parts[place]:
                sharing_a_noun = f"{parts[place]} {parts[place + 1].rpartition(' ')[2]}"
                parts[place] = sharing_a_noun if self._meant(sharing_a_noun) else parts[place]
        return parts if all(map(self._meant, parts)) else []

    def _variant(self, weapon: Line, under: Line) -> str:
        """The weapon's full name, if what is under it only says which sort it is."""
        for name in (under.text, f"{weapon.text} with {under.text}"):
            meant = self._meant(name)
            if meant and meant[0] in find(weapon.text, self.names):
                return self.items[meant[0]].name
        return ""

    def _is_fitting(self, line: Line) -> bool:
        kinds = {self.items[key].kind for key in self._meant(line.text)}
        return bool(kinds) and kinds <= set(FITTING_KINDS)

    def _takes(self, weapon: Line, fitting: Line) -> bool:
        fits = {one for key in self._meant(fitting.text) for one in self.items[key].fits}
        suits = any({key, self.items[key].kind} & fits for key in self._meant(weapon.text))
        has_one = any(self._meant(one.text) == self._meant(fitting.text) for one in weapon.under)
        return suits and not has_one and weapon.copies == fitting.copies == 1

    def _meant(self, name: str) -> list[str]:
        if name not in self._meanings:
            self._meanings[name] = wholly(name, self.names)
        return self._meanings[name]
