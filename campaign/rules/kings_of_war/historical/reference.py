"""What themes add to the `catalogue` command and the Rules page."""

from collections.abc import Iterator

from ...game import CatalogueRow, Reference
from ...wording import either
from ..reference import effect, limits
from .themes import MASTER, MERCENARIES, Selection, ThemeBook, entry_id


def option_rows(book: ThemeBook) -> Iterator[CatalogueRow]:
    for file, row in book.index.armies.items():
        for option in book.theme(file).options.values():
            if not option.retired:
                yield CatalogueRow(row.name, option.name, "item", None, option.points, {})


def themes(book: ThemeBook) -> Iterator[Reference]:
    for file, row in book.index.armies.items():
        if file != MASTER:
            chosen = Selection(book, file)
            yield Reference(row.name, "Themes", _summary(chosen), row.name)
            yield from _army_options(chosen, row.name)


def _summary(chosen: Selection) -> str:
    def names(file: str) -> str:
        entries = (one.entry for one in chosen.open.values() if one.file == file)
        return ", ".join(entry.name + "*" * entry.irregular for entry in entries) or "none"

    return (
        f"{chosen.theme.era}. From the master list: {names(MASTER)}. "
        f"Mercenaries: {names(MERCENARIES)}. {chosen.theme.note}"
    ).strip()


def _army_options(chosen: Selection, faction: str) -> Iterator[Reference]:
    entries = {**chosen.book.listings(MASTER), **chosen.open}
    for key, option in chosen.theme.options.items():
        if not option.retired:
            named = (one for one in entries.values() if entry_id(one) in option.units)
            who = filter(None, (either(one.entry.name for one in named), limits(option)))
            row = (f"+{option.points}", "; ".join(who) or "Any unit")
            words = effect(option) or option.name
            changed = chosen.book.changed((chosen.book.game, chosen.faction, "options", key))
            yield Reference(
                option.name, "Army options", words, faction, ("Pts", "For"), (row,), changed
            )
