"""Every footnote under a faction's lists, as the book prints it."""

import pytest

from tests.support.rosters import faults, verdict

CHAMPION, MARINE = "Aspiring Champion > Mark: Khorne", "Chaos Space Marine > Mark: Khorne"
JUSTICAR, KNIGHT = "Justicar > Nemesis force sword", "Grey Knight > Nemesis force sword"

# Faction, who may, someone who may not, and the items.
RESERVED = [
    ("Scouts", "Scout Sergeant", "Scout", "Melta bombs, Power sword, Plasma pistol"),
    ("Guard", "Veteran Sergeant", "Guardsman", "Power sword, Bolt pistol, Plasma pistol, Boltgun"),
    ("Orks", "Boss Nob", "Boy", "Big choppa, Power klaw, Kombi-shoota, Kombi-weapon (rokkit)"),
    ("Orks", "Boss Nob", "Yoof", "Kombi-weapon (skorcha)"),
    ("Sisters", "Sister Superior", "Battle Sister", "Melta bombs, Chainsword, Power maul"),
    ("Sisters", "Sister Superior", "Battle Sister", "Power sword, Plasma pistol"),
    ("Sisters", "Sister Superior", "Gunner", "Combi-flamer, Condemnor boltgun, Combi-melta"),
    ("Sisters", "Gunner", "Sister Superior", "Flamer, Meltagun, Heavy flamer"),
    ("Sisters", "Battle Sister", "Sister Superior", "Simulacrum Imperialis"),
    ("Chaos", CHAMPION, MARINE, "Melta bombs, Power sword, Power fist, Plasma pistol"),
    ("Chaos", "Chaos Space Marine > Mark: Nurgle", MARINE, "Blight grenades"),
    ("Chaos", "Chaos Space Marine > Mark: Tzeentch", MARINE, "Boltgun >> Inferno bolts"),
    ("Wyches", "Syren", "Wych", "Agoniser, Power sword, Blast pistol"),
    ("Eldar", "Dire Avenger Exarch", "Dire Avenger", "Shimmershield, Diresword, Powerglaive"),
    ("Eldar", "Dire Avenger Exarch", "Dire Avenger", "Twin Avenger shuriken catapult"),
    ("Eldar", "Dire Avenger", "Guardian Defender", "Avenger shuriken catapult"),
    ("Eldar", "Guardian Defender", "Dire Avenger", "Shuriken catapult"),
    ("GSC", "Neophyte Leader", "Neophyte Hybrid", "Power maul, Power pick, Web pistol"),
    ("Grey Knights", JUSTICAR, KNIGHT, "Melta bombs"),
    ("Harlequins", "Virtuoso", "Player", "Harlequin's caress, Harlequin's embrace"),
    ("Harlequins", "Troupe Master", "Mime", "Neuro disruptor, Fusion pistol"),
    ("Harlequins", "Troupe Master", "Virtuoso", "Power sword"),
    (
        "Inquisition",
        "Inquisitor",
        "Acolyte",
        "Digital weapons, Power armour, Uluméathi plasma syphon",
    ),
    ("Inquisition", "Inquisitor", "Acolyte", "Scythian venom talon, Needle pistol, Storm shield"),
    ("Inquisition", "Inquisitor", "Acolyte", "Combi-flamer, Combi-melta"),
    ("Inquisition", "Crusader", "Initiate", "Storm shield"),
    ("Necrons", "Warrior", "Immortal", "Gauss flayer"),
    ("Necrons", "Immortal", "Warrior", "Gauss blaster, Tesla carbine"),
    ("Skitarii", "Alpha", "Skitarii Ranger", "Melta bombs, Arc maul, Power sword"),
    ("Skitarii", "Alpha", "Skitarii Ranger", "Phosphor blast pistol"),
]

OPERATIVE, RED_DOT, SCOPE = "Special Weapons Operative", "Red-dot", "Telescopic sight"
LAUNCHER = "Grenade launcher with frag grenades"
TZEENTCH = "Chaos Gunner > Mark: Tzeentch"

