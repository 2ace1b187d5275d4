"""The club's own missions, tables, skills and operatives, and its name for caches."""

from dataclasses import replace

import pytest

from campaign.club.house_rules.copying import copy_rules
from campaign.club.house_rules.rulings import rulings
from campaign.rules.amendable import first_gap
from campaign.rules.catalogue import BOOK, Change, Overlay
from campaign.rules.lookup import printed_row, printed_twin, references
from campaign.rules.narration import narrate
from campaign.rules.problems import Refusal
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.enlisting import veteran
from campaign.rules.shadow_war.building.roster import Roster, roster_of
from campaign.rules.shadow_war.cards import fighter_card
from campaign.rules.shadow_war.game import GAME
from tests.support.house_rules import Organiser
from tests.support.shadow_war import THREE, four_teams, offered, question, remarks, told

HILL = {
    "Name": "King of the Hill",
    "Set-up and rules": "A tower stands in the middle.",
    "Sides: Fewest": 3,
    "One side attacks": True,
    "Feat": "Held the tower",
    "Extra for a win: Caches": 2,
    "Extra for a loss: Resupply points": 25,
    "For the feat: Caches": 1,
}
WOUNDS = {
    "dice": "D66",
    "dead": {"name": "Dead", "low": 11, "high": 16, "outcomes": ["slain"]},
    "leg": {"name": "Leg wound", "low": 21, "high": 26, "lowers": ["M", "W"]},
    "robbed": {"name": "Robbed", "low": 31, "high": 31, "caches": -1},
    "fine": {"name": "Fine", "low": 32, "high": 66, "points": 10},
}


@pytest.fixture
def war():
    return four_teams(3)


@pytest.fixture
def organiser(war):
    return Organiser(club=war.club, campaign=war.id)


def own_id(rows):
    return next(key for key in rows if key.startswith("own-"))


def book(war):
    return book_for(war.season.overlay)


def hurt(dice):
    return {"end:Snik": "out", "injury:Snik": dice}


def test_a_saved_mission_has_its_text_its_sides_its_attacker_and_its_rewards(war, organiser):
    organiser.add("", "Mission", HILL)
    hill = own_id(book(war).sequence.missions)
    assert hill not in offered(war.preview(), "mission")
    answers = {"mission": hill, "attacker": "Guard", "feat:Reds": True}
    assert "A tower stands in the middle." in remarks(war.preview(answers, THREE))
    game = war.play(answers, THREE)
    assert war.season.games[game.id].mission == "King of the Hill"
    assert [war.team(one).caches - 3 for one in THREE] == [1 + 2, 1, 1 + 1]
    assert [war.team(one).supplies.points for one in THREE] == [100, 125, 125]


def test_two_spellings_make_one_mission(war):
    for name in ("Last Orders", "last  orders.", "AMBUSH"):
        war.play({"mission": "own", "mission:name": name})
    assert [one.mission for one in war.season.games.values()] == [*["Last Orders"] * 2, "Ambush"]


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"Name": "ambush"}, "already something called"),
        ({"Name": "A", "Sides: Fewest": 4, "Sides: Most": 3}, "fewest sides"),
        ({"Name": "A", "Defenders": "sentries"}, "need an attacker"),
        ({"Name": "A", "For the feat: Caches": 1}, "say what the feat is"),
    ],
)
def test_a_mission_that_could_not_be_played_is_refused(organiser, values, reason):
    with pytest.raises(Refusal, match=reason):
        organiser.add("", "Mission", values)


def test_the_mission_table_can_roll_the_clubs_own_and_outlives_it(war, organiser):
    added = organiser.add("", "Mission", {"Name": "Sump Race"})
    race = own_id(book(war).sequence.missions)
    table = {"dice": "D3", "race": {"low": 1, "high": 3, "mission": race}}
    organiser.change("", "Mission table", {"Table": table})
    rolled = {"mission": "rolled", "mission:roll": [2]}
    assert war.preview(rolled).state.games.popitem()[1].mission == "Sump Race"
    organiser.void(added)
    assert [one.question.key for one in war.preview(rolled).open] == ["mission:chosen"]


def test_a_d66_is_read_as_tens_and_units(war):
    war.amend({"sequence injuries": WOUNDS})
    progress = war.preview(hurt([1, 6]))
    assert question(progress, "injury:Snik").tell((1, 6)) == "16 (Dead)"
    assert "Snik" not in progress.state.forces["Orks"].fighters
    war.play(hurt([6, 1]))
    assert war.team("Orks").supplies.points == 110


def test_a_row_can_cost_a_cache_of_that_games_earnings(war):
    war.amend({"sequence injuries": WOUNDS})
    war.play(hurt([3, 1]) | {"caches:Orks": [3]})
    assert war.team("Orks").caches == 3 + 3 - 1


