"""`--self-test`: the standalone program uses itself, with no Python or anything else on the PATH.

A file or a library that was left out of the build fails only like this.
"""

import json
import os
import pkgutil
import shutil
import subprocess
import sys
import traceback
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

from campaign.bundled import bundled

_PATIENCE = 180  # seconds
_CLUB = "Zoë's club.club"


class Trial:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        private = ("XDG_CONFIG_HOME", "APPDATA", "SHADOWWAR_CACHE", "PATH")
        self._environment = os.environ | dict.fromkeys(private, str(folder))
        self._environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # start as a user would start it
        if sys.platform == "linux":
            self._environment.setdefault("QT_QPA_PLATFORM", "offscreen")

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        pipe, command = subprocess.PIPE, [sys.executable, *arguments]
        return subprocess.Popen(
            command, cwd=self.folder, env=self._environment, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def run(self, *arguments: str) -> bytes:
        return _finished(self.start(*arguments))

    def starts_with(self, name: str, signature: bytes) -> bool:
        return (self.folder / name).read_bytes().startswith(signature)


def _finished(program: subprocess.Popen[bytes], typed: bytes = b"") -> bytes:
    try:
        output, errors = program.communicate(typed, _PATIENCE)
    finally:
        program.kill()
    assert program.returncode == 0, errors.decode(errors="replace")
    return output


def demo(trial: Trial) -> None:
    trial.run("demo", "every game.club", "--games", "6", "--seed", "1")
    trial.run("verify", "every game.club")
    trial.run("demo", _CLUB, "--game", "shadow-war", "--games", "12", "--seed", "1")
    assert json.loads(trial.run("standings", _CLUB, "--format", "json"))


def printing(trial: Trial) -> None:
    trial.run("print", _CLUB, "-o", "rosters.pdf")
    assert trial.starts_with("rosters.pdf", b"%PDF-")


def publishing(trial: Trial) -> None:
    trial.run("publish", "every game.club", "-o", "site")
    assert trial.starts_with("site/index.html", b"<!")


def spreadsheets(trial: Trial) -> None:
    trial.run("export", _CLUB, "-o", "league.xlsx")
    assert trial.starts_with("league.xlsx", b"PK")
    (trial.folder / "results.csv").write_text(
        "Date,Player 1,Player 2,Winner\n2026-03-14,Zoë,Björn,Zoë\n", "cp1252"
    )
    trial.run("new", "paper.club", "--game", "kings-of-war", "--campaign", "Spring")
    trial.run("import", "paper.club", "results.csv")
    assert "Björn" in str(json.loads(trial.run("standings", "paper.club", "--format", "json")))


def phones(trial: Trial) -> None:
    server = trial.start("serve", _CLUB, "--host", "127.0.0.1", "--port", "0")
    try:
        assert server.stdout
        address = server.stdout.readline().decode().strip()
        with build_opener(ProxyHandler({})).open(address, timeout=_PATIENCE) as page:
            assert b"<form" in page.read()
    finally:
        _finished(server, b"stop\n")


def upgrading(trial: Trial) -> None:
    shutil.copy(bundled("self-test", "format-1.club"), trial.folder / "old.club")
    trial.run("export", "old.club", "-o", "old.json")
    assert list(trial.folder.glob("old.club backups/*before upgrade.club"))
    trial.run("verify", "old.club")


def window(trial: Trial) -> None:
    trial.run(_CLUB, "--screenshot", "window.png")
    assert trial.starts_with("window.png", b"\x89PNG")


def parts_loaded_later(trial: Trial) -> None:
    """What only a click would reach: every page, the print preview and photos."""
    from PySide6.QtCore import QCoreApplication, QSize
    from PySide6.QtGui import QImageReader
    from PySide6.QtPdf import QPdfDocument

    for package in map(import_module, ("campaign", "ui")):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    import_module("networkx")
    import_module("PIL.JpegImagePlugin")
    pdf = QPdfDocument(QCoreApplication([]))
    pdf.load(str(trial.folder / "rosters.pdf"))
    assert not pdf.render(0, QSize(200, 140)).isNull()
    pdf.close()
    readable = {one.data() for one in QImageReader.supportedImageFormats()}
    assert readable >= {b"jpeg", b"png", b"webp", b"gif", b"svg"}


def self_test() -> int:
    """The exit status."""
    checks = (demo, printing, publishing, spreadsheets, phones, upgrading, window)
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for check in (*checks, parts_loaded_later):
            print("Testing", check.__name__.replace("_", " "), flush=True)
            try:
                check(Trial(Path(folder)))
            except Exception:  # left alone, the windowed program would wait on a dialog
                traceback.print_exc()
                return 1
    print("All passed.")
    return 0
