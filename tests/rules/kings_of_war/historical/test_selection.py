from itertools import product

import pytest

from campaign.rules.catalogue import Change, Overlay
from tests.support.historical import EXCEPTIONS, HORDE, MYTHICAL, REGIMENT, faults, sheet_of

MASTER, CAESAR, HANNIBAL = "Master List", "Gaius Julius Caesar", "Hannibal Barca"
EAGLES = "Eagle Warriors with Bows (Regiment) / Vanguard"

LEGAL = {
    "a Legion unlocks as a Horde": (
        MASTER,
        "Warriors (Legion)",
        "Bowmen (Troop) x4",
        "Hero",
        "Cannon",
    ),
    "chariots unlock": (MASTER, "Chariots (Regiment)", "Bowmen (Troop) x2", "Hero"),
    "a Hero (Mon) leaves the Monster slot free": (
        MASTER,
        MYTHICAL,
        HORDE,
        "Giant",
        "Huge Winged Beast",
    ),
    "small games may lift the Troop cap": (MASTER, "Small game: Yes", "Bowmen (Troop) x5"),
    "unmarked Heroes repeat": (MASTER, f"{HORDE} x4", "General x4"),
    "a capped Regiment unlocks": ("Romans", "Praetorian Guard", "Hero"),
    "a capped unit takes army options": ("Barbarians", HORDE, "Boudicca / Woad"),
    "Indian elephants are regular": ("Indian", "War Elephants", "General"),
    "Peltasts are regular for Thracians": ("Thracians", "Thracian Peltasts (Regiment)", "Hero"),
    "Egyptian chariots come in Legions": ("Egyptians", "Chariots (Legion)", "Chariots (Horde)"),
    "an agreed master unit": ("Thracians", EXCEPTIONS, "Pikemen (Horde)", "Cretan Archers (Troop)"),
    "an agreed unit of another theme": ("Thracians", EXCEPTIONS, "Samurai (Horde) / Horo"),
    "agreed allies": ("Romans", EXCEPTIONS, HORDE, "Allies: Greeks", "Spearmen (Horde) / Hoplites"),
    "a mercenary takes an ability": ("Greeks", HORDE, "Rhodian Slingers (Troop) / Bloodlust"),
    "a mythical Regiment unlocks": ("Romans", MYTHICAL, "Undead Warriors (Regiment)", "Wizard"),
    "a Hero (Mon) takes an ability": (MASTER, MYTHICAL, HORDE, "Huge Winged Beast / Bloodlust"),
    "Alexander borrows two": ("Macedonians", HORDE, "Alexander", "Immortals (Regiment) x2"),
    "borrowed units unlock": ("Romans", "Fanatics (Regiment)", "Berserkers (Regiment)", CAESAR),
    "loans written as allies": ("Romans", HORDE, CAESAR, "Allies: Barbarians", "Harii (Troop)"),
    "Cortes borrows four": ("Conquistadors", "Hernan Cortez", "Jaguar Warriors (Horde) x4"),
    "Hannibal has Barbarian allies": (
        "Carthaginians",
        HORDE,
        HANNIBAL,
        "Allies: Barbarians",
        "Fanatics (Horde) / Woad",
        "Hero",
    ),
    "Hannibal hires anyone, to half": (
        "Carthaginians",
        HORDE,
        HANNIBAL,
        "Swiss Pikemen (Horde) x3",
    ),
    "Roman options combine": ("Romans", f"{HORDE} / Rotate Ranks / Testudo / Pilum"),
    "bought shortbows can be upgraded": (
        "Scythians",
        HORDE,
        "Skirmishers / Short bows / Composite Bows / Poisoned Arrows",
    ),
    "both kinds of pavise": (MASTER, "Crossbowmen (Horde) / Pavises / Pavises (veteran ability)"),
    "Montezuma leads Eagles": ("Aztecs", "Montezuma II", EAGLES, EAGLES),
}

