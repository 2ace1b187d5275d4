"""How a correction labels the entries that it touches. The words are part of the file format."""

from dataclasses import replace
from enum import StrEnum

from ..journal import Entry


class Mark(StrEnum):
    CORRECTED = "Corrected"
    INSERTED = "Entered late"
    FILLED_IN = "Filled in"
    VOIDED = "Voided"
    RESTORED = "Restored"
    KEPT = "Kept as played"
    FOLLOWED = "Changed by a correction"


def marked(entry: Entry, mark: Mark, reason: str = "") -> Entry:
    reason = " ".join(reason.split())
    return replace(
        entry, void=mark is Mark.VOIDED, note=f"{mark}: {reason}" if reason else str(mark)
    )


def mark_of(entry: Entry) -> Mark | None:
    return next((mark for mark in Mark if entry.note.startswith(mark)), None)


def reason_of(entry: Entry) -> str:
    return entry.note.removeprefix(mark_of(entry) or "").removeprefix(": ")


def undone(entry: Entry) -> bool:
    """Taken back with Undo, which leaves no trace, rather than voided for the record."""
    return entry.void and mark_of(entry) is not Mark.VOIDED
