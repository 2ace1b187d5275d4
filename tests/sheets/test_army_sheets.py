from dataclasses import replace

import pytest

from campaign.club.armies.sheets import current_sheet
from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.club.journal import CLUB
from campaign.rules.army import TypedIn, Unit
from campaign.rules.catalogue import BOOK
from campaign.rules.codec import to_json
from campaign.rules.game import game_of
from campaign.rules.problems import Refusal
from tests.support.armies import War
from tests.support.paper import Paper, big_army

GAMES = ("kings-of-war", "kings-of-war-historical", "chronopia")
MALLETS = "Vulture Mallet Warriors + Mallet Warrior x4"


def check_sheet(war, force, paper):
    sheet, columns = current_sheet(war.season, force), war.season.game.profile_columns
    printed = Paper(war, "roster", force, paper=paper)
    for card in sheet.units:
        rows = (
            "".join(row.values.get(one, "-") + "*" * (one in row.changed) for one in columns)
            for row in card.stats
        )
        assert printed.in_order(card.title, *rows)
        carried = [one for row in card.stats for one in row.carries]
        assert printed.lacks([*carried, *card.common_rules] if carried else card.rules) == []
        assert printed.lacks(cost.name for cost in card.costs) == []
    assert printed.lacks(sheet.reminders.values()) == []
    assert f"Total {sheet.verdict.total:,}" in printed
    assert printed.flaws() == []


@pytest.mark.parametrize("game", GAMES)
def test_every_unit_option_rule_and_total_is_on_each_armys_sheet(game):
    war = War.begin(game)
    for faction in game_of(game).factions(BOOK):
        army = big_army(war.season, faction, 450)
        check_sheet(war, war.enlist(faction, army, overrule="Any list will do"), "a4")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_army_of_3000_points_flows_on_with_its_headings(paper):
    war = War.begin()
    force = war.enlist("Ash Host", big_army(war.season, "undead", 3000), overrule="Big")
    check_sheet(war, force, paper)
    assert Paper(war, "roster", paper=paper).pages_with("Sp Me Ra De US Att Ne Ht") == [1, 2]


def test_a_unit_is_in_the_books_column_order_with_its_options_priced():
    war = War.begin()
    war.enlist("Hold", war.roster("Dwarfs", 'Ironclad (Horde) "Anvil" + Throwing Mastiff'))
    assert Paper(war, "roster").in_order(
        "Anvil Ironclad (Horde)", "Throwing Mastiff [15]", "4 4+ - 5+ 4 25 21/23 2 195"
    )


def test_a_sheet_gives_its_unit_strength_and_groups_its_units():
    war = War.begin()
    war.enlist("Hold", war.roster("Dwarfs", "Dwarf Lord", "Ironclad (Horde)", "Ironclad (Troop)"))
    assert Paper(war, "roster").in_order(
        "Units 3", "Unit Strength 5", "INFANTRY", "Ironclad (Troop)", "HEROES", "Dwarf Lord"
    )


def test_chronopia_has_damage_and_wound_boxes_and_leaves_typed_figures_unmarked():
    war = War.begin("chronopia")
    force = war.enlist("Clan", war.roster("Dwarven", MALLETS, "Dark-Tusk Hero"))
    gaps = current_sheet(war.season, force).unknowns
    figures = Amendments(tuple(Amendment(one.path, one.label, "13") for one in gaps))
    war.club.do(CLUB, "book-figures", {"amendments": to_json(figures)})
    printed = Paper(war, "roster")
    assert printed.in_order("War Mallet (DAM 13)", "120 □□□□ INDIVIDUALS", "79 □□□ Total")
    assert printed.lacks(["†", "?"]) == ["†", "?"]


def test_an_unknown_price_is_never_printed_as_a_figure():
    war = War.begin("chronopia")
    roster = war.roster("Firstborn", "Firstborn Swordsmen + Swordsman x4 + Swordsman Leader")
    war.enlist("Kings", roster)
    printed = Paper(war, "roster")
    assert printed.in_order("CC MW PW LD AC W ST MV A DEF S", "Leader", "?", "Total 92+")
    assert "at least 92 points" in printed


def test_a_typed_in_unit_prints_as_typed_however_long():
    war = War.begin()
    typed = TypedIn("<b>Żmij</b>", 90, "", {"Sp": "as far as it likes"}, "Breathes fire. " * 900)
    roster = war.roster("Dwarfs", "Ironclad (Horde)")
    war.enlist("Hold", replace(roster, units=(*roster.units, Unit("own", typed=typed))))
    printed = Paper(war, "roster")
    assert printed.lacks(["<b>Żmij</b>†", "as far as it likes", "Total 270"]) == []
    assert printed.count("Breathes") == 900
    assert printed.flaws() == []


