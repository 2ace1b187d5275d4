"""Plays a season of each game from an empty club, by keyboard alone.

python -m tests.support.keyboard_season [PLAYERS] [SEED]
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from random import Random
from statistics import median

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox

from campaign.club.league.nights import tonight
from campaign.rules.game import GAMES
from campaign.rules.questions import Number, Picks, Roll, Text, YesNo
from tests.support.builder import lines_of
from tests.support.keyboard import Keyboard
from tests.support.ui import find_all, text_on, visible
from ui.pages.building.choices import ChoiceList
from ui.pages.log_game.page import LogGamePage
from ui.questions.choices import DropDownChoice, GridChoice
from ui.questions.field import Field
from ui.theme import theme
from ui.widgets import SearchField
from ui.window import Window

PLAYERS = ("Ada", "Bo", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
_MOST_NIGHTS = 40


class Season:
    """What the club does, whichever the game. `costs` has the key presses of each game."""

    def __init__(self, keys, seed=0):
        self.keys, self.dice, self.session = keys, Random(seed), keys.window.session
        self.costs = []

    @contextmanager
    def dialog(self, *presses):
        """The keys to press in the dialog that the block opens. A function is called."""

        def answer(_):
            for press in presses:
                press() if callable(press) else self.keys.press(press)

        with self.keys.answering(answer):
            yield

    def found_club(self, game):
        keys = self.keys

        def fill():
            keys.type(f"{game} club")
            keys.pick("Game", GAMES[game].title)

        with self.dialog(fill, "Return"):
            keys.press("Ctrl+N")
        assert self.session.campaign.game == game

    def add_player(self, name):
        with self.dialog(lambda: self.keys.type(name), "Return"):
            self.keys.menu("Campaign", "Add a player")

    def club_night(self):
        keys = self.keys
        keys.press("Ctrl+5")
        keys.push("All")
        keys.push("Pair")
        for table in tonight(self.session.season):
            if self.is_won:
                return
            before = keys.presses
            keys.push(f"Log {' v '.join(map(self.session.season.name_of, table.pair))}")
            self.log_game()
            self.costs.append(keys.presses - before)
            self.after_game(table.pair)

    @property
    def is_won(self):
        return bool(self.session.season.victor)

    def after_game(self, forces):
        """Armies have nothing to do."""

    def log_game(self):
        keys, marked = self.keys, False
        played = len(self.session.season.games)
        for _ in range(200):
            if not isinstance(keys.window.page, LogGamePage):
                assert len(self.session.season.games) == played + 1
                return
            fields = visible(keys.front, Field)
            rows = [one for one in fields if isinstance(one, GridChoice)]
            if waiting := [one for one in fields if one.value is None]:
                in_hand = (one for one in waiting if one.isAncestorOf(keys.focus))
                self.answer(next(in_hand, waiting[0]))
            elif rows and not marked:
                marked = True
                for number in sorted(self.dice.sample(range(len(rows)), 2)):
                    if not any(o.hasFocus() and o.side == rows[number].side for o in rows):
                        keys.press("PgDown")
                    keys.reach(rows[number])
                    keys.type(self.dice.choice(rows[number].question.options[1:]).label[0].lower())
            else:
                keys.press("Return")
        raise AssertionError("The game never ends")

    def answer(self, field):
        keys, question = self.keys, field.question
        if not field.isAncestorOf(keys.focus):
            keys.reach(field)
        if isinstance(question, Roll):
            keys.type("".join(map(str, question.roll(self.dice))))
        elif isinstance(question, Number):
            keys.type(str(self.dice.randint(question.low, min(question.high, question.low + 9))))
        elif isinstance(question, Text):
            keys.type("Our own")
        elif isinstance(question, YesNo):
            keys.type(self.dice.choice("yn"))
        elif isinstance(field, DropDownChoice):
            keys.press("Down")
        elif isinstance(question, Picks):
            keys.push(next(one for one in _answers_in(field) if not one.isChecked()))
        else:
            self._choose(field, self.dice.choice(_answers_in(field)))

    def _choose(self, field, button):
        initial = button.text()[0].lower()
        if initial.isalpha() and not (initial == "r" and field.question.at_random):
            for _ in _answers_in(field):
                if not button.hasFocus():
                    self.keys.type(initial)
        self.keys.reach(button)
        self.keys.press("Space" if field.question.loses else "Return")

    def undo_and_redo(self):
        """Back as far as the last game, which reopens at its summary."""
        keys, session = self.keys, self.session
        games, forces = session.season.games, session.season.forces
        while session.season.games == games:
            keys.press("Ctrl+Z")
        assert isinstance(keys.window.page, LogGamePage)
        while session.club.redoable:
            keys.press("Ctrl+Y")
        assert (session.season.games, session.season.forces) == (games, forces)

    def tour(self):
        """Tab goes all the way round every page, and comes back."""
        for number in range(1, 10):
            self.keys.press(f"Ctrl+{number}", "Tab")
            self.keys.go_round()


class ShadowWarSeason(Season):
    def enlist(self, player, faction):
        keys = self.keys
        keys.press("Ctrl+2")
        keys.push("kill team")
        keys.push(faction)
        keys.type(f"{player}'s lot")
        keys.press("Tab")
        keys.type(player)
        self._fill_in("Sub-faction", "Mark", "Bonus")
        self._arm()
        while self._take(lambda line: line.detail == "Trooper", most=self._points_left() - 60):
            self._arm()
        keys.press("Ctrl+Return")
        assert keys.sees("Fit to fight"), f"{faction} were not enlisted"

    def _points_left(self):
        return int(self.keys.find("points left").text().split()[0])

    def _arm(self):
        """From the list that the builder says is compulsory, if it names one."""
        problems = text_on(self.keys.front)
        needed = "Take one from" in problems
        self._take(
            lambda line: f"from {line.group}" in problems if needed else line.group != "Fighters",
            most=50,
        )

    def _fill_in(self, *names):
        """Whichever of these lists the builder shows, with nothing chosen yet."""
        keys = self.keys
        for name in names:
            if any(one.currentIndex() == 0 for one in find_all(keys.front, name, QComboBox)):
                keys.reach(name, QComboBox)
                keys.press("Down")
        if not isinstance(keys.focus, SearchField):
            keys.press("Ctrl+F")

    def _take(self, fits, most):
        """Searches for one of the things on offer that there are points for."""
        offered = (one for one in lines_of(self.keys, "Choices") if fits(one) and not one.barred)
        names = [one.name for one in offered if int(one.figure) <= most and one.name.isascii()]
        if names:
            self.keys.type(self.dice.choice(names))
            self.keys.press("Return")
            self._fill_in("Mark", "Bonus")
        return bool(names)

    def after_game(self, forces):
        keys, season = self.keys, self.session.season
        if self.is_won:
            return
        for force in forces:
            if season.game.errands(season, force):
                keys.push(f"Resupply {season.name_of(force)}")
                self._take(lambda line: line.detail == "New Recruit", most=100)
                keys.press("Ctrl+Return")
                assert self.session.season.forces[force].supplies is None
        keys.press("Ctrl+5")

    def begin(self, players):
        self.found_club("shadow-war")
        factions = self.session.game.factions(self.session.season.rules).values()
        for player, faction in zip(players, factions, strict=False):
            self.add_player(player)
            self.enlist(player, faction)

    def play(self, players):
        self.begin(players)
        self.club_night()
        self.undo_and_redo()
        for _ in range(_MOST_NIGHTS):
            if not self.is_won:
                self.club_night()
        assert self.keys.sees("won the campaign")


class ArmySeason(Season):
    def build_army(self, player, faction):
        keys = self.keys
        keys.press("Ctrl+2")
        keys.push("New army" if self.session.season.forces else "Build an army")
        keys.push(faction)
        keys.type(f"{player}'s host")
        keys.press("Tab")
        keys.type(player)
        keys.press("Ctrl+F", "Down", "Return", "Down", "Return", "F2")
        keys.type("The Old Guard")
        if find_all(keys.front, "Options", ChoiceList):
            keys.reach("Options", ChoiceList)
            keys.press("End", "Space")
        if keys.sees("No problems") or keys.sees("Provisional"):
            keys.press("Ctrl+Return")
        else:
            with self.dialog(lambda: keys.type("A small game"), "Return"):
                keys.press("Ctrl+Return")
        assert keys.sees("Revise"), f"The {faction} list was not saved"

    def play(self, game, players, nights):
        self.found_club(game)
        factions = self.session.game.factions(self.session.season.rules).values()
        for player, faction in zip(players, factions, strict=False):
            self.build_army(player, faction)
        for _ in range(nights):
            self.club_night()
        self.undo_and_redo()


def _answers_in(field):
    return [one for one in visible(field, QAbstractButton) if one.isEnabled() and one.isCheckable()]


def _open_window(folder):
    """With settings and clubs of its own, so that nobody's real ones are touched."""
    os.environ["SHADOWWAR_CACHE"] = folder
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    QSettings().setValue("folder", folder)
    theme().choose("light")
    window = Window()
    window.resize(1280, 720)
    window.show()
    return window


def main(players=12, seed=0):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication(applicationName="keyboard-season", organizationName="keyboard-season")
    with tempfile.TemporaryDirectory() as folder:
        keys = Keyboard(_open_window(folder))
        for game in GAMES:
            if game == "shadow-war":
                (season := ShadowWarSeason(keys, seed)).play(PLAYERS[:players])
            else:
                (season := ArmySeason(keys, seed)).play(game, PLAYERS[:4], nights=3)
            season.tour()
            costs = season.costs
            print(f"{game}: {len(costs)} games, at a median of {median(costs):.0f} keys each")
        keys.window.close()
    app.shutdown()
    print(f"{keys.presses} keys in all", *(f"{n} x {f}" for f, n in keys.faults.items()), sep="\n")
    return bool(keys.faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
