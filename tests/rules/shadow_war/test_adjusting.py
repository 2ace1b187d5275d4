import pytest

from campaign.rules.problems import Refusal
from tests.support.shadow_war import orks_and_guard, slain


def adjusted(war, fighter, change, **answers):
    base = {"force": "Orks", "fighter": fighter, "change": change, "note": "Agreed on the night"}
    war.do("adjust-fighter", base | answers)
    return war.fighter(fighter)


def test_an_adjustment_needs_a_note():
    with pytest.raises(Refusal, match="Why"):
        orks_and_guard().do("adjust-caches", {"force": "Orks", "by": 2})


def test_caches_can_be_adjusted_only_within_their_bounds():
    war = orks_and_guard(ork_caches=3)
    war.do("adjust-caches", {"force": "Orks", "by": -2, "note": "Late"})
    assert war.team("Orks").caches == 1
    with pytest.raises(Refusal, match="from -1 to 14"):
        war.do("adjust-caches", {"force": "Orks", "by": 15, "note": "Generous"})


def test_a_status_can_be_set_and_cleared():
    war = orks_and_guard()
    assert adjusted(war, "Snik", "status", status="captive", captor="Guard").captor == "Guard"
    snik = adjusted(war, "Snik", "status", status="recovering")
    assert (snik.captor, snik.recovering) == ("", True)
    assert not adjusted(war, "Snik", "status", status="fit").recovering


def test_removing_the_leader_asks_for_a_successor():
    war = orks_and_guard()
    adjusted(war, "Grukk", "status", status="slain", **{"successor:Orks": "Nub"})
    assert war.team("Orks").leader.name == "Nub"


def test_a_dead_leader_comes_back_without_making_two():
    war = orks_and_guard()
    war.play({**slain("Grukk"), "successor:Orks": "Nub"})
    assert adjusted(war, "Grukk", "").role == "trooper"
    assert adjusted(war, "Grukk", "promote").role == "leader"
    assert war.fighter("Nub").role == "trooper"


def test_skills_advances_and_rages_come_and_go():
    war = orks_and_guard()
    adjusted(war, "Snik", "add-skill", skill="dodge")
    adjusted(war, "Snik", "add-advance", advance="T")
    snik = adjusted(war, "Snik", "add-rage", rage="frenzy")
    assert (snik.skills, snik.advances, snik.frenzy) == (("dodge",), ("T",), True)
    for trait in ("dodge", "T", "frenzy"):
        snik = adjusted(war, "Snik", "remove-trait", trait=trait)
    assert (snik.skills, snik.advances, snik.frenzy) == ((), (), False)


def test_a_profile_change_shows_on_the_card_and_adds_no_value():
    war = orks_and_guard()
    adjusted(war, "Nub", "profile", characteristic="M", by=-1)
    assert (war.card("Nub").stat("M").text, war.card("Nub").value) == ('3"', 60)


def test_gear_can_be_issued_fitted_and_taken_away():
    war = orks_and_guard()
    shoota = next(gear.id for gear in war.fighter("Snik").gear if gear.item == "shoota")
    adjusted(war, "Snik", "add-gear", item="red-dot-laser-sight", onto=shoota)
    assert war.card("Snik").value == 60 + 25 + 15
    adjusted(war, "Snik", "remove-gear", gear=shoota)
    assert war.card("Snik").value == 60
