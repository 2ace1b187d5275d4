from dataclasses import replace

import pytest

from campaign.club.armies.records import lineup_in
from campaign.club.armies.sheets import usual_list
from campaign.club.league.honours import suggested
from campaign.rules.problems import Refusal
from tests.support.league import League


@pytest.fixture
def league(war):
    return League(club=war.club, campaign=war.id)


def routed(war, force, *numbers):
    return {f"fate:1:{war.units(force)[n].id}": "routed" for n in numbers} | {"deeds": True}


def test_points_routed_are_totalled_from_fates_beside_the_victory_points(war, dwarfs, rivals):
    scores = {"mission": "Loot", "score:0": 2, "score:1": 1}
    game = war.fight(rivals, dwarfs, scores | routed(war, dwarfs, 0, 1))
    assert [(side.score, side.routed) for side in game.sides] == [(2, 180), (1, 0)]


def test_in_kill_a_league_that_scores_victory_points_asks_for_them(war, league, dwarfs, rivals):
    league.take("northern-kings")
    scores = {"mission": "Kill", "score:0": 1350, "score:1": 400, "points:0": 4, "points:1": 1}
    war.fight(dwarfs, rivals, scores)
    assert league.points() == "Karak Watch 22, Deep Hold 6"


def test_the_limit_chooses_the_list(war, league, dwarfs, rivals):
    war.save(war.roster("Dwarfs", "Ironclad (Horde)", limit=2000), war.army(dwarfs).id)
    league.set_phase("Stage", was="Open play", limit=1000)
    game = war.fight(dwarfs, rivals, {"winner": "0"})
    assert lineup_in(game, dwarfs).list_name == "1,000 points"


def test_a_locked_list_is_fielded_as_it_was_handed_in(war, league, dwarfs, rivals):
    league.do("lock-lists", {})
    war.revise(dwarfs, war.units(dwarfs)[0])
    assert lineup_in(war.fight(dwarfs, rivals, {"winner": "0"}), dwarfs).points == 180
    latest = usual_list(war.army(dwarfs)).latest.id
    with pytest.raises(Refusal, match="no longer on offer"):
        war.fight(dwarfs, rivals, {"winner": "0", f"list:{dwarfs}": latest})
    league.do("lock-lists", {f"list:{dwarfs}": ""})
    assert (
        lineup_in(
            war.fight(dwarfs, rivals, {"winner": "0", f"list:{dwarfs}": latest}), dwarfs
        ).points
        == 110
    )


def test_barred_allies_need_the_organisers_word(war, league, dwarfs, rivals):
    league.set_phase("Stage", was="Open play", allies=False)
    first, second = war.units(dwarfs)
    war.revise(dwarfs, first, replace(second, allied=True), overrule="For the test")
    with pytest.raises(Refusal, match="Karak Watch have allies, which Stage bars"):
        war.fight(dwarfs, rivals, {"winner": "0"})
    assert war.fight(dwarfs, rivals, {"winner": "0", "overrule": "Agreed"}).lineups


def test_the_best_unit_is_suggested_and_an_award_joins_the_armys_history(
    war, league, dwarfs, rivals
):
    guard = war.units(dwarfs)[0].id
    deeds = {"deeds": True, f"killers:{dwarfs}": [guard], f"kills:0:{guard}": 2}
    war.fight(dwarfs, rivals, {"winner": "0", **deeds})
    best = next(one for one in suggested(war.club, war.season) if one.title == "Best unit")
    assert (best.force, best.citation) == (dwarfs, "Old Guard: 2 kills, 1 battle survived")
    league.do("award", {"title": best.title, "winner": dwarfs})
    assert [one.title for one in war.history(dwarfs).honours] == ["Best unit"]
