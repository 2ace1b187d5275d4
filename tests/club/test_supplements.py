"""What a later book adds: factions, and sizes and options for units that we have."""

from dataclasses import replace

import pytest

from campaign.club.house_rules.rulings import rulings
from campaign.club.league.statistics import faction_names
from campaign.club.packs import pack_of
from campaign.exchange.pack_files import read_pack, write_pack
from campaign.exchange.site import publish
from campaign.rules.amendable import SHARED
from campaign.rules.army import ArmyList
from campaign.rules.problems import Refusal
from tests.support.armies import War
from tests.support.house_rules import Organiser
from tests.support.paper import Paper

HERO = "Hero or other single model"
GAMES = {"kings-of-war": HERO, "kings-of-war-historical": HERO, "chronopia": "Individual"}
PICKS = {"Name": "Rock picks", "Points": 15, "Gives the rules": ["Vicious"]}


def war_of(organiser):
    return War(organiser.club, organiser.id)


def sheet(organiser, faction, *units):
    season = organiser.season
    return season.game.sheet(war_of(organiser).roster(faction, *units), season.rules)


def with_halflings(game):
    """A faction whose one unit, the Sergeant, costs 45 points."""
    organiser = Organiser(game)
    faction = organiser.add_faction("Halflings")
    points = "Points" if game == "chronopia" else "Each: Points"
    organiser.add(faction, GAMES[game], {"Name": "Sergeant", points: 45})
    return organiser, faction


def through_a_pack(organiser):
    elsewhere = Organiser(organiser.season.info.game)
    with elsewhere.club.acting() as batch:
        read_pack(write_pack(pack_of(organiser.season)).decode()).take(batch, elsewhere.id)
    return elsewhere


@pytest.mark.parametrize("game", GAMES)
def test_an_army_of_the_clubs_own_faction_fights_and_is_printed_and_published(game, tmp_path):
    war = war_of(with_halflings(game)[0])
    force = war.enlist("Shire Watch", war.roster("Halflings", "Sergeant"), overrule="A test")
    assert war.fight(force, "guest", {"winner": "0"}).lineups[0].points == 45
    assert Paper(war, "roster", force).lacks(["Halflings", "Sergeant"]) == []
    assert "Sergeant" in Paper(war, "game-sheet", next(iter(war.season.games)))
    publish(war.club, tmp_path)
    assert "Halflings" in next(tmp_path.rglob("force-*.html")).read_text(encoding="utf-8")
    marks = {one.name: one.changed for one in war.season.game.reference(war.season.rules)}
    assert marks["Sergeant"] == "house rule"


@pytest.mark.parametrize("game", GAMES)
def test_a_faction_travels_in_a_pack(game):
    assert (
        sheet(through_a_pack(with_halflings(game)[0]), "Halflings", "Sergeant").verdict.total == 45
    )


@pytest.mark.parametrize("game", GAMES)
def test_its_army_can_be_read_but_not_entered_in_a_campaign_that_lacks_the_faction(game):
    war = war_of(with_halflings(game)[0])
    force = war.enlist("Shire Watch", war.roster("Halflings", "Sergeant"), overrule="A test")
    spring, army = War.begin(game, war.club, "Spring"), war.army(force)
    elsewhere = spring.season.game.sheet(army.lists[0].latest.roster, spring.season.rules)
    assert not elsewhere.verdict.legal
    with pytest.raises(Refusal, match="faction that the club added in another campaign"):
        war.club.do(spring.id, "enter-army", {"army": army.id})


@pytest.mark.parametrize("game", GAMES)
def test_a_faction_needs_a_name_of_its_own_and_once_retired_is_not_offered(game):
    organiser, faction = with_halflings(game)
    with pytest.raises(Refusal, match="already something called"):
        organiser.add_faction("halflings")
    war = war_of(organiser)
    force = war.enlist("Shire Watch", war.roster("Halflings", "Sergeant"), overrule="A test")
    organiser.change(SHARED, "Halflings", {"Retired": True})
    assert faction not in war.season.game.factions(war.season.rules)
    assert faction_names(war.season)[force] == "Halflings"


def test_a_faction_allies_by_its_alignment():
    organiser = Organiser("kings-of-war")
    faction = organiser.add_faction("Ratkin", {"Alignment": "Evil"})
    organiser.add(faction, HERO, {"Name": "Warlock"})
    game, rules = organiser.season.game, organiser.season.rules
    (warlock,) = war_of(organiser).roster("Ratkin", "Warlock").units

    def is_barred_to(main):
        army = ArmyList(main, 2000, (replace(warlock, allied=True),), {"allies": faction})
        return "cannot ally with Ratkin" in " ".join(map(str, game.check(army, rules).problems))

    assert (is_barred_to("orcs"), is_barred_to("basileans")) == (False, True)


