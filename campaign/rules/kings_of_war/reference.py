"""An edition's catalogue laid out for the `catalogue` command and the Rules page."""

from collections.abc import Iterator, Mapping, Sequence

from ..catalogue import Path
from ..game import CatalogueRow, Reference
from .book import Book, Listing
from .profile import Profile, rule_name
from .schema import SINGLE, Entry, Option, Rule, Size


def catalogue_rows(book: Book, columns: Sequence[str]) -> Iterator[CatalogueRow]:
    for listing in book.every_listing():
        entry, faction = listing.entry, book.files[listing.file].name
        if not entry.retired:
            for name, size in entry.sizes.items():
                profile = _values(entry, size, columns)
                sized = None if name == SINGLE else name
                yield CatalogueRow(faction, entry.name, "model", sized, size.points, profile)
    for option in book.common.artefacts.values():
        if not option.retired:
            yield CatalogueRow("", option.name, "item", None, option.points, {})
            for name, points in option.size_points.items():
                yield CatalogueRow("", option.name, "item", name, points, {})


def references(book: Book, columns: Sequence[str]) -> Iterator[Reference]:
    common, path = book.common, (book.game, "common")
    for listing in book.every_listing():
        if not listing.entry.retired:
            yield _unit(listing, book, columns)
    yield from _rules(book, common.rules, (*path, "rules"), "Special rules")
    for file, row in book.files.items():
        rules = book.units(file).rules
        yield from _rules(book, rules, (book.game, file, "rules"), "Special rules", row.name)
    for pick in book.artefacts.values():
        if not (option := pick.option).retired:
            cells = (_price(option), limits(option) or "Any unit that may have one")
            yield Reference(
                option.name,
                common.artefact_group,
                effect(option),
                columns=("Pts", "For"),
                rows=(cells,),
                changed=book.changed(pick.path),
            )
    for key, spell in common.spells.items():
        if not spell.retired:
            yield Reference(
                spell.name,
                "Spells",
                spell.reminder + (" Once in an army." if spell.unique else ""),
                columns=("Range", "Targets"),
                rows=((spell.range, spell.targets),),
                changed=book.changed(path, "spells", key),
            )
    yield from _rules(book, common.scenarios, (*path, "scenarios"), "Scenarios")
    for key, unlock in common.unlocks.items():
        opens = [
            f"{one.count} of {', '.join(one.kinds)}" + (", all different" if one.count > 1 else "")
            if len(one.kinds) > 1
            else f"{one.count} {one.kinds[0]}"
            for one in unlock.opens
        ]
        reminder = f"Opens {'; '.join([f'{unlock.troops} Troops or irregular units', *opens])}."
        changed = book.changed(path, "unlocks", key)
        yield Reference(unlock.name, "Unlocks", reminder, changed=changed)


def limits(option: Option) -> str:
    """Who may take it, in a few words."""
    return ", ".join(" or ".join(one) for one in (option.types, option.sizes, option.needs) if one)


def effect(option: Option) -> str:
    """The option's own reminder, or else one put together from what it does."""
    parts = [
        *filter(None, [option.type]),
        *(f"{column} {value}" for column, value in option.sets.items()),
        *(f"{column} {step:+}" for column, step in option.adds.items()),
        *(gain for gain in option.gains if gain != option.name),
        *(f"loses {name}" for name in option.loses if name not in map(rule_name, option.gains)),
    ]
    return option.reminder or "; ".join(parts)


def _unit(listing: Listing, book: Book, columns: Sequence[str]) -> Reference:
    entry = listing.entry
    options = [f"{one.name} {_price(one)}" for one in entry.options.values() if not one.retired]
    by_size = [
        f"{name}: {', '.join(size.rules)}" for name, size in entry.sizes.items() if size.rules
    ]
    parts = [
        entry.type + (", irregular" if entry.irregular else ""),
        f"At most {entry.most} in an army" if entry.most is not None else "",
        ", ".join((*entry.rules, *entry.spells)),
        *by_size,
        f"Options: {', '.join(options)}" if options else "",
        f"Keywords: {', '.join(entry.keywords)}" if entry.keywords else "",
    ]
    return Reference(
        entry.name,
        "Units",
        "".join(f"{part}. " for part in parts if part).strip(),
        book.files[listing.file].name,
        ("Size", *columns, "Pts"),
        tuple(
            (
                "1" if name == SINGLE else f"{name} ({size.models})",
                *_values(entry, size, columns).values(),
                str(size.points),
            )
            for name, size in entry.sizes.items()
        ),
        book.changed(listing.path),
    )


def _rules(
    book: Book, rules: Mapping[str, Rule], path: Path, section: str, faction: str = ""
) -> Iterator[Reference]:
    for key, rule in rules.items():
        if not rule.retired:
            changed = book.changed(path, key)
            yield Reference(rule.name, section, rule.reminder, faction, changed=changed)


def _values(entry: Entry, size: Size, columns: Sequence[str]) -> dict[str, str]:
    values = Profile.of(entry, size).values
    return {column: values.get(column, "?") for column in columns}


def _price(option: Option) -> str:
    by_size = ", ".join(f"{size} +{points}" for size, points in option.size_points.items())
    return (f"+{option.points}" if option.points else "free") + (f" ({by_size})" if by_size else "")
