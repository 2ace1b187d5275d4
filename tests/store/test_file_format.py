import random
import shutil
from contextlib import closing
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from campaign.club.club import Club
from campaign.club.journal import CLUB, Draft
from campaign.rules.problems import Refusal
from campaign.store import file_format, queries
from campaign.store.backups import BackupFolder
from campaign.store.club_file import ClubFile
from campaign.store.database import Database
from campaign.store.failures import DamagedFile, NotAClub, TooNew
from campaign.store.tables import SCHEMA
from campaign.store.verifying import verify
from tests.support.club_files import add_players, damage, players_in, players_of, run_sql

NEXT_FORMAT = file_format.FORMAT + 1


def another_programs_database(path):
    path.unlink()
    run_sql(path, "PRAGMA journal_mode=WAL")
    run_sql(path, "CREATE TABLE recipes (name)")


HARM = {
    "empty": (NotAClub, lambda path: path.write_bytes(b"")),
    "text": (NotAClub, lambda path: path.write_bytes(b"Date,Player 1\n" * 50)),
    "another database": (NotAClub, another_programs_database),
    "newer": (TooNew, lambda path: run_sql(path, f"PRAGMA user_version={NEXT_FORMAT}")),
    "wiped": (DamagedFile, damage),
    "cut short": (DamagedFile, lambda path: path.write_bytes(path.read_bytes()[:9000])),
    "one letter": (
        DamagedFile,
        lambda path: path.write_bytes(path.read_bytes().replace(b'"Sam"', b'"Pam"', 1)),
    ),
    "lost table": (DamagedFile, lambda path: run_sql(path, "DROP TABLE drafts")),
    "renamed column": (
        DamagedFile,
        lambda path: run_sql(path, "ALTER TABLE drafts RENAME step TO stop"),
    ),
    "lost action": (DamagedFile, lambda path: run_sql(path, "DELETE FROM actions WHERE number=2")),
}


@pytest.mark.parametrize(("refusal", "harm"), HARM.values(), ids=HARM)
def test_a_file_that_cannot_be_used_is_named_and_left_untouched(path, refusal, harm):
    harm(path)
    before = path.read_bytes()
    with pytest.raises(refusal, match=r"Acheron\.club.*left as it was"):
        ClubFile.open(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_folder_is_not_a_club(tmp_path):
    with pytest.raises(NotAClub):
        ClubFile.open(tmp_path)


def mutated(sound, dice):
    """Aims at the bytes in use, since most of a small club is blank."""
    data = bytearray(sound)
    at = dice.choice([index for index, byte in enumerate(sound) if byte])
    match dice.randrange(6):
        case 0:
            del data[at:]
        case 1:
            data[at : at + 8] = dice.randbytes(dice.randrange(16))
        case 2:
            data[at] = dice.randrange(256)
        case _:
            data[at] ^= 1 << dice.randrange(8)
    return bytes(data)


def test_a_mutated_club_opens_exactly_as_it_was_or_is_refused_untouched(path):
    with ClubFile.open(path) as file:
        file.save_draft(Draft("d", CLUB, "add-player", {"name": "Ada"}))
        original = file.contents()
    sound, dice, refused = path.read_bytes(), random.Random(1), 0
    for _ in range(100):
        path.write_bytes(data := mutated(sound, dice))
        try:
            with ClubFile.open(path) as file:
                assert file.contents() == original
                assert players_of(file) == ["Sam", "Zoë"]
        except Refusal:
            refused += 1
            assert path.read_bytes() == data
    assert 0 < refused < 100


def test_verify_passes_a_sound_club_and_reports_a_damaged_one(path):
    assert verify(path) == []
    damage(path)
    assert "“Acheron.club” is damaged" in verify(path)[0]


def test_verify_names_each_campaign_that_does_not_fold(file):
    club = Club(file)
    for name in ("Winter", "Summer"):
        started = club.do(CLUB, "start-campaign", {"name": name})
    with club.acting() as batch:
        batch.entries["x"] = replace(started, id="x", stream=started.id, effects_text="[7]")
        batch.streams.clear()
    (problem,) = verify(file.path)
    assert problem.startswith("“Summer” cannot be worked out")


def test_the_migrations_build_exactly_the_tables_in_the_models():
    assert ScriptDirectory(file_format.MIGRATIONS).get_heads() == [str(file_format.FORMAT)]
    with closing(Database(in_memory=True)) as database:
        file_format.migrate(database)
        with database.transaction("DEFERRED") as connection:
            assert compare_metadata(MigrationContext.configure(connection), SCHEMA) == []


def test_reading_knows_exactly_the_tables_in_the_models():
    modelled = {name: table.columns.keys() for name, table in SCHEMA.tables.items()}
    known = {name: ["number", *sealed, "checksum"] for name, sealed in queries.TABLES.items()}
    assert known == modelled


@pytest.fixture
def release(path, tmp_path, monkeypatch):
    """Once the club is written, makes this a newer program with one more migration."""

    def with_migration(*lines):
        folder = shutil.copytree(file_format.MIGRATIONS, tmp_path / "100% migrations")
        heading = f"revision, down_revision = '{NEXT_FORMAT}', '{file_format.FORMAT}'"
        source = "\n    ".join([f"from alembic import op\n{heading}\ndef upgrade():", *lines])
        (folder / "versions" / "next.py").write_text(source, "utf-8")
        monkeypatch.setattr(file_format, "MIGRATIONS", folder)
        monkeypatch.setattr(file_format, "FORMAT", NEXT_FORMAT)

    return with_migration


REBUILD_ACTIONS = (
    "with op.batch_alter_table('actions', recreate='always') as table:",
    "    table.create_index('ix_label', ['label'])",
)


def test_an_older_club_is_backed_up_once_and_upgraded_with_all_its_entries(path, release):
    release(*REBUILD_ACTIONS)
    with ClubFile.open(path) as file:
        assert file._database.pragma("foreign_keys") == 1
        add_players(file, "Ada")
    assert players_in(path) == ["Sam", "Zoë", "Ada"]
    assert run_sql(path, "PRAGMA user_version") == [(NEXT_FORMAT,)]
    assert run_sql(path, "SELECT 1 FROM sqlite_master WHERE name='ix_label'")
    (backup,) = BackupFolder(path).backups()
    assert backup.reason == "before upgrade"
    assert verify(backup.path) == []
    assert run_sql(backup.path, "PRAGMA user_version") == [(NEXT_FORMAT - 1,)]


@pytest.mark.parametrize(
    ("fault", "error"),
    [("1 / 0", ZeroDivisionError), ("op.execute('DELETE FROM actions')", Refusal)],
)
def test_a_migration_that_goes_wrong_changes_nothing(path, release, fault, error):
    before = path.read_bytes()
    release(*REBUILD_ACTIONS, fault)
    with pytest.raises(error):
        ClubFile.open(path)
    assert path.read_bytes() == before
