from threading import Event

import pytest
from PySide6.QtWidgets import QWidget

from campaign.club.league.results import result_answers
from campaign.rules.campaign import Side
from campaign.rules.codec import to_json
from campaign.rules.shadow_war.building.basket import Basket, Purchase
from campaign.rules.shadow_war.team import Gear
from tests.support.corrections import stored
from tests.support.house_rules import Organiser
from tests.support.league import DAY, League
from tests.support.shadow_war import out
from tests.support.team_builder import take
from tests.support.ui import visible
from ui.pages.history.correcting import correct_entry, void_entry
from ui.places import Place
from ui.widgets.long_work import WorkDialog

SNIK_ADVANCES = {"advancing:Orks:0": "Snik"}


def field(user, key):
    return next(one for one in visible(user.front, QWidget) if one.objectName() == key)


def roll(user, key, digits):
    field(user, key).setFocus()
    user.type(digits)


def slay(user, fighter):
    user.click("Injuries")
    roll(user, f"injury:{fighter}", "1")
    roll(user, f"fate:{fighter}", "1")
    user.click("See what changes")


def test_cancel_does_not_slide_under_a_double_click(war, session, user):
    session.go(Place.GAMES, war.play().id)

    def click_twice(dialog):
        cancel = user.find("Cancel").geometry()
        user.click("See what changes")
        assert user.find("Cancel").geometry() == cancel
        user.click("Cancel")

    with user.answering(click_twice):
        user.click("Correct")


def test_a_wrong_winner_is_corrected_with_one_new_die_and_undone(war, session, user):
    game = war.play()
    war.play()
    session.go(Place.GAMES, game.id)

    def put_right(dialog):
        user.click("Guard", within=field(user, "winner"))
        assert not user.find("See what changes").isEnabled()
        user.click("Promethium")
        roll(user, "caches:Guard", "3")
        user.click("See what changes")
        assert user.sees("Now\nGuard beat Orks in Kill Team Fight.")
        assert user.sees("Guard: won 0 → 1, lost 2 → 1, caches 2 → 4, league points 0 → 3")
        assert war.team("Guard").caches == 2
        user.type("Misheard", into="Reason")
        user.press("Return")

    with user.answering(put_right):
        user.click("Correct")
    assert war.team("Guard").caches == 4
    assert user.sees("Corrected\nMisheard")
    user.menu("Edit", "Undo")
    assert war.team("Guard").caches == 2


def test_a_later_game_that_no_longer_holds_is_named_and_answered_again(war, session, user):
    first, second = war.play(out("Snik")), war.play(SNIK_ADVANCES)

    def put_right(dialog):
        slay(user, "Snik")
        assert user.sees("1 entry needs your decision\nGame 2, ")
        assert not user.find("Confirm the correction").isEnabled()
        user.click("Answer it again")
        user.click("Nub", within=field(user, "advancing:Orks:0"))
        user.type("55")
        user.click("+1 Move")
        user.click("See what changes")
        user.click("Confirm the correction")

    with user.answering(put_right):
        correct_entry(session, first.id)
    assert (war.fighter("Snik"), war.fighter("Nub").advances) == (None, ("M",))
    assert second.id in war.season.games


def test_a_decision_can_be_taken_back_and_the_rest_kept_as_played(war, session, user):
    first = war.play(out("Snik"))
    later = [war.play(SNIK_ADVANCES) for _ in range(3)]

    def put_right(dialog):
        slay(user, "Snik")
        user.click("Void it")
        assert user.sees("2 entries need your decision")
        user.click("Go back")
        user.type("Too late", into="Note on this entry")
        user.click("Keep all 3 as played")
        user.click("Confirm the correction")

    with user.answering(put_right):
        correct_entry(session, first.id)
    assert {stored(war, one).note for one in later} == {"Kept as played: Too late"}
    session.go(Place.HISTORY)
    assert user.sees("Kept as played\nToo late")


def test_cancelling_changes_nothing(war, session, user):
    game, head = war.play(out("Snik")), session.club.head

    def think_better(dialog):
        slay(user, "Snik")
        user.click("Cancel")

    with user.answering(think_better):
        correct_entry(session, game.id)
    assert session.club.head == head


