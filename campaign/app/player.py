"""What a player may do for themselves, as against the organiser, who may do anything."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..club.armies.sheets import army_of
from ..club.club import Club
from ..club.journal import Closed, Draft
from ..club.league.schedule import RoundTable
from ..club.state import Player
from ..rules.campaign import Force
from ..rules.choosing import A_GUEST
from ..rules.codec import Json
from ..rules.interview import Link
from ..rules.problems import Refusal
from .app import App
from .draft_editor import DraftEditor
from .player_editor import NotYours, PlayerEditor

_FOR_PLAYERS = {"game", "battle", "enlist", "resupply", "army-list"}
_WHOSE = ("force", "army", "list")


class PlayerApp(App):
    """It sees only the drafts of the player's own forces and games."""

    def __init__(self, club: Club, player: str, *preferred: str) -> None:
        super().__init__(club, *preferred)
        self._player = player

    @property
    def player(self) -> Player:
        return self.club.state.player(self._player)

    def forces(self) -> list[Force]:
        season, player = self.season, self.player
        return [one for one in season.active() if season.player_of(one).id == player.id]

    def own_force(self, force: str) -> Force:
        if not (found := next((one for one in self.forces() if one.id == force), None)):
            raise NotYours
        return found

    def errands(self) -> list[Link]:
        """What is waiting for the player's forces, such as a Resupply."""
        return [
            replace(link, label=f"{link.label} {force.name}")
            for force in self.forces()
            for link in self.game.errands(self.season, force.id)
        ]

    def drafts(self) -> list[Draft]:
        own = {one.id for one in self.forces()}
        return [draft for draft in super().drafts() if self._is_own(draft, own)]

    def sketch(self, kind: str, answers: Mapping[str, Json] | None = None) -> Draft:
        self.campaign.insist_open()
        draft = super().sketch(kind, answers)
        if not self._is_own(draft, {one.id for one in self.forces()}):
            raise NotYours
        return draft

    def do(self, kind: str, answers: Mapping[str, Json]) -> Any:
        """Everything that a player does is a draft, and signed."""
        raise NotYours

    def build(self, kind: str, answers: Mapping[str, Json]) -> PlayerEditor:
        """A player builds one new force or list at a time, so asking again finds that one."""

        def whose(draft: Draft) -> list[Json]:
            return [draft.kind, *(draft.answers.get(key) or "" for key in _WHOSE)]

        wanted = whose(self.sketch(kind, answers))
        begun = next((one for one in self.drafts() if whose(one) == wanted), None)
        return self.edit((begun or self.start(kind, answers)).id)

    def log_game(self, *forces: str) -> DraftEditor:
        """A player cannot change the sides afterwards, so they are checked first."""
        playing = {A_GUEST.id, *(one.id for one in self.season.active())}
        if not 2 <= len(playing & set(forces)) == len(forces) <= self.game.most_sides:
            raise Refusal("Choose an opponent.")
        self._insist_free(forces)
        return super().log_game(*forces)

    def play_table(self, table: RoundTable) -> DraftEditor:
        self._insist_free(table.pair)
        return super().play_table(table)

    def _insist_free(self, forces: Sequence[str]) -> None:
        others = [one for one in App.drafts(self) if self.about(one) != set(forces)]
        for force in forces:
            if any(force in one.holds for one in others):
                raise Refusal(f"{self.season.name_of(force)} are in another open game.")

    def edit(self, draft_id: str) -> PlayerEditor:
        if not (draft := self.club.draft(draft_id)):
            raise Closed
        if draft not in self.drafts():
            raise NotYours
        self.campaign.insist_open()
        return PlayerEditor(self.club, draft, self.player.id)

    def _is_own(self, draft: Draft, own: set[str]) -> bool:
        has_past = (draft.answers.get("roster") or {}).get("mid_campaign")  # and so no limit
        if draft.kind not in _FOR_PLAYERS or has_past:
            return False
        club, answers = self.club.state, draft.answers
        if army := club.armies.get(str(answers.get("army"))):
            entered = any(army_of(self.season, force) == army for force in own)
            return entered or club.player(army.player) == self.player
        if forces := self.about(draft):
            return not own.isdisjoint(forces)
        return club.player(str(answers.get("player"))) == self.player
