"""The club file: SQLite through SQLModel, with migrations and backups."""
