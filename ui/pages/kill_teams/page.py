"""The campaign's kill teams, and each one's own page."""

from collections.abc import Iterator

from PySide6.QtWidgets import QStackedWidget

from campaign.club.league.standings import Standing
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.team import KillTeam, team_of

from ... import first_use
from ...session import Session
from ...theme import Space
from ...undoing import abandon
from ...widgets import (
    STRETCH,
    Banner,
    Button,
    Column,
    Command,
    Commands,
    EmptyState,
    Gauge,
    Grow,
    MenuButton,
    PageHeader,
    SearchField,
    Table,
    Tag,
    add,
    box,
    column,
    refill,
)
from ..page import Page
from ..standings.columns import force_cell
from ..standings.figures import figures_of
from .team_screen import TeamScreen, faction_line


class KillTeamsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._open = ""  # the team in view, if it is not the list
        self._table = Table("Kill teams", self._columns(), key=lambda row: row.force.id, hug=True)
        self._table.row_clicked.connect(self._open_row)
        self._table.row_activated.connect(self._open_row)
        self._search = SearchField("Search kill teams", self._table.set_filter)
        self._search.setMaximumWidth(220)
        self._new = Button("New kill team", self._enlist, kind="primary", icon="add")
        self._pasting = Button("Paste a list", self._paste)
        self._more = MenuButton("", self._commands)
        self._drafts = column()
        self._build = Button("Build a kill team", self._enlist, kind="primary", icon="add")
        self._empty = EmptyState(
            "No kill teams yet",
            "Build one here, or paste a list that you have already.",
            self._build,
            Button("Paste a list", self._paste),
            icon="forces",
        )
        header = PageHeader("Kill teams", "", self._search, self._pasting, self._new, self._more)
        listing = (header, self._drafts, self._table, Grow(self._empty, 100), STRETCH)
        self._list = box(column(*listing, spacing=Space.L))
        self._team = TeamScreen(session, lambda: self.show_subject(""))
        self._screens = QStackedWidget()
        self._screens.addWidget(self._list)
        self._screens.addWidget(self._team)
        add(self.body, Grow(self._screens))

    def visit(self, subject: str) -> None:
        self.show_subject(subject)

    def show_subject(self, subject: str) -> None:
        self._open = subject
        self.refresh()
        if self._open:
            self._team.take_focus()
        else:
            (self._build if self._table.isHidden() else self._table).setFocus()

    def print_subject(self) -> tuple[str, str]:
        return "roster", self._open

    def refresh(self) -> None:
        season = self.session.season
        if team := team_of(season, self._open):
            self._team.show_team(team)
            self._screens.setCurrentWidget(self._team)
            return
        self._open = ""
        self._screens.setCurrentWidget(self._list)
        rows = sorted(
            figures_of(self.session).everyone,
            key=lambda row: (row.force.status != "active", row.force.name.casefold()),
        )
        self._table.set_rows(rows)
        refill(self._drafts, *self._unfinished())
        editable = not self.session.read_only
        self._table.setVisible(bool(rows))
        self._search.setVisible(bool(rows))
        self._new.setVisible(bool(rows) and editable)
        self._pasting.setVisible(bool(rows) and editable)
        self._more.setVisible(editable)
        self._empty.setVisible(not rows)

    def _columns(self) -> list[Column[Standing]]:
        def team(row: Standing) -> KillTeam:
            assert isinstance(row.force, KillTeam)
            return row.force

        def caches(row: Standing) -> Gauge:
            target = book_for(self.session.season.overlay).settings.cache_target
            return Gauge(team(row).caches, target)

        return [
            Column("Kill team", lambda row: force_cell(self.session.season, row.force), stretch=2),
            Column("Player", lambda row: row.player.name, stretch=1),
            Column(
                "Faction",
                lambda row: faction_line(self.session.season, team(row)),
                stretch=2,
                muted=True,
            ),
            Column("Fighters", lambda row: len(team(row).fighters) or None, align="right"),
            Column("Value", lambda row: row.columns["value"] or None, align="right"),
            Column("W-D-L", lambda row: str(row.record), align="centre"),
            Column(book_for(self.session.season.overlay).worded("Caches"), caches),
            Column("", lambda row: list(_tags(row, team(row))), stretch=1),
        ]

    def _unfinished(self) -> Iterator[Banner]:
        for draft in self.session.app.drafts():
            if draft.kind == "enlist" and draft.answers:
                team = team_of(self.session.season, draft.answers.get("force", ""))
                name = team.name if team else draft.answers.get("name") or "A new kill team"
                yield self._draft_banner(f"{name}: still being built.", draft.id)

    def _draft_banner(self, text: str, draft: str) -> Banner:
        return Banner(
            text,
            Button("Abandon", lambda: abandon(self.session, draft), kind="quiet"),
            Button("Carry on", lambda: self.session.resume(draft)),
            tone="neutral",
            icon="draft",
        )

    def _commands(self) -> Commands:
        session = self.session
        return [
            Command("Import a file…", lambda: first_use.import_file(session), "import"),
            Command("Add a team kept on paper…", lambda: session.start("paper-force"), "file"),
        ]

    def _open_row(self, row: Standing) -> None:
        self.show_subject(row.force.id)

    def _enlist(self) -> None:
        self.session.start("enlist")

    def _paste(self) -> None:
        first_use.paste_list(self.session)


def _tags(row: Standing, team: KillTeam) -> Iterator[Tag]:
    if row.status:
        yield Tag(row.status, "good" if row.victor else "neutral")
    if team.on_paper:
        yield Tag("On paper")
    if team.supplies and team.status == "active":
        yield Tag("Resupply", "accent", "A Resupply is waiting")
    if held := [fighter.name for fighter in team.fighters.values() if fighter.captor]:
        yield Tag(f"{len(held)} captured", "danger", ", ".join(held))
