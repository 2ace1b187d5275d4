import pytest

from campaign.club.journal import Draft
from campaign.club.league.running import pair_next_round
from campaign.rules.problems import Refusal
from campaign.rules.questions import Who
from campaign.rules.shadow_war.battle.procedure import STEPS
from tests.support import armies
from tests.support.paper import BOYZ, Paper, fullest_orks, ten_guard
from tests.support.rosters import PRINTED
from tests.support.shadow_war import (
    FOUR,
    GUARD,
    ORKS,
    THREE,
    War,
    captured,
    four_teams,
    orks_and_guard,
    slain,
)

COMMISSAR = {"operative:Guard:0": "officio-prefectus-commissar"}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_blank_sheet_has_every_step_in_order_on_one_page(paper):
    sheet = Paper(War(), "game-sheet", paper=paper)
    assert sheet.in_order(*(f"{number} {step}" for number, step in enumerate(STEPS, 1)))
    assert sheet.in_order("Date", "Kill team", "operatives", "Mission", "Attacker", "Subplot")
    assert sheet.in_order("Outcome", "Down Out", "Recovery", "Injury", "D3", "Roll (2D6)", "Notes")
    assert (len(sheet.pages), sheet.flaws()) == (1, [])


def test_an_open_game_has_its_teams_operatives_mission_and_subplots():
    war = orks_and_guard(guard_caches=1, Nub={"recovering": True})
    raid = {"mission": "the-raid", "attacker": "Orks", "party:Orks": [6], "guards:Guard": [2]}
    answers = raid | COMMISSAR | {"subplot:Orks": [1, 2], "date": "2026-03-14"}
    sheet = Paper(war, "game-sheet", war.club.save_draft(war.draft(answers)).id)
    assert sheet.in_order(
        "Orks v Guard", "14 March 2026", "The Raid", "Sam · Attacker", "Toxic Ash"
    )
    assert sheet.in_order("Zoë · Defender", "It's Quiet", "Post up to 2 sentries", "Commissar")
    fighters = ["Grukk", "Wazz", "Snik", "Nub", "Gob", "Zog", "Holt", "Vask", "Ames", "Dace"]
    assert sheet.lacks([*fighters, "Entrance destroyed", "Loot counters"]) == [
        "Nub",
        "Loot counters",
    ]
    assert sheet.in_order("Commissar", "WS 4 BS 4", 'Bolt pistol □ Range 0-8/8-16"', "Fear Me")
    assert (len(sheet.pages), sheet.flaws()) == (1, [])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_ten_a_side_and_an_operative_fit_one_page(paper):
    war = War()
    ten_guard(war, caches=1)
    war.enlist("Orks", ORKS + "".join(f'    Boy "{name}"\n' for name in BOYZ[3:7]))
    sheet = Paper(war, "game-sheet", war.club.save_draft(war.draft(COMMISSAR)).id, paper=paper)
    assert sheet.lacks(["Fear Me", "Skab", "Finn", "For whom", "Catfall"]) == []
    assert (len(sheet.pages), sheet.flaws()) == (1, [])


def test_only_the_skill_tables_open_to_these_teams_are_given_and_to_whom():
    war = orks_and_guard()
    sheet = Paper(war, "game-sheet", war.club.start(war.id, "game", {"force:0": "Orks"}).id)
    assert "Combat Combat Master Disarm Feint Block Counter-attack Step Aside L S T" in sheet
    assert sheet.lacks(["Catfall", "Bodycheck"]) == ["Catfall"]
    assert Paper(war, "game-sheet").lacks(one.name for one in PRINTED.skills.skills.values()) == []


def test_there_is_room_for_purchases_at_the_clubs_own_budget():
    war = orks_and_guard()
    war.house_rule("resupply_points", 150)
    sheet = Paper(war, "game-sheet")
    assert sheet.in_order("with 150 points", "Cache traded □", "Recruit or item For whom Points")


