from dataclasses import replace

import pytest

from campaign.club.armies.chronicle import chronicle
from campaign.club.armies.editing import recruit
from campaign.club.armies.records import Deed
from campaign.club.armies.sheets import usual_list
from campaign.club.armies.wording import SURVIVED, deed_sentences
from campaign.club.journal import CLUB
from tests.support.league import League


def result(war, force, date, winner="0", against="guest"):
    answers = {"force:0": force, "force:1": against, "winner": winner, "date": date}
    war.club.do(war.id, "result", answers)


def battles(war, force):
    return {one.name: one.record.played for one in war.history(force).services()}


def credited(war, force):
    return [one.lineup and one.lineup.list_name for one in war.history(force).engagements]


def story(war, force):
    return [(str(one.date), one.heading) for one in chronicle(war.history(force))]


def another_list(war, force, *units, limit, **answers):
    war.save(war.roster("Dwarfs", *units, limit=limit), war.army(force).id, **answers)


def resize(war, force, limit, **answers):
    named = usual_list(army := war.army(force))
    war.save(replace(named.latest.roster, limit=limit), army.id, named.id, **answers)
    return usual_list(war.army(force)).name


def test_a_result_credits_the_list_as_it_was_even_if_it_is_revised_that_evening(war, dwarfs):
    guard, _ = war.units(dwarfs)
    result(war, dwarfs, "2026-02-01")
    war.revise(dwarfs, guard, recruit(guard), date="2026-02-01")
    assert battles(war, dwarfs) == {"Old Guard": 1, "Ironclad (Regiment)": 0, "Ironclad (Troop)": 1}
    result(war, dwarfs, "2026-02-01")
    result(war, dwarfs, "2026-01-20")
    assert battles(war, dwarfs) == {"Old Guard": 3, "Ironclad (Regiment)": 1, "Ironclad (Troop)": 2}


def test_of_several_lists_the_last_saved_or_fielded_is_in_use_until_it_is_retired(war, dwarfs):
    first = usual_list(war.army(dwarfs))
    another_list(war, dwarfs, "Ironclad (Horde)", limit=500, date="2026-02-01")
    result(war, dwarfs, "2026-02-02")
    fielded = {"winner": "0", "date": "2026-02-03", f"list:{dwarfs}": first.latest.id}
    war.fight(dwarfs, "guest", fielded)
    result(war, dwarfs, "2026-02-04")
    war.club.do(CLUB, "retire-list", {"army": war.army(dwarfs).id, "list": first.id})
    result(war, dwarfs, "2026-02-05")
    assert credited(war, dwarfs) == ["500 points", "1,000 points", "1,000 points", "500 points"]


def test_the_list_that_fits_the_phase_is_credited_or_else_the_one_that_was_locked(war, dwarfs):
    another_list(war, dwarfs, "Ironclad (Horde)", limit=500, date="2026-02-01")
    League(club=war.club, campaign=war.id).take("slow-grow")
    phase = next(iter(war.season.phases))
    war.club.do(war.id, "phase", {"phase": phase, "name": "Opening", "limit": 1000})
    result(war, dwarfs, "2026-02-02")
    assert credited(war, dwarfs) == ["1,000 points"]
    war.club.do(war.id, "lock-lists", {f"list:{dwarfs}": usual_list(war.army(dwarfs)).latest.id})
    assert credited(war, dwarfs) == ["500 points"]


def test_byes_credit_nobody(war, dwarfs):
    war.club.do(war.id, "bye", {"force": dwarfs})
    assert credited(war, dwarfs) == [None]


def test_an_army_is_raised_before_that_days_battles_and_any_older_ones_typed_in_later(war, dwarfs):
    war.fight(dwarfs, "guest", {"winner": "0", "date": "2026-01-01", f"list:{dwarfs}": ""})
    assert [heading for _, heading in story(war, dwarfs)] == [
        "The army was raised",
        "Victory over Guest",
    ]
    result(war, dwarfs, "2025-12-20", winner="1")
    assert story(war, dwarfs) == [
        ("2025-12-20", "The army was raised"),
        ("2025-12-20", "Defeat by Guest"),
        ("2026-01-01", "Victory over Guest"),
    ]


def test_games_on_paper_come_before_the_list_and_do_not_credit_it(war):
    force = war.paper("Pencilled", "Sam")
    result(war, force, "2026-01-01")
    war.enlist("Pencilled", war.roster("Dwarfs", "Ironclad (Regiment)"), date="2026-02-01")
    assert story(war, force) == [
        ("2026-01-01", "Victory over Guest"),
        ("2026-02-01", "The army's list was written down"),
    ]
    assert credited(war, force) == [None]


def test_a_new_list_names_what_it_added_and_not_what_it_repeats(war, dwarfs):
    units = ("Ironclad (Troop)", "Ironclad (Regiment)", "Ironclad (Regiment)", "Dwarf Lord")
    another_list(war, dwarfs, *units, limit=1500)
    raised, drawn_up = chronicle(war.history(dwarfs))
    assert raised.sentences == (
        "It mustered Old Guard (Ironclad) and a Troop of Ironclad: 180 points in all.",
    )
    assert (drawn_up.heading, *drawn_up.sentences) == (
        "A new list for 1,500 points",
        "In came a Dwarf Lord and two Regiments of Ironclad, and out went Old Guard (Ironclad).",
        "That brought the list to 395 points.",
    )


def test_a_battle_is_set_beside_those_before_it(war, dwarfs, rivals):
    for day, winner in enumerate("101000" + "1", 1):
        result(war, dwarfs, f"2026-02-0{day}", winner, rivals)
    assert [one.sentences for one in chronicle(war.history(dwarfs))[1:]] == [
        ("It was their first battle.",),
        ("It was their first victory.",),
        (),
        ("That avenged the defeat at their last meeting.",),
        (),
        ("That made three victories in a row.",),
        ("So ended a run of three victories.",),
    ]


def test_after_a_massacre_it_is_the_survivors_who_are_named():
    deeds = [Deed(name, name, "Routed") for name in "ABCD"] + [Deed("E", "Cooks", SURVIVED)]
    assert deed_sentences(deeds) == ["Only Cooks came through."]


@pytest.mark.parametrize(
    ("name", "then"),
    [
        ("750 points", "1,000 points"),
        ("750pts", "1,000 points"),
        ("750 points (2)", "1,000 points"),
        ("The 750", "The 750"),
    ],
)
def test_a_list_named_for_its_size_follows_it(war, name, then):
    roster = war.roster("Dwarfs", "Ironclad (Regiment)", limit=750)
    force = war.enlist("Karak Watch", roster, **{"list-name": name})
    result(war, force, "2030-01-01")
    assert resize(war, force, 750) == name
    assert resize(war, force, 1000, date="2030-02-01") == then
    assert story(war, force)[-1] == ("2030-02-01", "The army grew to 1,000 points")
    assert "750" in credited(war, force)[0]


def test_a_list_that_grows_to_the_size_of_another_takes_a_number(war, dwarfs):
    another_list(war, dwarfs, "Ironclad (Horde)", limit=750)
    assert resize(war, dwarfs, 1000) == "1,000 points (2)"
