"""What the builder's panes are all working on."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from campaign.rules.codec import Answers
from campaign.rules.shadow_war.building import editing
from campaign.rules.shadow_war.building.equipment import with_gear
from campaign.rules.shadow_war.building.quartermaster import bought
from campaign.rules.shadow_war.building.roster import Roster
from campaign.rules.shadow_war.building.workbench import Workbench
from campaign.rules.shadow_war.team import Fighter, Gear

DICE = Random()

Change = Callable[[Answers, bool], None]
"""Takes the answers to change (None removes one), and whether this is a key in a run of typing."""


@dataclass
class Work:
    """The draft as it stands, the fighter in hand, and the way to change either."""

    bench: Workbench
    change: Change
    selected: str = ""

    @property
    def roster(self) -> Roster:
        return self.bench.roster

    @property
    def fighter(self) -> Fighter | None:
        return self.roster.fighter(self.selected)

    def save(self, roster: Roster, *, typing: bool = False) -> None:
        self.change(self.bench.answers_for(roster), typing)

    def add(self, fighter: Fighter) -> None:
        self.selected = fighter.id
        self.save(editing.add_fighter(self.roster, fighter))

    def hire(self, fighter_type: str) -> None:
        self.add(editing.recruit(self.bench.book, self.roster, fighter_type, DICE))

    def edit(self, alter: Callable[[Fighter], Fighter], *, typing: bool = False) -> None:
        """Alters the fighter in hand as they are now, however old the button that asks."""
        if fighter := self.fighter:
            self.save(editing.update_fighter(self.roster, alter(fighter)), typing=typing)

    def buy(self, gear: Gear, onto: str = "") -> None:
        self.edit(lambda fighter: with_gear(fighter, bought(gear), onto))
