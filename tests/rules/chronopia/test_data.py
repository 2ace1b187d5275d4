import pytest

from campaign.rules.catalogue import BOOK
from campaign.rules.chronopia.book import Book
from campaign.rules.chronopia.game import GAME

book = Book(BOOK)
ARMIES = [book.army(faction) for faction in book.armies]
ENTRIES = [entry for army in ARMIES for entry in army.entries.values()]


@pytest.mark.parametrize(
    ("faction", "entries", "whole", "cut", "spells"),
    [
        ("firstborn", 13, 13, 7, 7),
        ("elven", 14, 14, 9, 18),
        ("dwarven", 26, 26, 10, 0),
        ("blackblood", 13, 13, 10, 0),
        ("devout", 13, 13, 4, 10),
    ],
)
def test_each_army_has_every_entry_row_and_spell(faction, entries, whole, cut, spells):
    army = book.army(faction)
    cells = [len(model.profile) for one in army.entries.values() for model in one.models.values()]
    assert (len(army.entries), len(army.spells)) == (entries, spells)
    assert (cells.count(11), sum(0 < count < 11 for count in cells)) == (whole, cut)


def test_the_only_priced_leader_is_the_one_in_the_worked_example():
    leaders = [model for entry in ENTRIES for model in entry.with_role("leader").values()]
    priced = {model.name: model.points for model in leaders if model.points is not None}
    assert priced == {"Maceman Leader": 23}


def test_eleven_warbands_have_no_leader():
    assert sum(not entry.with_role("leader") for entry in ENTRIES if entry.troopers) == 11


def test_every_rule_weapon_and_spell_list_that_is_named_has_a_row():
    for army in ARMIES:
        entries = army.entries.values()
        models = [*army.free_models.values(), *(m for e in entries for m in e.models.values())]
        armed = [*models, *(loadout for entry in entries for loadout in entry.loadouts.values())]
        assert {key for row in (*entries, *models) for key in row.rules} <= set(
            book.rules.special_rules
        )
        assert {key for row in armed for key in row.weapons} <= set(book.rules.weapons)
        assert {model.spell_list for model in models} - {""} == set(army.spell_lists)


def test_no_id_means_two_things():
    entries = [key for army in ARMIES for key in army.entries]
    picks = [thing.id for thing in book.every_pickable("")]
    assert (len(set(entries)), len(set(picks))) == (79, len(picks))


def test_the_catalogue_gives_lost_prices_as_unknown():
    rows = {row.name: row for row in GAME.catalogue(BOOK)}
    assert (rows["Keeper of the Flame Sister"].points, rows["Scout"].points) == (53, None)
    assert rows["Scout"].profile == {"CC": "10", "MW": "15", "PW": "-", "LD": "14", "AC": "2"}
    assert (rows["Wither"].kind, rows["Wither"].points) == ("item", 30)
    assert 0 not in {row.points for row in rows.values()}


def test_everything_on_the_rules_page_has_a_reminder():
    found = GAME.reference(BOOK)
    assert [one.name for one in found if not (one.reminder or one.rows)] == []
    assert sum(one.section == "Units" for one in found) == 79
    assert all(len(row) == len(one.columns) for one in found for row in one.rows)


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("Summon", "acts from the next turn"),
        ("Hide", "a further +2 CC and DAM"),
        ("Panic", "a free attack"),
        ("Savage Bite", "does no Wound"),
        ("Shield Wall", "The whole Warband"),
        ("Horn of Decay", "friend or foe"),
    ],
)
def test_a_reminder_keeps_the_books_conditions(name, clause):
    assert any(clause in one.reminder for one in GAME.reference(BOOK) if one.name == name)


def test_the_four_scenarios_follow_the_battle_for_surviving_points():
    assert [bool(scenario.score_word) for scenario in GAME.scenarios(BOOK)] == [True] + [False] * 4
