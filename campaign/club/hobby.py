"""A force away from the table: its background, its picture, and what has been painted.

An army's are kept in the club's stream and last as it does. Any other force's are its campaign's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..rules.choosing import choose_force
from ..rules.effects import Effect
from ..rules.interview import Interview, Procedure
from ..rules.questions import Option, Picks, Text
from ..rules.wording import listed
from .armies.deeds import distinct_names
from .armies.lists import choose_army
from .armies.records import Army
from .armies.sheets import revision_sheet
from .photos import ask_photo
from .season import Season
from .state import ClubState

MOST_CHARACTERS = 20_000

Keeper = ClubState | Season


@dataclass(frozen=True)
class BackgroundWritten(Effect[Keeper]):
    owner: str  # an army or a force
    name: str
    text: str

    def apply(self, state: Keeper) -> None:
        state.backgrounds[self.owner] = self.text

    def subjects(self) -> tuple[str, ...]:
        return (self.owner,)

    def sentence(self, state: Keeper) -> str:
        return f"The background of {self.name} was {'written' if self.text else 'removed'}."


@dataclass(frozen=True)
class PaintingMarked(Effect[Keeper]):
    owner: str
    painted: Mapping[str, str] = field(default_factory=dict)  # names, by id
    unpainted: Mapping[str, str] = field(default_factory=dict)

    def apply(self, state: Keeper) -> None:
        painted = {*state.painted.get(self.owner, ()), *self.painted} - {*self.unpainted}
        state.painted[self.owner] = tuple(sorted(painted))

    def subjects(self) -> tuple[str, ...]:
        return (self.owner, *self.painted, *self.unpainted)

    def sentence(self, state: Keeper) -> str:
        return " ".join(self.sentences(state))

    def sentences(self, state: Keeper, subject: str = "") -> list[str]:
        told = {"Painted": self.painted, "No longer marked as painted": self.unpainted}
        if own := [f"{words}." for words, names in told.items() if subject in names]:
            return own
        return [f"{words}: {listed(names.values())}." for words, names in told.items() if names]


def units_of(club: ClubState, army: Army) -> dict[str, str]:
    """The names, by id, of those in any list that is in use."""
    in_use = (one.latest for one in reversed(army.lists_by_use) if not one.retired)
    cards = {card.unit.id: card for one in in_use for card in revision_sheet(club, army, one).units}
    return distinct_names(list(cards.values()))


def _owner(ask: Interview, state: Keeper) -> tuple[str, str]:
    """Its id and its name."""
    if isinstance(state, ClubState):
        army = choose_army(ask, state)
        return army.id, army.name
    force = choose_force(ask, state.forces.values(), state.game.force_word.capitalize())
    return force.id, force.name


def write_background(ask: Interview, state: Keeper) -> None:
    owner, name = _owner(ask, state)
    text = ask(Text("text", "Background", long=True, default=""))
    if len(text) > MOST_CHARACTERS:
        ask.refuse(f"A background may have {MOST_CHARACTERS:,} characters; this has {len(text):,}.")
    ask.title(f"{'Wrote' if text else 'Removed'} the background of {name}")
    ask.record(BackgroundWritten(owner, name, text))


def choose_picture(ask: Interview, state: Keeper) -> None:
    ask_photo(ask, *_owner(ask, state))


def mark_painted(ask: Interview, state: Keeper) -> None:
    owner, name = _owner(ask, state)
    if isinstance(state, ClubState):
        members = units_of(state, state.armies[owner])
    else:
        members = dict(state.game.serving(state, owner))
    if not members:
        ask.refuse(f"{name} has no models here to mark.")
    had = state.painted.get(owner, ())
    options = tuple(Option(*one) for one in members.items())
    usual = tuple(key for key in members if key in had)
    ticked = ask(Picks("painted", "Painted", options, default=usual))
    painted = {key: members[key] for key in ticked if key not in had}
    unpainted = {key: members[key] for key in usual if key not in ticked}
    ask.title(f"Marked the painting of {name}")
    ask.record(PaintingMarked(owner, painted, unpainted))


def _procedures(prefix: str) -> tuple[Procedure[Keeper], ...]:
    return (
        Procedure(f"{prefix}background", "Write the background", write_background),
        Procedure(f"{prefix}picture", "Choose a picture", choose_picture),
        Procedure(f"{prefix}painted", "Mark what is painted", mark_painted),
    )


CLUB_PROCEDURES, SEASON_PROCEDURES = _procedures("army-"), _procedures("")
