from dataclasses import replace
from random import Random

import pytest

from campaign.rules.catalogue import Change, Overlay
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building import editing
from campaign.rules.shadow_war.building.equipment import carried, kit, with_gear, without_gear
from campaign.rules.shadow_war.building.quartermaster import bought
from campaign.rules.shadow_war.building.roster import (
    Roster,
    check_roster,
    new_fighter,
    stores_for,
    team_value,
)
from campaign.rules.shadow_war.building.suggestions import suggest_name
from tests.support.rosters import PRINTED, faults, roster, team_from, verdict

FACTIONS = list(PRINTED.factions.factions)
MOST = {"ork-boyz": 20, "genestealer-cult": 15, "harlequin-troupe": 6}
MOST |= {"grey-knights": 5, "tyranid-warriors": 5}
THREE_SPECIALISTS = ("astra-militarum-veterans", "genestealer-cult", "skitarii")
PLATFORM = "Heavy Weapon Platform with scatter laser"
ELDAR = "Dire Avenger Exarch; Dire Avenger; Guardian Defender Gunner"


def team_problems(faction, *roles):
    codex = PRINTED.codex(faction)
    types = {one.role: key for key, one in codex.faction.fighters.items()}
    fighters = tuple(new_fighter(codex, types[r], "", str(n)) for n, r in enumerate(roles))
    problems = check_roster(Roster(faction, fighters=fighters, limit=9999), PRINTED).problems
    return [one.text for one in problems if not one.subject]


@pytest.mark.parametrize("faction", FACTIONS)
def test_each_faction_has_its_own_size_and_number_of_specialists(faction):
    most, specialists = MOST.get(faction, 10), 3 if faction in THREE_SPECIALISTS else 2
    assert team_problems(faction, "leader", *["trooper"] * (most - 1)) == []
    assert len(team_problems(faction, "leader", *["trooper"] * most)) == 1
    assert team_problems(faction, "leader", *["specialist"] * specialists) == []
    assert len(team_problems(faction, "leader", *["specialist"] * (specialists + 1))) == 1


def test_a_team_needs_three_fighters_and_exactly_one_leader():
    assert team_problems("ork-boyz", "leader", "trooper") == [
        "A kill team has at least 3 fighters."
    ]
    assert team_problems("ork-boyz", *["trooper"] * 3) == ["The team has no leader."]
    assert len(team_problems("ork-boyz", "leader", "leader", "trooper")) == 1


def test_tau_take_three_drones_which_count_toward_ten_and_buy_nothing():
    assert team_problems("tau-pathfinders", "leader", *["drone"] * 3) == []
    assert len(team_problems("tau-pathfinders", "leader", *["drone"] * 4)) == 1
    assert len(team_problems("tau-pathfinders", "leader", *["trooper"] * 9, "drone")) == 1
    for extra in (
        "Photo-visor",
        "Burst cannon >> Reload",
        "Skills: Dodge",
        "Role: Leader > Advances: T",
    ):
        assert len(faults("Tau", f"Recon Drone > {extra}")) == 1


def test_one_point_over_says_how_much_to_save():
    assert verdict("Orks", "Limit: 280; Boss Nob; Boy x2").legal
    (problem,) = verdict("Orks", "Limit: 279; Boss Nob; Boy x2").problems
    assert problem.mend == "Save 1 point."


@pytest.mark.parametrize(
    ("faction", "lines", "reason"),
    [
        ("Scouts", "Scout Gunner > Heavy bolter > Missile launcher with both", "One heavy weapon"),
        ("Scouts", "Scout Gunner > Missile launcher", "no ammunition"),
        ("Scouts", "Sub-faction: Salamanders; Scout Gunner > Flamer", "Space Wolves only"),
        ("Scouts", "Scout Gunner > Boltgun", "Not on the Scout Gunner’s lists"),
        ("Scouts", "Apothecary", "hired for one game"),
        ("Orks", "Spanner Boy > Shoota", "Not on the Spanner Boy’s lists"),
        ("Orks", "Boy > Gauss flayer", "not on the Ork Boyz lists"),
        ("Orks", "Boy > 'Eavy armour x2", "Already has one"),
        ("Orks", "Boy > Shoota >> Reload x2", "already has one"),
        ("Orks", "Boy > Red-dot", "must be fitted to a weapon"),
        ("Orks", "Boy > Shoota >> Choppa", "not a fitting"),
        ("Orks", "Boy > Mark: Nurgle", "cannot have a Mark"),
        ("Orks", "Boy > Advances: T, T", "twice"),
        ("Orks", "Boy > Skills: Dodge, Dodge", "twice"),
        ("Orks", "Yoof > Missions: 2", "cannot start a campaign with Mission Completed"),
        ("Orks", "Boy > Skills: Dodge > Slugga >> Free: yes", "changed starting wargear"),
        ("Chaos", "Chaos Space Marine", "has no Mark"),
        ("Chaos", "Chaos Cultist > Mark: Khorne", "cannot have a Mark"),
        ("Chaos", "Chaos Cultist > Boltgun", "Not on the Chaos Cultist’s lists"),
        ("Inquisition", "Initiate > Bonus: WS", "no bonus"),
        ("Grey Knights", "Grey Knight", "compulsory weapon"),
        ("Grey Knights", "Grey Knight > Falchions > Halberd", "Only one choice"),
        ("Grey Knights", "Gunner > Falchions > Psycannon", "Only one choice"),
        ("Grey Knights", "Gunner > Psycannon > Storm bolter >> Psybolts", "has been replaced"),
        ("Tyranids", "Tyranid Warrior > Pair of scything talons", "compulsory weapon"),
        ("Tyranids", "Tyranid Warrior > Deathspitter > Rending claws", "Only one choice"),
    ],
)
def test_one_fault_is_one_problem_with_its_reason(faction, lines, reason):
    (fault,) = faults(faction, lines)
    assert reason in fault


