from dataclasses import replace

import pytest

from campaign.rules.catalogue import BOOK
from campaign.rules.codec import to_json
from campaign.rules.effects import read_effect, write_effect
from campaign.rules.interview import Hold, run
from campaign.rules.shadow_war.building import editing
from campaign.rules.shadow_war.building.basket import basket_between, roster_after
from campaign.rules.shadow_war.building.equipment import with_gear, without_gear
from campaign.rules.shadow_war.building.quartermaster import bought
from campaign.rules.shadow_war.building.renaming import RENAME
from campaign.rules.shadow_war.building.resupply import RESUPPLY, budget
from campaign.rules.shadow_war.building.roster import as_it_stands, new_fighter, stores_for
from campaign.rules.shadow_war.effects import FighterLeft
from campaign.rules.shadow_war.team import Supplies
from tests.support.rosters import PRINTED, campaign_of, house_rules, named, roster, team_from

MOB = 'Boss Nob "Grukk" > Power klaw; Boy "Snik" > Shoota >> Reload; Boy "Nub"; Yoof "Zog"'


class Shopping:
    """Edits a roster as the builder does, and hands in the changes."""

    def __init__(self, faction="Orks", lines=MOB, points=100, **fields):
        fields = {"supplies": Supplies("game", points), "caches": 2, **fields}
        self.team = team_from(roster(faction, lines), **fields)
        self.roster = as_it_stands(self.team)

    def fighter(self, name):
        return named(self.roster.fighters, name)

    def gear(self, name, item):
        return next(gear.id for gear in self.fighter(name).gear if gear.item == item)

    def buy(self, name, item, onto=""):
        fighter, stores = self.fighter(name), stores_for(PRINTED, self.roster)
        weapon = next((gear for gear in fighter.gear if gear.item == onto), None)
        offers = stores.fitting_offers(fighter, weapon) if weapon else stores.offers(fighter)
        gear = bought(named(offers, item).gear)
        return self.edit(editing.update_fighter, with_gear(fighter, gear, weapon and weapon.id))

    def hire(self, kind, name="New"):
        recruit = new_fighter(PRINTED.codex(self.team.faction), kind, name, name)
        return self.edit(editing.add_fighter, recruit)

    def give(self, giver, item, receiver):
        gear = self.gear(giver, item)
        return self.edit(editing.hand_over, self.fighter(giver), gear, self.fighter(receiver))

    def drop(self, name, item):
        lighter = without_gear(self.fighter(name), self.gear(name, item))
        return self.edit(editing.update_fighter, lighter)

    def dismiss(self, name):
        return self.edit(editing.remove_fighter, self.fighter(name).id)

    def edit(self, change, *details):
        self.roster = change(self.roster, *details)
        return self

    def captured(self, name):
        captive = replace(self.fighter(name), captor="enemy")
        self.team = replace(self.team, fighters={**self.team.fighters, captive.id: captive})
        return self.edit(editing.update_fighter, captive)

    def confirm(self, traded=False, overlay=BOOK, held=None, team=None):
        answers = {
            "force": "team",
            "changes": to_json(basket_between(self.team, self.roster, traded)),
        }
        campaign = campaign_of(team or self.team, overlay=overlay)
        return run(RESUPPLY, campaign, answers, "entry", held=held)


def after(progress):
    assert progress.done, progress.obstacle
    return progress.state.forces["team"]


def test_case_9_a_traded_cache_makes_450_points_and_leaves_one_cache_fewer():
    shop = Shopping(points=100 + 150 + 2 * 50)
    assert budget(PRINTED, shop.team, traded=True) == 450
    for number, kind in enumerate(["boy"] * 7 + ["yoof"]):
        shop.hire(kind, f"New {number}")
    assert "Save 100 points, or trade a cache" in shop.confirm().obstacle
    team = after(shop.confirm(traded=True))
    assert (team.caches, len(team.fighters), team.supplies) == (1, 12, None)


