"""Which list an army had in use for a game that was logged as just a result.

It is worked out and never recorded, so it holds for results of any age and from any sheet.
"""

import datetime
from dataclasses import dataclass
from functools import cached_property

from ...rules.army import ArmySheet
from ...rules.campaign import Played
from ...rules.codec import to_json
from ..journal import CLUB, as_text
from ..league.phases import phase_of_game
from ..league.records import OPEN_PLAY, Phase
from ..season import Season
from ..state import ClubState
from ..view import ClubView
from .effects import ListEdited
from .limits import has_barred_allies, misfits
from .list_names import name_for_size
from .records import Army, Lineup, NamedList, Revision, lineup_in
from .sheets import revision_sheet

Moment = tuple[datetime.date, int]
"""A day, and the number of the action, which puts one day's doings in order."""


@dataclass(frozen=True, eq=False)
class Saved:
    """A revision, with its list and its moment."""

    club: ClubState
    army: Army
    named: NamedList
    revision: Revision
    action: int

    @property
    def moment(self) -> Moment:
        return self.revision.date, self.action

    @property
    def name(self) -> str:
        return name_for_size(self.named.name, self.revision.roster.limit)

    @cached_property
    def sheet(self) -> ArmySheet:
        return revision_sheet(self.club, self.army, self.revision)

    @cached_property
    def _roster_text(self) -> str:
        return as_text(to_json(self.revision.roster))

    def lineup(self, force: str) -> Lineup:
        total = self.sheet.verdict.total
        return Lineup(force, self.name, self.revision.id, self._roster_text, total)

    def fits(self, phase: Phase) -> bool:
        is_misfit = phase.limit and any(misfits(phase, self.sheet))
        return not (is_misfit or has_barred_allies(phase, self.revision))


def saved_lists(club: ClubView, army: Army) -> list[Saved]:
    """Every revision of every list, in the order that they were saved."""
    revisions = {one.id: (named, one) for named in army.lists for one in named.revisions}
    entries = (entry for entry in club.stream(CLUB).entries if entry.id in revisions)
    return [Saved(club.state, army, *revisions[entry.id], entry.action) for entry in entries]


class ListsInUse:
    """To be asked about one army's games in the order of their dates."""

    def __init__(self, club: ClubView, saved: list[Saved]) -> None:
        self._club, self._saved = club, {one.revision.id: one for one in saved}
        self._fielded: dict[str, Moment] = {}  # by list, when it last was
        self._retired = {
            effect.list_id: entry.action
            for entry in club.stream(CLUB).entries
            if entry.kind == "retire-list"
            for effect in entry.effects
            if isinstance(effect, ListEdited)
        }

    def credit(self, season: Season, game: Played, played: int, force: str) -> Lineup | None:
        """The one locked for the phase, or else the last saved or fielded of those that fit."""
        entry = self._club.stream(season.id).get(game.id)
        moment = (game.date, entry.action if entry else 0)
        if (lineup := lineup_in(game, force)) and lineup.revision in self._saved:
            self._fielded[self._saved[lineup.revision].named.id] = moment
        if game.kind != "result":
            return None
        phase = phase_of_game(season, game, played) or OPEN_PLAY

        def likelihood(one: Saved) -> tuple[bool, bool, Moment]:
            is_retired = one.named.retired and self._retired.get(one.named.id, 0) < moment[1]
            last_used = max(one.moment, self._fielded.get(one.named.id, one.moment))
            return not is_retired, one.fits(phase), last_used

        locked = self._saved.get(season.locked_lists.get((phase.id, force), ""))
        in_use = locked or max(self._as_they_stood(moment), key=likelihood, default=None)
        return in_use.lineup(force) if in_use else None

    def _as_they_stood(self, moment: Moment) -> list[Saved]:
        """The first list also serves for older results that were typed in after it."""
        lists = {one.named.id: one for one in self._saved.values() if one.moment <= moment}
        first = list(self._saved.values())[:1]
        day, action = moment
        return [*lists.values()] or [
            one for one in first if one.revision.date <= day or one.action < action
        ]
