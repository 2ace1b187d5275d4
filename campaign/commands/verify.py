"""`shadowwar verify`."""

from argparse import Namespace

from ..store.verifying import verify
from .console import say


def run(options: Namespace) -> int:
    problems = verify(options.club, snapshots_too=True, rules_too=True)
    say(*problems or [f"{options.club.name} is sound."])
    return 1 if problems else 0
