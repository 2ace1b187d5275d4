"""What screen and paper show of one unit."""

from collections.abc import Iterator, Mapping

from .. import typed_in
from ..army import Cost, Models, Stats, UnitCard, Unknown
from ..catalogue import Path
from .book import GAME_ID, Book
from .fielded import Fielded, price_of
from .schema import PROFILE_COLUMNS, Loadout, Model, SpecialRule, Spell, Weapon


def card(one: Fielded) -> UnitCard:
    bought = _costs(one)
    return UnitCard(
        one.unit,
        one.entry.name,
        one.kind,
        sum(cost.points or 0 for cost in bought),
        tuple(_stats(one)),
        bought,
        (*_rule_names(one), *typed_in.extra_rules(one.unit)),
        provisional=bool(one.unpriced),
        changed=next((cost.changed for cost in bought if cost.changed), "")
        or one.book.changed(one.faction, "entries", one.unit.entry),
        models=tuple(Models(m.id, row.name, n, row.points) for m, row, n in one.holding(Model)),
    )


def _costs(one: Fielded) -> tuple[Cost, ...]:
    bought = []
    for thing, count in one.held:
        price = price_of(thing.row)
        name = f"{thing.row.name} Clan" if thing.id in one.clans else thing.row.name
        changed = one.book.changed(*thing.path, "points")
        bought.append(Cost(_times(name, count), price and price * count, changed))
    return (*bought, *typed_in.extra_costs(one.unit))


def unknowns(one: Fielded) -> Iterator[Unknown]:
    for thing, model, _ in one.holding(Model):
        if model.points is None:
            yield Unknown((GAME_ID, *thing.path, "points"), f"{model.name}: cost")
    for path, model, _ in _models(one):
        for column in PROFILE_COLUMNS:
            if column not in model.profile:
                place = (GAME_ID, *path, "profile", column)
                yield Unknown(place, f"{model.name}: {column}", is_price=False)


def reminders(one: Fielded) -> dict[str, str]:
    rows = [one.book.special_rule(key) for key in one.entry.rules]
    rows += [row for _, model, _ in _models(one) for row in carried(one.book, model)]
    rows += [one.book.weapon(key) for set_ in _loadouts(one) for key in set_.weapons]
    rows += [spell for _, spell, _ in one.holding(Spell)]
    return {row.name: text for row in rows if (text := reminder(row))}


def reminder(row: SpecialRule) -> str:
    """The row's figures, if it has any, and then its words."""
    figures = []
    if isinstance(row, Weapon):
        figures = [f"{head} {value}" for head, value in row.profile.items() if value != "CC"]
    if isinstance(row, Spell):
        figures = [f"{head} {value}" for head, value in spell_profile(row).items()]
    return f"{', '.join(figures)}. {row.reminder}".strip() if figures else row.reminder


def spell_profile(spell: Spell) -> dict[str, str]:
    return {
        "Range": spell.range,
        "Level": str(spell.level),
        "Actions": str(spell.actions),
        "Save": "Yes" if spell.save else "No",
    }


def profile(model: Model) -> Mapping[str, str]:
    return {column: model.profile.get(column, "?") for column in PROFILE_COLUMNS}


def carried(book: Book, model: Model) -> list[SpecialRule]:
    """The model's weapons, then the rules that are its own and not its whole entry's."""
    return [*map(book.weapon, model.weapons), *map(book.special_rule, model.rules)]


def carried_names(book: Book, model: Model) -> list[str]:
    names = [row.name for row in carried(book, model)]
    return [_times(name, names.count(name)) for name in dict.fromkeys(names)]


def _models(one: Fielded) -> Iterator[tuple[Path, Model, int]]:
    """Those bought, then those that come with them or that their spells summon."""
    for thing, model, count in one.holding(Model):
        yield thing.path, model, count
    spells = [spell for key, spell in one.spells_on_offer.items() if key in one.counts]
    summoned = [key for spell in spells for key in spell.summons]
    free = one.book.army(one.faction).free_models
    for key, count in (one.entry.brings | dict.fromkeys(summoned, 1)).items():
        yield (one.faction, "free_models", key), free[key], count


def _stats(one: Fielded) -> Iterator[Stats]:
    for path, model, count in _models(one):
        touched = model.profile if one.book.changed(*path, "profile") else {}
        changed = (head for head in touched if one.book.changed(*path, "profile", head))
        yield Stats(_times(model.name, count), profile(model), frozenset(changed))


def _rule_names(one: Fielded) -> list[str]:
    """What the first model has stands alone; what only the others have says whose it is."""
    first, *others = [model for _, model, _ in _models(one)] or [Model(name="")]
    names = carried_names(one.book, first)
    if loadouts := _loadouts(one):
        names.append(", or ".join(loadout.name for loadout in loadouts))
    names += [one.book.special_rule(key).name for key in one.entry.rules]
    names += [spell.name for _, spell, _ in one.holding(Spell)]
    for model in others:
        if (model.weapons, model.rules) != (first.weapons, first.rules):
            names.append(f"{model.name} ({', '.join(carried_names(one.book, model))})")
    return names


def _loadouts(one: Fielded) -> list[Loadout]:
    """All of them until one is chosen, since they cost the same."""
    return [row for _, row, _ in one.holding(Loadout)] or list(one.entry.loadouts.values())


def _times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name
