"""An army's life in each game, through the window alone."""

import pytest
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from tests.support.builder import take
from tests.support.ui import settle, visible
from ui.places import Place
from ui.widgets import Label
from ui.widgets.lettering import height_in

# Faction, first unit and its price, second unit and its price, the scenario and a fate.
GAMES = {
    "kings-of-war": ("Dwarfs", "Ironclad (Regiment)", 110, "Dwarf Lord", 105, "Kill", "Routed"),
    "kings-of-war-historical": (
        *("Master List", "Spearmen (Horde)", 200, "Warriors (Regiment)", 100, "Kill", "Routed"),
    ),
    "chronopia": (
        *("Dwarven", "Vulture Mallet Warriors", 120, "Dark-Axe Warriors", 128),
        *("Victory Points", "Fled"),
    ),
}


def field(user, key):
    settle()
    return next(one for one in user.front.findChildren(QWidget, key) if one.isVisible())


def score(user, side, points):
    user.type(str(points), into=field(user, f"score:{side}").findChild(QAbstractSpinBox))


def against_a_guest(user):
    user.click("Log a game", within=user.window.page)
    user.click("A guest", within=field(user, "force:1"))


def confirm(user):
    user.click("Next")
    user.click("Confirm")


@pytest.mark.parametrize("game_id", GAMES)
def test_an_army_is_built_fights_is_revised_fights_again_and_has_a_history(
    war, session, user, game_id
):
    faction, first, first_price, second, second_price, scenario, fate = GAMES[game_id]
    user.click("Build an army")
    user.click(faction)
    user.type("Iron Host", into="Army name")
    user.type("Sam", into="Player")
    take(user, "Units to add", first)
    user.type("Old Guard", into="Unit name")
    user.click("Save the list")
    (force,) = war.season.forces
    (guard,) = war.units(force)

    against_a_guest(user)
    user.pick("Scenario", scenario)
    user.click("Next")
    score(user, 0, 400)
    score(user, 1, 10)
    confirm(user)

    session.go(Place.FORCES)
    user.click("Revise")
    take(user, "Units to add", second)
    user.click("Save the list")
    assert user.sees(f"Added {second}: {second_price} points.")
    assert user.sees(f"The total went from {first_price} to {first_price + second_price} points.")

    against_a_guest(user)
    user.click("Record each unit's fate")
    user.click("Next")
    user.click(fate, within=field(user, f"fate:0:{guard.id}"))
    user.click("Next")
    user.click("Old Guard", within=field(user, f"killers:{force}"))
    user.click("Old Guard", within=field(user, f"honoured:{force}"))
    user.type("Last stand", into="Honour: Old Guard")
    user.click("Next")
    user.click("Guest", within=field(user, "winner"))
    confirm(user)

    session.go(Place.FORCES)
    user.click("Record")
    assert user.sees("Guest | 1 | 0 | 1")
    assert user.sees(f"{scenario} | 1 | 0 | 0")
    user.click("Service")
    assert user.sees(f"Old Guard {first} |  | 2 | 1-0-1 | 0 of 1 | 1 | 1")
    assert user.sees(f"{second} |  | 1 | 0-0-1 | 1 of 1 | 0 | 0")
    user.click("Chronicle")
    for told in ("Victory over Guest", "400 to 10.", "joined the ranks", "Last stand"):
        assert user.sees(told)

    def read(dialog):
        assert user.sees(f"{first_price + second_price} of ")
        user.click("Close")

    with user.answering(read):
        user.click("As fielded")


def test_logging_only_a_result_takes_ten_inputs_or_fewer(war, dwarfs, user):
    war.paper("Pencilled")
    user.click("Log a game")
    user.click("Karak Watch", within=field(user, "force:0"))
    user.click("Pencilled", within=field(user, "force:1"))
    user.click("Next")
    user.click("Pencilled", within=field(user, "winner"))
    confirm(user)

    (game,) = war.season.games.values()
    assert [side.outcome for side in game.sides] == ["lost", "won"]
    assert game.lineups[0].points == 180
    assert user.inputs <= 10


def test_a_long_chronicle_is_told_a_dozen_passages_at_a_time(war, dwarfs, session, user):
    rival = war.paper("Pencilled")
    for _ in range(12):
        war.fight(dwarfs, rival, {"winner": "0"})
    session.announce()
    session.go(Place.FORCES, dwarfs)
    user.click("Chronicle")
    assert user.sees("It was their first battle")
    assert not user.sees("The army was raised")
    user.click("Earlier")
    assert user.sees("The army was raised")
    assert not user.sees("Earlier")


def test_like_units_can_be_told_apart_when_their_fates_are_asked(war, session, user):
    lancers = "Sisterhood Panther Lancers (Regiment)"
    war.enlist("Golden Host", war.roster("Basileans", lancers, lancers))
    session.announce()
    against_a_guest(user)
    user.click("Record each unit's fate")
    user.click("Next")
    name = next(one for one in visible(user.front, Label) if one.text() == f"{lancers} 2")
    assert height_in(name.font(), name.text(), name.width()) <= name.height()
