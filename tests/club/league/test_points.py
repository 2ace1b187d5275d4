import pytest

from campaign.club.league.groups import side_standings
from campaign.club.league.race import race
from campaign.club.league.standings import standings
from campaign.club.league.telling import result_of, scores_of
from campaign.club.league.view import LeagueView
from campaign.rules.problems import Refusal
from tests.support.league import League


@pytest.fixture
def league():
    return League("ABC", "kings-of-war")


def test_a_score_earns_at_a_rate_up_to_a_cap(league):
    league.rules(score_points=2, score_per=3, score_cap=5)
    league.result("A", "B", (9, 5))
    assert league.points() == "A 8, B 2, C 0"


def test_bands_can_be_shares_of_the_limit(league):
    league.set_phase("Stage", was="Open play", limit=1000)
    league.rules(bands="1 from 25%; 2 from 50 %")
    league.result("A", "B", routed=(500, 249))
    league.result("A", "C", routed=(499, 250))
    assert league.points() == "A 9, C 1, B 0"


@pytest.mark.parametrize(
    ("bands", "reason"),
    [
        ("100: 1", "2 from 900"),
        ("1 from 100 2 from 400", "2 from 900"),
        ("1 from 1.200", "2 from 900"),
        ("2 from 400, 1 from 100", "start higher"),
        ("1 from 10%, 2 from 400", "all in per cent"),
    ],
)
def test_bands_that_could_be_misread_are_refused(league, bands, reason):
    with pytest.raises(Refusal, match=reason):
        league.rules(bands=bands)


def test_kills_hundreds_are_points_routed_and_never_added_to_objectives(league):
    league.rules("score", "routed", score_points=1)
    league.result("A", "C", (1350, 400), mission="Kill")
    league.result("B", "C", (4, 1), mission="Loot")
    assert league.points() == "B 7, A 3, C 1"
    assert league.row("A").figures == {"score": 0, "routed": 1350}


def test_a_league_that_plays_only_kill_still_breaks_ties_on_its_scores(league):
    league.rules("score")
    league.result("A", "C", (900, 0), mission="Kill")
    league.result("B", "C", (1000, 0), mission="Kill")
    assert league.table() == "1B 2A 3C"


def test_the_best_games_count_and_the_others_say_why_not(league):
    league.rules(cap=2, best=True)
    league.play("B>A A=C A>B")
    assert league.row("A").points == 4
    lines = LeagueView(league.season).reckoning(league.row("A"))
    assert [(one.what, one.working, one.points) for one in lines] == [
        ("Lost to B", "None, as it is over the cap of their best 2", None),
        ("Drew with C", "1 for the draw", 1),
        ("Beat B", "3 for the win", 3),
    ]


def test_every_tie_break_in_use_has_its_figure(league):
    league.rules("head-to-head", "opposition", "score-difference", "routed-difference")
    league.result("A", "B", (3, 1), (500, 200))
    league.result("B", "C", (2, 0), (100, 300))
    view = LeagueView(league.season)
    assert view.tie_breaks(view.rows[0]) == [
        "H2H 1",
        "Opponents 3",
        "Score +/- 2",
        "Routed +/- 300",
    ]


def test_a_winner_with_the_lower_score_is_warned_of_and_shown_as_it_was(league):
    told = {"winner": "1", "scored": True, "score:0": 3, "score:1": 0}
    assert league.warnings("A", "B", **told) == ["B won with the lower score, 0 to 3."]
    league.result("A", "B", **told)
    (game,) = league.season.games.values()
    assert (result_of(game, league.season), scores_of(game)) == ("B beat A", "0–3")


def test_a_force_is_on_one_side_and_sides_add_up(league):
    ids = league.ids
    league.do("side", {"name": "Good", "forces": [ids["A"], ids["B"], ids["C"]]})
    league.do("side", {"name": "Evil", "forces": [ids["C"]]})
    league.play("A>C C>B B=C")
    sides = side_standings(league.season, standings(league.season))
    assert [(one.side.name, one.figure, str(one.record)) for one in sides] == [
        ("Good", 4, "1-1-1"),
        ("Evil", 4, "1-1-1"),
    ]


def test_in_the_race_a_force_keeps_its_colour_and_starts_where_it_joined(league):
    league.play("A>B A>B")
    league.join("D")
    before = {one.name: one.badge for one in race(league.season).runners}
    league.play("B>A B>C B>D")
    runners = {one.name: one for one in race(league.season).runners}
    assert {name: runners[name].badge for name in before} == before
    assert runners["D"].points == ((2, 0), (4, 0), (5, 0))
