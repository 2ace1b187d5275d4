"""Small club files, and ways to harm them."""

import sqlite3
from contextlib import closing

from campaign.club.club import Club
from campaign.club.journal import CLUB
from campaign.store.club_file import ClubFile


def add_players(file, *names):
    club = Club(file)
    for name in names:
        club.do(CLUB, "add-player", {"name": name})


def write_club(path, *names):
    with ClubFile.building(path) as file:
        add_players(file, *names)
    return path


def players_of(file):
    return [player.name for player in Club(file).state.players.values()]


def players_in(path):
    with ClubFile.open(path) as file:
        return players_of(file)


def run_sql(path, statement):
    """As another program would."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def damage(path):
    """Wipes everything after the first page."""
    sound = path.read_bytes()
    path.write_bytes(sound[:4096].ljust(len(sound), b"\0"))


def fill_disk(file):
    """SQLite then reports exactly what it does when the disk has no room for another page."""
    file._database.pragma("max_page_count=1")


def free_disk(file):
    file._database.pragma("max_page_count=1000000")
