import datetime

import pytest

from campaign.club.armies.records import lineup_in
from campaign.club.armies.sheets import current_sheet, fielded_sheet
from campaign.club.history.replay import replay
from campaign.club.history.report import report
from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.club.league.results import result_answers
from campaign.rules.campaign import Side
from campaign.rules.codec import to_json
from campaign.rules.problems import Refusal
from tests.support.armies import War

MACEMEN = "Firstborn Macemen + Maceman x4 + Maceman Leader"


def outcomes(game):
    return [side.outcome for side in game.sides]


def kill(first, second, **more):
    return {"mission": "Kill", "score:0": first, "score:1": second, **more}


@pytest.mark.parametrize(
    ("scores", "expected"),
    [((499, 400), ["drawn"] * 2), ((500, 400), ["won", "lost"]), ((0, 100), ["lost", "won"])],
)
def test_kill_needs_a_lead_of_a_tenth_of_the_games_size(war, dwarfs, rivals, scores, expected):
    game = war.fight(dwarfs, rivals, kill(*scores))
    assert (game.size, outcomes(game)) == (1000, expected)


def test_the_players_may_overrule_the_scores_and_the_record_says_so(war, dwarfs, rivals):
    game = war.fight(dwarfs, rivals, kill(500, 0, winner="1"))
    told = [e.sentence(war.season) for e in war.entry(game).effects]
    assert outcomes(game) == ["lost", "won"]
    assert "The players overruled the scores, by which Karak Watch won." in told


def test_a_corrected_score_moves_the_result(war, dwarfs, rivals):
    entry = war.entry(war.fight(dwarfs, rivals, kill(500, 0)))
    again = replay(war.club, entry, war.club.before(entry), entry.answers | {"score:1": 700})
    assert outcomes(again.state.games[entry.id]) == ["lost", "won"]


def test_in_the_clubs_own_scenario_the_higher_score_wins(war, dwarfs, rivals):
    own = {"mission": "other", "mission-name": "Bridge", "scored": True, "score:0": 2, "score:1": 3}
    game = war.fight(dwarfs, rivals, own)
    assert (game.mission, outcomes(game)) == ("Bridge", ["lost", "won"])


def test_a_battle_keeps_the_list_and_prices_of_its_day(war, dwarfs, rivals):
    game = war.fight(dwarfs, rivals, {"winner": "draw"})
    war.revise(dwarfs, war.units(dwarfs)[0])
    path = ("kings-of-war", "dwarfs", "units", "ironclad", "sizes", "Regiment", "points")
    rule = Amendments((Amendment(path, "dearer", 150),))
    war.club.do(war.id, "house-rules", {"amendments": to_json(rule)})

    assert fielded_sheet(war.season, dwarfs, game.id).verdict.total == 180
    assert current_sheet(war.season, dwarfs).verdict.total == 150


def test_an_old_battle_still_holds_after_its_list_is_revised(war, dwarfs, rivals):
    entry = war.entry(war.fight(dwarfs, rivals, kill(1, 2, deeds=True)))
    war.revise(dwarfs, war.units(dwarfs)[0])
    again = replay(war.club, entry, war.club.before(entry), entry.answers)
    assert tuple(again.effects) == entry.effects


def test_the_list_fielded_last_time_is_offered_again_as_since_revised(war, dwarfs, rivals):
    war.fight(dwarfs, rivals, {"winner": "0"})
    war.revise(dwarfs, war.units(dwarfs)[0])
    war.save(war.roster("Dwarfs", "Ironclad (Horde)", limit=2000), war.army(dwarfs).id)
    lineup = lineup_in(war.fight(dwarfs, rivals, {"winner": "0"}), dwarfs)
    assert (lineup.list_name, lineup.points) == ("1,000 points", 110)


def test_an_army_can_fight_a_paper_force_or_a_guest(war, dwarfs):
    paper = war.paper("Pencilled")
    first = war.fight(paper, dwarfs, {"winner": "1", "deeds": True})
    second = war.fight(dwarfs, "guest", {"guest:1": "Visitors", "winner": "1"})
    assert [lineup.force for lineup in first.lineups] == [dwarfs]
    assert second.sides[1] == Side("", "won", guest="Visitors")


def test_a_battle_needs_two_sides_and_one_from_the_campaign(war, dwarfs):
    with pytest.raises(Refusal, match="the other side"):
        war.fight(dwarfs, dwarfs, {"winner": "0"})
    with pytest.raises(Refusal, match="belong to the campaign"):
        war.fight("guest", "guest", {"winner": "0"})


