from dataclasses import replace

import pytest

from campaign.rules.army import ArmyList
from campaign.rules.catalogue import BOOK, Change, Overlay
from campaign.rules.kings_of_war.historical import GAME
from tests.support.army_lists import examples, read_example, reads_back
from tests.support.historical import EXCEPTIONS, HORDE, MYTHICAL, army_of, sheet_of


@pytest.mark.parametrize("path", examples("historical"), ids=lambda path: path.stem)
def test_an_example_has_its_expected_total_and_verdict(path):
    army, total, problems = read_example(GAME, path)
    verdict = GAME.check(army, BOOK)
    assert (verdict.total, len(verdict.problems)) == (total, problems)
    assert reads_back(GAME, army)


@pytest.mark.parametrize("faction", GAME.factions(BOOK))
def test_every_unit_with_every_option_reads_back_the_same(faction):
    army = ArmyList(faction, 3000, choices={"mythical-units": "yes"} if faction == "huns" else {})
    units = {offer.unit.entry: offer.unit for offer in GAME.offers(army, BOOK)}.values()
    book = GAME.book(BOOK)
    listings = GAME.open_to(army, book, allied=False)
    laden = (
        replace(unit, picks=dict.fromkeys([*listings[unit.entry].options, "artefact:pavises"], 1))
        for unit in units
    )
    assert reads_back(GAME, replace(army, units=tuple(laden)))


@pytest.mark.parametrize(
    "army",
    [
        (
            "Romans",
            "Gaius Julius Caesar",
            "Fanatics (Horde)",
            "Chariots (Horde)",
            f"{HORDE} / Woad",
        ),
        ("Carthaginians", "Hannibal", "Swiss Guard (Horde)", "Allies: Barbarians", "Hero / Woad"),
        ("Huns", EXCEPTIONS, MYTHICAL, "Giant", "Chinese Rockets / From: Mongols"),
    ],
)
def test_loans_allies_and_agreements_read_back_the_same(army):
    assert reads_back(GAME, army_of(*army))


def test_a_leader_brings_his_loans_into_the_offers():
    def borrowed(*units):
        offers = GAME.offers(army_of("Romans", HORDE, *units), BOOK)
        return {one.name: one.barred for one in offers if one.group == "Borrowed from Barbarians"}

    assert borrowed() == {}
    assert set(borrowed("Caesar")) == {
        *("Heavy Spearmen", "Berserkers", "Chariots", "Chariot Archers"),
        *("Fanatics", "Headhunters", "Harii"),
    }
    assert all(borrowed("Caesar", "Harii (Troop) x2").values())


def test_army_options_are_offered_only_to_the_units_that_they_name():
    army = army_of("Romans", HORDE, "Triarii (Horde)")
    warriors, triarii = (
        [one.name for one in GAME.upgrades(army, unit, BOOK) if one.group == "Options"]
        for unit in army.units
    )
    assert (warriors, triarii) == (["Two-handed Weapons", "Rotate Ranks", "Testudo", "Pilum"], [])


def test_options_and_abilities_change_the_profile():
    (card,) = sheet_of("Master List", f"{HORDE} / Two-handed weapons / Claymores").units
    assert (card.points, card.stats[0].values["De"]) == (165 + 30, "3+")
    assert card.rules == ("Crushing Strength (2)",)


def test_a_lost_mounted_speed_is_unknown_until_typed_in():
    army = ("French", "Joan of Arc / Mount on a horse")
    sheet = sheet_of(*army)
    (unknown,) = sheet.unknowns
    assert (sheet.units[0].stats[0].values["Sp"], sheet.verdict.provisional) == ("?", False)
    sheet = sheet_of(*army, overlay=Overlay((Change(unknown.path, "8", "typed in"),)))
    assert (sheet.units[0].stats[0].values["Sp"], sheet.unknowns) == ("8", ())


@pytest.mark.parametrize(("file", "size"), [("master-list", "Horde"), ("egyptians", "Legion")])
def test_a_changed_price_reaches_the_theme_and_is_marked(file, size):
    path = (GAME.id, file, "units", "chariots", "sizes", size, "points")
    (card,) = sheet_of(
        "Egyptians", f"Chariots ({size})", overlay=Overlay((Change(path, 99),))
    ).units
    assert (card.points, card.costs[0].changed) == (99, "house rule")


@pytest.mark.parametrize(
    ("scenario", "scores", "outcomes"),
    [
        ("Kill", [700, 500], ["won", "lost"]),
        ("Invade", [699, 500], ["drawn", "drawn"]),
        ("Dominate", [0, 200], ["lost", "won"]),
        ("Kill and Pillage", [500, 400], ["drawn", "drawn"]),
        ("Pillage", [3, 2], ["won", "lost"]),
        ("Loot", [1, 1], ["drawn", "drawn"]),
        ("Hilltop Defence", [700, 500], ["won", "lost"]),
        ("Hilltop Defence", [699, 500], ["lost", "won"]),
        ("Forest Ambush", [500, 500], ["lost", "won"]),
    ],
)
def test_each_scenario_is_decided_by_its_own_rule(scenario, scores, outcomes):
    assert list(GAME.outcomes(scenario, scores, 2000, BOOK)) == outcomes


@pytest.mark.parametrize(
    ("faction", "written", "entry"),
    [
        ("Vikings", "Spear (Horde)", "master-list/spearmen"),
        ("Japanese", "Warrior M (Horde)", "japanese/warrior-monks"),
        ("Normans", "Heavy (Horde)", "master-list/heavy-warriors"),
        ("Vikings", "Bow (Troop)", "master-list/bowmen"),
        ("Japanese", "Warriors (Horde)", "master-list/warriors"),
    ],
)
def test_part_of_a_name_need_only_be_clear_among_the_themes_own_units(faction, written, entry):
    assert army_of(faction, written).units[0].entry == entry


def test_irregular_and_capped_units_are_marked_as_their_theme_has_them():
    marks = {one.name: one.detail for one in GAME.offers(army_of("Spartans"), BOOK)}
    assert [marks[name] for name in ("Spearmen", "Bowmen", "King")] == [
        "",
        "Irregular",
        "2 at most",
    ]
    assert sheet_of("Spartans", "Bowmen (Horde)").units[0].kind == "Infantry, irregular"
