from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest

from campaign.club.club import Club
from campaign.club.league import nights
from campaign.club.league.pairing import pair_up, round_robin, swapped
from campaign.rules.problems import Refusal
from campaign.rules.shadow_war.team import Fighter
from tests.support.league import League


def ranked(names, game="chronopia"):
    """A league that stands in the order of its names, with no games played."""
    league = League(names, game)
    for place, name in enumerate(names):
        league.do("adjust-points", {"force": league.ids[name], "by": 99 - 10 * place, "note": "-"})
    return league


def pair(league, names=None):
    present = [league.ids[name] for name in names or league.ids]
    league.do("pairings", nights.new_round(league.season, present))
    return league.season.nights[-1].round


def test_neighbours_in_the_table_meet():
    league = ranked("ABCDEF")
    assert league.named(pair(league).pairs) == {"AB", "CD", "EF"}


def test_a_rematch_is_avoided_at_the_least_cost_in_rank():
    league = ranked("ABCD")
    league.play("A>B")
    assert league.named(pair(league).pairs) == {"AC", "BD"}


def test_one_good_pair_is_given_up_to_spare_another_a_rematch():
    league = ranked("ABCD")
    league.play("C>D B>D")
    assert league.named(pair(league).pairs) == {"AD", "BC"}


def test_once_all_have_met_last_weeks_opponents_are_kept_apart():
    league = ranked("ABCD")
    league.play("A=C B=D A=D B=C A=B C=D")
    assert league.named(pair(league).pairs) == {"AC", "BD"}


def test_a_player_never_meets_themselves_even_if_someone_must_sit_out():
    league = League()
    for name in "ABC":
        league.join(name, player="Sam")
    league.join("D")
    round_ = pair(league)
    assert (len(round_.pairs), len(round_.sitting_out)) == (1, 2)
    assert league.ids["D"] in round_.pairs[0]
    with pytest.raises(Refusal, match="it takes two players"):
        pair(league, "AB")


def test_a_pending_rescue_is_paired_though_it_is_a_rematch():
    league = ranked("ABCD", "shadow-war")
    league.play("A>D")
    season = league.season.copy()
    captive = Fighter("nub", "Nub", "boy", "trooper", captor=league.ids["A"])
    team = season.forces[league.ids["D"]]
    season.forces[team.id] = replace(team, fighters={"nub": captive})
    assert league.named(pair_up(season, season.forces, ()).pairs) == {"AD", "BC"}


def test_the_bye_starts_at_the_foot_and_goes_round_everyone():
    league = ranked("ABCDE")
    byes = [league.season.name_of(pair(league).sitting_out[0]) for _ in range(6)]
    assert (byes[0], sorted(byes[:5])) == ("E", list("ABCDE"))
    assert byes[5] != byes[4]


def test_a_bye_that_was_only_logged_counts_as_a_turn():
    league = ranked("ABC")
    league.do("bye", {"force": league.ids["C"]})
    assert pair(league).sitting_out == (league.ids["B"],)


def test_a_latecomer_is_fitted_in_around_games_already_started():
    league = ranked("ABCDEFGH")
    assert league.named(pair(league, "ACDEFGH").pairs) == {"AC", "DE", "FG"}
    league.play("A>C")
    league.club.start(league.id, "result", {"force:0": league.ids["G"], "force:1": league.ids["F"]})
    drafts = league.club.drafts(league.id)
    league.do("pairings", nights.redone_round(league.season, league.ids.values(), drafts))
    tables = nights.tonight(league.season, drafts)
    assert league.named(one.pair for one in tables if one.started) == {"AC", "FG"}
    assert league.named(one.pair for one in tables if not one.started) == {"DE", "BH"}
    assert len(league.season.nights) == 1


def test_pairings_changed_by_hand_survive_a_restart():
    league = ranked("ABCDE")
    changed = swapped(pair(league), league.ids["B"], league.ids["E"])
    league.do("pairings", nights.pairing_answers(changed, league.season.nights[-1]))
    season = Club(league.club.storage).season(league.id)
    assert league.named(nights.next_pairings(season)) == {"AE", "CD"}
    assert season.nights[-1].round.sitting_out == (league.ids["B"],)


def test_a_player_cannot_be_set_against_themselves_by_hand():
    league = League()
    league.join("A", player="Sam")
    league.join("B", player="Sam")
    with pytest.raises(Refusal, match="Sam plays both A and B"):
        league.do("pairings", {"seats": list(league.ids.values())})


@pytest.mark.parametrize("names", ["AB", "ABC", "ABCDEF", "ABCDEFG"])
def test_in_a_round_robin_everyone_meets_everyone_once_and_plays_once_a_round(names):
    league = League(names)
    rounds = round_robin(league.season, list(league.ids.values()))
    met = Counter(name for one in rounds for name in league.named(one.pairs))
    assert met == Counter(map("".join, combinations(names, 2)))
    assert len(rounds) == len(names) - 1 + len(names) % 2
    assert all(sorted(one.forces) == sorted(league.ids.values()) for one in rounds)


def test_fixtures_are_ticked_off_by_later_games_one_meeting_at_a_time():
    league = League("AB")
    league.play("A>B")
    league.do("fixtures", {"twice": True})
    for _ in range(2):
        assert league.named(nights.next_pairings(league.season)) == {"AB"}
        league.play("B>A")
    assert nights.next_pairings(league.season) == []
