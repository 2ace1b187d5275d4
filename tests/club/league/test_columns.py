import pytest

from campaign.club.league.columns import key_to_mark, standings_columns
from campaign.club.league.standings import standings
from campaign.exchange.season_tables import standings_table
from tests.support.league import League


def texts(league, name):
    return {one.heading: one.text(league.row(name)) for one in standings_columns(league.season)}


def test_a_paper_team_has_no_caches_yet_and_no_known_value():
    assert list(texts(League("A", "shadow-war"), "A").items())[4:7] == [
        ("Points", "0"),
        ("Caches", "0"),
        ("Value", "–"),
    ]


@pytest.mark.parametrize(("rank_by", "heading"), [("tally", "Caches"), ("points", "Points")])
def test_one_column_ranks(rank_by, heading):
    league = League("A", "shadow-war")
    league.rules(rank_by=rank_by)
    assert [one.heading for one in standings_columns(league.season) if one.ranks] == [heading]


def test_capped_points_are_marked_for_people_and_plain_for_scripts():
    league = League("ABC")
    league.play("A>B A>C")
    assert key_to_mark(standings(league.season)) == ""
    league.rules(cap=1)
    assert [texts(league, name)["Points"] for name in "AB"] == ["* 3", "0"]
    assert key_to_mark(standings(league.season)) == "* Adjusted or capped."
    assert standings_table(league.season).rows[0] == [1, "A", "Player A", 1, 1, 0, 0, 3, 0]
