"""Invented names for the builder to suggest."""

from collections.abc import Collection
from itertools import product
from random import Random

from ...rules.army import UnitCard

_COLOURS = ("Ashen", "Iron", "Crimson", "Grey", "Winter", "Gilded", "Thorn", "Storm", "Ember")
_HOSTS = ("Host", "March", "Banner", "Muster", "Covenant", "Vanguard", "Throng", "Levy")
_REPUTES = ("Old", "Black", "Unbowed", "Last", "Red", "Hollow", "Bold", "Sworn", "Dawn", "Wild")
_BANDS = ("Guard", "Company", "Hundred", "Wolves", "Oath", "Watch", "Ravens", "Fangs", "Band")
_PEOPLE = ("Aldren", "Brenna", "Corvin", "Drusa", "Eskel", "Halvard", "Isolt", "Maro", "Orsk")
_EPITHETS = ("Grim", "Younger", "Unlucky", "Tall", "Patient", "Scarred", "Loud", "Wanderer")
_KINDS_OF_PERSON = ("Hero", "Individual")


def suggest_army_name(taken: Collection[str], dice: Random) -> str:
    return _fresh([f"The {a} {b}" for a, b in product(_COLOURS, _HOSTS)], taken, dice)


def suggest_unit_name(card: UnitCard, taken: Collection[str], dice: Random) -> str:
    if card.kind.startswith(_KINDS_OF_PERSON):
        return _fresh([f"{a} the {b}" for a, b in product(_PEOPLE, _EPITHETS)], taken, dice)
    return _fresh([f"The {a} {b}" for a, b in product(_REPUTES, _BANDS)], taken, dice)


def _fresh(names: list[str], taken: Collection[str], dice: Random) -> str:
    return dice.choice([name for name in names if name not in taken] or names)
