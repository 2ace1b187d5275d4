from textwrap import dedent

import pytest

from campaign.club.house_rules.copying import copy_rules
from campaign.club.house_rules.editing import answers_for, past_edits
from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.club.house_rules.rulings import rulings, typed_figures
from campaign.club.journal import CLUB
from campaign.exchange.pricing import price
from campaign.exchange.text_lists import parse
from campaign.rules.amendable import SHARED
from campaign.rules.army import ArmyList
from campaign.rules.catalogue import BOOK
from campaign.rules.codec import from_json
from campaign.rules.game import GAMES, game_of
from campaign.rules.problems import Refusal
from campaign.rules.shadow_war.battle.advances import skill_tables
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.editing import candidates
from campaign.rules.shadow_war.building.roster import check_roster, roster_of
from campaign.rules.shadow_war.building.workbench import workbench
from campaign.rules.shadow_war.cards import team_sheet
from tests.support.house_rules import Organiser
from tests.support.shadow_war import GUARD, ORKS, War

ORK = "ork-boyz"
SNIPPA = {"Name": "Snippa", "Kind": "melee", "Profile: Str": "5", "Price: Hand-to-Hand Weapons": 20}


@pytest.fixture
def organiser():
    return Organiser()


@pytest.fixture
def war(organiser):
    return War(organiser.club, organiser.id)


def read(organiser, text):
    return organiser.season.game.read_list(parse(dedent(text)), organiser.season.rules)


def verdict(organiser, text):
    return organiser.season.game.check(read(organiser, text), organiser.season.rules)


def listed(organiser):
    return [(one.rule.name, one.what, one.book, one.club) for one in rulings(organiser.season)]


@pytest.mark.parametrize("game", GAMES)
def test_every_value_in_the_book_is_one_that_the_editor_accepts(game):
    rules = game_of(game).amendable()
    groups = [one for key in (SHARED, *rules.factions(BOOK)) for one in rules.groups(key, BOOK)]
    fields = [field for group in groups for one in group.rules for field in one.fields]
    assert len(fields) > 1000
    assert [field.path for field in fields if field.fault(field.value)] == []


@pytest.mark.parametrize(
    ("game", "faction"),
    [
        ("shadow-war", ORK),
        ("kings-of-war", "dwarfs"),
        ("kings-of-war", SHARED),
        ("kings-of-war-historical", "romans"),
        ("kings-of-war-historical", SHARED),
        ("chronopia", "elven"),
        ("chronopia", SHARED),
    ],
)
def test_whatever_a_club_can_start_or_copy_reaches_the_rules_page_marked(game, faction):
    organiser, made = Organiser(game), []
    for group in (one for one in organiser.groups(faction) if one.table and one.name != "Factions"):
        for start in group.starts:
            made.append(f"New {start}")
            organiser.add(faction, start, {"Name": made[-1]})
        if group.rules[0].original:
            made.append(f"Copied {group.name}")
            organiser.copy(faction, group.rules[0].name, {"Name": made[-1]})
    season = organiser.season
    marks = {one.name: one.changed for one in season.game.reference(season.rules)}
    assert made
    assert [marks[name] for name in made] == ["house rule"] * len(made)


def test_a_new_price_applies_from_then_on_and_prices_paid_are_kept(organiser, war):
    war.enlist("Orks", ORKS)
    organiser.change(ORK, "Boy", {"Points": 75})
    organiser.change(ORK, "Shoota", {"Price: Basic Weapons": 40})
    assert war.card("Snik").value == 60 + 25
    assert war.card("Snik").changed == "house rule"
    assert verdict(organiser, "Faction: Ork Boyz\nBoy\n  Shoota").total == 75 + 40


