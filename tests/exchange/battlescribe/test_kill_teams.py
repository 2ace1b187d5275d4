import pytest

from campaign.exchange.battlescribe import read_roster
from campaign.exchange.pricing import price
from campaign.exchange.unmatched import KEEP, LEAVE_OUT
from campaign.rules.catalogue import BOOK
from campaign.rules.problems import Unreadable
from campaign.rules.shadow_war.game import GAME
from tests.support.battlescribe import GOFFS, SHADOW_WAR, force, pick, roster


def written(catalogue, *selections):
    return read_roster(roster(SHADOW_WAR, force(catalogue, *selections)))


def team(catalogue, *selections):
    return GAME.read_list(written(catalogue, *selections), BOOK)


def bought(fighter):
    gear = (one for one in fighter.gear if not one.starting)
    return [(one.item, *(fitting.item for fitting in one.fittings)) for one in gear]


def test_a_mob_is_priced_from_the_book_and_the_difference_is_shown():
    priced = price(read_roster(GOFFS), GAME, BOOK)
    assert (priced.verdict.total, priced.verdict.legal, priced.file_total) == (994, True, 1044)
    assert priced.notes == ["The file’s own total is 1,044 points. Ours is 994, which is 50 less."]


def test_the_heads_and_names_come_across():
    mob = read_roster(GOFFS)
    assert mob.heads == {
        "game": "Shadow War",
        "faction": "Ork Boyz",
        "sub-faction": "Goffs",
        "name": "Da Krumpas",
        "limit": "1000",
        "total": "1044",
    }
    assert GAME.read_list(mob, BOOK).fighters[0].name == "Grükk"


def test_copies_share_out_their_price_and_their_wargear():
    mob = read_roster(GOFFS)
    assert [(one.text, one.copies, one.price) for one in mob.lines[2:]] == [
        ("Boy", 3, 60),
        ("Yoof", 3, 30),
        ("Yoof", 2, 30),
    ]
    assert [bought(one) for one in GAME.read_list(mob, BOOK).fighters[2:]] == [
        *[[("shoota", "weapon-reload")]] * 3,
        *[[("slugga",)]] * 3,
        *[[]] * 2,
    ]


def test_a_second_of_the_starting_weapon_is_bought():
    blades = pick("Combat blade", 5), pick("Combat Blade and Power Armour")
    (marine,) = team("Chaos Space Marines", pick("Chaos Space Marine", 120, *blades)).fighters
    assert bought(marine) == [("combat-blade",)]


def test_marks_skills_and_advances_are_not_wargear():
    learnt = map(pick, ["Mark of Chaos Undivided", "4 - Medic", "+1 Weapon Skill", "+1 Wound"])
    champion = pick("Aspiring Champion", 225, *learnt, pick("Skills", 0, pick("Dodge")))
    (fighter,) = team("Chaos Space Marines", champion).fighters
    assert (fighter.mark, fighter.skills) == ("undivided", ("medic", "dodge"))
    assert (fighter.advances, bought(fighter)) == (("WS", "W"), [])


def test_an_acolytes_bonus_is_not_an_advance():
    acolyte = pick("Inquisitorial Acolyte", 65, pick("+1 Ballistic Skill"), pick("+1 WS"))
    (fighter,) = team("Inquisition", acolyte).fighters
    assert (fighter.bonus, fighter.advances) == ("WS", ("BS",))


def test_a_promoted_cultist_keeps_the_skills_listed_under_the_promotion():
    promotion = pick("Upgrade to Troop after 3 missions", 0, pick("2 - Disarm"))
    (cultist,) = team("Chaos Space Marines", pick("Chaos Cultist", 40, promotion)).fighters
    assert (cultist.role, cultist.skills) == ("trooper", ("disarm",))


BOTH_MISSILES = "Missile Launcher - Both Frag and Super krak missiles"
GRENADES = pick("Krak grenades", 40), pick("Frag grenades", 25)