def test_lasting_injuries_add_up_stop_at_one_and_can_be_healed_or_left_behind(war):
    war.amend({"sequence injuries": WOUNDS})
    war.play(hurt([2, 1]))
    war.play(hurt(told("leg")))
    card = war.card("Snik")
    assert (card.stat("M").text, card.stat("W").text) == ('2"', "1")
    assert (card.stat("M").reasons, card.injuries) == (("-2 Leg wound",), ("Leg wound",) * 2)
    assert roster_of(war.season, war.team("Orks"), book(war)).fighter("Snik").adjustments == {
        "M": -2
    }
    assert veteran(book(war), Roster("ork-boyz"), war.fighter("Snik"), ()).injuries == ()
    healing = {"change": "remove-trait", "trait": "Leg wound", "note": "Bionics"}
    war.do("adjust-fighter", {"force": "Orks", "fighter": "Snik", **healing})
    assert war.card("Snik").stat("M").text == '3"'


def test_an_injury_that_a_correction_has_doubled_still_stops_at_one(war):
    war.amend({"sequence injuries": WOUNDS})
    war.play(hurt([2, 1]))
    snik = war.fighter("Snik")
    (injury,) = snik.injuries
    doubled = replace(snik, injuries=(replace(injury, lowers=("W",)),) * 2)
    assert fighter_card(war.season, war.team("Orks"), doubled).stat("W").text == "1"


def test_what_a_row_does_follows_its_outcomes_and_not_its_id(war):
    only = {"name": "Windfall", "low": 1, "high": 3, "outcomes": ["winner-points"], "caches": 1}
    war.amend({"sequence subplots": {"dice": "D3", "toxic-ash": only}})
    war.play({"subplot:Orks": [1], "subplot:Guard": [3], "end:Gob": "down", "recovery:Gob": [4]})
    assert (war.team("Orks").supplies.points, war.team("Guard").caches) == (250, 3 + 1 + 1)


def test_tables_that_are_switched_off_ask_nothing(war):
    names = ("mission_table", "subplots", "injuries", "advances")
    war.amend({f"sequence {name}": {"dice": "off"} for name in names})
    progress = war.preview({"end:Snik": "out"})
    rolls = [one.question.key for one in progress.asked if isinstance(one.value, tuple)]
    assert (progress.done, rolls) == (True, ["caches:Orks"])
    assert "rolled" not in offered(progress, "mission")
    assert "Snik went out of action." in narrate(progress.effects, progress.state)


def test_an_advance_row_may_offer_a_skill_or_leadership(war):
    row = {"name": "Wise", "low": 1, "high": 6, "raises": ["Ld"], "outcomes": ["skill"]}
    war.amend({"sequence advances": {"dice": "D6", "wise": row}})
    progress = war.preview({"advance:Grukk:reward:0": [2]})
    assert offered(progress, "advance:Grukk:reward:raise") == ["Ld", "skill"]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ({"fine": WOUNDS["fine"] | {"low": 33}}, "no row covers a roll of 32"),
        ({"fine": WOUNDS["fine"] | {"low": 31}}, "the rows for 31 and 31-66 overlap at 31"),
        ({"dead": WOUNDS["dead"] | {"high": 20}}, "D66 cannot roll 11-20"),
        ({"dice": "2D6"}, "2D6 cannot roll 11-16"),
        ({"dead": WOUNDS["dead"] | {"outcomes": ["explode"]}}, 'the row for 11-16 cannot have "ex'),
        ({"dead": WOUNDS["dead"] | {"raises": ["T"]}}, 'the row for 11-16 cannot have "raises"'),
        ({"dead": WOUNDS["dead"] | {"name": " "}}, "the row for 11-16 needs a name"),
    ],
)
def test_a_bad_table_is_refused_with_its_place_and_changes_nothing(war, rows, reason):
    with pytest.raises(Refusal, match=f"Serious Injuries: {reason}"):
        war.amend({"sequence injuries": WOUNDS | rows})
    assert not war.season.overlay.changes


def test_an_overlay_with_a_gap_is_refused_as_it_loads():
    gap = Change(("shadow-war", "sequence", "injuries", "full-recovery", "high"), 4)
    with pytest.raises(Refusal, match="no row covers a roll of 5"):
        book_for(Overlay((gap,)))


def test_an_own_skill_shares_a_number_and_replaces_the_books_once_that_is_retired(war, organiser):
    organiser.add("", "Skill", {"Name": "Stomp", "Skill table": "muscle", "On a roll of": 2})
    stomp, key = own_id(book(war).skills.skills), "advance:Grukk:reward"
    answers = {f"{key}:0": [3, 4], f"{key}:table": "muscle", f"{key}:dice:0": [2, 4]}
    assert offered(war.preview(answers), f"{key}:skill") == ["burly", stomp, "headbutt"]
    organiser.change("", "Burly", {"Retired": True})
    assert offered(war.preview(answers), f"{key}:skill") == [stomp, "headbutt"]
    war.play(answers | {f"{key}:skill": stomp})
    assert [one.name for one in war.card("Grukk").skills] == ["Stomp"]


