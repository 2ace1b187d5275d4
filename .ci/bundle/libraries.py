"""Which of the installed libraries the program needs, and their licences."""

import re
import shutil
import sys
import sysconfig
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_HERE = Path(__file__).parent
_LICENCE = re.compile(r"licen[cs]e|copying|notice|\.spdx$", re.IGNORECASE)  # Qt's parts are in SPDX
_FONTS = shutil.ignore_patterns("*.ttf")
_HEADING = """\
Shadow War Tracker is built with Python and the libraries below. Their licences are in this folder.

Qt and PySide6 are used unchanged, under the LGPL 3.0. They are separate files, which you may
replace, and their source is at https://download.qt.io/official_releases/.
"""


def needed(project: Path) -> dict[str, metadata.Distribution]:
    """The project's dependencies, and theirs."""
    wanted = tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"]
    found: dict[str, metadata.Distribution] = {}
    while wanted:
        requirement = Requirement(wanted.pop())
        name, marker = canonicalize_name(requirement.name), requirement.marker
        if name not in found and (marker is None or marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            wanted += found[name].requires or []
    return found


def bystanders(libraries: dict[str, metadata.Distribution]) -> list[str]:
    """Packages that happen to be installed, which an optional import would draw in."""
    kept = {"shadow-war-tracker", "pyinstaller", "pyinstaller-hooks-contrib", *libraries}
    homes = metadata.packages_distributions().items()
    return [package for package, names in homes if kept.isdisjoint(map(canonicalize_name, names))]


def gather_licences(libraries: dict[str, metadata.Distribution], folder: Path) -> Path:
    shutil.copytree(_HERE / "qt", folder / "qt")
    shutil.copytree(_HERE.parents[1] / "resources" / "fonts", folder / "typefaces", ignore=_FONTS)
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    texts = {"python": list(python.glob("LICENSE*.txt"))}
    for name, library in libraries.items():
        records = (one for one in library.files or () if one.parts[0].endswith(".dist-info"))
        texts[name] = [Path(one.locate()) for one in records if _LICENCE.search(str(one))]
    for name, files in texts.items():
        (folder / name).mkdir()
        for file in files:
            shutil.copy(file, folder / name)
    versions = sorted(f"{name} {library.version}" for name, library in libraries.items())
    (folder / "README.txt").write_text("\n".join((_HEADING, *versions, "")), "utf-8")
    return folder