def test_a_captive_is_named_whether_they_are_to_be_rescued_or_lost():
    def sheet(mission):
        war = orks_and_guard()
        war.play(captured("Gob"))
        return Paper(war, "game-sheet", war.club.save_draft(war.draft({"mission": mission})).id)

    rescue, fight = sheet("rescue"), sheet("kill-team-fight")
    assert rescue.lacks(["Captives who got away □ Gob", "lose Gob"]) == ["lose Gob"]
    assert fight.lacks(["got away", "but a Rescue and Orks lose Gob"]) == ["got away"]
    assert fight.count("Taken captive") == 2


def test_a_round_has_one_page_for_each_table():
    war = four_teams()
    with war.club.acting() as batch:
        pair_next_round(batch, war.id, FOUR)
    (round_,) = war.season.rounds.values()
    sheets = Paper(war, "game-sheet", round=round_.id)
    for page, (first, second) in enumerate(round_.pairs, 1):
        assert sheets.pages_with(f"{first} v {second}") == [page]
        assert sheets.pages_with(f"Round 1, table {page}") == [page]
    assert (len(sheets.pages), sheets.flaws()) == (2, [])


def test_twenty_fighters_still_fit_one_page():
    war = War()
    fullest_orks(war, "Orks")
    war.enlist("Guard", GUARD)
    sheet = Paper(war, "game-sheet", war.club.save_draft(war.draft()).id, paper="letter")
    assert (sheet.lacks(BOYZ), len(sheet.pages), sheet.flaws()) == ([], 1, [])


def test_a_muster_half_made_has_what_is_known_so_far():
    war = orks_and_guard()
    draft = war.club.start(war.id, "game", {"force:0": "Orks", "force:1": "guest"})
    sheet = Paper(war, "game-sheet", draft.id)
    assert sheet.in_order("Orks v Guest", "Subplot (2D6)", "Grukk")


def test_a_logged_game_has_the_fighters_who_were_there():
    war = orks_and_guard()
    assert "Nub" in Paper(war, "game-sheet", war.play(slain("Nub")).id)
    with pytest.raises(Refusal, match="not in this campaign"):
        Paper(war, "game-sheet", "no such game")


def test_a_battle_has_both_lists_and_its_scenario():
    war = armies.War.begin()
    hold = war.enlist("Hold", war.roster("Dwarfs", "Ironclad (Horde)", "Ironclad (Horde)"))
    answers = {"force:0": hold, "force:1": war.paper("Visitors"), "mission": "Kill"}
    sheet = Paper(war, "game-sheet", war.club.save_draft(Draft("b", war.id, "battle", answers)).id)
    assert sheet.in_order("Hold v Visitors", "360 points", "Kill", "Routed", "Ironclad (Horde) 2")
    assert sheet.flaws() == Paper(war, "game-sheet").flaws() == []


def test_a_sheet_for_three_has_boxes_for_each_and_keeps_the_rewards_together():
    war = four_teams()
    sheet = Paper(war, "game-sheet", war.club.save_draft(war.draft(teams=THREE)).id)
    assert sheet.in_order("Orks v Guard v Reds", "Grukk", "Red Zog", "Reds", "New leader")
    assert (sheet.pages_with("Winner's D3"), sheet.flaws()) == (sheet.pages_with("New leader"), [])


def test_a_sheet_for_pairs_names_them_and_has_the_clubs_own_dice_and_set_up():
    war = four_teams()
    only = {"name": "Wiser", "low": 11, "high": 66, "outcomes": ["skill"]}
    war.amend({"sequence advances": {"dice": "D66", "wiser": only}})
    draft = war.draft({"partner": "Blues", "mission": "scavengers"}, FOUR)
    sheet = Paper(war, "game-sheet", war.club.save_draft(draft).id)
    assert sheet.in_order("Orks and Blues v Guard and Reds", "Monster roll", "11-66 Wiser", "D66")
    assert (sheet.lacks(["Red Zog", "Blue Zog", "Dace"]), sheet.flaws()) == ([], [])