def test_any_list_can_be_printed_and_so_can_the_one_fielded_in_a_past_game():
    war = War.begin()
    force = war.enlist("Hold", war.roster("Dwarfs", "Ironclad (Horde)"))
    battle = war.fight(force, war.paper("Visitors"), {"winner": "0"})
    first = war.army(force).lists[0].id
    war.save(war.roster("Dwarfs", "Bulwarkers (Horde)", limit=500), war.army(force).id)
    assert "Bulwarkers" in Paper(war, "roster", force)
    assert "Ironclad" in Paper(war, "roster", f"{force}/{first}")
    assert Paper(war, "roster", force, battle.id).in_order("Before game 1", "Ironclad")


def test_an_army_kept_on_paper_is_left_out_with_a_warning():
    war = War.begin()
    visitors = war.paper("Visitors")
    war.enlist("Hold", war.roster("Dwarfs", "Ironclad (Horde)"))
    assert Paper(war, "roster").printed.warnings == (
        "Visitors is kept on paper, with no list here.",
    )
    with pytest.raises(Refusal, match="kept on paper"):
        Paper(war, "roster", visitors)
    with pytest.raises(Refusal, match="no fighter cards"):
        Paper(war, "cards")


def test_rules_shrink_to_stay_with_their_army_or_else_go_overleaf_under_its_name():
    war = War.begin()
    roster = big_army(war.season, "undead", 3000)

    def sheet_of(units):
        army = replace(roster, units=roster.units[:units])
        return Paper(war, "roster", war.enlist(f"Host {units}", army, overrule="Any will do"))

    snug, full = sheet_of(10), sheet_of(13)
    assert (len(snug.pages), len(full.pages), snug.flaws(), full.flaws()) == (1, 2, [], [])
    assert [run.text for run in full.runs[1][:3]] == ["Host 13", "Undead", "Rules in use"]


def test_a_crowded_footer_loses_whole_items_and_never_half_of_one():
    war = War.begin()
    war.enlist(
        "The Most Ancient and Honourable Company " * 2, war.roster("Dwarfs", "Ironclad (Horde)")
    )
    assert "…" not in Paper(war, "roster")


def test_a_game_sheet_has_types_strengths_and_costs_and_the_scenario_that_was_rolled():
    war = War.begin()
    hold = war.enlist("Hold", war.roster("Dwarfs", 'Ironclad (Horde) "Anvil"', "Ironclad (Troop)"))
    dice = {"mission": "roll", "scenario-roll:first": 1, "scenario-roll:lower": 2}
    battle = war.fight(hold, "guest", {**dice, "score:0": 2, "score:1": 1})
    assert Paper(war, "game-sheet", battle.id).in_order(
        "Scenario Loot", "Anvil Ironclad (Horde) · Infantry 4 180", "2 units in all 5 250"
    )
    assert Paper(war, "game-sheet").in_order("1-3 Scenarios 1 to 6", "2 Loot", "6 Salt the Earth")


def test_rules_that_no_unit_has_are_set_apart_and_what_was_bought_is_named_once():
    war = War.begin()
    units = ("Ironclad (Horde) + Throwing Mastiff", "Stone Priest + Bane Chant")
    war.enlist("Hold", war.roster("Dwarfs", *units))
    printed = Paper(war, "roster")
    assert printed.in_order("Rules in use", "Surge 12", "Mentioned in those rules", "Ensnare -1")
    assert (printed.count("Bane Chant (2)"), printed.count("Throwing Mastiff")) == (1, 2)


def test_chronopias_sheet_has_a_key_and_each_models_equipment_beside_it():
    war = War.begin("chronopia")
    legion = "The Vulture Legion + Vulture Legion Swordsman x5 + Vulture Legion Standard Bearer"
    war.enlist("Clan", war.roster("Dwarven", legion, "Vulture Marksman"), overrule="No Leader")
    printed = Paper(war, "roster")
    assert printed.in_order("Swordsman ×5 Bastard Sword", "Standard Bearer Bastard Sword")
    assert printed.in_order("AC Actions", "CR Close Range", "MX Maximum Range", "RM Range Modifier")
    assert (printed.count("Marksman"), printed.count("Marksmen")) == (1, 0)


def test_a_chronicle_counts_no_kills_where_none_were_recorded():
    war = War.begin()
    force = war.enlist("Hold", war.roster("Dwarfs", "Ironclad (Horde)", "Ironbelcher Organ Gun"))
    war.fight(force, "guest", {"winner": "0"})
    printed = Paper(war, "chronicle", force)
    assert printed.in_order("an Ironbelcher Organ Gun and a Horde of Ironclad", "Service records")
    assert "Kills" not in printed
    war.fight(force, "guest", {"winner": "0", "deeds": True})
    assert "Kills" in Paper(war, "chronicle", force)
