"""`shadowwar demo`."""

from argparse import Namespace

from ..demo.writing import SEED, write_demo
from ..rules.game import game_of
from ..rules.problems import Refusal
from .console import say

MOST_GAMES = 100_000


def run(options: Namespace) -> None:
    game = None if options.game is None else game_of(options.game).id
    if options.games is not None and not 0 <= options.games <= MOST_GAMES:
        raise Refusal(f"--games must be from 0 to {MOST_GAMES:,}.")
    seed = SEED if options.seed is None else options.seed
    sides = getattr(options, "sides", None)
    write_demo(options.club, game, options.games, seed, sides=2 if sides is None else sides)
    say(f"Wrote a sample club to {options.club}.")
