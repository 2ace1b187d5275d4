"""The catalogue laid out for looking things up: the Rules page and the `catalogue` command."""

from collections.abc import Iterable, Iterator, Mapping

from ..amendable import names
from ..game import CatalogueRow, Reference
from ..questions import Result
from ..wording import counted, either, listed
from .battle.advances import skills_on
from .battle.missions import mission_notes
from .book import GAME_ID, Book, Codex
from .building.equipment import WEAPON_KINDS
from .building.quartermaster import Quartermaster, mark_name
from .cards import WEAPON_COLUMNS, figures, printed_stat
from .playing import topics
from .schema import CHARACTERISTICS, ROLE_NAMES, FighterType, Item, Operative, Rule, Ware
from .sequence import results
from .settings import Rewards
from .tables import TABLES


def catalogue_rows(book: Book) -> list[CatalogueRow]:
    return [row for key in book.factions.factions for row in _faction_rows(book.codex(key))]


def _faction_rows(codex: Codex) -> Iterator[CatalogueRow]:
    faction = codex.faction.name
    for key, kind in codex.types.items():
        hired = key not in codex.faction.fighters
        what, points = ("operative", None) if hired else ("model", kind.cost)
        if not kind.retired:
            yield CatalogueRow(faction, kind.name, what, None, points, _profile(kind))
    stores = Quartermaster(codex)
    for key in dict.fromkeys(codex.wares_on(codex.faction.lists)):
        item = codex.items[key]
        if item.retired or any(
            codex.items[k].needs_ammunition for k in item.fits if k in codex.items
        ):
            continue
        for offer in stores.as_sold(key):
            loads = [codex.items[load.item] for load in offer.gear.fittings]
            rows = [row for one in (item, *loads) for row in one.profiles]
            profile = dict(zip(WEAPON_COLUMNS, figures(rows[0]), strict=True)) if rows else {}
            points = None if stores.price(None, key) is None else offer.price
            yield CatalogueRow(faction, offer.name, "item", None, points, profile)


def _profile(kind: FighterType) -> dict[str, str]:
    return {name: printed_stat(name, kind.profile.get(name, "-")) for name in CHARACTERISTICS}


def references(book: Book) -> list[Reference]:
    found = [*_sequence(book), *_skills(book)]
    found += [Reference(t.name, "Playing", t.reminder, "", t.columns, t.rows) for t in topics()]
    for key, item in book.armoury.items.items():
        found.append(_item(item, "", book.overlay.source(GAME_ID, "armoury", "items", key)))
    found += _rules(book.armoury.rules, "Special rules")
    found += _rules(book.armoury.traits, "Weapon rules")
    for key in book.factions.factions:
        found += _faction(book.codex(key))
    return found


def _rules(rules: Mapping[str, Rule], section: str, faction: str = "") -> list[Reference]:
    return [Reference(rule.name, section, rule.reminder, faction) for rule in rules.values()]


def _item(item: Item, faction: str, changed: str) -> Reference:
    section = "Weapons" if item.kind in WEAPON_KINDS else "Equipment"
    rows = tuple((row.mode, *figures(row), ", ".join(row.traits)) for row in item.profiles)
    columns = ("", *WEAPON_COLUMNS, "Rules") if rows else ()
    words = f"Retired. {item.reminder}".strip() if item.retired else item.reminder
    return Reference(item.name, section, words, faction, columns, rows, changed)


def _faction(codex: Codex) -> Iterator[Reference]:
    facts, name = codex.faction, codex.faction.name
    yield _team(codex)
    for key, kind in codex.types.items():
        hired = key not in facts.fighters
        yield Reference(
            kind.name,
            "Special operatives" if hired else "Fighters",
            _about(codex, kind, hired),
            name,
            CHARACTERISTICS,
            (tuple(_profile(kind).values()),),
            codex.changed("operatives" if hired else "fighters", key),
        )
    for key, one in facts.lists.items():
        rows = tuple(
            (
                codex.items[item].name,
                "Half" if ware.price is None else str(ware.price),
                footnote(codex, ware),
            )
            for item, ware in one.wares.items()
            if not (ware.retired or codex.items[item].retired)
        )
        columns = ("Item", "Points", "Limits")
        yield Reference(
            one.name, "Price lists", "", name, columns, rows, codex.changed("lists", key)
        )
    yield from (_item(item, name, codex.changed("items", k)) for k, item in facts.items.items())
    yield from _rules(facts.rules, "Special rules", name)
    for key, mark in facts.marks.items():
        yield Reference(mark_name(codex, key), "Special rules", mark.reminder, name)
    if facts.platform:
        yield Reference(facts.platform.name, "Equipment", facts.platform.reminder, name)
    if facts.combat_drugs:
        drugs = tuple(
            (str(one.roll), one.name, one.reminder) for one in facts.combat_drugs.values()
        )
        yield Reference("Combat Drugs", "Tables", "", name, ("D6", "Result", "Effect"), drugs)
    yield from _skill_access(codex)


