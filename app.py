"""Shadow War Tracker, run from a checkout: the same as the installed `shadowwar` command.

If this Python lacks the dependencies, they are installed into `.venv` beside this file and used
from there. `python app.py --test [PYTEST OPTIONS]` does the same for the tests.
"""

import os
import re
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "installed.txt"  # written last, so an interrupted set-up is taken up again
OLDEST_PYTHON = (3, 11)


def requirements(testing: bool) -> list[str]:
    import tomllib  # only after the version check, since older Pythons lack it

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]["test"] if testing else []
    return [*project["dependencies"], *extras]


def release(version: str) -> list[int]:
    numbers = [int(number) for number in re.findall(r"\d+", version)]
    return [*numbers, 0, 0, 0][:3]


def is_met(requirement: str) -> bool:
    """Whether this Python has `name>=version`."""
    name, _, oldest = requirement.partition(">=")
    try:
        return release(metadata.version(name)) >= release(oldest)
    except metadata.PackageNotFoundError:
        return False


def prepare_venv(wanted: list[str]) -> None:
    ready = VENV_PYTHON.exists() and RECEIPT.exists()
    installed = set(RECEIPT.read_text("utf-8").splitlines()) if ready else set()
    if installed.issuperset(wanted):
        return
    print(f"Setting up {VENV}. This needs the internet, but only once.", file=sys.stderr)
    # Debian's Python cannot give an environment its own pip, so use the present one if it is able.
    if is_met("pip>=22.3"):
        create = [sys.executable, "-m", "venv", "--without-pip"]
        pip = [sys.executable, "-m", "pip", "--python", str(VENV_PYTHON)]
    else:
        create = [sys.executable, "-m", "venv"]
        pip = [str(VENV_PYTHON), "-m", "pip"]
    steps = [] if ready else [[*create, str(VENV)]]
    steps.append([*pip, "install", "--disable-pip-version-check", *wanted])
    for step in steps:
        subprocess.run(step, stdout=sys.stderr, check=True)  # standard output is the command's
    RECEIPT.write_text("\n".join(sorted(installed.union(wanted))), "utf-8")


def python_with(wanted: list[str]) -> str:
    """This Python if it will do, and otherwise the one in `.venv`."""
    if all(map(is_met, wanted)):
        return sys.executable
    if Path(sys.prefix).resolve() == VENV.resolve():
        RECEIPT.unlink(missing_ok=True)  # whatever that says, something is missing here
        prepare_venv(wanted)
        return sys.executable
    prepare_venv(wanted)
    return str(VENV_PYTHON)


def launch(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        return refuse("Shadow War Tracker needs Python 3.11 or newer, from python.org.")
    testing = arguments[:1] == ["--test"]
    try:
        python = python_with(requirements(testing))
    except (OSError, subprocess.CalledProcessError) as error:
        cause = error if isinstance(error, OSError) else "see the messages above"
        return refuse(f"Setting up {VENV} failed: {cause}. Run this again to retry.")
    if testing:
        return hand_over(python, "-m", "pytest", "-n", "auto", *arguments[1:], folder=ROOT)
    if python != sys.executable:
        return hand_over(python, str(ROOT / "app.py"), *arguments, folder=Path.cwd())
    from campaign.cli import main

    return main()


def hand_over(*command: str, folder: Path) -> int:
    """Where it can, the command replaces this process, so that stopping one stops the other."""
    os.chdir(folder)
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


def refuse(message: str) -> int:
    print(message, file=sys.stderr)
    return 2


if __name__ == "__main__":
    sys.exit(launch(sys.argv[1:]))
