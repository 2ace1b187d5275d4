"""The demo club's players and their forces."""

from typing import Any

from pydantic import Field

from ..rules.catalogue import Facts, load


class Entrant(Facts):
    player: str
    name: str
    faction: str
    on_paper: bool = False
    background: str = ""
    painted: int = 0  # how many of its fighters or units


class Billing(Facts):
    name: str
    nights: int
    forces: tuple[Entrant, ...]
    pack: dict[str, Any]
    ticked: dict[str, tuple[str, ...]] = Field(default_factory=dict)  # by bonus or side
    is_over: bool = False
    three_way_night: int | None = None  # counted back from the last, which is 0

    @property
    def tables(self) -> int:
        return len(self.forces) // 2


class Cast(Facts):
    club: str
    campaigns: dict[str, Billing]  # by game


def cast() -> Cast:
    return load(Cast, "demo", "cast")
