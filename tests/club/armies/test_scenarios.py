import pytest

from campaign.club.history.replay import replay
from campaign.rules.interview import Remark
from tests.support.armies import War

TABLE = (
    *("Pillage", "Loot", "Push", "Dominate", "Invade", "Control"),
    *("Kill", "Raze", "Plunder", "Fool’s Gold", "Smoke & Mirrors", "Salt the Earth"),
)
UNSCORED = {"scored": False, "winner": "0"}


def warnings(war, sides, answers, kind="battle"):
    """Of a game that has been logged in spite of them, and is opened to be corrected."""
    entry = war.club.do(war.id, kind, {"force:0": sides[0], "force:1": sides[1], **answers})
    again = replay(war.club, entry, war.club.before(entry), entry.answers)
    assert again.done
    return [line.text for line in again.lines if isinstance(line, Remark) and line.warning]


@pytest.fixture
def romans():
    war = War.begin("kings-of-war-historical")
    roster = war.roster("Romans", "Warriors (Horde)", limit=2000)  # 165 points
    return war, *(war.enlist(name, roster) for name in "AB")


def test_two_dice_give_each_of_the_twelve_scenarios(war, dwarfs, rivals):
    def rolled(first, half, second):
        dice = {"scenario-roll:first": first, f"scenario-roll:{half}": second}
        return war.fight(dwarfs, rivals, {"mission": "roll", **dice, **UNSCORED}).mission

    throws = [(3, "lower"), (4, "upper")]
    assert tuple(rolled(*throw, face) for throw in throws for face in range(1, 7)) == TABLE


@pytest.mark.parametrize(
    ("first", "second", "scenario"),
    [
        (1, None, "Kill"),
        (3, None, "Dominate"),
        (5, None, "Loot"),
        (6, 2, "Kill and Pillage"),
        (6, 3, "Hilltop Defence"),
        (6, {"told": "Forest Ambush"}, "Forest Ambush"),
    ],
)
def test_a_historical_six_goes_on_to_the_second_chart(romans, first, second, scenario):
    war, *sides = romans
    dice = {"scenario-roll:first": first, "scenario-roll:second": second, "attacker": "0"}
    assert war.fight(*sides, {"mission": "roll", **dice, **UNSCORED}).mission == scenario


@pytest.mark.parametrize(
    ("scenario", "best", "too_many", "words"),
    [
        ("Loot", (2, 1), (21, 1), "at most 3 points between"),
        ("Pillage", (4, 3), (4, 4), "at most 7 points between"),
        ("Push", (14, 0), (14, 1), "at most 14 points between"),
        ("Control", (7, 0), (8, 0), "at most 7 points to one side"),
        ("Raze", (4, 3), (5, 0), "at most 4 points to one side"),
        ("Invade", (4, 3), (4, 4), "Deep Hold have a Unit Strength of only 3"),
        ("Kill", (110, 180), (111, 0), "Deep Hold fielded only 110 points"),
    ],
)
def test_an_impossible_score_is_warned_of_and_can_still_be_logged(
    war, dwarfs, rivals, scenario, best, too_many, words
):
    def told(first, second):
        answers = {"mission": scenario, "score:0": first, "score:1": second}
        return warnings(war, (dwarfs, rivals), answers)

    assert told(*best) == []
    assert [words in one for one in told(*too_many)] == [True]


def test_a_bare_result_is_warned_of_too(war, dwarfs, rivals):
    answers = {"mission": "Loot", "winner": "0", "scored": True, "score:0": 21, "score:1": 1}
    assert warnings(war, (dwarfs, rivals), answers, "result") == [
        "Check the scores: Loot gives at most 3 points between the two sides."
    ]


def test_kill_and_pillage_suggests_the_points_routed_plus_a_tenth_for_each_marker(romans):
    war, first, second = romans
    routed = {"deeds": True, f"fate:1:{war.units(second)[0].id}": "routed"}
    answers = {"mission": "Kill and Pillage", "markers:0": 2, "markers:1": 1, **routed}
    sides = war.fight(first, second, answers).sides
    assert [(side.score, side.routed) for side in sides] == [(165 + 400, 165), (200, 0)]


def test_without_fates_its_points_routed_are_the_score_less_the_markers(romans):
    war, *sides = romans
    scores = {"markers:0": 2, "score:0": 565, "score:1": 0, "routed": True}
    game = war.fight(*sides, {"mission": "Kill and Pillage", **scores})
    assert [side.routed for side in game.sides] == [165, 0]


def test_kill_and_pillage_has_only_seven_markers(romans):
    war, *sides = romans
    scores = {"markers:0": 4, "markers:1": 4, "score:0": 800, "score:1": 700}
    assert warnings(war, sides, {"mission": "Kill and Pillage", **scores}) == [
        "The markers alone are worth 800.",
        "Kill and Pillage has 7 markers at most.",
    ]
