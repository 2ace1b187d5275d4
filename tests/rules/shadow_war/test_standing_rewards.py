from dataclasses import dataclass, replace

import pytest

from campaign.rules.campaign import Referee
from campaign.rules.catalogue import BOOK
from campaign.rules.codec import to_json
from campaign.rules.interview import run
from campaign.rules.problems import Refusal
from campaign.rules.questions import Who
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.enlisting import check_entry, veteran, veterans_in
from campaign.rules.shadow_war.building.roster import Roster, as_it_stands, team_value
from campaign.rules.shadow_war.building.workbench import Enlistment
from campaign.rules.shadow_war.game import GAME
from tests.support.house_rules import Organiser
from tests.support.shadow_war import orks_and_guard, question, slain

RESULT = {"force:0": "Orks", "force:1": "Guard", "winner": "0", "score:0": 2, "score:1": 1}


@dataclass(frozen=True)
class ByCaches(Referee):
    def places(self, campaign, date):
        assert not campaign.games
        ranked = sorted(campaign.forces.values(), key=lambda team: -team.caches)
        return {team.id: place for place, team in enumerate(ranked, 1)}


def rewarding(war, name, **values):
    war.amend({f"sequence rewards {name} {key}": value for key, value in values.items()})
    return war


def refereed(war, kind, answers):
    season = war.season.copy()
    season.referee = ByCaches()
    progress = run(war.club.procedure(war.id, kind), season, answers, "game")
    assert progress.done, progress.obstacle
    return progress.state.forces


def with_a_gap_of_250():
    war = orks_and_guard()
    orks, guard = (team_value(book_for(BOOK), war.team(one)) for one in ("Orks", "Guard"))
    gift = {"item": "typed-in", "item-name": "Medal", "price": orks - guard + 250, "note": "Won"}
    war.do("adjust-fighter", {"force": "Guard", "fighter": "Holt", "change": "add-gear", **gift})
    return war


@pytest.mark.parametrize(("most", "times"), [(0, 2), (1, 1), (3, 2)])
def test_an_underdog_is_paid_for_each_whole_gap_in_value(most, times):
    war = rewarding(with_a_gap_of_250(), "underdog", caches=1, points=25, most=most)
    war.play({"winner": "draw"})
    orks, guard = war.team("Orks"), war.team("Guard")
    assert (orks.caches, orks.supplies.points) == (1 + times, 100 + 25 * times)
    assert (guard.caches, guard.supplies.points) == (1, 100)


def test_a_reward_in_points_waits_while_the_team_can_only_swap_gear():
    war = rewarding(with_a_gap_of_250(), "underdog", points=25)
    war.play(slain("Grukk") | {"successor:Orks": "Snik"})
    assert (war.team("Orks").supplies.swaps_only, war.team("Orks").owed) == (True, 50)


@pytest.mark.parametrize(("guard_caches", "bonus"), [(5, 2), (1, 0)])
def test_beating_a_higher_team_pays_in_a_full_game_and_a_result(guard_caches, bonus):
    war = rewarding(orks_and_guard(3, guard_caches), "upset", caches=2)
    assert refereed(war, "game", war.preview().answers)["Orks"].caches == 3 + 1 + bonus
    assert refereed(war, "result", RESULT)["Orks"].caches == 3 + 2 + bonus


def test_paying_an_operative_does_not_make_the_leader_a_lower_team():
    war = rewarding(orks_and_guard(3, 3), "upset", caches=2)
    answers = war.preview({"operative:Orks:0": "painboy"}).answers
    assert refereed(war, "game", answers)["Orks"].caches == 3 - 1 + 1


def test_a_bye_pays_up_to_the_target_and_begins_a_resupply():
    war = rewarding(orks_and_guard(14), "bye", caches=2, points=50)
    war.do("bye", {"force": "Orks"})
    orks = war.team("Orks")
    assert (orks.caches, orks.supplies.points, war.season.victor) == (15, 50, "")


def test_paint_is_asked_about_only_where_it_pays_and_is_remembered():
    war = orks_and_guard()
    assert question(war.preview(), "painted:Orks") is None
    rewarding(war, "painted", caches=1).play({"painted:Orks": True})
    war.do("result", RESULT)
    assert (war.team("Orks").caches, war.team("Guard").caches) == (1 + 1 + 2 + 1, 1 + 1)


def test_a_late_joiner_has_more_for_each_game_missed():
    war = orks_and_guard()
    war.house_rule("starting_points", 100)
    rewarding(war, "late_joiner", points=300, caches=1)
    old = as_it_stands(war.team("Orks"))
    fighters = tuple(replace(one, id=f"new {one.id}") for one in old.fighters)
    roster = Roster(old.faction, old.sub_faction, fighters)
    answers = {"name": "Late", "player": Who.named("Kit"), "roster": to_json(roster)}
    war.play()
    with pytest.raises(Refusal, match="the limit is 400"):
        war.do("enlist", answers)
    war.play()
    assert Enlistment(war.season, roster).points == 700
    assert war.team(war.do("enlist", answers).id).caches == 2


@pytest.mark.parametrize(
    ("name", "alone"), [("upset", False), ("late_joiner", False), ("underdog", True)]
)
def test_corrections_may_skip_a_game_only_while_no_reward_reads_other_teams(name, alone):
    war = rewarding(orks_and_guard(), name, points=10)
    assert GAME.reads_only_its_sides(war.season.overlay) is alone


@pytest.mark.parametrize(("kept", "hatreds"), [(True, ("Holt (Guard)",)), (False, ())])
def test_veterans_keep_their_hatreds_only_by_house_rule(kept, hatreds):
    war = orks_and_guard(Snik={"hatreds": ("Holt",)})
    war.house_rule("veterans_keep_hatreds", kept)
    book, roster = book_for(war.season.overlay), Roster("ork-boyz", "goffs")
    old = [one for _, one in veterans_in(war.season, "ork-boyz", finished=True)]
    back = tuple(veteran(book, roster, one, ["Fought."]) for one in old)
    assert next(one for one in back if one.name == "Snik").other_hatreds == hatreds
    assert check_entry(replace(roster, fighters=back), book).legal


def test_an_organiser_grants_points_on_top_of_a_waiting_resupply():
    war = orks_and_guard()
    war.play()
    war.do("grant-points", {"force": "Orks", "points": 35, "note": "Best terrain"})
    assert war.team("Orks").supplies.points == 135


def test_the_editor_sets_a_reward():
    organiser = Organiser()
    organiser.change("", "Standing rewards", {"A bye: Caches": 2})
    assert book_for(organiser.season.overlay).sequence.rewards.bye.caches == 2
