"""Checks on written lists that hold for any army game."""

from dataclasses import replace
from pathlib import Path

from campaign.exchange.text_lists import parse
from campaign.rules.catalogue import BOOK


def examples(prefix):
    return sorted((Path(__file__).parents[1] / "lists").glob(f"{prefix}-*.txt"))


def read_example(game, path):
    """The army, its expected total and how many problems it should have."""
    text = path.read_text(encoding="utf-8")
    total, word = text.splitlines()[0].split()[-2:]
    return game.read_list(parse(text), BOOK), int(total), int(word == "illegal")


def reads_back(game, army):
    return _without_ids(game.read_list(game.write_list(army, BOOK), BOOK)) == _without_ids(army)


def _without_ids(army):
    return replace(army, units=tuple(replace(unit, id="") for unit in army.units))
