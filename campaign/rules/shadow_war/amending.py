"""What a Shadow War club may change: the sequence's numbers, fighters, items and skill access."""

from collections.abc import Iterator, Mapping, Sequence

from ..amendable import (
    SHARED,
    Amendable,
    EditableRule,
    RuleField,
    RuleGroup,
    editable,
    editable_settings,
    names,
    reminder,
)
from ..catalogue import Facts, Overlay, Path, is_own, is_own_id, printed
from ..wording import counted
from .amending_campaign import campaign_groups
from .book import GAME_ID, Codex, book_for
from .building.equipment import FITTING_KINDS, WEAPON_KINDS, wares_of
from .cards import HIGHEST, WEAPON_COLUMNS, figures
from .schema import CHARACTERISTICS, ROLE_NAMES, FighterType, Item, Operative, Rule

_WEAPON_FIELDS = ("short", "long", "hit_short", "hit_long", "strength", "damage", "save", "ammo")
_KIND_NAMES = {"melee": "Hand-to-hand"}
_ORDINARY_PROFILE = dict(zip(CHARACTERISTICS, (4, 3, 3, 3, 3, 1, 3, 1, 7), strict=True))
_BOUNTIES = {"": "None", "1": "1", "D3": "D3"}
_INJURY_REROLLS = {"": "No", "one": "For one fighter", "any": "For any number"}
_NEW_ITEMS = {
    "Weapon": {"kind": "basic", "profiles": [{}]},
    "Armour": {"kind": "armour"},
    "Equipment": {"kind": "gear"},
}


class ShadowWarRules(Amendable):
    shared_files = ("sequence", "skills", "armoury")

    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        return names(book_for(overlay).factions.factions)

    def load(self, file: str, overlay: Overlay) -> Facts:
        book = book_for(overlay)
        return getattr(book, file) if file in self.shared_files else book.codex(file).faction

    def settings(self, overlay: Overlay) -> EditableRule:
        hints = {"errata": printed(GAME_ID, "errata")["summary"]}
        hints["community_skills"] = printed(GAME_ID, "community-skills")["summary"]
        path = (GAME_ID, "sequence", "settings")
        return editable_settings(path, book_for(overlay).settings, hints)

    def groups(self, faction: str, overlay: Overlay) -> Sequence[RuleGroup]:
        book = book_for(overlay)
        if faction == SHARED:
            items = book.armoury.items.items()
            return [
                RuleGroup("Weapons and equipment", [_item(None, *row) for row in items]),
                RuleGroup(
                    "Special rules",
                    [_special_rule(*row) for row in book.armoury.rules.items()],
                    (GAME_ID, "armoury", "rules"),
                    {"Special rule": {"reminder": ""}},
                ),
                *campaign_groups(book),
            ]
        codex = book.codex(faction)
        start = {"role": "trooper", "cost": 50, "profile": _ORDINARY_PROFILE}
        return [
            RuleGroup(
                "Fighters",
                [_fighter(codex, *row) for row in codex.faction.fighters.items()],
                (GAME_ID, faction, "fighters"),
                {"Fighter type": start},
            ),
            RuleGroup(
                "Weapons and equipment",
                [_item(codex, key, codex.items[key]) for key in _in_use(codex)],
                (GAME_ID, faction, "items"),
                _NEW_ITEMS,
            ),
            RuleGroup(
                "Special operatives",
                [_operative(codex, *row) for row in codex.faction.operatives.items()],
                (GAME_ID, faction, "operatives"),
                {"Special operative": {"profile": _ORDINARY_PROFILE}},
            ),
            RuleGroup("Skill access", list(_skill_access(codex))),
        ]

    def faults(self, faction: str, overlay: Overlay) -> Iterator[str]:
        codex = book_for(overlay).codex(faction)
        facts = codex.faction
        roles = {kind.role for kind in facts.fighters.values() if not kind.retired}
        for role in ("leader", "trooper"):
            if role not in roles:
                yield f"{facts.name} would have no {role} to recruit. Add another first."
        for one in facts.lists.values():
            if not all(key in codex.items or is_own_id(key) for key in one.wares):
                yield f"{one.name} would sell something that {facts.name} do not have."


def _special_rule(key: str, rule: Rule) -> EditableRule:
    path = (GAME_ID, "armoury", "rules", key)
    return editable(path, rule, [reminder(path, rule.reminder)], rule.reminder, copyable=False)


def _fighter(codex: Codex, key: str, kind: FighterType) -> EditableRule:
    path = (GAME_ID, codex.id, "fighters", key)
    summary = f"{ROLE_NAMES[kind.role]}, {counted(kind.cost, 'point')}"
    return editable(path, kind, _recruitment(codex, path, kind), summary)


def _operative(codex: Codex, key: str, kind: Operative) -> EditableRule:
    path = (GAME_ID, codex.id, "operatives", key)
    fields = [*_profile(path, kind), *_belongings(codex, path, kind)]
    for name, label, options in (
        ("bounty", codex.book.worded("Bounty, in caches"), _BOUNTIES),
        ("injury_rerolls", "Re-rolls injuries", _INJURY_REROLLS),
    ):
        value = getattr(kind, name)
        fields.append(RuleField((*path, name), label, "one", value, options=options, optional=True))
    for name, label in (("scavenges", "Counts as a Scavenger"), ("never_bottles", "Never bottles")):
        fields.append(RuleField((*path, name), label, "switch", getattr(kind, name)))
    return editable(path, kind, fields)


