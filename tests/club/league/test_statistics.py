import datetime

from campaign.club.journal import CLUB
from campaign.club.league.careers import careers
from campaign.club.league.statistics import faction_records, mission_records
from tests.support.league import League


def ratings(club):
    return {one.player.name[-1]: one.rating for one in careers(club)}


def test_factions_and_missions_count_only_games_that_were_fought():
    league = League(game="kings-of-war")
    league.join("A", faction="dwarfs")
    league.join("B", faction="dwarfs")
    league.join("C")
    league.log(("A", "won", 5), ("C", "lost", 1), mission="Loot")
    league.log(("B", "won", 2), ("A", "lost", 0), mission="Loot")
    league.log(("B", "drawn"), ("C", "drawn"), mission="Kill")
    league.do("bye", {"force": league.ids["C"]})
    factions = [(f.name, f.forces, str(f.record)) for f in faction_records(league.season)]
    assert factions == [("Dwarfs", 2, "2-1-1"), ("Not recorded", 1, "0-1-1")]
    assert [
        (m.name, m.played, m.drawn, m.best_faction, m.usual_winning_score)
        for m in mission_records(league.season)
    ] == [("Loot", 2, 0, "Dwarfs", 3.5), ("Kill", 1, 1, "", None)]


def test_elo_follows_the_textbook_figures():
    league = League("AB")
    league.play("A>B")
    assert ratings(league.club) == {"A": 1516, "B": 1484}
    league.play("B>A")  # B was expected to score 0.454, and so gains 17.5
    assert ratings(league.club) == {"A": 1499, "B": 1501}


def test_a_game_of_three_stakes_no_more_than_a_duel():
    league = League("ABC")
    league.log(("A", "won"), ("B", "lost"), ("C", "lost"))
    assert ratings(league.club) == {"A": 1516, "B": 1492, "C": 1492}


def test_a_record_runs_across_campaigns_and_games_in_order_of_date():
    first = League("AB")
    second = League("AB", "kings-of-war", first.club)
    first.log(("B", "won"), ("A", "lost"), date=datetime.date(2026, 5, 1))
    second.log(("A", "won"), ("B", "lost"), date=datetime.date(2026, 4, 1))
    best = careers(first.club)[0]
    assert (best.player.name, best.rating, str(best.record)) == ("Player B", 1501, "1-0-1")
    assert [str(command.record) for command in best.commands] == ["1-0-0", "0-0-1"]


def test_merged_players_have_one_record_and_gain_nothing_from_each_other():
    league = League("ABC")
    league.play("A>B B>C")
    a, b = (league.club.state.player_named(f"Player {name}").id for name in "AB")
    league.club.do(CLUB, "merge-players", {"player": b, "into": a})
    assert ratings(league.club) == {"A": 1516, "C": 1484}
    assert str(careers(league.club)[0].record) == "2-0-1"
