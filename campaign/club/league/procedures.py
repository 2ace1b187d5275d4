"""The league's kinds of entry."""

from ...rules.interview import Procedure
from ..season import Season

PROCEDURES: tuple[Procedure[Season], ...] = ()
