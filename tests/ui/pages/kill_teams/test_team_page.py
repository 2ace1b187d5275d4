import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from campaign.club.history.report import before_game
from tests.support.shadow_war import captured, orks_and_guard
from tests.support.ui import find_all, table_text, text_on
from ui.pages.kill_teams.team_view import TeamView
from ui.places import Place
from ui.widgets import Table


@pytest.fixture
def war(session):
    return orks_and_guard(5, 0, session.club, session.campaign_id, Snik={"skills": ("dodge",)})


def test_an_empty_campaign_offers_to_build_a_team(user, session):
    session.go(Place.FORCES)
    user.click("Build a kill team")
    assert user.sees("Choose a faction")


def test_a_team_opens_from_the_list_and_shows_a_fighter_in_full(user, session, war):
    war.play(captured("Nub"))
    session.go(Place.FORCES)
    user.click_row("Kill teams", "Ork Boyz, Goffs")
    assert user.window.page.print_subject() == ("roster", "Orks")
    ends = {row[0]: row[-3:] for row in table_text(user.find("Roster", Table))}
    assert ends["Nub"] == ["Captive", "Shank", ""]
    assert ends["Snik"] == ["", "Shank, Shoota", "Dodge"]
    user.click_row("Roster", "Snik")
    assert all(map(user.sees, ("Shoota", "Dodge", "Mob Rule", "1-0-0", "5 of 6")))
    user.click_row("Roster", "Nub")
    assert user.sees("and was captured by Guard.")
    user.click("All kill teams")
    assert user.sees("Astra Militarum Veterans, Cadian")


def test_the_faction_picker_says_how_each_plays_and_how_many_it_fields(user, session):
    session.go(Place.FORCES)
    user.click("Build a kill team")
    orks = text_on(user.find("Ork Boyz", QAbstractButton))
    assert all(one in orks for one in ("wants to charge", "3-20 fighters", "troopers 60 points"))


def test_a_team_takes_a_new_badge_and_is_told_if_another_wears_it(user, session, war):
    def choose(dialog):
        user.click("Olive")
        user.click("Star")
        assert user.sees("Star on olive, as worn by Guard")
        user.click("Crown")
        user.click("Use this badge")

    session.go(Place.FORCES, "Orks")
    with user.answering(choose):
        user.menu_of("More", "Change badge…")
    assert user.find("Badge: crown on olive").isVisible()


def test_a_captive_is_ransomed_from_the_team(user, session, war):
    war.play(captured("Nub"))
    session.go(Place.FORCES, "Orks")
    with user.answering(lambda dialog: user.press("Return")):
        user.click("Pay a ransom")
    assert not war.fighter("Nub").captor
    assert not user.sees("Held captive")


def test_a_fighter_is_renamed_from_the_menu(user, session, war):
    session.go(Place.FORCES, "Orks")

    def rename(dialog):
        user.type("Big Zog", into="Yoof")
        user.press("Return")

    with user.answering(rename):
        user.menu_of("More", "Rename or reorder", within=user.window.page)
    assert user.sees("Big Zog | New recruit")


def test_an_archived_campaign_is_only_for_reading(user, session, war):
    war.play()
    session.do("archive-campaign", {"campaign": war.id})
    session.go(Place.FORCES, "Orks")
    assert user.sees("Grukk")
    assert not find_all(user.window.page, "Log a game", QAbstractButton)
    assert not user.sees("Resupply waiting")


def test_the_team_view_shows_a_roster_as_it_stood_before_a_game(qtbot, session, war):
    game = war.play(captured("Nub"))
    then, view = before_game(session.club, war.id, game.id), TeamView()
    qtbot.addWidget(view)
    view.show_team(then, then.forces["Orks"])
    assert "6 of 6" in text_on(view)
    assert "Captive" not in text_on(view)


def test_a_click_on_the_badge_offers_others_with_its_own_marked(user, session, war, qtbot):
    def look(dialog):
        def ground(name):
            picture = user.find(name).grab().toImage()
            return picture.pixelColor(4, picture.height() // 2)

        assert ground("Red") == ground("Skull") != ground("Olive")
        user.click("Cancel")

    war.do("badge", {"force": "Orks", "colour": "red", "emblem": "skull"})
    session.announce()
    session.go(Place.FORCES, "Orks")
    with user.answering(look):
        qtbot.mouseClick(user.find("Badge: skull on red"), Qt.MouseButton.LeftButton)
