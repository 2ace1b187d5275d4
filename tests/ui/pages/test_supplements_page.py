import pytest
from openpyxl import load_workbook

from campaign.club.house_rules.editing import answers_for
from campaign.club.house_rules.effects import Amendment
from campaign.club.house_rules.prices import prices
from campaign.rules.catalogue import BOOK
from tests.support.armies import War
from tests.support.builder import take
from tests.support.exchange import written
from tests.support.ui import saving
from ui.places import Place


@pytest.fixture
def game_id():
    return "kings-of-war"


@pytest.fixture(autouse=True)
def _on_the_tab(session, user):
    session.go(Place.SETTINGS)
    user.click("Prices and profiles")


def price(session, title):
    return next(one.points for one in prices(session.season) if one.title == title)


def test_a_faction_is_added_borrows_a_unit_and_is_offered_to_the_builder(session, user):
    with saving(user, {"Name": "Free Dwarfs"}):
        user.menu_of("Add your own", "A whole faction")
    assert user.find("Faction").currentText() == "Free Dwarfs"
    user.pick("Faction", "Dwarfs")
    user.click_row("Catalogue", "Ironclad")
    with saving(user, {}):
        user.menu_of("Copy to", "Free Dwarfs")
    session.go(Place.FORCES)
    user.click("Build an army")
    user.click("Free Dwarfs")
    take(user, "Units to add", "Ironclad (Regiment)")
    assert user.sees("110")


def test_a_size_and_an_option_are_added_to_the_selected_unit(session, user):
    user.pick("Faction", "Dwarfs")
    user.click_row("Catalogue", "Ironclad")
    with saving(user, {"Legion: Points": "260"}):
        user.menu_of("Add to it", "Size: Legion")
    user.click_row("Catalogue", "Ironclad | Infantry")
    with saving(user, {"Name": "Rock picks", "Points": "15"}):
        user.menu_of("Add to it", "Option")
    assert user.sees("Rock picks for Ironclad")
    assert (price(session, "Ironclad, Legion"), price(session, "Ironclad, Rock picks")) == (260, 15)


def test_todays_prices_are_saved_changed_previewed_and_taken_in(session, user, picked, tmp_path):
    picked += [path := tmp_path / "prices.xlsx", path]
    user.menu_of("Price sheet", "Save today’s prices…")
    book = load_workbook(path)
    next(row for row in book.active if row[1].value == "Dwarf Lord")[3].value = 100
    book.save(path)

    def accept(_):
        assert user.sees("105 | 100 | -5")
        assert session.season.overlay == BOOK
        user.click("Change 1 price")

    with user.answering(accept):
        user.menu_of("Price sheet", "Take in new prices…")
    assert price(session, "Dwarf Lord") == 100
    assert session.club.undo().label == "Took in 1 new price"


def test_a_sheet_with_a_row_in_doubt_changes_nothing(session, user, picked, messages, tmp_path):
    picked.append(written(tmp_path, "new.csv", "Unit,Points\nDwarf Lord,100\nDwarf Lady,90\n"))
    user.menu_of("Price sheet", "Take in new prices…")
    assert "Row 3: " in messages[0]
    assert session.season.overlay == BOOK


def test_a_list_that_new_prices_break_is_named_until_it_is_allowed(session, user, picked, tmp_path):
    war = War(session.club, session.campaign_id)
    force = war.enlist("Snug", war.roster("Dwarfs", "Ironclad (Regiment)", limit=110))
    picked.append(written(tmp_path, "new.csv", "Unit,Points\nIronclad Regiment,115\n"))

    def accept(_):
        assert user.sees("Snug becomes illegal. The army costs 115 points, and the limit is 110.")
        user.click("Change 1 price")

    with user.answering(accept):
        user.menu_of("Price sheet", "Take in new prices…")
    session.go(Place.OVERVIEW)
    assert user.sees("Snug has become illegal. The army costs 115 points")
    user.click("Revise")
    assert user.sees("5 points over")
    war.revise(force, *war.units(force), overrule="Close enough")
    assert not any(one.force for one in session.app.waiting())


def test_only_the_list_in_use_is_waited_for(session):
    war = War(session.club, session.campaign_id)
    force = war.enlist("Snug", war.roster("Dwarfs", "Ironclad (Regiment)", limit=110))
    path = ("kings-of-war", "dwarfs", "units", "ironclad", "sizes", "Regiment", "points")
    session.do("house-rules", answers_for([Amendment(path, "dearer", 115)]))
    assert [one.force for one in session.app.waiting()] == [force]
    war.save(war.roster("Dwarfs", "Ironclad (Horde)"), war.army(force).id)
    assert session.app.waiting() == []


def test_a_bare_number_is_read_as_a_roll(session, user):
    user.pick("Faction", "Dwarfs")
    user.click_row("Catalogue", "Ironclad")
    with saving(user, {"Profile: De": "4"}):
        user.click("Edit")
    assert [one.value for one in session.season.overlay.changes] == ["4+"]


def test_add_your_own_stays_put_in_a_faction_with_nothing_to_add_to(user):
    before = user.find("Add your own").pos()
    with saving(user, {"Name": "Halflings"}):
        user.menu_of("Add your own", "A whole faction")
    assert user.find("Add your own").pos() == before
