from PySide6.QtWidgets import QAbstractButton, QLineEdit, QSpinBox

from campaign.rules.questions import Who
from tests.support.builder import line_of, lines_of
from tests.support.shadow_war import ORKS, War
from tests.support.team_builder import begin_team, select, take
from tests.support.ui import User, table_text
from ui.pages.kill_teams.workshop.roster_pane import RosterPane
from ui.places import Place
from ui.widgets import Table


def roster_rows(user):
    return [[line.name, line.detail, line.figure] for line in lines_of(user, "Roster")]


def barred(user, name):
    return line_of(user, "Choices", name).barred


def only_team(session):
    (team,) = (one for one in session.season.forces.values() if one.status == "active")
    return team


def test_a_team_is_built_priced_and_enlisted(user, session):
    begin_team(user, "Ork Boyz", "<b>Da</b> Ladz & Co")
    user.pick("Sub-faction", "Snakebites")
    user.type("Grukk", into="Fighter's name")
    take(user, "Power klaw", "Slugga", "'Eavy armour")
    user.click("Fit Weapon reload to Slugga")
    assert roster_rows(user) == [
        ["Grukk", "Boss Nob · Power klaw, Slugga with weapon reload, 'Eavy armour", "285"]
    ]
    assert user.sees("at least 3 fighters. Add 2 more.")
    user.menu_of("Add a fighter", "Boy")
    user.type("shoota", into="Search fighters and gear")
    user.press("Return")
    assert barred(user, "Power klaw") == "Boss Nob only."
    user.click("Duplicate")
    assert user.sees("545 points left")
    user.click("Enlist", within=user.window.page)
    team = only_team(session)
    assert (team.name, team.sub_faction) == ("<b>Da</b> Ladz & Co", "snakebites")
    assert session.season.player_of(team).name == "Sam"
    assert len({one.name for one in team.fighters.values()}) == 3
    assert [row[-4] for row in table_text(user.find("Roster", Table))] == ["285", "85", "85"]


def test_fighters_are_reordered_and_removed_and_ctrl_z_steps_back_even_from_a_name(user):
    begin_team(user, "Ork Boyz")
    take(user, "Yoof")
    user.click("Move up")
    assert [row[-1] for row in roster_rows(user)] == ["30", "160"]
    select(user, "Yoof")
    user.press("Del", "F2")
    user.type("Grukk")
    assert roster_rows(user) == [["Grukk", "Boss Nob", "160"]]
    user.press("Ctrl+Z")
    assert user.find("Fighter's name", QLineEdit).text() != "Grukk"
    user.press("Ctrl+Z")
    assert [row[-1] for row in roster_rows(user)] == ["30", "160"]


def test_a_draft_survives_closing_the_program(user, session, open_window, club_path):
    begin_team(user, "Necrons", "Cold Court")
    take(user, "Deathmark")
    session.close_club()
    again = User(open_window(club_path))
    again.window.session.go(Place.FORCES)
    assert again.sees("Cold Court: still being built.")
    again.click("Carry on")
    assert [row[-1] for row in roster_rows(again)] == ["200", "120"]


def test_a_nameless_team_waits_and_an_illegal_one_needs_an_organisers_note(user, session):
    session.start("enlist")
    user.click("Grey Knights")
    assert not user.find("Enlist", QAbstractButton, user.window.page).isEnabled()
    user.type("Lone Seal", into="Team name")
    user.type("Sam", into="Player")

    def allow(dialog):
        assert user.sees("compulsory weapon")
        user.type("Demo game", into="Organiser's reason")
        user.click("Allow it")

    with user.answering(allow):
        user.click("Enlist", within=user.window.page)
    assert only_team(session).name == "Lone Seal"


def test_a_mark_opens_its_own_wargear_and_changes_the_profile(user):
    begin_team(user, "Chaos Space Marines")
    assert "Nurgle" in barred(user, "Blight grenades")
    user.pick("Mark", "Nurgle")
    assert not barred(user, "Blight grenades")
    assert user.sees("5*")


