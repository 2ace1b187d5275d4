import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from campaign.app.editor import PastEditor
from campaign.club.armies.actions import list_answers
from campaign.club.history.replay import replay
from campaign.club.house_rules.effects import Amendment, Amendments
from campaign.club.journal import CLUB
from campaign.rules.army import ArmyList, TypedIn
from campaign.rules.codec import from_json, to_json
from campaign.rules.questions import Who
from tests.support.builder import line_of, take
from tests.support.ui import User, table_text
from ui.pages.armies.family import builder_dialog
from ui.pages.building.choices import ChoiceList
from ui.places import Place
from ui.widgets import Table


def build(war, session, faction, *units):
    named = {"name": "Iron Host", "player": Who.named("Sam")}
    session.start("army-list", list_answers(war.season, war.roster(faction, *units)) | named)


def units_shown(user):
    return [name for name, _, points in table_text(user.find("Units", Table)) if points]


def test_what_cannot_be_taken_says_why_and_needs_the_organisers_note(war, session, user):
    build(war, session, "Dwarfs")
    assert "slot is free" in line_of(user, "Units to add", "Dwarf Lord").barred
    take(user, "Units to add", "Dwarf Lord")
    assert user.sees("1 problem")
    assert user.sees("895 points left")

    def allow(dialog):
        user.type("A duel", into="Organiser's reason")
        user.click("Allow it")

    with user.answering(lambda dialog: user.click("Cancel")):
        user.click("Save the list")
    assert not war.season.forces
    with user.answering(allow):
        user.click("Save the list")
    assert user.sees("The organiser allowed it: A duel")


def place_of(user, name, among="Units to add"):
    choices = user.find(among, ChoiceList)
    row = choices.rows.index(line_of(user, among, name))
    return choices.visualRect(choices.model().index(row))


def test_a_unit_stays_under_the_pointer_as_the_reasons_above_it_go(war, session, user):
    build(war, session, "Basileans")
    knights = "Paladin Knights (Regiment)"
    bar = user.find("Units to add").verticalScrollBar()
    bar.setValue(place_of(user, knights).top() - 100)
    take(user, "Units to add", knights)
    assert place_of(user, knights).top() == 100


def test_a_long_name_takes_two_lines_so_that_neighbours_can_be_told_apart(war, session, user):
    build(war, session, "Basileans")
    long, short = "Men-at-Arms Swordsmen (Regiment)", "Paladin Knights (Horde)"
    assert place_of(user, long).height() > place_of(user, short).height()


def test_a_players_whole_name_leaves_no_list_open_to_swallow_a_click(war, session, user):
    session.do("add-player", {"name": "Robin"})
    session.start("army-list")
    player = user.find("Player", QLineEdit)
    player.setFocus()
    QTest.keyClicks(player, "robi")
    assert player.completer().popup().isVisible()
    QTest.keyClicks(player.completer().popup(), "n")
    assert not player.completer().popup().isVisible()


def test_a_unit_changes_size_and_takes_options_and_one_artefact(war, session, user):
    build(war, session, "Dwarfs", "Ironclad (Regiment)")
    for option in ("Horde", "Throwing Mastiff", "Blade of Slashing", "Mace of Crushing"):
        take(user, "Options", option)
    assert units_shown(user) == ["Ironclad (Horde) Throwing Mastiff, Mace of Crushing"]
    assert user.sees("800 points left")
    assert "Heroes 0/1" in user.find("Slots:").accessibleName()


def test_units_are_searched_duplicated_reordered_named_and_removed(war, session, user):
    build(war, session, "Dwarfs", 'Ironclad (Regiment) "Old Guard"')
    user.type("shieldb horde", into="Search units")
    user.press("Return")
    user.click_row("Units", "Old Guard")
    user.click("Duplicate")
    user.click("Move up")
    assert units_shown(user) == [
        "Ironclad (Regiment)",
        "Old Guard Ironclad (Regiment)",
        "Shieldbreakers (Horde)",
    ]
    user.find("Unit name").actions()[0].trigger()
    assert units_shown(user)[0].startswith("The ")
    user.click_row("Units", "Old Guard")
    user.press("Del")
    assert len(units_shown(user)) == 2
    user.press("Ctrl+Z")
    assert units_shown(user)[1] == "Old Guard Ironclad (Regiment)"


def test_a_draft_survives_closing_the_program(war, session, user, window, open_window, club_path):
    build(war, session, "Dwarfs")
    take(user, "Units to add", "Ironclad (Horde)")
    window.close()

    again = User(open_window(club_path))
    again.window.session.go(Place.FORCES)
    take(again, "Armies", "1 unit so far")
    assert units_shown(again) == ["Ironclad (Horde)"]


