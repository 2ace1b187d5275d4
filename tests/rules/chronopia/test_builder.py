from dataclasses import replace

import pytest

from campaign.rules.army import ArmyList, Cost, Slot, Unit
from campaign.rules.catalogue import BOOK, Change, Overlay
from campaign.rules.chronopia.game import GAME
from campaign.rules.problems import Refusal
from tests.support.chronopia import CURSED, MACEMEN, MALLETS, ORCS, SPEARMEN, army_of, sheet_of


def offers(army, overlay=BOOK):
    return {offer.name: offer for offer in GAME.offers(army, overlay)}


def upgrades(army, overlay=BOOK):
    return {upgrade.name: upgrade for upgrade in GAME.upgrades(army, army.units[-1], overlay)}


def test_a_lost_price_counts_nothing_and_makes_the_total_provisional():
    sheet = sheet_of("Blackblood", ORCS)
    assert (sheet.verdict.total, sheet.verdict.provisional, sheet.verdict.legal) == (88, True, True)
    assert sheet.units[0].costs[1] == Cost("Orc Swordsman Leader", None)
    assert "".join(sheet.units[0].stats[1].values.values()) == "1310-122??????"


def test_each_lost_figure_is_asked_for_once_and_typing_it_in_settles_it():
    price, wounds, *rest = sheet_of("Blackblood", ORCS, ORCS).unknowns
    assert (price.label, price.is_price, len(rest)) == ("Orc Swordsman Leader: cost", True, 5)
    typed = Overlay((Change(price.path, 30, "typed in"), Change(wounds.path, "1", "typed in")))
    sheet = sheet_of("Blackblood", ORCS, ORCS, overlay=typed)
    assert (sheet.verdict.total, sheet.verdict.provisional) == (2 * (88 + 30), False)
    assert sheet.units[0].costs[1] == Cost("Orc Swordsman Leader", 30)
    assert (sheet.units[0].changed, sheet.units[0].stats[1].changed) == ("", set())
    assert list(sheet.unknowns) == rest


def test_a_weapons_figures_are_beside_its_unit_and_asked_for_where_lost():
    assert "Longbow (CR\xa018, MX\xa024, RM\xa0-3, DAM\xa09)" in (
        sheet_of("Firstborn", "Firstborn Longbowmen / Longbowman x4 / Leader").units[0].rules
    )
    sheet = sheet_of("Dwarven", MALLETS)
    (damage,) = sheet.unknowns
    assert (damage.label, sheet.units[0].rules[0]) == ("War Mallet: DAM", "War Mallet (DAM\xa0?)")
    sheet = sheet_of("Dwarven", MALLETS, overlay=Overlay((Change(damage.path, "13", "typed in"),)))
    assert (sheet.unknowns, sheet.units[0].rules[0]) == ((), "War Mallet (DAM\xa013)")


def test_the_grids_hold_every_lost_row():
    rows = [row for key in GAME.factions(BOOK) for row in GAME.lost_rows(ArmyList(key, 1000), BOOK)]
    weapons = {row.name for row in rows if row.table == "Weapons"}
    blank = {
        one.name
        for one in GAME.reference(BOOK)
        if one.section == "Weapons" and one.rows and "?" in one.rows[0]
    }
    cut, missing, skeletons, summoned = 40, 35, 4, 1
    assert sum(row.table == "Models" for row in rows) == cut + missing + skeletons + summoned
    assert (weapons, len(weapons)) == (blank, 42)


def test_a_sheet_explains_the_rules_that_its_reminders_name():
    assert {"Berserk", "Panic", "Fear", "DAM"} <= set(
        sheet_of("Dwarven", MALLETS, "Dark-Tusk Hero").reminders
    )


def test_a_negative_price_is_refused():
    (price, *_) = sheet_of("Blackblood", ORCS).unknowns
    with pytest.raises(Refusal, match="orc-swordsman-leader > points"):
        sheet_of("Blackblood", ORCS, overlay=Overlay((Change(price.path, -1),)))


def test_slots_show_what_is_used_and_allowed():
    assert sheet_of("Firstborn", MACEMEN, MACEMEN, "Chronomancers").slots == (
        Slot("Individuals", 1, 2),
        Slot("Missile Warbands", 0, 2),
        Slot("Chronomancers", 1, 2),
    )


def test_free_models_and_potions_show_on_the_sheet_and_cost_nothing():
    harbinger, lord = sheet_of("Devout", "Harbinger", "Warped Lords / Summon Demon Knight").units
    assert [row.name for row in harbinger.stats] == ["Harbinger", "Darkwings ×2"]
    assert [row.name for row in lord.stats] == ["Warped Lord", "Demon Knight"]
    assert (harbinger.points, lord.points) == (110, 68 + 35)
    assert {"Breath of Life", "Mending", "Transfer"} <= set(
        sheet_of("Blackblood", "Alchemist").reminders
    )


@pytest.mark.parametrize("faction", GAME.factions(BOOK))
def test_every_offer_is_a_whole_unit_at_the_price_offered(faction):
    for offer in GAME.offers(ArmyList(faction, 2000), BOOK):
        sheet = GAME.sheet(ArmyList(faction, 2000, (replace(offer.unit, id="u"),)), BOOK)
        own = [p.text for p in sheet.verdict.problems if p.subject and "Clan" not in p.text]
        assert own == []
        assert offer.points == (None if sheet.verdict.provisional else sheet.verdict.total)