def _about(codex: Codex, kind: FighterType, hired: bool) -> str:
    learned = [codex.book.skill(key).name for key in kind.skills]
    parts = {
        "Wargear": listed(codex.items[key].name for key in kind.wargear),
        "Options": _options(kind) if isinstance(kind, Operative) else "",
        "Buys from": listed(codex.faction.lists[key].name for key in kind.lists),
        "Rules": listed([*(codex.rules[key].name for key in kind.rules), *learned]),
    }
    price = [] if hired else [f"{ROLE_NAMES[kind.role]}, {kind.cost} points."]
    price += ["Retired."] if kind.retired else []
    return " ".join(price + [f"{label}: {text}." for label, text in parts.items() if text])


def _options(kind: Operative) -> str:
    choices = (either(swap.name for swap in one.swaps.values()) for one in kind.choices.values())
    return "; ".join([*choices, *["a Mark"] * kind.takes_mark])


def _team(codex: Codex) -> Reference:
    facts = codex.faction
    drones = f" and {facts.drones} Drones" * bool(facts.drones)
    words = [
        f"{facts.fewest} to {facts.most} fighters: one leader, up to {facts.specialists} "
        f"specialists{drones}, and half at most as new recruits.",
        f"Raiding parties: {facts.extra_attackers:+}." * bool(facts.extra_attackers),
        f"Rules: {listed(codex.rules[key].name for key in facts.team_rules)}.",
    ]
    return Reference(
        f"{facts.name} kill team", "Fighters", " ".join(filter(None, words)), facts.name
    )


def footnote(codex: Codex, ware: Ware) -> str:
    def items(keys: tuple[str, ...]) -> str:
        return listed(codex.items[key].name for key in keys)

    notes = (
        ware.only and f"{listed(codex.types[key].name for key in ware.only)} only",
        ware.mark and f"{mark_name(codex, ware.mark)} only",
        ware.only_on and f"Only on: {items(ware.only_on)}",
        ware.not_on and f"Not on: {items(ware.not_on)}",
        ware.team_limit and f"{ware.team_limit} per team",
        ware.replaces and f"Replaces: {items((ware.replaces,))}",
        *(f"{price} on: {items((key,))}" for key, price in ware.price_on.items()),
    )
    return ". ".join(str(note) for note in notes if note)


def _skill_access(codex: Codex) -> Iterator[Reference]:
    facts, tables = codex.faction, names(codex.book.skills.tables)
    charts = [(facts.name, facts.skill_access, codex.changed("skill_access"), "")]
    for key, one in facts.sub_factions.items():
        credit = "Partly from the BSData community's catalogues." if one.community_sourced else ""
        charts.append((one.name, one.skill_access, codex.changed("sub_factions", key), credit))
    for name, access, changed, credit in charts:
        rows = tuple(
            (role.replace("-", " ").capitalize(), ", ".join(filter(None, map(tables.get, open_to))))
            for role, open_to in access.items()
        )
        if rows:
            columns = ("Role", "Skill tables")
            yield Reference(name, "Skill access", credit, facts.name, columns, rows, changed)


def _skills(book: Book) -> Iterator[Reference]:
    for key, skill in book.skills.skills.items():
        changed = book.overlay.source(GAME_ID, "skills", "skills", key)
        words = f"Retired. {skill.reminder}".strip() if skill.retired else skill.reminder
        yield Reference(skill.name, "Skills", words, changed=changed)
    for key, table in book.skills.tables.items():
        rows = tuple((str(s.roll), s.name, s.reminder) for s in skills_on(book, key).values())
        yield Reference(f"{table.name} skills", "Tables", "", "", ("D6", "Skill", "Effect"), rows)


def _sequence(book: Book) -> Iterator[Reference]:
    sequence = book.sequence

    def dice_table(name: str, dice: str, table: Iterable[Result], *path: str) -> Reference:
        rows = tuple((one.span, one.name, one.reminder) for one in table)
        changed = book.overlay.source(GAME_ID, "sequence", *path)
        if not rows:
            return Reference(name, "Tables", "Not used in this campaign.", changed=changed)
        return Reference(name, "Tables", "", "", (dice, "Result", "Effect"), rows, changed)

    for key, mission in sequence.missions.items():
        changed = book.overlay.source(GAME_ID, "sequence", "missions", key)
        notes = mission_notes(book, mission, mission.most_sides, mission.most_sides)
        words = "\n\n".join(filter(None, (mission.reminder, *notes)))
        yield Reference(mission.name, "Missions", words, changed=changed)
        if objectives := results(mission.objectives):
            yield dice_table(f"{mission.name} objectives", "D6", objectives, "missions", key)
    for key, kind in TABLES.items():
        yield dice_table(kind.name, sequence.dice[key], sequence.results(key), key)
    yield dice_table("Raiding party", "D6", results(sequence.raiding_party), "raiding_party")
    if paid := tuple(_standing_rewards(book)):
        changed = book.overlay.source(GAME_ID, "sequence", "rewards")
        yield Reference("Standing rewards", "Tables", "", "", ("For", "Reward"), paid, changed)


def _standing_rewards(book: Book) -> Iterator[tuple[str, str]]:
    for key, about in Rewards.model_fields.items():
        if reward := getattr(book.sequence.rewards, key):
            each = f" for each {reward.gap} behind in team value" if hasattr(reward, "gap") else ""
            most = getattr(reward, "most", 0)
            limit = f", {counted(most, 'time')} at most" if most else ""
            yield about.title or key, f"{book.told(reward)}{each}{limit}"
