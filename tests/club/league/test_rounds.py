import datetime
from random import Random

import pytest

from campaign.club.league.pairing import pair_up
from campaign.club.league.rounds import round_answers
from campaign.club.league.running import paired_again, with_a_three_way
from campaign.club.league.telling import scores_of
from campaign.club.league.waiting import league_waiting
from campaign.rules.problems import Refusal
from tests.support.league import League

TODAY = datetime.date(2026, 11, 14)


def redo(league, names):
    present, drafts = [league.ids[name] for name in names], league.club.drafts(league.id)
    league.do("round", round_answers(paired_again(league.season, league.round(), present, drafts)))


def waiting(league, today=TODAY):
    return [one.text for one in league_waiting(league.season, today)]


def test_rounds_are_numbered_and_stay_as_they_were_played():
    league = League("ABCD")
    league.pair()
    league.result("A", "B")
    league.result("C", "D")
    league.pair()
    assert (league.tables(1), league.tables(2)) == ("1AB 2CD", "1AC 2BD")
    assert [league.schedule.is_played(one) for one in league.schedule.rounds] == [True, False]


def test_a_round_dated_ahead_is_the_next_to_be_paired_and_sets_its_games_mission():
    league = League("AB", "kings-of-war")
    league.do("plan-round", {"date": "2026-11-21", "mission": "Loot"})
    round_ = league.pair()
    assert (round_.number, round_.date, round_.mission) == (1, datetime.date(2026, 11, 21), "Loot")
    sides = {"force:0": league.ids["A"], "force:1": league.ids["B"], "winner": "0"}
    for _ in range(2):
        league.do("result", sides)
    games = league.season.games.values()
    assert [(game.mission, game.table) for game in games] == [("Loot", round_.id), ("", "")]


def test_numbers_carry_on_from_the_rounds_of_a_results_sheet():
    league = League("ABCD")
    league.result("A", "B", round=3)
    assert league.pair().number == 4


@pytest.mark.parametrize(
    ("first", "then", "tables"),
    [
        ("ACDEFGH", "ABCDEFGH", "1AC 2DE 3FG 4BH"),  # the latecomer meets whoever sat out
        ("BCDEFG", "ABCDEFG", "1BC 2DE 3FG"),  # or else sits out
        ("BCDEFG", "ABCDEFGH", "1BC 2DE 3FG 4AH"),
        ("ABCDEFG", "BCDEFG", "1BG 2CD 3EF"),  # a leaver's seat is filled
        ("ABCDEF", "ABEF", "1AB 3EF"),  # and nobody's table is renumbered
    ],
)
def test_a_change_in_who_came_changes_as_few_tables_as_possible(first, then, tables):
    league = League("ABCDEFGH")
    league.pair(first)
    redo(league, then)
    assert league.tables() == tables


def test_one_table_is_broken_up_where_two_latecomers_cannot_meet():
    league = League("ABCDE")
    league.join("F", player="Player E")
    league.pair("ABCD")
    redo(league, "ABCDEF")
    assert len(league.named(league.round().pairs) & {"AB", "CD"}) == 1
    assert not league.round().sitting_out


def test_a_players_own_forces_meet_if_the_league_asks():
    league = League()
    for name in "AB":
        league.join(name, player="Sam")
    league.do("conduct", {"own-forces-meet": True})
    league.pair()
    league.do("round-robin", {})
    assert (league.tables(1), league.tables(2)) == ("1AB", "1AB")


def test_the_bye_is_asked_for_once_the_round_is_played_and_given_by_the_next_pairing():
    league = League("ABC")
    league.pair()
    assert waiting(league) == []
    league.result("A", "B")
    assert waiting(league) == ["Round 1 is still open. Closing it gives C the bye."]
    league.pair()
    assert (league.points(), league.round(1).closed) == ("A 3, C 3, B 0", True)
    league.club.undo()
    assert league.points() == "A 3, B 0, C 0"


def test_whoever_found_a_game_after_all_gets_no_bye():
    league = League("ABCD")
    league.pair("ABC")
    league.result("D", "C")
    league.close()
    assert league.points() == "D 3, A 0, B 0, C 0"


