"""The baseline: actions, entries and drafts."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, String

revision = "1"
down_revision = None


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, String, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "actions",
        Column("number", Integer, primary_key=True),
        *_texts("label", "at", "kind"),
        Column("target", Integer, nullable=False),
        *_texts("draft"),
        Column("checksum", Integer, nullable=False),
    )
    op.create_table(
        "entries",
        Column("number", Integer, primary_key=True),
        *_texts("id", "stream", "position", "kind", "answers", "effects"),
        Column("void", Boolean, nullable=False),
        *_texts("note"),
        Column("action", Integer, ForeignKey("actions.number"), nullable=False),
        Column("checksum", Integer, nullable=False),
    )
    op.create_index("ix_entries_stream_id", "entries", ["stream", "id"])
    op.create_index("ix_entries_action", "entries", ["action"])
    op.create_table(
        "drafts",
        Column("number", Integer, primary_key=True),
        *_texts("id", "stream", "kind", "answers", "step", "holds"),
        Column("checksum", Integer, nullable=False),
    )
    op.create_index("ix_drafts_id", "drafts", ["id"], unique=True)
