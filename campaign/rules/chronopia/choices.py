"""What the builder can add to an army, and to each of its units."""

from collections.abc import Iterator

from ..army import ListChoice, Offer, Unit, Upgrade
from ..names import find
from ..questions import Option
from ..wording import counted
from .cards import carried_names, reminder, rule_names
from .composition import HOUSE, Composition
from .fielded import Fielded, price_of, sole_model
from .schema import Entry, Model
from .structure import specialists_allowed


def list_choices(composition: Composition) -> list[ListChoice]:
    houses = composition.book.army(composition.army.faction).houses
    options = [Option(key, house.name) for key, house in houses.items() if not house.retired]
    undecided = Option("", "Go by the troops chosen")
    return [ListChoice(HOUSE, "House", (undecided, *options))] if options else []


def offers(composition: Composition) -> Iterator[Offer]:
    faction = composition.army.faction
    army = composition.book.army(faction)
    groups = army.houses | army.clans
    for key, entry in army.entries.items():
        if entry.retired or (composition.house and entry.house not in ("", composition.house)):
            continue
        group = groups.get(entry.house or entry.clan)
        for name, picks in _starting_points(entry):
            one = Fielded(composition.book, Unit("", key, picks=picks), faction, entry)
            yield Offer(
                one.unit,
                name,
                group.name if group else f"{one.kind}s",
                None if one.unpriced else one.points,
                _barred(composition, one),
                " · ".join(_details(one, name, grouped=group is not None)),
                tuple(rule_names(one)),
            )


def _details(one: Fielded, name: str, *, grouped: bool) -> Iterator[str]:
    """What neither its name, its heading nor its price says."""
    if grouped:
        yield one.kind
    if (
        len(one.entry.models) > 1
        and not one.entry.troopers
        and not find(one.entry.name, [(name, name)])
    ):
        yield one.entry.name
    if one.unpriced and one.points:
        yield f"at least {counted(one.points, 'point')}"


def upgrades(one: Fielded) -> Iterator[Upgrade]:
    """A retired row stays for as long as the unit holds it, so that it can be removed."""
    for thing in one.book.pickables(one.faction, one.unit.entry):
        upgrade = _upgrade(one, thing.id, one.book.changed(*thing.path))
        if upgrade and (thing.id in one.counts or not thing.row.retired):
            yield upgrade
    for thing, count in one.held:
        if thing.id not in one.open_to_it:
            barred = "Not open to this unit."
            price = price_of(thing.row)
            yield Upgrade(thing.id, thing.row.name, "Out of place", price, count, barred=barred)


def _starting_points(entry: Entry) -> Iterator[tuple[str, dict[str, int]]]:
    """The smallest Warband of each kind, then each model that may stand alone."""
    models = {key: model for key, model in entry.models.items() if not model.retired}
    if entry.troopers:
        troopers = [key for key in models if models[key].role == "trooper"]
        leader = [key for key in models if models[key].role == "leader"][:1]
        kinds = troopers[:1] if entry.mixed else troopers
        for key in kinds:
            name = entry.name if len(kinds) == 1 else f"{models[key].name} Warband"
            yield name, {key: entry.troopers.least} | dict.fromkeys(leader, 1)
    for key, model in models.items():
        if model.may_stand_alone:
            yield model.name, {} if sole_model(entry) else {key: 1}


def _barred(composition: Composition, one: Fielded) -> str:
    if clan := composition.missing_keeper(one):
        return f"Needs a Keeper of the {clan} Clan."
    if allowance := composition.full_allowance(one):
        return allowance.rule
    over = composition.total + one.points - composition.army.limit
    return f"Would be {counted(over, 'point')} over the limit." if over > 0 else ""


def _upgrade(one: Fielded, key: str, changed: str) -> Upgrade | None:
    if model := one.entry.models.get(key):
        return _model_upgrade(one, key, model, changed)
    if spell := one.spells_on_offer.get(key):
        note = reminder(spell)
        return Upgrade(key, spell.name, "Spells", spell.points, reminder=note, changed=changed)
    if loadout := one.entry.loadouts.get(key):
        return Upgrade(key, loadout.name, "Weapons", 0, one_of_group=True, changed=changed)
    if one.entry.keeper and (clan := one.book.army(one.faction).clans.get(key)):
        return Upgrade(key, clan.name, "Clan", 0, one_of_group=True, changed=changed)
    return None


def _model_upgrade(one: Fielded, key: str, model: Model, changed: str) -> Upgrade | None:
    if key == sole_model(one.entry) and one.counts[key] == 1:
        return None
    group, most, barred = "Model", 1, ""
    if model.role == "trooper" and one.entry.troopers:
        group, most = "Troopers", one.entry.troopers.most
    elif model.role == "leader":
        group = "Leader"
    elif model.role == "specialist":
        group, most = "Specialists", model.most
        if not specialists_allowed(model, one.number_of("trooper")):
            barred = f"Needs {model.troopers_each} troopers."
    return Upgrade(
        key,
        model.name,
        group,
        model.points,
        most,
        one_of_group=model.role in ("leader", "individual"),
        reminder=", ".join(carried_names(one.book, model)),
        barred=barred,
        changed=changed,
    )
