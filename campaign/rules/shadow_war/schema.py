"""The shape of Shadow War's armoury, skill and faction files."""

from typing import Literal

from pydantic import Field

from ..badges import Badge
from ..catalogue import CatalogueEntry, Facts

CHARACTERISTIC_NAMES = {
    "M": "Move",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "W": "Wound",
    "I": "Initiative",
    "A": "Attack",
    "Ld": "Leadership",
}
CHARACTERISTICS = tuple(CHARACTERISTIC_NAMES)

Role = Literal["leader", "trooper", "specialist", "recruit", "drone", "operative"]
ROLE_NAMES: dict[Role, str] = {
    "leader": "Leader",
    "trooper": "Trooper",
    "specialist": "Specialist",
    "recruit": "New recruit",
    "drone": "Drone",
    "operative": "Operative",
}

WeaponKind = Literal["melee", "pistol", "basic", "special", "heavy", "grenade"]
FittingKind = Literal["sight", "ammunition", "reload"]


class Rule(CatalogueEntry):
    """A named special rule, with a one-line reminder."""

    reminder: str
    invoked_by: tuple[str, ...] = ()  # the words with which another reminder brings this in


class WeaponProfile(Facts):
    """One row of a weapon's table, as printed. A hand-to-hand weapon has no ranges."""

    mode: str = ""  # where the weapon has several rows
    short: str = "-"
    long: str = "-"
    hit_short: str = "-"
    hit_long: str = "-"
    strength: str = "-"
    damage: str = "-"
    save: str = "-"
    ammo: str = "-"
    traits: tuple[str, ...] = ()  # short labels, such as "Parry" or "Sustained Fire 2"


class Alteration(Facts):
    """What special ammunition changes in the row of the weapon that fires it."""

    strength: int = 0  # added
    damage: str = ""
    save: str = ""
    ammo: str = ""
    traits: tuple[str, ...] = ()  # added


class Item(CatalogueEntry):
    """What a thing is. Its price and who may have it belong to a faction's list."""

    kind: WeaponKind | FittingKind | Literal["armour", "gear", "psychic"]
    reminder: str = ""
    profiles: tuple[WeaponProfile, ...] = ()  # a launcher's are on its ammunition
    save: str = ""
    invulnerable: str = ""
    modifiers: dict[str, int] = {}  # to the bearer's characteristics
    fits: tuple[str, ...] = ()  # the weapon kinds or item ids that a fitting goes on
    alters: Alteration | None = None
    takes_reload: bool = True
    needs_ammunition: bool = False  # a launcher, sold only with at least one kind
    is_knife: bool = False  # whoever has none of these carries the plain one


class Ware(Facts):
    """A line of a faction's list with its footnotes, keyed by item id."""

    price: int | None = None  # None for a reload: half its weapon's price
    only: tuple[str, ...] = ()  # fighter types
    mark: str = ""
    only_on: tuple[str, ...] = ()  # weapons that this fitting is kept to
    not_on: tuple[str, ...] = ()
    price_on: dict[str, int] = {}  # a fitting's own price on certain weapons
    team_limit: int | None = None
    replaces: str = ""  # starting wargear that it displaces
    retired: bool = False


class WareList(CatalogueEntry):
    wares: dict[str, Ware]
    replaceable: bool = False  # in Rearm, one of these can be bought in place of another


class Promotion(Facts):
    """What a new recruit's last mark does, where it is not the usual change to a trooper."""

    keeps_type: bool = False
    skill_row: str = ""  # in place of the trooper's
    misses_mission: bool = False
    ranged_weapons_become: str = ""


