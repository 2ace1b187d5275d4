"""The window says what it is waiting for, and starts where the user would."""

from pathlib import Path

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QFileDialog, QLabel, QToolTip

from tests.support.questions import field
from tests.support.ui import LEFT, menu_action, settle, text_on, visible
from ui.places import Place
from ui.safety.restoring import CLUB_FILES
from ui.widgets import pick_file, pick_folder, pick_target
from ui.widgets.dialogs import suggested_path


def test_pressing_a_greyed_button_says_what_it_needs(war, user):
    user.click("Log a game")
    QTest.mouseClick(user.find("Back"), LEFT)
    assert "This is the first step." in QToolTip.text()


def test_a_button_has_its_own_tip_again_once_it_can_be_pressed(war, user, session):
    user.click("Log a game")
    assert "No roll is waiting." in user.find("Roll all").toolTip()
    session.start("game", {"force:0": "Orks", "force:1": "Guard", "mission": "ambush"})
    assert "Shift+R" in user.find("Roll all").toolTip()


def test_a_greyed_line_of_a_menu_says_why(war, user, session):
    session.go(Place.FORCES, "Orks")
    ransom = menu_action(user.find("More").menu(), "Pay a ransom")
    assert not ransom.isEnabled()
    assert "None of its fighters is a captive." in ransom.toolTip()


def test_a_die_out_of_range_says_so_and_counts_for_nothing(war, user, session):
    session.start("game", {"force:0": "Orks", "force:1": "Guard", "mission": "kill-team-fight"})
    field(user, "subplot:Orks").setFocus()
    user.type("7")
    assert "A D6 shows 1 to 6, not 7: type each die." in text_on(field(user, "subplot:Orks"))
    user.type("34")
    assert session.app.drafts()[0].answers["subplot:Orks"] == [3, 4]
    assert not user.sees("not 7")


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_a_new_campaign_starts_on_the_game_that_the_club_plays(user):
    def look(_):
        assert user.find("Chronopia", QAbstractButton).isChecked()
        user.click("Cancel")

    with user.answering(look):
        user.menu("Campaign", "New campaign")


def test_each_kind_of_file_has_its_own_folder(picked, tmp_path, monkeypatch):
    for name in ("clubs", "downloads", "sheets", "site"):
        (tmp_path / name).mkdir()
    picked += [
        tmp_path / one for one in ("clubs/a.club", "downloads/b.ros", "sheets/c.pdf", "site")
    ]
    pick_file(None, "Open a club", CLUB_FILES)
    pick_file(None, "Import", "Lists (*.ros)")
    pick_target(None, "Save as PDF", "c.pdf", "PDF (*.pdf)")
    pick_folder(None, "Publish")
    assert suggested_path("new.club", CLUB_FILES) == tmp_path / "clubs/new.club"
    assert suggested_path("d.pdf", "PDF (*.pdf)") == tmp_path / "sheets/d.pdf"
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda _, __, start: start)
    assert pick_folder(None, "Publish") == Path(tmp_path, "site")


def test_the_takedowns_link_is_never_sliced_by_the_foot_of_the_page(war, user, session):
    session.start("game", {"force:0": "Orks", "force:1": "Guard", "mission": "kill-team-fight"})
    user.click("Roll all")
    user.click("Next")
    user.click("Orks", within=field(user, "winner"))
    user.click("Out", within=field(user, "end:Gob"))
    user.window.resize(1280, 480)
    link = user.find("Note who took down whom")
    assert link.visibleRegion().boundingRect() == link.rect()


def test_a_closed_season_is_listed_as_finished(war, user, session):
    session.do("close-season", {"by": "word", "champion": "Orks"})
    session.go(Place.SETTINGS)
    assert user.sees("Finished")


def test_pressing_a_greyed_next_goes_back_to_the_die_that_is_waiting(war, user, session):
    session.start("game", {"force:0": "Orks", "force:1": "Guard", "mission": "kill-team-fight"})
    user.find("Leave open").setFocus()
    QTest.mouseClick(user.find("Next"), LEFT)
    user.type("34")
    assert session.app.drafts()[0].answers["subplot:Orks"] == [3, 4]


def test_a_step_says_when_there_is_more_below(war, user, session):
    session.start("game", {"force:0": "Orks", "force:1": "Guard", "mission": "kill-team-fight"})
    user.click("Roll all")
    user.click("Next")
    user.window.resize(1280, 400)
    while user.sees("More below"):
        user.click("More below")
    assert user.inputs > 2
    assert not field(user, "notes").visibleRegion().isEmpty()


def test_a_missions_set_up_unfolds_to_its_full_height_after_a_redraw(war, user, session):
    session.start("game", {"force:0": "Orks", "force:1": "Guard", "mission": "scavengers"})
    user.window.resize(1280, 500)
    user.click("Roll all")
    user.click("Set-up")
    settle()
    wrapped = [one for one in visible(user.window, QLabel) if one.wordWrap()]
    assert [one.text() for one in wrapped if one.height() < one.heightForWidth(one.width())] == []


def test_the_summary_repeats_every_warning(war, user, session):
    game = war.play(
        {
            "mission": "the-raid",
            "attacker": "Orks",
            "party:Orks": [1],
            "guards:Guard": [1],
            "entrance": False,
        }
    )
    session.club.undo()
    session.start("game", game.answers)
    user.click("Summary")
    assert user.sees("the attackers win only if the Entrance is destroyed")
