"""The armies' kinds of entry."""

from ...rules.choosing import SIDES
from ...rules.interview import Procedure
from ..season import Season
from ..state import ClubState
from . import battle, entering, limits, lists

CLUB_PROCEDURES: tuple[Procedure[ClubState], ...] = (
    Procedure("army-list", "Army list", lists.save_list, drafted=True, about=("force", "list")),
    Procedure("rename-army", "Change name or player", lists.rename_army),
    Procedure("rename-list", "Rename a list", lists.rename_list),
    Procedure("retire-list", "Retire or bring back a list", lists.retire_list),
)
SEASON_PROCEDURES: tuple[Procedure[Season], ...] = (
    Procedure("enter-army", "Enter an army", entering.enter_army),
    Procedure("lock-lists", "Lock the lists", limits.lock_lists),
    Procedure("battle", "Log a game", battle.log_battle, battle.STEPS, drafted=True, about=SIDES),
)