def test_a_game_is_voided_and_then_restored_from_the_history(war, session, user):
    game = war.play()
    session.go(Place.GAMES)
    with user.answering(lambda _: user.click("Confirm voiding")):
        user.menu_of("More", "Void")
    assert user.sees("No games yet")
    session.go(Place.HISTORY)
    assert user.sees("Voided")
    with user.answering(lambda _: user.click("Confirm restoring")):
        user.menu_of("Change", "Restore")
    assert list(war.season.games) == [game.id]


def test_a_forgotten_result_is_inserted_on_the_later_games_date(session, user, messages):
    league = League("AB", club=session.club, campaign=session.campaign_id)
    later = league.log(("A", "won"), ("B", "lost"))
    session.go(Place.GAMES)
    messages.replies.append("Result only")

    def enter(dialog):
        for key, answer in (("force:0", "A"), ("force:1", "B"), ("winner", "A draw")):
            user.click(answer, within=field(user, key))
        user.click("See what changes")
        user.click("Confirm inserting")

    with user.answering(enter):
        user.menu_of("More", "Insert a game before this")
    forgotten, last = league.season.games.values()
    assert (forgotten.sides[0].outcome, forgotten.date, last.id) == ("drawn", DAY, later.id)


def test_a_result_is_filled_in_by_entering_only_its_dice(war, session, user):
    sides = Side("Orks", "drawn", 1), Side("Guard", "drawn", 1)
    war.house_rule("advances_per_game", 0)
    result = war.do("result", result_answers(war.season, DAY, sides, "Kill Team Fight"))
    session.go(Place.GAMES)

    def enter(dialog):
        user.type("3434")
        user.click("See what changes")
        user.click("Confirm the game")

    with user.answering(enter):
        user.menu_of("More", "Fill in")
    game = war.season.games[result.id]
    assert (game.kind, game.date, war.fighter("Zog").missions) == ("full", DAY, 1)


def test_a_past_roster_is_corrected_in_the_builder(war, session, user):
    war.play()

    def add_a_boy(builder):
        take(user, "Yoof")
        user.click("Use this")

    def put_right(dialog):
        with user.answering(add_a_boy):
            user.click("Edit the roster")
        user.click("See what changes")
        assert user.sees("Roster: changed")
        user.click("Confirm the correction")

    with user.answering(put_right):
        correct_entry(session, "Orks")
    *_, added = war.team("Orks").fighters.values()
    assert (len(war.team("Orks").fighters), added.missions) == (7, 1)


def test_a_resupply_for_a_fighter_who_now_died_is_done_again_without_him(war, session, user):
    game = war.play(out("Snik"))
    bought = (Purchase(one, Gear(f"for-{one}", "slugga", 10)) for one in ("Snik", "Nub"))
    war.do("resupply", {"force": "Orks", "changes": to_json(Basket(purchases=tuple(bought)))})

    def do_without(builder):
        user.click("Drop what no longer holds")
        user.click("Use this")

    def put_right(dialog):
        slay(user, "Snik")
        assert user.sees("Snik is no longer in the team.")
        user.click("Answer it again")
        with user.answering(do_without):
            user.click("Edit the Resupply")
        user.click("See what changes")
        user.click("Confirm the correction")

    with user.answering(put_right):
        correct_entry(session, game.id)
    assert "for-Nub" in [gear.id for gear in war.fighter("Nub").gear]
    assert not any(
        "organiser allowed" in one.effects_text for one in war.club.stream(war.id).live()
    )


def test_a_house_rule_that_was_never_meant_is_unticked(war, session, user):
    settings = ["shadow-war", "sequence", "settings"]
    amendments = [
        {"path": [*settings, name], "words": f"{name} is 2", "value": 2}
        for name in ("loss_caches", "draw_caches")
    ]
    rule = war.do("house-rules", {"amendments": {"amendments": amendments}})
    war.play()

    def put_right(dialog):
        user.click("loss_caches is 2")
        user.click("See what changes")
        user.click("Confirm the correction")

    with user.answering(put_right):
        correct_entry(session, rule.id)
    assert war.team("Guard").caches == 1


