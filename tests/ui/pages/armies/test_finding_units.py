import pytest
from PySide6.QtWidgets import QLabel, QScrollArea

from campaign.club.armies.actions import list_answers
from campaign.club.house_rules.editing import answers_for
from campaign.club.house_rules.effects import Amendment
from tests.support.builder import line_of, lines_of, take
from tests.support.ui import visible
from ui.pages.building.choices import ChoiceList
from ui.places import Place
from ui.widgets import Table

UNITS = "Units to add"
AXES = 'Dark-Axe Warriors "Kin" + Dark-Axe Warrior x8'


def build(war, session, *army):
    session.start("army-list", list_answers(war.season, war.roster(*army)))


def tops(user):
    choices = user.find(UNITS, ChoiceList)
    return [choices.visualItemRect(choices.item(n)).top() for n in range(choices.count())]


def test_each_list_starts_with_its_searches_clear(war, dwarfs, session, user):
    user.click("Revise")
    user.type("blade", into="Search options")
    user.type("lord", into="Search units")
    session.go(Place.FORCES, dwarfs)
    user.menu_of("Manage lists", "New list from this one")
    assert (user.find("Search units").text(), user.find("Search options").text()) == ("", "")


def test_no_line_moves_as_units_are_bought(war, session, user):
    build(war, session, "Dwarfs")
    assert user.sees("Point at one on the left to see its profile")
    before = tops(user)
    take(user, UNITS, "Ironclad (Horde)")
    assert tops(user) == before
    assert user.find(UNITS).item(1).toolTip() == ""


def test_a_unit_taken_out_goes_to_the_foot_and_is_greyed_like_the_rest(war, dwarfs, user):
    user.click("Revise")
    before = tops(user)
    for name in ("Old Guard", "Ironclad (Troop)"):
        user.click_row("Units", name)
        user.click("Remove")
    assert tops(user)[: len(before)] == before
    assert [(one.group, one.name, one.barred) for one in lines_of(user, UNITS)[-2:]] == [
        ("Taken out of this list", "Old Guard", ""),
        ("Taken out of this list", "Ironclad (Troop)", "No Troop slot is free."),
    ]


def test_one_of_the_armys_other_units_keeps_its_line_and_joins_once(war, dwarfs, user):
    user.menu_of("Manage lists", "New list")
    before = tops(user)
    for _ in range(2):
        take(user, UNITS, "Old Guard")
    assert (tops(user), user.sees("1 unit ·")) == (before, True)
    assert line_of(user, UNITS, "Old Guard").barred == "Already in this list."


def test_a_search_finds_units_by_their_rules(war, session, user):
    build(war, session, "Dwarfs")
    user.type("inspiring", into="Search units")
    names = [line.name for line in lines_of(user, UNITS)]
    assert "Dwarf Lord" in names
    assert "Ironclad (Horde)" not in names


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_a_warband_leads_with_its_count_and_rows_stay_even(war, session, user):
    build(war, session, "Dwarven", "Vulture Mallet Warriors + Mallet Warrior x4", AXES, "Mauler")
    assert user.sees("Kin 8 models, Dark-Axe Warriors |")
    user.click_row("Units", "Mallet")
    user.click("Remove")
    user.press("Ctrl+Z")
    table = user.find("Units", Table)
    assert table.rowHeight(1) == table.rowHeight(2) == table.rowHeight(4) > table.rowHeight(3)


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_a_wild_figure_is_refused_unless_the_club_has_it_already(war, session, user):
    army = ("Elven", "Elven Spearmen + Elven Spearman x4 + Leader")
    gaps = war.season.game.sheet(war.roster(*army), war.season.rules).unknowns
    size, armour = (next(one for one in gaps if one.path[-1] == head) for head in ("S", "A"))
    session.do("book-figures", answers_for([Amendment(size.path, "a slip", "111")]))
    build(war, session, *army)

    def slip(dialog):
        user.type("230", into=armour.label)
        user.click("Keep these figures")
        assert user.sees("A cannot be 230. It needs a number from 5 to 40.")
        heading = next(one for one in visible(dialog, QLabel) if one.text() == "DEF")
        assert not any(one.isAncestorOf(heading) for one in visible(dialog, QScrollArea))
        user.type("23", into=armour.label)
        user.click("Keep these figures")

    with user.answering(slip):
        user.click("Type in")
    assert {one.value for one in war.club.state.figures.changes} == {"111", "23"}


def test_a_typed_in_unit_reads_a_bare_number_as_a_roll(war, session, user):
    build(war, session, "Dwarfs")

    def fill(dialog):
        for into, text in (("Name", "Braves"), ("Sp", "5"), ("De", "4")):
            user.type(text, into=into)
        user.click("Add")

    with user.answering(fill):
        user.click("Type in a unit")
    assert "Sp 5, Me ?, Ra ?, De 4+" in user.find("Profile:").accessibleName()


def test_the_muster_says_that_the_scenario_can_be_rolled(war, dwarfs, session, user):
    session.log_game(dwarfs, war.paper("Visitors"))
    assert user.sees('choose "Roll for it"')
    assert user.find("Scenario").currentText() == "Not recorded"
