import pytest

from campaign.club.armies.chronicle import chronicle, service_story
from campaign.club.armies.editing import recruit
from campaign.club.armies.records import Deed
from campaign.club.armies.wording import SURVIVED, deed_sentences
from campaign.club.history.report import report
from campaign.club.history.timeline import Timeline
from tests.support.armies import War


def records(by_name):
    return {name: str(record) for name, record in by_name.items()}


@pytest.fixture
def history(war, dwarfs, rivals):
    """A win, a revision on the same day, a defeat, a bye, and a draw in the next campaign."""
    guard, troop = war.units(dwarfs)
    deeds = {
        "deeds": True,
        f"fate:0:{troop.id}": "routed",
        f"killers:{dwarfs}": [guard.id],
        f"kills:0:{guard.id}": 2,
        f"honoured:{dwarfs}": [guard.id],
        f"honour:0:{guard.id}": "Held the ford",
    }
    day = {"date": "2026-02-01"}
    pillage = {"mission": "Pillage", "score:0": 3, "score:1": 1, "notes": "Rain."}
    war.fight(dwarfs, rivals, day | pillage | deeds)
    war.revise(dwarfs, guard, recruit(guard), note="More shields", **day)
    war.fight("guest", dwarfs, day | {"winner": "0", "deeds": True, f"fate:1:{guard.id}": "routed"})
    war.club.do(war.id, "bye", {"force": dwarfs, "date": "2026-02-08"})
    spring = War.begin(club=war.club, name="Spring")
    entries = ({"army": war.army(dwarfs).id}, {"army": war.army(rivals).id, "name": "Deep Hold II"})
    forces = [war.club.do(spring.id, "enter-army", answers).id for answers in entries]
    spring.fight(*forces, pillage | {"score:1": 3, "date": "2026-04-01", "notes": ""})
    return war.history(dwarfs)


def test_an_armys_record_spans_campaigns_and_leaves_out_byes(history):
    assert str(history.record) == "1-1-1"
    assert records(history.by_opponent()) == {"Deep Hold": "1-1-0", "Guest": "0-0-1"}
    assert records(history.by_scenario()) == {"Pillage": "1-1-0", "Not recorded": "0-0-1"}


def test_each_unit_has_a_service_record_even_after_it_leaves(history):
    assert [
        (one.name, one.lists, str(one.record), one.survived, one.kills, one.honours)
        for one in history.services()
    ] == [
        ("Old Guard", ["1,000 points"], "1-1-1", "1 of 2", 2, ["Held the ford"]),
        ("Ironclad (Regiment)", ["1,000 points"], "0-1-1", "1 of 1", 0, []),
        ("Ironclad (Troop)", [], "1-0-0", "0 of 1", 0, []),
    ]
    assert service_story(history.services()[0]) == [
        "1 Feb 2026: Victory over Deep Hold. "
        'Survived, made 2 kills and earned the honour "Held the ford".',
        "1 Feb 2026: Defeat by Guest. Routed.",
        "1 Apr 2026: Draw with Deep Hold II.",
    ]
    assert service_story(history.services()[0], most=1) == [
        "The chronicle has 2 earlier battles.",
        "1 Apr 2026: Draw with Deep Hold II.",
    ]


def test_the_chronicle_puts_a_revision_between_the_battles_of_one_day(history):
    passages = chronicle(history)
    assert [(passage.heading, passage.notes) for passage in passages] == [
        ("The army was raised", ""),
        ("Victory over Deep Hold", "Rain."),
        ("The army was reorganised", "More shields"),
        ("Defeat by Guest", ""),
        ("A bye", ""),
        ("Draw with Deep Hold II", ""),
    ]
    assert passages[1].sentences == (
        "They won a 1,000-point game of Pillage, 3 to 1.",
        "It was their first battle.",
        "They lost 70 points of troops and routed none.",
        'Old Guard made 2 kills and earned the honour "Held the ford".',
        "The enemy routed Ironclad (Troop).",
    )


def test_two_losers_of_a_three_way_game_have_no_result_between_them(war, dwarfs, rivals):
    sides = {"sides": 3, "force:0": dwarfs, "force:1": rivals, "force:2": war.paper("Pencilled")}
    war.club.do(war.id, "result", sides | {"outcome:2": "won"})
    assert records(war.history(dwarfs).by_opponent()) == {"Pencilled": "0-0-1"}


def test_a_paper_force_has_a_record_and_a_chronicle_but_no_units(war, dwarfs):
    paper = war.paper("Pencilled")
    war.fight(paper, dwarfs, {"winner": "0"})
    history = war.history(paper)
    assert [passage.heading for passage in chronicle(history)] == ["Victory over Karak Watch"]
    assert history.services() == []


def test_a_side_that_drew_has_beaten_those_who_lost(war, dwarfs, rivals):
    sides = {"sides": 3, "force:0": dwarfs, "force:1": rivals, "force:2": war.paper("Pencilled")}
    war.club.do(war.id, "result", sides | {"outcome:0": "drawn", "outcome:1": "drawn"})
    expected = {"Deep Hold": "0-1-0", "Pencilled": "1-0-0"}
    assert records(war.history(dwarfs).by_opponent()) == expected


def test_units_with_as_many_kills_share_a_sentence():
    kills = {"Anvils": 1, "Old Guard": 3, "Hammers": 1, "Cooks": 0}
    deeds = [Deed(name, name, SURVIVED, kills=count) for name, count in kills.items()]
    assert deed_sentences(deeds)[:2] == [
        "Old Guard made 3 kills.",
        "Anvils and Hammers made 1 kill each.",
    ]


def test_the_timeline_and_the_chronicle_tell_a_battle_in_the_same_words(war, dwarfs, history):
    battle = chronicle(history)[1]
    timeline, guard = Timeline(war.club, war.id), history.services()[0].unit
    assert report(war.club, war.id, battle.id).sides[0].sentences[1:] == battle.sentences[3:]
    assert timeline.story(guard) == [
        'Game 1: Old Guard: survived, made 2 kills and earned the honour "Held the ford".',
        "Game 2: Old Guard: routed.",
    ]
