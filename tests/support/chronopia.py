"""Chronopia lists written in one line: `Keeper / Clan: Wolf` is a unit and what stands under it."""

from campaign.exchange.text_lists import parse
from campaign.rules.catalogue import BOOK
from campaign.rules.chronopia.game import GAME

MACEMEN = "Firstborn Macemen / Maceman x4 / Maceman Leader"
MALLETS = "Vulture Mallet Warriors / Mallet Warrior x4"
CURSED = "The Cursed / Cursed x4"
SPEARMEN = "Elven Spearmen / Elven Spearman x4 / Leader"
ORCS = "Orc Swordsmen / Orc Swordsman x4 / Leader"


def army_of(faction, *units, limit=2000, overlay=BOOK):
    body = "\n".join(units).replace(" / ", "\n  ")
    return GAME.read_list(parse(f"Faction: {faction}\nLimit: {limit}\n{body}"), overlay)


def sheet_of(faction, *units, limit=2000, overlay=BOOK):
    return GAME.sheet(army_of(faction, *units, limit=limit, overlay=overlay), overlay)


def faults(faction, *units, **rest):
    problems = sheet_of(faction, *units, **rest).verdict.problems
    assert all(problem.mend for problem in problems)
    return [str(problem) for problem in problems]
