import pytest

from campaign.rules.catalogue import Change, Overlay
from tests.support.chronopia import CURSED, MACEMEN, MALLETS, ORCS, SPEARMEN, faults, sheet_of

LONGBOWMEN = "Firstborn Longbowmen / Longbowman x4 / Leader"
ASSAULT = "Orc Assault Warriors / Warrior x4 / Leader"
BEASTS = "Goblin Ripper Beasts"

LEGAL = {
    "as many missile Warbands as others": ("Firstborn", MACEMEN, LONGBOWMEN),
    "missile Warbands allow Individuals": ("Firstborn", MACEMEN, LONGBOWMEN, "Judges x2"),
    "an Individual with a bow is no missile Warband": ("Dwarven", MALLETS, "Vulture Marksmen"),
    "thrown spears are no missiles": ("Firstborn", "Sons of Kronos / Warrior x2 / Chieftain"),
    "hand crossbows are no missiles": ("Dwarven", "Wolven Scout Pack / Warrior x4 / Leader"),
    "Leader and extras come on top of the range": (
        "Firstborn",
        "Macemen / Maceman x8 / Leader / Greatmaceman x2 / Standard Bearer",
    ),
    "a Swordmaster at four": ("Blackblood", "Ogre Heavy Infantry / Ogre x4 / Leader / Swordmaster"),
    "generic and House troops": ("Elven", "House: Helios", SPEARMEN, "Warriors of the Sun"),
    "Clans mix": ("Dwarven", MALLETS, "Dark-Star Warriors / Warrior x4", "Mauler", "Scavenger"),
    "a Legion mixes in Gauntlets": (
        "Dwarven",
        "The Wolf Legion / Swordsman x5 / Gauntlet x3 / Gauntlet Leader",
    ),
    "skeletons mix races": ("Devout", "Skeleton Swordsman / Dwarf x4 / Elf x2 / Orc x2"),
    "skeletons need not mix": ("Devout", "Skeleton Swordsman / Dwarf x8"),
    "Darkwings take no slot": ("Devout", CURSED, "Harbinger of the Darkwings"),
    "a caster needs no spells": ("Devout", CURSED, "Necromancer"),
    "a Troll picks its weapons": ("Blackblood", ORCS, "Trolls / Net"),
}

ILLEGAL = {
    "is on the Dwarven list": ("Firstborn", MACEMEN, "Mauler"),
    "have no allies": ("Firstborn", MACEMEN, "Allies: Firstborn", "Judges"),
    "Missile Warbands: the army has 2 and may have 1": ("Firstborn", MACEMEN, *[LONGBOWMEN] * 2),
    "Individuals: the army has 2 and may have 1": ("Firstborn", MACEMEN, "Judges x2"),
    "Individuals: the army has 1 and may have 0": ("Firstborn", "Judges"),
    "4 to 8 troopers and has 3. Add 1": ("Devout", "The Cursed / Cursed x3"),
    "4 to 8 troopers and has 9. Remove 1": ("Devout", "The Cursed / Cursed x9"),
    "exactly 4 troopers and has 5": (
        "Dwarven",
        "Dark-Tusk Legion / Swordsman x3 / Gauntlet x2 / Dark-Tusk Leader",
    ),
    "troopers and has 3": ("Firstborn", "Macemen / Maceman x3 / Leader / Standard Bearer"),
    "has no Leader": ("Firstborn", "Macemen / Maceman x4"),
    "one Leader, not 2": ("Firstborn", f"{MACEMEN} / Leader"),
    "Maceman Leader is not open to this unit": ("Dwarven", f"{MALLETS} / Maceman Leader"),
    "1 Firstborn Macemen Standard Bearer at most": ("Firstborn", f"{MACEMEN} / Bearer x2"),
    "1 Swordsman Warrior Musician at most": (
        "Devout",
        "Swordsman Followers / Swordsman x4 / Leader / Musician x2",
    ),
    "Remove 1, or add 1 trooper": ("Firstborn", f"{MACEMEN} / Maceman x3 / Greatmaceman x2"),
    "Swordmaster needs 4": ("Firstborn", "Sons of Kronos / Warrior x3 / Leader / Swordmaster"),
    "to the Helios House": ("Elven", "House: Helios", SPEARMEN, "Crystal Knights"),
    "belongs to the Helios": (
        "Elven",
        SPEARMEN,
        SPEARMEN,
        "Crystal Knights",
        "Warriors of the Sun",
    ),
    "needs a Keeper of the Wolf Clan": ("Dwarven", MALLETS, "Wolven Blood Totem"),
    "declares exactly one Clan": ("Dwarven", MALLETS, "Keeper"),
    "Vulture, Dark-Tusk": ("Dwarven", MALLETS, "Keeper / Clan: Wolf, Vulture"),
    "has 2 and may have 1": ("Dwarven", MALLETS, "Keeper / Clan: Wolf", "Wolven Blood Totem"),
    "cannot share a Warband": ("Blackblood", ORCS, f"{BEASTS} / Archer / Lancer"),
    "one model, not 2": ("Dwarven", MALLETS, "Mauler / Mauler x2"),
    "Choose Warkiller or Scout": ("Elven", SPEARMEN, "Dragonbane Riders"),
    "Vortex is not on its spell list": ("Devout", CURSED, "Necromancer / Vortex"),
    "Tempest is not on its spell list": ("Elven", SPEARMEN, "Lotus-Eaters / Silver / Tempest"),
    "it is no caster": ("Devout", "Demon Wings / Demon Wing x2 / Vortex"),
    "Vortex is taken 2 times": ("Devout", CURSED, "Warped Lords / Vortex / Vortex"),
    "more than one set of weapons": ("Blackblood", ORCS, "Trolls / Net / Two-Handed Falchion"),
}


