"""The club file's tables. Changing them needs a migration, a new FORMAT and `queries` to match."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel


class _Row(SQLModel):
    model_config = {"defer_build": True}  # a table's model validates nothing


class ActionRow(_Row, table=True):
    __tablename__ = "actions"

    number: int = Field(primary_key=True)
    label: str
    at: str
    kind: str
    target: int
    draft: str
    checksum: int


class EntryRow(_Row, table=True):
    """Only ever added to: a later row with the same id supersedes an earlier one."""

    __tablename__ = "entries"
    __table_args__ = (Index("ix_entries_stream_id", "stream", "id"),)

    number: int = Field(primary_key=True)  # the order of writing, which is not the order of play
    id: str
    stream: str
    position: str  # a decimal, as text so that it stays exact
    kind: str
    answers: str
    effects: str
    void: bool
    note: str
    action: int = Field(foreign_key="actions.number", index=True)
    checksum: int


class DraftRow(_Row, table=True):
    __tablename__ = "drafts"

    number: int = Field(primary_key=True)
    id: str = Field(unique=True, index=True)
    stream: str
    kind: str
    answers: str
    step: str
    holds: str
    checksum: int


# Writing uses the plain tables: building a model for each row is several times slower.
SCHEMA = SQLModel.metadata
ACTIONS = SCHEMA.tables["actions"]
ENTRIES = SCHEMA.tables["entries"]
DRAFTS = SCHEMA.tables["drafts"]
