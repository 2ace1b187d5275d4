"""Searching a game's rules as someone types, and telling a club's values from the book's."""

import re
from collections.abc import Iterable
from dataclasses import replace

from .catalogue import Overlay
from .game import Game, Reference

UNNAMED = 4
"""The rank of what a search finds by something other than its name."""


def references(game: Game[object], overlay: Overlay) -> list[Reference]:
    """The game's own, and the numbers that the campaign is played with."""
    found = list(game.reference(overlay))
    if settings := game.amendable().settings(overlay):
        rows = tuple((field.label, field.tell(field.value)) for field in settings.fields)
        numbers = Reference(settings.name, "Tables", columns=("Setting", "Value"), rows=rows)
        found.append(replace(numbers, changed=overlay.source(*settings.path)))
    return found


class Index:
    def __init__(self, found: Iterable[Reference]) -> None:
        entries = ((_plain(one.name), _plain(_contents(one)), one) for one in found)
        self._entries = sorted(entries, key=lambda entry: (entry[0], entry[2].faction))
        self.sections = sorted({one.section for *_, one in self._entries})
        self.factions = sorted({one.faction for *_, one in self._entries} - {""})

    def search(self, text: str, section: str = "", faction: str = "") -> list[Reference]:
        """Best first. A faction's own come before what it shares with the rest."""
        wanted = _plain(text)
        words = wanted.split()
        ranked = [
            ((_rank(name, wanted), bool(faction and not one.faction)), one)
            for name, contents, one in self._entries
            if section in ("", one.section) and (not faction or one.faction in ("", faction))
            if all(word in contents for word in words)
        ]
        return [one for _, one in sorted(ranked, key=lambda pair: pair[0])]


def printed_twin(reference: Reference, book: Iterable[Reference]) -> Reference | None:
    """None for something that the club added."""
    key = reference.name, reference.section, reference.faction
    return next((one for one in book if (one.name, one.section, one.faction) == key), None)


def printed_row(reference: Reference, twin: Reference, number: int) -> tuple[str, ...] | None:
    """Rows go by their place, or by their name if some were added or taken away."""
    if len(twin.rows) == len(reference.rows):
        return twin.rows[number]
    own = reference.rows[number]
    name = int(own[0][:1].isdigit() and len(own) > 1)  # which comes after the roll, if any
    return next((row for row in twin.rows if row[name] == own[name]), None)


def name_rank(name: str, typed: str) -> int:
    """How well a name fits a search, from 0 for the whole of it down to `UNNAMED`."""
    return _rank(_plain(name), _plain(typed))


def _rank(name: str, wanted: str) -> int:
    likenesses = (
        name == wanted,
        name.startswith(wanted),
        f" {wanted}" in name,
        all(word in name for word in wanted.split()),
        True,
    )
    return likenesses.index(True)


def _contents(one: Reference) -> str:
    cells = (cell for row in one.rows for cell in row)
    return " ".join((one.name, one.section, one.faction, one.changed, one.reminder, *cells))


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['\u2018\u2019]", "", text.casefold())))