class FighterType(CatalogueEntry):
    role: Role
    cost: int
    profile: dict[str, int | str]  # text only for a rolled value, such as "2D6"
    wargear: tuple[str, ...] = ()  # a fitting goes on the weapon before it
    lists: tuple[str, ...] = ()
    must_take_one_of: tuple[str, ...] = ()  # lists that must yield exactly one item between them
    rules: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()  # had from the start, at no cost
    invulnerable: str = ""  # from a rule, rather than from wargear
    takes_mark: bool = False
    without_team_rules: bool = False
    bonus_choice: tuple[str, ...] = ()  # characteristics, one of which gains 1 on recruitment
    advances_on_leader_kill: bool = False
    promotion: Promotion = Promotion()


class Swap(CatalogueEntry):
    """One wargear option. It is offered only while all that it removes or goes onto is carried."""

    removes: tuple[str, ...] = ()  # with their fittings
    adds: tuple[str, ...] = ()  # a fitting goes on the weapon before it
    onto: str = ""  # a weapon already carried, for added fittings


class WargearChoice(CatalogueEntry):
    """At most one of its swaps is taken."""

    swaps: dict[str, Swap]
    required: bool = False


class Operative(FighterType):
    role: Role = "operative"
    cost: int = 0
    choices: dict[str, WargearChoice] = {}  # asked in order
    bounty: Literal["", "1", "D3"] = ""
    injury_rerolls: Literal["", "one", "any"] = ""
    scavenges: bool = False
    rolls_skill_from: str = ""  # a skill table
    followers: str = ""  # a D6 of these come too
    lone_follower_bonus: dict[str, int] = {}
    fights_alone: bool = False
    extra_drug_dice: int = 0
    never_bottles: bool = False


class Mark(Rule):
    modifiers: dict[str, int] = {}
    invulnerable: str = ""


class SubFaction(CatalogueEntry):
    skill_access: dict[str, tuple[str, ...]]  # skill tables, by role
    community_sourced: tuple[str, ...] = ()  # roles whose row is from BSData, not the book
    barred_types: tuple[str, ...] = ()
    extra_lists: dict[str, tuple[str, ...]] = {}  # by fighter type


class Platform(CatalogueEntry):
    """A weapon that belongs to the team rather than to a fighter."""

    crew: str  # the fighter type needed to buy it
    list: str
    reminder: str = ""
    profile: dict[str, int | str] = {}


class Drug(Rule):
    roll: int
    modifiers: dict[str, int] = {}


class Faction(CatalogueEntry):
    fewest: int = 3
    most: int = 10
    specialists: int = 2
    drones: int = 0
    team_rules: tuple[str, ...] = ()
    # In missions that limit how many take part:
    extra_attackers: int = 0
    defender_multiplier: int = 1
    extra_reinforcements: int = 0

    fighters: dict[str, FighterType]
    operatives: dict[str, Operative] = {}
    followers: dict[str, Operative] = {}  # never hired by themselves
    lists: dict[str, WareList]
    items: dict[str, Item] = {}  # besides the common armoury
    rules: dict[str, Rule] = {}  # likewise
    skill_access: dict[str, tuple[str, ...]] = {}  # by role, where there are no sub-factions
    sub_factions: dict[str, SubFaction] = {}
    marks: dict[str, Mark] = {}
    platform: Platform | None = None
    combat_drugs: dict[str, Drug] = {}


class Armoury(Facts):
    """What more than one faction uses."""

    items: dict[str, Item]
    rules: dict[str, Rule]
    traits: dict[str, Rule]  # a label such as "Sustained Fire 2" begins with one of these names


class Skill(Rule):
    reminder: str = ""
    table: str  # empty for one that is never rolled for
    roll: int = Field(ge=1, le=6)  # skills with the same number are offered together


class Skills(Facts):
    tables: dict[str, CatalogueEntry]
    skills: dict[str, Skill]


class ListedFaction(CatalogueEntry):
    plays: str = ""  # how it fights, in a few words
    badge: Badge = Badge()  # dealt to a team of this faction, unless another has it already


class Factions(Facts):
    """Names by file, so that a faction's own file is read only when it is needed."""

    factions: dict[str, ListedFaction]