@pytest.mark.parametrize("army", LEGAL.values(), ids=LEGAL)
def test_a_list_that_keeps_the_rule_is_legal(army):
    assert faults(*army) == []


@pytest.mark.parametrize(("words", "army"), ILLEGAL.items(), ids=ILLEGAL)
def test_a_list_that_breaks_one_rule_has_one_problem(words, army):
    (fault,) = faults(*army)
    assert words in fault


def test_the_limit_may_be_met_but_not_passed():
    assert faults("Firstborn", MACEMEN, limit=107) == []
    assert "Drop 1 point" in faults("Firstborn", MACEMEN, limit=106)[0]


@pytest.mark.parametrize(
    "army",
    [
        ("Firstborn", MACEMEN, MACEMEN, "Chronomancers x2"),
        ("Elven", SPEARMEN, SPEARMEN, "Silver Lotus-Eater", "Blue Lotus-Eater"),
    ],
)
def test_a_second_capped_caster_needs_a_game_of_1001_points(army):
    assert "has 2 and may have 1" in faults(*army, limit=1000)[0]
    assert faults(*army, limit=1001) == []


def test_casters_that_the_points_spent_would_not_allow_get_a_caution():
    (caution,) = sheet_of("Firstborn", MACEMEN, MACEMEN, "Chronomancers x2").verdict.cautions
    assert "384 points spent would allow only 1" in caution


def test_devout_casters_have_no_cap_and_each_pays_for_its_own_spells():
    verdict = sheet_of("Devout", CURSED, CURSED, "Warped Lords x2 / Vortex", limit=500).verdict
    assert (verdict.total, verdict.legal) == (2 * 4 * 39 + 2 * (68 + 10), True)


@pytest.mark.parametrize(
    ("faction", "unit", "kind"),
    [
        ("Firstborn", "Black Sisters / Leader", "Individual"),
        ("Firstborn", "Black Sisters (Individual)", "Individual"),
        ("Firstborn", "Black Sisters / Black Sister x2 / Leader", "Warband"),
        ("Blackblood", "Goblin Swordmasters / Leader", "Individual"),
        ("Blackblood", f"{BEASTS} / Archer", "Individual"),
        ("Blackblood", f"{BEASTS} / Archer x2", "Missile Warband"),
        ("Blackblood", f"{BEASTS} / Lancer x2", "Warband"),
    ],
)
def test_the_models_decide_whether_a_unit_is_a_warband_or_an_individual(faction, unit, kind):
    assert sheet_of(faction, unit).units[0].kind == kind


def test_the_club_decides_whether_orc_assault_warriors_are_a_missile_warband():
    path = ("chronopia", "rules", "settings", "assault_warbands_are_missile")
    assert "Missile Warbands" in faults("Blackblood", ASSAULT)[0]
    assert faults("Blackblood", ASSAULT, overlay=Overlay((Change(path, False),))) == []


def test_elves_with_no_house_are_asked_to_name_one():
    assert "Name the army's House before the game." in sheet_of("Elven", SPEARMEN).verdict.cautions
    assert sheet_of("Elven", "House: Helios", SPEARMEN).details == ("Helios House",)
