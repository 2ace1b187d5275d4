"""Told results, Roll all, and games of more than two, through the window."""

from PySide6.QtWidgets import QComboBox, QScrollArea

from tests.support.questions import field
from tests.support.shadow_war import FOUR, captured, four_teams
from tests.support.ui import text_on, visible

TABLE = {"force:0": "Orks", "force:1": "Guard", "sides": 2}


def answers(session):
    return session.app.drafts()[0].answers


def tell(user, key, result):
    user.click(result, within=field(user, key))


def test_a_routine_game_from_a_table_takes_twenty_inputs_or_fewer(war, user, session):
    session.start("game", TABLE)
    user.inputs = 1  # the click on the table
    user.click("Kill Team Fight")
    tell(user, "subplot:Orks", "Hidden Cache")
    tell(user, "subplot:Guard", "Indomitable")
    user.click("Next")
    tell(user, "winner", "Orks")
    tell(user, "end:Gob", "Out")
    tell(user, "end:Ames", "Out")
    user.click("Next")
    tell(user, "injury:Gob", "Head Wound")
    tell(user, "injury:Ames", "Full Recovery")
    user.type("2")
    for fighter, skill in (("Snik", "Burly"), ("Holt", "Fast Shot")):
        user.click(fighter)
        tell(user, f"advance:{fighter}", "Skilled")
        user.click(skill)
    user.press("Return", "Return")
    assert (war.team("Orks").caches, war.team("Orks").supplies.points) == (4, 200)
    assert (war.fighter("Snik").skills, war.fighter("Holt").skills) == (("burly",), ("fast-shot",))
    assert war.fighter("Gob").frenzy
    assert user.inputs <= 20


def test_a_told_row_shows_no_dice_and_a_die_takes_its_place(war, user, session):
    session.start("game", TABLE | {"mission": "kill-team-fight"})
    tell(user, "subplot:Orks", "Hidden Cache")
    assert "As told" in text_on(field(user, "subplot:Orks"))
    for face in "34":
        tell(user, "subplot:Orks", face)
    assert answers(session)["subplot:Orks"] == [3, 4]


def test_one_press_or_key_rolls_for_every_side(war, user, session):
    session.start("game", TABLE | {"mission": "ambush"})
    user.click("Roll all")
    assert {"attacker", "subplot:Orks", "subplot:Guard"} <= answers(session).keys()
    assert not user.find("Roll all").isEnabled()
    user.press("Ctrl+Z")
    assert "attacker" not in answers(session)
    field(user, "attacker").setFocus()
    user.press("Shift+R")
    assert "subplot:Guard" in answers(session)


def test_enter_does_not_waive_a_resupply_and_the_points_at_stake_show(war, user, session):
    war.play({"subplot:Orks": [3, 3]})
    session.start("game", TABLE)
    assert user.sees("Or give up the 200 points")
    user.press("Return", "Return")
    assert "waive:Orks" not in answers(session)
    user.press("Space")
    assert "waive:Orks" in answers(session)


def test_a_table_marked_rescue_starts_on_rescue_with_the_rescuer_attacking(war, user, session):
    war.play(captured("Ames"))
    session.start(
        "game", TABLE | {"mission": "rescue", "waive:Orks": "waive", "waive:Guard": "waive"}
    )
    assert (field(user, "mission").value, field(user, "attacker").value) == ("rescue", "Guard")


def test_fighters_show_their_type_and_weapon_and_operatives_their_profile(war, user, session):
    session.start("game", war.draft().answers)
    user.click("Muster")
    operatives = user.find("Special operative", QComboBox)
    assert all(" WS" in operatives.itemText(n) for n in range(1, operatives.count()))
    user.click("Result")
    assert "Spanner Boy, big shoota" in text_on(field(user, "end:Wazz"))
    user.click("Advance")
    assert "Boy, shoota" in user.find("Snik", within=field(user, "advancing:Orks")).toolTip()


def test_a_missions_set_up_unfolds_at_the_muster(war, user, session):
    session.start("game", TABLE | {"mission": "scavengers"})
    assert not user.sees("Monster roll")
    user.click("Set-up")
    assert user.sees("Monster roll")


def test_four_teams_play_in_pairs_and_every_step_fits_the_page(user, session):
    war = four_teams(club=session.club, campaign=session.campaign_id)
    session.announce()

    def fits():
        return not any(
            one.horizontalScrollBar().maximum() for one in visible(user.front, QScrollArea)
        )

    session.log_game("Orks", "Guard")
    user.type("4", into="Teams")
    tell(user, "force:2", "Reds")
    tell(user, "force:3", "Blues")
    user.click("Orks with Reds")
    user.click("Kill Team Fight")
    assert (user.sees("Orks and Reds v Guard and Blues"), fits()) == (True, True)
    user.type("34" * 4)
    user.click("Next")
    tell(user, "winner", "Guard and Blues")
    tell(user, "end:Red Gob", "Out")
    assert fits()
    user.click("Next")
    user.type("14")
    tell(user, "felled-by:Red Gob", "Blues")
    user.type("23")
    for team in FOUR:
        leader = war.team(team).leader.name
        tell(user, f"advancing:{team}", leader)
        tell(user, f"advance:{leader}", "Skilled")
        assert fits()
        tell(user, f"advance:{leader}:reward:table", "Disarm")
    user.click("Next")
    assert (user.sees("Guard and Blues beat Orks and Reds"), fits()) == (True, True)
    user.press("Return")
    assert [war.team(one).caches for one in FOUR] == [1, 2, 1, 3]
    assert war.fighter("Red Gob").captor == "Blues"
