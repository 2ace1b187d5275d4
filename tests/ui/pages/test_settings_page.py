from contextlib import ExitStack

import pytest

from campaign.club.house_rules.editing import Edit, answers_for
from campaign.club.house_rules.effects import Amendment
from campaign.rules.catalogue import BOOK
from campaign.rules.game import GAMES
from campaign.rules.shadow_war.book import book_for
from campaign.store.backups import BackupFolder
from tests.support.house_rules import Organiser
from tests.support.ui import saving, settle
from ui import preferences
from ui.pages.settings.editor import RuleDialog
from ui.places import Place
from ui.widgets import Scroll


@pytest.fixture(autouse=True)
def _on_the_page(session):
    session.go(Place.SETTINGS)


@pytest.fixture
def organiser(session):
    return Organiser(club=session.club, campaign=session.campaign_id)


@pytest.mark.parametrize("game_id", GAMES)
def test_something_can_be_copied_in_every_game(session, user):
    user.click("Prices and profiles")
    user.click_row("Catalogue", "")
    with saving(user, {"Name": "<b>Old & Bold</b>"}):
        user.click("Make a copy")
    assert user.sees("<b>Old & Bold</b>")
    user.click("House rules")
    assert user.sees("The club’s own")


def test_a_number_is_changed_and_then_put_back(session, user):
    user.click("House rules")
    assert user.sees("Played by the book")
    with saving(user, {"Caches needed before the deciding game": "10"}):
        user.click("Numbers and switches")
    assert session.game.target(session.season) == 10
    user.click_row("House rules", "Caches needed before the deciding game | 15 | 10")
    user.click("Back to the book")
    assert session.season.overlay == BOOK


def test_the_errata_switch_says_what_it_changes_and_whose_word_that_is(session, user):
    def fill(_):
        assert user.sees("community data sets")
        assert user.sees("devourer")
        user.click("Use the May 2017 errata")
        user.click("Save")

    user.click("House rules")
    with user.answering(fill):
        user.click("Numbers and switches")
    assert user.sees("Use the May 2017 errata | no | yes")


def test_the_books_value_appears_beside_a_changed_one_and_restores_it(organiser, user):
    def fill(_):
        assert not user.sees("Book:")
        user.type("75", into="Points")
        user.type("5", into="Profile: T")
        user.click("Book: 60")
        user.click("Save")

    user.click("Prices and profiles")
    user.pick("Faction", "Ork Boyz")
    user.click_row("Catalogue", "Trooper, 60")
    with user.answering(fill):
        user.click("Edit")
    assert [(one.path[-1], one.value) for one in organiser.season.overlay.changes] == [("T", 5)]
    assert user.sees("Boy | Trooper, 60 points | Changed")


def test_a_refused_fighter_type_stays_on_screen_to_be_mended(organiser, user, messages):
    def fill(_):
        user.click("Save")
        assert user.sees("Name cannot be left empty.")
        user.type("Yoof", into="Name")
        user.click("Buys from: Pistols")
        user.pick("Wargear", "Choppa")
        user.click("Save")
        user.type("Grot", into="Name")
        user.click("Save")

    user.click("Prices and profiles")
    user.pick("Faction", "Ork Boyz")
    with user.answering(fill):
        user.menu_of("Add your own", "Fighter type")
    grot = organiser.find("ork-boyz", "Grot")[1].original
    assert "already something called Yoof" in messages[0]
    assert (grot.lists, grot.wargear) == (("pistols",), ("choppa",))


def test_an_archived_campaign_is_read_only_until_reopened(session, user):
    user.click("Archive")
    assert session.read_only
    user.click("House rules")
    assert not user.find("Numbers and switches").isEnabled()
    user.click("Campaigns")
    user.click("Reopen", within=session.window.page)
    assert not session.read_only


def test_a_campaign_can_be_renamed(session, user):
    def fill(_):
        user.type("Long winter", into="Campaign name")
        user.click("Confirm")

    with user.answering(fill):
        user.click("Name and dates")
    assert user.sees("Long winter")
    assert session.campaign.name == "Long winter"


