"""A player who leaves everything to chance, for the demo club and for random campaigns."""

from random import Random
from typing import Any

from ..rules.choosing import SIDE_COUNT
from ..rules.questions import Choice, Number, Picks, Question, YesNo


class ChancePlayer:
    """`boldness` is how often they depart from a question's default."""

    def __init__(self, dice: Random, boldness: float = 0.25) -> None:
        self.dice = dice
        self.boldness = boldness

    def __call__(self, question: Question[Any]) -> Any:
        if question.key == SIDE_COUNT:  # whoever set up the game has said who plays
            return None
        if question.default is not None and self.dice.random() >= self.boldness:
            return None
        match question:
            case Choice(options=options):
                return self.dice.choice([one.id for one in options if not one.barred])
            case Picks(options=options, fewest=fewest, most=most):
                offered = [one.id for one in options if not one.barred]
                count = self.dice.randint(fewest, min(most or len(offered), len(offered)))
                return tuple(self.dice.sample(offered, count))
            case YesNo():
                return self.dice.random() < 0.5
            case Number(low=low, high=high):
                least = min(max(low, 0), high)
                return self.dice.randint(least, min(high, least + 3))
        return question.roll(self.dice)
