"""Rolling, and the offer of a re-roll."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...interview import Interview
from ...questions import Choice, Option, Result, Roll


@dataclass
class Reroll:
    """Something that lets a roll be made again."""

    source: str
    applies: Callable[[int], bool] = lambda score: True
    once: bool = False
    spent: bool = False


def roll(ask: Interview, question: Roll, *rerolls: Reroll) -> int:
    """The score that stands. No roll is made a third time, and unlimited sources go first."""
    rolled, offer = ask(question), f"{question.key}:offer"
    score = question.score(rolled)
    usable = [one for one in rerolls if not one.spent and one.applies(score)]
    if not usable:
        return score
    reroll = min(usable, key=lambda one: one.once)
    kept = rolled.name if isinstance(rolled, Result) else f"the {score}"
    options = (Option("keep", f"Keep {kept}"), Option("reroll", "Re-roll"))
    if ask(Choice(offer, f"Re-roll with {reroll.source}?", options)) == "keep":
        return score
    reroll.spent = reroll.once
    again = replace(question, key=f"{question.key}:again", prompt=f"{question.prompt}, re-rolled")
    return again.score(ask(again))


def split_at(lowest_high: int, low: str, high: str) -> tuple[Result, ...]:
    """A D6 table with two results."""
    return Result(1, lowest_high - 1, low, id="low"), Result(lowest_high, 6, high, id="high")
