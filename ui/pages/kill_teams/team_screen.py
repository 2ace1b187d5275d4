"""One kill team, with everything that can be done to it."""

from collections.abc import Callable
from functools import partial
from itertools import starmap

from PySide6.QtWidgets import QWidget

from campaign.app.kill_teams.actions import can_play, team_actions, team_waiting
from campaign.club.badges import badge_of
from campaign.club.history.timeline import Timeline
from campaign.rules.campaign import Campaign
from campaign.rules.game import Waiting
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.enlisting import revision_link
from campaign.rules.shadow_war.cards import FighterCard
from campaign.rules.shadow_war.team import KillTeam
from campaign.rules.wording import dotted

from ... import first_use
from ...places import Place
from ...printing.photos import choose_photo, photo_of, remove_photo
from ...session import Session
from ...theme import Space, Tone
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
from ..background import BackgroundStrip, hobby_commands
from ..badge_dialog import change_badge
from ..log_game.after_game import AfterGame
from ..standings.figures import figures_of
from .team_view import TeamView

_NO_ROSTER = "This team has no roster here."
_NEEDS = {
    "ransom": "None of its fighters is a captive.",
    "swap-captives": "It must both hold a captive and have lost one.",
    "release": "It holds no captive, and has lost none.",
    "grant-points": "Only a team that is playing, with a roster, can spend them.",
}
_LOOKS: dict[str, tuple[Tone, str]] = {  # by what a banner's button starts
    "enlist": ("info", "file"),
    "resupply": ("accent", "crate"),
    "ransom": ("danger", "lock"),
    "release": ("neutral", "lock"),
}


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
        self._edit = Button(
            "Edit the list", self._edit_list, icon="edit", tip="Until their first game"
        )
        more = MenuButton("", self._team_commands)
        self._header = PageHeader("", "", self._status, self._edit, self._print, self._log, more)
        self._view = TeamView(self._fighter_commands, partial(photo_of, session))
        self._background = BackgroundStrip(session)
        self._waiting = column()
        self._after_game = AfterGame(session)
        self.setFocusProxy(self._view.table)
        title = row(IconButton("back", "All kill teams", back), Grow(self._header))
        parts = (self._after_game, title, Grow(self._view), self._background, self._waiting)
        self.setLayout(column(*parts, spacing=Space.M))

    def show_team(self, team: KillTeam) -> None:
        session, self._team = self._session, team
        season = session.season
        standing = next(
            one for one in figures_of(self._session).everyone if one.force.id == team.id
        )
        subtitle = (faction_line(season, team), standing.player.name)
        self._header.set(team.name, dotted(*subtitle), badge_of(season, team.id))
        change = None if session.read_only else partial(change_badge, session, team.id)
        self._header.badge.on_click(change, "Change badge")
        self._status.set(standing.status, "good" if standing.victor else "neutral")
        self._status.setVisible(bool(standing.status))
        self._print.setVisible(bool(team.fighters))
        self._edit.setVisible(not session.read_only and bool(revision_link(season, team)))
        self._log.setVisible(can_play(season, team))
        self._after_game.refresh(team.id)
        story = Timeline(session.club, season.id).story
        self._view.painted = season.painted.get(team.id, ())
        self._view.show_team(season, team, story, str(standing.record))
        self._background.show_subject(team.id)
        refill(self._waiting, *map(self._banner, team_waiting(season, team)))

    def take_focus(self) -> None:
        if not self._after_game.focus_errand():
            self.setFocus()

    def _banner(self, waiting: Waiting) -> Banner:
        link = waiting.link
        assert link
        tone, icon = _LOOKS[link.kind]
        button = Button(link.label, partial(self._session.follow, link))
        return Banner(waiting.text, button, tone=tone, icon=icon)

    def _team_commands(self) -> Commands:
        session, team = self._session, self._team
        lack = "" if team.fighters else _NO_ROSTER
        copy = partial(first_use.copy_as_text, session, team.id)
        export = partial(first_use.export_force, session, team.id)
        yield Command("History", lambda: session.go(Place.HISTORY, team.id), "history")
        yield Command("Copy as text", copy, "duplicate", barred=lack)
        yield Command("Export…", export, "export", barred=lack)
        if not session.read_only:
            yield Command("Change badge…", partial(change_badge, session, team.id), "flag")
        yield from hobby_commands(session, team.id)
        for group in team_actions(session.season, team):
            yield None
            yield from starmap(self._command, group.items())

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
        start = partial(self._session.start, kind, {"force": self._team.id, **answers})
        lack = "" if enabled else _NEEDS.get(kind, _NO_ROSTER)
        name = self._session.season.worded(self._session.app.procedure(kind).name)
        return Command(f"{name}…", start, barred=lack)

    def _edit_list(self) -> None:
        if link := revision_link(self._session.season, self._team):
            self._session.follow(link)

    def _open_print_dialog(self) -> None:
        first_use.open_print_dialog(self._session, "roster", self._team.id)