def test_combat_drugs_bring_a_page_of_that_games_profiles():
    war = orks_and_guard()
    war.enlist("Wyches", 'Faction: Wych Cult\nSyren "Lel"')
    draft = war.draft({"drugs:Wyches": [2]}, ("Wyches", "Guard"))
    sheet = Paper(war, "game-sheet", war.club.save_draft(draft).id)
    assert sheet.in_order("Grave Lotus", "Profiles with their Combat Drugs", "Lel", "4*")


def paired(war, teams=("Orks", "Guard")):
    with war.club.acting() as batch:
        pair_next_round(batch, war.id, teams)
    return list(war.season.rounds)[-1]


def test_a_rounds_sheet_has_what_it_takes_to_start_a_game():
    war = orks_and_guard()
    sheet = Paper(war, "game-sheet", round=paired(war))
    assert sheet.in_order("Round 1, table 1 · Winter war", "1 Muster")
    assert sheet.in_order("Mission (D6): 1 Kill Team Fight", "5 Ambush", "Subplot: 2 Lost in the")
    assert sheet.in_order("4 on 1-2, 5 on 3-4, 6 on 5-6; Ork Boyz +4", "D6 defenders; Ork Boyz ×2")
    assert "Recovery: 4+ (5+ with Toxic Ash)" in sheet


@pytest.mark.parametrize(
    ("ash", "recovery"), [((), "4+,"), (("Orks",), "5+,"), (("Orks", "Guard"), "none")]
)
def test_a_mustered_sheet_has_its_table_and_recovery_roll_but_no_spent_tables(ash, recovery):
    war = orks_and_guard()
    paired(war)
    draft = war.club.save_draft(war.draft({f"subplot:{team}": [1, 2] for team in ash}))
    sheet = Paper(war, "game-sheet", draft.id)
    assert sheet.in_order("Round 1, table 1", f"Recovery: {recovery}")
    assert sheet.count("Mission (D6)") == sheet.count("Lost in the Sump") == 0


def test_a_rescue_is_on_its_sheet_though_a_resupply_holds_up_the_muster():
    war = orks_and_guard()
    war.play(captured("Gob"))
    assert war.team("Orks").supplies
    sheet = Paper(war, "game-sheet", round=paired(war))
    assert sheet.in_order("Mission Rescue", "random edge", "Until the alarm", "base contact")
    assert "but a Rescue" not in sheet


@pytest.mark.parametrize("mission", [None, *PRINTED.sequence.missions])
def test_twenty_fighters_fit_one_side_before_the_muster_whatever_the_mission(mission):
    war = orks_and_guard()
    war.enlist(
        "Mob", ORKS.replace(' "', ' "Big ') + "".join(f'    Boy "B{n}"\n' for n in range(14))
    )
    war.play(captured("Big Gob"), ("Mob", "Guard"))
    answers = {"force:0": "Mob", "force:1": "Guard", "mission": mission}
    draft = war.club.start(war.id, "game", answers)
    sheet = Paper(war, "game-sheet", draft.id, paper="letter")
    assert (len(sheet.pages), sheet.flaws()) == (1, [])


def test_a_team_on_paper_has_its_factions_skill_tables_and_a_guest_has_them_all():
    def against(opponent):
        draft = war.club.start(war.id, "game", {"force:0": "Orks", "force:1": opponent})
        sheet = Paper(war, "game-sheet", draft.id)
        war.club.abandon(draft.id)
        return sheet

    war = orks_and_guard()
    pencils = {"name": "Pencils", "player": Who.named("Pat"), "faction": "harlequin-troupe"}
    assert "Catfall" in against(war.do("paper-force", pencils).id)
    assert against("guest").lacks(one.name for one in PRINTED.skills.skills.values()) == []
