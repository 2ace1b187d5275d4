"""Naming the club, and starting, dating and archiving its campaigns."""

import datetime
from dataclasses import dataclass, replace

from ..rules.effects import Effect
from ..rules.game import GAMES
from ..rules.interview import Interview, Procedure
from ..rules.questions import Choice, Day, Option, Text, YesNo
from .state import CampaignInfo, ClubState


@dataclass(frozen=True)
class ClubNamed(Effect[ClubState]):
    name: str

    def apply(self, state: ClubState) -> None:
        state.name = self.name

    def sentence(self, state: ClubState) -> str:
        return f"The club took the name {self.name}."


@dataclass(frozen=True)
class CampaignStarted(Effect[ClubState]):
    campaign: CampaignInfo

    def apply(self, state: ClubState) -> None:
        state.campaigns[self.campaign.id] = self.campaign

    def sentence(self, state: ClubState) -> str:
        return f"{self.campaign.name} began."


@dataclass(frozen=True)
class CampaignEdited(Effect[ClubState]):
    campaign: str
    name: str
    starts: datetime.date | None
    ends: datetime.date | None

    def apply(self, state: ClubState) -> None:
        if info := state.campaigns.get(self.campaign):
            edited = replace(info, name=self.name, starts=self.starts, ends=self.ends)
            state.campaigns[self.campaign] = edited

    def sentence(self, state: ClubState) -> str:
        return f"The name and dates of {self.name} were set."


@dataclass(frozen=True)
class CampaignArchived(Effect[ClubState]):
    campaign: str
    archived: bool

    def apply(self, state: ClubState) -> None:
        if info := state.campaigns.get(self.campaign):
            state.campaigns[self.campaign] = replace(info, archived=self.archived)

    def sentence(self, state: ClubState) -> str:
        info = state.campaigns.get(self.campaign)
        return f"{info.name} was {'archived' if self.archived else 'reopened'}." if info else ""


def name_club(ask: Interview, club: ClubState) -> None:
    name = ask(Text("name", "Club name", default=club.name or None))
    ask.title(f"Named the club {name}")
    ask.record(ClubNamed(name))


def start_campaign(ask: Interview, club: ClubState) -> None:
    games = tuple(Option(key, listing.title) for key, listing in GAMES.items())
    name, game, (starts, ends) = ask.together(
        lambda: _unused_name(ask, club, None),
        lambda: ask(Choice("game", "Game", games, default=games[0].id)),
        lambda: _dates(ask, None, None),
    )
    ask.title(f"Started {name}")
    ask.record(CampaignStarted(CampaignInfo(ask.id, name, game, starts, ends)))


def edit_campaign(ask: Interview, club: ClubState) -> None:
    info = _campaign(ask, club)
    name, (starts, ends) = ask.together(
        lambda: _unused_name(ask, club, info), lambda: _dates(ask, info.starts, info.ends)
    )
    ask.title(f"Edited {name}")
    ask.record(CampaignEdited(info.id, name, starts, ends))


def archive_campaign(ask: Interview, club: ClubState) -> None:
    info = _campaign(ask, club)
    archived = ask(YesNo("archived", "Archived, and so read-only", default=not info.archived))
    ask.title(f"{'Archived' if archived else 'Reopened'} {info.name}")
    ask.record(CampaignArchived(info.id, archived))


def _campaign(ask: Interview, club: ClubState) -> CampaignInfo:
    options = tuple(Option(info.id, info.name) for info in club.campaigns.values())
    return club.campaigns[ask(Choice("campaign", "Campaign", options))]


def _unused_name(ask: Interview, club: ClubState, own: CampaignInfo | None) -> str:
    name = ask(Text("name", "Campaign name", default=own.name if own else None))
    if (other := club.campaign_named(name)) and other != own:
        ask.refuse(f"The club already has a campaign called {other.name}.")
    return name


def _dates(
    ask: Interview, starts: datetime.date | None, ends: datetime.date | None
) -> tuple[datetime.date, datetime.date | None]:
    starts = ask(Day("starts", "Starts", default=starts or datetime.date.today()))
    if not ask(YesNo("has-end", "Has an end date", default=ends is not None)):
        return starts, None
    ends = ask(Day("ends", "Ends", default=ends or starts))
    if ends < starts:
        ask.refuse("A campaign cannot end before it starts.")
    return starts, ends


PROCEDURES = (
    Procedure("name-club", "Rename the club", name_club),
    Procedure("start-campaign", "New campaign", start_campaign),
    Procedure("edit-campaign", "Edit the campaign", edit_campaign),
    Procedure("archive-campaign", "Archive or reopen a campaign", archive_campaign),
)
