"""The journal's records as table rows, and back.

SQLite checks its own structure but not the text that it holds, so each row carries a checksum.
"""

import datetime
import json
import zlib
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from sqlalchemy import BLOB, Select, String, Table, cast, func, literal_column, or_, select

from ..club.journal import Action, Draft, Entry, as_text
from .tables import ACTIONS, DRAFTS, ENTRIES

Row = Sequence[Any]


def _sealed(table: Table, *values: str | int) -> dict[str, object]:
    """The sum covers everything between a row's number and the sum itself."""
    checksum = zlib.crc32("\x1f".join(map(str, values)).encode())
    return dict(zip(table.columns.keys()[1:], (*values, checksum), strict=True))


def altered_rows(table: Table) -> Select[Any]:
    """The numbers of rows that have changed since they were sealed. SQL is quickest at this."""
    number, *sealed, checksum = table.columns
    joined = literal_column(" || char(31) || ".join(f'{table}."{c.name}"' for c in sealed), String)
    mistyped = (func.typeof(column) == "blob" for column in sealed)
    return select(number).where(or_(checksum != func.crc32(cast(joined, BLOB)), *mistyped))


def action_row(action: Action) -> dict[str, object]:
    values = action.label, action.at.isoformat(), action.kind, action.target, action.draft
    return {"number": action.number} | _sealed(ACTIONS, *values)


def read_action(row: Row) -> Action:
    number, label, at, kind, target, draft, _ = row
    return Action(number, label, datetime.datetime.fromisoformat(at), kind, target, draft)


def entry_row(entry: Entry, action: int) -> dict[str, object]:
    place = entry.id, entry.stream, str(entry.position)
    content = entry.kind, entry.answers_text, entry.effects_text
    return _sealed(ENTRIES, *place, *content, int(entry.void), entry.note, action)


def read_entry(row: Row) -> Entry:
    _, id_, stream, position, kind, answers, effects, void, note, action, _ = row
    return Entry(id_, stream, Decimal(position), kind, answers, effects, void, note, action)


def draft_row(draft: Draft) -> dict[str, object]:
    answers, holds = as_text(dict(draft.answers)), as_text(dict(draft.holds))
    return _sealed(DRAFTS, draft.id, draft.stream, draft.kind, answers, draft.step, holds)


def read_draft(row: Row) -> Draft:
    _, id_, stream, kind, answers, step, holds, _ = row
    return Draft(id_, stream, kind, dict(json.loads(answers)), step, dict(json.loads(holds)))
