import pytest

from campaign.club.club import Club
from campaign.club.league.meetings import head_to_head
from campaign.club.league.race import race
from campaign.club.league.scoring import describe, league_answers
from campaign.club.league.standings import standings
from campaign.exchange.season_tables import standings_table
from campaign.rules.campaign import CampaignWon
from campaign.rules.problems import Refusal
from tests.support.league import League


def test_a_win_is_worth_three_points_and_a_draw_one():
    league = League("ABC")
    league.play("A>B A=C C>B B>A A=B")
    assert [league.row(name).points for name in "ABC"] == [5, 4, 4]
    assert league.table() == "1A 2C 3B"  # C beat B


def test_the_row_for_scripts_has_the_agreed_names_in_order():
    league = League("AB")
    league.play("A>B A=B B>A A>B")
    table = standings_table(league.season)
    assert list(zip(table.headings, table.rows[0], strict=True)) == [
        ("rank", 1),
        ("force", "A"),
        ("player", "Player A"),
        ("played", 4),
        ("won", 2),
        ("drawn", 1),
        ("lost", 1),
        ("points", 7),
        ("head_to_head", 0),
        ("routed", 0),
    ]


def test_forces_that_nothing_separates_share_a_rank_and_the_next_is_skipped():
    league = League("ABCD")
    league.play("A>C B>D")
    assert league.table() == "1=A 1=B 3=C 3=D"


@pytest.mark.parametrize(
    ("tie_break", "table"),
    [
        ("head-to-head", "1B 2A"),  # both have 4 points, and B beat A
        ("fewest-games", "1B 2A"),  # 2 games to 3
        ("score", "1A 2B"),  # 11 to 7
        ("score-difference", "1B 2A"),  # +5 to -1
        ("opposition", "1A 2B"),  # 4 + 3 + 2 to 4 + 2
        ("wins", "1=A 1=B"),
    ],
)
def test_each_tie_break_settles_a_table_worked_out_beforehand(tie_break, table):
    league = League("ABCDE")
    league.log(("B", "won", 6), ("A", "lost", 1))
    league.log(("A", "won", 5), ("D", "lost", 1))
    league.log(("A", "drawn", 5), ("C", "drawn", 5))
    league.log(("B", "drawn", 1), ("C", "drawn", 1))
    league.play("D>E")
    league.rules(tie_break)
    assert league.table().startswith(table)


def test_tie_breaks_apply_in_the_order_chosen():
    league = League("ABCD")
    league.play("B>A A>C A>D B=C B=C B=D")  # 6 points each: A has two wins, but lost to B
    league.rules("wins", "head-to-head")
    assert league.table().startswith("1A 2B")
    league.rules("head-to-head", "wins")
    assert league.table().startswith("1B 2A")


def test_a_circle_of_wins_leaves_head_to_head_level():
    league = League("ABC")
    league.play("A>B B>C C>A")
    assert league.table() == "1=A 1=B 1=C"


def test_head_to_head_is_asked_again_among_those_it_leaves_level():
    league = League("ABCD")
    league.rules("head-to-head", win=0, draw=0)
    league.play("B>A A>C A>D B>C D>B C>D")  # A and B are +1, C and D are -1
    assert league.table() == "1B 2A 3C 4D"


def test_only_the_first_games_count_under_a_cap():
    league = League("ABC")
    league.rules(cap=2)
    league.play("B>A A=C A>B A>C")
    assert [league.row(name).points for name in "ABC"] == [1, 3, 1]
    assert (str(league.row("A").record), league.row("A").over_cap) == ("0-1-1", 2)


def test_form_is_the_last_five_results():
    league = League("AB")
    league.play("B>A A>B A>B A=B B>A A>B")
    assert league.row("A").form_letters == "WWDLW"


@pytest.mark.parametrize(
    ("rule", "record", "points"),
    [("won", "1-0-0", 3), ("drawn", "0-1-0", 1), ("ignored", "0-0-0", 0)],
)
def test_a_bye_counts_as_the_club_chooses(rule, record, points):
    league = League("A")
    league.do("bye", {"force": league.ids["A"]})
    league.rules(bye=rule)
    assert (str(league.row("A").record), league.row("A").points) == (record, points)


