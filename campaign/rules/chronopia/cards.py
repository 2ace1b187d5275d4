"""What screen and paper show of one unit."""

from collections.abc import Iterable, Iterator, Mapping

from .. import typed_in
from ..army import Cost, Models, Stats, UnitCard
from ..catalogue import Path
from ..wording import listed
from .book import Book
from .fielded import Fielded, price_of
from .schema import PROFILE_COLUMNS, WEAPON_COLUMNS, Loadout, Model, SpecialRule, Spell, Weapon


def card(one: Fielded) -> UnitCard:
    bought = _costs(one)
    return UnitCard(
        one.unit,
        _title(one),
        one.kind,
        sum(cost.points or 0 for cost in bought),
        tuple(_stats(one)),
        bought,
        (*rule_names(one), *typed_in.extra_rules(one.unit)),
        provisional=bool(one.unpriced),
        changed=next((cost.changed for cost in bought if cost.changed), "")
        or one.book.changed(one.faction, "entries", one.unit.entry),
        models=tuple(Models(m.id, row.name, n, row.points) for m, row, n in one.holding(Model)),
        common_rules=(*_common_rules(one), *typed_in.extra_rules(one.unit)),
    )


def _title(one: Fielded) -> str:
    """An entry's name is often a plural, so a lone model goes by its own."""
    match list(one.holding(Model)):
        case [(_, model, 1)] if not one.entry.name.startswith(f"{model.name} "):
            if model.may_stand_alone:
                return model.name
    return one.entry.name


def _costs(one: Fielded) -> tuple[Cost, ...]:
    bought = []
    for thing, count in one.held:
        price = price_of(thing.row)
        name = f"{thing.row.name} Clan" if thing.id in one.clans else thing.row.name
        changed = one.book.changed(*thing.path, "points")
        bought.append(Cost(_times(name, count), price and price * count, changed))
    return (*bought, *typed_in.extra_costs(one.unit))


def reminders(one: Fielded) -> dict[str, str]:
    """A weapon's figures are beside its unit, so here it has only its words."""
    rules = [*one.entry.rules, *(key for _, model, _ in models_of(one) for key in model.rules)]
    rows = [*map(one.book.special_rule, rules), *map(one.book.weapon, weapons_of(one))]
    rows += [spell for _, spell, _ in one.holding(Spell)]
    found = {row.name: text for row in rows if (text := reminder(row))}
    return {**one.book.rules_named_in(", ".join(rule_names(one))), **found}


def reminder(row: SpecialRule) -> str:
    """A spell's figures come before its words."""
    return (
        f"{_figures(spell_profile(row))}. {row.reminder}"
        if isinstance(row, Spell)
        else row.reminder
    )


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
    return list(_with_figures(carried(book, model)))


def weapon_profile(weapon: Weapon) -> dict[str, str]:
    values = dict.fromkeys(weapon.lost, "?") | weapon.profile
    return {head: values[head] for head in WEAPON_COLUMNS if head in values}


def weapons_of(one: Fielded) -> list[str]:
    holders: list[Model | Loadout] = [*(model for _, model, _ in models_of(one)), *_loadouts(one)]
    return [key for holder in holders for key in holder.weapons]


def _with_figures(rows: Iterable[SpecialRule]) -> Iterator[str]:
    """`Shortsword ×2 (DAM 8)`."""
    rows = list(rows)
    names = [row.name for row in rows]
    for name, row in dict(zip(names, rows, strict=True)).items():
        figures = _figures(weapon_profile(row)) if isinstance(row, Weapon) else ""
        yield _times(name, names.count(name)) + f" ({figures})" * bool(figures)


def _figures(values: Mapping[str, str]) -> str:
    """A line never breaks between a figure and its heading."""
    given = ((head, value) for head, value in values.items() if value not in ("CC", "-"))
    return ", ".join(f"{head}\N{NO-BREAK SPACE}{value}" for head, value in given)


def models_of(one: Fielded) -> Iterator[tuple[Path, Model, int]]:
    """Those bought, then those that come with them or that their spells summon."""
    for thing, model, count in one.holding(Model):
        yield thing.path, model, count
    spells = [spell for key, spell in one.spells_on_offer.items() if key in one.counts]
    summoned = {key: count for spell in spells for key, count in spell.summons.items()}
    free = one.book.army(one.faction).free_models
    for key, count in (one.entry.brings | summoned).items():
        yield (one.faction, "free_models", key), free[key], count


def _stats(one: Fielded) -> Iterator[Stats]:
    for path, model, count in models_of(one):
        touched = model.profile if one.book.changed(*path, "profile") else {}
        changed = (head for head in touched if one.book.changed(*path, "profile", head))
        each = model.profile.get("W", "")
        wounds = (int(each) if each.isdecimal() else None,) * count
        carries = tuple(carried_names(one.book, model))
        yield Stats(_times(model.name, count), profile(model), frozenset(changed), wounds, carries)


def rule_names(one: Fielded) -> list[str]:
    """What the first model has stands alone; what only the others have says whose it is."""
    first, *others = [model for _, model, _ in models_of(one)] or [Model(name="")]
    names = [*carried_names(one.book, first), *_common_rules(one)]
    bearers: dict[str, list[str]] = {}
    for model in others:
        if (model.weapons, model.rules) != (first.weapons, first.rules):
            held = ", ".join(carried_names(one.book, model)) or "unarmed"
            bearers.setdefault(held, []).append(model.name)
    return names + [f"{listed(who)}: {held}" for held, who in bearers.items()]


def _common_rules(one: Fielded) -> Iterator[str]:
    if loadouts := _loadouts(one):
        sets = (listed(_with_figures(map(one.book.weapon, each.weapons))) for each in loadouts)
        yield ", or ".join(sets)
    yield from (one.book.special_rule(key).name for key in one.entry.rules)
    yield from (spell.name for _, spell, _ in one.holding(Spell))


def _loadouts(one: Fielded) -> list[Loadout]:
    """All of them until one is chosen, since they cost the same."""
    return [row for _, row, _ in one.holding(Loadout)] or list(one.entry.loadouts.values())


def _times(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name
