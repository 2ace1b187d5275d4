"""Everything that is asked of a club file.

Importing SQLModel takes a tenth of the launch, so reading knows the tables by their names alone.
"""

from typing import Any

from sqlalchemy import (
    BLOB,
    Select,
    TableClause,
    bindparam,
    cast,
    column,
    func,
    literal_column,
    or_,
    select,
    table,
)


def _table(name: str, *sealed: str) -> TableClause:
    return table(name, *map(column, ("number", *sealed, "checksum")))


_ACTIONS = _table("actions", "label", "at", "kind", "target", "draft")
_ENTRIES = _table(
    "entries", "id", "stream", "position", "kind", "answers", "effects", "void", "note", "action"
)
_DRAFTS = _table("drafts", "id", "stream", "kind", "answers", "step", "holds")
TABLES = (_ACTIONS, _DRAFTS, _ENTRIES)

ALL_ACTIONS = select(_ACTIONS).order_by(_ACTIONS.c.number)
ALL_ENTRIES = select(_ENTRIES).order_by(_ENTRIES.c.number)
ALL_DRAFTS = select(_DRAFTS).order_by(_DRAFTS.c.number)
LAST_ACTION = select(_ACTIONS).order_by(_ACTIONS.c.number.desc()).limit(1)
ACTION = select(_ACTIONS).where(_ACTIONS.c.number == bindparam("number"))
COUNT_AND_HEAD = select(func.count(), func.coalesce(func.max(_ACTIONS.c.number), 0))
WRITTEN_BY = ALL_ENTRIES.where(_ENTRIES.c.action == bindparam("action"))
LATEST = ALL_ENTRIES.where(
    _ENTRIES.c.number.in_(
        select(func.max(_ENTRIES.c.number))
        .where(_ENTRIES.c.stream == bindparam("stream"))
        .group_by(_ENTRIES.c.id)
    )
)
_old, _new = _ENTRIES.alias(), _ENTRIES.alias()
SUPERSEDED_BY = (
    select(_old)
    .join(_new, (_old.c.stream == _new.c.stream) & (_old.c.id == _new.c.id))
    .where(_new.c.action == bindparam("action"), _old.c.action < _new.c.action)
    .order_by(_old.c.number)
)


def altered_rows(within: TableClause) -> Select[Any]:
    """The numbers of rows that have changed since they were sealed. SQL is quickest at this."""
    number, *sealed, checksum = within.columns
    joined = " || char(31) || ".join(f'{within.name}."{one.name}"' for one in sealed)
    summed = func.crc32(cast(literal_column(joined), BLOB))
    mistyped = (func.typeof(one) == "blob" for one in sealed)
    return select(number).where(or_(checksum != summed, *mistyped))
