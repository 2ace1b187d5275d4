"""How many fighters of each role a kill team may have."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ...problems import Problem
from ...wording import counted
from ..book import Codex
from ..team import Fighter


@dataclass(frozen=True)
class Limit:
    label: str
    used: int
    most: int
    excess: int  # above zero where it is broken
    rule: str
    mend: str
    through_losses: bool = False  # casualties alone can break it

    @property
    def problem(self) -> Problem:
        return Problem(f"{self.rule.removesuffix('.')}, and this one has {self.used}.", self.mend)


def limits(codex: Codex, fighters: Sequence[Fighter]) -> dict[str, Limit]:
    """By role, and "size" for the whole team. Captives and Drones count."""
    faction, size = codex.faction, len(fighters)
    roles = Counter(fighter.role for fighter in fighters)

    def at_most(most: int, noun: str, used: int) -> Limit:
        rule = f"A kill team has at most {counted(most, noun)}."
        mend = f"Remove {counted(used - most, noun)}."
        return Limit(f"{noun.capitalize()}s", used, most, used - most, rule, mend)

    recruits = roles["recruit"]
    over = 2 * recruits - size
    return {
        "size": at_most(faction.most, "fighter", size),
        "leader": at_most(1, "leader", roles["leader"]),
        "specialist": at_most(faction.specialists, "specialist", roles["specialist"]),
        "drone": at_most(faction.drones, "Drone", roles["drone"]),
        "recruit": Limit(
            "New recruits",
            recruits,
            size // 2,
            over,
            f"A kill team of {size} has at most {counted(size // 2, 'new recruit')}.",
            f"Remove {counted(over, 'new recruit')}, or add {counted(over, 'other fighter')}.",
            through_losses=True,
        ),
    }


def made_worse(codex: Codex, before: Sequence[Fighter], after: Sequence[Fighter]) -> list[Limit]:
    """A team outside its limits plays on, and may add anyone who makes no breach worse."""
    earlier = limits(codex, before)
    return [
        limit
        for key, limit in limits(codex, after).items()
        if limit.excess > max(0, earlier[key].excess)
    ]
