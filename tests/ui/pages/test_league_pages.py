import subprocess
import sys

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from campaign.club.journal import CLUB
from campaign.rules.game import GAMES
from tests.support.league import League
from tests.support.shadow_war import orks_and_guard
from tests.support.ui import User, find_all, menu_action, settle, table_text, visible
from ui.pages.standings.race_chart import RaceChart
from ui.places import Place
from ui.undoing import undo
from ui.widgets import Table


@pytest.fixture
def league(session):
    return League("ABCDE", club=session.club, campaign=session.campaign_id)


def visit(session, place, subject=""):
    session.announce()
    session.go(place, subject)


def rows(user, table):
    return table_text(user.find(table, Table))


def pairs(league):
    return league.named(league.round().pairs)


def pair_up(user, names):
    for name in names:
        user.click(user.find(name, QCheckBox))
    user.click("Pair")


@pytest.mark.parametrize("place", [Place.OVERVIEW, Place.STANDINGS, Place.CLUB_NIGHT])
def test_an_empty_campaign_offers_to_add_a_paper_roster(session, user, place):
    def fill(dialog):
        user.type("Da Krumpas", into="Name of the kill team")
        user.type("Sam", into="Player")
        user.press("Return")

    session.go(place)
    with user.answering(fill):
        user.click("Add a paper roster")
    (force,) = session.season.forces.values()
    assert (force.name, session.season.player_of(force).name) == ("Da Krumpas", "Sam")


@pytest.mark.parametrize("game_id", GAMES)
def test_the_overview_shows_the_leader_and_the_latest_game_until_it_is_undone(
    session, user, league
):
    league.log(("C", "won", 3), ("B", "lost", 1), mission="<b>Brawl")
    visit(session, Place.OVERVIEW)
    assert rows(user, "Top of the table")[0][:4] == ["1", "C", "Player C", "1-0-0"]
    assert rows(user, "Latest games") == [["14 Mar", "C beat B", "<b>Brawl"]]
    assert user.find("after each game: C 3", RaceChart)
    undo(session)
    assert user.sees("No games yet")


def test_the_overview_says_who_is_a_win_from_victory_and_then_who_won(session, user, league):
    league.log(("A", "won", 15), ("B", "lost", 1))
    visit(session, Place.OVERVIEW)
    assert user.sees("A are one win from victory.")
    league.play("A>B")
    session.announce()
    assert user.sees("A won the campaign")


def test_nobody_is_reminded_to_resupply_once_the_campaign_is_won(session, user):
    war = orks_and_guard(club=session.club, campaign=session.campaign_id)
    war.play()
    visit(session, Place.OVERVIEW)
    assert user.sees("points to spend")
    league = League("AB", club=session.club, campaign=session.campaign_id)
    league.log(("A", "won", 15), ("B", "lost", 1))
    league.play("A>B")
    session.announce()
    assert war.team("Orks").supplies
    assert user.sees("Nothing is waiting.")


def test_the_overview_leads_back_to_an_unfinished_game(session, user, league):
    draft = session.club.start(league.id, "game", {"force:0": league.ids["A"]})
    visit(session, Place.OVERVIEW)
    user.click("Carry on")
    assert session.window.page.editor.id == draft.id


def test_the_overview_loads_neither_reportlab_nor_networkx():
    probe = "import sys, ui.pages.overview; print({'reportlab', 'networkx'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


def test_the_standings_show_caches_form_and_head_to_head(session, user, league):
    league.log(("B", "won", 3), ("A", "lost", 1), mission="Ambush")
    league.log(("B", "drawn", 1), ("A", "drawn", 1), mission="Ambush")
    visit(session, Place.STANDINGS)
    assert user.sees("1 | B | Player B |  | 2 | 1 | 1 | 0 | 4 | 4/15 | – | W, D")
    assert user.sees("the club's own scoring")
    user.click("Head-to-head")
    assert [row[1:4] for row in rows(user, "Standings")[:2]] == [
        ["B", "", "1-1-0"],
        ["A", "0-1-1", ""],
    ]
    user.click("Missions")
    assert rows(user, "Standings") == [["Ambush", "", "2", "1", "3.0"]]
    user.click("Factions")
    assert rows(user, "Standings") == [["Not recorded", "5", "4", "1", "2", "1", "25%"]]


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_a_result_takes_five_inputs_and_new_rules_rescore_it(session, user, league):
    def log(dialog):
        user.click("C")
        user.click("B")
        user.click("A draw")
        user.click("Confirm")

    def rescore(dialog):
        user.type("2", into="For a draw")
        user.press("Return")

    visit(session, Place.STANDINGS)
    with user.answering(log):
        user.click("Log just a result")
    assert user.inputs == 5
    with user.answering(rescore):
        user.click("League rules")
    assert user.sees("1= | B | Player B |  | 1 | 0 | 1 | 0 | 2 | D")


def test_pointing_at_a_name_or_the_arrows_pick_out_its_line(session, user, league):
    league.log(("B", "won", 3), ("A", "lost", 1))
    visit(session, Place.STANDINGS)
    user.click("Race")
    chart = user.find("Caches after each game", RaceChart)
    QTest.mouseMove(chart, (chart.key_row(1).center() + QPointF(1, 0)).toPoint())
    assert chart.race.runners[chart.picked].name == "A"
    chart.setFocus(Qt.FocusReason.TabFocusReason)
    assert chart.picked == 0
    user.press("Down")
    assert chart.picked == 1


