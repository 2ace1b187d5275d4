"""The preview of orders or an updated list, on its way to a kill team's Resupply."""

from PySide6.QtCore import QSize

from campaign.app.kill_teams.from_home import basket_in, fill_in, outcome_of, under_way
from campaign.exchange.as_read import unread
from campaign.exchange.orders.message import rostered
from campaign.exchange.orders.resupplies import Addressed, SentResupply, read_resupply
from campaign.rules.problems import Refusal, Verdict
from campaign.rules.shadow_war.building.basket import Basket
from campaign.rules.shadow_war.team import KillTeam
from campaign.rules.written import WrittenList

from ..pages.building.verdict import verdict_chip
from ..session import Session
from ..theme import Space
from ..widgets import STRETCH, Check, Chip, Grow, Label, Select, add, row
from .preview import Preview
from .readings_table import ReadingsTable
from .unmatched_names import UnmatchedNames, Unsettled

_SIZE = (1320, 680)
_UNSETTLED = "Say what each unmatched name means."


class ResupplyPreview(Preview):
    """It fills the Resupply in, and leaves confirming to the builder."""

    def __init__(self, session: Session, written: WrittenList, found: Addressed) -> None:
        super().__init__(session, "A Resupply from home")
        self.is_a_new_team = False
        self._written, self._season = written, session.season
        self._sent: SentResupply | None = None
        self._begun = Basket()
        teams = sorted(rostered(self._season), key=lambda o: (o not in found.teams, not o.supplies))
        self._teams = {one.id: one for one in teams}
        labels = {one.id: one.name + " (no Resupply waiting)" * (not one.supplies) for one in teams}
        self._team = Select("Kill team", labels, lambda _: self._read())
        self._team.setPlaceholderText("Choose…")
        self._team.set_value(found.team.id if found.team else "")
        self._keep = Check("Keep what their Resupply holds already", self._kept, value=True)
        self._held = Label(role="muted", wrap=True)
        self._names = UnmatchedNames(self._read)
        self._table = ReadingsTable()
        self._total, self._chip = Label(role="heading"), Chip("")
        self._changes = Label(wrap=True)
        self._obstacle = Label(role="muted", wrap=True)
        self._obstacle.set_tone("warning")
        self._lay_out()
        self.add_button("Cancel", self.reject)
        self.add_button("It is a new team", self._take_as_new)
        self._open = self.add_button("Open the Resupply", self._see_through, "primary")
        self._read()
        first = self._open if self._open.isEnabled() else self._team
        (self._names.first_open or first).setFocus()

    def _lay_out(self) -> None:
        self.resize(self.screen().availableSize().boundedTo(QSize(*_SIZE)))
        add(
            self.body,
            row(Label("Kill team", "muted"), self._team, STRETCH, self._keep),
            self._held,
            Grow(row(Grow(self._table), self._names, spacing=Space.M)),
            row(self._total, self._chip, STRETCH),
            self._changes,
            self.notes,
        )
        self.buttons.insertWidget(0, self._obstacle, 100)

    def _kept(self, _: bool) -> None:
        self._read()

    def _read(self) -> None:
        team, self._sent = self._teams.get(self._team.value), None
        self._show_begun(team)
        obstacle = "Choose whose Resupply this is."
        try:
            with self._names.gathering() as settle:
                if team:
                    begun = self._begun if self._keep.isChecked() else None
                    self._sent = read_resupply(self._season, team, self._written, settle, begun)
                    obstacle = ""
        except Unsettled:
            obstacle = _UNSETTLED
        except Refusal as refusal:
            obstacle = str(refusal)
        obstacle = obstacle or _UNSETTLED * self._names.are_open
        self._open.bar(obstacle)
        self._obstacle.setText(obstacle)
        self._table.set_rows(self._sent.readings if self._sent else unread(self._written))
        self._show_outcome(None if obstacle else self._sent)

    def _show_begun(self, team: KillTeam | None) -> None:
        club, campaign = self.session.club, self._season.id
        self._begun = basket_in(under_way(club, campaign, team)) if team else Basket()
        is_begun = self._begun != Basket()
        if team and is_begun:
            held = " ".join(outcome_of(club, campaign, team, self._begun).changes)
            fate = "Kept" if self._keep.isChecked() else "This will be lost"
            self._held.setText(f"{fate}: {held or self._season.worded('Trade a cache.')}")
            self._held.set_tone(None if self._keep.isChecked() else "warning")
        for widget in (self._keep, self._held):
            widget.setVisible(is_begun)

    def _show_outcome(self, sent: SentResupply | None) -> None:
        for widget in (self._total, self._chip, self._changes):
            widget.setVisible(bool(sent))
        if sent is None:
            self.show_notes(self._names.reasons)
            return
        outcome = outcome_of(self.session.club, self._season.id, sent.team, sent.basket)
        self._total.setText(outcome.spending)
        self._chip.set(*verdict_chip(Verdict(0, outcome.problems)))
        self._changes.setText(" ".join(outcome.changes) or "This changes nothing.")
        self.show_notes([*sent.notes, *outcome.cautions], outcome.problems)

    def _take_as_new(self) -> None:
        self.is_a_new_team = True
        self.reject()

    def _see_through(self) -> None:
        session, sent = self.session, self._sent
        if editor := sent and session.attempt(lambda: fill_in(session.app, sent, self._begun)):
            self.accept()
            session.resume(editor.id)
        else:
            self._read()
