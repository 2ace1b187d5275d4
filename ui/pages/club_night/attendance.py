"""The list on which whoever came is ticked."""

from collections.abc import Collection, Iterable

from PySide6.QtCore import QSignalBlocker, Qt, Signal

from campaign.club.badges import badges
from campaign.club.season import Season
from campaign.rules.badges import Badge
from campaign.rules.campaign import Force

from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Check,
    Grow,
    Label,
    Scroll,
    add,
    badge_icon,
    column,
    refill,
    row,
)
from ...widgets.focus import as_one_stop

WIDTH = 252
_INDENT = 46  # a tick box, a badge and their gaps
_NAME_WIDTH = WIDTH - 2 * Space.L - _INDENT - Space.L


class Attendance(Card):
    changed = Signal()

    def __init__(self) -> None:
        everyone = Button("All", lambda: self.tick(self._checks), kind="link")
        nobody = Button("None", lambda: self.tick(()), kind="link")
        super().__init__(title="Who came", actions=(everyone, nobody))
        self._names: dict[str, tuple[str, str, Badge]] = {}
        self._checks: dict[str, Check] = {}
        self._list = Scroll(spacing=2)
        as_one_stop(self._list)
        add(self.body, Grow(self._list))
        self.setFocusProxy(everyone)

    @property
    def present(self) -> set[str]:
        return {force for force, check in self._checks.items() if check.isChecked()}

    def tick(self, forces: Collection[str]) -> None:
        """These and no others."""
        with QSignalBlocker(self):
            for force, check in self._checks.items():
                check.setChecked(force in forces)
        self.changed.emit()

    def show_forces(self, season: Season, forces: Iterable[Force] | None = None) -> None:
        """Keeps the ticks."""
        forces = season.active() if forces is None else forces
        worn = badges(season)
        names = {
            force.id: (force.name, season.player_of(force).name, worn[force.id]) for force in forces
        }
        if names == self._names:
            return
        present, self._names, self._checks = self.present, names, {}
        lines = []
        for force, (name, player, badge) in names.items():
            fitted = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
            check = Check(fitted, lambda _: self.changed.emit(), value=force in present)
            check.setIcon(badge_icon(badge))
            check.setAccessibleName(name)
            self._checks[force] = check
            beneath = row(_INDENT, Grow(Label(player, "small", elide=True)), spacing=0)
            lines.append(column(check, beneath, spacing=0))
        refill(self._list.body, *lines, STRETCH)
