from collections import Counter

import pytest

from campaign.rules.catalogue import BOOK
from campaign.rules.kings_of_war.historical import GAME
from campaign.rules.kings_of_war.historical.themes import MASTER, MERCENARIES, MYTHICAL
from campaign.rules.kings_of_war.profile import rule_name

book = GAME.book(BOOK)
THEMES = [book.theme(file) for file in book.index.armies if file != MASTER]


def counts(*files):
    entries = [entry for file in files for entry in file.units.values()]
    return len(entries), sum(len(entry.sizes) for entry in entries)


def test_every_entry_and_size_is_there():
    shared = [counts(book.theme(file)) for file in (MASTER, MERCENARIES, MYTHICAL)]
    assert shared == [(34, 68), (6, 14), (15, 21)]
    assert (len(THEMES), counts(*THEMES)) == (30, (113, 198))
    assert sum(row.kind == "model" for row in GAME.catalogue(BOOK)) == 301


def test_every_ability_spell_and_scenario_is_there():
    assert [len(book.artefacts), len(book.common.spells), len(GAME.scenarios(BOOK))] == [22, 6, 8]
    assert set(book.rules.smaller_sides) <= set(book.common.scenarios)


def test_forty_four_entries_are_capped_and_fourteen_themes_hire_mercenaries():
    caps = Counter(one.entry.most for one in book.every_listing() if one.entry.most)
    assert caps == {1: 42, 2: 1, 5: 1}
    assert sum(bool(theme.mercenaries) for theme in THEMES) == 14


def test_every_id_in_a_theme_resolves():
    master, mercenaries = set(book.theme(MASTER).units), set(book.theme(MERCENARIES).units)
    for theme in THEMES:
        options, grants = theme.options.values(), theme.loans | theme.allies
        leaders = {*grants, *theme.discouraged_together, *(one.leader for one in options)}
        assert set(theme.master) <= master
        assert set(theme.mercenaries) <= mercenaries
        assert {*theme.irregular, *theme.regular} <= {*theme.master, *theme.mercenaries}
        assert {key for one in options for key in one.units} <= master | set(theme.units)
        assert leaders - {""} <= set(theme.units)
        assert {grant.theme for grant in grants.values()} <= set(book.index.armies)


def test_every_rule_that_is_not_a_weapon_has_a_reminder():
    for one in book.every_listing():
        gains = [gain for option in one.entry.options.values() for gain in option.gains]
        for rule in (*one.entry.rules, *one.entry.spells, *gains):
            assert ":" in rule or rule_name(rule) in book.reminders(one.file, [rule]), rule


def test_the_rules_page_says_what_a_theme_may_take():
    found = {(one.section, one.name): one for one in GAME.reference(BOOK)}
    assert "Spearmen*, Warriors, " in found["Themes", "Romans"].reminder
    assert found["Army options", "Hoplites"].rows == (
        ("+10", "Spearmen or Heavy Spearmen; Regiment or Horde or Legion"),
    )


def test_every_war_engine_has_a_range_which_is_48_inches_unless_stated():
    engines = [one.entry for one in book.every_listing() if one.entry.type == "War Engine"]
    others = {one.name: one.rules[0] for one in engines if 'Range: 48"' not in one.rules}
    assert others == {
        "Small Bolt Thrower": 'Range: 36"',
        "Organ Gun": 'Range: 24"',
        "Greek Fire Launchers": "Breath Attack (Att)",
        "Fire Lancers": "Breath Attack (Att)",
    }


@pytest.mark.parametrize(
    ("name", "clause"),
    [
        ("Individual", "that is a charge, fought at once"),
        ("Brutal", "does not stack"),
        ("Yew Longbow", "A ranged attack"),
        ("Pillage", 'no enemy within 3"'),
        ("Loot", "immune to Wind Blast and Surge"),
    ],
)
def test_a_reminder_keeps_the_books_conditions(name, clause):
    assert any(clause in one.reminder for one in GAME.reference(BOOK) if one.name == name)