def test_changed_profiles_and_skill_access_reach_those_already_on_a_roster(organiser, war):
    war.enlist("Orks", ORKS)
    organiser.change(ORK, "Boy", {"Profile: T": 5})
    organiser.change(ORK, "Shoota", {"Profile: Str": "5"})
    organiser.change(ORK, "Goffs skill access", {"Trooper": ["agility"]})
    card, codex = war.card("Snik"), book_for(war.season.overlay).codex(ORK)
    shoota = next(one for one in card.weapons if one.name == "Shoota")
    assert (card.stat("T").text, shoota.profiles[0].strength) == ("5", "5")
    assert shoota.changed == "house rule"
    assert [stat.name for stat in card.profile if stat.starred] == ["T"]
    assert skill_tables(codex, "goffs", war.fighter("Snik")) == ("agility",)


def test_each_change_is_listed_beside_the_books_value_until_it_goes_back(organiser):
    organiser.settings({"Points for a new kill team": 1250})
    organiser.change(ORK, "Boy", {"Points": 75})
    assert listed(organiser) == [
        ("Numbers and switches", "Points for a new kill team", "1000", "1250"),
        ("Boy", "Points", "60", "75"),
    ]
    organiser.settings({"Points for a new kill team": 1000})
    organiser.change(ORK, "Boy", {"Points": 60})
    assert organiser.season.overlay == BOOK


def test_with_the_errata_on_they_are_the_book_that_a_house_rule_departs_from(organiser):
    organiser.settings({"Use the May 2017 errata": True})
    organiser.change("genestealer-cult", "Neophyte Heavy", {"Points": 80})
    assert ("Neophyte Heavy", "Points", "70", "80") in listed(organiser)


def test_the_clubs_own_fighter_and_weapon_can_be_recruited_and_play_a_game(organiser, war):
    organiser.add(ORK, "Weapon", SNIPPA)
    organiser.copy(ORK, "Boy", {"Name": "Kommando", "Points": 80, "Profile: I": 3})
    war.enlist("Orks", f'{dedent(ORKS)}Kommando "Snagga"\n  Snippa')
    war.enlist("Guard", GUARD)
    war.play({"advancing:Orks:0": "Snagga"})
    card = war.card("Snagga")
    assert (card.type_name, card.stat("I").text, card.value) == ("Kommando", "3", 80 + 20 + 15)
    assert [(one.name, one.profiles[0].strength) for one in card.weapons][-1] == ("Snippa", "5")


def test_the_clubs_own_leader_buys_from_the_lists_that_it_was_given(organiser):
    organiser.copy(ORK, "Boss Nob", {"Name": "Big Mek", "Buys from": ["special-weapons"]})
    problems = verdict(organiser, "Faction: Ork Boyz\nBig Mek\n  Big shoota").problems
    assert [one for one in problems if one.subject] == []


def test_a_copied_item_is_on_the_same_lists_at_the_same_price(organiser):
    organiser.copy(ORK, "Shoota", {"Name": "Dakkagun"})
    checked = verdict(organiser, "Faction: Ork Boyz\nBoy\n  Dakkagun")
    assert (checked.total, [one for one in checked.problems if one.subject]) == (60 + 25, [])


def test_a_retired_type_is_no_longer_offered_but_stays_on_its_roster(organiser, war):
    organiser.copy(ORK, "Boy", {"Name": "Kommando"})
    war.enlist("Orks", f'{dedent(ORKS)}Kommando "Snagga"')
    organiser.change(ORK, "Kommando", {"Retired": True})
    book, built = book_for(war.season.overlay), read(organiser, ORKS)
    assert "Kommando" not in [one.name for one in candidates(book, built)]
    assert war.card("Snagga").type_name == "Kommando"
    deleting = Amendment(organiser.find(ORK, "Kommando")[1].path, "gone")
    with pytest.raises(Refusal, match="retired but not deleted"):
        war.do("house-rules", answers_for([deleting]))


def test_a_written_list_cannot_bring_in_what_was_retired_or_taken_off_a_list(organiser):
    organiser.change(ORK, "Yoof", {"Retired": True})
    organiser.change(ORK, "Slugga", {"Taken off this faction’s Pistols list": True})
    problems = " ".join(map(str, verdict(organiser, ORKS).problems))
    assert "no longer offer that type" in problems
    assert "no longer sell it" in problems


