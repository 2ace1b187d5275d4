"""The armies' kinds of entry."""

from ...rules.interview import Procedure
from ..season import Season
from ..state import ClubState

CLUB_PROCEDURES: tuple[Procedure[ClubState], ...] = ()
SEASON_PROCEDURES: tuple[Procedure[Season], ...] = ()
