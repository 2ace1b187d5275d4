"""The demo club's players and their forces."""

from ..rules.catalogue import Facts, load


class Entrant(Facts):
    player: str
    name: str
    faction: str
    on_paper: bool = False


class Billing(Facts):
    name: str
    nights: int
    forces: tuple[Entrant, ...]

    @property
    def tables(self) -> int:
        return len(self.forces) // 2


class Cast(Facts):
    club: str
    campaigns: dict[str, Billing]  # by game


def cast() -> Cast:
    return load(Cast, "demo", "cast")
