from dataclasses import replace

import pytest

from campaign.rules.choosing import A_GUEST
from campaign.rules.shadow_war.effects import SkillGained
from tests.support.questions import field
from tests.support.shadow_war import ORKS, captured, orks_and_guard
from tests.support.ui import User, find_all, settle, text_on
from ui.undoing import undo
from ui.widgets import Card


def muster(user):
    user.click("Log a game")
    user.click("Orks", within=field(user, "force:0"))
    user.click("Guard", within=field(user, "force:1"))
    user.click("Kill Team Fight")
    user.type("3434")
    user.press("Return")


def to_the_injuries(user):
    muster(user)
    user.click("Orks", within=field(user, "winner"))
    user.click("Out", within=field(user, "end:Gob"))
    user.click("Out", within=field(user, "end:Ames"))
    user.click("Next")


def test_a_routine_game_takes_thirty_five_clicks_and_keys_or_fewer(war, user):
    to_the_injuries(user)
    user.type("45")  # both injuries
    user.type("2")  # the winner's D3
    for fighter, table, skill in (("Snik", "Muscle", "Burly"), ("Holt", "Shooting", "Fast Shot")):
        user.click(fighter)
        user.type("34")  # Skilled, the longest result to enter
        user.click(table)
        user.type("12")
        user.click(skill)
    user.press("Return")
    assert user.sees("Confirm, then Resupply")
    user.press("Return")
    assert (war.team("Orks").caches, war.team("Guard").caches) == (4, 1)
    assert (war.fighter("Snik").skills, war.fighter("Holt").skills) == (("burly",), ("fast-shot",))
    assert war.team("Orks").supplies.points == 100
    assert user.inputs <= 35


def test_the_last_advance_stays_in_view_until_next_is_pressed(war, user):
    to_the_injuries(user)
    user.type("452")
    user.click("Snik")
    user.type("11")
    user.click("+1 Toughness")
    user.click("Holt")
    user.type("55")
    user.click("+1 Initiative")
    assert field(user, "advance:Holt").isVisible()
    assert not user.sees("Confirm, then Resupply")
    user.click("Next")
    assert user.sees("Confirm, then Resupply")


def test_nothing_counts_until_the_summary_is_confirmed(war, user):
    to_the_injuries(user)
    user.type("11")
    assert user.sees("and was slain.")
    assert war.fighter("Gob") is not None


def test_r_has_the_die_rolled(war, user, session):
    to_the_injuries(user)
    user.type("r")
    assert session.app.drafts()[0].answers["injury:Gob"][0] in range(1, 7)


def test_a_die_face_can_be_clicked(war, user):
    to_the_injuries(user)
    user.click("2", within=field(user, "injury:Ames"))
    assert user.sees("Ames went out of action (Head Wound), gained Frenzy")


def test_a_reroll_is_offered_in_place_with_its_source(session, user):
    orks_and_guard(club=session.club, campaign=session.campaign_id, Wazz={"skills": ("medic",)})
    session.announce()
    to_the_injuries(user)
    user.type("1")
    assert user.sees("Re-roll with Medic (Wazz)")
    user.click("Re-roll")
    user.type("4")
    assert user.sees("Gob went out of action (Full Recovery).")


def test_going_back_to_change_the_winner_keeps_the_other_answers(war, user):
    to_the_injuries(user)
    user.type("25")
    user.click("Result")
    user.click("Draw")
    user.click("Next")
    assert user.sees("Gob went out of action (Head Wound)")
    assert user.sees("Orks and Guard drew")


def test_ctrl_z_steps_back_inside_the_game(war, user):
    to_the_injuries(user)
    user.type("2")
    user.press("Ctrl+Z")
    assert not user.sees("Gob went out of action (Head Wound)")
    assert list(war.season.forces) == ["Orks", "Guard"]


def test_a_game_resumes_at_the_same_question_after_a_crash(war, user, open_window, club_path):
    to_the_injuries(user)
    user.type("4")
    again = open_window(club_path)
    again.session.resume(again.session.app.drafts()[0].id)
    settle()
    assert again.focusWidget() is field(User(again), "injury:Ames")


def test_a_team_in_an_open_game_offers_to_finish_or_abandon_it(war, user, session):
    muster(user)
    user.click("Leave open")
    session.log_game("Orks", A_GUEST.id)
    assert user.sees("Orks are in another open game.")
    assert user.sees("Finish that game")
    user.click("Abandon it")
    assert user.sees("Kill Team Fight")
    assert len(session.app.drafts()) == 1


def test_two_games_can_be_open_at_once(war, user, session):
    for name in ("Reds", "Blues"):
        war.enlist(name, ORKS.replace(' "', f' "{name} '))
    muster(user)
    session.log_game("Reds", "Blues")
    user.click("Ambush")
    assert [draft.answers["mission"] for draft in session.app.drafts()] == [
        "kill-team-fight",
        "ambush",
    ]


def test_a_waiting_resupply_is_waived_with_one_click(war, user, session):
    war.play()
    session.log_game("Orks", "Guard")
    user.click("Waive Resupply", within=field(user, "waive:Orks"))
    assert user.sees("Orks went without their last Resupply.")


def test_an_operative_is_hired_and_outfitted_at_the_muster(war, user, session):
    session.log_game("Orks", "Guard")
    user.pick("Special operative", "Mek")
    assert user.sees("Orks gave up 1 cache: hired Mek.")
    assert user.sees("Mek: ")
    assert session.app.drafts()[0].holds["Orks"] == 1


