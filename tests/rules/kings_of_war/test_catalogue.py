"""The 3rd edition data, what options do to a unit, and house rules over both."""

from dataclasses import replace

import pytest

from campaign.rules.army import ArmyList
from campaign.rules.catalogue import BOOK, Change, Overlay
from campaign.rules.kings_of_war.game import GAME
from campaign.rules.kings_of_war.profile import rule_name
from tests.support.kings_of_war import army, card, sheet

CATALOGUE = GAME.book(BOOK)

ARMIES = {  # entries, size rows, irregular, unique
    "basileans": (29, 48, 4, 4),
    "dwarfs": (29, 44, 3, 2),
    "elves": (27, 45, 7, 3),
    "northern-alliance": (29, 43, 4, 3),
    "forces-of-nature": (33, 49, 3, 3),
    "ogres": (26, 43, 7, 2),
    "trident-realm-of-neritica": (30, 44, 4, 2),
    "abyssal-dwarfs": (29, 41, 4, 2),
    "empire-of-dust": (28, 47, 7, 4),
    "forces-of-the-abyss": (26, 39, 6, 4),
    "goblins": (29, 44, 5, 2),
    "nightstalkers": (25, 37, 4, 2),
    "orcs": (27, 47, 5, 2),
    "undead": (32, 54, 3, 3),
}


@pytest.mark.parametrize(("faction", "counts"), ARMIES.items())
def test_an_army_has_as_many_entries_as_the_book(faction, counts):
    entries = CATALOGUE.units(faction).units.values()
    assert counts == (
        len(entries),
        sum(len(entry.sizes) for entry in entries),
        sum(entry.irregular for entry in entries),
        sum(entry.most == 1 for entry in entries),
    )


def test_the_catalogue_has_as_much_of_everything_else_as_the_book():
    common = CATALOGUE.common
    options = [o for one in CATALOGUE.every_listing() for o in one.entry.options.values()]
    assert list(GAME.factions(BOOK)) == list(ARMIES)
    assert (len(common.artefacts), len(common.spells), len(GAME.scenarios(BOOK))) == (44, 17, 12)
    assert sum(bool(artefact.types) for artefact in common.artefacts.values()) == 14
    assert len(CATALOGUE.unique_spells) == 5
    assert len(options) == 272 + 11  # a spell that can be swapped in is a second option
    assert sum(option.unique for option in options) == 17
    assert sum(option.bars_artefacts for option in options) == 6


def test_everything_that_an_entry_or_option_names_exists():
    for listing in CATALOGUE.every_listing():
        entry = listing.entry
        assert rule_name(entry.type) in GAME.unit_kinds
        assert entry.keywords
        gains = [gain for option in entry.options.values() for gain in option.gains]
        for rule in (*entry.rules, *entry.spells, *gains):
            assert '"' in rule or CATALOGUE.reminders(listing.file, [rule]), rule
        for option in entry.options.values():
            assert set(option.excludes) <= set(entry.options)
            assert {*option.sizes, *option.size_points} <= set(entry.sizes)
            assert set(option.loses) <= set(map(rule_name, (*entry.rules, *entry.spells)))


def test_the_catalogue_command_has_a_full_row_for_each_size():
    rows = [row for row in GAME.catalogue(BOOK) if row.kind == "model"]
    assert len(rows) == 625
    assert not any("?" in row.profile.values() or "*" in row.name for row in rows)
    swordsmen = rows[1]
    assert (swordsmen.faction, swordsmen.size, swordsmen.points) == ("Basileans", "Regiment", 105)
    assert " ".join(swordsmen.profile.values()) == "5 4+ - 4+ 3 12 13/15 2"


def test_everything_on_the_rules_page_has_a_reminder():
    references = GAME.reference(BOOK)
    assert all(reference.reminder for reference in references)
    assert {"Ironclad", "Phalanx", "Kill", "Surge", "Dwarven Ale"} <= {r.name for r in references}


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("Static Shock", "on the same target"),
        ("Harpoon", "on the same target"),
        ("Ravenous Lizard", "Waver and Rout values"),
        ("Mawpup", "always hitting on 4+"),
        ("Doppelganger", "its own applies afterwards"),
    ],
)
def test_an_armys_rule_keeps_the_books_conditions(name, clause):
    assert {clause in one.reminder for one in GAME.reference(BOOK) if one.name == name} == {True}


