"""Every change to a club's rows, made through the models' tables."""

from collections.abc import Iterable
from dataclasses import dataclass

from sqlalchemy import Connection, Executable, Table, bindparam, delete, insert
from sqlalchemy.dialects import sqlite

from ..club.journal import Action, Draft, Entry
from . import rows
from .tables import ACTIONS, DRAFTS, ENTRIES

_add_draft = sqlite.insert(DRAFTS)
_SAVE_DRAFT = _add_draft.on_conflict_do_update(
    index_elements=[DRAFTS.c.id],
    set_={column.name: column for column in _add_draft.excluded if column.name != "number"},
)
_DELETE_DRAFT = delete(DRAFTS).where(DRAFTS.c.id == bindparam("draft"))


@dataclass(frozen=True)
class Writer:
    """Lasts for one transaction."""

    connection: Connection
    head: int  # as the transaction found it

    def add_actions(self, actions: Iterable[Action]) -> None:
        each = [{"number": one.number} | _named(ACTIONS, rows.action_row(one)) for one in actions]
        self._run(insert(ACTIONS), each)

    def add_entries(self, entries: Iterable[Entry], action: int = 0) -> None:
        """As part of this action or, without one, of the actions that they name."""
        each = [_named(ENTRIES, rows.entry_row(one, action or one.action)) for one in entries]
        self._run(insert(ENTRIES), each)

    def save_drafts(self, drafts: Iterable[Draft]) -> None:
        self._run(_SAVE_DRAFT, [_named(DRAFTS, rows.draft_row(draft)) for draft in drafts])

    def delete_drafts(self, drafts: Iterable[str]) -> None:
        self._run(_DELETE_DRAFT, [{"draft": draft} for draft in drafts])

    def _run(self, statement: Executable, each: list[dict[str, object]]) -> None:
        if each:
            self.connection.execute(statement, each)


def _named(table: Table, after_the_number: rows.Row) -> dict[str, object]:
    return dict(zip(table.columns.keys()[1:], after_the_number, strict=True))
