import pytest

from campaign.rules.campaign import GUEST
from campaign.rules.problems import Refusal
from tests.support.shadow_war import captured, offered, orks_and_guard, remarks

ORKS_RESCUE = {"mission": "rescue", "attacker": "Orks", "party:Orks": [6], "guards:Guard": [1]}


def after_capture(*fighters, **caches):
    war = orks_and_guard(**caches)
    war.play({key: value for one in fighters for key, value in captured(one).items()})
    return war


def test_a_rescue_needs_a_captive():
    assert "rescue" not in offered(orks_and_guard().preview(), "mission")


def test_another_mission_against_the_captor_comes_with_a_warning():
    assert "Guard hold Snik. Play anything but a Rescue" in remarks(after_capture("Snik").preview())


def test_the_rescued_keep_their_gear_and_earn_nothing_and_the_rest_are_lost():
    war = after_capture("Zog", "Snik", "Nub")
    gear = war.fighter("Zog").gear
    war.play({**ORKS_RESCUE, "escaped": ["Zog"]})
    zog = war.fighter("Zog")
    assert (zog.captor, zog.gear, zog.missions) == ("", gear, 0)
    assert war.fighter("Snik") is war.fighter("Nub") is None
    assert war.team("Guard").owed == 100


def test_points_for_lost_captives_outlast_a_waived_resupply():
    war = after_capture("Snik")
    war.play()
    war.play()
    assert war.team("Guard").owed == 100


def test_the_first_of_two_rescues_does_not_forfeit_the_other_captive():
    war = after_capture("Snik", "Ames")
    war.play(ORKS_RESCUE)
    assert (war.fighter("Snik").captor, war.fighter("Ames").captor) == ("", "Orks")


def test_a_captured_leader_is_replaced_only_when_lost():
    war = after_capture("Grukk")
    assert (war.team("Orks").leader.name, war.team("Orks").supplies.points) == ("Grukk", 100)
    war.play({"successor:Orks": "Wazz"})
    assert (war.team("Orks").leader.name, war.team("Orks").supplies.swaps_only) == ("Wazz", True)


def test_a_ransom_moves_one_cache_for_each_captive():
    war = after_capture("Snik", "Nub", ork_caches=2)
    war.do("ransom", {"force": "Orks", "captives": ["Snik", "Nub"]})
    assert (war.team("Orks").caches, war.team("Guard").caches) == (1, 3)
    assert not war.fighter("Snik").captor


def test_a_ransom_beyond_the_teams_means_changes_nothing():
    war = after_capture("Snik", "Nub")
    with pytest.raises(Refusal, match="costs 2 caches, and Orks can spare 1"):
        war.do("ransom", {"force": "Orks", "captives": ["Snik", "Nub"]})
    assert war.fighter("Snik").captor == "Guard"


def test_captives_can_be_swapped():
    war = after_capture("Snik", "Ames")
    war.do("swap-captives", {"force": "Orks"})
    assert war.fighter("Snik").captor == war.fighter("Ames").captor == ""


@pytest.mark.parametrize("kind", ["release", "retire"])
def test_a_captor_frees_captives_by_releasing_them_or_retiring(kind):
    war = after_capture("Snik")
    war.do(kind, {"force": "Guard"})
    assert war.fighter("Snik").captor == ""


@pytest.mark.parametrize(("left_behind", "owed"), [(True, 100), (False, 0)])
def test_a_guest_may_attempt_a_rescue_and_failure_pays_the_captor(left_behind, owed):
    war = orks_and_guard()
    rescue = {"force:1": "guest", "mission": "rescue", "guards:Orks": [1]}
    war.play(rescue | {f"subplot:{GUEST}Guest": [3, 4], "captives-lost": left_behind})
    assert war.team("Orks").owed == owed
