"""Games of three and four teams."""

import pytest

from campaign.rules.shadow_war.battle.record import Mustered
from tests.support.shadow_war import (
    FOUR,
    THREE,
    captured,
    four_teams,
    offered,
    out,
    question,
    remarks,
    told,
)

COMMISSAR = "officio-prefectus-commissar"
PAIRS = {"partner": "Reds"}


def caches(war, teams=FOUR):
    return [war.team(one).caches for one in teams]


def outcomes(war, game):
    return [side.outcome for side in war.season.games[game.id].sides]


def subplots(*rows):
    return {f"subplot:{team}": told(row) for team, row in zip(FOUR, rows, strict=False)}


def test_every_team_of_three_has_its_caches_its_advance_and_its_resupply():
    war = four_teams()
    game = war.play({"winner": "Reds", "caches:Reds": [3]}, THREE)
    assert outcomes(war, game) == ["lost", "lost", "won"]
    assert caches(war) == [1, 1, 3, 0]
    assert [bool(war.team(one).leader.advances) for one in FOUR] == [True, True, True, False]
    assert [war.team(one).supplies.points for one in THREE] == [100, 100, 100]


def test_two_can_draw_ahead_of_a_third():
    war = four_teams()
    game = war.play({"winner": "draw", "drew": ["Orks", "Reds"]}, THREE)
    assert outcomes(war, game) == ["drawn", "lost", "drawn"]


def test_partners_both_win_and_each_rolls_for_caches():
    war = four_teams()
    assert offered(war.preview(PAIRS, FOUR), "winner") == ["Orks", "draw", "Guard"]
    game = war.play(PAIRS | {"caches:Orks": [2], "caches:Reds": [3]}, FOUR)
    assert outcomes(war, game) == ["won", "lost", "won", "lost"]
    assert caches(war) == [2, 1, 3, 1]


def test_partners_who_are_both_on_the_target_roll_off_for_the_campaign():
    war = four_teams(15)
    war.play(PAIRS | {"victor": "Reds"}, FOUR)
    assert war.season.victor == "Reds"


def test_which_enemy_is_asked_only_for_a_captor_or_a_hatred():
    war = four_teams()
    hurt = {"end:Nub": "out", "injury:Nub": [3], "felled-by:Nub": "Guard", "hatred:Nub": "Holt"}
    answers = out("Gob") | captured("Snik") | {"felled-by:Snik": "Reds"} | hurt
    assert offered(war.preview(answers, THREE), "hatred:Nub")[0] == "Holt"
    game = war.play(answers, THREE)
    assert "felled-by:Gob" not in game.answers
    assert (war.fighter("Snik").captor, war.fighter("Nub").hatreds) == ("Reds", ("Holt",))


def test_a_partner_is_no_enemy():
    progress = four_teams().preview(PAIRS | captured("Snik"), FOUR)
    assert offered(progress, "felled-by:Snik") == ["Guard", "Blues"]


def test_a_noted_takedown_already_says_which_team():
    war = four_teams()
    game = war.play(captured("Snik") | {"takedown:Snik": "Red Nub"}, THREE)
    assert (war.fighter("Snik").captor, "felled-by:Snik" in game.answers) == ("Reds", False)


def test_a_bounty_goes_only_to_the_team_that_felled_the_operative():
    war, hired = four_teams(2), f"operative:Guard:0:{COMMISSAR}"
    war.amend({f"astra-militarum-veterans operatives {COMMISSAR} bounty": "1"})
    answers = {"operative:Guard:0": COMMISSAR, f"end:{hired}": "down"}
    war.play(answers | {f"felled-by:{hired}": "Reds"}, THREE)
    assert caches(war, THREE) == [2 + 1, 2 - 1 + 1, 2 + 1 + 1]


@pytest.mark.parametrize(("matching", "points"), [(1, 200), (2, 250), (3, 250)])
def test_hidden_cache_is_doubled_when_two_or_more_match(matching, points):
    war = four_teams()
    war.play(subplots(*["hidden-cache"] * matching), THREE)
    assert war.team("Orks").supplies.points == points


def test_three_vital_missions_give_three_caches_and_three_toxic_ashes_no_recovery():
    war = four_teams()
    war.play(subplots(*["vital-mission"] * 3), THREE)
    assert war.team("Orks").caches == 3
    progress = war.preview(subplots(*["toxic-ash"] * 3) | {"end:Gob": "down"}, THREE)
    assert [one.question.key for one in progress.open] == ["injury:Gob"]


def test_bitter_rivalry_picks_an_enemy_team_at_random():
    war = four_teams()
    picks = {"rival:Orks:team": "Reds", "rival:Orks:ours": "Nub", "rival:Orks:theirs": "Red Gob"}
    assert question(war.preview(subplots("bitter-rivalry"), THREE), "rival:Orks:team").at_random
    war.play(subplots("bitter-rivalry") | picks, THREE)
    assert (war.fighter("Nub").hatreds, war.fighter("Red Gob").hatreds) == (("Red Gob",), ("Nub",))


def test_tied_friendly_territories_roll_off_and_the_loser_counts_as_quiet():
    war, tied = four_teams(), subplots("friendly-territory", "friendly-territory")
    progress = war.preview(tied | {"territory": "Guard"}, THREE)
    mustered = next(one for one in progress.effects if isinstance(one, Mustered))
    assert [one.subplot for one in mustered.sides[:2]] == ["its-quiet", "friendly-territory"]
    assert "Orks count as It's Quiet." in remarks(progress)
    assert question(war.preview(tied), "territory") is None


@pytest.mark.parametrize(("themselves", "gained"), [(True, 2), (False, 1)])
def test_three_to_one_in_a_free_for_all_needs_the_winners_own_work(themselves, gained):
    war = four_teams()
    war.play(out("Ames", "Bryn", "Red Gob") | {"three-to-one:Orks": themselves}, THREE)
    assert war.team("Orks").caches == gained


def test_the_books_attacks_are_for_two_sides_and_a_pair_is_one():
    war, open_to_all = four_teams(), ["kill-team-fight", "scavengers"]
    assert offered(war.preview(teams=THREE), "mission") == [*open_to_all, "own", "rolled"]
    rolled = war.preview({"mission": "rolled", "mission:roll": [5]}, THREE)
    assert offered(rolled, "mission:chosen") == open_to_all
    ambush = war.preview(PAIRS | {"mission": "ambush", "attacker": "Guard"}, FOUR)
    mustered = next(one for one in ambush.effects if isinstance(one, Mustered))
    assert [one.role for one in mustered.sides] == ["defender", "attacker"] * 2


def test_a_game_with_no_chance_of_a_rescue_forfeits_no_captive():
    war = four_teams(Snik={"captor": "Guard"})
    war.play(teams=THREE)
    assert war.fighter("Snik").captor == "Guard"


def test_two_guests_are_told_apart():
    war = four_teams()
    quiet = {"subplot:guest:Guest": [3, 4], "subplot:guest:Guest 3": [3, 4]}
    game = war.play(quiet, ("Orks", "guest", "guest"))
    assert [side.guest for side in war.season.games[game.id].sides] == ["", "Guest", "Guest 3"]


def test_a_game_of_two_asks_nothing_about_pairs_or_which_enemy():
    game = four_teams().play(captured("Snik"))
    assert not {key.partition(":")[0] for key in game.answers} & {"partner", "drew", "felled-by"}
