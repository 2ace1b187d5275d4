from dataclasses import replace
from pathlib import Path

import pytest

from campaign.exchange.text_lists import parse
from campaign.rules.problems import Unreadable
from campaign.rules.shadow_war.building.lists import read_list, write_list
from campaign.rules.shadow_war.building.roster import check_roster
from tests.support.rosters import PRINTED, roster, verdict

EXAMPLES = sorted((Path(__file__).parents[3] / "lists").glob("shadow-war-*.txt"))


def without_ids(built):
    def bare(gear):
        return replace(gear, id="", fittings=tuple(map(bare, gear.fittings)))

    fighters = tuple(replace(one, id="", gear=tuple(map(bare, one.gear))) for one in built.fighters)
    return replace(built, fighters=fighters, platform=built.platform and bare(built.platform))


def reads_back(built):
    return without_ids(read_list(write_list(built, PRINTED), PRINTED)) == without_ids(built)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_has_its_expected_total_and_at_most_one_fault(path):
    text = path.read_text(encoding="utf-8")
    total, legality = text.splitlines()[0].removeprefix("# expect: ").split()
    built = read_list(parse(text), PRINTED)
    checked = check_roster(built, PRINTED)
    assert (checked.total, len(checked.problems)) == (int(total), legality == "illegal")
    assert all(problem.mend for problem in checked.problems)
    assert reads_back(built)


@pytest.mark.parametrize(
    ("faction", "lines"),
    [
        ("Orks", "Boy > Shank x2 > Lucky squig (typed in) [7] > Gauss flayer"),
        ("Orks", "Caches: 3; Boy > Paid: 55 > Role: Leader > Slugga >> Paid: 8 > Frenzy: yes"),
        ("Orks", "Caches: 3; Yoof > Missions: 2 > Recovering: yes > Adjustments: T +1, M -1"),
        ("Orks", "Boy > Story: Fought for A || B. | Learned Dodge. > Hatreds: Nub (Gitz) | Zog"),
        ("Inquisition", "Acolyte > Bonus: BS > Advances: BS, Ld"),
        ("Eldar", "Gunner; Heavy Weapon Platform > Starcannon"),
        ("Eldar", "Caches: 1; Dire Avenger > Avenger shuriken catapult >> Free: yes >> Reload"),
        ("Guard", "Special Weapons Operative > Grenade launcher with both > Frag grenades"),
        ("Tyranids", "Caches: 1; Warrior > Without: Scything talons > Deathspitter > Lash whip"),
    ],
)
def test_everything_a_roster_can_hold_reads_back_the_same(faction, lines):
    assert reads_back(roster(faction, lines))


def test_a_new_team_pays_list_prices_whatever_its_list_claims():
    assert verdict("Orks", "Boy [1] > Paid: 1 > Slugga [1] >> Paid: 1").total == 70


def test_spelling_and_parts_of_names_make_no_difference():
    loose = roster("ork boys", "nob > KLAW > sluggas - 10 pts >> reload > ’eavy-armour")
    exact = roster("Ork Boyz", "Boss Nob > Power klaw > Slugga >> Weapon reload > 'Eavy armour")
    assert without_ids(loose) == without_ids(exact)


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("Boy > Shooota", 4, 'The nearest is "Shoota"'),
        ("Boss Knob", 3, 'The nearest is "Boss Nob"'),
        ("Boss Nob > Kombi-weapon", 4, "could be"),
        ("Boy > Skills: Dodgy", 3, 'The nearest is "Dodge"'),
        ("Boy > Colour: green", 3, 'no "Colour"'),
        ("Limit: lots", 3, "whole number"),
        ("Sub-faction: Cadian", 3, "no Ork Boyz sub-faction"),
        ("Boy x100; Boy x100; Boy", 0, "more than 200"),
        ("Boy > Shoota x100 >> Reload x100", 3, "more than 100"),
    ],
)
def test_what_cannot_be_read_is_reported_with_its_line(lines, line, message):
    with pytest.raises(Unreadable, match=message) as refusal:
        roster("Orks", lines)
    assert refusal.value.line == line