def test_saving_without_a_name_says_so_and_keeps_the_draft(war, user, messages):
    user.click("Build an army")
    user.click("Dwarfs")
    take(user, "Units to add", "Ironclad (Horde)")
    user.click("Save the list")
    assert "Army name" in messages[0]
    assert units_shown(user) == ["Ironclad (Horde)"]


def test_a_named_unit_is_brought_into_another_list_as_itself(war, dwarfs, user):
    guard = war.units(dwarfs)[0]
    user.menu_of("Manage lists", "New list")
    take(user, "Units to add", "Old Guard")
    user.click("Save the list")
    assert [one.name for one in war.army(dwarfs).lists] == ["1,000 points", "2,000 points"]
    assert war.units(dwarfs) == (guard,)


def test_saving_an_unchanged_list_makes_no_revision(war, dwarfs, user):
    user.click("Revise")
    user.click("Save the list")
    assert len(war.army(dwarfs).lists[0].revisions) == 1
    assert not war.club.drafts()


def test_allies_chosen_for_the_list_bring_their_units(war, session, user):
    build(war, session, "Dwarfs", "Ironclad (Horde)")

    def ally(dialog):
        user.pick("Allies", "Ogres")
        user.click("Done")

    with user.answering(ally):
        user.click("Allies and more")
    take(user, "Units to add", "Warriors (Horde)")
    assert user.sees("Allies |  | \nWarriors (Horde) |  | 200")
    assert user.sees("2 units · Unit Strength 7")


@pytest.mark.parametrize("game_id", ["kings-of-war", "kings-of-war-historical", "chronopia"])
def test_a_whole_army_can_be_typed_in_and_says_what_was_not_checked(war, user):
    def typing(name, points):
        def fill(dialog):
            user.type(name, into="Name")
            user.type(points, into="Points")
            user.click("Add")

        return user.answering(fill)

    user.click("Build an army")
    user.click("Typed in")
    user.type("<b>Shire & co", into="Army name")
    user.type("Sam", into="Player")
    with typing("Braves", "90"):
        user.click("Type in a unit")
    with typing("Pie", "5"):
        user.click("Type in an extra")
    assert user.sees("Braves Pie | Typed in | 95")
    user.click("Save the list")

    (force,) = war.season.forces
    assert war.units(force)[0].extras == (TypedIn("Pie", 5),)
    assert user.sees("<b>Shire & co")
    assert user.sees("no price, profile or option in it was checked")


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_a_lost_price_is_provisional_until_it_is_typed_in_once_for_the_club(war, session, user):
    build(war, session, "Elven", "Elven Spearmen + Elven Spearman x4 + Leader")
    assert user.sees("Provisional")
    assert user.sees("880 points left")

    def copy_from_the_book(dialog):
        user.type("30", into="cost")
        user.click("Keep these figures")

    with user.answering(copy_from_the_book):
        user.click("Type in")
    assert user.sees("850 points left")
    assert not user.sees("Provisional")
    assert [change.value for change in war.club.state.figures.changes] == [30]


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_troopers_are_counted_up_and_down(war, session, user):
    build(war, session, "Firstborn", "Firstborn Macemen + Maceman x4 + Maceman Leader")
    for less in (False, False, True):
        take(user, "Options", "Maceman", less=less)
    assert user.sees("Maceman ×5, Maceman Leader |  | 128")


def test_a_house_ruled_price_is_used_and_marked(war, session, user):
    path = ("kings-of-war", "dwarfs", "units", "ironclad", "sizes", "Regiment", "points")
    session.do("house-rules", {"amendments": to_json(Amendments((Amendment(path, "less", 99),)))})
    build(war, session, "Dwarfs", "Ironclad (Regiment)")
    assert user.sees("Ironclad (Regiment) | House rule | 99")
    offers = [line_of(user, "Units to add", f"Ironclad ({size})") for size in ("Regiment", "Horde")]
    assert [line.changed for line in offers] == ["house rule", ""]


def test_a_past_list_is_edited_for_a_correction(war, dwarfs, session, user, window):
    entry = war.club.stream(CLUB).get(war.army(dwarfs).id)

    def add_a_lord(dialog):
        take(user, "Units to add", "Dwarf Lord")
        user.click("Use this list")

    editor = PastEditor(war.club, entry, war.club.before(entry))
    with user.answering(add_a_lord):
        assert builder_dialog(window, session, editor)
    answers = editor.answers
    units = from_json(ArmyList, answers["roster"]).units
    assert (units[:2], units[2].entry) == (war.units(dwarfs), "dwarfs/dwarf-lord")
    assert replay(war.club, entry, war.club.before(entry), answers).done