@pytest.mark.parametrize(
    ("faction", "unit", "changes"),
    [
        ("Elves", "Elven King + Horse + Shardblade", {"Sp": "9", "Ht": "3", "Me": "2+"}),
        ("Elves", "Elven King + Horse + Brew of Haste", {"Sp": "10", "Ht": "3"}),
        ("Elves", "Elven King + Wings of Honeymaze", {"Sp": "10", "De": "4+"}),
        ("Nature", "Unicorn + Wings", {"US": "1", "Ht": "4"}),
        ("Basileans", "Swordsmen (Horde) + Veteran Command", {"Ne": "21/23"}),
        ("Basileans", "Swordsmen (Horde) + Staying Stone", {"Ne": "21/22"}),
        ("Undead", "Zombies (Horde) + Staying Stone", {}),
        ("Northern Alliance", "Thegn on Frostfang + Snow Fox", {"Att": "6"}),
        ("Ogres", "Sergeant + Heavy Crossbow", {"Ra": "5+", "De": "4+"}),
    ],
)
def test_options_change_the_profile_and_mark_what_they_changed(faction, unit, changes):
    (stats,) = card(faction, unit).stats
    assert {column: stats.values[column] for column in stats.changed} == changes


@pytest.mark.parametrize(
    ("faction", "unit", "has", "lacks"),
    [
        ("Undead", "Zombies (Horde) + Giant Rats + Scripture", "Lifeleech (3)", "Lifeleech (1)"),
        ("Undead", "Necromancer + Tome of Darkness", "Surge (10)", "Surge (6)"),
        ("Undead", "Necromancer + Heal replacing + Tome of Darkness", "Surge (4)", "Surge (6)"),
        ("Orcs", "Morax (Troop) + Mead of Madness", "Wild Charge (D3+1)", "Wild Charge (D3)"),
        (
            "Ogres",
            "Warriors (Horde) + Two-handed",
            "Crushing Strength (2)",
            "Crushing Strength (1)",
        ),
        ("Orcs", "Skulk Stalker + Gore", "Individual", "Scout"),
        ("Trident Realm", "Riverguard Dambusters (Horde)", "Enthral (6)", "Enthral (3)"),
    ],
)
def test_options_add_to_and_replace_special_rules(faction, unit, has, lacks):
    rules = card(faction, unit).rules
    assert has in rules
    assert lacks not in rules


def test_a_sheet_reminds_of_just_the_rules_in_use_and_those_that_they_name():
    reminders = sheet("Dwarfs", "Warsmith + Fire-Oil").reminders
    assert set(reminders) == {
        *("Aura", "Elite", "Fire-Oil", "Individual", "Inspiring", "Piercing"),
        *("Crushing Strength", "Regeneration"),  # by Fire-Oil
        *("Nimble", "Steady Aim", "Yielding"),  # by Individual
        *("Phalanx", "Ensnare", "Thunderous Charge", "Fly"),  # by Nimble, and then by Phalanx
    }


@pytest.mark.parametrize(
    ("faction", "unit", "rule"),
    [
        ("Dwarfs", "Berserkers (Troop)", "Fearless"),
        ("Dwarfs", "Ironbelcher Cannon", "War Engine"),
        ("Basileans", "Gnaeus Sallustis", "Inspiring"),
        ("Goblins", "Mawpup Launcher", "Mawpup"),
    ],
)
def test_a_sheet_explains_rules_that_no_entry_lists(faction, unit, rule):
    assert rule in sheet(faction, unit).reminders


