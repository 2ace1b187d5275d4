"""Slots, against the book's table and against brute force."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.kings_of_war import problems, sheet

HERO, MONSTER, TITAN, ENGINE = KINDS = "Hero", "Monster", "Titan", "War Engine"
SLOT_NAMES = dict(zip(KINDS, ("Heroes", "Monsters", "Titans", "War Engines"), strict=True))

# Every way of filling each sort of unit's slots to the full, written out from the book.
PAIRS = [{a, b} for a in KINDS for b in KINDS if a < b]
FILLINGS = {
    ("Infantry", "Regiment"): [{kind} for kind in KINDS],
    ("Chariot", "Horde"): [{HERO, MONSTER, ENGINE}, {HERO, TITAN, ENGINE}],
    ("Heavy Infantry", "Legion"): [{HERO, MONSTER, ENGINE}, {HERO, TITAN, ENGINE}],
    ("Large Infantry", "Regiment"): [set()],
    ("Large Cavalry", "Horde"): PAIRS,
    ("Monstrous Infantry", "Legion"): PAIRS,
}


def fits(givers, wanted):
    if not givers:
        return not +wanted
    return any(fits(givers[1:], wanted - Counter(filling)) for filling in FILLINGS[givers[0]])


def allowed(checked):
    return {slot.name: slot.allowed for slot in checked.slots}


@settings(max_examples=250)
@given(
    st.lists(st.sampled_from(sorted(FILLINGS)), max_size=4),
    st.lists(st.sampled_from(KINDS), max_size=8),
)
def test_the_unlock_check_and_the_free_slots_agree_with_brute_force(givers, kinds):
    units = [f"Giver ({size}) (typed in) + Kind: {kind}" for kind, size in givers]
    units += [f"Taker {'abcdefgh'[n]} (typed in) + Kind: {kind}" for n, kind in enumerate(kinds)]
    checked, wanted = sheet("Typed in", *units), Counter(kinds)
    assert checked.verdict.legal == fits(givers, wanted)
    for kind in KINDS if checked.verdict.legal else ():
        most = allowed(checked)[SLOT_NAMES[kind]]
        assert fits(givers, Counter({**wanted, kind: most}))
        assert not fits(givers, Counter({**wanted, kind: most + 1}))


@pytest.mark.parametrize(
    ("faction", "unit", "troops", "heroes"),
    [
        ("Dwarfs", "Ironclad (Troop)", 0, 0),
        ("Dwarfs", "Ironclad (Regiment)", 2, 1),
        ("Dwarfs", "Ironclad (Horde)", 4, 1),
        ("Undead", "Zombies (Legion)", 4, 1),
        ("Ogres", "Warrior Chariots (Regiment)", 2, 1),
        ("Ogres", "Warriors (Regiment)", 0, 0),
        ("Ogres", "Warriors (Horde)", 2, 1),
        ("Ogres", "Warriors (Legion)", 4, 1),
        ("Elves", "Forest Shamblers (Horde)", 0, 0),
        ("Forces of Nature", "Forest Shamblers (Horde)", 2, 1),
        ("Goblins", "Mawbeast Pack (Regiment)", 0, 0),
        ("Goblins", "Mawbeast Pack (Regiment) + Magwa'ns", 2, 1),
    ],
)
def test_a_unit_opens_what_the_book_says(faction, unit, troops, heroes):
    slots = allowed(sheet(faction, unit))
    assert (slots["Troops and irregulars"], slots["Heroes"]) == (troops, heroes)


def test_a_large_regiment_needs_no_slot():
    assert problems("Ogres", "Warriors (Regiment)") == []


def test_an_irregular_unit_of_any_size_takes_one_troop_slot():
    assert problems("Ogres", "Warriors (Horde)", "Red Goblin Rabble (Legion) x2") == []
    (problem,) = problems("Ogres", "Warriors (Horde)", "Red Goblin Rabble (Legion) x3")
    assert problem.startswith("There is no Troop slot for Red Goblin Rabble. Remove 1 Troop")


def test_a_large_horde_opens_a_monster_and_a_titan_but_an_infantry_horde_does_not():
    assert problems("Goblins", "Trolls (Horde)", "Mincer", "Giant") == []
    assert len(problems("Goblins", "Rabble (Horde)", "Mincer", "Giant")) == 1


def test_a_monstrous_hero_takes_a_hero_slot_and_leaves_the_monsters():
    assert problems("Nature", "Salamander Primes (Horde)", "Tree Herder", "Pegasus") == []


def test_a_small_game_lifts_the_cap_on_troops_and_nothing_else():
    assert problems("Dwarfs", "Small game: yes", "Ironclad (Troop) x3", limit=500) == []
    assert len(problems("Dwarfs", "Small game: yes", "Warsmith", limit=500)) == 1
    assert "750" in sheet("Dwarfs", "Small game: yes", limit=1000).verdict.cautions[0]


@pytest.mark.parametrize(
    ("units", "free"),
    [
        (["Ironclad (Regiment)"], 1),
        (["Ironclad (Horde)", "Ironclad (Regiment)", "Dwarf Lord"], 3),
        (["Ironclad (Regiment)", "Dwarf Lord", "Warsmith"], 0),
    ],
)
def test_the_slots_that_are_shared_are_counted_once(units, free):
    assert sheet("Dwarfs", *units).shared_slots.endswith(f"share slots: {free} free in all.")