def test_a_historical_theme_takes_its_share_of_the_master_list():
    organiser = Organiser("kings-of-war-historical")
    organiser.add_faction("Picts", {"From the master list": ["spearmen"]})
    assert sheet(through_a_pack(organiser), "Picts", "Spearmen (Horde)").verdict.total == 200


def test_a_size_and_an_option_are_added_to_a_unit_of_the_book_and_travel_in_a_pack():
    organiser = Organiser("kings-of-war")
    legion = {"Legion: Points": 260, "Legion: Att": "30", "Legion: US": "5"}
    organiser.add_to("dwarfs", "Ironclad", "Size: Legion", legion)
    organiser.add_to("dwarfs", "Ironclad", "Option", PICKS)
    for one in (organiser, through_a_pack(organiser)):
        (card,) = sheet(one, "Dwarfs", "Ironclad (Legion) + Rock picks").units
        assert (card.points, card.stats[0].values["Att"]) == (275, "30")
        assert "Vicious" in card.rules
        assert [each.rule.title for each in rulings(one.season)] == [
            "Legion for Ironclad",
            "Rock picks for Ironclad",
        ]


def test_a_retired_size_is_not_offered_but_a_list_that_has_it_keeps_its_price():
    organiser = Organiser("kings-of-war")
    organiser.add_to("dwarfs", "Ironclad", "Size: Legion", {"Legion: Points": 260})
    roster = war_of(organiser).roster("Dwarfs", "Ironclad (Legion)")
    organiser.change("dwarfs", "Legion", {"Retired": True})
    game, rules = organiser.season.game, organiser.season.rules
    assert "Legion" not in [o.unit.size for o in game.offers(roster, rules) if o.name == "Ironclad"]
    assert game.check(roster, rules).total == 260


def test_a_list_still_opens_after_its_size_and_option_are_voided():
    organiser = Organiser("kings-of-war")
    added = [
        organiser.add_to("dwarfs", "Ironclad", "Size: Legion", {}),
        organiser.add_to("dwarfs", "Ironclad", "Option", PICKS),
    ]
    roster = war_of(organiser).roster("Dwarfs", "Ironclad (Legion) + Rock picks")
    organiser.void(*added)
    assert not organiser.season.game.check(roster, organiser.season.rules).legal


def test_what_was_added_to_the_clubs_own_unit_outlasts_an_edit_of_that_unit():
    organiser = Organiser("kings-of-war")
    organiser.copy("dwarfs", "Ironclad", {"Name": "Miners"})
    organiser.add_to("dwarfs", "Miners", "Option", PICKS)
    organiser.change("dwarfs", "Miners", {"Regiment: Points": 120})
    miners = sheet(through_a_pack(organiser), "Dwarfs", "Miners (Regiment) + Rock picks")
    assert miners.verdict.total == 135


def test_an_option_cannot_share_a_name_with_another_of_its_unit():
    organiser = Organiser("kings-of-war")
    organiser.add_to("dwarfs", "Ironclad", "Option", PICKS)
    with pytest.raises(Refusal, match="Ironclad already has something called"):
        organiser.add_to("dwarfs", "Ironclad", "Option", PICKS)


def test_a_warband_gains_a_specialist():
    organiser = Organiser("chronopia")
    band = "Firstborn Swordsmen"
    before = sheet(organiser, "Firstborn", band).verdict.total
    organiser.add_to("firstborn", band, "Specialist", {"Name": "Piper", "Points": 31})
    after = sheet(through_a_pack(organiser), "Firstborn", f"{band} + Piper")
    assert after.verdict.total == before + 31


@pytest.mark.parametrize("game", GAMES)
def test_a_faction_with_no_units_yet_upsets_nothing(game):
    organiser = Organiser(game)
    faction = organiser.add_faction("Halflings")
    rules, empty = organiser.season.rules, ArmyList(faction, 1000)
    assert organiser.season.game.sheet(empty, rules).faction == "Halflings"
    assert not organiser.season.game.offers(empty, rules)
    elsewhere = through_a_pack(organiser).season
    assert elsewhere.game.factions(elsewhere.rules)[faction] == "Halflings"


def test_the_clubs_own_rule_is_explained_on_the_sheet_of_a_unit_that_has_it():
    organiser = Organiser("kings-of-war")
    organiser.add(SHARED, "Special rule", {"Name": "Spellward", "Reminder": "Spells hit on 5+."})
    organiser.change("dwarfs", "Ironclad", {"Special rules": ["Spellward"]})
    reminders = sheet(organiser, "Dwarfs", "Ironclad (Troop)").reminders
    assert reminders["Spellward"] == "Spells hit on 5+."
