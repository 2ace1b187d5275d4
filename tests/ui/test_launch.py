import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QImage

from campaign.bundled import bundled
from ui import display, preferences
from ui.launch import launch

HEAVY = ("alembic", "reportlab", "openpyxl", "networkx", "jinja2", "campaign.rules.chronopia")
ONLY_FOR_WRITING = ("sqlmodel", "sqlalchemy")

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display")


def in_new_process(code, tmp_path, **environment):
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)} | environment
    command = [sys.executable, "-c", f"from pathlib import Path; from ui.launch import *; {code}"]
    return subprocess.run(command, cwd=bundled(), env=environment, capture_output=True, text=True)


@on_linux
def test_a_screenshot_is_saved_without_importing_anything_heavy(club_path, tmp_path):
    picture = tmp_path / "first.png"
    code = f"print(launch(Path({str(club_path)!r}), Path({str(picture)!r})), *sys.modules)"
    status, *modules = in_new_process(code, tmp_path).stdout.split()
    assert (status, QImage(str(picture)).width()) == ("0", 1280)
    assert [module for module in modules if module.startswith(HEAVY + ONLY_FOR_WRITING)] == []


def test_a_screenshot_never_takes_the_place_of_a_club(club_path, capsys):
    before = club_path.read_bytes()
    assert launch(None, club_path) == 2  # as in `shadowwar --screenshot CLUB`
    assert club_path.read_bytes() == before
    assert "would overwrite a club file" in capsys.readouterr().err


def test_with_no_club_named_the_last_one_opens(club_path, tmp_path, capsys):
    preferences.remember_club(club_path)
    club_path.write_text("No longer a club", encoding="utf-8")
    assert launch(None, tmp_path / "first.png") == 2
    assert "acheron.club" in capsys.readouterr().err


def test_a_screenshot_that_cannot_be_written_is_refused(tmp_path, capsys):
    assert launch(None, tmp_path / "nowhere" / "first.png") == 2
    assert "there is no such folder" in capsys.readouterr().err


@on_linux
def test_with_no_display_it_says_what_is_needed(monkeypatch, capsys):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    assert launch(None, None) == 2
    assert "xvfb-run" in capsys.readouterr().err


@on_linux
def test_where_qt_would_abort_it_explains_and_exits(tmp_path):
    ended = in_new_process("launch()", tmp_path, QT_QPA_PLATFORM="nonesuch")
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)


def test_missing_libraries_are_named_with_their_packages():
    missing = ["libxcb-icccm.so.4", "libEGL.so.1", "libxkbcommon-x11.so.0", "libglib-2.0.so.0"]
    packages = "libxcb-icccm4 libegl1 libxkbcommon-x11-0 libglib2.0-0"
    assert display.advice_for(missing).endswith(f"sudo apt install {packages}")


@on_linux
def test_qt_does_not_bring_the_computers_language_into_dates(tmp_path):
    code = (
        "import locale, ui.application; ui.application.Application([]); "
        "print(locale.setlocale(locale.LC_TIME))"
    )
    assert in_new_process(code, tmp_path, LC_ALL="C.UTF-8").stdout.split() == ["C"]
