"""Choosing a force's colour and emblem, by sight."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from campaign.club.badges import also_wearing, badges
from campaign.rules.badges import COLOURS, EMBLEMS
from campaign.rules.wording import listed

from ..session import Session
from ..theme import Space
from ..widgets import (
    BadgeView,
    Button,
    Dialog,
    Flow,
    Grow,
    Label,
    add,
    badge_icon,
    box,
    column,
    row,
)
from ..widgets.focus import as_one_stop

_SWATCH = 28


class BadgeDialog(Dialog):
    def __init__(self, session: Session, force: str) -> None:
        super().__init__(session.front, "Change badge", width=560)
        self._session, self._force = session, force
        self._worn = self._badge = badges(session.season)[force]
        self._swatches: dict[tuple[str, str], Button] = {}
        self._preview, self._about = BadgeView(self._badge, 56), Label(role="muted", elide=True)
        name = Label(session.season.name_of(force), "title", elide=True)
        add(
            self.body,
            row(self._preview, Grow(column(name, self._about, spacing=0)), spacing=Space.M),
            Label("Colour", "strong"),
            self._choice("colour", COLOURS),
            Label("Emblem", "strong"),
            self._choice("emblem", EMBLEMS),
        )
        self.add_buttons("Use this badge", self._keep)
        self._present()

    def _choice(self, part: str, options: Iterable[str]) -> QWidget:
        buttons = []
        for option in options:
            name = option.capitalize()
            button = Button("", partial(self._pick, part, option), kind="quiet", tip=name)
            button.setAccessibleName(name)
            button.setCheckable(True)
            button.setIconSize(QSize(_SWATCH, _SWATCH))
            self._swatches[part, option] = button
            buttons.append(button)
        group = box(column(Flow(*buttons, spacing=Space.XS)))
        group.setFocusProxy(self._swatches[part, getattr(self._badge, part)])
        as_one_stop(group)
        return group

    def _pick(self, part: str, option: str) -> None:
        self._badge = replace(self._badge, **{part: option})
        self._present()

    def _present(self) -> None:
        for (part, option), button in self._swatches.items():
            would_be = replace(self._badge, **{part: option})
            button.setIcon(badge_icon(would_be))
            button.setChecked(would_be == self._badge)
        twins = listed(f.name for f in also_wearing(self._session.season, self._force, self._badge))
        self._preview.set(self._badge)
        self._about.setText(self._badge.name.capitalize() + f", as worn by {twins}" * bool(twins))
        self._about.set_tone("warning" if twins else None)

    def _keep(self) -> None:
        answers = {"force": self._force, "colour": self._badge.colour, "emblem": self._badge.emblem}
        if self._badge == self._worn or self._session.do("badge", answers):
            self.accept()


def change_badge(session: Session, force: str) -> None:
    BadgeDialog(session, force).run()
