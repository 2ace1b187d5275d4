"""The preview of a list or roster, where its unknown names are settled."""

import copy

from PySide6.QtWidgets import QLineEdit, QWidget

from campaign.club.batch import Batch
from campaign.exchange.forces import Joining, joining
from campaign.exchange.pricing import Priced, price
from campaign.rules.army import ArmyGame
from campaign.rules.names import tidy
from campaign.rules.problems import Verdict
from campaign.rules.questions import Who
from campaign.rules.wording import counted
from campaign.rules.written import Line, WrittenList

from ..pages.building.fields import NameField, PlayerField, captioned
from ..pages.building.overruling import ask_overrule
from ..pages.building.verdict import verdict_chip
from ..places import Place
from ..session import Session
from ..widgets import STRETCH, Cell, Check, Chip, Column, Grow, Label, Table, add, row
from .preview import Preview
from .unmatched_names import UnmatchedNames, Unsettled


class ListPreview(Preview):
    """Raises Unreadable, before it is shown, for a fault that no choice here would mend."""

    def __init__(self, session: Session, written: WrittenList, name: str) -> None:
        self._names = UnmatchedNames(self._reprice)
        self._written, self._season = copy.deepcopy(written), session.season
        self._priced = self._price()
        word = session.game.force_word
        super().__init__(session, f"Import {'an' if word[0] in 'aeiou' else 'a'} {word}")
        self._entry: Joining | None = None
        self._name: QLineEdit = NameField("Name", lambda _: self._present())
        self._name.setText(written.heads.get("name") or name)
        self._player = PlayerField(lambda _: self._present())
        self._player.show_player(session.club.state, Who.named(written.heads.get("player", "")))
        self._total, self._chip = Label(role="heading"), Chip("")
        self._outcome = Label(role="muted", wrap=True)
        self._table = Table(
            "Roster", _COLUMNS, key=id, sortable=False, selectable=False, compact=True
        )
        self._table.setMinimumHeight(72)
        self.resize(self.minimumWidth(), 620)
        veteran = Check("Already mid-campaign", self._set_past, value=self._has_past())
        add(
            self.body,
            row(Grow(captioned(self._name)), Grow(captioned(self._player))),
            self._names,
            row(self._total, self._chip, STRETCH, veteran),
            Grow(self._table),
            self.notes,
            self._outcome,
        )
        veteran.setVisible(not isinstance(session.game, ArmyGame))
        self.add_button("Cancel", self.reject)
        self._edit = self.add_button("Open in the builder", self._open_in_builder)
        self._import = self.add_button("Import", self._see_through, "primary")
        self._show_roster()
        self._first_to_do().setFocus()

    def _first_to_do(self) -> QWidget:
        blank = next((one for one in (self._name, self._player) if not one.text()), None)
        last = self._import if self._import.isEnabled() else self._name
        return blank or self._names.first_open or last

    def _has_past(self) -> bool:
        return self._written.heads.get("mid-campaign", "").casefold() == "yes"

    def _set_past(self, has_past: bool) -> None:
        self._written.heads["mid-campaign"] = "yes" if has_past else "no"
        self._reprice()

    def _price(self) -> Priced | None:
        """None until a name that cannot be kept or left out has been settled."""
        try:
            with self._names.gathering() as settle:
                return price(self._written, self._season.game, self._season.rules, settle)
        except Unsettled:
            return None

    def _reprice(self) -> None:
        self._priced = self.session.attempt(self._price)
        self._show_roster()

    def _show_roster(self) -> None:
        priced, season = self._priced, self._season
        written = season.game.write_list(priced.roster, season.rules) if priced else WrittenList()
        self._table.set_rows(written.lines)
        total = counted(priced.verdict.total, "point") if priced else "Not priced yet"
        self._total.setText(", ".join(filter(None, (written.heads.get("faction"), total))))
        self._present()

    def _present(self) -> None:
        priced, club = self._priced, self.session.club
        name, player = tidy(self._name.text()), tidy(self._player.text())
        list_name = self._written.heads.get("list", "")
        entry = joining(self._season, priced.roster, name, player, list_name) if priced else None
        self._entry = entry
        unsettled = "Say what each unmatched name means." if self._names.are_open else ""
        obstacle = unsettled or (self._obstacle(entry) if entry else "The list cannot be read.")
        self._import.bar(obstacle)
        self._edit.bar(unsettled if entry else obstacle)
        self._outcome.setText(obstacle or (entry.sentence if entry else ""))
        self._outcome.set_tone("warning" if obstacle else None)
        self._chip.setVisible(bool(entry) and not unsettled)
        if not priced or not entry or unsettled:
            self.show_notes(())
        else:
            problems = entry.problems(club)
            self._chip.set(*verdict_chip(Verdict(0, problems, (), priced.verdict.provisional)))
            self.show_notes([*priced.notes, *entry.remarks(club)], problems)

    def _obstacle(self, entry: Joining) -> str:
        if not tidy(self._name.text()):
            return f"Give the {self._season.game.force_word} a name."
        if not entry.has_player:
            return "Say who plays it."
        return entry.obstacle(self.session.club) if entry.is_news else entry.sentence

    def _see_through(self) -> None:
        entry, session = self._entry, self.session
        if entry is None:
            return
        problems = entry.problems(session.club)
        note = ask_overrule(self, problems) if problems else ""
        if problems and not note:
            return

        def enter() -> tuple[Batch, str]:
            batch = session.club.batch()
            return batch, entry.enter(batch, note)

        if (entered := session.attempt(enter)) and self.commit(entered[0]):
            self.accept()
            session.go(Place.FORCES, entered[1])

    def _open_in_builder(self) -> None:
        if self._entry:
            self.accept()
            self.session.start(self._entry.draft.kind, self._entry.draft.answers)


def _with_what(line: Line) -> str:
    parts = [
        *(_in_brief(under) for under in line.under),
        *(f"{key.capitalize()}: {value}" for key, value in line.fields.items()),
    ]
    return ", ".join(parts)


def _in_brief(line: Line) -> str:
    name = line.fields.get("name", line.text) + " (typed in)" * line.typed_in
    fittings = ", ".join(map(_in_brief, line.under))
    return name + f" ×{line.copies}" * (line.copies > 1) + f" ({fittings})" * bool(fittings)


_COLUMNS: list[Column[Line]] = [
    Column("Type", lambda line: line.fields.get("name", line.text), strong=True),
    Column("Name", lambda line: line.own_name),
    Column("With", lambda line: Cell(_with_what(line), tip=_with_what(line)), stretch=1),
]
