"""What each side does next, offered where the players land once a game is confirmed."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from ... import first_use
from ...session import Session
from ...theme import Space
from ...widgets import Button, Card, Glyph, Grow, IconButton, Label, box, column, grid, refill, row

_MARGINS = (Space.M, Space.XS + 2, Space.XS + 2, Space.XS + 2)


class AfterGame(QWidget):
    """Stays until it is dismissed, or the next game is confirmed."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._body = column()
        self._errands: list[Button] = []
        self.setAccessibleName("After the game")
        self.setLayout(self._body)

    def refresh(self, force: str = "") -> None:
        """With a force, only if it played in that game."""
        session = self._session
        game = session.season.games.get(session.just_logged)
        forces = [side.force for side in game.sides if side.force] if game else []
        wanted = bool(forces) and force in ("", *forces) and not session.read_only
        self.setVisible(wanted)
        self._errands = []
        if wanted:
            close = IconButton("close", "Done with this game", self._dismiss)
            sides = grid(*(box(self._side(one)) for one in forces), columns=min(len(forces), 2))
            said = Label("Logged. Next:", "muted")
            line = row(Glyph("tick", "good"), said, Grow(sides), close, spacing=Space.M)
            refill(self._body, card := Card(line, margins=_MARGINS))
            card.show()  # at once, so that it can take the focus

    def focus_errand(self) -> bool:
        """False if neither side has anything left to do."""
        if self._errands:
            self._errands[0].setFocus()
        return bool(self._errands)

    def _side(self, force: str) -> QLayout:
        session = self._session
        name = session.season.name_of(force)
        buttons = [
            Button(link.label, partial(session.follow, link), icon="crate")
            for link in session.game.errands(session.season, force)
        ]
        self._errands += buttons
        print_roster = partial(first_use.open_print_dialog, session, "roster", force)
        buttons.append(Button("Print", print_roster, icon="print"))
        for button in buttons:
            button.setAccessibleName(f"{button.text()} {name}")
        return row(Label(name, "strong", elide=True), *buttons, Grow(None))

    def _dismiss(self) -> None:
        self._session.just_logged = ""
        self._session.drafts_changed.emit()  # so that every page drops it
