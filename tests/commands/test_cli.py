import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from campaign import __version__
from tests.support.exchange import ORKS, SHEET, TESTS, shadowwar, written


def started(*arguments, **environment):
    command = [
        sys.executable,
        "-X",
        "importtime",
        str(TESTS.parent / "app.py"),
        *map(str, arguments),
    ]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(command, env=os.environ | environment, **pipes)


def test_standings_have_the_agreed_columns_best_first(club, tmp_path):
    shadowwar("import", club, written(tmp_path, "results.csv", SHEET))
    first, second = shadowwar("standings", club, "--format", "json").json
    assert first == {
        "rank": 1,
        "force": "Da Krumpas",
        "player": "Sam",
        "played": 2,
        "won": 1,
        "drawn": 1,
        "lost": 0,
        "points": 4,
        "caches": 4,
        "value": 0,
        "head_to_head": 0,
    }
    assert second["player"] == "Zoë"
    assert shadowwar("standings", club).out.splitlines()[1].split()[:4] == [
        "1",
        "Da",
        "Krumpas",
        "Sam",
    ]


def test_with_several_campaigns_one_must_be_named(club):
    shadowwar("new", club, "--game", "chronopia", "--campaign", "Spring")
    assert "“Winter war” and “Spring”" in shadowwar("standings", club).err
    assert shadowwar("standings", club, "--campaign", "spring", "--format", "json").json == []


def test_the_catalogue_has_a_row_for_each_profile():
    rows = shadowwar("catalogue", "chronopia", "--format", "json").json
    swordsman = next(row for row in rows if row["name"] == "Swordsman")
    assert list(swordsman) == ["faction", "name", "kind", "size", "points", "profile"]
    assert (swordsman["points"], swordsman["size"], swordsman["profile"]["CC"]) == (23, None, "13")


def test_print_writes_the_named_forces_sheet(club, tmp_path):
    shadowwar("import", club, written(tmp_path, "orks.txt", ORKS))
    assert shadowwar("print", club, "--force", "Krumpas", "-o", tmp_path / "a.pdf").status == 0
    assert "Grukk" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()
    assert "“Da Krumpas”" in shadowwar("print", club, "--force", "Bo", "-o", tmp_path / "b.pdf").err


def test_mustered_is_only_for_a_kill_teams_roster_or_cards(club, tmp_path):
    shadowwar("import", club, written(tmp_path, "orks.txt", ORKS))
    command = ("print", club, "--mustered", "-o", tmp_path / "a.pdf")
    assert "needs --document roster or cards" in shadowwar(*command, "--document", "poster").err
    assert shadowwar(*command).status == 0
    assert "Those fit to fight" in PdfReader(tmp_path / "a.pdf").pages[0].extract_text()


def test_verify_tells_a_sound_club_from_a_damaged_one(club):
    assert shadowwar("verify", club).status == 0
    club.write_bytes(club.read_bytes().replace(b"Winter", b"Summer"))
    assert shadowwar("verify", club).status == 1


@pytest.mark.parametrize(
    "arguments",
    [
        "standigs club",
        "standings",
        "standings missing.club",
        "standings notes.txt",
        "standings . --format xml",
        "new new.club --game chess --campaign A",
        "new notes.txt --game chronopia --campaign A",
        "new nowhere/new.club --game chronopia --campaign A",
        "import new.club notes.txt",
        "check .",
        "check " + "long" * 100,
        "catalogue chess",
        "verify notes.txt",
    ],
    ids=lambda arguments: arguments[:30],
)
def test_a_call_that_cannot_be_used_gets_one_line_and_changes_nothing(
    tmp_path, monkeypatch, arguments
):
    notes = written(tmp_path, "notes.txt", ORKS)
    monkeypatch.chdir(tmp_path)
    ran = shadowwar(*arguments.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert (list(tmp_path.iterdir()), notes.read_text("utf-8")) == ([notes], ORKS)


def test_the_version_is_told(capsys):
    from campaign.cli import main

    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert __version__ in capsys.readouterr().out


def test_a_command_needs_neither_qt_nor_a_console_that_can_show_the_names(club, tmp_path):
    shadowwar("import", club, written(tmp_path, "results.csv", SHEET))
    with started("standings", club, PYTHONIOENCODING="ascii") as process:
        out, imports = process.communicate()
    assert (process.returncode, b"Zo\\xeb" in out, b"PySide6" in imports) == (0, True, False)


def test_a_closed_pipe_is_no_failure():
    with started("catalogue", "chronopia") as process:
        process.stdout.close()
        errors = [line for line in process.stderr if not line.startswith(b"import time")]
    assert (process.returncode, errors) == (0, [])


def test_a_campaign_is_never_taken_for_one_whose_name_only_starts_alike(tmp_path):
    club, sheet = tmp_path / "a.club", written(tmp_path, "results.csv", SHEET)
    shadowwar("new", club, "--game", "shadow-war", "--campaign", "Season 12")
    ran = shadowwar("import", club, sheet, "--campaign", "Season 1")
    assert "There is no campaign called “Season 1”" in ran.err
    assert shadowwar("standings", club, "--format", "json").json == []


def test_a_name_that_fits_two_campaigns_is_said_to(club):
    shadowwar("new", club, "--game", "chronopia", "--campaign", "Summer war")
    ran = shadowwar("standings", club, "--campaign", "war")
    assert "“war” could be “Winter war” or “Summer war”" in ran.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("print -o out.pdf --game-number 1", "--game-number"),
        ("print -o out.pdf --document poster --force Krumpas", "--force"),
        ("print -o out.pdf --document game-sheet --before-game 1", "--before-game"),
        ("print -o out.pdf --document chronicle --before-game 1", "--before-game"),
        ("export -o out.csv --force Krumpas", "--force"),
        ("export -o out.xlsx --force Krumpas", "--force"),
        ("export -o out.json --campaign Spring", "no campaign called"),
    ],
)
def test_an_option_that_would_be_ignored_is_refused(club, tmp_path, monkeypatch, arguments, cause):
    shadowwar("import", club, written(tmp_path, "results.csv", SHEET))
    monkeypatch.chdir(tmp_path)
    ran = shadowwar(*arguments.split(), club)
    assert (ran.status, cause in ran.err) == (2, True)
    assert not list(tmp_path.glob("out.*"))


def test_a_name_in_a_refusal_cannot_steer_the_terminal(tmp_path):
    ran = shadowwar("check", written(tmp_path, "orks.txt", ORKS + "Zog\x1b[2J"))
    assert ("Zog" in ran.err, "\x1b" in ran.err) == (True, False)


def test_a_missing_club_is_placed_by_its_whole_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert shadowwar("verify", "a.club").err == f"There is no club file “a.club” in {tmp_path}.\n"
