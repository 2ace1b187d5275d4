"""`python app.py --bundle DIR`: builds the standalone program for this system, and tests it."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

HERE = Path(__file__).resolve().parent
TITLE = "Shadow War Tracker"

# By system: what is built, and the executable in it.
PRODUCTS = {
    "darwin": (f"{TITLE}.app", "Contents/MacOS/shadowwar"),
    "win32": ("shadow-war-tracker", f"{TITLE}.exe"),
    "linux": ("shadow-war-tracker", "shadowwar"),
}


def main() -> None:
    parser = argparse.ArgumentParser("python app.py --bundle", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="where to put it")
    name, executable = PRODUCTS[sys.platform]
    product = parser.parse_args().folder.resolve() / name
    if product.exists() and not (product / executable).is_file():
        parser.error(f"{product} is in the way, and is not an earlier build")
    if club := next(product.glob("*.club"), None):
        parser.error(f"replacing the earlier build would delete {club}")
    try:
        product.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"{product.parent} cannot be made: {error.strerror}")
    with TemporaryDirectory() as scratch:
        built = freeze(Path(scratch)) / name
        if product.exists():
            shutil.rmtree(product)
        shutil.move(built, product)
    tested = subprocess.run(
        [product / executable, "--self-test"], stdout=sys.stdout, stderr=sys.stderr, check=False
    )
    if tested.returncode:
        sys.exit(f"{product / executable} was built, but failed its self-test.")
    print(f"{megabytes(product):.0f} MB", product / executable, sep="\n")


def freeze(scratch: Path) -> Path:
    places = ["--workpath", str(scratch / "work"), "--distpath", str(scratch / "built")]
    PyInstaller.__main__.run([str(HERE / "program.spec"), "--log-level=WARN", *places])
    return scratch / "built"


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


if __name__ == "__main__":
    main()
