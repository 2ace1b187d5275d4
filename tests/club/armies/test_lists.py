from dataclasses import replace

import pytest

from campaign.club.armies.actions import confirm_list, list_answers, list_drafts, rename_army
from campaign.club.armies.editing import recognise_units, recruit, reserves, with_pick
from campaign.club.armies.sheets import armies_outside, current_sheet, revision_changes
from campaign.club.club import Club
from campaign.club.history.replay import replay
from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.club.journal import CLUB
from campaign.rules.army import ArmyList, Unit, Upgrade
from campaign.rules.codec import to_json
from campaign.rules.problems import Refusal
from campaign.rules.questions import Who
from tests.support.armies import War

REGIMENT_PRICE = ("kings-of-war", "dwarfs", "units", "ironclad", "sizes", "Regiment", "points")


def set_price(war, points):
    rule = Amendments((Amendment(REGIMENT_PRICE, "a new price", points),))
    war.club.do(war.id, "house-rules", {"amendments": to_json(rule)})


def test_building_an_army_enters_it_in_the_campaign_as_one_step_of_undo(war, dwarfs):
    assert war.season.forces[dwarfs].name == "Karak Watch"
    assert [named.name for named in war.army(dwarfs).lists] == ["1,000 points"]
    assert current_sheet(war.season, dwarfs).verdict.total == 180

    assert war.club.undo().label == "Raised Karak Watch"
    assert not war.club.state.armies
    assert not war.season.forces


def test_reopening_the_club_finds_the_same_armies_and_battles(war, dwarfs, rivals):
    set_price(war, 100)
    war.revise(dwarfs, war.units(dwarfs)[0])
    war.fight(dwarfs, rivals, {"winner": "0", "deeds": True})
    reopened = Club(war.club.storage)
    assert reopened.state == war.club.state
    assert reopened.season(war.id) == war.season


def test_a_list_that_breaks_a_rule_needs_the_organisers_note(war):
    troops_alone = war.roster("Dwarfs", "Ironclad (Troop)")
    with pytest.raises(Refusal, match="Troop"):
        war.enlist("Scouts", troops_alone)
    assert not war.club.state.players

    force = war.enlist("Scouts", troops_alone, overrule="A learning game")
    assert war.army(force).lists[0].latest.overruled == "A learning game"


def test_a_list_is_judged_under_the_house_rules_it_was_built_with(war):
    set_price(war, 50)
    force = war.enlist("Cheap", war.roster("Dwarfs", "Ironclad (Regiment)", limit=50))
    (entry,) = (one for one in war.club.stream(CLUB).live() if one.kind == "army-list")
    set_price(war, 500)

    assert replay(war.club, entry, war.club.before(entry), entry.answers).done
    assert not current_sheet(war.season, force).verdict.legal


@pytest.mark.parametrize(
    ("roster", "reason"),
    [
        (ArmyList("dwarfs", 1000), "at least one unit"),
        (ArmyList("martians", 1000, (Unit("a", "x"),)), "no army list called"),
        (ArmyList("dwarfs", 0, (Unit("a", "dwarfs/ironclad", "Horde"),)), "points limit"),
        (ArmyList("dwarfs", 1000, (Unit("a", "dwarfs/ironclad", "Horde"),) * 2), "twice"),
    ],
)
def test_a_list_that_makes_no_sense_cannot_be_overruled(war, roster, reason):
    with pytest.raises(Refusal, match=reason):
        war.enlist("Odd", roster, overrule="Please")


def test_names_of_armies_and_of_an_armys_lists_are_not_used_twice(war, dwarfs):
    roster, army = war.roster("Dwarfs", "Ironclad (Horde)"), war.army(dwarfs).id
    with pytest.raises(Refusal, match="already has an army called Karak Watch"):
        war.enlist("karak  watch", roster)
    with pytest.raises(Refusal, match="already has a list"):
        war.save(roster, army, **{"list-name": "1,000 Points"})
    war.save(roster, army)
    assert [one.name for one in war.army(dwarfs).lists] == ["1,000 points", "1,000 points (2)"]


def test_an_army_keeps_its_faction(war, dwarfs):
    with pytest.raises(Refusal, match="another faction"):
        war.save(war.roster("Ogres", "Warriors (Horde)"), war.army(dwarfs).id)


