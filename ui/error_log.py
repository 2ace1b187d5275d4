"""The log of faults, and the last word when there can be no window. It must work without Qt."""

import ctypes
import datetime
import os
import platform
import sys
import traceback
from pathlib import Path

from campaign import __version__

NAME = "shadow-war-tracker"
FILE = "errors.log"

_TITLE = "Shadow War Tracker could not start"
_LARGEST = 1_000_000  # bytes, beyond which it becomes the old log


def settings_root() -> Path:
    """Where Qt would keep settings, a Mac's included. The log goes beside them."""
    chosen = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME")
    return Path(chosen or Path.home() / ".config")


def described(error: BaseException) -> str:
    beneath = f"Python {platform.python_version()}, {sys.platform}"
    trace = "".join(traceback.format_exception(error))
    return f"Shadow War Tracker {__version__}, {beneath}\n{trace}"


def note(detail: str, log: Path) -> bool:
    """False if it could not be written."""
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST:
            log.replace(log.with_suffix(".old.log"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.datetime.now():%Y-%m-%d %H:%M:%S} {detail}\n")
    except OSError:
        return False
    return True


def give_up(reason: str) -> int:
    """The exit status. A program that was double-clicked has no console to say why in."""
    note(reason, settings_root() / NAME / FILE)
    if sys.stderr:
        print(reason, file=sys.stderr, flush=True)
    elif sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, reason, _TITLE, 0)
    return 2