def test_an_open_battle_holds_both_armies(war, dwarfs, rivals):
    draft = war.club.start(war.id, "battle", {"force:0": dwarfs, "force:1": rivals})
    assert set(draft.holds) == {dwarfs, rivals}
    with pytest.raises(Refusal, match="Deep Hold are in another open game"):
        war.fight("guest", rivals, {"winner": "0"})


def test_the_answers_of_a_bare_result_fill_in_a_battle(war, dwarfs, rivals):
    sides = (Side(dwarfs, "lost", 2), Side(rivals, "won", 5))
    answers = result_answers(war.season, datetime.date(2026, 2, 1), sides, "Pillage")
    assert war.fight(dwarfs, rivals, answers).sides == sides


def test_kill_offers_the_points_routed_from_the_enemys_fates(war, dwarfs, rivals):
    routed = {f"fate:0:{unit.id}": "routed" for unit in war.units(dwarfs)}
    game = war.fight(dwarfs, rivals, {"mission": "Kill", "deeds": True, **routed})
    assert [side.score for side in game.sides] == [0, 180]


def test_chronopia_offers_each_sides_own_surviving_points():
    war = War.begin("chronopia")
    first, second = (war.enlist(name, war.roster("Firstborn", MACEMEN, MACEMEN)) for name in "AB")
    fled = {f"fate:1:{war.units(second)[0].id}": "fled"}
    game = war.fight(first, second, {"mission": "Victory Points", "deeds": True, **fled})
    assert [(side.score, side.outcome) for side in game.sides] == [(214, "won"), (107, "lost")]


def test_no_surviving_points_are_offered_while_a_price_is_unknown():
    war = War.begin("chronopia")
    force = war.enlist("A", war.roster("Elven", "Elven Spearmen + Elven Spearman x4 + Leader"))
    with pytest.raises(Refusal, match="Surviving points: this needs an answer"):
        war.fight(force, "guest", {"mission": "Victory Points", "deeds": True, "score:1": 5})


def test_surviving_points_are_counted_model_by_model():
    war = War.begin("chronopia")
    first, second = (war.enlist(name, war.roster("Firstborn", MACEMEN)) for name in "AB")
    band = war.units(first)[0].id
    fallen = {f"fallen:0:{band}:maceman": 2, f"fallen:0:{band}:maceman-leader": 1}
    answers = {"mission": "Victory Points", "deeds": True, f"mauled:{first}": [band], **fallen}
    assert [side.score for side in war.fight(first, second, answers).sides] == [2 * 21, 107]


def romans(*limits, units="Warriors (Horde)"):
    war = War.begin("kings-of-war-historical")
    rosters = (war.roster("Romans", units, limit=limit) for limit in limits)
    return war, *map(war.enlist, "AB", rosters)


@pytest.mark.parametrize(
    ("attacker", "scores", "expected"),
    [
        ("1", (500, 700), ["lost", "won"]),
        ("1", (500, 699), ["won", "lost"]),
        ("0", (500, 500), ["lost", "won"]),
    ],
)
def test_either_side_may_attack_and_anything_short_of_its_lead_loses(attacker, scores, expected):
    war, *sides = romans(2000, 2000)
    game = war.fight(*sides, kill(*scores, mission="Hilltop Defence", attacker=attacker))
    assert outcomes(game) == expected


@pytest.mark.parametrize(
    ("scenario", "attacker"), [("Hilltop Defence", "B"), ("Forest Ambush", "A")]
)
def test_the_lists_sizes_suggest_the_attacker(scenario, attacker):
    war, *sides = romans(1500, 2000)
    entry = war.entry(war.fight(*sides, kill(300, 400, mission=scenario)))
    told = " ".join(effect.sentence(war.season) for effect in entry.effects)
    assert f"at 2,000 points, with {attacker} attacking." in told


def test_lists_of_one_size_leave_the_attacker_to_be_said():
    war, *sides = romans(2000, 2000)
    with pytest.raises(Refusal, match="Attacker"):
        war.fight(*sides, kill(1, 2, mission="Forest Ambush"))


def test_the_smaller_side_is_warned_when_over_three_quarters_of_the_size():
    war, first, second = romans(2000, 2000, units="Warriors (Horde) x10")
    answers = {"force:0": first, "force:1": second, "mission": "Hilltop Defence", "attacker": "0"}
    lines = war.club.preview(war.club.start(war.id, "battle", answers)).lines
    warnings = [line.text for line in lines if getattr(line, "warning", False)]
    assert warnings == ["B are 150 points over their 1,500."]


def test_a_report_gives_the_score_in_the_scenarios_own_words(war, dwarfs, rivals):
    game = war.fight(dwarfs, rivals, kill(500, 1))
    results = [side.result for side in report(war.club, war.id, game.id).sides]
    assert results == ["Won, 500 points routed", "Lost, 1 point routed"]
