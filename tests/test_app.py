"""The launcher's own set-up, with a made-up dependency so that nothing is downloaded."""

import os
import shutil
import subprocess
import sys
import zipfile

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


def test_a_python_that_has_the_dependencies_is_used_as_it_is():
    assert app.python_with(["pytest>=8", "sqlmodel>=0.0.9"]) == sys.executable


@pytest.mark.parametrize("requirement", ["pytest>=999", "no-such-package>=1"])
def test_a_dependency_that_is_too_old_or_absent_is_not_met(requirement):
    assert not app.is_met(requirement)