def test_an_offer_says_which_rule_it_would_break():
    empty = offers(ArmyList("dwarven", 110))
    assert empty["Dark-Star Warriors"].barred == ""
    assert "10 points over" in empty["Vulture Mallet Warriors"].barred
    assert "Each Warband" in empty["Mauler"].barred
    assert "outnumber" in empty["Vulture Crossbowmen"].barred
    with_keeper = offers(army_of("Dwarven", MALLETS, MALLETS, "Keeper / Clan: Wolf"))
    assert with_keeper["Wolven Totem"].barred == ""
    assert "Keeper of the Vulture Clan" in with_keeper["Vulture Totem"].barred


def test_choosing_a_house_hides_the_other_houses_troops():
    army = army_of("Elven", "House: Helios")
    (house,) = GAME.list_choices(army, BOOK)
    assert army.choices[house.id] in [option.id for option in house.options]
    assert {offer.group for offer in offers(army).values()} == {
        "Warbands",
        "Missile Warbands",
        "Helios",
    }


def test_upgrades_are_models_spells_and_a_keepers_clan():
    assert {name: one.most for name, one in upgrades(army_of("Firstborn", MACEMEN)).items()} == {
        "Maceman": 8,
        "Maceman Leader": 1,
        "Firstborn Greatmaceman": 2,
        "Firstborn Macemen Standard Bearer": 1,
    }
    blue = upgrades(army_of("Elven", "Blue Lotus-Eater"))
    assert [one.points for one in blue.values() if one.group == "Spells"] == [13, 8, 14, 8]
    clans = upgrades(army_of("Dwarven", "Keeper")).values()
    assert [(one.group, one.one_of_group) for one in clans] == [("Clan", True)] * 5


def test_a_spell_left_over_from_another_colour_can_still_be_removed():
    assert upgrades(army_of("Elven", SPEARMEN, "Blue Lotus-Eater / Freeze"))["Freeze"].barred


def test_a_retired_entry_is_no_longer_offered_but_keeps_its_price():
    retired = Overlay((Change(("chronopia", "devout", "entries", "the-cursed", "retired"), True),))
    assert "The Cursed" not in offers(ArmyList("devout", 1000), retired)
    (card,) = sheet_of("Devout", CURSED, overlay=retired).units
    assert (card.points, card.changed) == (156, "house rule")


def test_a_clubs_own_entry_is_offered_and_is_a_problem_in_another_campaign():
    row = {"name": "Imp", "models": {"m1": {"name": "Imp", "points": 12, "rules": ["Spiteful"]}}}
    overlay = Overlay((Change(("chronopia", "devout", "entries", "e1"), row),))
    assert offers(ArmyList("devout", 1000), overlay)["Imp"].points == 12
    army = ArmyList("devout", 1000, (Unit("u", "e1"),))
    assert GAME.sheet(army, overlay).units[0].rules == ("Spiteful",)
    assert "not in this campaign's rules" in GAME.check(army, BOOK).problems[0].text


def test_typed_in_units_take_slots_by_their_kind_and_say_what_was_not_checked():
    typed = ("Sea Dogs (typed in) [90] / Kind: Warband", "Wyrm (typed in) [200]")
    verdict = sheet_of("Firstborn", *typed, "Judges / Relic (typed in) [5]").verdict
    assert (verdict.total, verdict.legal) == (90 + 200 + 75 + 5, True)
    assert "not checked: Sea Dogs and Wyrm" in verdict.cautions[0]
    assert verdict.cautions[-1] == "Counted as neither Warband nor Individual: Wyrm."


def test_a_wholly_typed_in_army_still_keeps_to_its_slots():
    verdict = sheet_of("Stygians (typed in)", "Priest [70] / Kind: Individual").verdict
    assert (verdict.total, len(verdict.problems), len(verdict.cautions)) == (70, 1, 1)


@pytest.mark.parametrize(
    ("scores", "outcomes"),
    [
        ([401, 400], ["won", "lost"]),
        ([400, 400], ["drawn", "drawn"]),
        ([10, 300, 300], ["lost", "drawn", "drawn"]),
    ],
)
def test_the_most_surviving_points_win_by_any_margin(scores, outcomes):
    assert GAME.outcomes("Victory Points", scores, 1000, BOOK) == outcomes


def test_the_harbinger_is_reminded_of_how_its_darkwings_start():
    sheet = sheet_of("Devout", "Harbinger of the Darkwings")
    assert sheet.units[0].title == "Harbinger of the Darkwings"
    assert "Command Distance" in sheet.reminders["Darkwing Clouds"]


@pytest.mark.parametrize(
    ("text", "passes"),
    [("23", True), ("-", True), ("", True), ("230", False), ("2", False), ("−23", False)],
)
def test_an_armour_figure_has_bounds(text, passes):
    unknowns = sheet_of("Blackblood", ORCS).unknowns
    armour = next(one for one in unknowns if one.path[-1] == "A")
    assert (not armour.fault(text)) == passes


def test_every_printed_figure_is_within_the_bounds_of_its_column():
    rows = [row for key in GAME.factions(BOOK) for row in GAME.lost_rows(ArmyList(key, 1000), BOOK)]
    gaps = {head: gap for row in rows for head, gap in row.lost.items()}
    tables = (one for one in GAME.reference(BOOK) if one.section in ("Units", "Weapons"))
    cells = {p for one in tables for row in one.rows for p in zip(one.columns, row, strict=True)}
    assert {("A", "26"), ("DAM", "10(x3)")} <= cells
    assert [(head, text) for head, text in cells if head in gaps and gaps[head].fault(text)] == []
