"""A fighter and a team as they are shown. Screen and paper both draw from here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..campaign import Campaign
from ..wording import listed
from .book import GAME_ID, Book, Codex, book_for
from .building.equipment import WEAPON_KINDS, carried, gear_name, item_of, kind_of, paid_for
from .building.quartermaster import changed_item, mark_name
from .building.roster import fighter_value, team_value
from .schema import CHARACTERISTICS, ROLE_NAMES, Drug, Item, WeaponProfile
from .sequence import with_losses
from .team import Fighter, Gear, Injury, KillTeam, hatred_names

HIGHEST = 10
WEAPON_COLUMNS = ("Short", "Long", "Hit S", "Hit L", "Str", "Dam", "Save", "Ammo")


@dataclass(frozen=True)
class Stat:
    name: str
    text: str  # as printed, such as `5"`
    change: int = 0  # from the type's own profile
    reasons: tuple[str, ...] = ()
    changed: str = ""  # the overlay's source, if it touched the type's own figure

    @property
    def starred(self) -> bool:
        return bool(self.change or self.changed)

    @property
    def figure(self) -> int:
        """0 for one that is rolled, or that the fighter lacks."""
        digits = self.text.rstrip('"')
        return int(digits) if digits.isdecimal() else 0


@dataclass(frozen=True)
class Note:
    """A skill, rule, trait or item with its reminder."""

    name: str
    reminder: str = ""
    changed: str = ""  # the overlay's source, if it touched this


@dataclass(frozen=True)
class WeaponCard:
    id: str
    name: str
    kind: str
    profiles: tuple[WeaponProfile, ...]  # its ammunition's too, each named in `mode`
    fittings: tuple[Note, ...] = ()
    reminder: str = ""
    changed: str = ""

    @property
    def label(self) -> str:
        fittings = ", ".join(one.name for one in self.fittings)
        return f"{self.name} ({fittings})" if fittings else self.name

    @property
    def can_run_out(self) -> bool:
        return self.kind == "grenade" or any(row.ammo != "-" for row in self.profiles)

    @property
    def note(self) -> Note:
        return Note(self.name, self.reminder, self.changed)


@dataclass(frozen=True)
class Charge:
    """One line of a fighter's price."""

    name: str
    points: int
    fitting: bool = False
    changed: str = ""


@dataclass(frozen=True)
class FighterCard:
    id: str
    name: str
    type_name: str
    role: str  # as shown, such as "New recruit"
    profile: tuple[Stat, ...]
    save: str  # "-" for none
    invulnerable: str
    weapons: tuple[WeaponCard, ...]
    gear: tuple[Note, ...]  # armour and everything else that is not a weapon
    skills: tuple[Note, ...]
    rules: tuple[Note, ...]  # the type's own, and any Mark
    team_rules: tuple[Note, ...]
    mark: str
    hatreds: tuple[str, ...]
    frenzy: bool
    status: str  # "", "Recovering" or "Captive"
    captor: str
    missions: int
    missions_needed: int  # 0 unless they are a new recruit
    price: tuple[Charge, ...]
    value: int
    story: tuple[str, ...]  # from earlier teams
    changed: str
    injuries: tuple[str, ...] = ()  # the names of lasting ones, which are among the rules too
    scars: tuple[Note, ...] = ()  # what Frenzy and Hatred do, if they have them

    @property
    def saves(self) -> str:
        """`4+`, or `4+/5++` with an invulnerable save."""
        both = (self.save.strip("-"), self.invulnerable and f"{self.invulnerable}+")
        return "/".join(filter(None, both)) or "-"

    @property
    def reminders(self) -> list[str]:
        fittings = (fitting for weapon in self.weapons for fitting in weapon.fittings)
        notes = (*self.gear, *self.skills, *self.rules, *self.team_rules, *fittings)
        return [*(one.reminder for one in notes), *(one.reminder for one in self.weapons)]

    @property
    def flesh_wounds(self) -> int:
        """How many they can bear: each costs 1 WS and BS, and with both at 1 the next fells."""
        return max(self.stat("WS").figure, self.stat("BS").figure, 1) - 1

    def stat(self, name: str) -> Stat:
        return self.profile[CHARACTERISTICS.index(name)]