def test_the_race_fills_the_room_that_a_short_table_leaves(session, user, league, window):
    for name in "FGHIJ":
        league.join(name)
    league.play("A>B")
    visit(session, Place.STANDINGS)
    assert not visible(window.page, RaceChart)
    window.resize(1920, 1080)
    settle()
    assert visible(window.page, RaceChart)
    assert user.find("Standings", Table).verticalScrollBar().maximum() == 0


def test_an_archived_campaign_can_be_read_but_not_changed(session, user, league, window):
    league.play("A>B")
    session.club.do(CLUB, "archive-campaign", {"campaign": league.id})
    visit(session, Place.STANDINGS)
    assert len(rows(user, "Standings")) == 5
    assert not find_all(window.page, "League rules")
    session.go(Place.CLUB_NIGHT)
    assert not find_all(window.page, "Who came")


def test_those_ticked_are_paired_and_still_are_next_time(
    session, user, league, open_window, club_path
):
    visit(session, Place.CLUB_NIGHT)
    pair_up(user, "ACE")
    night = league.round()
    assert {league.season.name_of(force) for force in night.forces} == set("ACE")
    later = open_window(club_path)
    later.session.go(Place.CLUB_NIGHT)
    assert User(later).sees("has the bye when the round closes")
    assert [User(later).find(name, QCheckBox).isChecked() for name in "AB"] == [True, False]


@pytest.mark.parametrize(("game_id", "kind"), [("shadow-war", "game"), ("chronopia", "battle")])
def test_one_click_starts_logging_a_table(session, user, league, kind):
    visit(session, Place.CLUB_NIGHT)
    pair_up(user, "AB")
    user.click("Log A v B")
    (draft,) = session.app.drafts()
    assert (draft.kind, session.app.about(draft)) == (kind, {league.ids["A"], league.ids["B"]})
    session.go(Place.CLUB_NIGHT)
    assert user.sees("Muster")


def test_a_table_is_changed_by_hand_and_a_latecomer_fitted_in(session, user, league):
    league.do("pairings", {"seats": list(league.ids.values())[:4]})
    visit(session, Place.CLUB_NIGHT)
    user.menu_of("Move B", "Swap with C")
    assert pairs(league) == {"AC", "BD"}
    user.menu_of("More for", "C conceded")
    assert user.sees("A won")
    user.click(user.find("D", QCheckBox))
    user.click(user.find("E", QCheckBox))
    user.click("Redo the pairings")
    assert pairs(league) == {"AC", "BE"}


def test_a_swap_that_sets_a_player_against_themselves_is_refused(session, user, league, messages):
    league.join("F", player="Player A")
    league.do("pairings", {"seats": [league.ids[name] for name in "ABCF"]})
    visit(session, Place.CLUB_NIGHT)
    user.menu_of("Move B", "Swap with F")
    assert "Player A plays both A and F" in messages[0]
    assert pairs(league) == {"AB", "CF"}


def test_the_players_page_rates_everyone_and_shows_whom_they_have_met(session, user, league):
    league.play("D>B")
    visit(session, Place.PLAYERS, session.club.state.player_named("Player B").id)
    assert [row[:3] for row in rows(user, "Players")[:2]] == [
        ["Player D", "1516", "1"],
        ["Player B", "1484", "1"],
    ]
    assert rows(user, "Opponents") == [["Player D", "1", "0-0-1"]]
    assert rows(user, "Forces led") == [["B", "Winter war", "0-0-1"]]


def test_a_player_is_renamed_from_their_record(session, user, league):
    def fill(dialog):
        user.type("<i>Zoë", into="Name")
        user.press("Return")

    visit(session, Place.PLAYERS)
    user.click_row("Players", "Player C")
    with user.answering(fill):
        user.click("Rename")
    assert user.find("Players", Table).selected.player.name == "<i>Zoë"


def test_merging_two_players_joins_their_records(session, user, league):
    def merge(dialog):
        user.click("Player A")
        user.click("Confirm")

    league.play("A>B C>D")
    visit(session, Place.PLAYERS, session.club.state.player_named("Player C").id)
    with user.answering(merge):
        user.click("Merge")
    assert rows(user, "Players")[0][:3] == ["Player A", "1531", "2"]


@pytest.mark.parametrize(
    ("game_id", "offered"),
    [
        ("shadow-war", ["Adjust league points…", "Adjust caches…", "Adjust a fighter…"]),
        ("chronopia", ["Adjust league points…"]),
    ],
)
def test_the_campaign_menu_offers_the_adjustments_that_the_game_has(window, offered):
    menu = menu_action(window.menuBar(), "Campaign", "Adjust", "Adjust league").parent()
    assert [action.text() for action in menu.actions()] == offered


@pytest.mark.parametrize("game_id", ["shadow-war"])
def test_renamed_caches_are_adjusted_by_their_new_name(window, league):
    amendments = [
        {"path": ["shadow-war", "sequence", "settings", key], "words": name, "value": name}
        for key, name in {"cache_name": "relic", "caches_name": "relics"}.items()
    ]
    league.do("house-rules", {"amendments": {"amendments": amendments}})
    action = menu_action(window.menuBar(), "Campaign", "Adjust", "Adjust relics")
    assert action.text() == "Adjust relics…"


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_adjusted_points_are_marked_and_the_mark_explained(session, user, league):
    league.play("A>B")
    league.do("adjust-points", {"force": league.ids["A"], "by": -1, "note": "Late"})
    visit(session, Place.STANDINGS)
    assert rows(user, "Standings")[0][-6:] == ["1", "1", "0", "0", "* 2", "W"]
    assert user.sees("* Adjusted or capped.")