def test_undoing_a_game_reopens_it_at_its_summary(war, user, session):
    game = war.play({"advance:Grukk:reward:0": [3, 4]})
    session.announce()
    undo(session)
    assert war.season.games == {}
    user.click("Confirm")
    assert war.club.stream(war.id).get(game.id).effects == game.effects
    assert any(isinstance(effect, SkillGained) for effect in game.effects)


def test_any_short_procedure_is_a_dialog_that_shows_its_outcome(war, user, session):
    def fill(dialog):
        assert not user.find("Confirm").isEnabled()
        user.type("3", into="Change in caches")
        user.type("Painted <b>all</b>", into="Why")
        assert user.sees("Orks gained 3 caches: organiser's note, “Painted <b>all</b>”.")
        user.click("Confirm")

    with user.answering(fill):
        session.start("adjust-caches", {"force": "Orks"})
    assert war.team("Orks").caches == 5


def confirm_a_game(war, user, session):
    session.resume(session.club.save_draft(replace(war.draft(), answers=war.preview().answers)).id)
    user.click("Summary")
    user.click("Confirm")


def test_after_a_game_each_team_is_one_click_from_its_resupply(war, user, session):
    confirm_a_game(war, user, session)
    user.press("Tab", "Return")
    assert user.sees("Resupply: Orks")
    user.click("Finish Resupply")
    user.click("Resupply Guard")
    user.click("Finish Resupply")
    assert [war.team(name).supplies for name in ("Orks", "Guard")] == [None, None]
    assert find_all(user.window, "Print Orks")
    user.click("Done with this game")
    user.click("Overview")
    assert not find_all(user.window, "Print Orks")


def test_a_game_from_the_pairings_goes_back_to_them(war, user, session):
    user.click("Club night")
    user.click("All")
    user.click("Pair")
    confirm_a_game(war, user, session)
    assert user.sees("Orks won")
    assert find_all(user.window, "Resupply Guard")


@pytest.mark.parametrize("ending", ["Finish Resupply", "Finish later", "Abandon"])
def test_a_resupply_begun_at_the_muster_ends_back_there(war, user, session, ending):
    war.play()
    session.log_game("Orks", "Guard")
    user.click("Resupply now")
    user.click(ending)
    assert user.sees("Orks v Guard")
    assert field(user, "waive:Guard")


def test_a_ransom_paid_at_the_muster_lifts_the_warning(war, user, session):
    war.play(captured("Gob"))
    session.resume(session.club.save_draft(war.draft()).id)
    assert user.sees("Guard hold Gob.")
    with user.answering(lambda dialog: user.click("Confirm")):
        user.click("Pay a ransom")
    assert user.sees("Kill Team Fight: ")
    assert not user.sees("Guard hold Gob.")


def test_the_deciding_game_ends_at_a_tribute_to_the_victor(session, user):
    war = orks_and_guard(15, club=session.club, campaign=session.campaign_id)
    confirm_a_game(war, user, session)
    assert user.sees("Orks won the campaign")
    assert user.sees("Sam led them to 1 win in 1 game.")


def test_answers_are_found_by_their_first_letter(war, user, session):
    user.click("Log a game")
    user.press("O", "Return", "G", "Return", "K", "Return")
    user.type("3434")
    user.press("Return")
    assert user.window.focusWidget().property("ring")
    user.press("G", "Return")
    user.press("Tab", "Tab", "Tab", "Tab", "D", "Tab", "O")
    wanted = {"force:0": "Orks", "winner": "Guard", "end:Gob": "down", "end:Zog": "out"}
    assert wanted.items() <= session.app.drafts()[0].answers.items()


def test_the_dice_after_a_choice_that_folds_away_go_to_the_same_side(war, user, session):
    boyz = "".join(f'\nBoy "Boy {number}"' for number in range(5))
    war.enlist("Mob", f'Faction: Ork Boyz\nSub-faction: Goffs\nBoss Nob "Urk"{boyz}')
    session.announce()
    user.click("Log a game")
    user.click("Guard", within=field(user, "force:0"))
    user.click("Mob", within=field(user, "force:1"))
    user.click("Kill Team Fight")
    user.type("3434")
    user.press("Return")
    user.click("Draw")
    user.click("Next")
    user.click("Holt")
    user.click("Urk")
    user.type("66")
    assert user.sees("Urk gains")


def test_tab_goes_from_the_last_question_to_next(war, user):
    muster(user)
    user.click("Draw")
    user.type("Close", into="Notes")
    user.press("Tab")
    assert user.find("Next").hasFocus()


def test_takedowns_are_offered_by_name_and_take_the_focus(war, user):
    to_the_injuries(user)
    user.click("Back")
    user.click("Note who took down whom")
    assert field(user, "takedown:Ames").hasFocus()


def test_a_table_is_shown_only_at_the_first_roll_that_needs_it(war, user):
    muster(user)
    user.click("Draw")
    for fighter in ("Nub", "Gob"):
        user.click("Out", within=field(user, f"end:{fighter}"))
    user.click("Next")
    assert text_on(user.window).count("Head Wound") == 1
    assert user.sees("Guard\nNothing to enter in this step.")
    user.type("4")
    assert "Head Wound" in text_on(field(user, "injury:Gob"))


def test_the_summary_puts_an_operative_under_the_team_that_hired_them(session, user):
    war = orks_and_guard(0, 1, club=session.club, campaign=session.campaign_id)
    answers = war.preview({"operative:Guard:0": "militarum-tempestus-scion"}).answers
    session.resume(session.club.save_draft(replace(war.draft(), answers=answers)).id)
    user.click("Summary")
    assert "fought for Guard." in text_on(user.find("Guard", Card))