def test_a_list_is_grouped_by_type_with_its_allies_apart():
    units = (
        "Dwarf Lord",
        "Ironclad (Horde)",
        "Ironclad (Troop)",
        "Allies: Ogres",
        "Warriors (Horde)",
    )
    listed = sheet("Dwarfs", *units)
    groups = [(group.name, len(group.units)) for group in listed.groups]
    assert groups == [("Infantry", 2), ("Heroes", 1), ("Allies", 1)]
    assert listed.strength == 0 + 4 + 1 + 3


def house_rule(*path, value):
    return Overlay((Change(("kings-of-war", *path), value),))


def test_a_house_rule_changes_a_price_and_is_marked():
    overlay = house_rule("dwarfs", "units", "ironclad", "sizes", "Horde", "points", value=1)
    changed, plain = sheet("Dwarfs", "Ironclad (Horde)", "Warsmith", overlay=overlay).units
    assert (changed.points, changed.changed, changed.costs[0].changed) == (1, *["house rule"] * 2)
    assert not plain.changed


def test_a_house_rule_changes_a_profile_and_marks_the_column():
    overlay = house_rule("dwarfs", "units", "ironclad", "profile", "Sp", value="9")
    (stats,) = sheet("Dwarfs", "Ironclad (Horde)", overlay=overlay).units[0].stats
    assert (stats.values["Sp"], stats.changed) == ("9", {"Sp"})


def test_a_retired_entry_is_no_longer_offered_but_is_still_priced():
    overlay = house_rule("dwarfs", "units", "warsmith", "retired", value=True)
    assert "Warsmith" not in {
        offer.name for offer in GAME.offers(ArmyList("dwarfs", 2000), overlay)
    }
    assert sheet("Dwarfs", "Warsmith", overlay=overlay).verdict.total == 95


def test_a_clubs_own_entry_is_a_problem_in_a_campaign_without_it():
    bears = {"name": "Bears", "type": "Cavalry", "sizes": {"Regiment": {"points": 200}}}
    overlay = house_rule("dwarfs", "units", "bears", value=bears)
    listed = army("Dwarfs", "Bears", overlay=overlay)
    assert GAME.check(listed, overlay).total == 200
    (problem,) = GAME.check(listed, BOOK).problems
    assert problem.text == "Bears is not in this campaign's catalogue."


@pytest.mark.parametrize("limit", [700, 1500])
def test_an_offer_or_upgrade_is_barred_just_when_taking_it_breaks_a_rule(limit):
    units = "Ax (Regiment) + Fire-Oil", "Trolls (Horde)", "Krudger + Gore", "Giant"
    listed = army("Orcs", *units, "Allies: Goblins", "Rabble (Regiment)", limit=limit + 200)
    assert GAME.check(listed, BOOK).legal
    for offer in GAME.offers(listed, BOOK):
        larger = replace(listed, units=(*listed.units, replace(offer.unit, id="new")))
        assert GAME.check(larger, BOOK).legal == (not offer.barred), offer
    for unit in listed.units[1:]:
        for upgrade in GAME.upgrades(listed, unit, BOOK):
            taken = replace(unit, picks={**unit.picks, upgrade.id: 1})
            after = replace(listed, units=tuple(taken if u is unit else u for u in listed.units))
            assert GAME.check(after, BOOK).legal == (not upgrade.barred), upgrade


def test_a_barred_upgrade_gives_its_reason_without_repeating_the_names():
    listed = army("Dwarfs", "Dwarf Lord + Horn of Heroes")
    reasons = {one.name: one.barred for one in GAME.upgrades(listed, listed.units[0], BOOK)}
    assert reasons["Fire-Oil"] == "Horn of Heroes rules out any artefact."


def test_a_unit_may_swap_its_artefact_and_can_always_put_down_what_it_holds():
    listed = army("Dwarfs", "Ironclad (Horde) + Fire-Oil", "Flame Belcher + Dwarven Ale")
    horde, engine = (GAME.upgrades(listed, unit, BOOK) for unit in listed.units)
    assert [upgrade.name for upgrade in horde if upgrade.barred] == ["Dwarven Ale"]
    assert [upgrade.name for upgrade in engine] == ["Dwarven Ale"]
