from dataclasses import replace

import pytest

from campaign.rules.catalogue import Change, Overlay
from campaign.rules.shadow_war.building.roster import new_fighter
from campaign.rules.shadow_war.cards import fighter_card, team_sheet
from campaign.rules.shadow_war.reference import catalogue_rows, references
from campaign.rules.shadow_war.team import KillTeam
from tests.support.rosters import PRINTED, campaign_of, roster, team_from


def sheet(faction, lines, **campaign):
    team = team_from(roster(faction, lines))
    return team_sheet(campaign_of(team, **campaign), team)


def card(faction, lines, **campaign):
    return sheet(faction, lines, **campaign).cards[0]


def test_case_17_a_nob_with_klaw_slugga_reload_and_eavy_armour():
    nob = card("Orks", "Boss Nob > Power klaw > Slugga >> Weapon reload > 'Eavy armour")
    assert (nob.value, nob.stat("I").text, nob.stat("I").change, nob.save) == (285, "2", -1, "4+")
    assert [one.points for one in nob.price] == [160, 85, 10, 5, 25]
    assert [one.label for one in nob.weapons] == ["Shank", "Power klaw", "Slugga (Weapon reload)"]


@pytest.mark.parametrize(
    ("faction", "lines", "name", "shown"),
    [
        ("Chaos", "Chaos Space Marine > Mark: Nurgle > Advances: T", "T", "6"),
        ("Inquisition", "Acolyte > Bonus: WS > Advances: WS", "WS", "5"),
        ("Tyranids", "Tyranid Warrior > Adrenal glands", "M", '6"'),
        ("Guard", "Guardsman > Carapace armour", "I", "2"),
        ("Scouts", "Scout Sergeant > Advances: Ld > Adjustments: Ld +2", "Ld", "10"),
    ],
)
def test_the_profile_adds_advances_marks_bonus_and_gear_up_to_ten(faction, lines, name, shown):
    assert card(faction, lines).stat(name).text == shown


def test_the_mark_of_tzeentch_is_an_invulnerable_save():
    assert card("Chaos", "Chaos Space Marine > Mark: Tzeentch").saves == "3+/5++"


def test_a_launcher_shows_only_the_ammunition_bought():
    launcher = card("Scouts", "Scout Gunner > Missile launcher with frag missiles").weapons[-1]
    assert [row.mode for row in launcher.profiles] == ["Frag missiles"]


def test_a_house_ruled_item_is_marked():
    price = ("shadow-war", "ork-boyz", "lists", "basic-weapons", "wares", "shoota", "price")
    boy = card("Orks", "Boy > Shoota", overlay=Overlay((Change(price, 30),)))
    assert [one.changed for one in boy.weapons] == ["", "house rule"]


def test_the_sheet_has_each_thing_once_and_counts_only_the_fit_for_bottle_tests():
    mob = sheet("Orks", "Boy x4 > Shoota > Skills: Dodge; Boy > Recovering: yes")
    assert (mob.available, mob.bottle_threshold, sheet("Orks", "Boy x10").bottle_threshold) == (
        4,
        1,
        3,
    )
    assert [one.name for one in mob.reference.weapons] == ["Shank", "Shoota"]
    assert [one.name for one in mob.reference.skills] == ["Dodge"]
    assert [one.name for one in mob.reference.rules] == ["'Ere We Go!", "Mob Rule"]


def test_a_hatred_is_shown_while_its_object_lives():
    enemy = replace(team_from(roster("Orks", 'Boy "Nub"')), id="enemy", name="Gitz")
    team = team_from(roster("Orks", "Boy"))
    hater = replace(next(iter(team.fighters.values())), hatreds=tuple(enemy.fighters))
    assert fighter_card(campaign_of(team, enemy), team, hater).hatreds == ("Nub (Gitz)",)
    assert fighter_card(campaign_of(team), team, hater).hatreds == ()


