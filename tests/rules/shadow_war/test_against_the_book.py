"""Finer points of the book, each with the figure or the word that the book gives."""

from dataclasses import replace
from textwrap import dedent

import pytest

from campaign.club.corrections.kinds import insert, place_before, void
from campaign.exchange.text_lists import parse
from campaign.rules.catalogue import BOOK
from campaign.rules.codec import to_json
from campaign.rules.shadow_war.battle.record import Mustered
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.basket import Basket, Handover
from campaign.rules.shadow_war.building.enlisting import veteran
from campaign.rules.shadow_war.building.roster import Roster, fighter_value
from campaign.rules.shadow_war.cards import team_sheet
from campaign.rules.shadow_war.game import GAME
from campaign.rules.shadow_war.team import Gear
from tests.support.corrections import confirm
from tests.support.shadow_war import (
    ORKS,
    captured,
    offered,
    orks_and_guard,
    question,
    remarks,
    slain,
    told,
)

PRINTED = book_for(BOOK)
ELDAR = """
    Faction: Craftworld Eldar
    Dire Avenger Exarch "Ilya"
    Dire Avenger "Ruen"
    Guardian Defender Gunner "Sael"
    Guardian Defender Gunner "Tir"
    Guardian Defender "Vey"
      Shuriken catapult
    Heavy Weapon Platform with scatter laser
"""
WYCHES = """
    Faction: Wych Cult
    Syren "Lel"
    Wych "Mor"
    Wych "Nys"
"""
TYRANIDS = """
    Faction: Tyranid Warriors
    Tyranid Alpha "Fang"
      Deathspitter
"""
TROUPE = 'Faction: Harlequin Troupe\nTroupe Master "Jest"'
RESULT = {"force:0": "Orks", "force:1": "Guard", "winner": "0", "score:0": 1}


def against(text, caches=0, **pasts):
    war = orks_and_guard()
    war.enlist("Them", text, caches, **pasts)
    return war, ("Them", "Guard")


def items(fighter):
    return sorted(gear.item for gear in fighter.gear)


def orders(progress):
    mustered = next(one for one in progress.effects if isinstance(one, Mustered))
    return " ".join(mustered.sides[0].orders)


def warnings(progress):
    return " ".join(one.text for one in progress.lines if getattr(one, "warning", False))


def test_a_promoted_guardian_is_worth_145_and_can_hand_over_his_catapult():
    war, teams = against(ELDAR, Vey={"missions": 2})
    war.play(teams=teams)
    vey = war.fighter("Vey")
    assert fighter_value(PRINTED, veteran(PRINTED, Roster("craftworld-eldar"), vey, ())) == 145
    catapult = next(one for one in vey.gear if "catapult" in one.item)
    basket = Basket(handovers=(Handover("Vey", catapult.id, "Ruen"),))
    war.do("resupply", {"force": "Them", "changes": to_json(basket)})
    assert "avenger-shuriken-catapult" in items(war.fighter("Ruen"))


def test_a_veteran_pays_for_a_catapult_that_an_old_list_gave_him_free():
    ruen = against(ELDAR)[0].fighter("Ruen")
    ruen = replace(
        ruen, gear=(*ruen.gear, Gear("gift", "avenger-shuriken-catapult", starting=True))
    )
    assert fighter_value(PRINTED, veteran(PRINTED, Roster("craftworld-eldar"), ruen, ())) == 145


@pytest.mark.parametrize(
    ("fighter", "past", "problem"),
    [
        ("Zog", {"skills": ("burly",)}, "A new recruit has no advances or skills."),
        ("Zog", {"advances": ("T",)}, "A new recruit has no advances or skills."),
        ("Snik", {"advances": ("Ld",)}, "No advance raises Leadership."),
    ],
)
@pytest.mark.parametrize("mid_campaign", [False, True])
def test_a_past_that_no_fighter_could_have_is_illegal(fighter, past, problem, mid_campaign):
    roster = GAME.read_list(parse(dedent(ORKS)), BOOK)
    fighters = tuple(replace(f, **past) if f.name == fighter else f for f in roster.fighters)
    verdict = GAME.check(replace(roster, fighters=fighters, mid_campaign=mid_campaign), BOOK)
    assert [one.text for one in verdict.problems] == [problem]


