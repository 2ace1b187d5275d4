"""The shape of Chronopia's data files."""

from typing import Literal, Self

from pydantic import ConfigDict, Field, NonNegativeInt, model_validator

from ..army import Counts
from ..catalogue import CatalogueEntry, Facts

PROFILE_COLUMNS = ("CC", "MW", "PW", "LD", "AC", "W", "ST", "MV", "A", "DEF", "S")
PROFILE_LEGEND = (
    "CC Close Combat, MW Missiles, PW Powers, LD Leadership, AC Actions, W Wounds, "
    "ST Strength, MV Move, A Armor, DEF Defense, S Size"
)
WEAPON_COLUMNS = ("CR", "MX", "RM", "DAM")


class Settings(Facts):
    """What a club can change. Each title is shown in the house rules editor."""

    assault_warbands_are_missile: bool = Field(
        title="Assault troops who carry bows count as missile Warbands"
    )
    points_per_capped_caster: int = Field(title="Points for each caster of a capped kind", ge=1)
    individuals_per_warband: int = Field(title="Individuals allowed for each Warband", ge=0)


class SpecialRule(CatalogueEntry):
    reminder: str = ""


class Weapon(SpecialRule):
    profile: dict[str, str] = {}
    lost: tuple[str, ...] = ()  # the columns that it should have, and the source lacks


class Scenario(SpecialRule):
    score_word: str = ""
    counts: Counts = ""


class Rules(Facts):
    settings: Settings
    scenarios: dict[str, Scenario]
    special_rules: dict[str, SpecialRule]
    weapons: dict[str, Weapon]


class Index(Facts):
    armies: dict[str, CatalogueEntry]


class Model(CatalogueEntry):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    role: Literal["trooper", "leader", "specialist", "individual"] = "individual"
    points: NonNegativeInt | None = None  # None where unknown
    profile: dict[str, str] = {}  # unknown columns are left out
    weapons: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    most: int = 1  # of a specialist, in one Warband
    troopers_each: int = 0  # troopers needed for each such specialist
    missile: bool = False  # makes a missile Warband
    alone: bool = False  # a Warband's model that may also be fielded as an Individual
    spell_list: str = ""

    @property
    def may_stand_alone(self) -> bool:
        return self.alone or self.role == "individual"


class Troopers(Facts):
    """How many a Warband has, not counting its Leader and specialists."""

    least: int
    most: int


class Loadout(CatalogueEntry):
    weapons: tuple[str, ...]


class Entry(CatalogueEntry):
    """One heading of an army list."""

    models: dict[str, Model] = Field(min_length=1)
    troopers: Troopers | None = None  # None where it is only ever an Individual
    mixed: bool = False  # its kinds of trooper may share a Warband
    assault: bool = False  # melee troops with bows: a missile Warband or not, as the club rules
    rules: tuple[str, ...] = ()
    loadouts: dict[str, Loadout] = {}
    brings: dict[str, int] = {}  # counts of free models
    house: str = ""
    clan: str = ""
    keeper: bool = False  # declares a Clan
    totem: bool = False  # needs a Keeper of its Clan
    capped_as: str = ""  # entries with the same name here share one cap by game size

    def with_role(self, role: str) -> dict[str, Model]:
        return {key: model for key, model in self.models.items() if model.role == role}


class Spell(SpecialRule):
    spell_list: str
    points: NonNegativeInt
    range: str
    level: int
    actions: int
    save: bool = False
    summons: dict[str, int] = {}  # counts of free models


class Army(Facts):
    entries: dict[str, Entry] = {}
    houses: dict[str, CatalogueEntry] = {}
    clans: dict[str, CatalogueEntry] = {}
    spell_lists: dict[str, CatalogueEntry] = {}
    spells: dict[str, Spell] = {}
    free_models: dict[str, Model] = {}  # summoned or brought along, never bought

    @model_validator(mode="after")
    def _ids_resolve(self) -> Self:
        entries, spells = self.entries.values(), self.spells.values()
        for known, used in (
            (self.houses, [entry.house for entry in entries if entry.house]),
            (self.clans, [entry.clan for entry in entries if entry.clan or entry.totem]),
            (self.spell_lists, [spell.spell_list for spell in spells]),
            (self.free_models, [key for entry in entries for key in entry.brings]),
            (self.free_models, [key for spell in spells for key in spell.summons]),
        ):
            if strays := [key for key in used if key not in known]:
                raise ValueError(f'this army list has nothing with the id "{strays[0]}"')
        return self
