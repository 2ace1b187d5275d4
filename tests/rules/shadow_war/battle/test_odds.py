"""The tables' exact odds, by trying every face through the real sequence."""

from collections import Counter
from fractions import Fraction
from itertools import product

from campaign.rules.shadow_war.battle.record import Mustered
from tests.support.shadow_war import offered, orks_and_guard, question

D6 = range(1, 7)


def odds(outcomes):
    counts = Counter(outcomes)
    return {key: Fraction(count, counts.total()) for key, count in counts.items()}


def mustered(progress):
    return next(effect for effect in progress.effects if isinstance(effect, Mustered))


def fate_of_snik(war, answers):
    progress = war.preview(answers | {"hatred:Snik": "Holt"})
    snik = progress.state.forces["Orks"].fighters.get("Snik")
    if snik is None:
        return "slain"
    if question(progress, "advance:Snik:injury:0"):
        return "advances"
    return "captive" if snik.captor else "frenzy" if snik.frenzy else "hatred" * bool(snik.hatreds)


def test_a_serious_injury_kills_one_time_in_twelve():
    war = orks_and_guard()
    rolls = ({"end:Snik": "out", "injury:Snik": [a], "fate:Snik": [b]} for a, b in product(D6, D6))
    assert odds(fate_of_snik(war, answers) for answers in rolls) == {
        "slain": Fraction(1, 12),
        "captive": Fraction(1, 12),
        "frenzy": Fraction(1, 6),
        "hatred": Fraction(1, 6),
        "": Fraction(1, 3),
        "advances": Fraction(1, 6),
    }


def test_toxic_ash_worsens_recovery_from_a_half_to_a_third_to_never():
    war = orks_and_guard()

    def recovers(ash):
        subplots = {f"subplot:{team}": [1, 2] for team in ("Orks", "Guard")[:ash]}
        games = (war.preview({**subplots, "end:Snik": "down", "recovery:Snik": [d]}) for d in D6)
        return odds(question(game, "injury:Snik") is None for game in games).get(True, 0)

    assert [recovers(ash) for ash in (0, 1, 2)] == [Fraction(1, 2), Fraction(1, 3), 0]


def test_the_advance_table_gives_a_skill_two_times_in_three():
    war = orks_and_guard()

    def gain(dice):
        progress = war.preview({"advance:Grukk:reward:0": list(dice)})
        key = "advance:Grukk:reward:raise"
        return "/".join(offered(progress, key)) if question(progress, key) else "skill"

    assert odds(map(gain, product(D6, D6))) == {
        "T/W": Fraction(3, 36),
        "S/A": Fraction(3, 36),
        "skill": Fraction(24, 36),
        "M/I": Fraction(3, 36),
        "WS/BS": Fraction(3, 36),
    }


def test_the_subplots_follow_the_curve_of_two_dice():
    war = orks_and_guard()
    picks = {"lost:Orks": "Zog", "rival:Orks:ours": "Zog", "rival:Orks:theirs": "Dace"}
    games = (war.preview({"subplot:Orks": list(dice), **picks}) for dice in product(D6, D6))
    assert Counter(mustered(game).sides[0].subplot for game in games) == {
        "lost-in-the-sump": 1,
        "toxic-ash": 2,
        "lightning-strike": 3,
        "corrosive-slick": 4,
        "hidden-cache": 5,
        "its-quiet": 6,
        "vital-mission": 5,
        "indomitable": 4,
        "fear-and-confusion": 3,
        "bitter-rivalry": 2,
        "friendly-territory": 1,
    }


def test_each_face_of_the_mission_table_has_its_mission_and_a_six_is_a_choice():
    war = orks_and_guard()
    rest = {"attacker": "Orks", "party:Orks": [1], "guards:Guard": [1], "mission:chosen": "ambush"}
    games = [war.preview({"mission": "rolled", "mission:roll": [face], **rest}) for face in D6]
    names = ["Kill Team Fight", "Scavengers", "Hit and Run", "The Raid", "Ambush", "Ambush"]
    assert [mustered(game).mission for game in games] == names
    assert [bool(question(game, "mission:chosen")) for game in games] == [False] * 5 + [True]


def test_two_loot_counters_yield_one_cache_eleven_times_in_thirty_six():
    war = orks_and_guard()
    scavengers = {"mission": "scavengers", "loot:Guard": 2}
    games = (war.preview({**scavengers, "loot-roll:Guard": list(d)}) for d in product(D6, D6))
    assert odds(game.state.forces["Guard"].caches for game in games) == {
        1: Fraction(25, 36),
        2: Fraction(11, 36),
    }


def test_a_wrecked_entrance_costs_a_cache_one_time_in_three():
    war = orks_and_guard()
    raid = {"mission": "the-raid", "attacker": "Orks", "party:Orks": [1], "guards:Guard": [1]}
    games = (war.preview({**raid, "entrance:roll": [face]}) for face in D6)
    assert odds(game.state.forces["Guard"].caches for game in games)[0] == Fraction(1, 3)