def test_destined_for_greatness_is_used_once_for_each_advance():
    war = orks_and_guard(Grukk={"skills": ("destined-for-greatness",), "advances": ("S", "A")})
    key = "advance:Grukk:reward"
    dice = {f"{key}:0": [1, 1], f"{key}:0:offer": "reroll", f"{key}:0:again": [2, 2]}
    dice[f"{key}:1"] = [5, 5]
    assert question(war.preview(dice), f"{key}:1:offer") is None
    as_first_played = dice | {f"{key}:1:offer": "reroll", f"{key}:1:again": [6, 6]}
    assert offered(war.preview(as_first_played), f"{key}:raise") == ["WS", "BS"]


@pytest.mark.parametrize(("hired", "victor", "caches"), [(0, "Orks", 15), (2, "", 14)])
def test_a_bare_result_crowns_no_team_that_hired_an_operative(hired, victor, caches):
    war = orks_and_guard(15)
    war.do("result", RESULT | {"operatives:Orks": hired})
    assert (war.season.victor, war.team("Orks").caches) == (victor, caches)


def test_every_side_of_a_bare_result_starts_at_one_cache():
    assert [GAME.least_score(one, BOOK) for one in ("won", "drawn", "lost")] == [1, 1, 1]


RAID = {"mission": "the-raid", "attacker": "Orks", "party:Orks": [1], "guards:Guard": [1]}
STICK_UP = RAID | {"mission": "hit-and-run", "objective": "stick-up"}


@pytest.mark.parametrize(
    ("answers", "warning"),
    [
        (RAID | {"entrance": False}, "only if the Entrance is destroyed"),
        (RAID | {"entrance": False, "bottled": True}, ""),
        (RAID, ""),
        (STICK_UP | {"stick-up": False}, "only if they steal the loot"),
        ({"mission": "scavengers", "loot:Orks": 4, "loot:Guard": 3}, "That makes 7 Loot counters"),
        ({"mission": "scavengers", "loot:Orks": 4, "loot:Guard": 2}, ""),
    ],
)
def test_an_impossible_result_is_warned_of(answers, warning):
    said = warnings(orks_and_guard().preview(answers))
    assert warning in said if warning else not said


def test_after_a_six_the_chooser_attacks_with_no_second_roll_off():
    answers = {"mission": "rolled", "mission:roll": [6], "mission:chosen": "ambush"}
    attacker = question(orks_and_guard().preview(answers), "attacker")
    assert (attacker.prompt, attacker.at_random) == ("Who chose it, and so attacks", False)


def test_tyranids_learn_skills_only_with_the_switch_and_are_told_of_it():
    war, teams = against(TYRANIDS)
    skilled = {"advance:Fang:reward:0": told("skilled")}
    assert "A switch in the house rules" in remarks(war.preview(skilled, teams))
    war.house_rule("community_skills", True)
    tables = offered(war.preview(skilled, teams), "advance:Fang:reward:table")
    assert set(PRINTED.skills.tables) - set(tables) == {"agility"}


def test_an_ork_raiding_party_reads_as_many_as_will_go():
    boyz = "".join(f'Boy "Boy {number}"\n' for number in range(8))
    war, teams = against(f'Faction: Ork Boyz\nBoss Nob "Urg"\n{boyz}')
    raid = {"mission": "the-raid", "attacker": "Them", "party:Them": [1], "guards:Guard": [1]}
    progress = war.preview(raid, teams)
    sizes = [row.name for row in question(progress, "party:Them").table]
    assert sizes == ["8 fighters", "9 fighters", "9 fighters"]
    assert orders(progress).startswith("Field 8 fighters")


def test_a_solitaires_troupe_is_told_why_it_has_no_advance():
    war, teams = against(TROUPE, 1)
    progress = war.preview({"operative:Them:0": "solitaire"}, teams)
    assert "Nobody can advance: the Solitaire fought alone" in remarks(progress)


def test_the_platform_is_given_a_gunner_at_the_muster():
    war, teams = against(ELDAR)
    assert "Tir crews the Heavy Weapon" in orders(war.preview({"crew:Them": "Tir"}, teams))
    war, teams = against(ELDAR, Sael={"recovering": True}, Tir={"recovering": True})
    assert "stays behind, with nobody to crew it" in orders(war.preview(teams=teams))


