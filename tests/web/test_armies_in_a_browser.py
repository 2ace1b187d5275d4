"""The three army games on a phone. Prices are the books'."""

import pytest

from tests.support.phones import Hall

DWARFS = ("kings-of-war", "dwarfs", "Ironclad (Horde)", "Ironclad (Regiment)")
ROMANS = ("kings-of-war-historical", "romans", "Heavy Warriors (Regiment)", "Cavalry (Troop)")
FIRSTBORN = (
    *("chronopia", "firstborn"),
    *["Firstborn Swordsmen + Swordsman x4 + Swordsman Leader"] * 2,
)


@pytest.mark.parametrize(
    ("army", "shaken", "fate"),
    [
        (DWARFS, "Wavering", "Routed"),
        (ROMANS, "Wavering", "Routed"),
        (FIRSTBORN, "Panicked", "Fled"),
    ],
    ids=lambda one: one[0] if isinstance(one, tuple) else "",
)
def test_a_battle_is_played_from_one_phone_and_confirmed_on_the_other(
    open_hall, handset, army, shaken, fate
):
    hall = open_hall(Hall.of_armies, *army)
    sam, zoe = handset(hall, "Sam"), handset(hall, "Zoë")
    sam.tap("Start the game").reload().tap("Play", "foot").tap("Hammers", "sides")
    sam.tap(shaken).tap(fate).sees("1 of 2 units left").reload().tap("End of play").reload()
    sam.tap("Next: Honours").tap("Next: Result").choose("winner", "Anvils").reload()
    sam.tap("Next: Summary").tap("Confirm this game")
    zoe.tap("Carry on with the game").sees("Anvils beat Hammers").tap("Confirm this game")
    (battle,) = hall.app.season.games.values()
    assert [deed.fate for deed in battle.lineups[1].deeds] == [fate, "Survived"]


def test_damage_is_counted_and_totalled(open_hall, handset):
    sam = handset(open_hall(Hall.of_armies, *DWARFS), "Sam")
    sam.tap("Start the game").tap("Play", "foot").tap("Damage: five more")
    sam.find("Damage: one more").evaluate("(button) => { button.click(); button.click(); }")
    sam.settled().sees("Damage 7").tap("Routed").sees("1 of 2 units left, 180 points lost")


def test_a_list_is_revised(open_hall, handset):
    hall = open_hall(Hall.of_armies, *DWARFS)
    sam = handset(hall, "Sam").tap("Revise Anvils").sees("710 left").tap("Ironclad (Horde)")
    sam.tap("Throwing Mastiff").fill("Its own name", "Old Guard").sees("695 left").reload()
    sam.tap("Done").tap("Hero").tap("Dwarf Lord").tap("Done").tap("Save the list").sees("Old Guard")
    army = next(one for one in hall.app.club.state.armies.values() if one.name == "Anvils")
    assert [len(one.roster.units) for one in army.lists[0].revisions] == [2, 3]


def test_a_list_is_pasted_with_a_name_matched_by_hand(open_hall, handset):
    hall = open_hall(Hall.of_armies, *DWARFS)
    zoe = handset(hall, "Zoë").tap("Paste a list")
    zoe.fill("Your list", "Dwarfs 1000pts\n2x Ironclad Horde\nTin men Regiment").tap("Read it")
    zoe.page.get_by_label("What is “Tin men”?").select_option("Bulwarkers")
    zoe.tap("Read it again").sees("Revises the list").tap("Open in the builder")
    zoe.tap("Save the list").sees("Bulwarkers (Regiment)")
    army = next(one for one in hall.app.club.state.armies.values() if one.name == "Hammers")
    assert len(army.lists[0].latest.roster.units) == 3


@pytest.mark.parametrize(
    ("army", "sent"),
    [
        (ROMANS, "Romans 1000pts\n3x Heavy Warriors Regiment"),
        (FIRSTBORN, "Firstborn 1000pts" + "\n4 Swordsmen + Leader" * 3),
    ],
    ids=("historical", "chronopia"),
)
def test_the_other_games_lists_are_pasted_and_revised_too(open_hall, handset, army, sent):
    hall = open_hall(Hall.of_armies, *army)
    sam = handset(hall, "Sam").tap("Paste a list").fill("Your list", sent).tap("Read it")
    sam.tap("Open in the builder").tap("Save the list").tap("Tonight").tap("Revise Anvils")
    sam.tap("", "units").reload().tap("Remove this unit").tap("Save the list")
    anvils = next(one for one in hall.app.club.state.armies.values() if one.name == "Anvils")
    assert [len(one.roster.units) for one in anvils.lists[0].revisions] == [2, 3, 2]


def test_an_army_is_built_from_nothing(open_hall, handset):
    hall = open_hall(Hall.of_armies, *DWARFS)
    sam = handset(hall, "Sam").tap("Build an army").tap("Ogres").fill("Army name", "Big Lads")
    sam.tap("Large Infantry").tap("Warriors").tap("Horde", "options").tap("Done")
    sam.tap("Save the list").sees("Warriors (Horde)")
    assert "Big Lads" in [one.name for one in hall.app.season.active()]


def test_a_unit_on_offer_gives_its_size_and_profile_and_counts_once_added(open_hall, handset):
    sam = handset(open_hall(Hall.of_armies, *DWARFS), "Sam").tap("Revise Anvils")
    sam.sees("2 units · Unit Strength 7").tap("Cavalry").sees("Sp\xa08, Me\xa04+")
    sam.tap("Brock Riders (Regiment)").tap("Done").sees("3 units · Unit Strength 10")


def test_a_scenario_is_rolled_for(open_hall, handset):
    sam = handset(open_hall(Hall.of_armies, *ROMANS), "Sam")
    sam.tap("Start the game").choose("mission", "Roll for it").sees("Scenario chart 1")