@pytest.mark.parametrize(
    ("game", "faction", "name", "line"),
    [
        ("kings-of-war", "dwarfs", "Ironclad", "Ironclad (Troop)"),
        ("chronopia", "firstborn", "Firstborn Swordsmen", "Firstborn Swordsmen"),
    ],
)
def test_a_retired_unit_in_a_written_army_is_pointed_out(game, faction, name, line):
    organiser = Organiser(game)
    organiser.change(faction, name, {"Retired": True})
    season = organiser.season
    priced = price(parse(f"Faction: {faction}\n{line}"), season.game, season.rules)
    assert f"Line 2: {name} has been retired by a house rule." in priced.notes


def test_a_changed_budget_is_named_where_it_is_spent(organiser, war):
    organiser.settings({"Resupply budget": 150})
    war.enlist("Orks", ORKS)
    war.enlist("Guard", GUARD)
    war.play()
    bench = workbench(war.season, "resupply", {"force": war.team("Orks").id})
    assert bench.house_rules == ["House rule: Resupply budget is 150, not 100."]


def test_what_a_past_entry_added_can_be_described_afresh(organiser):
    before = organiser.season
    entry = organiser.add(ORK, "Weapon", SNIPPA)
    said = from_json(Amendments, entry.answers["amendments"]).amendments
    past = next(past_edits(before, said))
    paths = {field.title: field.path for field in past.edit.rule.fields}
    amendments = past.amendments({paths["Price: Hand-to-Hand Weapons"]: 25})
    assert [one.words for one in amendments] == [
        "added the club’s own Snippa",
        "Snippa, Price: Hand-to-Hand Weapons: 25",
    ]


def test_a_team_still_opens_and_plays_after_the_rules_it_relied_on_are_voided(organiser, war):
    rules = [organiser.add(ORK, "Weapon", SNIPPA), organiser.copy(ORK, "Boy", {"Name": "Kommando"})]
    war.enlist("Orks", f'{dedent(ORKS)}Kommando "Snagga"\n  Snippa')
    war.enlist("Guard", GUARD)
    organiser.void(*rules)
    season, team = war.season, war.team("Orks")
    card = team_sheet(season, team).cards[-1]
    assert (card.type_name, card.value) == ("Withdrawn type", 60 + 20)
    assert "Withdrawn item" in [one.name for one in card.gear]
    built = roster_of(season, team, book_for(season.overlay))
    assert check_roster(built, book_for(season.overlay)).total
    assert season.game.write_list(built, season.rules)
    war.play({"advancing:Orks:0": "Snagga"})


def test_voiding_the_first_making_of_a_type_leaves_its_later_edit_whole(organiser):
    first = organiser.copy(ORK, "Boy", {"Name": "Kommando"})
    organiser.change(ORK, "Kommando", {"Points": 90})
    organiser.void(first)
    assert verdict(organiser, "Faction: Ork Boyz\nKommando").total == 90


@pytest.mark.parametrize(
    ("name", "values", "reason"),
    [
        ("Boy", {"Points": -5}, "Boy: Points needs a whole number"),
        ("Boy", {"Wargear": ["warp-spoon"]}, "Boy: Wargear has something"),
        ("Boss Nob", {"Retired": True}, "no leader to recruit"),
        ("'Eavy armour", {"Saves: Armour": "thick"}, r"written like 4\+"),
    ],
)
def test_a_change_that_would_break_play_is_refused_and_changes_nothing(
    organiser, name, values, reason
):
    with pytest.raises(Refusal, match=reason):
        organiser.change(ORK, name, values)
    assert organiser.season.overlay == BOOK


@pytest.mark.parametrize(
    ("name", "reason"), [("", "Name cannot be"), ("?!", "written like"), ("yoof", "already some")]
)
def test_the_clubs_own_needs_a_name_that_nothing_else_has(organiser, name, reason):
    with pytest.raises(Refusal, match=reason):
        organiser.copy(ORK, "Boy", {"Name": name})


