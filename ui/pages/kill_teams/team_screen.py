"""One kill team, with everything that can be done to it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.club.history.timeline import Timeline
from campaign.rules.campaign import Campaign
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.resupply import budget
from campaign.rules.shadow_war.cards import FighterCard
from campaign.rules.shadow_war.team import KillTeam, captives
from campaign.rules.wording import counted, dotted, listed

from ... import first_use
from ...places import Place
from ...printing.photos import choose_photo, photo_of, remove_photo
from ...session import Session
from ...theme import Space
from ...widgets import (
    Banner,
    Button,
    Chip,
    Command,
    Commands,
    Grow,
    IconButton,
    MenuButton,
    PageHeader,
    column,
    refill,
    row,
)
from ..log_game.after_game import AfterGame
from ..standings.figures import figures_of
from .team_view import TeamView


def faction_line(campaign: Campaign, team: KillTeam) -> str:
    book = book_for(campaign.overlay)
    faction = book.factions.factions.get(team.faction)
    if faction is None or not team.sub_faction:
        return faction.name if faction else ""
    sub_faction = book.codex(team.faction).faction.sub_factions.get(team.sub_faction)
    return f"{faction.name}, {sub_faction.name}" if sub_faction else faction.name


class TeamScreen(QWidget):
    def __init__(self, session: Session, back: Callable[[], None]) -> None:
        super().__init__()
        self._session = session
        self._team = KillTeam("", "", "")
        self._status = Chip("")
        self._print = Button("Print", self._open_print_dialog, icon="print")
        self._log = Button("Log a game", lambda: session.log_game(self._team.id), kind="primary")
        more = MenuButton("", self._team_commands)
        self._header = PageHeader("", "", self._status, self._print, self._log, more)
        self._view = TeamView(self._fighter_commands, partial(photo_of, session))
        self._waiting = column()
        self._after_game = AfterGame(session)
        self.setFocusProxy(self._view.table)
        title = row(IconButton("back", "All kill teams", back), Grow(self._header))
        parts = (self._after_game, title, Grow(self._view), self._waiting)
        self.setLayout(column(*parts, spacing=Space.M))

    def show_team(self, team: KillTeam) -> None:
        session, self._team = self._session, team
        season = session.season
        standing = next(one for one in figures_of(self._session).rows if one.force.id == team.id)
        subtitle = (faction_line(season, team), standing.player.name)
        self._header.set(team.name, dotted(*subtitle))
        self._status.set(standing.status, "good" if standing.victor else "neutral")
        self._status.setVisible(bool(standing.status))
        self._print.setVisible(bool(team.fighters))
        self._log.setVisible(self._playing)
        self._after_game.refresh(team.id)
        story = Timeline(session.club, season.id).story
        self._view.show_team(season, team, story, str(standing.record))
        refill(self._waiting, *(self._banners() if self._playing else ()))

    def take_focus(self) -> None:
        if not self._after_game.focus_errand():
            self.setFocus()

    @property
    def _playing(self) -> bool:
        return self._team.status == "active" and not self._session.read_only

    def _starter(self, kind: str, **answers: str) -> Callable[[], object]:
        return lambda: self._session.start(kind, {"force": self._team.id, **answers})

    def _banners(self) -> Iterator[Banner]:
        season, team = self._session.season, self._team
        if team.on_paper:
            enter = Button("Enter the roster", self._starter("enlist"))
            yield Banner("This team's roster is kept on paper.", enter, icon="file")
        if team.supplies:
            points = counted(budget(book_for(season.overlay), team), "point")
            what, verb = ("gear swaps", "Swap") if team.supplies.swaps_only else (points, "Spend")
            spend = Button(verb, self._starter("resupply"))
            yield Banner(f"Resupply waiting: {what}.", spend, tone="accent", icon="crate")
        if taken := [one for one in team.fighters.values() if one.captor]:
            names = listed(f"{one.name} (by {season.name_of(one.captor)})" for one in taken)
            ransom = Button("Pay a ransom", self._starter("ransom"))
            yield Banner(f"Held captive: {names}.", ransom, tone="danger", icon="lock")
        if held := [one for one in captives(season) if one.captor == team.id]:
            names = listed(f"{one.fighter.name} ({one.team.name})" for one in held)
            release = Button("Release", self._starter("release"))
            yield Banner(f"Holding {names}.", release, tone="neutral", icon="lock")

    def _team_commands(self) -> Commands:
        session, team = self._session, self._team
        rostered = bool(team.fighters)

        copy = partial(first_use.copy_as_text, session, team.id)
        export = partial(first_use.export_force, session, team.id)
        yield Command("History", lambda: session.go(Place.HISTORY, team.id), "history")
        yield Command("Copy as text", copy, "duplicate", rostered)
        yield Command("Export…", export, "export", rostered)
        if session.read_only:
            return
        held = list(captives(session.season))
        lost = any(one.team.id == team.id for one in held)
        holding = any(one.captor == team.id for one in held)
        yield None
        yield self._command("rename-force")
        yield self._command("rename-fighters", rostered)
        yield None
        yield self._command("ransom", lost)
        yield self._command("swap-captives", lost and holding)
        yield self._command("release", lost or holding)
        yield None
        yield self._command("adjust-fighter", rostered or bool(team.departed))
        yield self._command("adjust-caches")
        yield self._command("adjust-points")
        yield None
        if team.status != "disbanded":
            yield self._command("retire" if team.status == "active" else "reinstate")

    def _fighter_commands(self, card: FighterCard) -> Commands:
        session = self._session
        yield Command("History", lambda: session.go(Place.HISTORY, card.id), "history")
        if not session.read_only:
            yield self._command("rename-fighters")
            yield self._command("adjust-fighter", fighter=card.id)
            whose = (session, self._team.id, card.id)
            yield Command("Choose a photo…", partial(choose_photo, *whose), "photo")
            if photo_of(session, card.id):
                yield Command("Remove the photo", partial(remove_photo, *whose))

    def _command(self, kind: str, enabled: bool = True, **answers: str) -> Command:
        name = self._session.club.procedure(self._session.campaign_id, kind).name
        return Command(f"{name}…", self._starter(kind, **answers), enabled=enabled)

    def _open_print_dialog(self) -> None:
        first_use.open_print_dialog(self._session, "roster", self._team.id)