def test_a_rearm_records_each_price_and_reads_as_sentences():
    shop = Shopping().buy("Nub", "Slugga").buy("Snik", "Red-dot laser sight", onto="shoota")
    progress = shop.give("Snik", "shoota", "Zog").confirm()
    assert as_it_stands(after(progress)) == shop.roster
    assert [one.sentence(progress.state) for one in progress.effects] == [
        "Snik handed the shoota with weapon reload to Zog.",
        "Nub bought the slugga (10 points).",
        "Zog bought the red-dot laser sight for the shoota (15 points).",
        "That used 25 of the 100 points that Da Krumpas had.",
    ]
    assert [read_effect(write_effect(one)) for one in progress.effects] == progress.effects


def test_a_recruit_is_equipped_from_the_same_points_and_swaps_go_on_beside():
    shop = Shopping().hire("boy").buy("New", "Shoota").give("Snik", "shoota", "Nub")
    assert len(after(shop.confirm()).fighters) == 5
    assert "Save 10 points" in shop.buy("New", "Stikkbombs").confirm().obstacle


@pytest.mark.parametrize(
    ("shopping", "reason"),
    [
        (lambda shop: shop.hire("yoof").buy("Nub", "Slugga"), "never both"),
        (lambda shop: shop.hire("boy").give("Snik", "shoota", "New"), "hired in this Resupply"),
        (lambda shop: shop.give("Grukk", "power-klaw", "Nub"), "Boss Nob only"),
        (lambda shop: shop.give("Snik", "shank", "Nub"), "cannot be handed over"),
        (lambda shop: shop.drop("Snik", "shank"), "stays with its fighter"),
        (lambda shop: shop.dismiss("Grukk"), "leader cannot be dismissed"),
        (lambda shop: shop.captured("Snik").dismiss("Snik"), "captive cannot be dismissed"),
        (lambda shop: shop.captured("Snik").give("Snik", "shoota", "Nub"), "out of reach"),
        (lambda shop: shop.captured("Snik").buy("Snik", "Slugga"), "is a captive"),
        (lambda shop: shop.hire("yoof", "A").hire("yoof", "B").hire("yoof"), "at most 3 new"),
    ],
)
def test_what_a_resupply_does_not_allow_is_one_problem(shopping, reason):
    (problem,) = shopping(Shopping()).confirm().problems
    assert reason in problem.text


def test_captive_points_wait_for_an_action_and_other_points_lapse():
    shop = Shopping(owed=100)
    assert budget(PRINTED, shop.team) == 200
    idle = after(shop.confirm(traded=True))
    assert (idle.owed, idle.supplies, idle.caches) == (100, None, 2)
    assert after(shop.buy("Nub", "Slugga").confirm()).owed == 0


def test_a_cache_promised_to_an_open_game_cannot_be_traded():
    shop = Shopping().hire("boy", "A").hire("boy", "B")
    assert shop.confirm(traded=True, held={"team": Hold("draft", 1)}).done
    assert "promised" in shop.confirm(traded=True, held={"team": Hold("draft", 2)}).obstacle


def test_after_a_leaders_death_gear_can_be_swapped_but_not_bought():
    shop = Shopping(supplies=Supplies("game", swaps_only=True), owed=100)
    assert after(shop.give("Snik", "shoota", "Nub").confirm()).owed == 100
    assert "only swap gear" in shop.buy("Nub", "Slugga").confirm().obstacle


def test_a_team_outside_its_limits_may_add_anyone_who_makes_it_no_worse():
    lines = "Boss Nob; Yoof x4"
    assert Shopping(lines=lines).hire("boy").confirm().done
    assert Shopping(lines=lines).hire("boy").hire("yoof", "Zog").confirm().done
    assert not Shopping(lines=lines).hire("yoof").confirm().done


