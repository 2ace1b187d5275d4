"""The shape of the campaign sequence's data: its numbers, missions and dice tables."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, Self

from pydantic import Field, model_validator

from ..catalogue import CatalogueEntry, Facts, is_own_id
from ..codec import Json
from ..problems import Refusal
from ..questions import Result, Roll
from ..wording import counted, listed
from .schema import CHARACTERISTICS
from .settings import Reward, Rewards, Settings
from .tables import ROLLS, TABLES, Dice, TableKind, coverage_faults


def with_losses(reminder: str, lowers: Iterable[str]) -> str:
    """An injury's reminder, after what it takes from the profile."""
    losses = listed(f"-1 {name}" for name in lowers)
    return f"{losses}. {reminder}".strip() if losses else reminder


def _with_points(reminder: str, points: int) -> str:
    return f"{reminder.removesuffix('.')} (+{counted(points, 'point')}).".lstrip()


class TableRow(CatalogueEntry):
    name: str = ""  # a row of the mission table goes by its mission's
    low: int
    high: int
    reminder: str = ""
    doubled: str = ""  # a subplot's reminder when two or more teams roll it
    outcomes: tuple[str, ...] = ()  # from its table's list
    raises: tuple[str, ...] = ()  # the characteristics that an advance offers
    lowers: tuple[str, ...] = ()  # those that an injury takes 1 from, for good
    mission: str = ""  # with none, the winner of a roll-off chooses
    caches: int = Field(default=0, ge=-30, le=30)  # for the team that rolled it
    points: int = Field(default=0, ge=0, le=9999)

    @property
    def result(self) -> Result:
        return Result(self.low, self.high, self.name, with_losses(self.reminder, self.lowers))

    @property
    def reward(self) -> Reward:
        return Reward.model_construct(caches=self.caches, points=self.points)


DiceTable = dict[str, TableRow]


def results(table: DiceTable) -> tuple[Result, ...]:
    rows = (replace(row.result, id=key) for key, row in table.items())
    return tuple(sorted(rows, key=lambda row: row.low))


def look_up(table: DiceTable, score: int) -> str:
    return next(key for key, row in table.items() if row.low <= score <= row.high)


class Spoils(Facts):
    """What a mission pays on top of the usual."""

    won: Reward = Field(default=Reward(), title="Extra for a win")
    drawn: Reward = Field(default=Reward(), title="Extra for a draw")
    lost: Reward = Field(default=Reward(), title="Extra for a loss")
    feat: Reward = Field(default=Reward(), title="For the feat")


class Mission(CatalogueEntry):
    reminder: str = ""
    setup: str = ""  # a line for each point
    fewest_sides: int = Field(default=2, ge=2, le=4)  # a pair is one side
    most_sides: int = Field(default=4, ge=2, le=4)
    has_attacker: bool = False
    attackers: Literal["all", "raiding party"] = "all"
    defenders: Literal["all", "camp", "sentries"] = "all"
    hideout: bool = False  # the defender takes no bottle test, but pays a cache to bottle out
    three_to_one: bool = False
    loot: bool = False
    objectives: DiceTable = Field(default_factory=dict)  # the attacker's secret mission
    stick_up: str = ""  # the objective that can earn a cache
    entrance: bool = False
    rescue: bool = False
    feat: str = ""  # something that any team may do, for a reward
    spoils: Spoils = Spoils()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        has_roles = self.hideout or self.entrance or self.rescue or self.objectives
        if self.fewest_sides > self.most_sides:
            raise Refusal(f"{self.name}: its fewest sides are more than its most.")
        if not self.has_attacker and (has_roles or {self.attackers, self.defenders} != {"all"}):
            raise Refusal(f"{self.name}: a hideout, a raiding party or guards need an attacker.")
        if self.spoils.feat and not self.feat:
            raise Refusal(f"{self.name}: say what the feat is, or take away its reward.")
        return self


class Sequence(Facts):
    settings: Settings
    rewards: Rewards
    missions: dict[str, Mission]
    dice: dict[str, Dice]  # by table
    mission_table: DiceTable
    subplots: DiceTable
    injuries: DiceTable
    dead_or_worse: DiceTable
    advances: DiceTable
    raiding_party: DiceTable

    @model_validator(mode="before")
    @classmethod
    def _dice_apart(cls, data: Json) -> Json:
        """A table's dice are written among its rows, so that one house rule sets both."""
        tables = {key: dict(data[key]) for key in TABLES if isinstance(data.get(key), dict)}
        dice = {key: rows.pop("dice", TABLES[key].dice) for key, rows in tables.items()}
        return data | tables | {"dice": dice}

    @model_validator(mode="after")
    def _tables_hold(self) -> Self:
        for key, kind in TABLES.items():
            if fault := next(self._faults(key, kind), ""):
                raise Refusal(f"{kind.name}: {fault}.")
        if fault := next(coverage_faults("D6", results(self.raiding_party)), ""):
            raise Refusal(f"Raiding party: {fault}.")
        return self

    def _faults(self, table: str, kind: TableKind) -> Iterator[str]:
        if self.dice[table] == "off" and not kind.can_be_off:
            yield "it cannot be switched off, but no injury need lead to it"
        for row in self.rows(table).values():
            place = f"the row for {row.result.span}"
            filled = row.model_dump(exclude_defaults=True, exclude={"low", "high", "name"})
            strays = (
                *(column for column in filled if column not in kind.columns),
                *(one for one in row.outcomes if one not in kind.outcomes),
                *(one for one in (*row.raises, *row.lowers) if one not in CHARACTERISTICS),
            )
            yield from (f'{place} cannot have "{one}"' for one in strays)
            if "name" in kind.columns and not row.name.strip():
                yield f"{place} needs a name"
            # The club's own mission may since have been voided, and that leaves a roll-off.
            if row.mission not in ("", *self.missions) and not is_own_id(row.mission):
                yield f'{place} names a mission, "{row.mission}", that this campaign does not have'
        yield from coverage_faults(self.dice[table], results(self.rows(table)))

    def rows(self, table: str) -> DiceTable:
        rows: DiceTable = getattr(self, table)
        return rows

    @property
    def worded_subplots(self) -> DiceTable:
        """With Hidden Cache's points, which are among the settings."""
        once, twice = self.settings.hidden_cache_points, self.settings.double_hidden_cache_points

        def worded(row: TableRow) -> TableRow:
            reminder = _with_points(row.reminder, once)
            doubled = _with_points(row.doubled or row.reminder, twice)
            return row.model_copy(update={"reminder": reminder, "doubled": doubled})

        return {
            key: worded(row) if "winner-points" in row.outcomes else row
            for key, row in self.subplots.items()
        }

    def is_on(self, table: str) -> bool:
        return self.dice[table] != "off"

    def results(self, table: str) -> tuple[Result, ...]:
        """Nothing for a table that is switched off."""
        rows = self.worded_subplots if table == "subplots" else self.rows(table)
        found = results(rows) if self.is_on(table) else ()
        return tuple(map(self._named_mission, found)) if table == "mission_table" else found

    def roll_on(self, table: str, key: str, prompt: str) -> Roll:
        return replace(ROLLS[self.dice[table]], key=key, prompt=prompt, table=self.results(table))

    def _named_mission(self, row: Result) -> Result:
        mission = self.missions.get(self.mission_table[row.id].mission)
        if mission and not mission.retired:
            return replace(row, name=mission.name)
        return replace(row, name="Roll off", reminder="The winner chooses, and attacks.")
