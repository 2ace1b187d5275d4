"""Builds kill teams through the window."""

from tests.support import builder
from ui.places import Place


def take(user, *names):
    """Recruits or buys each thing with a click."""
    for name in names:
        builder.take(user, "Choices", name)


def begin_team(user, faction, name="Mob", player="Sam"):
    """Leaves the builder open on a team that has only its leader."""
    user.window.session.go(Place.FORCES)
    user.click("kill team")
    user.click(faction)
    user.type(name, into="Team name")
    user.type(player, into="Player")


def select(user, fighter):
    builder.take(user, "Roster", fighter)
