"""A Kings of War roster's units, with their options, spells and artefacts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...rules.catalogue import BOOK, names_of
from ...rules.kings_of_war.game import GAME
from ...rules.kings_of_war.schema import Entry
from ...rules.names import find, same_name
from ...rules.written import Line, WrittenList
from .selections import Force, as_lines, in_place_of, without_headings
from .whole_names import WholeNames

_ALIGNMENT = re.compile(r"(?i)^[(\[{](good|neutral|evil)[)\]}] ?")
_ALLIED = re.compile(r"(?i)\ball(y|ied|ies)\b")
_MARKERS = re.compile(r"(?i)\*| ?\[\d\]| ?\(no artefact\)")
_MODELS = r"(?: ?\(\d+\))?"
_SIZED = re.compile(rf"(?i)(.+?){_MODELS} \(?({'|'.join(GAME.unit_sizes)}){_MODELS}\)?")
_UNLOCKED = re.compile(r"(?i)(\+\d (hero|mon|ttn|war eng|troop)(, )?)+")
_PRICED_ARTEFACT = re.compile(r"(?i)\d+ ?- ?(.+?)(?: \(individual\))?")
_SUBSTITUTE = re.compile(r"(?i), sub$")
_TWO_HANDED = re.compile(r"(?i)^2H\b")


def written_army(forces: Sequence[Force]) -> WrittenList:
    main = next((force for force in forces if not _ALLIED.search(force.name)), forces[0])
    written = WrittenList({"faction": _army_of(main)})
    for force in sorted(forces, key=lambda force: _is_allied(force, main)):
        army, allied = _army_of(force), _is_allied(force, main)
        stray = allied and written.heads.setdefault("allies", army) != army
        entries = _entries(army)
        named = WholeNames(entries)
        for line in without_headings(as_lines(force.under)):
            fields = {"from": army} if stray else {}
            written.lines.append(replace(_unit(line, named, entries), allied=allied, fields=fields))
    return written


def _army_of(force: Force) -> str:
    return _ALIGNMENT.sub("", force.catalogue)


def _is_allied(force: Force, main: Force) -> bool:
    says_so = _ALLIED.search(force.name) and not _ALLIED.search(main.name)
    return bool(says_so) or force.catalogue != main.catalogue


def _entries(army: str) -> list[Entry]:
    book = GAME.book(BOOK)
    found = find(army, names_of(book.index.armies.items()))
    return list(book.units(found[0]).units.values()) if len(found) == 1 else []


def _unit(line: Line, named: WholeNames[Entry], entries: Sequence[Entry]) -> Line:
    name, size = _MARKERS.sub("", line.text).strip() or line.text, ""
    if name not in named and (sized := _SIZED.fullmatch(name)):
        name, size = sized[1], sized[2].title()
    found, under = named[name], line.under
    if size and not found:
        # The book may have it as an upgrade to another unit.
        upgraded = [entry for entry in entries if name in WholeNames(entry.options.values())]
        if len(upgraded) == 1:
            under = [Line(name, line.number, price=0), *under]
            name, found = upgraded[0].name, upgraded
    entry = found[0] if found else None
    picks = [pick for one in under for each in _flattened(one) for pick in _picks(each, entry)]
    return replace(line, text=f"{name} ({size})" if size else name, under=picks)


def _flattened(line: Line) -> Iterator[Line]:
    yield replace(line, under=[])
    for under in line.under:
        yield from _flattened(replace(under, copies=under.copies * line.copies))


def _picks(line: Line, entry: Entry | None) -> list[Line]:
    """None for a reminder of what a unit unlocks, or for what it has anyway."""
    name = _TWO_HANDED.sub("Two-handed", _MARKERS.sub("", line.text).strip()) or line.text
    if _UNLOCKED.fullmatch(name) and not line.price:
        return []
    if artefact := _PRICED_ARTEFACT.fullmatch(name):
        return [replace(line, text=artefact[1])]
    if entry is None:
        return [replace(line, text=name)]
    bought = [part for part in name.split(" & ") if not _comes_with(entry, part)]
    if not bought and line.price:
        bought = [name]
    return in_place_of(line, (Line(_option(entry, part), line.number, price=0) for part in bought))


def _comes_with(entry: Entry, name: str) -> bool:
    """True of its own spells, and of the weapon that one of its options is exchanged for."""
    exchanges = (alias.casefold() for option in entry.options.values() for alias in option.aliases)
    return any(same_name(name, spell) for spell in entry.spells) or any(
        alias.startswith(f"exchange {name.casefold()} for ") for alias in exchanges
    )


def _option(entry: Entry, name: str) -> str:
    """Its full name, so that no artefact is taken for it."""
    options = [(text, option.name) for option in entry.options.values() for text in option.names]
    found = find(_SUBSTITUTE.sub(" replacing", name), options)
    return found[0] if len(found) == 1 else name
