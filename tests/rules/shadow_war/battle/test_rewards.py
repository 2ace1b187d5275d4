import pytest

from campaign.rules.shadow_war.battle.record import TakedownCredited
from campaign.rules.shadow_war.book import book_for
from tests.support.shadow_war import (
    GUARD,
    War,
    captured,
    offered,
    orks_and_guard,
    out,
    question,
    remarks,
    slain,
)

HIT_AND_RUN = {"mission": "hit-and-run", "attacker": "Orks", "party:Orks": [1], "guards:Guard": [1]}


def against_guard(text, caches=0, **pasts):
    war = War()
    war.enlist("Orks", text, caches, **pasts)
    war.enlist("Guard", GUARD)
    return war


def test_a_medic_is_used_up_on_one_fighter():
    war = orks_and_guard(Wazz={"skills": ("medic",)})
    kept = war.preview({**out("Snik", "Nub"), "injury:Snik:offer": "keep"})
    assert "Medic (Wazz)" in question(kept, "injury:Nub:offer").prompt
    used = {**out("Snik", "Nub"), "injury:Snik:offer": "reroll", "injury:Snik:again": [5]}
    assert war.preview(used).done


def test_a_medic_who_is_out_of_action_helps_nobody():
    war = orks_and_guard(Wazz={"skills": ("medic",)})
    assert war.preview(out("Wazz", "Snik")).done


def test_a_survivor_rerolls_only_their_own_injury_and_before_any_medic():
    war = orks_and_guard(Snik={"skills": ("survivor",)}, Wazz={"skills": ("medic",)})
    progress = war.preview(out("Snik", "Nub"))
    assert "Survivor" in question(progress, "injury:Snik:offer").prompt
    assert "Medic" in question(progress, "injury:Nub:offer").prompt


def test_friendly_territory_leaves_a_four_alone():
    assert orks_and_guard().preview({"subplot:Orks": [6, 6], **out("Snik")}).done


def test_an_apothecary_rerolls_any_number_of_injuries():
    scouts = 'Faction: Space Marine Scouts\nScout Sergeant "S"\nScout "A"\nScout "B"'
    first = {"injury:A:offer": "reroll", "injury:A:again": [4], "operative:Orks:0": "apothecary"}
    progress = against_guard(scouts, 1).preview(out("A", "B") | first)
    assert question(progress, "injury:B:offer").prompt == "Re-roll with Apothecary?"


@pytest.mark.parametrize(("recovery", "helps"), [(3, False), (4, True)])
def test_a_downed_painboy_helps_only_if_he_recovers(recovery, helps):
    him = "operative:Orks:0:painboy"
    answers = {"operative:Orks:0": "painboy", f"end:{him}": "down", f"recovery:{him}": [recovery]}
    progress = orks_and_guard(ork_caches=1).preview(answers | out("Snik"))
    assert bool(question(progress, "injury:Snik:offer")) == helps
    assert question(progress, f"injury:{him}") is None


def test_a_standing_runtherd_scavenges_fifty_points():
    war = orks_and_guard(ork_caches=1)
    key = next(k for k in offered(war.preview(), "operative:Orks:0") if "runtherd" in k)
    war.play({"operative:Orks:0": key, f"operative:Orks:0:{key}:followers": [2]})
    assert war.team("Orks").supplies.points == 150


def test_three_to_one_looks_at_the_table_before_recovery_rolls():
    war = orks_and_guard()
    third = {"end:Cole": "down", "recovery:Cole": [1], "injury:Cole": [4]}
    assert war.preview(out("Ames", "Bryn") | third).state.forces["Orks"].caches == 1
    assert war.preview(out("Ames", "Bryn", "Cole")).state.forces["Orks"].caches == 2


def test_one_vital_mission_is_a_reroll_and_two_are_three_caches():
    war = orks_and_guard()
    one = {"subplot:Guard": [4, 4], "caches:Orks:offer": "reroll", "caches:Orks:again": [2]}
    assert war.preview(one).state.forces["Orks"].caches == 2
    both = war.preview({"subplot:Guard": [4, 4], "subplot:Orks": [4, 4]})
    assert (both.state.forces["Orks"].caches, question(both, "caches:Orks")) == (3, None)


