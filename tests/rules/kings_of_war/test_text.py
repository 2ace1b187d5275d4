"""Reading and writing 3rd edition lists, typed-in things included."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.exchange.text_lists import parse
from campaign.rules.army import ArmyList, TypedIn, Unit
from campaign.rules.catalogue import BOOK
from campaign.rules.kings_of_war.game import GAME
from campaign.rules.problems import Unreadable
from tests.support.kings_of_war import army, problems, sheet


def without_ids(listed):
    return replace(listed, units=tuple(replace(unit, id="") for unit in listed.units))


def read_back(listed):
    return without_ids(GAME.read_list(GAME.write_list(listed, BOOK), BOOK))


@pytest.mark.parametrize("faction", GAME.factions(BOOK))
def test_every_unit_with_everything_it_can_pick_reads_back_the_same(faction):
    empty = ArmyList(faction, 2000)
    units = {offer.unit.entry: offer.unit for offer in GAME.offers(empty, BOOK)}.values()
    loaded = []
    for place, unit in enumerate(units):
        upgrades = GAME.upgrades(empty, unit, BOOK)
        chosen = [one for one in upgrades if not one.one_of_group] + upgrades[place::9]
        loaded.append(replace(unit, picks={upgrade.id: 1 for upgrade in chosen}))
    listed = replace(empty, units=tuple(loaded))
    assert read_back(listed) == listed


def test_choices_allies_and_things_out_of_place_read_back_the_same():
    listed = ArmyList(
        "elves",
        1234,
        (
            Unit("", "goblins/king", name="Snik", picks={"mount-on-a-fleabag": 1}),
            Unit("", "goblins/giant"),
            Unit("", "orcs/ax", "Horde", allied=True, extras=(TypedIn("Drum", 5),)),
        ),
        {"allies": "orcs", "alignment-waived": "yes", "small-game": "yes"},
    )
    assert read_back(listed) == listed


WORDS = st.text("ab Zé:\"'()[]#-x2,", min_size=1, max_size=12).map(lambda t: " ".join(t.split()))
TYPED = st.builds(
    TypedIn,
    WORDS.filter(bool),
    st.integers(0, 999),
    st.sampled_from(("", *GAME.unit_kinds)),
    st.dictionaries(st.sampled_from(GAME.profile_columns), st.sampled_from(("5", "4+", "-/14"))),
    WORDS,
)


@given(st.sampled_from(("", "elves")), TYPED, st.sampled_from(("", "Horde")), st.lists(TYPED))
def test_a_typed_in_unit_reads_back_the_same_whatever_it_is_called(faction, typed, size, extras):
    unit = Unit("", size=size, picks={"artefact:fire-oil": 1}, typed=typed, extras=tuple(extras))
    listed = ArmyList(faction, 2000, (unit,))
    assert read_back(listed) == listed


@pytest.mark.parametrize(
    "line",
    [
        "IRONCLAD (horde)",
        "Ironclads (Horde 40) [180]",
        "Ironclad Horde (40) - 180 pts",
        "- Ironclad* (Horde (40))",
    ],
)
def test_a_unit_is_read_as_people_write_it(line):
    (unit,) = army("Dwarves", line).units
    assert (unit.entry, unit.size) == ("dwarfs/ironclad", "Horde")


def test_part_of_a_name_in_this_army_beats_a_whole_name_in_another():
    assert army("Elves", "King").units[0].entry == "elves/elven-king"


@pytest.mark.parametrize(
    ("unit", "message"),
    [
        (
            "Irnclad (Horde)",
            'Line 3: There is no unit called "Irnclad". The nearest is "Ironclad".',
        ),
        ("Ironclad (Horde) + Dwarvn Ale", 'Line 4: .* The nearest is "Dwarven Ale"'),
        ("Ironwatch (Troop)", "could be Ironwatch Crossbows or Ironwatch Rifles"),
        ("Ironclad", "Say whether Ironclad is a Troop, Regiment or Horde"),
        ("Allies: Martians", "Line 3: There is no choice of allies"),
        ("Bears (typed in) + Kind: Submarine", "no kind of unit"),
        ("Bears (typed in) + Profile: fast", "Write a profile as"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_line(unit, message):
    with pytest.raises(Unreadable, match=message):
        army("Dwarfs", unit)


def test_a_list_needs_a_faction_and_has_the_usual_limit():
    assert GAME.read_list(parse("Faction: Orcs"), BOOK).limit == 2000
    with pytest.raises(Unreadable, match="does not say its army"):
        GAME.read_list(parse("Ax (Horde)"), BOOK)


def test_a_typed_in_unit_is_priced_and_opens_slots_once_it_has_a_kind():
    bears = "Bears (Regiment) (typed in) [200] + Honey (typed in) [5] + Fire-Oil"
    vague = sheet("Dwarfs", bears, "Warsmith").verdict
    assert (vague.total, vague.legal) == (305, False)
    assert "Slots were not counted for Bears" in vague.cautions[-1]
    assert problems("Dwarfs", f"{bears} + Kind: Cavalry", "Warsmith") == []


def test_a_wholly_typed_in_army_is_held_to_its_limit_and_says_what_was_not_checked():
    checked = sheet("Halflings (typed in)", "Braves (Horde) [600] + Profile: Sp 5", limit=500)
    assert [problem.mend for problem in checked.verdict.problems] == ["Save 100 points."]
    assert "no price, profile or option" in checked.verdict.cautions[0]
    values = checked.units[0].stats[0].values
    assert (values["Sp"], values["Me"]) == ("5", "?")


def test_typed_in_allies_are_held_to_their_share_with_alignment_unchecked():
    verdict = sheet("Elves", "Allies: Halflings (typed in)", "Braves (typed in) [501]").verdict
    assert "may cost 500" in verdict.problems[0].text
    assert "alignment" in verdict.cautions[-1]
