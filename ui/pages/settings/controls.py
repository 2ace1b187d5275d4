"""A control for each form of field that a game can describe."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from campaign.rules.amendable import Form, RuleField
from campaign.rules.codec import Json

from ...theme import Space
from ...widgets import STRETCH, Button, Check, Flow, Select, clear, column, fixed, row


class Control(QWidget):
    edited = Signal()

    @abstractmethod
    def value(self) -> Json: ...

    @abstractmethod
    def set_value(self, value: Json) -> None: ...


class _Text(Control):
    def __init__(self, field: RuleField) -> None:
        super().__init__()
        self._field = field
        self._line = QLineEdit(maxLength=300)
        self._line.setAccessibleName(field.title)
        self._line.textChanged.connect(self.edited)
        self.setLayout(row(self._line))
        self.setFocusProxy(self._line)

    def value(self) -> Json:
        return " ".join(self._line.text().split())

    def set_value(self, value: Json) -> None:
        self._line.setText("" if value is None else str(value))
        self._line.setCursorPosition(0)


class _Cell(_Text):
    def __init__(self, field: RuleField) -> None:
        super().__init__(field)
        self._line.setMaxLength(max(16, len(str(field.value))))
        needed = self.fontMetrics().horizontalAdvance(str(field.value or "")) + Space.XL
        self._line.setFixedWidth(max(needed, 54 if field.line else 68))
        self.setFixedWidth(self._line.width())

    def value(self) -> Json:
        return self._field.meant_by(super().value()) or ("" if self._field.value == "" else None)


class _Number(_Cell):
    def __init__(self, field: RuleField) -> None:
        super().__init__(field)
        digits = QRegularExpression(f"{'[-+]?' * (field.low < 0)}[0-9]{{0,6}}")
        self._line.setValidator(QRegularExpressionValidator(digits, self))

    def value(self) -> Json:
        text = self._line.text()
        return int(text) if text.strip("-+") else None


class _Phrases(_Text):
    def __init__(self, field: RuleField) -> None:
        super().__init__(field)
        self._line.setMaxLength(2000)
        self._line.setPlaceholderText("With a semicolon between each")

    def value(self) -> Json:
        return [phrase.strip() for phrase in super().value().split(";") if phrase.strip()]

    def set_value(self, value: Json) -> None:
        super().set_value("; ".join(value or ()))


class _Passage(Control):
    def __init__(self, field: RuleField) -> None:
        super().__init__()
        self._box = QPlainTextEdit(tabChangesFocus=True)
        self._box.setAccessibleName(field.title)
        self._box.setFixedHeight(84)
        self._box.textChanged.connect(self.edited)
        self.setLayout(row(self._box))
        self.setFocusProxy(self._box)

    def value(self) -> Json:
        return self._box.toPlainText().strip()

    def set_value(self, value: Json) -> None:
        self._box.setPlainText(value or "")


class _Switch(Control):
    def __init__(self, field: RuleField) -> None:
        super().__init__()
        self._check = Check(field.label, lambda _: self.edited.emit())
        self.setLayout(row(self._check))

    def value(self) -> Json:
        return self._check.isChecked()

    def set_value(self, value: Json) -> None:
        self._check.setChecked(bool(value))


class _One(Control):
    def __init__(self, field: RuleField) -> None:
        super().__init__()
        self._select = Select(field.title, field.options, lambda _: self.edited.emit())
        self.setLayout(row(self._select, STRETCH))

    def value(self) -> Json:
        return self._select.value

    def set_value(self, value: Json) -> None:
        self._select.set_value(value)


class _Several(Control):
    def __init__(self, field: RuleField) -> None:
        super().__init__()
        self._order: list[str] = []
        self._checks = {
            key: Check(name, lambda _: self.edited.emit()) for key, name in field.options.items()
        }
        for check in self._checks.values():
            check.setAccessibleName(f"{field.title}: {check.accessibleName()}")
        self.setLayout(Flow(*self._checks.values(), spacing=Space.M))

    def value(self) -> Json:
        """In the order given, so that the same ticks are the same value."""
        keys = dict.fromkeys((*self._order, *self._checks))
        return [key for key in keys if key in self._checks and self._checks[key].isChecked()]

    def set_value(self, value: Json) -> None:
        self._order = list(value or ())
        for key, check in self._checks.items():
            check.setChecked(key in self._order)


class _Series(Control):
    def __init__(self, field: RuleField) -> None:
        super().__init__()
        self._names = field.options
        self._keys: list[str] = []
        by_name = dict(sorted(field.options.items(), key=lambda pair: pair[1].lstrip("'")))
        self._adder = fixed(180, Select(field.title, {"": "Add…"} | by_name, self._add))
        self._held = Flow(spacing=Space.XS)
        self.setLayout(column(self._held, row(self._adder, STRETCH), spacing=Space.XS))

    def value(self) -> Json:
        return list(self._keys)

    def set_value(self, value: Json) -> None:
        self._keys = list(value or ())
        clear(self._held)
        for place, key in enumerate(self._keys):
            name, remove = self._names.get(key, "Withdrawn"), partial(self._remove, place)
            self._held.addWidget(Button(name, remove, icon="close", tip=f"Take away {name}"))
        self.edited.emit()

    def _add(self, key: str) -> None:
        self._adder.set_value("")
        self.set_value([*self._keys, key])

    def _remove(self, place: int) -> None:
        self.set_value(self._keys[:place] + self._keys[place + 1 :])


_CONTROLS: dict[Form, Callable[[RuleField], Control]] = {
    "number": _Number,
    "cell": _Cell,
    "text": _Text,
    "passage": _Passage,
    "switch": _Switch,
    "one": _One,
    "several": _Several,
    "series": _Series,
    "phrases": _Phrases,
}


def control_for(field: RuleField) -> Control:
    control = _CONTROLS[field.form](field)
    control.set_value(field.value)
    return control
