"""The army selection rules of 3rd edition."""

import re
from pathlib import Path

import pytest

from campaign.exchange.text_lists import parse
from campaign.rules.catalogue import BOOK
from campaign.rules.kings_of_war.game import GAME
from tests.support.kings_of_war import card, problems, sheet

EXAMPLES = sorted((Path(__file__).parents[2] / "lists").glob("kings-of-war-*.txt"))


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_list_has_its_stated_total_and_at_most_one_fault(path):
    text = path.read_text(encoding="utf-8")
    total, expected = re.match(r"# expect: (\d+) (\w+)", text).groups()
    verdict = GAME.check(GAME.read_list(parse(text), BOOK), BOOK)
    assert verdict.total == int(total)
    assert len(verdict.problems) == (expected == "illegal")
    assert all(problem.mend for problem in verdict.problems)


def only_problem(faction, *units, limit=2000):
    (problem,) = problems(faction, *units, limit=limit)
    return problem


def test_an_empty_army_is_legal():
    assert problems("Elves") == []


def test_an_army_may_spend_the_limit_but_not_a_point_more():
    unit = "Men-at-Arms Swordsmen (Regiment)"
    assert problems("Basileans", unit, limit=105) == []
    assert only_problem("Basileans", unit, limit=104).endswith("Save 1 point.")


@pytest.mark.parametrize(
    ("faction", "unit", "option", "price"),
    [
        ("Basileans", "Men-at-Arms Spearmen (Troop)", "Veteran Command", 5),
        ("Basileans", "Men-at-Arms Spearmen (Regiment)", "Veteran Command", 10),
        ("Basileans", "Men-at-Arms Spearmen (Horde)", "Veteran Command", 15),
        ("Forces of the Abyss", "Molochs (Regiment)", "Despoiler Champion", 15),
        ("Forces of the Abyss", "Molochs (Horde)", "Despoiler Champion", 20),
        ("Undead", "Zombies (Regiment)", "Blessing of the Gods", 20),
        ("Undead", "Zombies (Legion)", "Blessing of the Gods", 30),
        ("Undead", "Wights (Horde)", "Brew of Sharpness", 45),
        ("Basileans", "War Wizard", "Lightning Bolt", 30),
        ("Basileans", "War Wizard", "Lightning Bolt replacing Fireball", 0),
    ],
)
def test_a_price_goes_by_the_size_and_by_what_is_given_up(faction, unit, option, price):
    assert card(faction, f"{unit} + {option}").points - card(faction, unit).points == price


@pytest.mark.parametrize(
    ("limit", "most"), [(1499, 1), (1500, 2), (1999, 2), (2000, 3), (2999, 3), (3000, 4), (4000, 5)]
)
def test_copies_of_a_hero_are_capped_by_the_agreed_limit(limit, most):
    regiments = "Rabble (Regiment) x6"
    assert problems("Goblins", regiments, f"Wiz x{most}", limit=limit) == []
    assert f"only {most} of Wiz" in only_problem(
        "Goblins", regiments, f"Wiz x{most + 1}", limit=limit
    )


def test_separately_printed_entries_are_capped_separately():
    units = "Men-at-Arms Swordsmen (Regiment) x2", "High Paladin", "High Paladin on Dragon"
    assert problems("Basileans", *units, limit=1000) == []


@pytest.mark.parametrize("unique", ["Monolith", "Soul Snare", "Idol of Shobik"])
def test_a_unique_unit_is_taken_once_and_still_needs_a_slot(unique):
    regiments = "Mummies (Regiment) x2"
    assert f"only 1 of {unique}" in only_problem("Empire of Dust", regiments, f"{unique} x2")
    assert "slot" in only_problem("Empire of Dust", unique)