def test_a_past_house_rule_is_given_another_value(war, session, user):
    organiser = Organiser(club=session.club, campaign=session.campaign_id)
    rule = organiser.settings({"Caches for a loss": 3})
    war.play()

    def retype(editor):
        user.type("2", into="Caches for a loss")
        user.click("Save")

    def put_right(dialog):
        with user.answering(retype):
            user.click("Edit Numbers and switches")
        user.click("See what changes")
        user.click("Confirm the correction")

    with user.answering(put_right):
        correct_entry(session, rule.id)
    assert war.team("Guard").caches == 2


def test_a_correction_of_the_clubs_own_fighter_says_which_values_change(war, session, user):
    organiser = Organiser(club=session.club, campaign=session.campaign_id)
    rule = organiser.copy("ork-boyz", "Boy", {"Name": "Stormboy", "Points": 70})

    def retype(editor):
        user.type("85", into="Points")
        user.click("Save")

    def look(dialog):
        with user.answering(retype):
            user.click("Edit Stormboy")
        user.click("See what changes")
        assert user.sees("Corrected\nStormboy, Points: was 70, now 85")
        assert not user.sees("House rules: changed")
        user.click("Cancel")

    with user.answering(look):
        correct_entry(session, rule.id)


def test_what_a_campaign_relies_on_cannot_be_voided(war, session, messages):
    void_entry(session, war.team("Orks").player)
    assert "Winter war relies on this" in messages[0]


@pytest.mark.parametrize("game_id", ["kings-of-war"])
def test_an_armys_result_is_filled_in_as_a_battle(kings, session, user):
    sides = Side(kings.dwarfs, "lost"), Side(kings.rival, "won")
    result = session.do("result", result_answers(kings.season, DAY, sides))
    session.go(Place.GAMES)

    def enter(dialog):
        user.click("See what changes")
        user.click("Confirm the game")

    with user.answering(enter):
        user.menu_of("More", "Fill in")
    battle = kings.season.games[result.id]
    assert (battle.sides, battle.lineups[0].force) == (sides, kings.dwarfs)


@pytest.mark.parametrize("game_id", ["kings-of-war"])
def test_an_army_list_is_corrected_from_the_clubs_timeline(kings, session, user):
    session.go(Place.HISTORY)
    user.click("Club and army lists")
    user.pick("Kind of entry", "list")

    def put_right(dialog):
        user.type("Skirmish", into="List name")
        user.click("See what changes")
        user.click("Confirm the correction")

    with user.answering(put_right):
        user.menu_of("Change", "Correct")
    assert [one.name for one in kings.army(kings.dwarfs).lists] == ["Skirmish"]


@pytest.mark.parametrize("game_id", ["kings-of-war"])
def test_an_armys_second_list_is_edited_into_a_new_army(kings, session, user):
    kings.save(kings.roster("Dwarfs", "Bulwarkers (Horde)", limit=500), kings.army(kings.dwarfs).id)

    def put_right(dialog):
        user.click("A new army")
        with user.answering(lambda builder: user.click("Use this list")):
            user.click("Edit the list")
        user.type("Zhufbar", into="Army name")
        user.type("Kim", into="Player")
        user.click("See what changes")
        user.click("Confirm the correction")

    with user.answering(put_right):
        correct_entry(session, session.club.stream("club").entries[-1].id)
    assert [army.name for army in session.club.state.armies.values()] == ["Karak", "Zhufbar"]


def test_a_long_correction_shows_its_progress_and_can_be_cancelled(war, session, monkeypatch):
    first = war.play()
    war.play()
    head, shown, cancelled = session.club.head, [], Event()

    def cancel(dialog, future):
        shown.append(dialog.windowTitle())
        dialog.reject()
        cancelled.set()

    def slow_fold(state, entry):
        cancelled.wait(10)

    monkeypatch.setattr(WorkDialog, "watch", cancel)
    monkeypatch.setattr("campaign.club.corrections.plan.fold", slow_fold)
    void_entry(session, first.id)
    assert (shown, session.club.head) == (["Working out what changes"], head)
