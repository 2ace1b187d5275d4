"""The Shadow War data files hang together, and hold as much as the book does."""

from collections import Counter
from typing import get_args

import pytest

from campaign.rules.catalogue import BOOK, Change, Overlay, printed
from campaign.rules.shadow_war.book import GAME_ID, book_for, errata
from campaign.rules.shadow_war.schema import CHARACTERISTICS, FittingKind, WeaponKind

PRINTED = book_for(BOOK)
AMENDED = book_for(Overlay((Change((GAME_ID, "sequence", "settings", "errata"), True),)))
FACTIONS = list(PRINTED.factions.factions)
WEAPON_KINDS = set(get_args(WeaponKind))
FITTING_KINDS = set(get_args(FittingKind))


@pytest.fixture(params=FACTIONS)
def codex(request):
    """With the errata on, since they only ever add to what a faction refers to."""
    return AMENDED.codex(request.param)


def wares(codex):
    return [pair for listed in codex.faction.lists.values() for pair in listed.wares.items()]


def swaps(operative):
    return [swap for choice in operative.choices.values() for swap in choice.swaps.values()]


def skill_rows(faction):
    return [one.skill_access for one in faction.sub_factions.values()] or [faction.skill_access]


def test_the_book_has_fifteen_factions_with_all_their_fighters_and_sub_factions():
    factions = [PRINTED.codex(one).faction for one in FACTIONS]
    assert len(factions) == 15
    assert sum(len(one.fighters) for one in factions) == 62
    assert sum(len(one.operatives) for one in factions) == 49
    assert sum(len(one.sub_factions) for one in factions) == 15


def test_each_of_the_seven_skill_tables_has_one_skill_for_each_face_of_the_die():
    skills = PRINTED.skills
    assert len(skills.skills) == 42
    assert {(one.table, one.roll) for one in skills.skills.values()} == {
        (table, roll) for table in skills.tables for roll in range(1, 7)
    }


def test_a_faction_has_the_same_name_in_the_index_as_in_its_own_file(codex):
    assert codex.faction.name == PRINTED.factions.factions[codex.id].name


def test_a_faction_has_one_type_of_leader_and_troopers_to_lead(codex):
    roles = Counter(one.role for one in codex.faction.fighters.values())
    assert roles["leader"] == 1
    assert roles["trooper"] >= 1


def test_every_fighter_type_has_a_whole_profile_and_refers_to_things_that_exist(codex):
    for kind in codex.types.values():
        assert tuple(kind.profile) == CHARACTERISTICS, kind.name
        assert set(kind.bonus_choice) <= set(CHARACTERISTICS), kind.name
        assert {*kind.wargear, kind.promotion.ranged_weapons_become} <= {"", *codex.items}
        assert {*kind.lists, *kind.must_take_one_of} <= set(codex.faction.lists), kind.name
        assert set(kind.rules) <= set(codex.rules), kind.name
        assert set(kind.skills) <= set(PRINTED.skills.skills), kind.name
        assert kind.promotion.skill_row in {"", *codex.faction.skill_access}, kind.name
    assert set(codex.faction.team_rules) <= set(codex.rules)


def test_every_ware_and_its_footnotes_refer_to_things_that_exist(codex):
    for item, ware in wares(codex):
        assert {item, *ware.only_on, *ware.not_on, *ware.price_on} <= set(codex.items), item
        assert ware.replaces in {"", *codex.items}, item
        assert set(ware.only) <= set(codex.faction.fighters), item
        assert ware.mark in {"", *codex.faction.marks}, item


def test_only_a_reload_goes_without_a_price(codex):
    for item, ware in wares(codex):
        assert (ware.price is None) == (codex.items[item].kind == "reload"), item


def test_every_list_is_open_to_somebody(codex):
    faction = codex.faction
    used = {name for kind in faction.fighters.values() for name in kind.lists}
    for sub_faction in faction.sub_factions.values():
        assert {*sub_faction.barred_types, *sub_faction.extra_lists} <= set(faction.fighters)
        used.update(*sub_faction.extra_lists.values())
    if faction.platform:
        assert faction.platform.crew in faction.fighters
        used.add(faction.platform.list)
    assert used == set(faction.lists)


