"""What Historical's data files add to the shapes that both editions share."""

from pydantic import Field, NonNegativeInt

from ...army import Role
from ...catalogue import Facts
from ..schema import Option, Units


class Settings(Facts):
    """What a club can change. Each title is shown in the house rules editor."""

    mercenary_percent: int = Field(title="Percentage of the limit for mercenaries", ge=0, le=100)
    mythical_percent: int = Field(title="Percentage of the limit for mythical units", ge=0, le=100)


class Rules(Facts):
    settings: Settings
    smaller_sides: dict[str, Role]  # by the id of each scenario that has an attacker
    smaller_side_percent: int


class ArmyOption(Option):
    """Offered by a theme to the units in its army, whichever list they come from."""

    units: tuple[str, ...] = ()  # entry ids; any unit if there are none
    leader: str = ""  # an entry that the army must include
    one_for_each: NonNegativeInt = 0  # points of the limit, or part of them


class Loan(Facts):
    """Units of another theme that join the main force. None may be a Living Legend."""

    theme: str
    most: NonNegativeInt
    types: tuple[str, ...] = ()


class Alliance(Facts):
    """Allies from another theme, and any mercenaries, under one joint cap."""

    theme: str
    percent: NonNegativeInt


class Theme(Units):
    """A unit with the id of one from the master list only adds sizes to it."""

    era: str = ""
    note: str = ""
    master: tuple[str, ...] = ()
    mercenaries: tuple[str, ...] = ()
    irregular: tuple[str, ...] = ()  # of those two, the ones that gain an asterisk here
    regular: tuple[str, ...] = ()  # and the ones that lose it
    options: dict[str, ArmyOption] = {}
    loans: dict[str, Loan] = {}  # by the entry that must be in the army
    allies: dict[str, Alliance] = {}  # likewise
    discouraged_together: tuple[str, ...] = ()
