import pytest
from PySide6.QtWidgets import QAbstractButton

from campaign.app.editor import PastEditor
from campaign.rules.interview import run
from tests.support.shadow_war import orks_and_guard, slain
from tests.support.team_builder import select, take
from ui.pages.kill_teams.family import builder_dialog
from ui.places import Place


@pytest.fixture
def war(session):
    return orks_and_guard(3, 0, session.club, session.campaign_id)


def shop(user, war, answers=None, button="Spend"):
    war.play(answers)
    user.window.session.announce()
    user.window.session.go(Place.FORCES, "Orks")
    user.click(button)


def items(war, name):
    return [gear.item for gear in war.fighter(name).gear if not gear.starting]


def test_a_rearm_with_a_traded_cache_a_swap_and_a_dismissal(user, war):
    shop(user, war)
    take(user, "Power klaw", "'Eavy armour")
    assert user.sees("10 points over")
    user.click("Trade a cache")
    assert user.sees("90 points left")
    assert not user.find("Dismiss", QAbstractButton).isEnabled()
    select(user, "Snik")
    user.menu_of("Hand over Shoota", "Nub")
    user.click("Dismiss")
    assert user.sees("Snik handed the shoota to Nub.")
    user.click("Finish Resupply")
    assert (items(war, "Grukk"), items(war, "Nub")) == (["power-klaw", "eavy-armour"], ["shoota"])
    assert (war.team("Orks").caches, war.fighter("Snik")) == (3 + 1 - 1, None)
    assert not user.sees("Resupply waiting")


def test_a_recruit_is_named_and_equipped_and_shuts_out_rearming(user, war):
    shop(user, war)
    user.menu_of("Add a fighter", "Boy")
    user.type("Big Fugg", into="Fighter's name")
    take(user, "Shoota")
    select(user, "Snik")
    assert not user.find("Fit Weapon reload to Shoota", QAbstractButton).isEnabled()
    user.click("Finish Resupply")
    *_, recruit = war.team("Orks").fighters.values()
    assert (recruit.name, recruit.gear[-1].item) == ("Big Fugg", "shoota")


def test_a_slain_leader_leaves_only_swaps(user, war):
    shop(user, war, {**slain("Grukk"), "successor:Orks": "Nub"}, "Swap")
    assert user.sees("can only swap gear")
    assert not user.find("Trade a cache", QAbstractButton).isEnabled()


def test_looking_and_leaving_keeps_no_draft_and_the_resupply_still_waits(user, war, session):
    shop(user, war)
    user.click("Finish later")
    assert session.app.drafts() == []
    assert user.sees("Resupply waiting: 100 points.")


def test_a_purchase_for_a_fighter_since_lost_can_be_dropped(user, war, session):
    shop(user, war)
    select(user, "Nub")
    take(user, "Slugga")
    removal = {"force": "Orks", "fighter": "Nub", "change": "status", "status": "slain"}
    session.do("adjust-fighter", {**removal, "note": "Misheard"})
    assert user.sees("Nub is no longer in the team.")
    user.click("Drop what no longer holds")
    assert user.sees("100 points left")


def test_a_past_resupply_is_edited_against_the_team_as_it_then_stood(user, war, session):
    shop(user, war)
    take(user, "Slugga")
    user.click("Finish Resupply")
    entry = session.club.stream(war.id).entries[-1]
    before = session.club.before(entry)

    def edit(dialog):
        assert user.sees("90 points left")
        user.click("Remove Slugga")
        take(user, "Power klaw", "Choppa")
        user.click("Step back")
        user.click("Use this")

    editor = PastEditor(session.club, entry, before)
    with user.answering(edit):
        assert builder_dialog(user.window, session, editor)
    answers = editor.answers
    progress = run(session.club.procedure(war.id, "resupply"), before, answers, entry.id)
    assert progress.effects[-1].spent == 85
    assert items(war, "Grukk") == ["slugga"]


def test_leaving_much_unspent_is_warned_of(user, war):
    shop(user, war)
    take(user, "'Eavy armour")
    assert user.sees("75 points are unspent, and are lost when you finish.")


@pytest.mark.parametrize(("winner", "is_told"), [("Orks", True), ("Guard", False)])
def test_points_beyond_the_usual_are_explained_to_whoever_earned_them(user, war, winner, is_told):
    shop(user, war, {"subplot:Guard": [3, 3], "winner": winner})
    assert user.sees("200 points: the usual 100 and 100 for Hidden Cache") == is_told