def test_an_operative_only_gives_up_or_adds_to_wargear_that_it_can_have(codex):
    for operative in codex.faction.operatives.values():
        within_reach = set(operative.wargear).union(*(swap.adds for swap in swaps(operative)))
        assert within_reach <= set(codex.items), operative.name
        for swap in swaps(operative):
            assert {*swap.removes, swap.onto} <= {"", *within_reach}, swap.name
        assert operative.followers in {"", *codex.faction.followers}
        assert operative.rolls_skill_from in {"", *PRINTED.skills.tables}


def test_every_role_that_advances_has_a_row_of_skill_tables(codex):
    for row in skill_rows(codex.faction):
        assert {"trooper", "specialist", "leader"} <= set(row)
        assert set().union(*row.values()) <= set(PRINTED.skills.tables)


def test_every_fitting_says_what_it_goes_on(codex):
    for item in codex.items.values():
        assert bool(item.fits) == (item.kind in FITTING_KINDS), item.name
        assert set(item.fits) <= {*WEAPON_KINDS, *codex.items}, item.name


def test_a_launcher_is_sold_beside_ammunition_that_carries_its_profile(codex):
    for listed in codex.faction.lists.values():
        items = {one: codex.items[one] for one in listed.wares}
        for launcher in (one for one, item in items.items() if item.needs_ammunition):
            assert any(launcher in item.fits and item.profiles for item in items.values())


def test_every_item_has_a_profile_or_a_reminder(codex):
    assert [one.name for one in codex.items.values() if not (one.profiles or one.reminder)] == []


def test_every_weapon_trait_has_a_reminder(codex):
    explained = tuple(trait.name for trait in codex.armoury.traits.values() if trait.reminder)
    profiles = [profile for item in codex.items.values() for profile in item.profiles]
    labels = {label for profile in profiles for label in profile.traits}
    assert {label for label in labels if not label.startswith(explained)} == set()


@pytest.mark.parametrize(
    ("faction", "parts", "price"),
    [
        ("space-marine-scouts", "missile-launcher frag-missiles", 175),
        ("space-marine-scouts", "missile-launcher super-krak-missiles", 190),
        ("chaos-space-marines", "missile-launcher frag-missiles super-krak-missiles", 225),
        ("astra-militarum-veterans", "grenade-launcher launcher-frag-grenades", 85),
        ("astra-militarum-veterans", "grenade-launcher launcher-krak-grenades", 100),
    ],
)
def test_a_launcher_and_its_ammunition_cost_what_the_printed_bundle_does(faction, parts, price):
    sold = dict(wares(PRINTED.codex(faction)))
    assert sum(sold[part].price for part in parts.split()) == price


@pytest.mark.parametrize(
    ("faction", "item", "prices"),
    [("genestealer-cult", "lasgun", [35, 25]), ("tyranid-warriors", "devourer", [None, 40])],
)
def test_the_errata_change_what_is_on_sale(faction, item, prices):
    sold = [dict(wares(book.codex(faction))).get(item) for book in (PRINTED, AMENDED)]
    assert [ware and ware.price for ware in sold] == prices


def test_the_errata_make_the_neophyte_heavy_cheaper():
    heavies = [one.codex("genestealer-cult").types["neophyte-heavy"] for one in (PRINTED, AMENDED)]
    assert [heavy.cost for heavy in heavies] == [100, 70]


@pytest.mark.parametrize(
    ("faction", "kind", "characteristic", "values"),
    [
        ("tyranid-warriors", "ravener", "W", [1, 3]),
        ("tau-pathfinders", "mb3-recon-drone", "W", [1, 2]),
        ("inquisition", "deathwatch-vanguard-veteran", "M", [4, 8]),
    ],
)
def test_the_errata_correct_three_profiles(faction, kind, characteristic, values):
    profiles = [book.codex(faction).types[kind].profile for book in (PRINTED, AMENDED)]
    assert [profile[characteristic] for profile in profiles] == values


def test_the_errata_keep_red_dot_sights_off_meltaguns_and_lift_no_other_ban():
    sellers = [one for one in FACTIONS if "meltagun" in dict(wares(PRINTED.codex(one)))]
    assert len(sellers) == 4
    for faction in sellers:
        before, after = (
            dict(wares(book.codex(faction)))["red-dot-laser-sight"].not_on
            for book in (PRINTED, AMENDED)
        )
        assert "meltagun" not in before
        assert set(after) == {*before, "meltagun"}


def test_every_erratum_lands_inside_something_that_the_book_has():
    for change in errata().changes:
        game, file, *parents, _ = change.path
        table = printed(game, file)
        for key in parents:
            assert key in table, change.path
            table = table[key]
