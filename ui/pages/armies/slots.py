"""A list's slots, used and allowed, in a small table. The allies have a row of their own."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from campaign.rules.army import Slot

from ...theme import Space
from ...widgets import Label, clear, column, set_tip


class SlotBar(QWidget):
    def __init__(self, slots: Sequence[Slot] = (), shared: str = "") -> None:
        super().__init__()
        self._cells = QGridLayout()
        self._shared = Label(role="small", wrap=True, centre=True)
        self.setLayout(column(self._cells, self._shared, spacing=0))
        self._cells.setContentsMargins(0, 0, 0, 0)
        self._cells.setHorizontalSpacing(Space.XS)
        self._cells.setVerticalSpacing(0)
        self.set(slots, shared)

    def set(self, slots: Sequence[Slot], shared: str = "") -> None:
        self._shared.setText(shared)
        self._shared.setVisible(bool(shared))
        spoken = (f"{slot.name} {_figure(slot)}" for slot in slots)
        self.setAccessibleName(f"Slots: {', '.join(spoken)}")
        set_tip(self, "\n".join(map(_tip, slots)))
        clear(self._cells)
        headings = list(dict.fromkeys(slot.heading or slot.name for slot in slots))
        for number, heading in enumerate(headings, 1):
            self._put(Label(heading, "small"), 0, number)
        for slot in slots:
            figure = Label(_figure(slot), "strong" if slot.allowed or slot.used else "muted")
            figure.set_tone("danger" if slot.used > slot.allowed else None)
            self._put(figure, 1 + slot.allied, 1 + headings.index(slot.heading or slot.name))
        if any(slot.allied for slot in slots):
            self._put(Label("Own", "small"), 1, 0)
            self._put(Label("Allied", "small"), 2, 0)

    def _put(self, label: Label, line: int, place: int) -> None:
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._cells.addWidget(label, line, place)
        label.show()  # or the table would be empty, and so shorter, until the next event


def _figure(slot: Slot) -> str:
    return f"{slot.used:,}/{slot.allowed:,}"


def _tip(slot: Slot) -> str:
    free = slot.allowed - slot.used
    room = f"{-free:,} too many" if free < 0 else f"room for {free:,} more"
    return f"{slot.name}: {slot.used:,} used, {room}"
