"""Results given without their dice, and rolling everything at once."""

from campaign.app.app import App
from campaign.club.history.report import report
from tests.support.shadow_war import THREE, four_teams, orks_and_guard, question, told

ADVANCE = "advance:Grukk:reward"


def test_a_told_row_is_kept_and_reported_with_no_dice():
    war = orks_and_guard()
    game = war.play({"subplot:Orks": told("hidden-cache")})
    assert game.answers["subplot:Orks"] == {"told": "hidden-cache"}
    assert war.team("Orks").supplies.points == 200
    line = next(one for one in report(war.club, war.id, game.id).lines if one.prompt == "Subplot")
    assert (line.answer, line.dice) == ("Hidden Cache (as told)", ())


def test_a_skill_is_told_in_place_of_its_table_or_of_its_dice():
    war, skilled = orks_and_guard(), {f"{ADVANCE}:0": told("skilled")}
    war.play(skilled | {f"{ADVANCE}:table": "told:burly"})
    war.play(skilled | {f"{ADVANCE}:table": "muscle", f"{ADVANCE}:dice:0": told("headbutt")})
    assert war.fighter("Grukk").skills == ("burly", "headbutt")


def test_a_skill_that_is_known_or_on_a_closed_table_cannot_be_told():
    war = orks_and_guard(Grukk={"skills": ("burly",)})
    for skill, why in (("burly", "Burly: known"), ("catfall", "no longer on offer")):
        answers = {f"{ADVANCE}:0": told("skilled"), f"{ADVANCE}:table": f"told:{skill}"}
        assert why in war.preview(answers).obstacle


def test_a_told_result_may_still_be_rerolled():
    war = orks_and_guard(Snik={"skills": ("survivor",)})
    progress = war.preview({"end:Snik": "out", "injury:Snik": told("head-wound")})
    assert question(progress, "injury:Snik:offer").options[0].label == "Keep Head Wound"


def test_a_told_recovery_stays_a_recovery_when_toxic_ash_is_added():
    answers = {"end:Snik": "down", "recovery:Snik": told("high"), "subplot:Orks": told("toxic-ash")}
    assert orks_and_guard().preview(answers).done


def test_one_press_rolls_up_to_the_next_decision_and_is_one_step_back():
    war = orks_and_guard()
    answers = war.draft({"end:Snik": "down", "end:Gob": "out", "end:Ames": "out"}).answers
    editor = App(war.club, war.id).start("game", answers | {"injury:Gob": [4]})
    before = dict(editor.answers)
    editor.roll_outstanding()
    assert {"recovery:Snik", "injury:Ames"} <= editor.answers.keys()
    assert editor.answers["injury:Gob"] == [4]
    assert editor.progress.open
    assert not editor.outstanding_rolls()
    editor.step_back()
    assert editor.answers == before


def test_fewer_sides_lets_the_last_team_go():
    war = four_teams()
    app = App(war.club, war.id)
    editor = app.log_game(*THREE)
    assert editor.progress.match == "Orks v Guard v Reds"
    editor.answer("sides", 2)
    assert (app.about(editor.draft), set(editor.draft.holds)) == ({"Orks", "Guard"},) * 2