def test_the_platform_is_the_teams_needs_a_gunner_and_comes_alone():
    assert verdict("Eldar", f"{ELDAR}; {PLATFORM}").legal
    assert team_value(PRINTED, team_from(roster("Eldar", f"{ELDAR} > {PLATFORM}"))) == 430 + 160
    (crewless,) = verdict("Eldar", f"Dire Avenger Exarch; Dire Avenger x2; {PLATFORM}").problems
    assert "Guardian Defender Gunner" in crewless.text
    two = verdict("Eldar", f"{ELDAR}; {PLATFORM} x2")
    assert (two.total, len(two.problems)) == (430 + 320, 1)
    missiles = "Eldar missile launcher with plasma missiles and starshot missiles"
    assert verdict("Eldar", f"{ELDAR}; Heavy Weapon Platform with {missiles}").total == 630


def test_displaced_starting_wargear_returns_when_its_replacement_leaves():
    for faction, lines, displaced in (
        ("Orks", "Boy > 'Eavy armour", "squig-hide-armour"),
        ("Grey Knights", "Gunner > Psilencer", "storm-bolter"),
    ):
        built = roster(faction, lines)
        codex, (fighter,) = PRINTED.codex(built.faction), built.fighters
        assert displaced not in [gear.item for gear in carried(codex, fighter)]
        bare = without_gear(fighter, fighter.gear[-1].id)
        assert displaced in [gear.item for gear in carried(codex, bare)]


def test_a_kit_puts_a_fitting_on_the_weapon_before_it_and_has_the_same_ids_each_time():
    codex, items = PRINTED.codex("space-marine-scouts"), ["boltgun", "hellfire-bolts", "chainsword"]
    boltgun, chainsword = kit(codex, items, "a")
    assert [one.item for one in boltgun.fittings] == ["hellfire-bolts"]
    assert (boltgun, chainsword) == kit(codex, items, "a")


def test_a_successor_buys_from_the_leaders_lists_and_footnotes():
    built = roster("Orks", "Mid-campaign: yes; Spanner Boy > Role: Leader > Big shoota")
    barred = {o.name: o.barred for o in stores_for(PRINTED, built).offers(built.fighters[0])}
    assert barred["Power klaw"] == barred["Shoota"] == ""
    assert barred["Rokkit launcha"] == "Not on the leader’s lists."
    assert check_roster(built, PRINTED).legal


def test_a_team_with_a_past_has_no_points_limit_and_may_be_under_strength():
    lines = "Caches: 4; Limit: 10; Boss Nob > Frenzy: yes; Yoof x2 > Missions: 2"
    assert verdict("Orks", lines).legal


@pytest.mark.parametrize("faction", FACTIONS)
def test_whatever_the_shop_offers_passes_the_check_at_the_price_shown(faction):
    codex, dice = PRINTED.codex(faction), Random(1)
    for key in codex.faction.fighters:
        fighter, spent = new_fighter(codex, key, "", key), 0
        stores = stores_for(PRINTED, Roster(faction))
        for _ in range(8):
            offers = [("", offer) for offer in stores.offers(fighter)]
            for weapon in carried(codex, fighter):
                offers += [(weapon.id, offer) for offer in stores.fitting_offers(fighter, weapon)]
            if open_to := [pair for pair in offers if not pair[1].barred]:
                onto, offer = dice.choice(open_to)
                fighter, spent = with_gear(fighter, bought(offer.gear), onto), spent + offer.price
        checked = check_roster(Roster(faction, fighters=(fighter,)), PRINTED)
        refused = [one.text for one in checked.problems if "cannot take" in one.text]
        assert [text for text in refused if "has been replaced" not in text] == []
        assert checked.total == codex.types[key].cost + spent


def test_a_duplicate_has_the_same_gear_under_new_ids_and_no_experience():
    built = roster("Orks", "Boy > Skills: Dodge > Shoota >> Reload")
    (boy,) = built.fighters
    twin = editing.duplicate(PRINTED, built, boy, "Zog")
    assert [gear.item for gear in twin.gear] == [gear.item for gear in boy.gear]
    assert not {gear.id for gear in twin.gear} & {gear.id for gear in boy.gear}
    assert check_roster(replace(built, fighters=(twin,)), PRINTED).total == 60 + 25 + 13


def test_a_draft_can_be_brought_up_to_a_house_rules_prices():
    price = ("shadow-war", "ork-boyz", "lists", "basic-weapons", "wares", "shoota", "price")
    book, built = book_for(Overlay((Change(price, 30),))), roster("Orks", "Boy > Shoota >> Reload")
    assert check_roster(built, book).total == 60 + 25 + 13
    assert check_roster(editing.repriced(book, built), book).total == 60 + 30 + 15


@pytest.mark.parametrize("faction", FACTIONS)
def test_a_full_team_can_be_given_different_names(faction):
    built, codex, dice = Roster(faction), PRINTED.codex(faction), Random(3)
    for number in range(codex.faction.most):
        name = suggest_name(built, dice)
        recruit = new_fighter(codex, next(iter(codex.types)), name, str(number))
        built = editing.add_fighter(built, recruit)
    assert len({one.name for one in built.fighters}) == codex.faction.most
