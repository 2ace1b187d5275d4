import datetime

import pytest

from campaign.club.corrections.kinds import correct
from campaign.club.journal import CLUB
from campaign.club.league.careers import careers
from campaign.club.league.honours import hall_of_fame, suggested
from campaign.club.league.standings import standings
from campaign.club.league.waiting import league_waiting, play_waiting
from campaign.rules.problems import Refusal
from tests.support import shadow_war
from tests.support.corrections import confirm
from tests.support.league import League

TODAY = datetime.date(2026, 11, 14)


def knockout(names, **answers):
    """Seeded in the order of its names."""
    league = League(names)
    for place, name in enumerate(names):
        league.do("adjust-points", {"force": league.ids[name], "by": 99 - 10 * place, "note": "-"})
    league.set_phase("Cup", format="knockout", **answers)
    league.begin("Cup")
    return league


def next_step(league, today=TODAY):
    return [(one.text, one.link.label) for one in league_waiting(league.season, today)]


def test_the_top_seeds_meet_last():
    league = knockout("ABCDEFGH")
    assert league.tables(1) == "1AH 2DE 3BG 4CF"
    names = [league.schedule.name_of(one) for one in league.schedule.rounds]
    assert names == ["Quarter-finals", "Semi-finals", "Final"]


def test_byes_in_a_bracket_go_to_the_top_seeds():
    league = knockout("ABCDE")
    assert (league.tables(1), league.tables(2)) == ("1DE", "2BC")
    league.result("E", "D")
    assert league.tables(2) == "1AE 2BC"


def test_a_knockout_ranks_by_how_far_each_went_and_leaves_the_league_table_alone():
    league = knockout("ABCDEF", taking_part="top", places=4)
    before = league.points()
    for winner, loser in ("DA", "BC", "DB"):
        league.result(winner, loser)
    rows = standings(league.season, league.phase("Cup"))
    assert [f"{row.place}{row.force.name}" for row in rows] == ["1D", "2B", "3=A", "3=C"]
    assert league.points() == before
    assert next_step(league) == [("D won the final.", "Close the season")]


def test_a_knockout_game_needs_a_winner():
    with pytest.raises(Refusal, match="needs a winner"):
        knockout("AB").result("A", "B", drawn=True)


def test_a_final_is_never_taken_for_a_rematch():
    league = League("AB")
    league.do("round-robin", {})
    league.set_phase("Cup", format="knockout")
    league.begin("Cup")
    league.result("A", "B", table=league.round(1).id)  # the fixture, played late
    assert [league.schedule.is_played(one) for one in league.schedule.rounds] == [True, False]
    league.result("B", "A")
    assert league.schedule.brackets[league.phase("Cup").id].champion == league.ids["B"]
    assert league.points() == "A 3, B 0"


def test_one_who_retires_from_a_knockout_can_concede():
    league = knockout("AB")
    league.do("retire", {"force": league.ids["A"]})
    league.do("concession", {"force:0": league.ids["A"], "force:1": league.ids["B"]})
    assert league.schedule.brackets[league.phase("Cup").id].champion == league.ids["B"]


def test_correcting_a_semi_final_puts_the_final_in_question():
    league = knockout("ABCD")
    semi, _, final = (league.result(*pair) for pair in ("AD", "BC", "AB"))
    correction = correct(league.club, semi, semi.answers | {"winner": "1"})
    assert [one.entry.id for one in correction.conflicts] == [final.id]
    confirm(correction.keep_the_rest())
    assert (league.tables(2), league.schedule.is_played(league.round(2))) == ("1BD", False)


def test_correcting_a_league_game_moves_the_draw():
    league = League("ABC")
    league.result("A", "B")
    decider = league.result("B", "C")
    league.set_phase("Cup", format="knockout", taking_part="top", places=2)
    league.begin("Cup")
    assert league.tables() == "1AB"
    confirm(correct(league.club, decider, decider.answers | {"winner": "1"}))
    assert league.tables() == "1AC"


def test_two_phases_of_one_day_keep_their_own_games():
    league = League("AB")
    league.set_phase("Morning", was="Open play")
    league.set_phase("Afternoon")
    league.result("A", "B")
    league.begin("Afternoon")
    league.result("B", "A")
    league.result("A", "B", on="11-13")  # forgotten, from the day before
    assert (league.points("Morning"), league.points("Afternoon")) == ("A 6, B 0", "B 3, A 0")