ILLEGAL = {
    "no Troop slot for Levy": (MASTER, REGIMENT, "Bowmen (Troop) x2", "Levy (Legion)"),
    "no Hero slot for Hero": ("Romans", REGIMENT, "Spearmen (Horde)", "General", "Hero"),
    "no Hero slot for General": (MASTER, "Small game: Yes", "General"),
    "no Troop slot for Winged Warriors": (MASTER, MYTHICAL, "Winged Warriors (Horde)"),
    "no Troop slot for Thracian Peltasts": ("Greeks", "Thracian Peltasts (Horde)"),
    "no Troop slot for War Elephants": ("Persians", "War Elephants"),
    "Chariots cannot be a Legion": ("Persians", "Chariots (Legion)"),
    "only 1 of Braves": ("Egyptians", "Braves of the King (Horde)", "Braves of the King (Troop)"),
    "only 2 of King": ("Spartans", f"{HORDE} x3", "King x3"),
    "only 5 of Ephor": ("Spartans", f"{HORDE} x6", "Ephor x6"),
    "Musician is not open": ("Crusaders", HORDE, "Musician"),
    "Samurai is not open": (MASTER, "Samurai (Horde)"),
    "Cretan Archers is not open": (MASTER, HORDE, "Cretan Archers (Troop)"),
    "Numidian Cavalry is not open": ("Spartans", HORDE, "Numidian Cavalry (Troop)"),
    "Mercenaries cost 505 points": (
        "French",
        HORDE,
        "Genoese Crossbowmen (Horde) / Yew Longbow",
        "Genoese Crossbowmen (Horde)",
    ),
    "Giant is a mythical unit": ("Romans", EXCEPTIONS, HORDE, "Giant"),
    "Mythical units cost 550 points": (
        MASTER,
        MYTHICAL,
        "Huge Warriors (Legion)",
        "Huge Warriors (Horde)",
    ),
    "may not have these allies": ("Carthaginians", HORDE, "Allies: Barbarians", "Fanatics (Horde)"),
    "these allies": ("Carthaginians", HORDE, HANNIBAL, "Allies: Romans", "Triarii (Horde)"),
    "Allies and mercenaries cost 1,010": (
        "Carthaginians",
        HORDE,
        HANNIBAL,
        "Swiss Pikemen (Regiment)",
        "Allies: Barbarians",
        "Fanatics (Horde) x3",
    ),
    "no allied Hero slot": ("Carthaginians", f"{HORDE} x2", HANNIBAL, "Allies: Barbarians", "Hero"),
    "Immortals is not open": ("Macedonians", "Immortals (Regiment)"),
    "only 2 units from Persians": ("Macedonians", "Alexander", "Immortals (Regiment) x3"),
    "only 4 units from Aztecs": ("Conquistadors", "Cortes", "Otomi Warriors (Regiment) x5"),
    "Boudicca is not open": ("Romans", f"{HORDE} x2", CAESAR, "Boudicca"),
    "Aztec Priest is not open": ("Conquistadors", f"{HORDE} x2", "Cortes", "Aztec Priest"),
    "may have only 1 veteran ability": (MASTER, f"{HORDE} / Bloodlust / Claymores"),
    "a War Engine takes no": (MASTER, HORDE, "Cannon / Bloodlust"),
    "a Monster takes no": (MASTER, MYTHICAL, HORDE, "Giant / Bloodlust"),
    "limited unit takes no": ("Spartans", HORDE, "Ephor / Bloodlust"),
    "Pavises: it needs Bows": ("Romans", f"{HORDE} / Pilum / Pavises"),
    "Pavises: it is only for Infantry": (MASTER, "Horse Archers (Regiment) / Pavises"),
    "Rangers: it is only for a Troop or Regiment": (MASTER, f"{HORDE} / Rangers"),
    "only for Hero units": (MASTER, f"{HORDE} / Ornate Toughened Armour"),
    "only for Cavalry units": (MASTER, "Chariot Archers (Horde) / Parthian Shot"),
    "cannot take Woad": ("Romans", f"{HORDE} / Woad"),
    "cannot take Hoplites": ("Greeks", f"{HORDE} / Hoplites"),
    "Testudo: it is only for a Regiment": ("Romans", HORDE, "Warriors (Troop) / Testudo"),
    "it needs Shortbows": ("Persians", HORDE, "Skirmishers / Recurve Bows"),
    "does not go with Mount on a Horse": (MASTER, MYTHICAL, HORDE, "Wizard / Horse / Pegasus"),
    "needs Montezuma II": ("Aztecs", EAGLES),
    "may give Vanguard to only 2": ("Aztecs", "Montezuma II", EAGLES, EAGLES, EAGLES),
}