# Faction, fighter, fitting, weapons that take it, and weapons that do not.
FITTED = [
    ("Scouts", "Scout", "Hellfire bolts", "Bolt pistol, Boltgun", "Shotgun, Sniper rifle"),
    ("Scouts", "Scout", "Toxic rounds", "Sniper rifle", "Boltgun"),
    ("Scouts", "Scout", SCOPE, "Boltgun, Sniper rifle", "Shotgun, Bolt pistol"),
    ("Scouts", "Scout Gunner", RED_DOT, "Bolt pistol", "Heavy bolter, Frag grenades"),
    ("Guard", OPERATIVE, "Toxic rounds", "Sniper rifle", "Plasma gun"),
    ("Guard", OPERATIVE, RED_DOT, "Meltagun", f"Flamer, Heavy flamer, {LAUNCHER}"),
    ("Guard", OPERATIVE, SCOPE, "Plasma gun", f"Flamer, Heavy flamer, {LAUNCHER}, Meltagun"),
    ("Guard", "Guardsman", SCOPE, "Lasgun", "Shotgun"),
    ("Guard", "Guardsman", "Hotshot", "Lasgun, Laspistol", "Shotgun"),
    ("Guard", OPERATIVE, "Reload", "Frag grenades", "Demolition charge, Chainsword"),
    ("Sisters", "Gunner", SCOPE, "Storm bolter", "Flamer, Heavy flamer, Meltagun"),
    ("Chaos", TZEENTCH, "Inferno bolts", "Bolt pistol", "Plasma gun"),
    ("Wyches", "Syren", "Soulseeker rounds", "Splinter pistol", "Blast pistol"),
    ("Grey Knights", "Grey Knight Gunner", "Psybolts", "", "Psycannon"),
    ("Grey Knights", KNIGHT, "Psybolts", "Storm bolter", "Frag grenades"),
    ("Inquisition", "Inquisitor", "Toxic rounds", "Needle pistol, Sniper rifle", "Bolt pistol"),
    ("Inquisition", "Acolyte", SCOPE, "Lasgun", "Shotgun"),
    ("Skitarii", "Alpha", RED_DOT, "Galvanic rifle, Radium carbine", "Radium pistol"),
    ("Skitarii", "Skitarii Ranger", SCOPE, "Galvanic rifle", "Radium carbine"),
    ("Skitarii", "Specialist", RED_DOT, "Transuranic arquebus", "Arc rifle"),
    ("Skitarii", "Specialist", SCOPE, "Transuranic arquebus", "Arc rifle"),
]


@pytest.mark.parametrize(("faction", "may", "may_not", "items"), RESERVED)
def test_a_starred_item_is_kept_to_those_its_footnote_names(faction, may, may_not, items):
    for item in items.split(", "):
        assert faults(faction, f"{may} > {item}") == []
        (fault,) = faults(faction, f"{may_not} > {item}")
        assert f"cannot take the {item.split(' >> ')[-1]}".casefold() in fault.casefold()


@pytest.mark.parametrize(("faction", "fighter", "fitting", "fits", "does_not"), FITTED)
def test_a_fitting_goes_only_on_the_weapons_allowed(faction, fighter, fitting, fits, does_not):
    for weapon in filter(None, fits.split(", ")):
        assert faults(faction, f"{fighter} > {weapon} >> {fitting}") == []
    for weapon in does_not.split(", "):
        assert faults(faction, f"{fighter} > {weapon}") == []
        assert len(faults(faction, f"{fighter} > {weapon} >> {fitting}")) == 1


def test_a_team_has_only_one_simulacrum():
    (fault,) = faults("Sisters", "Battle Sister x2 > Simulacrum Imperialis")
    assert "Only 1 in a kill team" in fault


@pytest.mark.parametrize(
    ("faction", "lines", "points"),
    [
        ("Orks", "Boy > Shoota >> Red-dot", 60 + 25 + 15),
        ("Scouts", "Scout > Boltgun >> Red-dot >> Reload", 100 + 35 + 20 + 18),
        ("Guard", "Guardsman > Lasgun", 50 + 25),
        ("GSC", "Neophyte Hybrid > Lasgun", 60 + 35),
        ("Scouts", "Scout Gunner > Missile launcher with frag missiles", 110 + 175),
        ("Scouts", "Scout Gunner > Missile launcher with super krak missiles", 110 + 190),
        ("Scouts", "Scout Gunner > Missile launcher with both >> Reload", 110 + 225 + 70),
        ("Scouts", "Scout Gunner > Missile launcher with frag and super krak missiles", 110 + 225),
        ("Guard", f"{OPERATIVE} > {LAUNCHER} >> Reload", 70 + 85 + 30),
        ("Guard", f"{OPERATIVE} > Grenade launcher with krak grenades", 70 + 100),
        ("Guard", f"{OPERATIVE} > {LAUNCHER} >> Krak grenades", 70 + 125),
        ("Grey Knights", f"{KNIGHT} > Storm bolter >> Reload (storm bolter)", 175 + 60 + 25),
        ("Orks", "Boy > Shank > Shank", 60 + 5),
        ("Tyranids", "Tyranid Warrior > Pair of scything talons x2", 200 + 10),
    ],
)
def test_prices_come_from_the_factions_own_list(faction, lines, points):
    assert faults(faction, lines) == []
    assert verdict(faction, lines).total == points