def test_an_adjustment_moves_the_table_and_needs_a_reason():
    league = League("AB")
    league.play("A>B")
    penalty = {"force": league.ids["A"], "by": -4}
    with pytest.raises(Refusal, match="Reason"):
        league.do("adjust-points", penalty)
    entry = league.do("adjust-points", {**penalty, "note": "Unpainted"})
    assert (league.table(), league.row("A").points) == ("1B 2A", -1)
    assert entry.effects[0].sentence(league.season) == "A lost 4 league points: Unpainted."


def test_a_victor_heads_the_table_and_a_retired_force_stays_in_it():
    league = League("ABC")
    league.play("A>B A>C B>C")
    league.do("retire", {"force": league.ids["A"]})
    season = league.season.copy()
    CampaignWon(league.ids["C"]).apply(season)
    rows = [(row.rank, row.force.name, row.status) for row in standings(season)]
    assert rows == [(1, "C", "Victor"), (2, "A", "Retired"), (3, "B", "")]


def test_a_loss_cannot_be_worth_more_than_a_win():
    with pytest.raises(Refusal, match="cannot be worth less"):
        League().rules(loss=5)


def test_rules_are_called_the_clubs_own_and_copy_to_another_season():
    league = League()
    league.rules("score", "wins", win=2, cap=6, bye="drawn")
    assert "the club's own scoring: 2 for a win" in describe(league.season)
    later = League(club=league.club)
    later.do("league-rules", league_answers(league.season.league))
    assert later.season.league == league.season.league


def test_sides_that_both_lost_have_no_head_to_head_result():
    league = League("ABC")
    league.log(("A", "won"), ("B", "lost"), ("C", "lost"))
    grid = head_to_head(league.season.games.values())
    name = league.season.name_of
    assert {name(a) + name(b): str(record) for (a, b), record in grid.items()} == {
        "AB": "1-0-0",
        "AC": "1-0-0",
        "BA": "0-0-1",
        "CA": "0-0-1",
    }


def test_the_race_for_points_follows_games_and_adjustments():
    league = League("ABCD")
    league.play("A>B A=C")
    league.do("adjust-points", {"force": league.ids["B"], "by": -2, "note": "Late"})
    league.play("C>B")
    chart = race(league.season)
    assert chart.measure == "League points"
    assert {one.name: one.points for one in chart.runners} == {
        "A": ((0, 0), (1, 3), (2, 4), (3, 4)),
        "B": ((0, 0), (1, 0), (2, -2), (3, -2)),
        "C": ((0, 0), (1, 0), (2, 1), (3, 4)),
    }
    assert list(chart.figure_ticks) == [-2, -1, 0, 1, 2, 3, 4]


@pytest.fixture
def cache_race():
    league = League("AB", "shadow-war")
    league.log(("A", "won", 1), ("B", "lost", 1))
    league.log(("A", "won", 1), ("B", "lost", 0))
    league.log(("B", "won", 3), ("A", "lost", 1))
    return league


def test_shadow_war_ranks_by_caches_unless_the_club_prefers_points(cache_race):
    assert (cache_race.table(), cache_race.row("B").columns["caches"]) == ("1B 2A", 4)
    cache_race.rules(rank_by="points")
    assert cache_race.table() == "1A 2B"


def test_under_a_cap_caches_stand_as_after_the_last_game_that_counts(cache_race):
    cache_race.rules(cap=2)
    assert (cache_race.table(), cache_race.row("B").columns["caches"]) == ("1A 2B", 1)


def test_the_cache_race_is_the_same_after_reopening(cache_race):
    for club in (cache_race.club, Club(cache_race.club.storage)):
        chart = race(club.season(cache_race.id))
        assert (chart.measure, chart.target) == ("Caches", 15)
        assert [one.points for one in chart.runners] == [
            ((0, 0), (1, 1), (2, 1), (3, 4)),
            ((0, 0), (1, 1), (2, 2), (3, 3)),
        ]
