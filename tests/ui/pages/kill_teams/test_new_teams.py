"""What a new team is warned of, and changing its list before its first game."""

from tests.support.shadow_war import GUARD, War
from tests.support.team_builder import begin_team, take
from ui.places import Place


def test_a_team_that_could_be_enlisted_is_warned_of_unspent_points_and_an_unchosen_clan(user):
    begin_team(user, "Ork Boyz")
    assert not user.sees("unspent")
    take(user, "Boy", "Boy")
    assert user.sees(f"{1000 - 160 - 2 * 60} points are unspent")
    assert user.sees("they enlist as Goffs")
    assert not user.sees("No sub-faction is named")
    user.pick("Sub-faction", "Bad Moons")
    assert not user.sees("enlist as")


def test_a_list_can_be_edited_from_the_teams_page_until_its_first_game(user, session):
    war = War(session.club, session.campaign_id)
    begin_team(user, "Ork Boyz")
    take(user, "Boy", "Boy")
    user.click("Enlist")
    (team,) = war.season.forces
    user.click("Edit the list")
    take(user, "Yoof")
    assert user.sees(f"{1000 - 160 - 2 * 60 - 30} points left")
    user.click("Keep this list")
    assert [len(one.fighters) for one in war.season.forces.values()] == [4]
    war.enlist("Guard", GUARD)
    war.play(teams=(team, "Guard"))
    session.announce()
    session.go(Place.FORCES, team)
    assert not user.sees("Edit the list")
    assert (
        "changes only in a Resupply"
        in war.club.preview(session.app.sketch("enlist", {"force": team})).refusal
    )