@pytest.mark.parametrize("army", LEGAL.values(), ids=LEGAL)
def test_a_list_that_keeps_the_rule_is_legal(army):
    assert faults(*army) == []


@pytest.mark.parametrize(("words", "army"), ILLEGAL.items(), ids=ILLEGAL)
def test_a_list_that_breaks_one_rule_has_one_problem(words, army):
    (fault,) = faults(*army)
    assert words in fault


def test_single_models_fit_exactly_when_the_regiments_cover_what_the_hordes_do_not():
    names = (REGIMENT, HORDE, "Hero", "Cannon", "Giant")
    for counts in product(range(3), repeat=5):
        regiments, hordes, *singles = counts
        units = [f"{name} x{count}" for name, count in zip(names, counts, strict=True) if count]
        fits = sum(max(0, count - hordes) for count in singles) <= regiments
        assert (not faults(MASTER, MYTHICAL, *units, limit=9000)) == fits, counts


def test_mercenaries_and_mythical_units_have_a_quarter_each():
    units = (MYTHICAL, HORDE, "Genoese Crossbowmen (Horde) x2", "Giant", "Huge Winged Beast")
    slots = {slot.name: (slot.used, slot.allowed) for slot in sheet_of("French", *units).slots}
    assert faults("French", *units) == []
    assert slots["Mercenaries (points)"] == (500, 500)
    assert slots["Mythical units (points)"] == (480, 500)


def test_a_club_can_change_the_mercenaries_share():
    path = ("kings-of-war-historical", "rules", "settings", "mercenary_percent")
    army = ("French", HORDE, "Swiss Pikemen (Horde)")
    assert "may cost 200" in faults(*army, overlay=Overlay((Change(path, 10),)))[0]


def test_triarii_beside_praetorians_is_only_a_caution():
    verdict = sheet_of("Romans", "Triarii (Horde)", "Praetorian Guard").verdict
    assert verdict.legal
    assert "advises against it" in verdict.cautions[0]


def test_an_agreed_exception_is_named():
    verdict = sheet_of("Thracians", EXCEPTIONS, HORDE, "Pikemen (Horde)").verdict
    assert verdict.cautions == ("Allowed only by your opponent's agreement: Pikemen.",)


def test_typed_in_units_and_armies_are_counted_and_say_what_was_not_checked():
    for faction in ("Romans", "Typed in"):
        units = (
            "Hastati (Regiment) (typed in) [120] / Kind: Infantry",
            "Tribune (typed in) [60] / Kind: Hero",
        )
        verdict = sheet_of(faction, *units).verdict
        assert (verdict.total, verdict.legal) == (180, True)
        assert "checked" in verdict.cautions[0]


def test_thracians_own_peltasts_count_toward_the_mercenaries_quarter():
    assert "Mercenaries cost 675" in faults("Thracians", "Thracian Peltasts (Horde) x3")[0]


def test_a_veteran_ability_costs_the_same_at_every_size():
    sheet = sheet_of(MASTER, "Warriors (Troop) / Claymores", "Warriors (Legion) / Claymores")
    assert [card.costs[-1].points for card in sheet.units] == [30, 30]
