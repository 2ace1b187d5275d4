"""Everything that a person can do in a Shadow War campaign."""

from . import captives
from .adjusting import procedures as adjusting
from .battle.procedure import LOG_GAME
from .building.enlisting import ENLIST
from .building.renaming import RENAME
from .building.resupply import RESUPPLY

PROCEDURES = (ENLIST, LOG_GAME, RESUPPLY, RENAME, *captives.PROCEDURES, *adjusting.PROCEDURES)
