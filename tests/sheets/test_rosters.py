from dataclasses import replace
from random import Random

import pytest

from campaign.club.photos import photo_answers
from campaign.club.stand_in import ChancePlayer
from campaign.rules.codec import to_json
from campaign.rules.problems import Refusal
from campaign.rules.questions import Who
from campaign.rules.shadow_war.building.basket import Basket
from campaign.rules.shadow_war.cards import figures, team_sheet
from tests.support.paper import (
    BOYZ,
    TEN_GUARD,
    TWELVE_SKILLS,
    Paper,
    fullest_orks,
    mustered,
    picture,
    ten_guard,
)
from tests.support.rosters import PRINTED
from tests.support.shadow_war import War, captured, four_teams, orks_and_guard, slain

CHANCE = ChancePlayer(Random(1))
SKILL_NAMES = [PRINTED.skills.skills[key].name for key in TWELVE_SKILLS]


@pytest.fixture(scope="module")
def orks():
    war = War()
    fullest_orks(war)
    return war


@pytest.mark.parametrize("faction", PRINTED.factions.factions)
def test_every_fighter_item_and_total_is_on_the_roster_and_the_cards(faction):
    war = War()
    team = war.team(mustered(war, faction, Random(3)))
    sheet = team_sheet(war.season, team)
    roster, cards = Paper(war, "roster", paper="letter"), Paper(war, "cards")
    for card in sheet.cards:
        profile = "".join(stat.text + "*" * bool(stat.change) for stat in card.profile)
        fittings = [fitting for weapon in card.weapons for fitting in weapon.fittings]
        held = [one.name for one in (*card.weapons, *fittings, *card.gear, *card.skills)]
        assert roster.in_order(card.name, card.type_name, profile + card.saves, str(card.value))
        assert cards.in_order(card.name, f"{card.value} points", profile + card.saves)
        assert roster.lacks(held) == cards.lacks(held) == []
    for weapon in sheet.reference.weapons:
        assert roster.in_order(weapon.name, *("".join(figures(row)) for row in weapon.profiles))
    assert roster.lacks(note.reminder for note in sheet.reference.rules) == []
    assert f"Team value {sheet.value:,}" in roster
    assert roster.flaws() == cards.flaws() == []


@pytest.mark.parametrize(("paper", "size"), [("a4", (842, 595)), ("letter", (792, 612))])
def test_twenty_fighters_and_their_rules_take_both_sides_of_one_sheet(orks, paper, size):
    roster = Paper(orks, "roster", "Da Krumpas", paper=paper)
    boxes = [page.mediabox for page in roster.reader.pages]
    assert [(round(box.width), round(box.height)) for box in boxes] == [size] * 2
    assert roster.in_order("Grukk", *(f"{name} Boy" for name in BOYZ), "Squib", "Short Long")
    assert [roster.pages_with(name) for name in SKILL_NAMES] == [[1, 2]] * 12
    assert roster.flaws() == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_ten_veterans_with_every_weapon_on_offer_fit_one_side_with_their_profiles(paper):
    war = War()
    ten_guard(war)
    roster = Paper(war, "roster", paper=paper)
    weapons = team_sheet(war.season, war.team("Guard")).reference.weapons
    assert sum(len(one.profiles) for one in weapons) >= 15
    assert [1 in roster.pages_with(name) for name in TEN_GUARD] == [True] * 10
    assert roster.pages_with("Range Hit Str") == [1]
    assert roster.pages_with('Sniper rifle 0-18/18-36"') == [1]
    assert roster.lacks(one.reminder for one in weapons) == []
    assert (len(roster.pages), roster.flaws()) == (2, [])


def test_there_are_boxes_for_each_gun_each_wound_and_each_flesh_wound_that_can_be_borne():
    roster = Paper(orks_and_guard(Holt={"advances": ("BS",)}), "roster")
    # A Boy's WS 4 is down to 1 after three, and a Yoof's WS 3 after two.
    assert "Shoota □, Squig-hide armour □ □□□ 85" in roster
    assert "Shank, Squig-hide armour □□ □□□ 160" in roster
    assert "Slugga □, Squig-hide armour Marks □□□ □ □□ 40" in roster
    assert "Combat blade, Flak armour □ □□□□ 1" in roster


