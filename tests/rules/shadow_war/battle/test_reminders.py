"""What a game tells its players, so that they need not look it up."""

import pytest

from tests.support.rosters import PRINTED
from tests.support.shadow_war import FOUR, THREE, four_teams, orks_and_guard, out, question, remarks

MISSIONS = PRINTED.sequence.missions.values()


@pytest.mark.parametrize("mission", MISSIONS, ids=lambda one: one.name)
def test_no_set_up_leans_on_another_missions(mission):
    assert [one.name for one in MISSIONS if one != mission and one.name in mission.setup] == []
    assert "set" in mission.setup
    assert "first" in mission.setup


@pytest.mark.parametrize(
    ("teams", "answers", "told"),
    [(FOUR[:2], {}, []), (THREE, {}, ["to the left"]), (FOUR, {"partner": "Blues"}, ["Partners"])],
)
def test_a_bigger_game_is_told_of_edges_and_turns(teams, answers, told):
    said = remarks(four_teams().preview(answers, teams))
    assert [words for words in ("to the left", "Partners") if words in said] == told


def test_hidden_cache_gives_the_campaigns_own_points():
    war = orks_and_guard()
    war.house_rule("hidden_cache_points", 80)
    both = war.preview({"subplot:Orks": [3, 3], "subplot:Guard": [3, 3]})
    (row,) = (one for one in question(both, "subplot:Orks").table if one.name == "Hidden Cache")
    assert "+80 points" in row.reminder
    assert "+150 points" in remarks(both)


@pytest.mark.parametrize(("recovery", "is_told"), [(3, True), (4, False)])
def test_a_bonus_missed_only_by_a_recovery_roll_is_explained(recovery, is_told):
    third = {"end:Cole": "down", "recovery:Cole": [recovery], "injury:Cole": [4]}
    game = orks_and_guard().preview(out("Ames", "Bryn") | third)
    assert "Recovery rolls do not count" in remarks(game)
    assert ("No three-to-one bonus" in remarks(game)) == is_told
    assert game.state.forces["Orks"].caches == 1


def test_a_skill_roll_says_that_its_dice_are_a_choice():
    skilled = {"advance:Grukk:reward:0": [3, 4], "advance:Grukk:reward:table": "combat"}
    game = orks_and_guard().preview(skilled)
    assert "choose one of the two" in question(game, "advance:Grukk:reward:dice:0").hint


def test_only_points_beyond_the_usual_are_explained():
    game = orks_and_guard(Snik={"skills": ("scavenger",)}).preview({"subplot:Guard": [3, 3]})
    sums = "250 points: the usual 100, 100 for Hidden Cache and 50 for Snik’s Scavenger skill."
    assert sums in remarks(game)
    assert remarks(game).count("The game earned") == 1


def test_the_marks_that_everyone_has_come_first():
    game = orks_and_guard().preview()
    pieces = (piece for side in game.in_play({}).sides for piece in side.pieces)
    assert {tuple(one.label for one in piece.markers[:6]) for piece in pieces} == {
        ("Pinned", "Down", "Out", "Broken", "Hidden", "Flesh wounds")
    }
