import pytest

from campaign.rules.game import GAMES
from tests.support.house_rules import Organiser
from tests.support.ui import table_text
from ui.places import Place
from ui.widgets import Table


@pytest.fixture
def look_up(session, user, qtbot):
    def go(text=""):
        session.announce()
        session.go(Place.RULES, text)
        qtbot.waitUntil(lambda: not user.sees("Opening the book"), timeout=20_000)
        return table_text(user.find("Rules", Table))

    return go


@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_has_rules_to_look_through(look_up):
    assert len(look_up()) > 200


def test_typing_shows_the_best_match_and_the_arrows_move_on(look_up, user):
    look_up()
    user.type("boss nob", into="Search the rules")
    assert user.sees('4" | 4 | 2 | 4 | 4 | 2 | 3 | 3 | 7')
    assert user.sees("Leader, 160 points")
    user.press("Down")
    assert not user.sees("Leader, 160 points")


def test_the_filters_narrow_the_matches_and_say_when_none_is_left(look_up, user):
    look_up("boy")
    user.pick("Section", "Fighters")
    user.pick("Faction", "Necrons")
    assert user.sees("Nothing matches")


def test_a_changed_value_is_marked_beside_the_books(look_up, session, user):
    look_up("Boy")
    organiser = Organiser(club=session.club, campaign=session.campaign_id)
    organiser.change("ork-boyz", "Boy", {"Profile: T": 5, "Points": 75})
    look_up("Boy")
    assert user.sees("House rule")
    assert user.sees("| 5* |")
    assert user.sees("The book has: T 4.")
    assert user.sees("In the book: Trooper, 60 points")