def test_a_draw_gives_one_cache_each_and_nobody_the_hidden_cache():
    war = orks_and_guard()
    war.play({"winner": "draw", "subplot:Orks": [3, 3]})
    assert [(t.caches, t.supplies.points) for t in war.season.forces.values()] == [(1, 100)] * 2


@pytest.mark.parametrize(("face", "caches"), [(5, 1), (6, 2)])
def test_a_stick_up_pays_on_a_six(face, caches):
    war = orks_and_guard()
    war.play({**HIT_AND_RUN, "objective": "stick-up", "stick-up:roll": [face]})
    assert war.team("Orks").caches == caches


def test_the_attacker_gains_a_cache_even_from_a_bottling_defender_with_none():
    war = orks_and_guard()
    war.play({**HIT_AND_RUN, "objective": "blitz", "bottled": True})
    assert (war.team("Orks").caches, war.team("Guard").caches) == (2, 1)


def test_a_team_on_the_target_can_still_lose_a_cache_and_earns_none():
    war = orks_and_guard(guard_caches=15)
    war.play({**HIT_AND_RUN, "objective": "blitz", "bottled": True})
    assert war.team("Guard").caches == 14


def test_later_games_do_not_change_the_victor():
    war = orks_and_guard(15, 15)
    war.play()
    war.play({"winner": "Guard"})
    assert war.season.victor == "Orks"


def test_a_clubs_own_mission_has_a_name_and_a_typed_reward():
    war = orks_and_guard()
    game = war.play({"mission": "own", "mission:name": "Pump Station", "reward:Guard": 2})
    assert (war.season.games[game.id].mission, war.team("Guard").caches) == ("Pump Station", 3)
    assert [side.score for side in war.season.games[game.id].sides] == [1, 3]


def test_everyone_on_the_roster_counts_unless_the_house_rule_says_otherwise():
    sump = {"subplot:Orks": [1, 1], "lost:Orks": "Zog"}
    war = orks_and_guard(Snik={"recovering": True})
    progress = war.preview(sump)
    assert "Snik" in offered(progress, "advancing:Orks:0")
    assert progress.state.forces["Orks"].fighters["Zog"].missions == 1
    war.house_rule("only_deployed_count", True)
    progress = war.preview(sump)
    assert "Snik" not in offered(progress, "advancing:Orks:0")
    assert progress.state.forces["Orks"].fighters["Zog"].missions == 0


def test_destined_for_greatness_rerolls_the_advance_but_not_the_skill_dice():
    war = orks_and_guard(Grukk={"skills": ("destined-for-greatness",)})
    key = "advance:Grukk:reward"
    answers = {f"{key}:0:offer": "reroll", f"{key}:0:again": [3, 4], f"{key}:dice:0": [1, 2]}
    offers = [one for one in war.preview(answers).answers if one.endswith(":offer")]
    assert offers == [f"{key}:0:offer"]


def test_a_known_skill_leaves_the_other_and_two_known_are_rolled_again():
    war = orks_and_guard(Grukk={"skills": ("bodycheck", "burly")})
    key = "advance:Grukk:reward"
    dice = {f"{key}:dice:0": [1, 2], f"{key}:dice:1": [2, 4]}
    war.play({f"{key}:0": [3, 4], f"{key}:table": "muscle", **dice})
    assert war.fighter("Grukk").skills == ("bodycheck", "burly", "headbutt")


def test_an_exhausted_table_is_not_offered_and_a_finished_fighter_gains_nothing():
    skills = book_for(orks_and_guard().season.overlay).skills.skills

    def all_of(*tables):
        return tuple(key for key, one in skills.items() if one.table in tables)

    war = orks_and_guard(
        Snik={"skills": all_of("muscle")},
        Nub={
            "skills": all_of("muscle", "combat", "ferocity"),
            "advances": ("T", "W", "S", "A", "M", "I", "WS", "BS"),
        },
    )
    progress = war.preview({"advancing:Orks:0": "Snik", "advance:Snik:reward:0": [3, 4]})
    assert offered(progress, "advance:Snik:reward:table") == ["combat", "ferocity"]
    assert "Nub" not in offered(progress, "advancing:Orks:0")
    assert "Nub has nothing left" in remarks(war.preview({"end:Nub": "out", "injury:Nub": [6]}))


CHAOS = """
    Faction: Chaos Space Marines
    Aspiring Champion "Kor"
      Mark: Khorne
    Chaos Space Marine "Mal"
      Mark: Nurgle
    Chaos Cultist "Rat"
"""


