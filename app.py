"""Shadow War Tracker, run from a checkout: the same as the installed `shadowwar` command.

If this Python lacks the dependencies, they are installed into `.venv` beside this file and used
from there. `python app.py --test [PYTEST OPTIONS]` does the same for the tests, and
`python app.py --bundle DIR` for building the standalone program.
"""

import os
import platform
import re
import struct
import subprocess
import sys
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
RECEIPT = VENV / "installed.txt"  # written last, so an interrupted set-up is taken up again
OLDEST_PYTHON = (3, 11)
EXTRAS = {"--test": "test", "--bundle": "bundle"}


def requirements(extra: str | None) -> list[str]:
    import tomllib  # only after the version check, since older Pythons lack it

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    listed = project["dependencies"] + (project["optional-dependencies"][extra] if extra else [])
    marked = (one.partition(";") for one in listed)
    return [requirement for requirement, _, marker in marked if not marker or applies(marker)]


def applies(marker: str) -> bool:
    """Of `sys_platform == 'name'` or `!=`, the only markers in pyproject.toml."""
    _, comparison, name = marker.split()
    return (name == repr(sys.platform)) == (comparison == "==")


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


def lacking_for_qt() -> str:
    """What this computer would need, if Qt is not made for it. Trying again cannot help."""
    macos, (library, version) = platform.mac_ver()[0], platform.libc_ver()
    if struct.calcsize("P") < 8:
        return "a 64-bit Python, from python.org, and this one is 32-bit"
    if macos and release(macos) < release("12"):
        return f"macOS 12 or newer, and this is {macos}"
    if library == "glibc" and release(version) < release("2.34"):
        return f"glibc 2.34 or newer, as in Ubuntu 22.04, and this Linux has {version}"
    return ""


def venv_works() -> bool:
    """It does not once the Python that made it has been removed, or replaced by another version."""
    try:
        settings = (VENV / "pyvenv.cfg").read_text("utf-8")
        answer = subprocess.run([VENV_PYTHON, "-V"], capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return False
    major, minor, _ = release(answer.stdout)
    return f"= {major}.{minor}." in settings


def prepare_venv(wanted: list[str]) -> None:
    works = venv_works()
    ready = works and RECEIPT.exists()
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
    if not works:
        create.append("--clear")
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
    extra = EXTRAS.get(arguments[0]) if arguments else None
    wanted = requirements(extra)
    if (lacking := lacking_for_qt()) and not all(map(is_met, wanted)):
        return refuse(f"Shadow War Tracker needs {lacking}.")
    try:
        python = python_with(wanted)
    except (OSError, subprocess.CalledProcessError) as error:
        cause = error if isinstance(error, OSError) else "see the messages above"
        return refuse(f"Setting up {VENV} failed: {cause}. Run this again to retry.")
    if extra == "test":
        return hand_over(python, "-m", "pytest", "-n", "auto", *arguments[1:], folder=ROOT)
    if extra == "bundle":
        build = ROOT / ".ci" / "bundle" / "build.py"
        return hand_over(python, str(build), *arguments[1:], folder=Path.cwd())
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
