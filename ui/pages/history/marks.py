"""How an entry that a correction touched is labelled."""

from campaign.club.history.marks import Mark

from ...theme import Tone
from ...widgets import Chip

_TONES: dict[Mark, Tone] = {Mark.VOIDED: "danger", Mark.KEPT: "warning", Mark.FOLLOWED: "neutral"}


def mark_chip(mark: Mark | None) -> Chip | None:
    return Chip(str(mark), _TONES.get(mark, "info")) if mark else None