def test_a_platform_is_bought_for_the_team_once_it_has_a_gunner(user):
    begin_team(user, "Craftworld Eldar")
    assert "Gunner" in barred(user, "Starcannon")
    take(user, "Gunner", "Starcannon")
    assert user.sees("470 points left")
    user.click("Remove the platform")
    assert user.sees("670 points left")


def test_an_item_from_outside_the_book_can_be_typed_in(user):
    begin_team(user, "Ork Boyz")

    def fill(dialog):
        user.type("Lucky squig", into="Item")
        user.find("Points", QSpinBox).setValue(7)
        user.click("Add")

    with user.answering(fill):
        user.click("Type in another item")
    assert roster_rows(user)[0][1:] == ["Boss Nob · Lucky squig", "167"]


def test_a_team_is_entered_mid_campaign_with_its_past(user, session):
    begin_team(user, "Ork Boyz")
    user.click("Mid-campaign")
    user.find("Caches", QSpinBox).setValue(6)
    user.menu_of("Advances", "+1 T")
    user.menu_of("Skills", "Agility: Dodge")
    user.click("Frenzy")
    take(user, "Yoof")
    user.pick("Mission Completed marks", "2")
    user.click("Enlist", within=user.window.page)
    team = only_team(session)
    nob, yoof = team.fighters.values()
    assert (team.caches, nob.advances, nob.skills, nob.frenzy) == (6, ("T",), ("dodge",), True)
    assert yoof.missions == 2


def test_a_veteran_comes_from_a_retired_team_with_their_story(user, session, messages):
    begin_team(user, "Ork Boyz", "New Mob")
    user.click("Add a veteran")
    assert messages[-1].startswith("No veterans")
    war = War(session.club, session.campaign_id)
    war.enlist("Old Mob", ORKS, Snik={"skills": ("dodge",), "frenzy": True})
    session.do("retire", {"force": "Old Mob"})

    def pick(dialog):
        user.click_row("Veterans", "Snik")
        user.click("Add to the team")

    with user.answering(pick):
        user.click("Add a veteran")
    assert roster_rows(user)[-1] == ["Snik", "Boy · Shoota", "110"]
    take(user, "Yoof")
    user.click("Enlist", within=user.window.page)
    user.click_row("Roster", "Snik")
    assert user.sees("Fought for Old Mob in Winter war.")
    assert not user.sees("Frenzy")


def test_a_paper_team_is_given_a_roster(user, session):
    paper = session.do("paper-force", {"name": "Ink Blots", "player": "named:Zoë"})
    session.go(Place.FORCES, paper.id)
    user.click("Enter the roster")
    user.click("Tau Pathfinders")
    user.click("Enlist", within=user.window.page)
    team = only_team(session)
    assert (team.id, team.on_paper, team.faction) == (paper.id, False, "tau-pathfinders")


def test_an_edit_makes_a_new_card_only_for_the_fighter_that_it_changed(user):
    begin_team(user, "Ork Boyz")
    take(user, "Boy")
    builder = user.window.findChild(RosterPane)._work
    leader, boy = builder.bench.cards.values()
    take(user, "Shoota")
    leader_now, boy_now = builder.bench.cards.values()
    assert leader_now is leader
    assert (boy.value, boy_now.value) == (60, 85)
    user.press("Ctrl+Z")
    assert [row[2] for row in roster_rows(user)] == ["160", "60"]


def test_no_card_is_kept_once_the_campaign_has_changed(user, session):
    begin_team(user, "Ork Boyz")
    builder = user.window.findChild(RosterPane)._work
    (leader,) = builder.bench.cards.values()
    session.do("paper-force", {"name": "Others", "player": Who.named("Kim")})
    assert builder.bench.cards[leader.id] is not leader
