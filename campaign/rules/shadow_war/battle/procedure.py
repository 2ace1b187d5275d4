"""The whole of a game, step by step."""

from functools import partial

from ...campaign import Campaign
from ...choosing import SIDES
from ...interview import Interview, Procedure
from ..book import book_for
from .advances import advance
from .injuries import recover_injured
from .muster import muster
from .play import in_play
from .promethium import claim_promethium
from .promotion import promote
from .result import result
from .supplies import return_to_base

STEPS = ("Muster", "Result", "Injuries", "Promethium", "Advance", "Promote", "Resupply")


def log_game(ask: Interview, campaign: Campaign) -> None:
    ask.step("Muster")
    table = muster(ask, campaign, book_for(campaign.overlay))
    ask.set_out(partial(in_play, table, [side.deployed for side in table.sides]))
    ask.step("Result")
    result(table)
    if table.booking.frozen:
        return
    ask.step("Injuries")
    ask.side_by_side(table.sides, lambda side: recover_injured(table, side))
    ask.step("Promethium")
    claim_promethium(table)
    ask.step("Advance")
    ask.side_by_side(table.sides, lambda side: advance(ask, side))
    ask.step("Promote")
    ask.side_by_side(table.sides, lambda side: promote(ask, side))
    ask.step("Resupply")
    ask.side_by_side(table.sides, lambda side: return_to_base(table, side))


LOG_GAME = Procedure("game", "Log a game", log_game, STEPS, drafted=True, about=SIDES)
