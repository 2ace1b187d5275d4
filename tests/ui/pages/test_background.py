import pytest
from PySide6.QtGui import QImage

from campaign.club.showcase import Showcase
from tests.support.armies import War
from tests.support.exchange import written
from tests.support.paper import picture
from ui.places import Place

TALE = "They hold the <b>last</b> bridge."


@pytest.fixture
def writing(user, picked, tmp_path):
    def write(_):
        picked.append(written(tmp_path, "host.png", picture((3000, 2000), "PNG")))
        user.type(TALE, into="Background")
        user.click("Choose a picture…")
        user.click("Save")

    return user.answering(write)


def ticking(user, name):
    def tick(_):
        user.click(name)
        user.click("Confirm")

    return user.answering(tick)


@pytest.mark.parametrize("game_id", ["kings-of-war"])
def test_an_army_is_given_a_background_and_a_unit_is_marked_painted(session, user, writing):
    war = War(session.club, session.campaign_id)
    roster = war.roster("Dwarfs", 'Ironclad (Regiment) "Old Guard"', "Ironclad (Troop)")
    force = war.enlist("Karak Watch", roster)
    session.announce()
    session.go(Place.FORCES, force)
    user.click("Background")
    with writing:
        user.click("Write their background")
    assert user.sees(TALE)
    assert user.find("Picture of Karak Watch")
    assert QImage.fromData(Showcase(war.club, war.season, force).picture).width() == 960
    with ticking(user, "Old Guard"):
        user.click("Mark what is painted")
    assert user.sees("Painted: 1 of 2")
    user.click("Lists")
    assert user.sees("Painted")


def test_a_kill_team_shows_its_background_only_once_it_has_one(war, session, user, writing):
    session.go(Place.FORCES, "Orks")
    assert not user.sees("Background")
    with writing:
        user.menu_of("More", "Background and picture…")
    with ticking(user, "Zog"):
        user.menu_of("More", "Mark what is painted…")
    user.click_row("Roster", "Zog")
    assert user.sees("Painted")

    def read(_):
        assert user.sees(TALE)
        user.click("Close")

    with user.answering(read):
        user.click("Background")