@pytest.mark.parametrize(
    "path",
    [
        (),
        ("chronopia", "elven", "name"),
        ("shadow-war", "squats", "name"),
        ("shadow-war", ORK, "name", "deeper"),
        ("shadow-war", ORK, "fighters", "boy", "colour"),
        ("shadow-war", "armoury", "items", "slugga", "profiles", "7", "short"),
        ("shadow-war", "sequence", "settings", "cache_target"),
    ],
)
def test_a_change_that_the_catalogue_cannot_load_is_refused(war, path):
    with pytest.raises(Refusal, match=r"no place called|cannot use the value"):
        war.do("house-rules", answers_for([Amendment(path, "nonsense", 0)]))


def test_rules_are_copied_by_value_with_the_leagues_scoring(organiser, war):
    organiser.add(ORK, "Weapon", SNIPPA)
    organiser.change(ORK, "Boy", {"Points": 75})
    war.do("league-rules", {"win": 5})
    spring = Organiser(club=organiser.club, name="Spring war")
    with organiser.club.acting() as batch:
        copy_rules(batch, organiser.id, spring.id)
    organiser.change(ORK, "Boy", {"Points": 99})
    assert verdict(spring, "Faction: Ork Boyz\nBoy\n  Snippa").total == 75 + 20
    assert spring.season.league.win == 5


def test_an_army_can_field_the_clubs_own_unit_with_its_own_artefact():
    organiser = Organiser("kings-of-war")
    organiser.copy("dwarfs", "Ironclad", {"Name": "Deep Guard", "Regiment: Points": 140})
    organiser.add(SHARED, "Artefact", {"Name": "Lucky Anvil", "Adds to the figure: Sp": 1})
    army = read(organiser, "Faction: Dwarfs\nPoints: 1000\nDeep Guard (Regiment)\n  Lucky Anvil")
    sheet = organiser.season.game.sheet(army, organiser.season.rules)
    assert (sheet.verdict.total, sheet.verdict.legal) == (140 + 10, True)
    assert sheet.units[0].stats[0].values["Sp"] == "5"
    assert not organiser.season.game.sheet(army, BOOK).verdict.legal


@pytest.mark.parametrize(
    ("game", "faction", "start"),
    [
        ("kings-of-war-historical", "romans", "Hero or other single model"),
        ("chronopia", "firstborn", "Individual"),
        ("chronopia", "firstborn", "Warband"),
    ],
)
def test_a_unit_made_from_scratch_is_offered_and_reads_back_as_text(game, faction, start):
    organiser = Organiser(game)
    organiser.add(faction, start, {"Name": "Old Guard"})
    game, rules = organiser.season.game, organiser.season.rules
    offer = next(o for o in game.offers(ArmyList(faction, 2000), rules) if o.name == "Old Guard")
    army = ArmyList(faction, 2000, (offer.unit,))
    again = game.read_list(game.write_list(army, rules), rules)
    assert [unit.entry for unit in again.units] == [offer.unit.entry]
    assert game.check(again, rules).total == offer.points > 0
    assert len(game.sheet(army, BOOK).units) == 1


def test_a_warband_cannot_need_more_troopers_than_it_may_have():
    with pytest.raises(Refusal, match="more troopers than it may have"):
        Organiser("chronopia").change("firstborn", "Firstborn Swordsmen", {"Troopers: Fewest": 9})


def test_typed_in_figures_are_checked_and_can_be_reviewed():
    organiser = Organiser("chronopia")
    entry = ("chronopia", "firstborn", "entries", "firstborn-swordsmen")
    price = (*entry, "models", "swordsman-leader", "points")
    with pytest.raises(Refusal, match="cannot use the value"):
        organiser.club.do(CLUB, "book-figures", answers_for([Amendment(price, "", "many")]))
    organiser.club.do(CLUB, "book-figures", answers_for([Amendment(price, "", 27)]))
    (rule,) = typed_figures(organiser.season)
    assert [(one.title, one.value) for one in rule.fields] == [("Swordsman Leader: Points", 27)]