def test_an_own_skill_table_is_rolled_on_by_those_given_access(war, organiser):
    table = organiser.add("", "Skill table", {"Name": "Kunnin"})
    kunnin, key = own_id(book(war).skills.tables), "advance:Grukk:reward"
    skill = organiser.add("", "Skill", {"Name": "Sly", "Skill table": kunnin})
    organiser.change("ork-boyz", "Goffs skill access", {"Leader": [kunnin]})
    war.play({f"{key}:0": [3, 4], f"{key}:dice:0": [2, 3], f"{key}:dice:1": [1, 6]})
    assert [one.name for one in war.card("Grukk").skills] == ["Sly"]
    organiser.void(skill, table)
    assert [one.name for one in war.card("Grukk").skills] == ["Withdrawn skill"]
    assert war.preview().done
    assert GAME.reference(war.season.overlay)


def test_an_own_operative_is_hired_with_a_rule_and_a_bounty_of_the_clubs_own(war, organiser):
    organiser.add("", "Special rule", {"Name": "Zap", "Reminder": "Hits on a 2+."})
    values = {"Name": "Weirdboy", "Profile: W": 2, "Wargear": ["slugga"], "Bounty, in caches": "1"}
    values["Special rules"] = [own_id(book(war).armoury.rules)]
    organiser.add("ork-boyz", "Special operative", values)
    kind = own_id(book(war).codex("ork-boyz").faction.operatives)
    option = question(war.preview(), "operative:Orks:0").options[-1]
    assert (option.label, "W2" in option.note, option.detail) == ("Weirdboy", True, "Slugga, Zap")
    war.play({"operative:Orks:0": kind, f"end:operative:Orks:0:{kind}": "out"})
    assert (war.team("Orks").caches, war.team("Guard").caches) == (3 - 1 + 1, 3 + 1 + 1)


def test_renamed_caches_are_called_so_in_questions_reminders_and_history(war):
    war.amend({"sequence settings cache_name": "idol", "sequence settings caches_name": "idols"})
    progress = war.preview({"subplot:Guard": told("hidden-cache"), "caches:Orks": [2]})
    prompts = [one.question.prompt for one in progress.asked]
    said = " ".join((*prompts, remarks(progress), *narrate(progress.effects, progress.state)))
    for words in ("Idols for the win", "(1 idol)", "gains an idol", "Orks gained 2 idols"):
        assert words in said
    found = {one.name: one for one in GAME.reference(war.season.overlay)}
    assert "cache" not in said + " ".join(one.reminder for one in found.values())
    assert (found["Subplots"].rows[4][1], found["Bounty"].changed) == ("Hidden Cache", "")


def test_all_of_it_is_listed_and_copied_to_another_campaign(war, organiser):
    organiser.add("", "Mission", HILL)
    organiser.change("", "Serious Injuries", {"Table": WOUNDS})
    organiser.add("", "Skill", {"Name": "Stomp"})
    listed = {one.rule.name: one for one in rulings(war.season)}
    assert set(listed) == {"King of the Hill", "Serious Injuries", "Stomp"}
    assert listed["Serious Injuries"].club.startswith("D66 (11-16 Dead, 21-26 Leg wound")
    spring = Organiser(club=war.club, name="Spring")
    with war.club.acting() as batch:
        copy_rules(batch, war.id, spring.id)
    assert spring.season.overlay == war.season.overlay


def test_rules_give_what_an_injury_takes_and_the_books_row_of_the_same_name(war):
    rows = {
        "leg": {"name": "Leg wound", "low": 1, "high": 4, "lowers": ["M"], "reminder": "Limps."},
        "fine": {"name": "Full Recovery", "low": 5, "high": 6},
    }
    war.amend({"sequence injuries": {"dice": "D6", **rows}})
    table = next(
        one for one in references(GAME, war.season.rules) if one.name == "Serious Injuries"
    )
    assert table.rows[0] == ("1-4", "Leg wound", "-1 M. Limps.")
    twin = printed_twin(table, references(GAME, BOOK))
    assert [printed_row(table, twin, 0), printed_row(table, twin, 1)[0]] == [None, "4-5"]


@pytest.mark.parametrize(
    ("dice", "spans", "gap"),
    [("D6", [(1, 3), (5, 6)], 4), ("D66", [(11, 16), (22, 66)], 21), ("2D6", [(2, 9)], 10)],
)
def test_a_new_row_starts_in_the_first_gap(dice, spans, gap):
    rows = {f"row-{low}": {"low": low, "high": high} for low, high in spans}
    assert first_gap({"dice": dice, **rows}) == gap


def test_caches_cannot_be_half_renamed(organiser):
    with pytest.raises(Refusal, match="the name for several"):
        organiser.settings({"What a cache is called": "relic"})
