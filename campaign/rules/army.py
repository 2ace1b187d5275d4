"""What the mass-battle games share, so that one builder and one army sheet serve them all."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from .campaign import Outcome
from .catalogue import Overlay, Path
from .game import Game, Summary
from .problems import Verdict
from .questions import Option
from .wording import counted

Role = Literal["attacker", "defender"]

Counts = Literal["", "own strength", "own points", "enemy points"]
"""What a scenario's score is a part of, and so cannot be more than."""

STRENGTH = "US"
ALLIES = "Allies"


@dataclass(frozen=True)
class TypedIn:
    """A unit or option from outside the catalogue, taken at the player's word."""

    name: str
    points: int = 0
    kind: str = ""  # one of the game's `unit_kinds`, if the player wants its slots counted
    profile: Mapping[str, str] = field(default_factory=dict)
    rules: str = ""


@dataclass(frozen=True)
class Unit:
    """Keeps its id from list to list, and so its service record."""

    id: str
    entry: str = ""  # a catalogue id; empty for a typed-in unit
    size: str = ""
    name: str = ""  # the player's own
    picks: Mapping[str, int] = field(default_factory=dict)  # counts, by the id of an Upgrade
    allied: bool = False
    typed: TypedIn | None = None
    extras: tuple[TypedIn, ...] = ()


@dataclass(frozen=True)
class ArmyList:
    faction: str  # empty where the whole army is typed in
    limit: int
    units: tuple[Unit, ...] = ()
    choices: Mapping[str, str] = field(default_factory=dict)  # by the id of a ListChoice


@dataclass(frozen=True)
class ListChoice:
    """Something decided for a whole list, such as its allies or its House."""

    id: str
    prompt: str
    options: tuple[Option, ...]  # the first is the default


@dataclass(frozen=True)
class Offer:
    """A unit that the builder can add."""

    unit: Unit  # at its smallest legal strength, with no id yet
    name: str
    group: str
    points: int | None
    barred: str = ""  # why adding it would break a rule
    detail: str = ""
    rules: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.name} ({self.unit.size})" if self.unit.size else self.name


@dataclass(frozen=True)
class Upgrade:
    """Something that a unit can pick: an option, artefact, spell, ability or model."""

    id: str
    name: str
    group: str
    points: int | None
    most: int = 1
    one_of_group: bool = False
    reminder: str = ""
    barred: str = ""
    changed: str = ""  # the overlay's source, if it touched this


@dataclass(frozen=True)
class Unknown:
    """A figure that the catalogue lacks and a player can type in from the book."""

    path: Path
    label: str
    is_price: bool = True  # a whole number; otherwise a profile value, as text
    bounds: tuple[int, int] = (0, 999)

    def fault(self, text: str) -> str:
        """Goes by the first number, since a book also has such figures as `10(x2)` and `-`."""
        (least, most), number = self.bounds, re.search(r"-?\d+", re.sub("[−–]", "-", text))
        if number and not least <= int(number[0]) <= most:
            return f"{self.label} cannot be {text}. It needs a number from {least} to {most}."
        return ""


@dataclass(frozen=True)
class LostRow:
    """A row of one of the book's tables, with gaps in it."""

    table: str
    name: str
    cells: Mapping[str, str | Unknown]  # by heading

    @property
    def lost(self) -> dict[str, Unknown]:
        return {head: cell for head, cell in self.cells.items() if isinstance(cell, Unknown)}


@dataclass(frozen=True)
class Cost:
    name: str
    points: int | None
    changed: str = ""


@dataclass(frozen=True)
class Stats:
    """One row of a unit's profile, after its options."""

    name: str
    values: Mapping[str, str]  # by the game's `profile_columns`; "?" where unknown
    changed: frozenset[str] = frozenset()  # columns that differ from the printed row
    wounds: tuple[int | None, ...] = ()  # of each model, in a game that counts them so
    carries: tuple[str, ...] = ()  # weapons and rules, in a game where a unit's models differ


@dataclass(frozen=True)
class Models:
    """Models of one kind, in a game that buys and loses them one at a time."""

    id: str
    name: str
    count: int
    each: int | None  # points


@dataclass(frozen=True)
class UnitCard:
    unit: Unit
    title: str  # the entry's printed name
    kind: str
    points: int
    stats: tuple[Stats, ...]
    costs: tuple[Cost, ...]  # the unit itself, then each thing bought
    rules: tuple[str, ...] = ()
    provisional: bool = False
    changed: str = ""
    models: tuple[Models, ...] = ()
    common_rules: tuple[str, ...] = ()  # those of `rules` that its models do not carry

    @property
    def strength(self) -> int | None:
        """Its Unit Strength, if it has one that is known."""
        text = self.stats[0].values.get(STRENGTH, "") if self.stats else ""
        return int(text) if text.isdecimal() else None

    @property
    def plain_kind(self) -> str:
        """`Hero`, from `Hero (Cav), unique`."""
        return re.split(r",| \(", self.kind)[0]


@dataclass(frozen=True)
class Group:
    """A list's units of one type, or all of its allies."""

    name: str
    units: tuple[UnitCard, ...]