def test_combat_drugs_are_on_that_games_profiles_but_not_a_haemonculuss():
    war, teams = against(WYCHES, 1)
    progress = war.preview({"operative:Them:0": "haemonculus", "drugs:Them": [2, 2]}, teams)
    strengths = {one.name: one.card.stat("S").text for one in progress.in_play({}).sides[0].pieces}
    assert (strengths["Mor"], strengths["Haemonculus"]) == ("5", "3")
    assert war.card("Mor").stat("S").text == "3"


def test_everyone_has_a_knife_and_nobody_is_given_a_second():
    war, _ = against(TYRANIDS)
    knives = {"Knife", "Shank", "Combat blade"}
    for name in ("Fang", "Snik", "Holt"):
        assert len([one for one in war.card(name).weapons if one.name in knives]) == 1


def test_a_rule_that_another_names_is_in_the_glossary():
    war = orks_and_guard(Snik={"skills": ("killer-reputation",)})
    rules = {
        team: [one.name for one in team_sheet(war.season, war.team(team)).reference.rules]
        for team in ("Orks", "Guard")
    }
    assert "Fear" in rules["Orks"]
    assert "Fear" not in rules["Guard"]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Kill Team Fight", "3+ out of action"),
        ("Subplots", "any of your own turns"),
        ("Subplots", "Fighters of every team roll after running"),
        ("Fear Me, But Follow", "passes every bottle test without a roll"),
        ("Scavengers", "D6 Loot counters"),
        ("Scavengers", "Monster roll"),
        ("Hit and Run", "no Infiltration"),
        ("The Raid", "Neither side may use Infiltration"),
        ("Ambush", "no Infiltration"),
        ("Rescue", "Neither side may use Infiltration"),
        ("Pinning", "Initiative test"),
        ("Cover and hitting", "over half is hidden"),
        ("Wounding", "2 or 3 lower"),
        ("Injury rolls", "Flesh wound"),
        ("Ammunition", "After a 6 to hit"),
        ("Nerve", "run 2D6"),
        ("Scavengers", "a single extra cache"),
        ("Sustained Fire", 'within 4"'),
        ("Toxic", "in recovery too"),
        ("Parry", "Two swords parry twice"),
        ("Hurl Opponent", "as is an enemy they hit"),
    ],
)
def test_the_rules_say(name, words):
    found = (one for one in GAME.reference(BOOK) if one.name == name)
    assert any(words in f"{one.reminder} {one.rows}" for one in found)


def test_a_guardian_promoted_by_an_inserted_game_is_not_issued_his_gear_again():
    war, teams = against(ELDAR, Vey={"missions": 2})
    later = war.play(teams=teams)
    once, place = items(war.fighter("Vey")), place_before(war.club, later, "game")
    confirm(insert(war.club, place, later.answers).keep_the_rest("As played"))
    assert items(war.fighter("Vey")) == once
    assert not GAME.impossible_states(war.season)


def test_voiding_the_captors_enlistment_leaves_no_captive():
    war = orks_and_guard()
    war.play(captured("Snik"))
    confirm(void(war.club, war.club.stream(war.id).get("Guard")).keep_the_rest("As played"))
    assert war.fighter("Snik").captor == ""


def test_a_disbanded_team_is_back_once_its_leader_is():
    war, teams = against(TROUPE)
    war.play(slain("Jest"), teams)
    assert war.team("Them").status == "disbanded"
    war.do("adjust-fighter", {"force": "Them", "fighter": "Jest", "note": "Wrong die"})
    assert (war.team("Them").status, war.team("Them").leader.name) == ("active", "Jest")


def test_states_that_no_rule_can_reach_are_named():
    war = orks_and_guard(Snik={"captor": "gone"})
    season, nub = war.season.copy(), war.fighter("Nub")
    twice = {**war.team("Orks").fighters, "Nub": replace(nub, gear=nub.gear * 2)}
    season.update("Orks", status="disbanded", fighters=twice)
    assert GAME.impossible_states(season) == [
        "Orks: they are disbanded, though Grukk is there to lead them.",
        "Orks: Snik is held by a team that is not in the campaign.",
        "Orks: Nub has been issued the same item twice.",
    ]
