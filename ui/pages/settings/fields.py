"""A control for each form of blank that a game can describe."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.rules.amendable import Blank, Form
from campaign.rules.codec import Json

from ...theme import Space
from ...widgets import STRETCH, Button, Check, Flow, Select, clear, column, row


class Field(QWidget):
    edited = Signal()

    @abstractmethod
    def value(self) -> Json: ...

    @abstractmethod
    def set_value(self, value: Json) -> None: ...


class _Text(Field):
    def __init__(self, blank: Blank) -> None:
        super().__init__()
        self._blank = blank
        self._line = QLineEdit()
        self._line.setAccessibleName(blank.title)
        self._line.setMaxLength(300)
        self._line.textChanged.connect(self.edited)
        self.setLayout(row(self._line))
        self.setFocusProxy(self._line)

    def value(self) -> Json:
        return " ".join(self._line.text().split())

    def set_value(self, value: Json) -> None:
        self._line.setText("" if value is None else str(value))
        self._line.setCursorPosition(0)


class _Cell(_Text):
    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
        self._line.setMaxLength(max(16, len(str(blank.value))))
        self._line.setFixedWidth(self._width(blank))
        self.setFixedWidth(self._line.width())

    def _width(self, blank: Blank) -> int:
        needed = self.fontMetrics().horizontalAdvance(str(blank.value or "")) + Space.XL
        return max(needed, 54 if blank.line else 68)

    def value(self) -> Json:
        return super().value() or ("" if self._blank.value == "" else None)


class _Number(_Cell):
    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
        digits = QRegularExpression(f"{'[-+]?' * (blank.low < 0)}[0-9]{{0,6}}")
        self._line.setValidator(QRegularExpressionValidator(digits, self))

    def value(self) -> Json:
        text = self._line.text()
        return int(text) if text.strip("-+") else None


class _Phrases(_Text):
    def __init__(self, blank: Blank) -> None:
        super().__init__(blank)
        self._line.setMaxLength(2000)
        self._line.setPlaceholderText("With a semicolon between each")

    def value(self) -> Json:
        return [phrase.strip() for phrase in super().value().split(";") if phrase.strip()]

    def set_value(self, value: Json) -> None:
        super().set_value("; ".join(value or ()))


class _Switch(Field):
    def __init__(self, blank: Blank) -> None:
        super().__init__()
        self._check = Check(blank.label, lambda _: self.edited.emit())
        self.setLayout(row(self._check))

    def value(self) -> Json:
        return self._check.isChecked()

    def set_value(self, value: Json) -> None:
        self._check.setChecked(bool(value))


class _One(Field):
    def __init__(self, blank: Blank) -> None:
        super().__init__()
        self._select = Select(blank.title, blank.options, lambda _: self.edited.emit())
        self.setLayout(row(self._select, STRETCH))

    def value(self) -> Json:
        return self._select.value

    def set_value(self, value: Json) -> None:
        self._select.set_value(value)


class _Several(Field):
    def __init__(self, blank: Blank) -> None:
        super().__init__()
        self._order: list[str] = []
        self._checks = {
            key: Check(name, lambda _: self.edited.emit()) for key, name in blank.options.items()
        }
        for check in self._checks.values():
            check.setAccessibleName(f"{blank.title}: {check.accessibleName()}")
        self.setLayout(Flow(*self._checks.values(), spacing=Space.M))

    def value(self) -> Json:
        """In the order given, so that the same ticks are the same value."""
        keys = dict.fromkeys((*self._order, *self._checks))
        return [key for key in keys if key in self._checks and self._checks[key].isChecked()]

    def set_value(self, value: Json) -> None:
        self._order = list(value or ())
        for key, check in self._checks.items():
            check.setChecked(key in self._order)


class _Series(Field):
    def __init__(self, blank: Blank) -> None:
        super().__init__()
        self._names = blank.options
        self._keys: list[str] = []
        by_name = dict(sorted(blank.options.items(), key=lambda pair: pair[1].lstrip("'")))
        self._adder = Select(blank.title, {"": "Add…"} | by_name, self._add)
        self._adder.setFixedWidth(180)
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


_FIELDS: dict[Form, Callable[[Blank], Field]] = {
    "number": _Number,
    "cell": _Cell,
    "text": _Text,
    "switch": _Switch,
    "one": _One,
    "several": _Several,
    "series": _Series,
    "phrases": _Phrases,
}


def field_for(blank: Blank) -> Field:
    field = _FIELDS[blank.form](blank)
    field.set_value(blank.value)
    return field