@dataclass(frozen=True)
class Glossary:
    """Everything that some fighters use, once each and in order of name."""

    weapons: tuple[WeaponCard, ...]
    traits: tuple[Note, ...]
    gear: tuple[Note, ...]
    skills: tuple[Note, ...]
    rules: tuple[Note, ...]


@dataclass(frozen=True)
class TeamSheet:
    id: str
    name: str
    player: str  # an id; the club knows the name
    faction: str
    sub_faction: str
    cards: tuple[FighterCard, ...]
    platform: WeaponCard | None
    platform_value: int
    value: int
    caches: int
    target: int
    available: int
    bottle_threshold: int  # casualties that force a test, if all who are available take part
    reference: Glossary
    caches_label: str = "Promethium caches"


def bottle_threshold(fielded: int) -> int:
    """A quarter, rounded up."""
    return (fielded + 3) // 4


def figures(profile: WeaponProfile) -> tuple[str, ...]:
    """A weapon's row, under WEAPON_COLUMNS."""
    ranges = (profile.short, profile.long, profile.hit_short, profile.hit_long)
    return (*ranges, profile.strength, profile.damage, profile.save, profile.ammo)


def printed_stat(name: str, value: int | str) -> str:
    return f'{value}"' if name == "M" and str(value)[-1:].isdigit() else str(value)


def team_sheet(
    campaign: Campaign,
    team: KillTeam,
    only: Iterable[Fighter] | None = None,
    drugs: Sequence[str] = (),
) -> TeamSheet:
    """`only` and `drugs` make it the sheet for one game."""
    book = book_for(campaign.overlay)
    codex = book.codex(team.faction) if team.faction in book.factions.factions else None
    sub_faction = codex.faction.sub_factions.get(team.sub_faction) if codex else None
    fighters = team.leader_first if only is None else only
    cards = tuple(fighter_card(campaign, team, fighter, drugs) for fighter in fighters)
    platform = platform_card(codex, team.platform) if codex and team.platform else None
    available = sum(not card.status for card in cards)
    return TeamSheet(
        id=team.id,
        name=team.name,
        player=team.player,
        faction=codex.faction.name if codex else "",
        sub_faction=sub_faction.name if sub_faction else "",
        cards=cards,
        platform=platform,
        platform_value=paid_for([team.platform]) if team.platform else 0,
        value=team_value(book, team),
        caches=team.caches,
        target=book.settings.cache_target,
        available=available,
        bottle_threshold=bottle_threshold(available),
        reference=glossary(book, cards, [platform] if platform else []),
        caches_label=book.worded("Promethium caches"),
    )


def fighter_card(
    campaign: Campaign, team: KillTeam, fighter: Fighter, drugs: Sequence[str] = ()
) -> FighterCard:
    """The fighter need not be on the team's roster: an operative is not. `drugs` are a game's."""
    book = book_for(campaign.overlay)
    codex = book.codex(team.faction)
    kind, held = codex.types[fighter.type], carried(codex, fighter)
    items = [item for gear in held if (item := item_of(codex, gear))]
    mark = codex.faction.marks.get(fighter.mark)
    marked = [Note(mark_name(codex, fighter.mark), mark.reminder)] if mark else []
    wards = (kind.invulnerable, mark.invulnerable if mark else "", *(i.invulnerable for i in items))
    shared = () if kind.without_team_rules else codex.faction.team_rules
    injuries = map(_injury_note, fighter.injuries)
    doses = [] if kind.without_team_rules else [codex.faction.combat_drugs[key] for key in drugs]
    knife = [] if any(item.is_knife for item in items) else [Gear(f"{fighter.id}.knife", "knife")]
    hatreds = tuple(hatred_names(campaign, fighter))
    scars = ["frenzy"] * fighter.frenzy + ["hatred"] * bool(hatreds)
    return FighterCard(
        id=fighter.id,
        name=fighter.name or kind.name,
        type_name=kind.name,
        role=ROLE_NAMES[fighter.role],
        profile=tuple(_stat(codex, fighter, held, doses, name) for name in CHARACTERISTICS),
        save=min((item.save for item in items if item.save), default="-"),
        invulnerable=min(filter(None, wards), default=""),
        weapons=tuple(weapon_card(codex, one) for one in (*held, *knife) if _is_weapon(codex, one)),
        gear=tuple(_item_note(codex, one) for one in held if not _is_weapon(codex, one)),
        skills=tuple(_skill_note(book, key) for key in (*kind.skills, *fighter.skills)),
        rules=(*marked, *(rule_note(codex, key) for key in kind.rules), *injuries),
        team_rules=tuple(rule_note(codex, key) for key in shared),
        mark=mark.name if mark else "",
        hatreds=hatreds,
        frenzy=fighter.frenzy,
        status="Captive" if fighter.captor else "Recovering" if fighter.recovering else "",
        captor=campaign.name_of(fighter.captor) if fighter.captor else "",
        missions=fighter.missions,
        missions_needed=book.settings.marks_to_promote if fighter.role == "recruit" else 0,
        price=tuple(_charges(codex, fighter)),
        value=fighter_value(book, fighter),
        story=fighter.story,
        injuries=tuple(one.name for one in fighter.injuries),
        scars=tuple(rule_note(codex, key) for key in scars),
        changed=codex.changed("fighters", fighter.type)
        or codex.changed("operatives", fighter.type),
    )


