import errno
import os
import time
from pathlib import Path

import pytest

from campaign.rules.problems import Refusal
from campaign.saving import save_whole
from campaign.store.club_file import ClubFile


def failing(code):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    return fail


def test_a_file_is_replaced_whole(tmp_path):
    for content in (b"the first, longer", b"second"):
        save_whole(tmp_path / "roster.pdf", content)
    assert [(one.name, one.read_bytes()) for one in tmp_path.iterdir()] == [
        ("roster.pdf", b"second")
    ]


@pytest.mark.parametrize(
    ("owner", "step", "code", "words"),
    [
        (os, "fsync", errno.ENOSPC, "the disk is full"),
        (Path, "replace", errno.EACCES, "open in another program"),
        (Path, "open", errno.EACCES, "read-only"),
    ],
)
def test_a_full_disk_or_a_locked_file_leaves_the_old_one_and_nothing_else(
    tmp_path, monkeypatch, owner, step, code, words
):
    target = tmp_path / "roster.pdf"
    target.write_bytes(b"old")
    with monkeypatch.context() as patch, pytest.raises(Refusal, match=words):
        patch.setattr(owner, step, failing(code))
        save_whole(target, b"new")
    assert [(one, one.read_bytes()) for one in tmp_path.iterdir()] == [(target, b"old")]


@pytest.mark.parametrize(("name", "words"), [("gone/a.pdf", "no such folder"), ("", "a folder")])
def test_a_place_that_cannot_hold_a_file_is_refused(tmp_path, name, words):
    with pytest.raises(Refusal, match=words):
        save_whole(tmp_path / name, b"new")
    assert not list(tmp_path.iterdir())


def test_a_club_file_is_never_overwritten(tmp_path):
    path = tmp_path / "acheron.club"
    ClubFile.create(path).close()
    before = path.read_bytes()
    with pytest.raises(Refusal, match="overwrite a club file"):
        save_whole(path, b"%PDF")
    assert path.read_bytes() == before


def test_what_a_killed_save_left_is_cleared_by_the_next_save_or_opening(tmp_path):
    def leave(path, age):
        path.touch()
        os.utime(path, (time.time() - age,) * 2)
        return path

    with ClubFile.create(tmp_path / "acheron.club") as file:
        folders = (tmp_path, file.back_up("automatic").path.parent)
    spared = [leave(tmp_path / ".film.partial", 600), leave(tmp_path / ".ba9876543210.partial", 0)]
    abandoned = leave(tmp_path / ".0123456789ab.partial", 600)
    save_whole(tmp_path / "roster.pdf", b"%PDF")
    assert not abandoned.exists()
    for folder in folders:
        leave(folder / abandoned.name, 600)
    ClubFile.open(tmp_path / "acheron.club").close()
    assert sorted(tmp_path.rglob("*.partial")) == sorted(spared)