def test_grenades_run_out_too_even_those_with_no_profile():
    war = War()
    war.enlist("Tau", 'Faction: Tau\nPathfinder Shas\'ui "Ka"\n  Photon grenades')
    assert "Photon grenades □" in Paper(war, "roster")


def test_a_leader_who_rose_from_the_ranks_comes_first():
    war = orks_and_guard()
    war.play(slain("Grukk") | {"successor:Orks": "Gob"})
    for document in ("roster", "cards"):
        assert Paper(war, document, "Orks").in_order("Gob", "Leader", "Wazz", "Snik")


@pytest.mark.parametrize("document", ["roster", "cards"])
def test_only_those_mustered_are_printed_if_asked(document):
    war = orks_and_guard(guard_caches=1, Cole={"recovering": True})
    everyone = ["Holt", "Cole", "Commissar"]
    assert Paper(war, document, "Guard", mustered=True).lacks(everyone) == ["Cole", "Commissar"]
    hired = {"operative:Guard:0": "officio-prefectus-commissar"}
    draft = war.club.save_draft(war.draft(hired))
    assert Paper(war, document, "Guard", mustered=True).lacks(everyone) == ["Cole"]
    assert Paper(war, document, "Guard").lacks(everyone) == ["Commissar"]
    game = war.club.confirm(replace(draft, answers=war.club.preview(draft, CHANCE).answers))
    assert Paper(war, document, "Guard", game.id, mustered=True).lacks(everyone) == ["Cole"]


def test_a_mustered_roster_has_that_games_own_bottle_test():
    war = orks_and_guard()
    raid = {"mission": "the-raid", "attacker": "Orks", "party:Orks": [6], "guards:Guard": [2]}
    war.club.save_draft(war.draft(raid))
    roster = Paper(war, "roster", "Guard", mustered=True)
    assert roster.lacks(["No bottle tests; with 3 down", "tests from"]) == ["tests from"]


def test_every_team_starts_a_sheet_of_its_own_when_both_sides_are_printed():
    war = War()
    for name in ("Abacus", "Pencils", "Zinc"):
        war.do("paper-force", {"name": name, "player": Who.named(name)})
    fullest_orks(war)
    every = Paper(war, "roster")
    starts = [every.reader.get_destination_page_number(one) + 1 for one in every.reader.outline]
    assert (starts, len(every.pages)) == ([1, 3, 5, 7], 7)
    assert len(Paper(war, "roster", next(iter(war.season.forces))).pages) == 1


def test_the_roster_shows_changes_injuries_marks_caches_and_the_bottle_threshold(orks):
    roster = Paper(orks, "roster")
    # The book's Boss Nob, with advances in WS and W and -1 I for his armour.
    assert roster.in_order("Grukk", '4" 5* 2 4 4 3* 2* 3 7 4+', "Frenzy", "□□□")
    assert roster.in_order(
        "Wazz", "Big shoota (Red-dot laser sight)", "Recovering", "Hates Sergeant"
    )
    assert roster.in_order("Zog", "■■□", "Titch")
    assert "caches: 6 of 15 ■■■■■ ■□□□□ □□□□□" in roster
    assert "Fit to fight 19 of 20 Bottle tests from 5 down" in roster


def test_the_reference_holds_only_what_this_team_uses():
    roster = Paper(orks_and_guard(), "roster", "Orks")
    assert roster.pages_with('Big shoota 0-18" 18-36"') == [1]
    assert roster.lacks(["Plasma gun", "Power klaw", "Medic"]) == [
        "Plasma gun",
        "Power klaw",
        "Medic",
    ]


def test_all_rosters_come_in_one_go_each_with_a_bookmark():
    every = Paper(orks_and_guard(), "roster")
    assert (every.pages_with("Holt"), every.pages_with("Grukk")) == ([1], [3])
    assert [mark.title for mark in every.reader.outline] == ["Guard", "Orks"]


def test_a_roster_can_be_printed_as_it_stood_before_a_game():
    war = orks_and_guard()
    game = war.play(slain("Nub") | captured("Gob"))
    then, now = (Paper(war, "roster", "Orks", when) for when in (game.id, ""))
    assert then.lacks(["Nub", "Before game 1", "caches: 0 of 15", "Captive"]) == ["Captive"]
    assert now.lacks(["Nub", "Captive, held by Guard", "caches: 1 of 15"]) == ["Nub"]