def test_a_game_outside_every_phase_is_warned_of_and_left_out():
    league = League("AB")
    league.set_phase("October", "10-01", "10-31", was="Open play")
    assert "outside the league's dates" in league.warnings("A", "B")[0]
    league.result("A", "B")
    assert league.points() == "A 0, B 0"


def test_a_season_that_ends_on_a_date_is_closed_on_its_table():
    league = League("ABC")
    dates = {"starts": "2026-10-01", "has-end": True, "ends": "2026-11-13"}
    league.club.do(CLUB, "edit-campaign", {"campaign": league.id, **dates})
    game = league.result("B", "A")
    assert next_step(league) == [("The season ended on 13 November 2026.", "Close the season")]
    league.do("close-season", {})
    assert (league.row("B").status, next_step(league)) == ("Victor", [])
    confirm(correct(league.club, game, game.answers | {"winner": "1"}))
    assert league.season.victor == league.ids["A"]


def test_a_level_table_leaves_it_to_the_organisers_word():
    league = League("AB")
    with pytest.raises(Refusal, match="A and B are level at the top"):
        league.do("close-season", {"by": "table"})
    league.do("close-season", {"champion": league.ids["B"]})
    assert (league.season.ending.by, league.table()) == ("word", "1B 2A")


def test_the_books_victory_can_be_switched_off():
    league = League("AB", "shadow-war")
    league.do("conduct", {"book-victory": False})
    league.result("A", "B", (15, 0))
    league.result("A", "B", (1, 0))
    assert not league.season.victor


def test_awards_are_suggested_from_the_record_and_stay_with_the_player():
    war = shadow_war.orks_and_guard()
    war.play({"end:Ames": "down", "recovery:Ames": [6], "takedown:Ames": "Snik"})
    feat = next(one for one in suggested(war.club, war.season) if one.title == "Most takedowns")
    assert (feat.force, feat.citation) == ("Orks", "Snik, with 1 takedown")
    war.do("award", {"title": feat.title, "winner": feat.force, "citation": feat.citation})
    war.do("award", {"title": "Best painted", "winner": "Guard"})
    war.do("close-season", {})
    assert feat not in suggested(war.club, war.season)
    assert [(one.title, one.winner) for one in hall_of_fame(war.club)] == [
        ("Champion", "Orks"),
        ("Most takedowns", "Orks"),
        ("Best painted", "Guard"),
    ]
    won = {one.player.name: [h.title for h in one.honours] for one in careers(war.club)}
    assert won["Zoë"] == ["Best painted"]


def test_a_swiss_day_says_what_is_to_be_paired_or_played():
    league = League("ABCD")
    league.set_phase("Heats", was="Open play", format="swiss", rounds=1)

    def waiting():
        return [one.text for one in play_waiting(league.season, TODAY)]

    assert waiting() == ["The next round has yet to be paired."]
    first, second = league.named(league.pair().pairs)
    league.result(*first)
    assert waiting() == ["Round 1: 1 table to play."]
    league.result(*second)
    assert waiting() == []


def test_a_bonus_moves_nobody_up_a_swiss_draw():
    league = League("ABCD")
    league.result("A", "C")
    league.result("B", "D")
    league.do(
        "bonus", {"name": "Painted", "points": 10, "forces": [league.ids[one] for one in "AD"]}
    )
    assert league.named(league.pair().pairs) == {"AB", "CD"}


def test_a_phase_is_offered_the_dates_that_follow_the_one_before():
    league = League("AB")
    league.set_phase("Turn 1", "09-07", "09-27", was="Open play")
    league.set_phase("Turn 2")
    league.do("phase", {"phase": league.phase("Turn 2").id, "dated": True})
    second = league.phase("Turn 2")
    assert (second.starts, second.ends) == (datetime.date(2026, 9, 28), datetime.date(2026, 10, 18))


def test_routing_more_than_an_army_has_is_warned_of():
    league = League("AB", "kings-of-war")
    league.set_phase("Heats", was="Open play", limit=2300)
    figures = {"winner": "0", "routed": True, "routed:0": 7000}
    assert league.warnings("A", "B", **figures) == [
        "7,000 routed is more than an army of 2,300 points has."
    ]
    assert league.warnings("A", "B", **figures | {"routed:0": 2300}) == []