@pytest.mark.parametrize("is_paired_again", [True, False])
def test_a_bye_lapses_if_its_force_then_plays_in_that_round(is_paired_again):
    league = League("ABCD")
    league.pair("ABC")
    league.do("bye", {"force": league.ids["C"]})
    assert league.row("C").points == 3
    if is_paired_again:
        redo(league, "ABCD")
    league.result("D", "C")
    assert (league.row("C").points, str(league.row("C").record)) == (0, "0-0-1")


def test_a_bye_is_kept_through_a_game_on_another_day_and_is_given_only_once():
    league = League("ABCD")
    league.pair("ABC")
    league.close()
    with pytest.raises(Refusal, match="have had their bye"):
        league.do("bye", {"force": league.ids["C"]})
    league.result("C", "D", on="11-15")
    assert league.row("C").points == 6


def test_a_round_with_a_game_still_open_is_not_forfeited():
    league = League("AB")
    league.do("conduct", {"forfeits": True})
    league.pair()
    assert waiting(league, TODAY + datetime.timedelta(1)) == [
        "Round 1 is still open. Closing it makes 1 unplayed game a loss for both."
    ]
    league.club.start(league.id, "battle", {"force:0": league.ids["A"], "force:1": league.ids["B"]})
    with pytest.raises(Refusal, match="A v B is still open"):
        league.close()


def test_a_friendly_leaves_the_table_open():
    league = League("AB")
    league.pair()
    league.result("A", "B", table="none")
    assert not league.schedule.is_played(league.round())


def test_a_side_is_kept_apart_even_at_the_cost_of_a_rematch():
    league = League("ABCD")
    league.do("side", {"name": "Imperium", "forces": [league.ids["A"], league.ids["B"]]})
    league.play("A>C B>D A>D B>C")
    assert "AB" not in league.named(league.pair().pairs)


def test_a_large_swiss_has_no_rematch_and_keeps_the_leaders_together():
    league, dice, met = League([f"{number:02}" for number in range(61)]), Random(1), set()
    league.set_phase("Swiss", was="Open play", format="swiss")
    for _ in range(4):
        round_ = league.pair()
        pairs = [tuple(map(league.season.name_of, pair)) for pair in round_.pairs]
        assert (len(pairs), met & set(map(frozenset, pairs))) == (30, set())
        assert all(abs(league.row(a).points - league.row(b).points) <= 3 for a, b in pairs)
        met |= set(map(frozenset, pairs))
        for pair in pairs:
            league.result(*dice.sample(pair, 2))
    assert len({one.sitting_out for one in league.schedule.rounds}) == 4


def test_two_sides_far_apart_in_a_large_table_are_still_all_paired():
    league = League([f"{number:02}" for number in range(50)])
    forces = list(league.ids.values())
    for name, half in (("Top", forces[:25]), ("Foot", forces[25:])):
        league.do("side", {"name": name, "forces": half})
    pairs = pair_up(league.season, forces, ()).pairs
    assert len(pairs) == 25
    assert all(len(set(pair) & set(forces[:25])) == 1 for pair in pairs)


def test_a_three_way_table_takes_the_place_of_a_bye_and_outlasts_a_redraw():
    league = League("ABCDE", "shadow-war")
    league.do("round", round_answers(with_a_three_way(league.season, league.pair(), ())))
    assert (league.tables(), league.round().sitting_out) == ("1AB 2CDE", ())
    redo(league, "ABCDE")
    assert league.tables() == "1AB 2CDE"
    league.result("A", "B")
    league.log(("C", "won"), ("D", "lost"), ("E", "lost"), date=TODAY)
    assert league.schedule.is_played(league.round())


def test_a_three_way_table_keeps_one_players_teams_apart():
    league = League("ABCD", "shadow-war")
    league.join("E", "Player C")
    three = with_a_three_way(league.season, league.pair(), ())
    assert league.named(three.pairs) == {"ABE", "CD"}


def test_a_tables_scores_go_in_the_order_of_its_seats():
    league = League("AB")
    league.result("B", "A", (3, 2))
    (game,) = league.season.games.values()
    seats = [league.ids[one] for one in "AB"]
    assert (scores_of(game), scores_of(game, seats)) == ("3\u20132", "2\u20133")
