from campaign.club.corrections.carrying import carried_over
from campaign.club.corrections.kinds import can_be_filled_in, fill_in
from campaign.rules.interview import run
from tests.support.corrections import confirm
from tests.support.shadow_war import THREE, four_teams

RESULT = {"force:0": "Orks", "force:1": "Guard", "winner": "0"}


def test_the_losers_caches_start_at_one():
    war = four_teams()
    war.do("result", RESULT | {"score:0": 3})
    assert (war.team("Orks").caches, war.team("Guard").caches) == (3, 1)


def test_two_spellings_make_one_mission():
    war = four_teams()
    for name in ("Last Orders", "last orders"):
        war.do("result", RESULT | {"mission": "other", "mission-name": name})
    assert {one.mission for one in war.season.games.values()} == {"Last Orders"}


def test_a_result_among_three_can_be_filled_in():
    war = four_teams()
    answers = war.preview(teams=THREE).answers
    entry = war.do("result", RESULT | {"sides": 3, "force:2": "Reds", "outcome:0": "won"})
    assert can_be_filled_in(war.club, entry)
    game, known = war.club.procedure(war.id, "game"), carried_over(war.club, entry)
    assert run(game, war.club.before(entry), {}, entry.id, stand_in=known).sides == list(THREE)
    confirm(fill_in(war.club, entry, answers))
    assert war.team("Reds").supplies.points == 100
