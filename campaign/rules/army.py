"""What the mass-battle games share, so that one builder and one army sheet serve them all."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from .campaign import Outcome
from .catalogue import Overlay, Path
from .game import Game, Summary
from .problems import Verdict
from .questions import Option

Role = Literal["attacker", "defender"]

Counts = Literal["", "own strength", "own points", "enemy points"]
"""What a scenario's score is a part of, and so cannot be more than."""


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


@dataclass(frozen=True)
class Slot:
    name: str
    used: int
    allowed: int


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
    unit_sizes: tuple[str, ...] = ()
    unit_fates: tuple[str, ...] = ("Survived", "Routed")
    damage_word, shaken_word = "Damage", "Wavering"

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

    def check(self, roster: ArmyList, overlay: Overlay) -> Verdict:
        return self.sheet(roster, overlay).verdict

    def summary(self, roster: ArmyList, overlay: Overlay) -> Summary:
        sheet = self.sheet(roster, overlay)
        strengths = (card.stats[0].values.get("US", "") for card in sheet.units if card.stats)
        strength = sum(int(one) for one in strengths if one.isdecimal())
        has_strength = "US" in self.profile_columns
        return Summary(sheet.faction, len(sheet.units), strength if has_strength else None)

    def reads_only_its_sides(self, overlay: Overlay) -> bool:
        return True

    def missions(self, overlay: Overlay) -> Sequence[str]:
        return [scenario.name for scenario in self.scenarios(overlay)]

    def score_word_in(self, mission: str, overlay: Overlay) -> str:
        own = (one.score_word for one in self.scenarios(overlay) if one.name == mission)
        return next(own, "") or self.score_word