def test_captives_count_toward_the_limits_and_a_successor_frees_a_specialists_place():
    lines = 'Boss Nob; Spanner Boy "A"; Spanner Boy'
    assert not Shopping(lines=lines).captured("A").hire("spanner-boy").confirm().done
    succeeded = "Spanner Boy > Role: Leader; Spanner Boy"
    assert Shopping(lines=succeeded).hire("spanner-boy").confirm().done


def test_a_dismissed_fighter_can_leave_gear_behind():
    team = after(Shopping().give("Snik", "shoota", "Nub").dismiss("Snik").confirm())
    assert [(one.fighter.name, one.fate) for one in team.departed] == [("Snik", "dismissed")]
    assert named(team.fighters.values(), "Nub").gear[-1].item == "shoota"


def test_the_house_rules_can_forbid_dismissal_and_swaps_with_new_recruits():
    assert not Shopping().dismiss("Nub").confirm(overlay=house_rules(dismissal=False)).done
    swap = Shopping().give("Snik", "shoota", "Zog")
    assert not swap.confirm(overlay=house_rules(recruits_never_swap=True)).done


def test_a_tyranid_replaces_its_starting_talons_at_the_new_weapons_full_price():
    def warrior():
        return Shopping("Tyranids", 'Tyranid Warrior "W" > Deathspitter')

    whip = "Lash whip and bonesword"
    assert "Only one choice" in warrior().buy("W", whip).confirm().obstacle
    assert "compulsory" in warrior().drop("W", "pair-of-scything-talons").confirm().obstacle
    progress = warrior().drop("W", "pair-of-scything-talons").buy("W", whip).confirm()
    assert progress.effects[-1].spent == 100


def test_a_launchers_second_ammunition_costs_the_difference_between_bundles():
    shop = Shopping("Scouts", 'Scout Gunner "G" > Missile launcher with frag missiles')
    shop.buy("G", "Super krak missiles", onto="missile-launcher")
    assert shop.confirm().effects[-1].spent == 225 - 175


def test_a_platform_is_bought_only_with_a_gunner_and_outlives_them():
    def with_platform(lines):
        shop = Shopping("Eldar", lines, points=200)
        offer = named(stores_for(PRINTED, shop.roster).platform_offers(None), "Starcannon")
        return shop.edit(lambda built: replace(built, platform=bought(offer.gear))).confirm()

    assert after(with_platform("Guardian Defender Gunner")).platform.paid == 200
    assert "no crew" in with_platform("Dire Avenger").obstacle
    crewless = Shopping("Eldar", "Dire Avenger; Heavy Weapon Platform with starcannon")
    assert after(crewless.confirm()).platform.item == "starcannon"


def test_after_a_correction_the_changes_hold_unless_they_concern_who_is_gone():
    shop = Shopping().buy("Nub", "Slugga")

    def slain(name):
        return FighterLeft("team", shop.fighter(name).id, "slain").changed(shop.team)

    assert len(after(shop.confirm(team=slain("Zog"))).fighters) == 3
    assert "Nub is no longer in the team" in shop.confirm(team=slain("Nub")).obstacle
    assert "no Resupply waiting" in shop.confirm(team=replace(shop.team, supplies=None)).refusal


def test_changes_give_back_the_roster_that_they_were_taken_from():
    shop = Shopping().give("Snik", "shoota", "Nub").drop("Grukk", "power-klaw").hire("yoof")
    basket = basket_between(shop.team, shop.dismiss("Zog").roster)
    assert roster_after(PRINTED, shop.team, basket) == shop.roster


def test_fighters_can_be_renamed_and_reordered_at_any_time():
    shop = Shopping(supplies=None)
    zog = shop.fighter("Zog").id
    answers = {"force": "team", f"name:{zog}": "Big Zog", "order": [zog]}
    team = after(run(RENAME, campaign_of(shop.team), answers, "entry"))
    assert [one.name for one in team.fighters.values()] == ["Big Zog", "Grukk", "Snik", "Nub"]