def test_a_paper_team_has_an_empty_sheet():
    team = KillTeam("paper", "Ink Blots", "zoe", caches=3, on_paper=True)
    paper = team_sheet(campaign_of(team), team)
    assert (paper.cards, paper.caches, paper.target) == ((), 3, 15)


@pytest.mark.parametrize("faction", PRINTED.factions.factions)
def test_every_fighter_and_operative_has_a_full_card(faction):
    codex, team = PRINTED.codex(faction), KillTeam("team", "Team", "sam", faction)
    for key, kind in codex.types.items():
        shown = fighter_card(campaign_of(team), team, new_fighter(codex, key, "", key))
        assert all(stat.text for stat in shown.profile)
        assert (shown.name, shown.value) == (kind.name, kind.cost)


def test_the_catalogue_lists_62_fighter_types_and_launchers_by_their_bundles():
    rows = catalogue_rows(PRINTED)
    assert sum(row.kind == "model" for row in rows) == 62
    scouts = {row.name: row for row in rows if row.faction == "Space Marine Scouts"}
    assert scouts["Missile launcher with both"].points == 225
    assert scouts["Weapon reload"].points is None
    assert (scouts["Scout"].profile["M"], scouts["Apothecary"].kind) == ('5"', "operative")


def test_the_reference_covers_fighters_weapons_skills_missions_and_tables():
    found = references(PRINTED)
    assert sum(one.section == "Skills" for one in found) == 42
    names = {one.name for one in found}
    assert {"Boss Nob", "Painboy", "Shoota", "Rescue", "Serious Injuries", "Goffs"} <= names
    assert all(len(row) == len(one.columns) for one in found for row in one.rows)


@pytest.mark.parametrize(
    ("faction", "lines", "plain", "loaded"),
    [
        (
            "Guard",
            "Guardsman > Lasgun >> Hotshot laser power pack",
            ("3", "1", "-", "3+", ()),
            ("4", "1", "-", "6+", ()),
        ),
        (
            "Scouts",
            "Scout > Boltgun >> Hellfire bolts",
            ("4", "1", "-1", "5+", ()),
            ("4", "D3", "-1", "5+", ("Unreliable",)),
        ),
        (
            "Chaos",
            "Chaos Space Marine > Mark: Tzeentch > Bolt pistol >> Inferno bolts",
            ("4", "1", "-1", "5+", ()),
            ("4", "1", "-3", "5+", ()),
        ),
    ],
)
def test_special_ammunition_has_a_row_beside_the_ordinary_shot(faction, lines, plain, loaded):
    gun = card(faction, lines).weapons[-1]
    rows = [(row.strength, row.damage, row.save, row.ammo, row.traits) for row in gun.profiles]
    assert rows == [plain, loaded]
    assert gun.profiles[1].mode == gun.fittings[0].name


def test_frenzy_and_hatred_are_explained_only_on_the_sheet_of_a_team_that_has_them():
    def rules(lines):
        return {one.name: one.reminder for one in sheet("Orks", lines).reference.rules}

    scarred = rules("Boy > Frenzy: yes > Hatreds: Holt")
    assert "Double Attacks" in scarred["Frenzy"]
    assert "Leadership 10" in scarred["Hatred"]
    assert not {"Frenzy", "Hatred"} & rules("Boy").keys()


@pytest.mark.parametrize(
    ("name", "fact"),
    [
        ("Genestealer Cult kill team", "3 to 15 fighters: one leader, up to 3 specialists"),
        ("Tau Pathfinders kill team", "3 Drones"),
        ("Harlequin Troupe kill team", "Raiding parties: -1"),
        ("Mek", "Options: Kustom mega-slugga; Killsaw"),
        ("Chaos Spawn", "Options: a Mark"),
        ("Sustained Fire", "up to this many D3"),
        ("Unreliable", "-1 Strength"),
        ("High Impact", "Strength 7"),
    ],
)
def test_the_rules_page_spares_a_look_in_the_book(name, fact):
    assert fact in next(one for one in references(PRINTED) if one.name == name).reminder
