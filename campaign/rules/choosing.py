"""Questions that procedures of every game ask."""

import datetime
from collections.abc import Iterable
from typing import TypeVar

from .campaign import Campaign, Force
from .interview import Interview, Link
from .names import same_name
from .questions import Choice, Day, Number, Option, Text

F = TypeVar("F", bound=Force)

SIDES = ("force:0", "force:1", "force:2", "force:3")  # the keys that say who plays
SIDE_COUNT = "sides"
A_GUEST = Option("guest", "A guest", "Someone outside the campaign")


def choose_force(ask: Interview, among: Iterable[F], prompt: str, key: str = "force") -> F:
    forces = {force.id: force for force in among}
    if not forces:
        ask.refuse(f"{prompt}: there is none to choose from.")
    return forces[ask(Choice(key, prompt, tuple(Option(f.id, f.name) for f in forces.values())))]


def unused_force_name(ask: Interview, campaign: Campaign, question: Text, own: str = "") -> str:
    name = ask(question)
    for other in campaign.forces.values():
        if other.id != own and same_name(other.name, name):
            ask.refuse(f"The name {other.name} is already taken in this campaign.")
    return name


def hold_for_game(ask: Interview, campaign: Campaign, force: str) -> None:
    """A force is in one open game at a time."""
    if hold := ask.held.get(force):
        reason = f"{campaign.name_of(force)} are in another open game."
        ask.refuse(reason, Link("Finish that game", draft=hold.draft))
    ask.hold(force)


def choose_side_count(ask: Interview, prompt: str) -> int:
    """Two, unless more have been named already."""
    named = max((number for number, key in enumerate(SIDES, 1) if ask.was_told(key)), default=0)
    return ask(Number(SIDE_COUNT, prompt, 2, len(SIDES), default=max(2, named)))


def usual_spelling(mission: str, campaign: Campaign, listed: Iterable[str]) -> str:
    """As the rules or an earlier game have it, so that one mission is not counted as two."""
    known = (*listed, *(game.mission for game in campaign.games.values()))
    return next((one for one in known if same_name(one, mission)), mission)


def choose_date(ask: Interview) -> datetime.date:
    return ask(Day("date", "Date", default=datetime.date.today()))
