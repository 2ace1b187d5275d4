"""Rounds, a bracket and the organiser's text, on a phone and on the published site."""

import pytest

from campaign.club.club import Club
from campaign.exchange.site import publish
from campaign.store.club_file import ClubFile
from tests.support.league import League
from tests.support.phones import Hall

TEXT = "Bring <b>painted</b> models & a pencil."


def cup(path):
    """After one Swiss round and one semi-final."""
    with ClubFile.building(path) as file:
        league = League(["Anvils", "Bolts", "Crows", "Drakes"], "kings-of-war", Club(file))
        league.take("northern-kings").do("league-text", {"text": TEXT})
        league.set_phase("Cup", format="knockout", taking_part="top", places=4)
        league.pair()
        league.result("Anvils", "Bolts", (4, 2), (1350, 499))
        league.result("Crows", "Drakes", (7, 0), (2100, 900))
        league.begin("Cup")
        league.result("Bolts", "Crows")
    return Hall(path)


@pytest.fixture
def hall(open_hall):
    return open_hall(cup)


def test_a_phone_shows_past_rounds_the_bracket_and_the_organisers_text(hall, handset):
    phone = handset(hall, "Player Anvils").sees("Semi-finals").sees("Drakes")
    phone.tap("Standings").sees("Routed").sees("1,350").sees("Final")
    phone.tap("Rounds").tap("Round 1").sees("Anvils").sees("4–2")
    phone.tap("Rules").sees(TEXT)


def test_the_site_shows_the_same(hall, browser, tmp_path):
    publish(hall.app.club, tmp_path / "site")
    page = browser.new_page()
    page.goto(next((tmp_path / "site").glob("campaigns/*/index.html")).as_uri())
    assert "1,350" in page.inner_text("main")
    for link, words in (("Rounds", "Semi-finals"), ("Rules", TEXT)):
        page.get_by_role("link", name=link, exact=True).first.click()
        assert words in page.inner_text("main")
    page.close()


def test_a_table_cannot_be_started_while_its_opponent_is_in_another_game(open_hall):
    hall = open_hall()
    hall.app.log_game("Guard", "guest")
    assert "Guard are in another open game" in hall.phone("Sam").press("Start the game").text
    assert len(hall.app.drafts()) == 1
