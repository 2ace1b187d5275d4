"""This campaign's name, dates and league, and the list of all the club's campaigns."""

import datetime
from functools import partial

from campaign.club.league.columns import how_ranked
from campaign.club.state import CampaignInfo
from campaign.rules.dates import short_date
from campaign.rules.game import GAMES

from ...new_campaign import new_campaign
from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Cell,
    Column,
    Command,
    Commands,
    Grow,
    Label,
    Table,
    Tag,
    add,
    row,
)
from .tab import Tab


class CampaignsTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._name, self._dates = Label(role="strong", elide=True), Label(role="muted", wrap=True)
        self._league = Label(wrap=True)
        self._archive = Button("Archive", lambda: self._toggle(session.campaign), icon="archive")
        self._scoring = Button("League rules", lambda: session.start("league-rules"), icon="edit")
        edit = Button("Name and dates", lambda: self._edit(session.campaign), icon="edit")
        columns: list[Column[CampaignInfo]] = [
            Column("Campaign", self._title, stretch=2),
            Column("Game", lambda info: GAMES[info.game].title, stretch=1),
            Column("Starts", lambda info: _day(info.starts), sort=lambda info: str(info.starts)),
            Column("Ends", lambda info: _day(info.ends), sort=lambda info: str(info.ends)),
            Column("Status", self._status),
        ]
        self._table = Table("Campaigns", columns, hug=True, menu=self._commands)
        self._table.row_activated.connect(lambda info: session.switch_to(info.id))
        self._table.selection_changed.connect(self._offer_to_open)
        self._open = Button("Open", self._open_selected)
        new = Button("New campaign", partial(new_campaign, session), kind="primary", icon="add")
        this = Card(
            self._name,
            self._dates,
            STRETCH,
            title="This campaign",
            actions=(edit, self._archive),
        )
        more = Button(
            "Phases, bonuses and packs", partial(session.go, Place.SETTINGS, "league"), kind="link"
        )
        league = Card(
            self._league, row(more, STRETCH), STRETCH, title="League", actions=(self._scoring,)
        )
        add(
            self.body,
            row(Grow(this), Grow(league), spacing=Space.M),
            Space.S,
            row(Grow(Label("All the club’s campaigns", "heading")), self._open, new),
            self._table,
            STRETCH,
        )

    def _status(self, info: CampaignInfo) -> Tag:
        if info.archived:
            return Tag("Archived", "neutral")
        season = self.session.club.season(info.id)
        return Tag("Finished", "accent") if season.victor else Tag("Running", "good")

    def refresh(self) -> None:
        info = self.session.campaign
        days = (("from", info.starts), ("to", info.ends))
        span = " ".join(f"{word} {_day(day)}" for word, day in days if day)
        archiving = "" if info.archived else " Archiving makes it read-only."
        self._name.setText(info.name)
        self._dates.setText(
            f"{', '.join(filter(None, (GAMES[info.game].title, span)))}.{archiving}"
        )
        self._archive.set_text("Reopen" if info.archived else "Archive")
        self._league.setText(how_ranked(self.session.season))
        self._scoring.bar(self.locked)
        self._table.set_rows(reversed(self.session.club.state.campaigns.values()))
        self._offer_to_open(self._table.selected)

    def _title(self, info: CampaignInfo) -> Cell:
        current = info.id == self.session.campaign_id
        return Cell(info.name, strong=True, note="Open now" if current else "")

    def _commands(self, info: CampaignInfo) -> Commands:
        return [
            Command("Open", lambda: self.session.switch_to(info.id)),
            Command("Name and dates…", lambda: self._edit(info)),
            Command("Reopen" if info.archived else "Archive", lambda: self._toggle(info)),
        ]

    def _offer_to_open(self, info: CampaignInfo | None) -> None:
        other = info is not None and info.id != self.session.campaign_id
        self._open.bar("" if other else "Select another campaign first.")

    def _open_selected(self) -> None:
        if info := self._table.selected:
            self.session.switch_to(info.id)

    def _edit(self, info: CampaignInfo) -> None:
        self.session.start("edit-campaign", {"campaign": info.id})

    def _toggle(self, info: CampaignInfo) -> None:
        self.session.do("archive-campaign", {"campaign": info.id, "archived": not info.archived})


def _day(day: datetime.date | None) -> str:
    return short_date(day) if day else "–"
