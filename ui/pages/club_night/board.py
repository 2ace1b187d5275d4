"""One round's tables, each with the button that starts logging it."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import permutations, zip_longest

from PySide6.QtWidgets import QWidget

from campaign.app.tonight import how_far, outcome_of
from campaign.club.league.pairing import meetings
from campaign.club.league.records import Round
from campaign.club.league.rounds import round_answers
from campaign.club.league.running import seats_answers, with_a_three_way
from campaign.club.league.schedule import RoundTable, Schedule
from campaign.club.league.telling import scores_of, with_player

from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Chip,
    Command,
    Commands,
    Divider,
    Grow,
    Item,
    Label,
    MenuButton,
    Scroll,
    Tag,
    box,
    column,
    fixed,
    refill,
    row,
    scroll_to,
)
from .seat import even, seat

_TO_LOG = "to-log"
_NUMBER_WIDTH = 20
_ACTIONS_WIDTH = 224
_RESCUE, _REMATCH = Tag("Rescue", "accent"), Tag("Rematch")


class Board(Scroll):
    """Given `swap`, the names at tables not yet started can be changed."""

    def __init__(self, session: Session, swap: Callable[[str, str], None] | None = None) -> None:
        super().__init__(spacing=Space.S)
        self._session = session
        self._swap = swap
        self._movable: dict[str, str] = {}
        self._lines: list[QWidget] = []
        self._progress: dict[str, Chip] = {}  # by draft

    def show_tables(self, schedule: Schedule, round_: Round) -> None:
        session, season, tables = self._session, schedule.season, schedule.tables(round_)
        free = [*(f for one in tables if not one.started for f in one.pair), *round_.sitting_out]
        is_fixed = session.read_only or round_.closed or round_.kind == "knockout"
        movable = sorted(free, key=season.name_of) if self._swap and not is_fixed else []
        self._movable = {force: with_player(season, force) for force in movable}
        met, rescues = meetings(season), season.game.grudges(season)
        self._lines, self._progress = [], {}
        for table in tables:
            both = frozenset(table.pair)
            history = _RESCUE if both in rescues else _REMATCH if met[both] else None
            self._lines.append(
                self._table_line(table, None if round_.kind == "knockout" else history)
            )
        self._lines += [self._bye_line(schedule, round_, one) for one in round_.sitting_out]
        if not tables:
            waits = "Its tables fill as the round before is played."
            text = waits if round_.kind == "knockout" else "It has not been paired yet."
            self._lines.append(Label(text, "muted", centre=True))
        refill(self.body, *self._lines, STRETCH)
        for line in self._lines:
            line.show()  # at once, so that it can take the focus
        self.show_progress()

    def show_progress(self) -> None:
        app = self._session.app
        for draft in (one for one in app.open_games() if one.id in self._progress):
            self._progress[draft.id].set(how_far(app.edit(draft.id)), "info")

    def focus_next_table(self) -> bool:
        """False if every game has been logged."""
        for line in self._lines:
            if button := line.findChild(Button, _TO_LOG):
                button.setFocus()
                scroll_to(button)
                return True
        return False

    def _table_line(self, table: RoundTable, history: Tag | None) -> QWidget:
        chip = Chip(history.text, history.tone) if history and not table.started else None
        seats = [self._seat(one) for one in table.pair]
        return _line(str(table.number), seats, [chip, *self._actions(table)])

    def _bye_line(self, schedule: Schedule, round_: Round, force: str) -> QWidget:
        session, end = self._session, None
        started = [table.pair for table in schedule.tables(round_) if table.started]
        is_given = round_.kind == "paired" and schedule.has_bye(round_, force)
        is_due = round_.kind == "paired" and not (round_.closed or is_given)
        sits_out = "has the bye when the round closes" if is_due else "sits out"
        if (
            is_due
            and force in self._movable
            and (three := with_a_three_way(schedule.season, round_, started))
        ):
            end = Button(
                "Make a three-way table", partial(session.do, "round", round_answers(three))
            )
        seats = (self._seat(force), even(Label(sits_out, "muted", wrap=True)))
        return _line("", seats, [Chip("Bye given", "good") if is_given else end])

    def _seat(self, force: str) -> QWidget:
        swaps = partial(self._swaps, force) if force in self._movable else None
        return seat(self._session.season, force, swaps)

    def _swaps(self, force: str) -> Commands:
        for other, name in self._movable.items():
            if self._swap and other != force:
                yield Command(f"Swap with {name}", partial(self._swap, force, other))

    def _actions(self, table: RoundTable) -> list[Item]:
        session = self._session
        if table.game:
            report = partial(session.go, Place.GAMES, table.game.id)
            outcome, tip = outcome_of(session.app, table.game), "See the game, or correct it."
            link = Button(outcome, report, kind="link", elide=True, tip=tip)
            scores = Label(scores_of(table.game, table.pair), "small")
            return [column(row(STRETCH, link), row(STRETCH, scores), spacing=0)]
        if session.read_only:
            return []
        names = " v ".join(map(session.season.name_of, table.pair))
        if table.draft:
            resume = Button("Carry on", partial(session.resume, table.draft))
            resume.setAccessibleName(f"Carry on with {names}")
            resume.setObjectName(_TO_LOG)
            return [self._progress.setdefault(table.draft, Chip("")), resume]
        log = Button("Log game", partial(self._play, table))
        log.setAccessibleName(f"Log {names}")
        log.setObjectName(_TO_LOG)
        more = MenuButton("", partial(self._other_endings, table))
        more.setAccessibleName(f"More for {names}")
        return [log, more]

    def _play(self, table: RoundTable) -> None:
        session = self._session
        session.attempt(lambda: session.resume(session.app.play_table(table).id))

    def _other_endings(self, table: RoundTable) -> Commands:
        session, season = self._session, self._session.season
        seats = seats_answers(season, table)
        yield Command("Log just a result", partial(session.start, "result", seats))
        for loser, winner in permutations(table.pair) if len(table.pair) == 2 else ():
            answers = seats | {"force:0": loser, "force:1": winner}
            yield Command(
                f"{season.name_of(loser)} conceded", partial(session.do, "concession", answers)
            )
        if table.round.kind != "knockout":
            answers = {"table": table.round.id, "forces": list(table.pair)}
            yield Command("Not played: a loss for both", partial(session.do, "forfeit", answers))


def _line(number: str, seats: Sequence[QWidget], actions: Sequence[Item]) -> QWidget:
    """Two seats abreast, so that a table of three or four keeps its names whole."""
    label, buttons = Label(number, "muted"), box(row(STRETCH, *actions, spacing=Space.XS + 2))
    label.setFixedWidth(_NUMBER_WIDTH)
    buttons.setFixedSize(_ACTIONS_WIDTH, 42)
    rows = []
    for first, second in zip_longest(seats[::2], seats[1::2]):
        between = fixed(Space.M, Label("v" if number and second else "", "muted", centre=True))
        rows.append(row(Grow(first), between, Grow(second or even(QWidget()))))
    return box(column(row(label, Grow(column(*rows, spacing=Space.XS)), buttons), Divider()))
