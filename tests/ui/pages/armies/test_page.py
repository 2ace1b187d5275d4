import pytest

from campaign.club.journal import CLUB
from campaign.exchange.text_lists import parse
from tests.support.armies import War
from tests.support.builder import line_of, take
from ui.pages.armies.army_pane import ArmyPane
from ui.places import Place


def more(user, command):
    user.menu_of("More", command, within=user.window.findChild(ArmyPane))


def test_an_earlier_revision_can_be_read(war, dwarfs, session, user):
    war.revise(dwarfs, war.units(dwarfs)[0])
    session.announce()
    assert user.sees("Removed Ironclad (Troop): 70 points.")
    assert user.sees("110 of 1,000 points")
    user.pick("Revision", "Revision 1")
    assert user.sees("180 of 1,000 points")


def test_a_list_is_retired_and_printed_by_its_own_id(war, dwarfs, window, user):
    user.menu_of("Manage lists", "Retire this list")
    (named,) = war.army(dwarfs).lists
    assert named.retired
    assert window.page.print_subject() == ("roster", f"{dwarfs}/{named.id}")


def test_renaming_changes_the_army_and_its_force_together(war, dwarfs, user):
    def rename(dialog):
        user.type("Karak Guard", into="Name")
        user.click("Save")

    with user.answering(rename):
        more(user, "Change name")
    assert war.army(dwarfs).name == war.season.forces[dwarfs].name == "Karak Guard"


def test_an_army_from_another_season_is_entered_with_its_record(war, dwarfs, session, user):
    war.fight(dwarfs, "guest", {"winner": "0"})
    spring = War.begin(club=war.club, name="Spring")
    session.announce()
    session.switch_to(spring.id)
    session.go(Place.FORCES)
    assert line_of(user, "Armies", "Karak Watch").group == "Elsewhere in the club"

    with user.answering(lambda dialog: user.press("Return")):
        user.click("Enter in this campaign")
    assert line_of(user, "Armies", "Karak Watch").group == "In this campaign"
    user.click("Record")
    assert user.sees("Guest | 1 | 0 | 0")


def test_a_paper_force_is_given_an_army(war, session, user):
    paper = war.paper("Pencilled")
    session.announce()
    user.click("Build its army")
    user.click("Ogres")
    take(user, "Units to add", "Warriors (Horde)")
    user.click("Save the list")
    assert list(war.season.forces) == [paper]
    assert war.army(paper).name == "Pencilled"


def test_an_archived_campaigns_armies_can_be_read_and_not_changed(war, dwarfs, session, user):
    war.club.do(CLUB, "archive-campaign", {"campaign": war.id})
    session.announce()
    assert user.sees("Old Guard")
    assert not user.sees("Revise")
    assert not user.sees("New army")


@pytest.mark.parametrize("game_id", ["chronopia"])
def test_a_saved_lists_lost_prices_are_typed_in_one_after_another(war, session, user):
    bands = "Elven Spearmen + Elven Spearman x4 + Leader", "Elven Axemen + Axeman x4 + Leader"
    war.enlist("Glade Host", war.roster("Elven", *bands))
    session.announce()

    def copy_from_the_book(dialog):
        for price in ("39", "32"):
            user.type(price)
            user.press("Return")

    with user.answering(copy_from_the_book):
        user.click("Type in")
    assert user.sees(f"{4 * 30 + 32 + 4 * 37 + 39} of 1,000 points")
    assert not user.sees("Part typed in")
    assert not user.sees("Some prices are needed")


def test_a_list_copied_as_text_gives_its_name_plainly(war, dwarfs, user, qapp):
    more(user, "Copy as text")
    assert "List: 1,000 points\n" in qapp.clipboard().text()
    assert parse(qapp.clipboard().text()).heads["list"] == "1,000 points"
