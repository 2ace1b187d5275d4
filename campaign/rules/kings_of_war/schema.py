"""The shape of both editions' data files: `index`, `common`, and one for each list of units.

Special rules, ranged attacks and spells are written as printed: `Crushing Strength (1)`,
`Bows: 24"`, `Heal (3)`. What comes before the bracket or colon is the rule's name.
"""

from collections.abc import Mapping
from typing import Literal

from pydantic import Field, NonNegativeInt, field_validator

from ..army import Counts
from ..catalogue import CatalogueEntry, Facts

SINGLE = "Single"
"""The one size of a Hero, Monster, Titan or War Engine. A unit of it has no size in a list."""

SIZES = ("Troop", "Regiment", "Horde", "Legion")

Alignment = Literal["Good", "Neutral", "Evil"]


class Rule(CatalogueEntry):
    reminder: str


class Spell(Rule):
    range: str
    targets: str = ""
    unique: bool = False  # once in an army, and never on allies


class Option(CatalogueEntry):
    """Anything bought for a unit: an option, spell, artefact or veteran ability."""

    points: NonNegativeInt = 0
    size_points: dict[str, NonNegativeInt] = {}  # for the sizes that pay another price
    reminder: str = ""

    # Who may take it. Where several are listed, any one will do.
    sizes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()  # "Hero" covers "Hero (Inf)"
    needs: tuple[str, ...] = ()  # names of rules that the unit has after its other options
    excludes: tuple[str, ...] = ()  # ids of the entry's other options
    unique: bool = False  # once in an army, as every artefact is
    bars_artefacts: bool = False

    # What it does.
    type: str = ""
    sets: dict[str, str] = {}  # by column, or by "Waver" or "Rout" for half of Nerve
    adds: dict[str, int] = {}
    loses: tuple[str, ...] = ()  # names of rules
    gains: tuple[str, ...] = ()  # `Lifeleech (+1)` adds to a value that the unit has
    keeps_targets: bool = False  # that value may be for some targets only, and stays so
    makes_regular: bool = False

    def price(self, size: str) -> int:
        return self.size_points.get(size, self.points)


class Size(Facts):
    points: NonNegativeInt
    models: int = 1
    profile: dict[str, str] = {}  # the columns that go by size
    rules: tuple[str, ...] = ()
    retired: bool = False


def smallest_first(sizes: Mapping[str, Size]) -> dict[str, Size]:
    if not (sizes.keys() <= {*SIZES} or sizes.keys() == {SINGLE}):
        raise ValueError(f"a unit's sizes are among {', '.join(SIZES)}, or else {SINGLE} alone")
    return {name: sizes[name] for name in (*SIZES, SINGLE) if name in sizes}


class Entry(CatalogueEntry):
    """A unit as an army list prints it."""

    type: str
    profile: dict[str, str] = {}
    sizes: dict[str, Size] = Field(min_length=1)
    irregular: bool = False
    most: int | None = None  # the book's [n]
    keywords: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    options: dict[str, Option] = {}
    alignment: Alignment | None = None  # what it turns its army's alignment to
    lone_unique_hero: bool = False  # it serves with no other

    _in_order = field_validator("sizes")(smallest_first)


class Units(Facts):
    """A file of entries, with the rules that only they have."""

    units: dict[str, Entry] = {}
    rules: dict[str, Rule] = {}


class Army(CatalogueEntry):
    alignment: Alignment = "Neutral"


class Index(Facts):
    """Names the files, so that none is read just for its name."""

    armies: dict[str, Army]
    other_lists: dict[str, CatalogueEntry] = {}  # files of units that are not armies themselves


class Opening(Facts):
    """Room for `count` units, each of a different one of these kinds."""

    kinds: tuple[str, ...]
    count: NonNegativeInt = 1


class Unlock(CatalogueEntry):
    """What each regular unit of these types and sizes opens."""

    types: tuple[str, ...]
    sizes: tuple[str, ...]
    troops: NonNegativeInt
    opens: tuple[Opening, ...]


class Scenario(Rule):
    score_word: str = "victory points"
    margin: NonNegativeInt = 0  # the lead that wins, as a percentage of the size of the game
    most_each: int | None = None  # that one side can score from markers
    most_in_all: int | None = None  # that both can between them
    marker_percent: NonNegativeInt = 0  # of the size of the game, added for each marker held
    counts: Counts = ""


class ScenarioChart(Facts):
    name: str
    faces: tuple[str, ...]  # for each face of a D6, the id of a scenario or of another chart


class Common(Facts):
    """What every army of an edition shares."""

    single_kinds: tuple[str, ...]  # the kinds of single model, each of which needs a slot
    unlocks: dict[str, Unlock] = Field(min_length=1)  # problems suggest the first
    small_game: int  # the limit up to which the book suggests any number of Troops
    artefact_word: str
    artefact_group: str  # the heading that they are offered under
    no_artefacts: tuple[str, ...]  # kinds
    artefacts: dict[str, Option]
    spells: dict[str, Spell]
    rules: dict[str, Rule]
    kind_rules: dict[str, Rule]  # what every unit of a kind has, without its entry saying so
    scenarios: dict[str, Scenario]
    scenario_charts: dict[str, ScenarioChart]  # the roll starts on "first"
