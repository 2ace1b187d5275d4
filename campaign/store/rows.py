"""The journal's records as table rows, and back.

SQLite checks its own structure but not the text that it holds, so each row carries a checksum.
"""

import datetime
import json
import zlib
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from ..club.journal import Action, Draft, Entry, as_text

Row = Sequence[Any]


def _sealed(*values: str | int) -> Row:
    """What follows a row's number: its values, then a sum that covers them."""
    return *values, zlib.crc32("\x1f".join(map(str, values)).encode())


def action_row(action: Action) -> Row:
    return _sealed(action.label, action.at.isoformat(), action.kind, action.target, action.draft)


def read_action(row: Row) -> Action:
    number, label, at, kind, target, draft, _ = row
    return Action(number, label, datetime.datetime.fromisoformat(at), kind, target, draft)


def entry_row(entry: Entry, action: int) -> Row:
    place = entry.id, entry.stream, str(entry.position)
    content = entry.kind, entry.answers_text, entry.effects_text
    return _sealed(*place, *content, int(entry.void), entry.note, action)


def read_entry(row: Row) -> Entry:
    _, id_, stream, position, kind, answers, effects, void, note, action, _ = row
    return Entry(id_, stream, Decimal(position), kind, answers, effects, bool(void), note, action)


def draft_row(draft: Draft) -> Row:
    answers, holds = as_text(dict(draft.answers)), as_text(dict(draft.holds))
    return _sealed(draft.id, draft.stream, draft.kind, answers, draft.step, holds)


def read_draft(row: Row) -> Draft:
    _, id_, stream, kind, answers, step, holds, _ = row
    return Draft(id_, stream, kind, dict(json.loads(answers)), step, dict(json.loads(holds)))
