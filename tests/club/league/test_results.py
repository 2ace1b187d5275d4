import pytest

from campaign.club.club import Club
from campaign.club.league.results import result_answers
from campaign.rules.campaign import Played, Side
from campaign.rules.game import GAMES
from campaign.rules.problems import Refusal
from tests.support.league import DAY, League


@pytest.mark.parametrize("game", GAMES)
def test_a_result_needs_only_two_sides_and_a_winner_and_is_there_next_time(game):
    league = League("AB", game)
    answers = {"force:0": league.ids["A"], "force:1": league.ids["B"], "winner": "1"}
    entry = league.do("result", answers)
    season = Club(league.club.storage).season(league.id)
    assert season == league.season
    assert [side.outcome for side in season.games[entry.id].sides] == ["lost", "won"]
    assert league.table() == "1B 2A"


def test_a_game_of_three_with_a_guest_and_a_clubs_own_mission_is_kept_as_given():
    league = League("AB")
    a, b = league.ids.values()
    sides = (Side(a, "drawn", 4), Side("", "drawn", 4, "Visiting Vic"), Side(b, "lost", 1))
    entry = league.do("result", result_answers(league.season, DAY, sides, "Pub brawl", "Close"))
    assert league.season.games[entry.id] == Played(
        entry.id, DAY, sides, "Pub brawl", "result", "Close"
    )


@pytest.mark.parametrize(
    ("sides", "reason"),
    [
        ([("A", "won"), ("A", "lost")], "A cannot be on two sides"),
        ([("A", "lost"), ("B", "lost"), ("C", "drawn")], "Mark who won"),
        ([("A", "won"), ("B", "won"), ("C", "won")], "Not every side"),
        ([("A", "won", -1), ("B", "lost", 0)], "whole number from 0"),
    ],
)
def test_an_impossible_result_is_refused(sides, reason):
    league = League("ABC")
    with pytest.raises(Refusal, match=reason):
        league.log(*sides)
    assert not league.season.games


def test_a_game_between_two_guests_is_refused():
    with pytest.raises(Refusal, match="must belong to the campaign"):
        League("A").do("result", {"force:0": "guest", "force:1": "guest", "winner": "0"})


def test_two_forces_cannot_share_a_name():
    with pytest.raises(Refusal, match="already taken"):
        League(["Reds"]).join(" reds ")


def test_concessions_and_byes_change_only_the_standings():
    league = League("AB", "shadow-war")
    before = league.season.forces
    league.do("concession", {"force:0": league.ids["A"], "force:1": league.ids["B"]})
    league.do("bye", {"force": league.ids["B"]})
    assert league.season.forces == before
    assert [str(league.row(name).record) for name in "AB"] == ["0-0-1", "2-0-0"]
