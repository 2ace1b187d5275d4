"""A club as one person has it open."""

import datetime
from collections.abc import Iterable, Mapping
from typing import Any

from ..club.armies.actions import list_drafts
from ..club.armies.legality import lists_waiting
from ..club.changes import Change
from ..club.club import Club
from ..club.journal import Closed, Draft, Entry
from ..club.league.running import starting_answers
from ..club.league.schedule import RoundTable
from ..club.league.waiting import league_waiting, play_waiting
from ..club.season import Season
from ..club.state import CampaignInfo
from ..rules.choosing import A_GUEST, SIDES
from ..rules.codec import Json, new_id
from ..rules.game import Game, Waiting, game_of
from ..rules.interview import Link, Procedure
from ..rules.problems import Refusal
from .draft_editor import DraftEditor


class App:
    """It shows one campaign: the first `preferred` that the club has, or else one under way."""

    def __init__(self, club: Club, *preferred: str) -> None:
        self.club = club
        self.campaign_id = self.likeliest_campaign(preferred)
        self.unsaved: dict[str, Change] = {}  # by draft, what the disk would not take

    def likeliest_campaign(self, preferred: Iterable[str]) -> str:
        campaigns = self.club.state.campaigns
        running = (info.id for info in campaigns.values() if not info.archived)
        likely = (*preferred, *running, *reversed(campaigns))
        return next((one for one in likely if one in campaigns), "")

    @property
    def campaign(self) -> CampaignInfo:
        if self.campaign_id not in self.club.state.campaigns:
            raise Refusal("Start a campaign first.")
        return self.club.state.campaigns[self.campaign_id]

    @property
    def season(self) -> Season:
        return self.club.season(self.campaign.id)

    @property
    def game(self) -> Game[object]:
        return game_of(self.campaign.game)

    def procedure(self, kind: str) -> Procedure[Any]:
        return self.club.procedure(self.club.stream_for(kind, self.campaign_id), kind)

    # Doing things

    def sketch(self, kind: str, answers: Mapping[str, Json] | None = None) -> Draft:
        """A draft that is not saved, for a procedure that can be begun now."""
        stream = self.club.stream_for(kind, self.campaign_id)
        if stream == self.campaign_id:
            self.campaign.insist_open()
        return Draft(new_id(), stream, kind, dict(answers or {}))

    def do(self, kind: str, answers: Mapping[str, Json]) -> Entry:
        """Any procedure, with all its answers at once."""
        with self.club.acting() as batch:
            return batch.play(self.sketch(kind, answers))

    def start(
        self, kind: str, answers: Mapping[str, Json] | None = None, *, join: bool = True
    ) -> DraftEditor:
        """A team has one Resupply, and two sides one game: a second comer joins the first."""
        with self.club.alone():
            draft = self.sketch(kind, answers)
            whose = self.about(draft)
            alike = (one for one in self.drafts() if one.kind == kind and self.about(one) == whose)
            begun = next(alike, None) if whose else None
            if begun and not join:
                raise Refusal(f"Finish or abandon “{self.name_of(begun)}” first.")
            return self.edit((begun or self.club.save_draft(draft)).id)

    def log_game(self, *forces: str) -> DraftEditor:
        sides = {key: force for key, force in zip(SIDES, forces, strict=False) if force}
        return self.start(self.game.game_kind, sides)

    def play_table(self, table: RoundTable) -> DraftEditor:
        return self.start(self.game.game_kind, starting_answers(self.season, table))

    def edit(self, draft_id: str) -> DraftEditor:
        if not (draft := self.club.draft(draft_id)):
            raise Closed
        return DraftEditor(self.club, draft, self.unsaved)

    # What is unfinished

    def drafts(self) -> list[Draft]:
        """In this campaign, and among the armies that could join it."""
        if not self.campaign_id:
            return []
        return [*self.club.drafts(self.campaign_id), *list_drafts(self.club, self.campaign_id)]

    def is_game(self, draft: Draft) -> bool:
        return bool(self.club.procedure(draft.stream, draft.kind).steps)

    def open_games(self, force: str = "") -> list[Draft]:
        """All of them, or those that a force is named in."""
        games = filter(self.is_game, self.drafts())
        return [game for game in games if not force or force in self.about(game)]

    def about(self, draft: Draft) -> set[str]:
        keys = self.club.procedure(draft.stream, draft.kind).about
        return {str(draft.answers[key]) for key in keys if draft.answers.get(key)}

    def name_of(self, draft: Draft) -> str:
        """From the answers alone, since running every open game at each click would be slow."""
        procedure, answers = self.club.procedure(draft.stream, draft.kind), draft.answers
        known = {key: one.name for key, one in self.season.forces.items()} | {A_GUEST.id: "a guest"}
        named = (str(answers.get(key)) for key in procedure.about)
        names = " v ".join(known[key] for key in named if key in known)
        if procedure.steps:
            return names or "New game"
        if army := self.club.state.armies.get(str(answers.get("army"))):
            names = army.name
        return f"{procedure.name}: {names}" if names else str(answers.get("name") or procedure.name)

    def waiting(self) -> list[Waiting]:
        """Unfinished entries, then news, then whatever else can be dealt with."""
        if self.campaign.archived:
            return []
        unfinished = [
            Waiting("", f"Unfinished: {self.name_of(draft)}", Link("Carry on", draft=draft.id))
            for draft in self.drafts()
        ]
        season, today = self.season, datetime.date.today()
        # Once it is won, nobody need be reminded to prepare for another game.
        others = () if season.victor else self.game.waiting(season)
        league = (*league_waiting(season, today), *play_waiting(season, today))
        news_first = sorted(others, key=lambda one: one.link is not None)
        return [*unfinished, *league, *lists_waiting(season, today), *news_first]
