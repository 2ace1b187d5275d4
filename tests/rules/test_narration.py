from campaign.rules.narration import narrate
from campaign.rules.shadow_war.battle.record import TakedownCredited, TakenOut
from campaign.rules.shadow_war.effects import (
    CachesChanged,
    FrenzyGained,
    MissesNextMission,
    MissionCompleted,
    Recovered,
)
from tests.support.shadow_war import orks_and_guard


def told(*effects):
    return narrate(effects, orks_and_guard().season)


def test_what_befalls_one_fighter_is_one_sentence():
    assert told(
        TakenOut("Orks", "Gob", "Head Wound"),
        FrenzyGained("Orks", "Gob"),
        MissesNextMission("Orks", "Gob"),
    ) == ["Gob went out of action (Head Wound), gained Frenzy and had to miss the next game."]


def test_a_verb_is_said_once():
    credits = (TakedownCredited("Orks", "Snik", name, name) for name in ("Ames", "Bryn"))
    assert told(*credits) == ["Snik took down Ames and Bryn."]


def test_fighters_with_the_same_news_share_a_sentence():
    assert told(
        Recovered("Orks", "Gob"),
        Recovered("Orks", "Nub"),
        CachesChanged("Orks", 1, "for the draw"),
        MissionCompleted("Orks", "Zog"),
        MissionCompleted("Guard", "Dace"),
    ) == [
        "Gob and Nub were fit to fight again.",
        "Orks gained 1 cache for the draw.",
        "Zog and Dace each earned a Mission Completed mark.",
    ]