def test_a_list_is_built_from_the_keyboard(war, session, user):
    build(war, session, "Dwarfs")
    user.press("Ctrl+F")
    user.type("ironclad")
    user.press("Down", "Down", "Return", "Ctrl+F")
    for search in ("bulw horde", "warsm"):
        user.type(search)
        user.press("Return")
    user.press("Ctrl+D", "Alt+Up", "F2")
    user.type("Borin")
    user.press("Del")  # a letter of the name, never the unit
    assert units_shown(user) == [
        *("Ironclad (Regiment)", "Bulwarkers (Horde)", "Borin Warsmith", "Warsmith")
    ]
    user.click_row("Units", "Warsmith |")
    user.press("Del", "Ctrl+Return")
    assert len(war.units(*war.season.forces)) == 3


def test_a_search_prefers_names_and_enter_takes_nothing_on_a_guess(war, session, user):
    build(war, session, "Dwarfs", "Ironclad (Regiment)")
    for search in ("re-roll", "strength"):
        user.type(search, into="Search options")
        user.press("Return")
    assert units_shown(user) == ["Ironclad (Regiment) Brew of Strength"]


def test_a_profile_is_shown_before_its_unit_is_bought(war, session, user):
    build(war, session, "Dwarfs")
    choices = user.find("Units to add")
    QTest.mouseMove(choices.viewport(), place_of(user, "Ironclad (Horde)").center())
    assert "De 5+, US 4, Att 25, Ne 21/23" in user.find("Profile:").accessibleName()
    assert user.sees("Headstrong: Starting a turn Wavering")
    QApplication.sendEvent(choices, QEvent(QEvent.Type.Leave))
    assert not user.sees("Not yet in the list")

    user.type("dwarf lord", into="Search units")
    assert (user.sees("Hero (Inf) · Not yet in the list"), units_shown(user)) == (True, [])
    user.press("Return")
    assert (user.sees("Not yet in the list"), units_shown(user)) == (False, ["Dwarf Lord"])


def test_the_keys_pass_over_headings_and_move_a_unit_only_among_its_type(war, session, user):
    build(war, session, "Dwarfs", "Warsmith", "Ironclad (Horde)", "Dwarf Lord")
    table = user.find("Units", Table)
    user.click_row("Units", "Ironclad")
    user.click_row("Units", "Heroes")
    assert table.selected.title == "Ironclad"
    user.press("Down", "Down", "Alt+Up", "Alt+Up")
    assert units_shown(user) == ["Ironclad (Horde)", "Dwarf Lord", "Warsmith"]
    user.press("Up", "Up")
    assert table.selected.title == "Ironclad"


@pytest.mark.parametrize(
    ("game_id", "army", "options"),
    [
        (
            "chronopia",
            ("Firstborn", "Firstborn Macemen + Maceman x4 + Maceman Leader"),
            ("Greatmaceman", "Standard Bearer", "Maceman Leader"),
        ),
        ("kings-of-war", ("Dwarfs", "Ironclad (Troop)"), ("Horde", "Mastiff", "Regiment")),
    ],
)
def test_taking_an_option_leaves_it_under_the_pointer(war, session, user, window, army, options):
    def top_of(name):
        corner = user.find("Options", ChoiceList).viewport().mapTo(window, QPoint())
        return corner.y() + place_of(user, name, "Options").top()

    window.resize(1280, 720)
    build(war, session, *army)
    for option in options:
        before = top_of(option)
        take(user, "Options", option)
        assert top_of(option) == before


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_one_grid_takes_a_whole_factions_lost_figures_and_mends_a_slip(war, session, user):
    build(war, session, "Elven", "Elven Spearmen + Elven Spearman x4 + Leader")

    def copy_from_the_book(dialog):
        user.click("Show the faction's other lost figures too")
        user.type("1", into="Axeman Leader: W")
        user.press("Tab")
        user.type("2")
        user.type("9", into="Crystalline Spear: DAM")
        user.click("Keep these figures")

    def mend(dialog):
        user.click("Show the faction's other lost figures too")
        assert user.find("Axeman Leader: ST").text() == "2"
        user.find("Axeman Leader: W").clear()
        user.type("10", into="Crystalline Spear: DAM")
        user.click("Keep these figures")

    for fill in (copy_from_the_book, mend):
        with user.answering(fill):
            user.click("Type in")
    kept = {one.path[-1]: one.value for one in war.club.state.figures.changes}
    assert kept == {"ST": "2", "DAM": "10"}


@pytest.mark.parametrize("game_id", ["kings-of-war-historical"])
@pytest.mark.parametrize("unit", ["Warriors (Horde)", "Hannibal"])
def test_a_profile_is_in_view_with_no_rules_or_many(war, session, user, unit):
    build(war, session, "Carthaginians", unit)
    assert user.find("Profile and rules").verticalScrollBar().maximum() == 0