def test_a_team_that_joined_later_has_no_roster_before_that_game():
    war = orks_and_guard()
    game = war.play()
    late = mustered(war, "necrons", Random(1))
    with pytest.raises(Refusal, match="The Necrons had not joined"):
        Paper(war, "roster", late, game.id)


def test_an_empty_campaign_has_no_roster_to_print():
    with pytest.raises(Refusal, match="no kill team to print yet"):
        Paper(War(), "roster")


def test_a_team_kept_on_paper_gets_sheets_to_fill_in():
    war = War()
    war.do("paper-force", {"name": "Pencil Pushers", "player": Who.named("Pat")})
    assert Paper(war, "roster").in_order("Pencil Pushers", "Pat", "Fighter")
    assert Paper(war, "cards").count("Equipment, skills and injuries") == 8


def test_a_heavy_weapon_platform_is_on_the_roster_and_has_a_card():
    war = War()
    lines = ["Faction: Craftworld Eldar", 'Dire Avenger Exarch "Ael"', 'Dire Avenger "Bel"']
    lines += ['Guardian Defender Gunner "Cel"', "Heavy Weapon Platform", "  Bright lance"]
    war.enlist("Eldar", "\n".join(lines))
    assert Paper(war, "roster").pages_with("Heavy Weapon Platform: Bright lance") == [1]
    assert "Heavy Weapon Platform: Bright lance" in Paper(war, "cards")


def test_a_house_rule_is_marked_where_it_shows():
    war = orks_and_guard()
    path = ["shadow-war", "ork-boyz", "fighters", "boy", "profile", "T"]
    amendment = {"path": path, "words": "Boyz are tougher", "value": 5}
    war.do("house-rules", {"amendments": {"amendments": [amendment]}})
    assert 'Snik Boy† · Trooper 4" 4 2 3 5' in Paper(war, "roster", "Orks")


def test_cards_come_eight_to_a_page_and_a_veteran_runs_on_to_a_second_card(orks):
    cards = Paper(orks, "cards", paper="letter")
    assert [page.count("Fleshwounds") for page in cards.pages] == [7, 8, 5]
    assert cards.pages_with("Grukk continued") == [1]
    assert [cards.pages_with(name) for name in SKILL_NAMES] == [[1]] * 12
    assert 'Slugga 0-8/8-16" +1/-1 4 1 - 5+□' in cards
    assert cards.flaws() == []


def test_a_card_is_set_large_and_explains_its_kit_in_the_room_left():
    cards = Paper(orks_and_guard(), "cards", "Orks")
    sizes = {run.text.strip(): run.size for run in cards.runs[0]}
    assert (sizes["Snik"], sizes['4"'], sizes["Shoota"]) == (13, 12, 9)
    assert cards.in_order("Snik", "Fire one shot", "Nub")


def test_a_fighters_cards_are_never_parted_by_a_page_break():
    war = War()
    lines = ["Faction: Ork Boyz", 'Boss Nob "Grukk"', *(f'Boy "{name}"' for name in BOYZ[:6])]
    lines += ['Boy "Last"', "  Shoota", "  Slugga", "  Choppa"]
    war.enlist("Orks", "\n".join(lines), Last={"skills": tuple(PRINTED.skills.skills)[:40]})
    assert Paper(war, "cards").pages_with("Last") == [2]


def test_blank_cards_fill_up_the_last_page(orks):
    assert Paper(orks, "cards", blanks=True).pages[-1].count("Equipment,skills") == 3


def test_a_photo_goes_on_its_card_unless_left_off():
    war = orks_and_guard()
    war.do("photo", photo_answers("Orks", "Zog", picture()))
    shown, hidden = (Paper(war, "cards", "Orks", photos=choice) for choice in (True, False))
    assert [one.image.size for one in shown.reader.pages[0].images] == [(300, 400)]
    assert not hidden.reader.pages[0].images
    assert shown.flaws() == []


