"""One round's tables, each with the button that starts logging it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from campaign.club.league.nights import Table, bye_logged
from campaign.club.league.pairing import meetings
from campaign.rules.campaign import Played

from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Chip,
    Command,
    Divider,
    Grow,
    Item,
    Label,
    MenuButton,
    Scroll,
    Select,
    box,
    refill,
    row,
)

_NUMBER_WIDTH = 20
_ACTIONS_WIDTH = 224


class Board(Scroll):
    """Given `swap`, the names at tables not yet started can be changed."""

    def __init__(self, session: Session, swap: Callable[[str, str], None] | None = None) -> None:
        super().__init__(spacing=Space.S)
        self._session = session
        self._swap = swap
        self._movable: dict[str, str] = {}

    def show_round(self, tables: Sequence[Table], sitting_out: Sequence[str], after: int) -> None:
        """`after` is how many games had been played when the round was drawn."""
        session, season = self._session, self._session.season
        free = [*(force for one in tables if not one.started for force in one.pair), *sitting_out]
        movable = sorted(free, key=season.name_of) if self._swap and not session.read_only else []
        self._movable = {force: season.name_of(force) for force in movable}
        met, rescues = meetings(season), season.game.grudges(season)
        lines: list[Item] = []
        for number, table in enumerate(tables, 1):
            both = frozenset(table.pair)
            history = Chip("Rescue", "accent") if both in rescues else None
            history = history or (Chip("Rematch") if met[both] else None)
            first, second = map(self._seat, table.pair)
            seats = (Grow(first), Label("v", "muted"), Grow(second))
            lines += [_line(str(number), seats, self._actions(table, history)), Divider()]
        for force in sitting_out:
            seats = (Grow(self._seat(force)), Label(" "), Grow(_even(Label("sits out", "muted"))))
            lines.append(_line("", seats, [self._bye(force, after)] if self._swap else []))
        refill(self.body, *lines, STRETCH)

    def _seat(self, force: str) -> QWidget:
        name = self._session.season.name_of(force)
        if self._swap and force in self._movable:
            swap = partial(self._swap, force)
            return _even(Select(f"Swap {name} with", self._movable, swap, value=force))
        return _even(Label(name, "strong", elide=True))

    def _actions(self, table: Table, history: Chip | None) -> list[Item]:
        session = self._session
        if table.game:
            report = partial(session.go, Place.GAMES, table.game.id)
            return [Button(self._result(table.game), report, kind="link", elide=True)]
        if session.read_only:
            return []
        if table.draft:
            return [
                Chip("Playing", "info"),
                Button("Carry on", partial(session.resume, table.draft)),
            ]
        log = Button("Log game", partial(session.log_game, *table.pair))
        log.setAccessibleName(f"Log {' v '.join(map(session.season.name_of, table.pair))}")
        return [history, log, MenuButton("", partial(self._other_endings, *table.pair))]

    def _result(self, game: Played) -> str:
        winner = next((side for side in game.sides if side.outcome == "won"), None)
        return f"{self._session.season.side_name(winner)} won" if winner else "Drawn"

    def _other_endings(self, first: str, second: str) -> list[Command]:
        session, name = self._session, self._session.season.name_of
        sides, reverse = (
            {"force:0": first, "force:1": second},
            {"force:0": second, "force:1": first},
        )
        return [
            Command("Log only the result", partial(session.start, "result", sides)),
            Command(f"{name(first)} conceded", partial(session.do, "concession", sides)),
            Command(f"{name(second)} conceded", partial(session.do, "concession", reverse)),
        ]

    def _bye(self, force: str, after: int) -> Item:
        session = self._session
        if bye_logged(session.season, force, after):
            return Chip("Bye given", "good")
        if session.read_only:
            return None
        give = partial(session.do, "bye", {"force": force})
        return Button("Give the bye", give, tip="Counts it in the standings.")


def _even(widget: QWidget) -> QWidget:
    """Takes its share of the row whatever the length of the name, so that the rows line up."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return widget


def _line(number: str, seats: Sequence[Item], actions: Sequence[Item]) -> QLayout:
    label, buttons = Label(number, "muted"), box(row(STRETCH, *actions, spacing=Space.XS + 2))
    label.setFixedWidth(_NUMBER_WIDTH)
    buttons.setFixedSize(_ACTIONS_WIDTH, 34)
    return row(label, *seats, buttons)