@pytest.mark.parametrize(
    ("faction", "units", "complaint"),
    [
        ("Dwarfs", ["Ironclad (Horde) + Dwarven Ale + Fire-Oil"], "only 1 artefact"),
        ("Dwarfs", ["Ironclad (Horde) x2 + Dwarven Ale"], "Dwarven Ale only once"),
        ("Dwarfs", ["Ironclad (Horde) + Throwing Mastiff x2"], "only once"),
        ("Dwarfs", ["Ironclad (Horde)", "Flame Belcher + Fire-Oil"], "War Engine takes no"),
        ("Dwarfs", ["Ironclad (Horde)", "Steel Behemoth + Fire-Oil"], "Monster takes no"),
        ("Dwarfs", ["Ironclad (Horde)", "Greater Earth Elemental + Fire-Oil"], "Titan takes no"),
        ("Dwarfs", ["Ironclad (Horde) + Inspiring Talisman"], "only for Hero"),
        ("Dwarfs", ["Ironclad (Horde)", "Steel Juggernaut + Mournful Blade"], "needs Individual"),
        ("Dwarfs", ["Ironclad (Horde)", "Dwarf Lord + Horn of Heroes + Fire-Oil"], "rules out"),
        ("Dwarfs", ["Ironclad (Horde) x2", "Dwarf Lord x2 + Horn of Heroes"], "only once"),
        ("Dwarfs", ["Ironclad (Horde)", "Warsmith + Throwing Mastiff"], "not among"),
        ("Dwarfs", ["Ironclad (Horde) + Crocodog"], "not among"),
        ("Dwarfs", ["Ironguard (Legion)"], "Make it a Troop or Regiment"),
        ("Dwarfs", ["Zombies (Horde)"], "belongs to Undead"),
        ("Nature", ["Earth Elementals (Horde)", "Unicorn + Wings + Honeymaze"], "needs Individual"),
        ("Goblins", ["Rabble (Horde)", "King + Fleabag + Jareth's Pendant"], "does not go with"),
        ("Orcs", ["Ax (Horde)", "Krudger + Mount + Bloody Banner"], "does not go with"),
        ("Orcs", ["Ax (Horde)", "War Drum + War Wagon + Dread"], "does not go with"),
        ("Orcs", ["Ax (Horde)", "Orclings (Regiment) + Wip's Playmates"], "only for a Horde"),
        ("Undead", ["Zombies (Horde)", "Necromancer + Horse + Aura"], "does not go with"),
        ("Undead", ["Zombies (Horde)", "Necromancer + Heal + Heal replacing"], "does not go with"),
        ("Ogres", ["Warriors (Horde)", "Sergeant + Two-handed + Crossbow"], "does not go with"),
        (
            "Abyssal Dwarfs",
            ["Blacksouls (Horde)", "Decimators (Troop) + Mobile Katsuchan"],
            "only for a Regiment or Horde",
        ),
        (
            "Basileans",
            ["Paladin Knights (Horde)", "Paladin Foot Guard (Troop) + Paladin Defenders"],
            "only for a Regiment",
        ),
        (
            "Northern Alliance",
            ["Human Clansmen (Regiment) x2", "Ice-Queen x2 + Blizzard"],
            "Blizzard only once",
        ),
        ("Undead", ["Zombies (Horde) x2", "Jarvis", "Lady Ilona"], "no other unique Hero"),
        ("Undead", ["Zombies (Horde) x2", "Lady Ilona", "Jarvis"], "no other unique Hero"),
    ],
)
def test_a_unit_that_breaks_one_rule_gets_one_problem_naming_it(faction, units, complaint):
    assert complaint in only_problem(faction, *units)


@pytest.mark.parametrize("hero", ["Tree Herder", "Noble War Chariot", "Dragon Kindred Lord"])
def test_a_hero_of_any_shape_may_have_an_artefact(hero):
    assert problems("Elves", "Palace Guard (Regiment)", f"{hero} + Inspiring Talisman") == []


def test_a_unique_upgrade_that_is_silent_on_artefacts_allows_one_with_a_caution():
    verdict = sheet("Elves", "Palace Guard (Horde)", "Elven King + Shardblade + Fire-Oil").verdict
    assert verdict.legal
    assert "The Shardblade" in verdict.cautions[0]


def test_a_problem_points_at_the_later_of_two_clashing_units():
    checked = sheet("Dwarfs", "Ironclad (Horde) x2 + Dwarven Ale")
    assert checked.verdict.problems[0].subject == checked.units[1].unit.id


@pytest.mark.parametrize(
    ("allied", "complaint"),
    [
        (["Wiz"], "no allied Hero slot"),
        (["Rabble (Regiment)", "Spitters (Regiment)"], "irregular, so cannot be an ally"),
        (["Rabble (Regiment)", "Mawbeast Pack (Regiment) + Magwa'ns"], "irregular"),
        (["Rabble (Regiment)", "Magwa & Jo'os"], "unique, so cannot be an ally"),
        (["Rabble (Regiment) x2", "Wiz x2"], "only 1 of Wiz"),
        (["Rabble (Regiment) + Fire-Oil"], "takes no artefact"),
        (["Rabble (Horde) x5"], "may cost 500"),
        (["Rabble (Regiment)", "Zombies (Regiment)"], "belongs to Undead"),
    ],
)
def test_allies_have_limits_of_their_own(allied, complaint):
    assert complaint in only_problem("Orcs", "Ax (Horde)", "Allies: Goblins", *allied)


