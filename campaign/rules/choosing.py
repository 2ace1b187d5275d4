"""Questions about forces that procedures of every game ask."""

from collections.abc import Iterable
from typing import TypeVar

from .campaign import Campaign, Force
from .interview import Interview
from .names import same_name
from .questions import Choice, Option, Text

F = TypeVar("F", bound=Force)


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
