"""Kings of War 3rd edition armies, written as briefly as a test can."""

from campaign.exchange.text_lists import parse
from campaign.rules.catalogue import BOOK
from campaign.rules.kings_of_war.game import GAME


def army(faction, *units, limit=2000, overlay=BOOK):
    """Each unit is a line of a text list, with ` + ` before each thing that it takes."""
    lines = [unit.replace(" + ", "\n  ") for unit in units]
    text = "\n".join([f"Faction: {faction}", f"Limit: {limit}", *lines])
    return GAME.read_list(parse(text), overlay)


def sheet(faction, *units, limit=2000, overlay=BOOK):
    return GAME.sheet(army(faction, *units, limit=limit, overlay=overlay), overlay)


def problems(faction, *units, limit=2000):
    return [str(problem) for problem in sheet(faction, *units, limit=limit).verdict.problems]


def card(faction, unit):
    return sheet(faction, unit).units[0]
