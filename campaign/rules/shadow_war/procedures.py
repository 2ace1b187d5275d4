"""Everything that a person can do in a Shadow War campaign."""

from . import captives
from .adjusting import procedures as adjusting
from .battle.procedure import LOG_GAME
from .building.enlisting import ENLIST
from .building.resupply import RENAME, RESUPPLY

PROCEDURES = (ENLIST, LOG_GAME, RESUPPLY, RENAME, *captives.PROCEDURES, *adjusting.PROCEDURES)
