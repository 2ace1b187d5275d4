import pytest

from campaign.exchange.battlescribe import read_roster
from campaign.exchange.pricing import price
from campaign.exchange.unmatched import KEEP
from campaign.rules.catalogue import BOOK
from campaign.rules.kings_of_war.game import GAME
from tests.support.battlescribe import DWARFS, KINGS_OF_WAR, force, pick, roster


def army(*forces):
    return read_roster(roster(KINGS_OF_WAR, *forces))


def test_an_army_with_allies_is_priced_as_the_same_list_typed_out():
    priced = price(read_roster(DWARFS), GAME, BOOK)
    assert (priced.verdict.total, priced.verdict.legal, priced.notes) == (1900, True, [])
    dwarfs = priced.roster
    assert (dwarfs.faction, dwarfs.limit, dwarfs.choices["allies"]) == ("dwarfs", 2000, "ogres")
    assert (dwarfs.units[0].name, dwarfs.units[0].size) == ("The Anvil", "Horde")
    assert [unit.entry for unit in dwarfs.units if unit.allied] == [
        "ogres/warriors",
        "ogres/giant",
        "ogres/army-standard",
    ]


@pytest.mark.parametrize(
    ("catalogue", "unit", "entry", "expected"),
    [
        ("Abyssal Dwarfs", "Iron-caster", "Fireball (10)", []),
        ("Abyssal Dwarfs", "Iron-caster", "Fireball (10) & Surge (8)", ["Surge (8)"]),
        ("Abyssal Dwarfs", "Iron-caster", "Surge (8), sub", ["Surge (8) replacing Fireball"]),
        ("Abyssal Dwarfs", "Blacksouls (10) Troop", "2H Weapons", ["Two-handed weapons"]),
        ("Abyssal Dwarfs", "Slave Orcs* (10) Troop", "05 - Fire-Oil", ["Fire-Oil"]),
        ("Elves", "Elven King", "15 - Mournful Blade (Individual)", ["Mournful Blade"]),
        ("Basileans", "Priest", "Horse", ["Mount on a Horse"]),
        ("Basileans", "Priest", "Bastion (1) [1]", ["Bastion (1)"]),
        ("Ogres", "Ogre Warlord", "Shield", []),
    ],
)
def test_an_option_is_read_as_the_book_has_it(catalogue, unit, entry, expected):
    read = GAME.read_list(army(force(catalogue, pick(unit, 100, pick(entry)))), BOOK)
    (line,) = GAME.write_list(read, BOOK).lines
    assert [under.text for under in line.under] == expected


def test_a_unit_that_the_book_has_as_an_upgrade_is_read_as_one():
    defenders = pick("Paladin Defenders (20) Regiment [1]", 165)
    priced = price(army(force("(Good) Basileans", defenders)), GAME, BOOK)
    (unit,) = priced.roster.units
    assert (unit.entry, priced.verdict.total) == ("basileans/paladin-foot-guard", 165)


def test_allies_may_be_a_force_inside_the_main_one():
    allies = force("[Neutral] Ogres", pick("Giant", 225))
    main = force("(Good) Elves", pick("Elven King", 100))
    written = army(main.replace("</force>", f"<forces>{allies}</forces></force>"))
    assert written.heads["allies"] == "Ogres"
    assert [(one.text, one.allied) for one in written.lines] == [
        ("Elven King", False),
        ("Giant", True),
    ]


def test_a_second_allied_army_is_a_problem_rather_than_a_loss():
    written = army(
        force("(Good) Elves", pick("Elven King", 100)),
        force("[Neutral] Ogres", pick("Giant", 225)),
        force("(Good) Dwarfs", pick("Ironclad (20) Regiment", 110)),
    )
    priced = price(written, GAME, BOOK)
    assert priced.roster.units[2].entry == "dwarfs/ironclad"
    assert any("Ironclad" in problem.text for problem in priced.verdict.problems)


def test_an_army_from_another_book_can_be_kept_at_the_files_prices():
    braves = pick("Braves (20) Regiment", 80, pick("Relentless", 5), pick("+1 Hero"))
    priced = price(army(force("[Neutral] Halflings", braves)), GAME, BOOK, lambda _: KEEP)
    (unit,) = priced.roster.units
    assert (unit.typed.name, unit.size, priced.verdict.total) == ("Braves", "Regiment", 85)
    assert [extra.name for extra in unit.extras] == ["Relentless"]
