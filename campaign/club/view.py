"""Reading a club: its streams, the states they fold to, and trying a procedure on them."""

from abc import ABC, abstractmethod
from typing import Any

from ..rules.game import game_of
from ..rules.interview import Hold, Procedure, Progress, StandIn, run
from ..rules.problems import Refusal
from .journal import CLUB, Draft, Entry
from .league.referee import LeagueReferee
from .procedures import club_procedures, season_procedures
from .season import Season
from .state import ClubState
from .stream import Stream


class ClubView(ABC):
    """The club as saved, or as a batch in progress would leave it."""

    @abstractmethod
    def stream(self, stream: str) -> Stream[Any]: ...

    @abstractmethod
    def drafts(self, stream: str | None = None) -> list[Draft]: ...

    @property
    def state(self) -> ClubState:
        state: ClubState = self.stream(CLUB).state
        return state

    def season(self, campaign: str) -> Season:
        season: Season = self.stream(campaign).state
        season.club = self.state
        return season

    def state_of(self, stream: str) -> Any:
        return self.state if stream == CLUB else self.season(stream)

    def before(self, entry: Entry) -> Any:
        """The season, or the club's state, that an entry met."""
        stream = self.stream(entry.stream)
        state = stream.before(stream.index(entry))
        if isinstance(state, Season):
            state.club = self.state
        return state

    def stream_for(self, kind: str, campaign: str) -> str:
        """Where a procedure of this kind is recorded."""
        return CLUB if kind in club_procedures() else campaign

    def procedure(self, stream: str, kind: str) -> Procedure[Any]:
        known = club_procedures() if stream == CLUB else season_procedures(self._game(stream))
        if kind not in known:
            raise Refusal(f'This campaign has no action called "{kind}".')
        return known[kind]

    def procedure_name(self, stream: str, kind: str) -> str:
        """In the campaign's own words."""
        name = self.procedure(stream, kind).name
        return name if stream == CLUB else self.season(stream).worded(name)

    def held_against(self, draft: Draft) -> dict[str, Hold]:
        """Of two claims on a force the older stands, so that games never block each other."""
        claims = {
            force: Hold(one.id, caches)
            for one in reversed(self.drafts(draft.stream))
            for force, caches in one.holds.items()
        }
        return {force: hold for force, hold in claims.items() if hold.draft != draft.id}

    def preview(self, draft: Draft, stand_in: StandIn | None = None) -> Progress[Any]:
        """What confirming this draft would do now. It changes nothing."""
        procedure = self.procedure(draft.stream, draft.kind)
        state, held = self.state_of(draft.stream), self.held_against(draft)
        return run(procedure, state, draft.answers, draft.id, held=held, stand_in=stand_in)

    def _game(self, campaign: str) -> str:
        if campaign not in self.state.campaigns:
            raise Refusal("That campaign is no longer in the club.")
        return self.state.campaigns[campaign].game

    def _blank(self, stream: str) -> ClubState | Season:
        if stream == CLUB:
            return ClubState()
        game_of(self._game(stream))  # importing a game says where its effects are
        return Season(id=stream, referee=LeagueReferee())