@pytest.mark.parametrize(
    ("catalogue", "kind", "entry", "expected"),
    [
        (
            "Space Marine Scouts",
            "Scout Gunner",
            pick("Missile launcher", 0, pick(BOTH_MISSILES, 225, pick("Weapon Reload", 113))),
            [("missile-launcher", "frag-missiles", "super-krak-missiles", "weapon-reload")],
        ),
        (
            "Chaos Space Marines",
            "Chaos Gunner",
            pick("Missile Launcher - Frag missile", 175),
            [("missile-launcher", "frag-missiles")],
        ),
        (
            "Astra Militarum Veteran Kill Team",
            "Special Weapons Operative",
            pick("Grenade launcher", 0, pick("Krak and Frag grenades", 125, *GRENADES)),
            [("grenade-launcher", "launcher-krak-grenades", "launcher-frag-grenades")],
        ),
        (
            "Ork Boyz Kill Team",
            "Boss Nob",
            pick("Kombi-weapon", 50, pick("Weapon Reload", 25), pick("Rokkit laucnher")),
            [("kombi-weapon-rokkit", "weapon-reload")],
        ),
        (
            "Ork Boyz Kill Team",
            "Boss Nob",
            pick("Kombi-weapon", 50, pick("Kombi-weapon skorcha")),
            [("kombi-weapon-skorcha",)],
        ),
        ("Adepta Sororitas", "Gunner", pick("2x Bolt Pistol", 50), [("bolt-pistol",)] * 2),
    ],
    ids=["both missiles", "one missile", "grenades", "rokkit", "skorcha", "pair"],
)
def test_an_entry_becomes_the_items_that_the_book_sells(catalogue, kind, entry, expected):
    (fighter,) = team(catalogue, pick(kind, 100, entry)).fighters
    assert bought(fighter) == expected


def test_a_loose_sight_goes_on_the_first_weapon_that_takes_it_and_says_so():
    gear = pick("Telescopic sight", 20), pick("Bolt pistol", 25), pick("Boltgun", 35)
    marines = written("Chaos Space Marines", pick("Chaos Space Marine", 120, *gear))
    (marine,) = GAME.read_list(marines, BOOK).fighters
    assert bought(marine) == [("bolt-pistol",), ("boltgun", "telescopic-sight")]
    assert "fitted to the Boltgun" in marines.remarks[0]


def test_a_weapon_platform_belongs_to_the_team():
    eldar = team("Craftworlds Kill Team", pick("Heavy Weapon Platform", 0, pick("Starcannon", 200)))
    assert (eldar.fighters, eldar.platform.item) == ((), "starcannon")


def test_caches_make_a_team_mid_campaign():
    necrons = team("Necron Kill Team", pick("Promethium Cache", number=4))
    assert (necrons.caches, necrons.mid_campaign) == (4, True)


def test_fighters_are_found_inside_a_group():
    mob = team("Ork Boyz Kill Team", pick("Da Ladz", 0, pick("Boy", 120, number=2)))
    assert [one.type for one in mob.fighters] == ["boy", "boy"]


def test_what_a_list_cannot_hold_is_reported():
    mob = written(
        "Ork Boyz Kill Team",
        pick("Clan", 0, pick("Goffs")),
        pick("Clan: Bad Moons"),
        pick("Mek", 0, pick("Stikkbombs", 25)),
        pick("Boy", 60, pick("Choppa", 10, called="Biter"), called="Zog", notes="Head wound"),
        pick("Yoof", number=0),
    )
    assert [line.text for line in mob.lines] == ["Boy"]
    assert mob.remarks == [
        "Bad Moons is left out: the team is Goffs.",
        "Mek is left out, with its wargear: a special operative is hired for one game, "
        "at its muster. The file counts 25 points for it.",
        'The note on Boy "Zog" is not brought in: Head wound',
        'The name "Biter" on Choppa is not brought in.',
        "Yoof is left out, as the roster has none of it.",
    ]


@pytest.mark.parametrize("line_end", [b"\n", b""], ids=["BattleScribe", "New Recruit"])
def test_each_unknown_name_is_asked_about_even_when_it_is_free(line_end):
    relic = pick("Relic fang", 0, pick("Weapon Reload"))
    scout = pick("Scout", 100, pick("3 - Juggling"), relic, pick("Lucky charm", 24, number=2))
    data = roster(SHADOW_WAR, force("Space Marine Scouts", scout, pick("Eversor Assassin")))
    asked = {}

    def settle(unmatched):
        asked[unmatched.name] = unmatched.price
        return KEEP if unmatched.name == "Lucky charm" else LEAVE_OUT

    priced = price(read_roster(data.replace(b"\n", line_end)), GAME, BOOK, settle)
    assert asked == {"Juggling": None, "Relic fang": 0, "Lucky charm": 12, "Eversor Assassin": 0}
    assert priced.verdict.total == 124


def test_a_faction_that_we_do_not_know_can_be_mapped_to_ours():
    scout = pick("Scout", 100, pick("Combat blade and Scout armour"), pick("4 - Medic"))
    priced = price(written("Tenth Company", scout), GAME, BOOK, lambda _: "Space Marine Scouts")
    assert priced.verdict.total == 125


def test_two_factions_in_one_roster_are_refused():
    teams = force("Necron Kill Team", pick("Warrior")), force("Inquisition", pick("Crusader"))
    with pytest.raises(Unreadable, match="Necron and Inquisition"):
        read_roster(roster(SHADOW_WAR, *teams))
