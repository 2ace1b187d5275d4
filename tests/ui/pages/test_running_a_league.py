import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QCheckBox

from tests.support.league import League
from tests.support.ui import find_all, table_text
from ui.places import Place
from ui.widgets import Table


@pytest.fixture
def game_id():
    return "kings-of-war"


@pytest.fixture
def league(session):
    return League("ABCDE", club=session.club, campaign=session.campaign_id)


def visit(session, place, subject=""):
    session.announce()
    session.go(place, subject)


def enter(user, *inputs):
    """A figure is typed and entered, and a winner's key only pressed."""

    def fill(_):
        for one in inputs:
            user.type(str(one))
            if isinstance(one, int):
                user.press("Return")
        user.press("Return")

    with user.answering(fill):
        user.click("Enter results")


def test_a_round_takes_four_inputs_a_table_and_then_gives_its_bye(session, user, league):
    league.take("northern-kings").pair()
    visit(session, Place.CLUB_NIGHT)
    enter(user, 4, 2, 1350, 499, 1, 1, 500, 0)
    assert league.points() == "A 22, E 15, C 12, D 11, B 7"
    assert user.sees("Bye given")
    user.press("Ctrl+Z")
    assert not league.season.games


def test_with_no_figures_a_table_takes_one_key_and_a_blank_one_stays_open(session, user, league):
    league.pair()
    visit(session, Place.CLUB_NIGHT)

    def fill(_):
        user.type("2")
        user.click("Log the results")

    with user.answering(fill):
        user.click("Enter results")
    assert user.sees("1 of 2 played")
    enter(user, "d")
    assert league.points() == "B 3, E 3, C 1, D 1, A 0"


def test_the_grid_says_what_is_missing_and_doubts_a_lower_winning_score(
    session, user, league, messages
):
    league.take("northern-kings").pair()
    visit(session, Place.CLUB_NIGHT)

    def fill(dialog):
        user.type("0", into="Victory points: A")
        user.type("3", into="Victory points: B")
        assert user.sees("Table 1 needs its points routed")
        assert not user.find("Log the results").isEnabled()
        user.click("1", within=user.find("Winner of table 1"))
        assert user.sees("At table 1, the winner has the lower score.")
        user.click("Cancel")

    with user.answering(fill):
        user.click("Enter results")
    assert ("has not been logged" in messages[0], league.season.games) == (True, {})


def test_the_organiser_is_asked_about_the_bye_and_earlier_rounds_stay_in_view(
    session, user, league
):
    league.pair()
    league.result("A", "B")
    league.result("C", "D")
    visit(session, Place.OVERVIEW)
    user.click("Close the round")
    assert league.row("E").points == 3
    visit(session, Place.CLUB_NIGHT)
    user.click("Pair a new round")
    user.pick("Round", "Round 1")
    assert user.sees("C won")


def test_a_round_robin_is_drawn_and_ticked_off(session, user, league):
    visit(session, Place.CLUB_NIGHT)
    with user.answering(lambda _: user.click("Confirm")):
        user.click("Draw a round robin")
    assert user.sees("0 of 2 played")
    user.menu_of("More for", "B conceded")
    assert user.sees("1 of 2 played")


def test_a_knockout_is_played_to_a_champion_with_a_certificate(
    session, user, league, picked, tmp_path, qtbot
):
    league.play("A>B A>C B>C")
    visit(session, Place.SETTINGS, "league")

    def set_up(_):
        user.type("Cup", into="Name")
        user.click("Knockout")
        user.click("The top of the table")
        user.type("2", into="Places")
        user.click("Confirm")

    with user.answering(set_up):
        user.click("Add a phase")
    with user.answering(lambda _: user.click("Confirm")):
        user.menu_of("More for Cup", "Begin")
    enter(user, "2")
    user.click("Bracket")
    assert user.find("Final: A v B")
    with user.answering(lambda _: user.click("Confirm")):
        user.click("Close the season")
    assert user.sees("Won in the final")
    user.click("Give Most games played to B")

    def save(dialog):
        qtbot.waitUntil(lambda: dialog.printed is not None, timeout=30_000)
        user.click("Save as PDF")

    picked.append(tmp_path / "certificates.pdf")
    with user.answering(save):
        user.click("Print certificates")
    champion, award = (
        page.extract_text() for page in PdfReader(tmp_path / "certificates.pdf").pages
    )
    assert ("Champion" in champion, "Player B" in champion, "3 games" in award) == (True,) * 3
    visit(session, Place.PLAYERS)
    user.click("Hall of fame")
    assert table_text(user.find("Hall of fame", Table))[0][:3] == [
        "Winter war",
        "Champion",
        "Player B",
    ]


def test_a_packs_figures_are_shown_before_it_is_taken_and_it_can_be_saved(
    session, user, league, picked, tmp_path
):
    visit(session, Place.SETTINGS, "league")

    def take(_):
        user.pick("Rules", "Classic")
        assert (user.sees("4 from 1,200"), league.season.league.win) == (True, 3)
        user.click("Play by these rules")

    with user.answering(take):
        user.click("Take a pack")
    picked.append(tmp_path / "ours.pack")
    user.click("Save as a pack")
    assert "win = 15" in (tmp_path / "ours.pack").read_text(encoding="utf-8")


def test_the_organisers_text_heads_the_rules_as_typed(session, user, league):
    league.do("league-text", {"text": "<b>Doors</b> open at 7."})
    visit(session, Place.RULES)
    assert user.sees("<b>Doors</b> open at 7.")


def test_the_standings_show_how_points_came_and_each_phase_and_side(session, user, league):
    league.take("northern-kings").result("A", "B", (4, 2), (1350, 499))
    league.do("side", {"name": "Good", "forces": [league.ids["A"], league.ids["B"]]})
    visit(session, Place.STANDINGS)
    user.click("Points")
    assert user.sees("Beat B | 15 for the win + 4 for scoring 4 + 3 for routing 1,350 = 22 | 22")
    user.click("Sides")
    assert user.sees("Good | A, B | 2 | 1 | 0 | 1 | 29")


@pytest.mark.parametrize(
    ("place", "what", "words"),
    [
        (Place.CLUB_NIGHT, "pairings", "Table 2: C (Player C) v D (Player D)"),
        (Place.CLUB_NIGHT, "night's digest", "RESULTS\nA beat B"),
        (Place.GAMES, "report", "A beat B"),
        (Place.STANDINGS, "standings", "1st A (Player A) – 3 points"),
    ],
)
def test_one_click_copies_for_the_clubs_chat(session, user, league, place, what, words):
    league.pair()
    league.result("A", "B")
    visit(session, place)
    user.click(f"Copy the {what} as text")
    assert words in QGuiApplication.clipboard().text()
    user.click(f"Copy the {what} as picture")
    picture = QGuiApplication.clipboard().image()
    assert len({picture.pixel(x, 80) for x in range(picture.width())}) > 1
    QGuiApplication.clipboard().clear()


def test_a_simple_league_sees_none_of_it(session, user, league, window):
    visit(session, Place.STANDINGS)
    assert not any(find_all(window.page, name) for name in ("Bracket", "Sides", "Honours", "Phase"))
    visit(session, Place.CLUB_NIGHT)
    assert not user.find("A", QCheckBox).isChecked()