def test_a_champion_of_chaos_advances_before_his_own_injury_roll():
    answers = {**out("Holt"), **slain("Kor"), "slew-leader:Kor": True}
    keys = [one.question.key for one in against_guard(CHAOS).preview(answers).open]
    assert keys == ["advance:Kor:leader-kill:0"]
    assert question(against_guard(CHAOS).preview(), "slew-leader:Kor") is None


def test_a_promoted_cultist_keeps_his_profile_and_gains_no_mark():
    war = against_guard(CHAOS, Rat={"missions": 2})
    war.play()
    rat = war.fighter("Rat")
    assert (rat.role, rat.type, rat.mark, rat.cost) == ("trooper", "chaos-cultist", "", 40)


def test_a_promoted_necron_warrior_learns_only_shooting():
    necrons = 'Faction: Necrons\nAppointed Immortal "A"\nImmortal "I"\nWarrior "W"'
    war = against_guard(necrons, W={"missions": 2})
    war.play()
    key = "advance:W:reward"
    progress = war.preview({"advancing:Orks:0": "W", f"{key}:0": [3, 4], f"{key}:dice:0": [5, 6]})
    assert question(progress, f"{key}:table") is None
    assert offered(progress, f"{key}:skill") == ["marksman", "ammo-hound"]


def test_a_promoted_initiate_picks_a_bonus_that_is_no_advance():
    band = 'Faction: Inquisition\nOrdo Xenos Inquisitor "I"\nCrusader "C"\nInitiate "N"'
    war = against_guard(band, N={"missions": 2})
    war.play({"bonus:N": "BS"})
    assert (war.card("N").stat("BS").change, war.fighter("N").advances) == (1, ())


TAU = 'Faction: Tau Pathfinders\nPathfinder Shas\'ui "S"\nRecon Drone "D"\nPathfinder Cadet "C"'


def test_a_drone_rolls_skilled_again_and_never_leads():
    war = against_guard(TAU)
    dice = {"advance:D:reward:0": [3, 4], "advance:D:reward:1": [2, 2]}
    progress = war.preview({"advancing:Orks:0": "D", **dice})
    assert offered(progress, "advance:D:reward:raise") == ["S", "A"]
    war.play(slain("S"))
    assert war.team("Orks").status == "disbanded"


def test_a_fighter_promoted_this_game_may_succeed():
    war = against_guard(TAU, C={"missions": 2})
    assert offered(war.preview(slain("S")), "successor:Orks") == ["C"]


def test_a_successor_rolls_on_the_leaders_skill_tables():
    war = orks_and_guard()
    war.play({**slain("Grukk"), "successor:Orks": "Snik"})
    progress = war.preview({"advancing:Orks:0": "Snik", "advance:Snik:reward:0": [3, 4]})
    assert "shooting" in offered(progress, "advance:Snik:reward:table")


def test_a_takedown_can_be_credited():
    effects = orks_and_guard().play({**out("Ames"), "takedown:Ames": "Snik"}).effects
    assert TakedownCredited("Orks", "Snik", "Ames", "Ames") in effects


def test_a_team_takes_its_full_rewards_against_a_guest():
    war = orks_and_guard()
    visit = {"guest:1": "Leeds Lads", "subplot:guest:Leeds Lads": [3, 4]}
    visit |= {"losses:guest:Leeds Lads": 6, "end:Nub": "out", "injury:Nub": [3]}
    war.play({**visit, **captured("Snik"), "hatred:Nub": "Big Dave"}, ("Orks", "guest"))
    assert war.team("Orks").caches == 2
    assert war.card("Nub").hatreds == ("Big Dave (Leeds Lads)",)
    assert war.season.name_of(war.fighter("Snik").captor) == "Leeds Lads"


@pytest.mark.parametrize(("reported", "victor", "caches"), [(0, "Orks", 15), (-1, "", 14)])
def test_a_reported_win_on_the_target_takes_the_campaign_unless_it_cost_caches(
    reported, victor, caches
):
    war = orks_and_guard(15)
    sides = {"force:0": "Orks", "force:1": "Guard", "winner": "0"}
    war.do("result", sides | {"scored": True, "score:0": reported, "score:1": 1})
    assert (war.season.victor or "", war.team("Orks").caches) == (victor, caches)