def test_allies_open_no_slots_for_the_army():
    assert "no Hero slot" in only_problem("Orcs", "Krudger", "Allies: Goblins", "Rabble (Horde)")


def test_allies_take_no_unique_spell():
    allied = "Allies: Ogres", "Warriors (Horde)", "Ogre Warlock + Bloodboil"
    assert "no unique spell" in only_problem("Orcs", *allied)


def test_a_quarter_of_the_limit_is_not_rounded_up():
    allied = "Allies: Goblins", "Rabble (Horde)"
    assert problems("Orcs", *allied, limit=500) == []
    assert "may cost 124" in only_problem("Orcs", *allied, limit=499)


def test_an_entry_printed_in_both_lists_is_capped_in_each():
    units = "Ax (Regiment)", "Giant", "Allies: Goblins", "Rabble (Regiment)", "Giant"
    assert problems("Orcs", *units, limit=1400) == []


def test_an_army_cannot_be_its_own_ally():
    assert "another army list" in only_problem("Orcs", "Allies: Orcs", "Ax (Regiment)")


def test_good_and_evil_ally_only_by_agreement():
    allied = "Allies: Orcs", "Ax (Regiment)"
    assert "Good, and cannot ally with Orcs" in only_problem("Elves", *allied)
    assert problems("Elves", "Alignment waived: yes", *allied) == []
    assert problems("Ogres", *allied) == []


def test_jarvis_turns_his_army_against_evil_allies():
    units = "Zombies (Horde)", "Jarvis", "Allies: Orcs", "Ax (Regiment)"
    assert "This army is Good" in only_problem("Undead", *units)
    assert "Alignment: Good" in sheet("Undead", *units).details


@pytest.mark.parametrize(
    ("scenario", "scores", "outcomes"),
    [
        ("Kill", [1200, 1000], ["won", "lost"]),
        ("Kill", [1199, 1000], ["drawn", "drawn"]),
        ("Kill", [300, 1100, 1000], ["lost", "drawn", "drawn"]),
        ("Pillage", [3, 4], ["lost", "won"]),
        ("Invade", [9, 9], ["drawn", "drawn"]),
        ("A club's own", [1, 0], ["won", "lost"]),
    ],
)
def test_only_kill_needs_a_lead_of_a_tenth_of_the_game(scenario, scores, outcomes):
    assert GAME.outcomes(scenario, scores, 2000, BOOK) == outcomes


@pytest.mark.parametrize(
    ("faction", "unit", "rules"),
    [
        ("Basileans", "Priest + Shroud of the Saint", ["Heal (6)"]),
        ("Basileans", "High Paladin + Heal + Shroud of the Saint", ["Heal (5)"]),
        ("Basileans", "Dictator + Shroud of the Saint", ["Heal (3)"]),
        ("Abyssal Dwarfs", "Iron-caster + Shroud of the Saint", ["Heal (6 - Hellforged only)"]),
    ],
)
def test_the_shroud_adds_to_any_heal_that_its_wearer_has(faction, unit, rules):
    assert [rule for rule in sheet(faction, unit).units[0].rules if "Heal" in rule] == rules


def test_the_asterisk_belongs_to_one_armys_entry():
    assert problems("Forces of Nature", "Hunters of the Wild (Regiment)") == []
    assert "Troop slot" in only_problem("Elves", "Hunters of the Wild (Regiment)")


def test_options_do_not_make_a_hero_another_entry():
    units = "Rabble (Regiment) x2", "Wiz", "Wiz + Fleabag + Fire-Oil"
    assert "only 1 of Wiz" in only_problem("Goblins", *units, limit=1000)


def test_allies_may_buy_their_own_upgrade_and_a_unique_one_with_a_caution():
    units = "Allies: Northern Alliance", "Human Clansmen (Regiment)", "Thegn + Snow Fox + Standard"
    verdict = sheet("Dwarfs", "Ironclad (Horde)", *units).verdict
    assert verdict.legal
    assert "may be an ally" in verdict.cautions[0]
