from dataclasses import replace

import pytest

from campaign.rules.army import ArmyList
from campaign.rules.catalogue import BOOK
from campaign.rules.chronopia.game import GAME
from campaign.rules.problems import Unreadable
from tests.support.army_lists import examples, read_example, reads_back
from tests.support.chronopia import MACEMEN, army_of


@pytest.mark.parametrize("path", examples("chronopia"), ids=lambda path: path.stem)
def test_an_example_has_its_expected_total_and_verdict(path):
    army, total, problems = read_example(GAME, path)
    verdict = GAME.check(army, BOOK)
    assert (verdict.total, len(verdict.problems)) == (total, problems)
    assert not verdict.provisional
    assert reads_back(GAME, army)


@pytest.mark.parametrize("faction", GAME.factions(BOOK))
def test_every_unit_with_every_upgrade_reads_back_the_same(faction):
    army = ArmyList(faction, 3000)
    plain = [offer.unit for offer in GAME.offers(army, BOOK)]
    upgraded = [
        replace(unit, name="Old Guard", picks={**unit.picks, upgrade.id: upgrade.most})
        for unit in plain
        for upgrade in GAME.upgrades(army, unit, BOOK)
    ]
    assert reads_back(GAME, replace(army, units=(*plain, *upgraded)))


@pytest.mark.parametrize(
    "army",
    [
        ("Elven", "House: Helios", "Lotus-Eaters / Fireball", "Mauler / Vortex"),
        (
            "Firstborn",
            f"{MACEMEN} / Drummer (typed in) [9]",
            "Wyrm (typed in) [200] / Profile: CC 9",
        ),
        ("Typed in", "Priest [70] / Kind: Individual / Staff [5]"),
    ],
)
def test_houses_strays_and_typed_in_things_read_back_the_same(army):
    assert reads_back(GAME, army_of(*army))


@pytest.mark.parametrize(
    ("lines", "entry"),
    [
        (["Lotus-Eaters / Black Lotus-Eater"], "obsidian-lotus-eaters"),
        (["House: Helios", "Lotus-Eaters"], "helios-lotus-eaters"),
        (["Blue Lotus Eater"], "crystal-lotus-eaters"),
    ],
)
def test_the_three_lotus_eater_entries_are_told_apart(lines, entry):
    assert army_of("Elven", *lines).units[0].entry == entry


@pytest.mark.parametrize(
    ("faction", "unit", "words"),
    [
        ("Firstborn", "Judjes", 'Line 3: .* nearest is "Judges"'),
        ("Firstborn", "Chronomancers / Whither", 'Line 4: .* nearest is "Wither"'),
        ("Elven", "Lotus-Eaters", "could be Silver Lotus-Eater, Blue"),
        ("Dwarven", "Keeper / Mark: Nurgle", '"Mark:" means nothing'),
        ("Martians", "Judges", "Line 1: There is no army"),
    ],
)
def test_an_unknown_name_is_unreadable_and_says_where(faction, unit, words):
    with pytest.raises(Unreadable, match=words):
        army_of(faction, unit)
