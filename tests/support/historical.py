"""Historical lists written in one line: `Warriors (Horde) / Pilum` is a unit and its option."""

from campaign.exchange.text_lists import parse
from campaign.rules.catalogue import BOOK
from campaign.rules.kings_of_war.historical import GAME

HORDE, REGIMENT = "Warriors (Horde)", "Warriors (Regiment)"
MYTHICAL, EXCEPTIONS = "Mythical units: Yes", "Agreed exceptions: Yes"


def army_of(faction, *units, limit=2000):
    body = "\n".join(units).replace(" / ", "\n  ")
    return GAME.read_list(parse(f"Faction: {faction}\nLimit: {limit}\n{body}"), BOOK)


def sheet_of(faction, *units, limit=2000, overlay=BOOK):
    return GAME.sheet(army_of(faction, *units, limit=limit), overlay)


def faults(faction, *units, **rest):
    problems = sheet_of(faction, *units, **rest).verdict.problems
    assert all(problem.mend for problem in problems)
    return [str(problem) for problem in problems]
