"""The list on which whoever came is ticked."""

from collections.abc import Collection

from PySide6.QtCore import Qt, Signal

from campaign.club.season import Season

from ...theme import Space
from ...widgets import STRETCH, Button, Card, Check, Grow, Label, Scroll, add, refill, row

_NAME_WIDTH = 170


class Attendance(Card):
    changed = Signal()

    def __init__(self) -> None:
        everyone = Button("All", lambda: self.tick(self._checks), kind="link")
        nobody = Button("None", lambda: self.tick(()), kind="link")
        super().__init__(title="Who came", actions=(everyone, nobody))
        self._names: dict[str, tuple[str, str]] = {}
        self._checks: dict[str, Check] = {}
        self._list = Scroll(spacing=Space.S)
        add(self.body, Grow(self._list))

    @property
    def present(self) -> set[str]:
        return {force for force, check in self._checks.items() if check.isChecked()}

    def tick(self, forces: Collection[str]) -> None:
        """These and no others."""
        self.blockSignals(True)
        for force, check in self._checks.items():
            check.setChecked(force in forces)
        self.blockSignals(False)
        self.changed.emit()

    def show_forces(self, season: Season) -> None:
        """Keeps the ticks."""
        names = {force.id: (force.name, season.player_of(force).name) for force in season.active()}
        if names == self._names:
            return
        present, self._names, self._checks = self.present, names, {}
        lines = []
        for force, (name, player) in names.items():
            fitted = self.fontMetrics().elidedText(
                name, Qt.TextElideMode.ElideRight, _NAME_WIDTH - 32
            )
            check = Check(fitted, lambda _: self.changed.emit(), value=force in present)
            check.setAccessibleName(name)
            check.setFixedWidth(_NAME_WIDTH)
            self._checks[force] = check
            lines.append(row(check, Grow(Label(player, "muted", elide=True))))
        refill(self._list.body, *lines, STRETCH)
