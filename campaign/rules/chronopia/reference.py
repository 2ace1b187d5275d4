"""The whole catalogue laid out flat, for the `catalogue` command and the Rules page."""

from collections.abc import Iterator

from ..game import CatalogueRow, Reference
from .book import Book
from .cards import carried_names, profile, spell_profile, weapon_profile
from .schema import PROFILE_COLUMNS, WEAPON_COLUMNS, Army, Entry, Model


def catalogue(book: Book) -> Iterator[CatalogueRow]:
    for faction, listing in book.armies.items():
        army = book.army(faction)
        models = [m for e in army.entries.values() if not e.retired for m in e.models.values()]
        for model in models:
            if not model.retired:
                values = dict(model.profile)
                yield CatalogueRow(listing.name, model.name, "model", None, model.points, values)
        for spell in army.spells.values():
            if not spell.retired:
                values = spell_profile(spell)
                yield CatalogueRow(listing.name, spell.name, "item", None, spell.points, values)


def reference(book: Book) -> Iterator[Reference]:
    for faction in book.armies:
        yield from _army(book, faction)
    for key, weapon in book.rules.weapons.items():
        values = weapon_profile(weapon)
        row = tuple(values.get(head, "-") for head in WEAPON_COLUMNS)
        columns, rows = (WEAPON_COLUMNS, (row,)) if values else ((), ())
        words = weapon.reminder or "See your book for its figures." * ("?" in row)
        changed = book.changed("rules", "weapons", key)
        yield Reference(weapon.name, "Weapons", words, "", columns, rows, changed)
    for section, table, rules in (
        ("Special rules", "special_rules", book.rules.special_rules),
        ("Scenarios", "scenarios", book.rules.scenarios),
    ):
        for key, rule in rules.items():
            changed = book.changed("rules", table, key)
            yield Reference(rule.name, section, rule.reminder, changed=changed)


def _army(book: Book, faction: str) -> Iterator[Reference]:
    army, name = book.army(faction), book.armies[faction].name
    columns = ("Model", *PROFILE_COLUMNS)
    for key, entry in army.entries.items():
        if not entry.retired:
            rows = tuple((*_row(model), _cost(model)) for model in entry.models.values())
            changed = book.changed(faction, "entries", key)
            words = _summary(book, army, entry)
            yield Reference(entry.name, "Units", words, name, (*columns, "Cost"), rows, changed)
    for key, model in army.free_models.items():
        words = ", ".join(carried_names(book, model))
        changed = book.changed(faction, "free_models", key)
        yield Reference(model.name, "Free models", words, name, columns, (_row(model),), changed)
    for key, spell in army.spells.items():
        if not spell.retired:
            values = {"List": army.spell_lists[spell.spell_list].name, **spell_profile(spell)}
            heads, row = (*values, "Cost"), (*values.values(), str(spell.points))
            changed = book.changed(faction, "spells", key)
            yield Reference(spell.name, "Spells", spell.reminder, name, heads, (row,), changed)


def _summary(book: Book, army: Army, entry: Entry) -> str:
    kind = "Individual"
    if entry.troopers:
        sizes = dict.fromkeys((str(entry.troopers.least), str(entry.troopers.most)))
        kind = f"Warband of {' to '.join(sizes)}{' and a Leader' * bool(entry.with_role('leader'))}"
    if entry.house:
        kind += f" of the {army.houses[entry.house].name} House"
    first = carried_names(book, next(iter(entry.models.values())))
    rules = ", ".join((*first, *(book.special_rule(key).name for key in entry.rules)))
    return f"{kind}. {rules}." if rules else f"{kind}."


def _row(model: Model) -> tuple[str, ...]:
    return (model.name, *profile(model).values())


def _cost(model: Model) -> str:
    return "?" if model.points is None else str(model.points)
