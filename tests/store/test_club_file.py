import datetime
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import Decimal

import pytest

from campaign.club.journal import Action, Draft, Entry, Overtaken
from campaign.rules.problems import Refusal
from campaign.store.club_file import ClubFile, Contents
from campaign.store.failures import AlreadyThere, CannotSave, Missing
from tests.support.club_files import add_players, players_in, players_of, run_sql, write_club
from tests.support.systems import needs_long_paths

NOON = datetime.datetime(2026, 3, 14, 12, tzinfo=datetime.UTC)


def action(number):
    return Action(number, f"Action {number}", NOON)


def entry(name, written_by, stream="winter", **fields):
    return Entry(name, stream, Decimal(1), "game", action=written_by, **fields)


@pytest.fixture
def empty():
    with ClubFile.in_memory() as file:
        yield file


def test_everything_written_is_there_after_reopening(tmp_path):
    text = "Zoë'); DROP TABLE entries; --\0 %s \x1f 🎲"
    undo = Action(1, text, NOON, "undo", 7, "d")
    game = Entry(
        "a", "winter", Decimal("1.0000000000000000000625"), "game", "{}", "[]", True, text, 1
    )
    draft = Draft("d", "winter", "game", {"z": [1, None], "a": text}, "Injuries", {"orks": 2})
    with ClubFile.create(tmp_path / "new.club") as file:
        file.append(undo, [game], reopen=[draft])
    with ClubFile.open(tmp_path / "new.club") as file:
        assert file.contents() == Contents([undo], [game], [draft])
        assert list(file.drafts()[0].answers) == ["z", "a"]
        assert file.head() == 1


def test_a_later_row_supersedes_an_earlier_one_which_is_kept(empty):
    first, second, third = (entry("a", number, note=str(number)) for number in (1, 2, 3))
    other, elsewhere = entry("b", 2), entry("c", 2, "summer")
    empty.append(action(1), [first])
    empty.append(action(2), [second, other, elsewhere])
    empty.append(action(3), [third])
    assert set(empty.latest("winter")) == {third, other}
    assert empty.written_by(2) == [second, other, elsewhere]
    assert [empty.superseded_by(number) for number in (1, 2, 3)] == [
        {},
        {"a": first},
        {"a": second},
    ]
    assert empty.contents().entries == [first, second, other, elsewhere, third]


@pytest.mark.parametrize("number", [1, 3])
def test_the_gate_admits_only_the_action_after_the_head(empty, number):
    empty.append(action(1), [])
    with pytest.raises(Overtaken):
        empty.append(action(number), [entry("a", number)])
    assert empty.contents() == Contents([action(1)], [], [])


def test_drafts_keep_their_order_when_saved_again_and_close_with_their_entry(empty):
    first, second, third = (Draft(name, "winter", "game") for name in "zyx")
    for draft in (first, second, third, replace(first, step="Result")):
        empty.save_draft(draft)
    empty.append(action(1), [entry("y", 1)], close=["y"])
    assert empty.drafts() == [replace(first, step="Result"), third]
    empty.delete_draft("z")
    assert empty.drafts() == [third]


def test_an_action_that_fails_part_way_writes_nothing(empty):
    empty.save_draft(Draft("a", "winter", "game"))
    before = empty.contents()
    with pytest.raises(Refusal, match="broken character"):
        empty.append(action(1), [entry("a", 1), entry("b", 1, note="\ud800")], close=["a"])
    assert empty.contents() == before


def test_the_file_is_durable_and_can_be_copied_while_open(file, tmp_path):
    names = ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
    assert list(map(file._database.pragma, names)) == ["delete", 3, 1, 1]  # 3 is EXTRA
    add_players(file, "Ada")
    (tmp_path / "copy").write_bytes(file.path.read_bytes())
    assert players_in(tmp_path / "copy") == ["Sam", "Zoë", "Ada"]


def test_a_club_left_in_write_ahead_mode_by_another_program_is_put_back(path):
    run_sql(path, "PRAGMA journal_mode=WAL")
    assert players_in(path) == ["Sam", "Zoë"]
    assert run_sql(path, "PRAGMA journal_mode") == [("delete",)]


def test_reading_changes_not_one_byte(path):
    before = path.read_bytes()
    players_in(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "name",
    [
        "Łódź клуб 🎲.club",
        "100% #1 & 'more'.club",
        "a%20b",
        pytest.param("x" * 200, marks=needs_long_paths),
    ]
    + (["what?mode=ro", ":memory:", "file:a"] if os.name == "posix" else []),
)
def test_any_name_will_do(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    with ClubFile.create(name) as file:
        add_players(file, "Sam")
        assert list(tmp_path.iterdir()) == [tmp_path / name]
        assert players_in(file.back_up("by hand").path) == ["Sam"]
    assert players_in(name) == ["Sam"]


def test_opening_never_creates(tmp_path):
    with pytest.raises(Missing, match="no club file “typo"):
        ClubFile.open(tmp_path / "typo.club")
    assert not list(tmp_path.iterdir())


def test_creating_never_overwrites(path):
    with pytest.raises(AlreadyThere):
        ClubFile.create(path)
    assert players_in(path) == ["Sam", "Zoë"]


def test_a_file_that_appears_during_building_is_not_overwritten(tmp_path):
    with pytest.raises(AlreadyThere), ClubFile.building(tmp_path / "a.club"):
        (tmp_path / "a.club").write_bytes(b"theirs")
    assert [found.read_bytes() for found in tmp_path.iterdir()] == [b"theirs"]


def test_a_build_that_fails_leaves_no_file(tmp_path):
    with pytest.raises(Refusal):
        write_club(tmp_path / "a.club", "Sam", "Sam")
    assert not list(tmp_path.iterdir())


def test_creating_in_a_missing_folder_says_so(tmp_path):
    with pytest.raises(CannotSave, match="no such folder"):
        ClubFile.create(tmp_path / "nowhere" / "a.club")


def test_a_club_can_be_made_on_a_drive_that_has_no_links(tmp_path, monkeypatch):
    def unsupported(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", unsupported)
    assert players_in(write_club(tmp_path / "a.club", "Sam")) == ["Sam"]
    assert len(list(tmp_path.iterdir())) == 1


def test_every_row_can_be_copied_into_an_empty_club_but_no_other(file, empty):
    file.save_draft(Draft("d", "club", "add-player"))
    empty.fill(file.contents())
    assert empty.contents() == file.contents()
    with pytest.raises(Refusal, match="empty club"):
        empty.fill(file.contents())


@pytest.mark.parametrize(
    "contents",
    [
        Contents([action(2)]),
        Contents([action(1)], [entry("a", 2)]),
        Contents([action(1), action(2)], [entry("a", 2), entry("a", 1)]),
    ],
)
def test_rows_out_of_order_are_not_copied(empty, contents):
    with pytest.raises(Refusal, match="That club's"):
        empty.fill(contents)
    assert empty.head() == 0


def test_a_worker_thread_can_take_a_turn(file):
    with ThreadPoolExecutor(1) as worker:
        worker.submit(add_players, file, "Ada").result()
    assert players_of(file) == ["Sam", "Zoë", "Ada"]


def test_making_and_opening_a_club_does_not_load_alembic(tmp_path, pytestconfig):
    script = (
        "import sys; from campaign.store.club_file import ClubFile;"
        "ClubFile.create(sys.argv[1]).close(); sys.exit('alembic' in sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path / "a.club"]
    assert subprocess.call(command, cwd=pytestconfig.rootpath) == 0
