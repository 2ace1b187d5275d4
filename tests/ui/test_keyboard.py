from itertools import groupby

import pytest
from PySide6.QtWidgets import QScrollArea, QScrollBar

from tests.support.builder import lines_of
from tests.support.keyboard import Keyboard
from tests.support.keyboard_season import PLAYERS, ArmySeason, ShadowWarSeason
from tests.support.questions import field
from tests.support.ui import settle, visible
from ui.widgets import Button, Dialog, Label, Scroll


@pytest.fixture
def keys(window):
    keys = Keyboard(window)
    yield keys
    assert not keys.faults


def to_the_result(keys):
    keys.press("Ctrl+L", "O", "Return", "G", "Return", "K", "Return")
    keys.type("3434")
    keys.press("Return")


def answers(session):
    return session.app.drafts()[0].answers


def test_a_night_of_shadow_war_is_played_from_an_empty_club(open_window):
    keys = Keyboard(open_window())
    assert keys.focus.accessibleName() == "New club"
    season = ShadowWarSeason(keys)
    season.begin(PLAYERS[:2])
    season.club_night()
    season.undo_and_redo()
    assert len(season.session.season.games) == 1
    assert not keys.faults


def test_a_paired_battle_takes_six_keys_or_fewer(open_window):
    season = ArmySeason(Keyboard(open_window()))
    season.play("chronopia", PLAYERS[:2], nights=1)
    assert season.costs[0] <= 6
    assert not season.keys.faults


def test_tab_follows_the_layout_and_stops_once_at_each_question(war, keys):
    keys.press("Ctrl+L", "O", "Return", "G", "Return")
    names = [name for name, _ in groupby(keys.go_round())]  # a date has three parts
    assert names[:4] == ["Kill Team Fight", "Date", "Teams", "Switch campaign"]
    assert names[-5:] == ["Abandon", "Muster", "Orks", "Special operative (1 cache)", "Guard"]


def test_arrows_and_page_down_move_among_the_casualties(war, keys, session):
    to_the_result(keys)
    keys.press("Right", "Right", "Return", "Down", "Down", "Down", "Down", "D", "PgDown", "Right")
    marked = {key: end for key, end in answers(session).items() if key.startswith("end:")}
    assert answers(session)["winner"] == "Guard"
    assert marked == {"end:Gob": "down", "end:Holt": "down"}


def test_ctrl_z_brings_back_an_abandoned_game_and_undoes_nothing_else(war, keys, session):
    to_the_result(keys)
    keys.push("Abandon")
    keys.press("Ctrl+Z")
    assert list(war.season.forces) == ["Orks", "Guard"]
    assert keys.sees("Orks v Guard")
    assert answers(session)["mission"] == "kill-team-fight"


def test_the_muster_of_a_raid_fits_a_small_screen(war, keys, user):
    for name in "ABCD":
        war.do("paper-force", {"name": name, "player": war.team("Orks").player})
    user.window.session.log_game("Orks", "Guard")
    user.click("The Raid")
    user.click("Orks", within=field(user, "attacker"))
    keys.type("343533")
    assert keys.sees("Post up to 3 sentries")
    assert not any(one.verticalScrollBar().maximum() for one in visible(user.front, QScrollArea))


def test_the_focus_stays_put_when_a_dialog_redraws_its_button(war, keys):
    def rename(_):
        keys.press("Ctrl+A")
        keys.type("Gorka")
        keys.press("Return")

    keys.press("Ctrl+2", "Down", "Return")
    keys.push("Fighter actions")
    with keys.answering(rename):
        keys.choose("Rename")
    assert keys.sees("Gorka")
    assert keys.focus.accessibleName() == "Fighter actions"


def test_club_night_opens_at_the_next_table_and_its_register_is_one_stop(war, keys):
    keys.press("Ctrl+5", "Tab", "Tab", "Space", "Down", "Space", "Tab", "Return")
    assert keys.focus.accessibleName() in ("Log Orks v Guard", "Log Guard v Orks")


def test_fighters_are_chosen_copied_and_named_from_the_search(keys):
    keys.press("Ctrl+2", "Return")
    keys.push("Ork Boyz")
    keys.press("Ctrl+F")
    keys.type("yoof")
    keys.press("Return", "Ctrl+D", "Ctrl+Up", "F2", "Backspace", "Ctrl+G", "End")
    keys.type(" II")
    leader, first, copy = (line.name for line in lines_of(keys, "Roster"))
    assert [name.endswith(" II") for name in (leader, first, copy)] == [False, True, False]


def test_a_fighters_redrawn_pane_keeps_the_focus(keys):
    keys.press("Ctrl+2", "Return")
    keys.push("Chaos Space Marines")
    keys.pick("Mark", "Nurgle")
    assert keys.focus.currentText().endswith("Nurgle")


@pytest.mark.parametrize("game_id", ["kings-of-war"])
def test_removing_the_last_unit_hands_the_focus_on(keys):
    keys.press("Ctrl+2", "Return", "Return", "Ctrl+F", "Down", "Return")
    keys.push("Remove")
    assert keys.focus.accessibleName() == "Units"


def test_a_dialog_opens_below_its_heading_and_its_long_text_can_be_scrolled(keys, window):
    dialog = Dialog(window, "Report")
    dialog.heading.addWidget(Button("Cancel", dialog.reject))
    dialog.body.addWidget(Scroll(Label("A line\n" * 200)))

    def read(_):
        settle()
        keys.press("End")
        assert isinstance(keys.focus, QScrollBar)
        assert keys.focus.value() == keys.focus.maximum() > 0
        keys.press("Escape")

    with keys.answering(read):
        dialog.run()
