from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.support.builder import lines_of
from tests.support.shadow_war import orks_and_guard
from tests.support.team_builder import begin_team, take
from ui.places import Place
from ui.widgets import SpinBox


def search_and_take(user, *names):
    user.press("Ctrl+F")
    for name in names:
        user.type(name)
        user.press("Return")


def test_a_team_is_built_and_enlisted_without_the_mouse(session, user):
    session.start("enlist")
    user.press("Right", "Right", "Return")  # the third faction
    user.type("Mob")
    user.press("Tab")
    user.type("Sam")
    search_and_take(user, "boy", "shoota", "yoof")
    user.press("Ctrl+Return")
    (team,) = session.season.forces.values()
    assert [one.type for one in team.fighters.values()] == ["boss-nob", "boy", "yoof"]
    assert user.window.focusWidget().accessibleName() == "Roster"


def test_a_resupply_opens_at_its_search_and_arrows_choose_the_fighter(session, user):
    war = orks_and_guard(club=session.club, campaign=session.campaign_id)
    war.play()
    session.start("resupply", {"force": "Orks"})
    user.press("Down")
    assert user.window.focusWidget().accessibleName() == "Choices"
    user.find("Roster").setFocus()
    user.press("Down", "Down", "Down")
    search_and_take(user, "slugga")
    user.press("Ctrl+Return")
    assert "slugga" in [gear.item for gear in war.fighter("Nub").gear]


def test_a_search_that_finds_nothing_takes_nothing(user):
    begin_team(user, "Ork Boyz")
    search_and_take(user, "lascannon")
    assert lines_of(user, "Choices") == []
    assert [line.figure for line in lines_of(user, "Roster")] == ["160"]


def test_a_page_takes_the_focus_from_the_sidebar(session, user):
    session.go(Place.STANDINGS)
    user.press("Ctrl+1")
    assert user.window.focusWidget() is user.window.page


def test_a_recruit_starts_with_the_mark_that_the_team_last_chose(user):
    begin_team(user, "Chaos Space Marines")
    user.pick("Mark", "Nurgle")
    take(user, "Chaos Space Marine")
    assert [line.barred for line in lines_of(user, "Roster")] == ["", ""]


def test_scrolling_past_a_number_leaves_it_alone(user):
    begin_team(user, "Ork Boyz")
    user.click("Mid-campaign")
    caches, middle = user.find("Caches", SpinBox), QPointF(5, 5)
    keys = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    phase = Qt.ScrollPhase.NoScrollPhase
    QApplication.sendEvent(
        caches, QWheelEvent(middle, middle, QPoint(), QPoint(0, 120), *keys, phase, False)
    )
    assert caches.value() == 0