def test_a_new_season_is_offered_the_last_ones_rules(session, organiser, user):
    organiser.settings({"Caches needed before the deciding game": 10})

    def start(_):
        user.type("Spring war", into="Campaign name")
        user.click("Confirm")
        next_dialog.enter_context(user.answering(keep_them))

    def keep_them(_):
        user.pick("Rules", "As Winter war was")
        assert user.sees("Caches needed before the deciding game: 10")
        user.click("Play by these rules")

    with ExitStack() as next_dialog, user.answering(start):
        user.click("New campaign")
    assert (session.campaign.name, session.game.target(session.season)) == ("Spring war", 10)


def test_rules_can_be_copied_from_another_campaign_later(session, user):
    Organiser(club=session.club, name="Last year").change("ork-boyz", "Boy", {"Points": 75})
    user.click("House rules")
    user.menu_of("Copy from", "Last year")
    assert user.sees("Points | 60 | 75")


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_a_typed_in_figure_can_be_corrected(session, user):
    entry = ("chronopia", "firstborn", "entries", "firstborn-swordsmen")
    price = (*entry, "models", "swordsman-leader", "points")
    session.do("book-figures", answers_for([Amendment(price, "a price", 72)]))
    user.click("House rules")
    with saving(user, {"Swordsman Leader: Points": "27"}):
        user.click("Correct figures")
    assert [one.value for one in session.club.state.figures.changes] == [27]


def test_the_club_tab_shows_the_file_backs_it_up_and_sets_the_appearance(session, user):
    user.click("Club and backups")
    assert user.sees(str(session.file.path))
    user.click("Back up now")
    assert "on request" in [one.reason for one in BackupFolder(session.file.path).backups()]
    assert user.sees("kept)")
    user.click("Dark")
    assert preferences.appearance() == "dark"


def test_the_editor_is_no_taller_than_its_fields_need(session, window):
    organiser = Organiser(club=session.club, campaign=session.campaign_id)
    edit = Edit.of(session.season, "ork-boyz", organiser.find("ork-boyz", "Boy")[1])
    dialog = RuleDialog(window, edit, lambda _: True)
    dialog.show()
    settle()
    fields = dialog.findChild(Scroll)
    assert 0 <= fields.height() - fields.body.totalHeightForWidth(fields.width()) < 40


def sequence_of(session):
    return book_for(session.season.overlay).sequence


def test_a_table_is_refused_until_its_gap_is_filled(session, user, messages):
    def edit(dialog):
        user.click_row("Rows", "Full Recovery")
        user.type("4", into="To")
        user.click("Save")
        assert "Serious Injuries: no row covers a roll of 5." in messages[-1]
        user.click("Add a row")
        for name, text in {"From": "5", "To": "5", "Name": "<b>Limp</b>"}.items():
            user.type(text, into=name)
        user.click("Takes 1 for good from: M")
        user.click("Misses the next game")
        user.click("Save")

    user.click("House rules")
    with user.answering(edit):
        user.menu_of("Missions, tables and rewards", "Serious Injuries")
    rows = {row.name: row for row in sequence_of(session).injuries.values()}
    limp = rows["<b>Limp</b>"]
    assert (limp.low, limp.high, limp.lowers, limp.outcomes) == (5, 5, ("M",), ("miss-game",))
    assert rows["Head Wound"].outcomes == ("frenzy", "miss-game")
    user.click_row("House rules", "Table")
    user.click("Back to the book")
    assert session.season.overlay == BOOK


def test_looking_through_a_table_changes_nothing_and_it_can_be_switched_off(session, user):
    def browse(_):
        user.click_row("Rows", "Toxic Ash")
        user.click_row("Rows", "Indomitable")
        user.click("Save")

    def switch_off(_):
        user.pick("Dice", "Off")
        user.click("Save")

    user.click("House rules")
    for visit, is_book in ((browse, True), (switch_off, False)):
        with user.answering(visit):
            user.menu_of("Missions, tables and rewards", "Subplots")
        assert (session.season.overlay == BOOK) is is_book
    assert not sequence_of(session).is_on("subplots")


def test_a_mission_is_saved_with_its_text_and_rewards(session, user):
    values = {"Name": "Sump Race", "Set-up and rules": "Run.", "Extra for a win: Caches": "2"}
    user.click("House rules")
    with saving(user, values):
        user.menu_of("Missions, tables and rewards", "Add a mission")
    *_, race = sequence_of(session).missions.values()
    assert (race.name, race.setup, race.spoils.won.caches) == ("Sump Race", "Run.", 2)
