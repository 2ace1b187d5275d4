"""What an army has done: its record, its units' service and its chronicle."""

from collections.abc import Iterator
from itertools import chain, islice

from PySide6.QtWidgets import QLayout, QWidget

from campaign.club.armies.chronicle import Passage, latest_first, service_story
from campaign.club.armies.history import ArmyHistory, Engagement, Service
from campaign.club.league.meetings import Record

from ...places import Place
from ...session import Session
from ...theme import Space, Tone
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Cell,
    Column,
    Dialog,
    Glyph,
    Grow,
    Label,
    Reader,
    Scroll,
    StatTile,
    Table,
    Tag,
    box,
    column,
    refill,
    row,
)
from ..standings.columns import record_column
from .view import ArmyView

_PASSAGES_AT_ONCE = 12
_LONGEST_STORY = 100  # battles
_BADGES: dict[str, tuple[str, Tone]] = {
    "won": ("trophy", "good"),
    "drawn": ("games", "neutral"),
    "lost": ("skull", "danger"),
    "": ("edit", "info"),
}


class RecordTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._tiles = [StatTile(name) for name in ("Battles", "Won", "Drawn", "Lost")]
        self._opponents, self._scenarios = _record_table("Opponent"), _record_table("Scenario")
        tiles = row(*map(Grow, self._tiles), spacing=Space.M)
        sides = (column(table, STRETCH, spacing=0) for table in (self._opponents, self._scenarios))
        tables = row(*map(Grow, sides), spacing=Space.M)
        note = Label("Across all of the club's campaigns, without byes and concessions.", "small")
        self.setLayout(column(tiles, tables, note, STRETCH, spacing=Space.M))

    def show_history(self, history: ArmyHistory) -> None:
        record = history.record
        figures = (record.played, record.won, record.drawn, record.lost)
        for tile, figure in zip(self._tiles, figures, strict=True):
            tile.set(figure)
        self._opponents.set_rows(history.by_opponent().items())
        self._scenarios.set_rows(history.by_scenario().items())


def _record_table(heading: str) -> Table[tuple[str, Record]]:
    columns: list[Column[tuple[str, Record]]] = [
        Column(heading, lambda pair: pair[0], stretch=1, strong=True),
        Column("Won", lambda pair: pair[1].won),
        Column("Drawn", lambda pair: pair[1].drawn),
        Column("Lost", lambda pair: pair[1].lost),
    ]
    name = f"Record by {heading.lower()}"
    return Table(name, columns, hug=True, selectable=False, empty="No battles yet.")


class ServiceTab(QWidget):
    def __init__(self) -> None:
        super().__init__()
        columns: list[Column[Service]] = [
            Column("Unit", _unit_cell, stretch=1),
            Column("", lambda one: [] if one.lists else [Tag("Stood down")]),
            Column("Battles", lambda one: one.record.played),
            record_column(lambda one: one.record),
            Column(
                "Survived", lambda one: one.survived, align="right", tip="Where fates were recorded"
            ),
            Column("Kills", lambda one: one.kills if one.deeds else None, align="right"),
            Column("Honours", lambda one: len(one.honours)),
        ]
        self._table = Table("Service records", columns, key=lambda one: one.unit, hug=True)
        self._name, self._story = Label(role="strong", elide=True), Label(role="muted", wrap=True)
        story = Card(self._name, Grow(Reader("Its battles", self._story, STRETCH)), margins=Space.M)
        story.setMinimumHeight(150)
        self._table.selection_changed.connect(self._tell)
        self.setLayout(column(self._table, Grow(story), spacing=Space.M))

    def show_history(self, history: ArmyHistory) -> None:
        self._table.set_rows(history.services())
        self._table.select_any()

    def _tell(self, service: Service | None) -> None:
        self._name.setText(service.name if service else "")
        lines = service_story(service, _LONGEST_STORY) if service else []
        self._story.setText("\n".join(lines) or "No battles yet.")


def _unit_cell(service: Service) -> Cell:
    note = "" if service.name.startswith(service.type) else service.type
    return Cell(service.name, strong=True, note=note, tip="\n".join(service.lists))


class ChronicleTab(Scroll):
    """The latest first."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._untold: Iterator[Passage] = iter(())

    def show_history(self, history: ArmyHistory) -> None:
        self._untold = latest_first(history)
        self._card = Card(spacing=Space.L)
        self._more = Button("Earlier", self._tell_more, icon="down")
        refill(self.body, self._card, row(self._more, STRETCH), STRETCH)
        self._tell_more()
        if not self._card.body.count():
            self._card.body.addWidget(Label("Its story begins with its first battle.", "muted"))

    def _tell_more(self) -> None:
        # In one box, or Qt would lay the whole card out again for each label that appears.
        if passages := list(islice(self._untold, _PASSAGES_AT_ONCE)):
            self._card.body.addWidget(box(column(*map(self._passage, passages), spacing=Space.L)))
        following = list(islice(self._untold, 1))
        self._untold = chain(following, self._untold)
        self._more.setVisible(bool(following))

    def _passage(self, passage: Passage) -> QLayout:
        one = passage.engagement
        icon, tone = _BADGES[one.side.outcome if one else ""]
        head = row(
            Label(passage.heading, "strong", elide=True),
            Label(passage.dateline, "small", elide=True),
            STRETCH,
            Button(
                "List in use" if one.credited else "As fielded",
                lambda: self._show_fielded(one),
                kind="link",
            )
            if one and one.lineup
            else None,
            Button("Report", lambda: self._show_report(one), kind="link") if one else None,
        )
        words = column(
            head,
            Label(" ".join(passage.sentences), wrap=True) if passage.sentences else None,
            Label(passage.notes, "muted", wrap=True) if passage.notes else None,
            spacing=2,
        )
        return row(column(Glyph(icon, tone, 32, badge=True), STRETCH), Grow(words), spacing=Space.M)

    def _show_fielded(self, one: Engagement) -> None:
        if sheet := one.sheet():
            view = ArmyView()
            view.setMinimumHeight(460)
            known = "In use for" if one.credited else "As fielded in"
            title = f"{known} game {one.number} of {one.season.info.name}"
            dialog = Dialog(self, title, Grow(view), width=820)
            view.show_sheet(sheet)
            dialog.add_button("Close", dialog.accept, "primary")
            dialog.run()

    def _show_report(self, one: Engagement) -> None:
        session = self._session
        session.switch_to(one.season.id)
        session.go(Place.GAMES, one.game.id)