def test_the_differences_between_revisions_are_told_in_words(war, dwarfs):
    guard, _ = war.units(dwarfs)
    (grown,) = war.roster("Dwarfs", "Ironclad (Horde) + Throwing Mastiff").units
    (lord,) = war.roster("Dwarfs", 'Dwarf Lord "Borin"').units
    war.revise(dwarfs, replace(grown, id=guard.id, name="Longbeards"), lord)

    army = war.army(dwarfs)
    assert revision_changes(war.club.state, army, army.lists[0]) == [
        [],
        [
            "Added Borin, Dwarf Lord: 105 points.",
            "Removed Ironclad (Troop): 70 points.",
            "Old Guard is now called Longbeards.",
            "Longbeards went from Ironclad (Regiment) to Ironclad (Horde).",
            "Longbeards took Throwing Mastiff.",
            "The total went from 180 to 300 points.",
        ],
    ]


def test_a_retired_list_is_no_longer_the_usual_one(war, dwarfs):
    army = war.army(dwarfs).id
    war.save(war.roster("Dwarfs", "Ironclad (Horde)", limit=2000), army)
    assert current_sheet(war.season, dwarfs).limit == 2000

    war.club.do(CLUB, "retire-list", {"army": army, "list": war.army(dwarfs).lists[-1].id})
    assert current_sheet(war.season, dwarfs).limit == 1000


def test_renaming_an_army_renames_it_in_all_but_archived_campaigns(war, dwarfs):
    army = war.army(dwarfs).id
    spring = War.begin(club=war.club, name="Spring")
    again = war.club.do(spring.id, "enter-army", {"army": army}).id
    war.club.do(CLUB, "archive-campaign", {"campaign": war.id})
    with war.club.acting() as batch:
        rename_army(batch, {"army": army, "name": "Karak Guard", "player": Who.named("Lee")})

    force = spring.season.forces[again]
    assert (force.name, spring.season.player_of(force).name) == ("Karak Guard", "Lee")
    assert war.season.forces[dwarfs].name == "Karak Watch"


def test_an_army_enters_a_campaign_once_and_only_one_of_its_own_game(war, dwarfs):
    spring = War.begin(club=war.club, name="Spring")
    other_game = War.begin("chronopia", war.club, "Skirmishes")
    assert [army.name for army in armies_outside(spring.season)] == ["Karak Watch"]
    for campaign in (war, other_game):
        with pytest.raises(Refusal, match="no other"):
            war.club.do(campaign.id, "enter-army", {"army": war.army(dwarfs).id})


@pytest.mark.parametrize("by_name", [False, True])
def test_a_paper_force_given_an_army_keeps_its_results(war, dwarfs, by_name):
    paper = war.paper("Pencilled", "Pat")
    war.fight(paper, dwarfs, {"winner": "0"})
    roster = war.roster("Ogres", "Warriors (Horde)")

    assert war.enlist("Pencilled", roster, "Pat", force=None if by_name else paper) == paper
    assert war.season.forces[paper].faction == "ogres"
    assert str(war.history(paper).record) == "1-0-0"


def test_a_draft_is_listed_in_its_own_campaign_and_comes_back_after_undo(war):
    other_game = War.begin("chronopia", war.club, "Skirmishes")
    spring = War.begin(club=war.club, name="Spring")
    answers = list_answers(war.season, war.roster("Dwarfs", "Ironclad (Horde)"))
    draft = war.club.start(CLUB, "army-list", answers | {"name": "A", "player": Who.named("B")})
    assert [len(list_drafts(war.club, one.id)) for one in (war, other_game, spring)] == [1, 0, 0]

    with war.club.acting() as batch:
        confirm_list(batch, draft)
    assert not list_drafts(war.club, war.id)
    war.club.undo()
    assert [one.id for one in list_drafts(war.club, war.id)] == [draft.id]
    assert not list_drafts(war.club, other_game.id)


def test_a_named_unit_that_was_dropped_can_be_brought_back(war, dwarfs):
    guard, _ = war.units(dwarfs)
    war.revise(dwarfs, recruit(guard))
    army = war.army(dwarfs)
    assert reserves(army, army.lists[0].latest.roster) == [guard]


def test_a_list_read_from_text_recognises_the_armys_units(war, dwarfs):
    read = war.roster("Dwarfs", "Ironclad (Troop) x2", 'Ironclad (Horde) "old guard"')
    guard, troop = war.units(dwarfs)
    ids = [unit.id for unit in recognise_units(war.army(dwarfs), read).units]
    assert ids == [troop.id, read.units[1].id, guard.id]


def test_taking_one_of_an_exclusive_group_puts_the_other_back():
    sword, axe = (Upgrade(key, key, "Artefacts", 5, one_of_group=True) for key in ("sword", "axe"))
    horse = Upgrade("horse", "Horse", "Options", 25)
    unit = Unit("a", picks={"sword": 1, "horse": 1})
    assert with_pick(unit, axe, 1, [sword, axe, horse]).picks == {"horse": 1, "axe": 1}
    assert with_pick(unit, horse, 0, [sword, axe, horse]).picks == {"sword": 1}