def _recruitment(codex: Codex, path: Path, kind: FighterType) -> Iterator[RuleField]:
    facts = codex.faction
    if is_own(path):
        roles = {one.role for one in facts.fighters.values()}
        offered = {str(role): name for role, name in ROLE_NAMES.items() if role in roles}
        yield RuleField((*path, "role"), "Role", "one", kind.role, options=offered)
    yield RuleField((*path, "cost"), "Points", "number", kind.cost)
    yield from _profile(path, kind)
    lists = names(facts.lists)
    yield RuleField((*path, "lists"), "Buys from", "several", [*kind.lists], options=lists)
    yield from _belongings(codex, path, kind)


def _belongings(codex: Codex, path: Path, kind: FighterType) -> Iterator[RuleField]:
    for key, label, options in (
        ("wargear", "Wargear", names(codex.items)),
        ("rules", "Special rules", names(codex.rules)),
        ("skills", "Starting skills", names(codex.book.skills.skills)),
    ):
        yield RuleField((*path, key), label, "series", [*getattr(kind, key)], options=options)


def _profile(path: Path, kind: FighterType) -> Iterator[RuleField]:
    for name in CHARACTERISTICS:
        place, value = (*path, "profile", name), kind.profile.get(name, "-")
        if isinstance(value, str):
            yield RuleField(place, name, "cell", value, line="Profile")
        else:
            yield RuleField(place, name, "number", value, line="Profile", high=2 * HIGHEST)


def _in_use(codex: Codex) -> list[str]:
    """The items that the faction sells or issues, and any that only it has."""
    issued = (key for kind in codex.types.values() for key in kind.wargear)
    keys = dict.fromkeys((*codex.wares_on(codex.faction.lists), *issued, *codex.faction.items))
    return [key for key in keys if key in codex.items]


def _item(codex: Codex | None, key: str, item: Item) -> EditableRule:
    home = codex.id if codex and key in codex.faction.items else "armoury"
    path = (GAME_ID, home, "items", key)
    prices = list(_prices(codex, key)) if codex else []
    fields = [*_workings(path, item), reminder(path, item.reminder), *prices]
    fields += _withdrawals(codex, key) if codex else ()
    price = next((field.value for field in prices if field.value is not None), None)
    summary = _kind_name(item.kind) + ("" if price is None else f", {counted(price, 'point')}")
    notes = (
        codex and "Give it a price on each list that sells it.",
        home == "armoury" and "All but its prices are the same for every faction.",
    )
    # A launcher and its ammunition name each other, which a copy of either would not.
    copyable = bool(codex) and not item.needs_ammunition and item.kind != "ammunition"
    note = " ".join(str(one) for one in notes if one)
    return editable(path, item, fields, summary, note=note, copyable=copyable)


def _kind_name(kind: str) -> str:
    return _KIND_NAMES.get(kind, kind.capitalize())


def _workings(path: Path, item: Item) -> Iterator[RuleField]:
    if is_own(path) and item.kind in WEAPON_KINDS:
        kinds = {kind: _kind_name(kind) for kind in WEAPON_KINDS}
        yield RuleField((*path, "kind"), "Kind", "one", item.kind, options=kinds)
    for number, row in enumerate(item.profiles):
        place, line = (*path, "profiles", str(number)), row.mode or "Profile"
        for key, label, value in zip(_WEAPON_FIELDS, WEAPON_COLUMNS, figures(row), strict=True):
            yield RuleField((*place, key), label, "cell", value, line=line)
        label = f"Rules ({row.mode})" if row.mode else "Rules"
        yield RuleField((*place, "traits"), label, "phrases", [*row.traits])
    if item.kind not in (*WEAPON_KINDS, *FITTING_KINDS):
        for key, label in (("save", "Armour"), ("invulnerable", "Invulnerable")):
            yield RuleField(
                (*path, key),
                label,
                "cell",
                getattr(item, key),
                line="Saves",
                optional=True,
                pattern=r"[2-6]\+( on 2D6)?",
                example="4+",
            )
        for name in CHARACTERISTICS:
            place, by = (*path, "modifiers", name), item.modifiers.get(name)
            line = "Adds to the bearer"
            yield RuleField(place, name, "number", by, line=line, optional=True, low=-9, high=9)


def _prices(codex: Codex, item: str) -> Iterator[RuleField]:
    for key, one in codex.faction.lists.items():
        place = (GAME_ID, codex.id, "lists", key, "wares", item)
        ware = next(iter(wares_of(codex, item, [key])), None)
        price = ware.price if ware else None
        yield RuleField((*place, "price"), one.name, "number", price, line="Price", optional=True)
        for weapon, special in ware.price_on.items() if ware else ():
            label = f"On a {codex.items[weapon].name} ({one.name})"
            yield RuleField((*place, "price_on", weapon), label, "number", special, line="Price")


def _withdrawals(codex: Codex, item: str) -> Iterator[RuleField]:
    """From a list that the book has it on. From any other, its price is simply emptied."""
    for key, written in printed(GAME_ID, codex.id)["lists"].items():
        if item in written["wares"]:
            place, one = (GAME_ID, codex.id, "lists", key, "wares", item), codex.faction.lists[key]
            label = f"Taken off this faction’s {one.name} list"
            yield RuleField((*place, "retired"), label, "switch", one.wares[item].retired)


def _skill_access(codex: Codex) -> Iterator[EditableRule]:
    facts, tables = codex.faction, names(codex.book.skills.tables)
    charts: list[tuple[Path, str, Mapping[str, tuple[str, ...]]]] = [
        (("sub_factions", key), one.name, one.skill_access)
        for key, one in facts.sub_factions.items()
    ]
    for place, name, access in charts or [((), facts.name, facts.skill_access)]:
        path = (GAME_ID, codex.id, *place, "skill_access")
        fields = []
        for row, open_to in access.items():
            label = row.replace("-", " ").capitalize()
            fields.append(RuleField((*path, row), label, "several", [*open_to], options=tables))
        yield EditableRule(path, f"{name} skill access", fields)
