"""Shadow War's roll of the fallen, beside the fighters who took down most."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from campaign.club.history.timeline import WORDS_FOR_DEATH, Timeline
from campaign.rules.shadow_war.records import Fallen, Tally, fallen, takedowns

from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import STRETCH, Cell, Column, Grow, Label, Table, column, row
from ..standings.columns import force_cell

T = TypeVar("T", Fallen, Tally)


class RollOfHonour(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: tuple[Timeline, str] | None = None
        self._numbers: dict[str, int] = {}
        dead: list[Column[Fallen]] = [
            Column("Fallen fighter", _with_type, stretch=1),
            Column(
                "Kill team",
                lambda one: force_cell(session.season, one.team, strong=False),
                stretch=1,
            ),
            Column("Fate", lambda one: one.fate.capitalize(), muted=True),
            Column("Against", lambda one: one.against, stretch=1),
            Column("Game", lambda one: self._numbers.get(one.game), align="right"),
        ]
        deadly: list[Column[Tally]] = [
            Column("Deadliest fighter", _with_team, stretch=1),
            Column("Takedowns", lambda one: one.takedowns),
        ]
        self._fallen = _roll("The fallen", dead, "Nobody has fallen yet.")
        self._tallies = _roll("Takedowns", deadly, "None noted yet.")
        for table in (self._fallen, self._tallies):
            table.row_activated.connect(lambda one: session.go(Place.HISTORY, one.fighter.id))
        hint = "Double-click a fighter for their story. Takedowns are optional: note them "
        hint += "in a game's Result step."
        left, right = column(self._fallen, STRETCH), column(self._tallies, STRETCH)
        tables = row(Grow(left, 9), Grow(right, 4), spacing=Space.L)
        self.setLayout(column(Grow(tables), Label(hint, "small", wrap=True)))

    def show_roll(self, timeline: Timeline, force: str, text: str) -> None:
        season = self._session.season
        if (timeline, force) != self._shown:
            self._shown, self._numbers = (timeline, force), dict(timeline.numbers)
            dead, tallies = reversed(fallen(season)), takedowns(season, timeline.effects())
            self._fallen.set_rows(one for one in dead if force in ("", one.team.id))
            self._tallies.set_rows(one for one in tallies if force in ("", one.team.id))
        words = (one for one in text.casefold().split() if one not in WORDS_FOR_DEATH)
        self._fallen.set_filter(" ".join(words))
        self._tallies.set_filter(text)


def _roll(name: str, columns: list[Column[T]], empty: str) -> Table[T]:
    return Table(
        name, columns, key=lambda one: one.fighter.id, hug=True, two_lines=True, empty=empty
    )


def _with_type(one: Fallen) -> Cell:
    return Cell(one.fighter.name, strong=True, below=one.type_name)


def _with_team(tally: Tally) -> Cell:
    team = tally.team.name if tally.serving else f"Formerly of {tally.team.name}"
    return Cell(tally.fighter.name, strong=True, below=team)
