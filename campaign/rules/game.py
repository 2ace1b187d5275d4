"""The one interface through which the club reaches a game."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from .badges import Badge
from .campaign import Campaign, Force, Outcome, Played
from .catalogue import Overlay
from .effects import Effect
from .interview import Interview, Link, Procedure
from .problems import Refusal, Verdict

if TYPE_CHECKING:
    from .amendable import Amendable
    from .vocabulary import Vocabulary
    from .written import WrittenList

R = TypeVar("R")


@dataclass(frozen=True)
class CatalogueRow:
    """One line of the `catalogue` command."""

    faction: str
    name: str
    kind: str
    size: str | None
    points: int | None
    profile: Mapping[str, str]


@dataclass(frozen=True)
class Reference:
    """One thing that the Rules page can find."""

    name: str
    section: str  # such as "Weapons"
    reminder: str = ""
    faction: str = ""
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    changed: str = ""  # the overlay's source, if it touched this


@dataclass(frozen=True)
class Waiting:
    """Something unfinished or imminent, for the overview."""

    force: str
    text: str
    link: Link | None = None


@dataclass(frozen=True)
class Summary:
    """A roster at a glance."""

    faction: str
    units: int  # or fighters
    unit_strength: int | None = None  # where the game has it


@dataclass(frozen=True)
class Feat:
    """Something in a season's record that might earn an award."""

    title: str  # of the award
    force: str
    citation: str
    measure: int  # more is better


class Game(ABC, Generic[R]):
    """`R` is the game's roster: a frozen dataclass that can be kept in a draft."""

    id: str
    family: str  # games of one family share their pages
    game_kind: str  # the procedure that logs a whole game
    roster_kind: str  # the procedure that builds a force
    club_kinds: tuple[str, ...] = ()  # the procedures that it takes from the club's optional ones
    force_word: str
    forces_word: str
    member_word: str
    score_word: str
    most_sides: int = 2  # of a game that is logged in full
    roster_word = "roster"
    mission_word = "mission"
    column_names: tuple[str, ...] = ()  # its own columns in the standings

    @property
    def title(self) -> str:
        return GAMES[self.id].title

    @property
    def procedures(self) -> Sequence[Procedure[Campaign]]:
        return ()

    @abstractmethod
    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        """Names by id, without loading each faction's file."""

    def faction_names(self, overlay: Overlay) -> Sequence[tuple[str, str]]:
        """Every name that a faction goes by, with its id."""
        return [(name, key) for key, name in self.factions(overlay).items()]

    def faction_badges(self, overlay: Overlay) -> Mapping[str, Badge]:
        """What a force of each faction would wear by choice, where the game has a view."""
        return {}

    def every_faction(self, overlay: Overlay) -> Mapping[str, str]:
        """Names by id, of the retired ones too."""
        return {key: name for name, key in reversed(self.faction_names(overlay))}

    def worded(self, text: str, overlay: Overlay) -> str:
        """Our own text, with whatever the club has renamed."""
        return text

    def score_word_in(self, mission: str, overlay: Overlay) -> str:
        return self.score_word

    def one_score_word(self, mission: str, overlay: Overlay) -> str:
        return re.sub(r"s\b", "", self.score_word_in(mission, overlay), count=1)

    def score_doubt(self, mission: str, scores: Sequence[int], overlay: Overlay) -> str:
        """Why the mission cannot have ended with these scores."""
        return ""

    def least_score(self, outcome: Outcome, overlay: Overlay) -> int:
        """Where a result-only game's figure starts."""
        return 0

    @abstractmethod
    def missions(self, overlay: Overlay) -> Sequence[str]:
        """The names of the missions or scenarios."""

    @abstractmethod
    def read_list(self, written: WrittenList, overlay: Overlay) -> R:
        """Raises Unreadable for an unknown name. A known thing out of place is a problem."""

    def vocabulary(self, faction: str, overlay: Overlay) -> Vocabulary:
        """In a game whose factions can be typed in, an empty id gives what they all share."""
        raise Refusal(f"{self.title} lists cannot be imported.")

    @abstractmethod
    def write_list(self, roster: R, overlay: Overlay) -> WrittenList:
        """Reads back as the same roster, ids aside."""

    @abstractmethod
    def check(self, roster: R, overlay: Overlay) -> Verdict: ...

    def summary(self, roster: R, overlay: Overlay) -> Summary:
        written = self.write_list(roster, overlay)
        return Summary(written.heads["faction"], sum(line.copies for line in written.lines))

    @abstractmethod
    def catalogue(self, overlay: Overlay) -> Sequence[CatalogueRow]: ...

    @abstractmethod
    def reference(self, overlay: Overlay) -> Sequence[Reference]: ...

    @abstractmethod
    def amendable(self) -> Amendable:
        """What house rules can change."""

    def paper_force(self, force: Force) -> Force:
        """A force with no roster, as this game keeps it."""
        return force

    def members(self, campaign: Campaign, force: str) -> Mapping[str, str]:
        """The names, by id, of all who have served in a force."""
        return {}

    def serving(self, campaign: Campaign, force: str) -> Mapping[str, str]:
        """Those of them who still do."""
        return {}

    def columns(self, campaign: Campaign, force: Force) -> Mapping[str, int]:
        return {}

    def target(self, campaign: Campaign) -> int | None:
        """The figure in the first column that the campaign is a race to, if it is one."""
        return None

    def waiting(self, campaign: Campaign) -> Sequence[Waiting]:
        return ()

    def errands(self, campaign: Campaign, force: str) -> list[Link]:
        """What is waiting that this force can do by itself, such as its Resupply."""
        links = (one.link for one in self.waiting(campaign) if one.link)
        return [link for link in links if link.answers.get("force") == force]

    def feats(self, campaign: Campaign, effects: Iterable[Effect[Any]]) -> Iterable[Feat]:
        """Given every effect in the campaign's journal."""
        return ()

    def grudges(self, campaign: Campaign) -> set[frozenset[str]]:
        """Pairs of forces with unfinished business, whom club night should bring together."""
        return set()

    def reads_only_its_sides(self, overlay: Overlay) -> bool:
        """Whether its procedures ignore all other forces, so that corrections can skip them."""
        return False

    def impossible_states(self, campaign: Campaign) -> Sequence[str]:
        """States that its rules cannot reach, though an entry kept as played might leave one."""
        return ()

    def after_result(self, ask: Interview, campaign: Campaign, game: Played) -> None:
        """Records what a result-only game or a bye does besides moving the table."""

    def after_retiring(self, ask: Interview, campaign: Campaign, force: Force) -> None:
        """Records what follows from a force leaving the campaign."""


@dataclass(frozen=True)
class Listing:
    title: str
    module: str  # its GAME is imported when first needed
    aliases: tuple[str, ...] = ()


GAMES = {
    "shadow-war": Listing("Shadow War", "shadow_war.game", ("Shadow War: Armageddon", "SWA")),
    "kings-of-war": Listing("Kings of War", "kings_of_war.game", ("Kings of War 3", "KoW")),
    "kings-of-war-historical": Listing("Kings of War Historical", "kings_of_war.historical"),
    "chronopia": Listing("Chronopia", "chronopia.game"),
}


def game_of(game: str) -> Game[object]:
    if game not in GAMES:
        raise Refusal(f'There is no game called "{game}". The games are {", ".join(GAMES)}.')
    return cast("Game[object]", import_module(f".{GAMES[game].module}", __package__).GAME)