def weapon_card(codex: Codex, gear: Gear) -> WeaponCard:
    item = item_of(codex, gear)
    own = item.profiles if item else ()
    loads = filter(None, (item_of(codex, fitting) for fitting in gear.fittings))
    profiles = (*own, *(row for load in loads for row in _loaded(own, load)))
    note = _item_note(codex, gear)
    fittings = tuple(_item_note(codex, fitting) for fitting in gear.fittings)
    kind = kind_of(codex, gear)
    return WeaponCard(gear.id, note.name, kind, profiles, fittings, note.reminder, note.changed)


def _loaded(weapon: Iterable[WeaponProfile], load: Item) -> Iterator[WeaponProfile]:
    """The rows that ammunition adds. The weapon keeps its own, as ordinary shots remain."""
    for row in load.profiles:
        yield row.model_copy(update={"mode": row.mode or load.name})
    if (change := load.alters) is None:
        return
    for row in weapon:
        strength = int(row.strength) + change.strength if row.strength.isdecimal() else row.strength
        altered = {
            "mode": ", ".join(filter(None, (row.mode, load.name))),
            "strength": str(strength),
            "damage": change.damage or row.damage,
            "save": change.save or row.save,
            "ammo": change.ammo or row.ammo,
            "traits": (*row.traits, *change.traits),
        }
        yield row.model_copy(update=altered)


def platform_card(codex: Codex, weapon: Gear) -> WeaponCard:
    card, platform = weapon_card(codex, weapon), codex.faction.platform
    if platform is None:
        return card
    reminder = f"{platform.reminder} {card.reminder}".strip()
    return replace(card, name=f"{platform.name}: {card.name}", reminder=reminder)


def glossary(
    book: Book, cards: Iterable[FighterCard], others: Iterable[WeaponCard] = ()
) -> Glossary:
    cards = list(cards)
    weapons = [*(weapon for card in cards for weapon in card.weapons), *others]
    merged: dict[str, WeaponCard] = {}
    for weapon in sorted(weapons, key=lambda one: one.name.lstrip("'")):
        known = merged[weapon.name].profiles if weapon.name in merged else ()
        rows = (*known, *(row for row in weapon.profiles if row not in known))
        merged[weapon.name] = replace(weapon, profiles=rows, fittings=())
    labels = [label for weapon in weapons for row in weapon.profiles for label in row.traits]
    fittings = (fitting for weapon in weapons for fitting in weapon.fittings)
    traits = _once(filter(None, (trait_note(book, label) for label in labels)))
    gear = _once((*(note for card in cards for note in card.gear), *fittings))
    skills = _once(note for card in cards for note in card.skills)
    rules = [note for c in cards for note in (*c.team_rules, *c.rules, *c.scars)]
    named = [note for card in cards for note in named_rules(book, card)]
    return Glossary(tuple(merged.values()), traits, gear, skills, _once((*rules, *named)))


