"""The launcher's own set-up, with a made-up dependency so that nothing is downloaded."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import grimp
import pytest

import app

COMMAND = "import sys, pebble\ndef main():\n    print(sys.argv[1:], pebble.__file__)\n    return 1"


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "a checkout"
    (root / "campaign").mkdir(parents=True)
    (root / "campaign" / "__init__.py").touch()
    (root / "campaign" / "cli.py").write_text(COMMAND, "utf-8")
    (root / "pyproject.toml").write_text('project.dependencies = ["pebble>=1.2"]', "utf-8")
    shutil.copy(app.__file__, root)
    return root


def write_wheel(folder):
    with zipfile.ZipFile(folder / "pebble-1.10-py3-none-any.whl", "w") as wheel:
        wheel.writestr("pebble.py", "")
        info = "pebble-1.10.dist-info"
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: pebble\nVersion: 1.10")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def run(checkout, *arguments):
    offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": checkout.parent.as_uri()}
    command = [sys.executable, checkout / "app.py", *arguments]
    return subprocess.run(command, env=os.environ | offline, capture_output=True, text=True)


def test_a_failed_set_up_is_explained_then_retried_and_afterwards_reused(checkout):
    failed = run(checkout)
    assert failed.returncode == 2
    assert "Run this again" in failed.stderr
    assert "Traceback" not in failed.stderr

    write_wheel(checkout.parent)
    first, second = run(checkout, "verify", "my club"), run(checkout, "verify", "my club")
    assert first.stdout.startswith(f"['verify', 'my club'] {checkout.resolve() / '.venv'}")
    assert "Setting up" in first.stderr
    assert (second.returncode, second.stdout, second.stderr) == (1, first.stdout, "")


@pytest.mark.parametrize("fate", ["removed", "upgraded"])
def test_a_venv_whose_python_has_been_replaced_is_made_again(checkout, fate):
    write_wheel(checkout.parent)
    before = run(checkout, "verify")
    settings = checkout / ".venv" / "pyvenv.cfg"
    if fate == "removed":
        (checkout / app.VENV_PYTHON.relative_to(app.ROOT)).unlink()
    else:  # its packages are then in a folder named for the old version
        settings.write_text(settings.read_text().replace("= 3.", "= 2."))
        next(checkout.glob(".venv/**/pebble.py")).unlink()
    after = run(checkout, "verify")
    assert (after.returncode, after.stdout) == (1, before.stdout)


@pytest.mark.parametrize(
    ("owner", "name", "answer", "need"),
    [
        (app.struct, "calcsize", 4, "a 64-bit Python"),
        (app.platform, "mac_ver", ("11.7.10",), "macOS 12 or newer, and this is 11.7.10"),
        (app.platform, "libc_ver", ("glibc", "2.31"), "glibc 2.34 or newer"),
    ],
)
def test_a_computer_that_qt_is_not_made_for_is_told_why(
    monkeypatch, capsys, owner, name, answer, need
):
    monkeypatch.setattr(app, "is_met", lambda _: False)
    monkeypatch.delattr(app, "python_with")
    monkeypatch.setattr(owner, name, lambda *_: answer)
    assert app.launch([]) == 2
    assert need in capsys.readouterr().err


@pytest.mark.parametrize(("system", "qt"), [("darwin", "PySide6"), ("win32", "PySide6-Essentials")])
def test_each_system_asks_for_its_own_qt(monkeypatch, system, qt):
    monkeypatch.setattr(sys, "platform", system)
    names = {one.partition(">=")[0] for one in app.requirements(None)}
    assert names & {"PySide6", "PySide6-Essentials"} == {qt}


def test_whatever_is_imported_is_declared():
    graph = grimp.build_graph("campaign", "ui", include_external_packages=True, cache_dir=None)
    ours = {"campaign", "ui", *sys.stdlib_module_names}
    imported = {module.partition(".")[0] for module in graph.modules} - ours
    declared = {re.match(r"[\w-]+", one)[0].replace("-", "_") for one in app.requirements(None)}
    assert imported - declared <= {"PySide6"}  # which comes in parts


def test_a_python_that_has_the_dependencies_is_used_as_it_is():
    assert app.python_with(["pytest>=8", "sqlmodel>=0.0.9"]) == sys.executable


@pytest.mark.parametrize("requirement", ["pytest>=999", "no-such-package>=1"])
def test_a_dependency_that_is_too_old_or_absent_is_not_met(requirement):
    assert not app.is_met(requirement)
