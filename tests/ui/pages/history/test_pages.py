import pytest
from PySide6.QtWidgets import QAbstractButton

from campaign.club.journal import CLUB
from tests.support.league import League
from tests.support.shadow_war import captured, out, slain
from tests.support.ui import find_all, settle, table_text, visible
from ui.places import Place
from ui.widgets import Label, Table


def rows(user, table):
    return table_text(user.find(table, Table))


def test_empty_pages_say_what_to_do_next(session, user):
    session.go(Place.GAMES)
    assert user.sees("Log the first game")
    session.go(Place.HISTORY)
    assert user.sees("Go to kill teams")


def test_games_are_listed_newest_first_and_can_be_searched(war, session, user):
    war.play()
    war.play({"winner": "draw"})
    session.go(Place.GAMES)
    assert [(row[0], row[2]) for row in rows(user, "Games")] == [
        ("2", "Orks and Guard drew"),
        ("1", "Orks beat Guard"),
    ]
    user.type("beat", into="Search games")
    assert len(rows(user, "Games")) == 1
    assert user.sees("Orks beat Guard in Kill Team Fight.")


def test_a_report_has_the_outcome_the_notes_and_the_dice(war, session, user):
    game = war.play(slain("Gob") | {"notes": "<b>Gob</b> & the gantry"})
    war.play()
    session.go(Place.GAMES, game.id)
    assert user.sees("Gob went out of action (Dead or Worse) and was slain.")
    assert user.sees("<b>Gob</b> & the gantry")
    user.click("Dice and choices")
    assert user.sees("Gob: Serious Injury\n1 (Dead or Worse)")


def test_milestones_are_set_apart_and_can_be_read_alone(war, session, user):
    war.play(slain("Gob") | captured("Ames"))
    war.do("badge", {"force": "Orks", "colour": "red", "emblem": "skull"})
    session.go(Place.HISTORY)
    strong = {one.text() for one in visible(user.front, Label) if one.font().weight() > 400}
    assert {"Gob was slain.", "Ames was captured by Orks."} <= strong
    assert user.sees("took a new badge")
    user.pick("Kind of entry", "Deaths, captures, promotions")
    assert (user.sees("Game 1"), user.sees("took a new badge")) == (True, False)
    assert (user.sees("Gob was slain."), user.sees("for Resupply")) == (True, False)


def test_rosters_are_shown_as_they_stood_before_the_game(war, session, user):
    war.play(slain("Gob"))
    session.go(Place.GAMES)

    def look(dialog):
        assert "Gob" in [row[0] for row in rows(user, "Roster")]
        user.pick("Kill team", "Guard")
        assert rows(user, "Roster")[0][0] == "Holt"
        user.click("Close")

    with user.answering(look):
        user.click("Rosters")


def test_an_open_game_can_be_resumed_or_abandoned(war, window, session, user):
    draft = session.club.save_draft(war.draft())
    session.go(Place.GAMES)
    assert user.sees("Still open: Orks v Guard")
    user.click("Resume")
    assert window.page.editor.id == draft.id
    session.go(Place.GAMES)
    user.click("Abandon")
    assert session.app.drafts() == []
    assert not user.sees("Still open")


def test_the_timeline_is_filtered_by_team_fighter_kind_and_words(war, session, user):
    war.play(out("Ames"))
    war.play(slain("Gob"))
    session.go(Place.HISTORY)
    user.pick("Kill team", "Guard")
    assert user.sees("Ames went out of action")
    assert not user.sees("Gob went out of action (Dead or Worse) and was slain.")
    user.pick("Fighter", "Holt")
    assert not user.sees("Ames went out of action")
    user.pick("Kill team", "All kill teams")
    user.pick("Kind of entry", "Enlist")
    assert not user.sees("Game 1")
    user.pick("Kind of entry", "All kinds")
    user.type("slain", into="Search the history")
    assert (user.sees("Game 2"), user.sees("Game 1")) == (True, False)


def test_the_fallen_lead_to_their_stories(war, session, user):
    war.play(slain("Gob") | {"takedown:Gob": "Holt"})
    session.go(Place.HISTORY)
    user.click("The fallen")
    assert rows(user, "The fallen")[0][1:] == ["Orks", "Slain", "Guard", "1"]
    assert rows(user, "Takedowns")[0][1] == "1"
    user.click_row("The fallen", "Gob", double=True)
    assert user.sees("Gob was slain.")
    assert user.sees("Holt took down Gob. Gob went out of action (Dead or Worse).")


def test_a_long_history_is_shown_a_screenful_at_a_time(session, user):
    League("AB", club=session.club, campaign=session.campaign_id).play("A=B " * 20)
    session.go(Place.HISTORY)
    assert (user.sees("Game 20\n"), user.sees("Game 1\n")) == (True, False)
    user.click("Show earlier")
    assert user.sees("Game 1\n")


def test_a_tall_window_is_filled_with_history(window, session, user):
    League("AB", club=session.club, campaign=session.campaign_id).play("A=B " * 30)
    window.resize(1920, 1080)
    session.go(Place.HISTORY)
    settle()
    assert (user.sees("Game 19\n"), user.sees("Game 1\n")) == (True, False)


def test_an_archived_campaign_can_be_read_but_not_changed(war, window, session, user):
    war.play()
    session.club.do(CLUB, "archive-campaign", {"campaign": war.id})
    for place, button in ((Place.GAMES, "Correct"), (Place.HISTORY, "Change")):
        session.go(place)
        assert user.sees("Orks beat Guard")
        assert not find_all(window.page, button, QAbstractButton)


@pytest.mark.parametrize("game_id", ["kings-of-war"])
def test_a_battle_has_its_list_as_fielded_and_each_unit_its_story(kings, session, user):
    (unit,) = kings.units(kings.dwarfs)
    deeds = {"deeds": True, f"killers:{kings.dwarfs}": [unit.id], f"kills:0:{unit.id}": 2}
    kings.fight(kings.dwarfs, kings.rival, {"winner": "0", **deeds})
    session.go(Place.GAMES)
    assert user.sees("Karak beat Greenskins.")
    assert user.sees("\nAnvils made 2 kills.\nEvery unit came through.")

    def look(dialog):
        assert user.sees("Anvils")
        user.pick("Army", "Greenskins")
        assert user.sees("No roster was kept here then")
        user.click("Close")

    with user.answering(look):
        user.click("Lists")
    session.go(Place.HISTORY, unit.id)
    assert user.sees("Anvils: survived and made 2 kills.")


@pytest.mark.parametrize("word", ["died", "Dead", "killed gob"])
def test_the_slain_are_found_by_any_word_for_it(war, session, user, word):
    war.play(slain("Gob"))
    war.play()
    session.go(Place.HISTORY)
    user.find("Search the history").setText(word)
    assert (user.sees("Gob was slain."), user.sees("Game 2")) == (True, False)
    user.click("The fallen")
    assert len(rows(user, "The fallen")) == 1
