import os
import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy.exc import OperationalError

from campaign.club.club import Club
from campaign.club.journal import CLUB, Draft, Overtaken
from campaign.store.club_file import ClubFile
from campaign.store.failures import DiskFull, Locked, ReadOnly, Replaced, Swapped, Vanished
from tests.support.club_files import (
    add_players,
    fill_disk,
    free_disk,
    players_in,
    players_of,
    write_club,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="Windows cannot remove an open file")
NEWCOMERS = [f"Player {number}" for number in range(60)]


def add_many(club):
    with club.acting() as batch:
        for name in NEWCOMERS:
            batch.player(name)


@contextmanager
def another_program(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        for statement in statements:
            other.execute(statement).fetchall()
        yield


def test_a_full_disk_saves_nothing_and_the_same_action_works_once_there_is_room(file):
    club = Club(file)
    fill_disk(file)
    with pytest.raises(DiskFull, match="is full"):
        add_many(club)
    assert len(club.state.players) == 2
    assert players_in(file.path) == ["Sam", "Zoë"]
    free_disk(file)
    add_many(club)
    assert players_in(file.path) == ["Sam", "Zoë", *NEWCOMERS]


def test_a_full_disk_keeps_a_drafts_earlier_answers(file):
    file.save_draft(Draft("d", CLUB, "game", {"notes": "short"}))
    fill_disk(file)
    with pytest.raises(DiskFull):
        file.save_draft(Draft("d", CLUB, "game", {"notes": "long " * 5000}))
    assert file.drafts()[0].answers == {"notes": "short"}


def test_a_read_only_club_can_be_read_but_not_changed_until_it_is_made_writable(path):
    path.chmod(0o444)
    before = path.read_bytes()
    with ClubFile.open(path) as file:
        assert players_of(file) == ["Sam", "Zoë"]
        with pytest.raises(ReadOnly, match="read-only"):
            add_players(file, "Ada")
        assert path.read_bytes() == before
        path.chmod(0o644)
        add_players(file, "Ada")
    assert players_in(path) == ["Sam", "Zoë", "Ada"]


def test_a_read_only_drive_is_told_apart_too(file):
    file._database.pragma("query_only=ON")
    with pytest.raises(ReadOnly):
        add_players(file, "Ada")


@posix_only
def test_a_vanished_club_is_not_written_to_and_can_carry_on_elsewhere(file, tmp_path):
    club = Club(file)
    file.path.unlink()
    with pytest.raises(Vanished, match="no longer in"):
        club.do(CLUB, "add-player", {"name": "Ada"})
    file.move_to(tmp_path / "Rescued.club")
    club.do(CLUB, "add-player", {"name": "Ada"})
    assert [found.name for found in tmp_path.iterdir()] == ["Rescued.club"]
    assert players_in(file.path) == ["Sam", "Zoë", "Ada"]


@posix_only
def test_a_club_that_comes_back_as_a_new_file_is_carried_on_with(file):
    club, on_the_stick = Club(file), file.path.read_bytes()
    file.path.unlink()
    with pytest.raises(Vanished):
        club.do(CLUB, "add-player", {"name": "Ada"})
    file.path.write_bytes(on_the_stick)
    club.do(CLUB, "add-player", {"name": "Ada"})
    assert players_in(file.path) == ["Sam", "Zoë", "Ada"]


@posix_only
def test_a_file_moved_into_the_clubs_place_is_not_written_to(file, tmp_path):
    club = Club(file)
    write_club(tmp_path / "other.club", "Kim").replace(file.path)
    with pytest.raises(Swapped, match="replaced"):
        club.do(CLUB, "add-player", {"name": "Ada"})
    assert players_of(file) == ["Sam", "Zoë"]
    assert players_in(file.path) == ["Kim"]


@pytest.mark.parametrize("names", [["Kim"], ["Kim", "Lee"], ["Kim", "Lee", "Max"]])
def test_a_file_copied_over_the_club_is_not_written_to(file, tmp_path, names):
    club = Club(file)
    file.path.write_bytes(write_club(tmp_path / "other.club", *names).read_bytes())
    with pytest.raises(Replaced):
        club.do(CLUB, "add-player", {"name": "Ada"})
    assert players_in(file.path) == names


@pytest.mark.parametrize(
    "holding", [["BEGIN IMMEDIATE"], ["BEGIN EXCLUSIVE"], ["BEGIN", "SELECT * FROM entries"]]
)
def test_a_locked_club_says_so_and_works_once_it_is_let_go(file, holding):
    with another_program(file.path, *holding), pytest.raises(Locked, match="in use"):
        add_players(file, "Ada")
    add_players(file, "Bo")
    assert players_in(file.path) == ["Sam", "Zoë", "Bo"]


def test_a_locked_club_is_not_mistaken_for_a_damaged_one_nor_waited_on_for_ever(file, tmp_path):
    with another_program(file.path, "BEGIN EXCLUSIVE"):
        with pytest.raises(Locked):
            ClubFile.open(file.path)
        with pytest.raises(Locked):
            file.copy_to(tmp_path / "copy.club")
    assert list(tmp_path.iterdir()) == [file.path]


def test_two_windows_on_one_club_overwrite_nothing(file):
    here = Club(file)
    with ClubFile.open(file.path) as second:
        slower = here.batch()
        slower.player("Ada")
        add_players(second, "Bo")
        with pytest.raises(Overtaken):
            here.commit(slower)
        here.do(CLUB, "add-player", {"name": "Ada"})
        assert players_of(second) == ["Sam", "Zoë", "Bo", "Ada"]


def test_a_bug_is_not_dressed_up_as_a_problem_with_the_file(file):
    with pytest.raises(OperationalError), file._database.transaction("IMMEDIATE") as connection:
        connection.exec_driver_sql("INSERT INTO no_such_table VALUES (1)")