def named_rules(book: Book, card: FighterCard) -> Iterator[Note]:
    """The common rules that other rules lean on, as Killer Reputation does on Fear."""
    text, own = " ".join(card.reminders).casefold(), {note.name for note in card.rules}
    for rule in book.armoury.rules.values():
        if rule.name not in own and any(words in text for words in rule.invoked_by):
            yield Note(rule.name, rule.reminder)


def trait_note(book: Book, label: str) -> Note | None:
    """The rule behind a label such as "Sustained Fire 2"."""
    fitting = (one for one in book.armoury.traits.values() if label.startswith(one.name))
    trait = max(fitting, key=lambda one: len(one.name), default=None)
    return Note(trait.name, trait.reminder) if trait else None


def rule_note(codex: Codex, key: str) -> Note:
    return Note(codex.rules[key].name, codex.rules[key].reminder, codex.changed("rules", key))


def _once(notes: Iterable[Note]) -> tuple[Note, ...]:
    return tuple(sorted(set(notes), key=lambda note: (note.name.lstrip("'"), note.reminder)))


def _is_weapon(codex: Codex, gear: Gear) -> bool:
    item = item_of(codex, gear)
    return bool(gear.fittings or (item and (item.kind in WEAPON_KINDS or item.profiles)))


def _item_note(codex: Codex, gear: Gear) -> Note:
    item = item_of(codex, gear)
    if item is None:
        return Note(gear_name(codex, gear), changed="typed in")
    return Note(item.name, item.reminder, changed_item(codex, gear.item))


def _skill_note(book: Book, key: str) -> Note:
    skill = book.skill(key)
    return Note(skill.name, skill.reminder, book.overlay.source(GAME_ID, "skills", "skills", key))


def _injury_note(injury: Injury) -> Note:
    return Note(injury.name, with_losses(injury.reminder, injury.lowers))


def _stat(
    codex: Codex, fighter: Fighter, held: Iterable[Gear], doses: Iterable[Drug], name: str
) -> Stat:
    printed = codex.types[fighter.type].profile.get(name, "-")
    mark = codex.faction.marks.get(fighter.mark)
    changes = {
        "advance": int(name in fighter.advances),
        "recruitment bonus": int(name == fighter.bonus),
        mark_name(codex, fighter.mark): mark.modifiers.get(name, 0) if mark else 0,
        **{i.name: i.modifiers.get(name, 0) for gear in held if (i := item_of(codex, gear))},
        "adjustment": fighter.adjustments.get(name, 0),
    }
    passing = [(drug.name, drug.modifiers.get(name, 0)) for drug in doses]
    for source, by in (*passing, *((one.name, -(name in one.lowers)) for one in fighter.injuries)):
        changes[source] = changes.get(source, 0) + by
    reasons = tuple(f"{by:+} {source}" for source, by in changes.items() if by)
    if changed := codex.changed_stat(fighter.type, name):
        reasons = (f"{changed.capitalize()}: starts at {printed}", *reasons)
    change = sum(changes.values())
    if isinstance(printed, str):
        text = printed_stat(name, printed + f"{change:+}" * bool(change))
        return Stat(name, text, change, reasons, changed)
    unhurt = printed + change + sum(name in one.lowers for one in fighter.injuries)
    lowest = int(unhurt > 0)  # injuries stop at 1, even if a correction has doubled one
    value = max(lowest, min(printed + change, max(HIGHEST, printed)))
    return Stat(name, printed_stat(name, value), value - printed, reasons, changed)


def _charges(codex: Codex, fighter: Fighter) -> Iterator[Charge]:
    """They add up to the fighter's value."""
    book = codex.book
    changed = codex.changed("fighters", fighter.type, "cost")
    yield Charge(codex.types[fighter.type].name, fighter.cost, changed=changed)
    for gear in fighter.gear:
        if not gear.starting or paid_for([gear]):
            for piece in (gear, *gear.fittings):
                note = _item_note(codex, piece)
                yield Charge(note.name, piece.paid, piece is not gear, note.changed)
    if fighter.advances:
        raised = listed(f"+1 {name}" for name in fighter.advances)
        yield Charge(raised, len(fighter.advances) * book.settings.advance_value)
    for key in fighter.skills:
        yield Charge(_skill_note(book, key).name, book.settings.skill_value)
