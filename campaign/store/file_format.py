"""What makes a SQLite file a club file, whether it is sound, and bringing it up to date."""

from pathlib import Path

from .database import Database
from .failures import DamagedFile, Missing, NotAClub, TooNew, explained
from .queries import COUNT_AND_HEAD, TABLES, altered_rows

APPLICATION_ID = int.from_bytes(b"SWTr")
FORMAT = 2
"""Kept as SQLite's user_version. It is also the id of the newest migration."""

MIGRATIONS = Path(__file__).with_name("migrations")


def recognise(path: Path) -> None:
    """Goes by the header alone, since SQLite may repair or convert a file that it opens."""
    with explained(path):
        if not path.exists():
            raise Missing(path)
        if not path.is_file():
            raise NotAClub(path)
        with path.open("rb") as file:
            header = file.read(100)
    version, application = int.from_bytes(header[60:64]), int.from_bytes(header[68:72])
    if application != APPLICATION_ID:
        raise NotAClub(path)
    if not header.startswith(b"SQLite format 3\0") or version == 0:
        raise DamagedFile(path, "its header is garbled")
    if version > FORMAT:
        raise TooNew(path)


def lay_out(database: Database) -> None:
    """Makes an empty database an empty club."""
    from .tables import SCHEMA

    with database.transaction("IMMEDIATE") as connection:
        SCHEMA.create_all(connection, checkfirst=False)
        connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version={FORMAT}")


def check_structure(database: Database) -> None:
    """SQLite's own checks, which hold for a file of any format."""
    with database.reading():
        if database.select("PRAGMA integrity_check(1)") != [("ok",)]:
            raise DamagedFile(database.path, "it fails its integrity check")
        _check_references(database)


def _check_references(database: Database) -> None:
    if database.select("PRAGMA foreign_key_check"):
        raise DamagedFile(database.path, "part of its journal is missing")


def check_rows(database: Database) -> None:
    with database.reading():
        for table in TABLES:
            for (number,) in database.select(altered_rows(table)):
                cause = f"row {number} of its {table} is not as it was written"
                raise DamagedFile(database.path, cause)
        [(count, head)] = database.select(COUNT_AND_HEAD)
        if count != head:
            raise DamagedFile(database.path, "part of its journal is missing")


def is_outdated(database: Database) -> bool:
    return database.pragma("user_version") != FORMAT


def migrate(database: Database) -> None:
    """Runs every migration that the file has not had, in one transaction."""
    from alembic import command
    from alembic.config import Config

    database.prepare_for_writing()
    # Alembic alters a table by dropping it, which with foreign keys on takes its children too.
    database.pragma("foreign_keys=OFF")
    with database.transaction("IMMEDIATE") as connection:
        version = connection.exec_driver_sql("PRAGMA user_version").scalar()
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.stamp(config, str(version) if version else "base", purge=True)
        command.upgrade(config, str(FORMAT))
        _check_references(database)
        connection.exec_driver_sql(f"PRAGMA user_version={FORMAT}")
    database.pragma("foreign_keys=ON")