def test_a_damaged_photo_is_left_off_with_a_warning():
    war = orks_and_guard()
    war.do("photo", photo_answers("Orks", "Zog", picture()[:700]))
    (warning,) = Paper(war, "cards", "Orks").printed.warnings
    assert "photo of Zog cannot be read" in warning


@pytest.mark.parametrize("document", ["roster", "cards"])
def test_a_raiding_party_that_nobody_has_named_is_warned_of(document):
    def printed(going):
        war = orks_and_guard()
        raid = {"mission": "the-raid", "attacker": "Guard", "party:Guard": [1], "guards:Orks": [2]}
        war.club.save_draft(war.draft(raid | going))
        return Paper(war, document, "Guard", mustered=True)

    unsaid, said = printed({}), printed({"going:Guard": ["Holt", "Vask", "Ames", "Bryn"]})
    (warning,) = unsaid.printed.warnings
    assert warning.startswith("Guard: Nobody has noted who goes")
    assert (said.printed.warnings, said.lacks(["Bryn", "Cole"])) == ((), ["Cole"])
    assert said.printed.title.endswith(" (mustered)")
    if document == "roster":
        assert unsaid.in_order("The Raid against Orks", "Field 4", "Nobody has noted")


def test_an_open_game_has_the_rosters_of_its_own_teams():
    war = four_teams()
    rosters = Paper(war, "roster", war.club.save_draft(war.draft(teams=("Reds", "Guard"))).id)
    assert [mark.title for mark in rosters.reader.outline] == ["Reds", "Guard"]
    assert rosters.printed.title == "Reds v Guard - Roster"


def test_a_card_names_the_teams_rules_and_its_gear_apart_and_explains_frenzy():
    war = War()
    lines = 'Faction: Ork Boyz\nBoss Nob "Grukk"\n  Stikkbombs\n  Clip harness\nBoy "Snik"'
    war.enlist("Orks", lines, Snik={"frenzy": True})
    cards = Paper(war, "cards")
    assert cards.in_order("Stikkbombs: Large Blast. Gear:", "Snik", "Double Attacks")
    assert (cards.count("'Ere We Go!"), cards.count("Mob Rule")) == (2, 2)
    assert "6+ save" not in cards


def test_a_thrown_grenade_has_its_range_and_a_melta_bomb_has_none():
    war = War()
    war.enlist("Orks", 'Faction: Ork Boyz\nBoss Nob "Grukk"\n  Stikkbombs')
    assert 'Stikkbombs S×3"' in Paper(war, "cards")
    assert Paper(war, "roster").in_order('Stikkbombs - S×3"', "three times the thrower's Strength")
    assert PRINTED.armoury.items["melta-bombs"].profiles[0].long == "-"


def test_the_back_has_the_rules_for_hiding_overwatch_climbing_and_falling():
    roster = Paper(orks_and_guard(), "roster", "Orks", paper="letter")
    assert roster.in_order("At the table", "Hiding", "Overwatch", "Climbing", 'Over 10" is out')


def test_no_groups_last_reminder_heads_a_column_alone():
    war = War()
    for number, faction in enumerate(PRINTED.factions.factions):
        team = war.team(mustered(war, faction, Random(number)))
        known, back = team_sheet(war.season, team).reference, Paper(war, "roster", team.id).runs[-1]
        for group in (known.rules, known.skills, known.gear):
            last = [one.name for one in group if one.reminder][-2:]
            lefts = [{run.left for run in back if run.text.strip() == name} for name in last]
            assert not (len(last) == 2 and all(lefts)) or lefts[0] & lefts[1], last


def test_a_chronicle_has_the_caches_the_sub_faction_and_a_word_on_everyone():
    war = orks_and_guard(ork_caches=6)
    war.play()
    wargear = (replace(one, id=f"Skab's {one.item}") for one in war.fighter("Nub").gear)
    recruit = replace(war.fighter("Nub"), id="Skab", name="Skab", gear=tuple(wargear))
    war.do("resupply", {"force": "Orks", "changes": to_json(Basket(recruits=(recruit,)))})
    chronicle = Paper(war, "chronicle", "Orks")
    assert chronicle.in_order("Ork Boyz, Goffs", "Caches 7", "Skab Recruited after game 1.")
    assert "Nothing to tell" not in chronicle
