"""A roll: type the digit, click the face or the table's row, or press R."""

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QCursor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from campaign.rules.interview import Asked
from campaign.rules.questions import Result, Roll
from campaign.rules.wording import listed

from ..theme import Space, colours, note_keys
from ..widgets import STRETCH, Button, Grow, Label, add, row, set_tip
from ..widgets.status import tile
from .field import FramedField

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a 3 x 3 grid
_ROWS_WITH_REMINDERS = 6
_SPAN_WIDTH = 22


class DieFace(QAbstractButton):
    def __init__(self, face: int) -> None:
        super().__init__()
        self.face = face
        self.lit = False
        self.setAccessibleName(str(face))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFixedSize(QSize(32, 32))

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = colours()
        with QPainter(self) as painter:
            edge = ink.fill if self.lit or self.underMouse() else ink.edge
            tile(painter, self.rect(), ink.fill if self.lit else ink.control, edge, 7)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(ink.on_fill if self.lit else ink.text))
            for down, across in (divmod(int(pip), 3) for pip in _PIPS[self.face]):
                painter.drawEllipse(QPointF(9 + 7 * across, 9 + 7 * down), 2.4, 2.4)


class TableRow(QAbstractButton):
    """Pressed by a player who knows the result, and not the dice."""

    def __init__(self, result: Result, *, brief: bool) -> None:
        super().__init__()
        said = result.name if brief or not result.reminder else f"{result.name}. {result.reminder}"
        span, words = Label(result.span, "caption"), Label(said, "small", wrap=True)
        span.setMinimumWidth(_SPAN_WIDTH)
        line = row(span, Grow(words), spacing=Space.XS, margins=(Space.XS, 2, Space.XS, 2))
        line.setAlignment(span, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setAccessibleName(result.name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setEnabled(bool(result.id) and not result.barred)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        set_tip(self, result.barred.capitalize() or result.reminder)

    def paintEvent(self, event: QPaintEvent) -> None:
        is_under = self.rect().contains(self.mapFromGlobal(QCursor.pos()))  # rows move
        if self.underMouse() and is_under and self.isEnabled():
            with QPainter(self) as painter:
                tile(painter, self.rect(), colours().control, colours().fill, 5)


class DiceTable(QWidget):
    told = Signal(object)

    def __init__(self, table: tuple[Result, ...]) -> None:
        super().__init__()
        cells = QGridLayout(self)
        cells.setContentsMargins(0, 0, 0, 0)
        cells.setSpacing(0)
        brief = len(table) > _ROWS_WITH_REMINDERS
        depth = (len(table) + 1) // 2 if brief else len(table)
        for number, result in enumerate(table):
            half, line = divmod(number, depth)
            button = TableRow(result, brief=brief)
            button.clicked.connect(lambda _=False, result=result: self.told.emit(result))
            cells.addWidget(button, line, half)
            cells.setColumnStretch(half, 1)


class RollField(FramedField[Roll]):
    """Shows its table until it is rolled, and then just the result."""

    def __init__(self, question: Roll) -> None:
        super().__init__(question)
        self._thrown: list[int] = []  # of several dice, those entered so far
        self._faces = [DieFace(face) for face in range(1, question.sides + 1)]
        for die in self._faces:
            die.clicked.connect(lambda _=False, face=die.face: self._click(face))
        roller = Button("Roll", self.roll, kind="quiet", icon="dice", tip="Have it rolled (R)")
        roller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._score = Label(role="muted")
        self._result = Label(wrap=True)
        self._table: DiceTable | None = None
        prompt = row(Grow(Label(question.prompt, "strong", wrap=True)), self._score)
        faces = row(*self._faces, Space.S, roller, STRETCH, spacing=Space.XS)
        add(self.body, prompt, faces, self._result)
        self.setAccessibleName(question.prompt)
        self.setAccessibleDescription(f"Type each die of {question.notation}, or press R.")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def hint(self) -> str:
        halve = self.question.sides == 3 and self.value is None
        return "A D3 is half a D6, rounded up." if halve else self.question.hint

    def _click(self, face: int) -> None:
        note_keys(self, in_use=False)
        self.take_digit(face)

    def take_digit(self, digit: int) -> None:
        if not 1 <= digit <= (sides := self.question.sides):
            how = ": type each die" if self.question.count > 1 else ""
            halve = ", and is half a D6, rounded up" if sides == 3 else ""
            self.object_to(f"a D{sides} shows 1 to {sides}, not {digit}{halve or how}")
            return
        self.object_to("")
        self.setFocus()
        self._thrown.append(digit)
        if len(self._thrown) < self.question.count:
            self._show_dice()
        else:
            thrown, self._thrown = tuple(self._thrown), []
            self.give(thrown)

    def roll(self) -> None:
        self._thrown = []
        super().roll()

    def _tell(self, result: Result) -> None:
        note_keys(self, in_use=False)
        self.setFocus()
        self._thrown = []
        self.give(result)

    def show_table(self, wanted: bool) -> None:
        if wanted and self.question.table and self._table is None:
            self._table = DiceTable(self.question.table)
            self._table.told.connect(self._tell)
            self.body.addWidget(self._table)
        if self._table:
            self._table.setVisible(wanted)

    def show_value(self, asked: Asked) -> None:
        results = self.question.results(self.value) if self.value else []
        told = "\n".join(f"{one.name}. {one.reminder}".strip() for one in results)
        self._result.setText(told if len(results) == 1 else listed(one.name for one in results))
        set_tip(self._result, told if len(results) > 1 else "")
        self._result.setVisible(bool(results))
        self._show_dice()

    def _show_dice(self) -> None:
        question, faces = self.question, self._thrown or self.question.faces(self.value)
        for die in self._faces:
            die.lit = die.face in faces
        to_come = ["?"] * (question.count - len(faces))
        score = question.joint.join([*map(str, faces), *to_come])
        if question.summed and not question.tens and len(faces) > 1 and not to_come:
            score += f" = {sum(faces)}"
        self._score.setText(score if faces else "As told" if self.value else question.notation)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            super().keyPressEvent(event)
        elif self._thrown:
            self._thrown.pop()
            self._show_dice()
        else:
            self.give(None)