@dataclass(frozen=True)
class Slot:
    name: str
    used: int
    allowed: int
    heading: str = field(default="", compare=False)  # a shorter name, which the allies' shares
    allied: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class ArmySheet:
    """Everything that screen and paper show of a list."""

    faction: str
    limit: int
    verdict: Verdict
    units: tuple[UnitCard, ...]
    slots: tuple[Slot, ...] = ()
    unknowns: tuple[Unknown, ...] = ()
    reminders: Mapping[str, str] = field(default_factory=dict)  # of the rules in use, by name
    details: tuple[str, ...] = ()  # such as the alignment, allies or House
    kinds: tuple[str, ...] = ()  # of unit, in the order that the game lists them
    has_strength: bool = False
    shared_slots: str = ""  # a sentence, where the slots' figures overlap
    mentioned: frozenset[str] = frozenset()  # reminders that are there since another names them
    legend: str = ""  # spells out the profile's headings

    @property
    def reminder_groups(self) -> dict[str, dict[str, str]]:
        """Under their headings."""
        groups: dict[str, dict[str, str]] = {"Rules in use": {}, "Mentioned in those rules": {}}
        in_use, mentioned = groups.values()
        for name, text in self.reminders.items():
            (mentioned if name in self.mentioned else in_use)[name] = text
        return {heading: group for heading, group in groups.items() if group}

    @property
    def strength(self) -> int | None:
        """The total Unit Strength that is known, in a game that has it."""
        return sum(card.strength or 0 for card in self.units) if self.has_strength else None

    @property
    def groups(self) -> list[Group]:
        """Within a type, the units keep the player's order."""
        places = {kind: place for place, kind in enumerate(self.kinds)}
        groups: dict[str, list[UnitCard]] = {}
        for card in sorted(
            self.units, key=lambda one: (one.unit.allied, places.get(one.plain_kind, len(places)))
        ):
            name = ALLIES if card.unit.allied else plural(card.plain_kind or "Other unit")
            groups.setdefault(name, []).append(card)
        return [Group(name, tuple(cards)) for name, cards in groups.items()]


def plural(kind: str) -> str:
    return kind if kind.endswith("ry") else "Heroes" if kind == "Hero" else f"{kind}s"


@dataclass(frozen=True)
class Odds:
    """In a scenario with an attacker, which side is the smaller."""

    smaller: Role
    percent: int  # of the size of the game


@dataclass(frozen=True)
class Scenario:
    name: str
    reminder: str
    score_word: str = ""  # what each side counts up; empty where the players just say who won
    odds: Odds | None = None
    counts: Counts = ""
    most_each: int | None = None  # that one side can score from markers
    most_in_all: int | None = None  # that both can between them
    marker_percent: int = 0  # of the size of the game, added for each marker held

    def doubt(self, scores: Sequence[int]) -> str:
        """Why there are not the markers on the table for these scores."""
        if self.most_in_all is None or self.marker_percent:
            return ""
        if sum(scores) > self.most_in_all:
            most = f"{counted(self.most_in_all, 'point')} between the two sides"
        elif self.most_each is not None and max(scores) > self.most_each:
            most = f"{counted(self.most_each, 'point')} to one side"
        else:
            return ""
        return f"Check the scores: {self.name} gives at most {most}."


@dataclass(frozen=True)
class ScenarioChart:
    id: str
    name: str
    faces: tuple["str | ScenarioChart", ...]  # of a D6: a scenario's name, or a chart to roll on


class ArmyGame(Game[ArmyList]):
    family, game_kind, roster_kind = "armies", "battle", "army-list"
    club_kinds = ("enter-army", "lock-lists", "battle")
    force_word, forces_word, member_word = "army", "armies", "unit"
    roster_word = "list"
    mission_word = "scenario"
    score_word = "victory points"
    usual_limit: int
    profile_columns: tuple[str, ...]
    unit_kinds: tuple[str, ...]
    rolled_columns: tuple[str, ...] = ()  # where 4 means 4+
    unit_sizes: tuple[str, ...] = ()
    unit_fates: tuple[str, ...] = ("Survived", "Routed")
    damage_word, shaken_word = "Damage", "Wavering"
    buys_models = False  # one at a time, so that a unit has a profile for each sort

    @abstractmethod
    def sheet(self, army: ArmyList, overlay: Overlay) -> ArmySheet: ...

    @abstractmethod
    def list_choices(self, army: ArmyList, overlay: Overlay) -> Sequence[ListChoice]: ...

    @abstractmethod
    def offers(self, army: ArmyList, overlay: Overlay) -> Sequence[Offer]:
        """One for each size of each entry open to this list."""

    @abstractmethod
    def upgrades(self, army: ArmyList, unit: Unit, overlay: Overlay) -> Sequence[Upgrade]: ...

    @abstractmethod
    def scenarios(self, overlay: Overlay) -> Sequence[Scenario]: ...

    @abstractmethod
    def outcomes(
        self, scenario: str, scores: Sequence[int], limit: int, overlay: Overlay
    ) -> Sequence[Outcome]:
        """Each side's result by the named scenario's own rule. Any attacker comes first."""

    def scenario_chart(self, overlay: Overlay) -> ScenarioChart | None:
        """None where the book has no roll for it."""
        return None

    def lost_rows(self, army: ArmyList, overlay: Overlay) -> Sequence[LostRow]:
        """All that the source lacks of this army's faction, typed in since or not."""
        return ()

    def check(self, roster: ArmyList, overlay: Overlay) -> Verdict:
        return self.sheet(roster, overlay).verdict

    def summary(self, roster: ArmyList, overlay: Overlay) -> Summary:
        sheet = self.sheet(roster, overlay)
        return Summary(sheet.faction, len(sheet.units), sheet.strength)

    def reads_only_its_sides(self, overlay: Overlay) -> bool:
        return True

    def missions(self, overlay: Overlay) -> Sequence[str]:
        return [scenario.name for scenario in self.scenarios(overlay)]

    def score_word_in(self, mission: str, overlay: Overlay) -> str:
        own = (one.score_word for one in self.scenarios(overlay) if one.name == mission)
        return next(own, "") or self.score_word

    def score_doubt(self, mission: str, scores: Sequence[int], overlay: Overlay) -> str:
        own = (one.doubt(scores) for one in self.scenarios(overlay) if one.name == mission)
        return next(own, "")
