"""Opens the window. Qt is imported only once it is known what to say if that fails."""

import builtins
import gc
import os
import sys
from pathlib import Path

from campaign.rules.problems import Refusal

from . import display


def launch(club: Path | None = None, screenshot: Path | None = None) -> int:
    """The exit status. With no club, it opens the last one."""
    if not display.has_display():
        return _refuse(display.NO_DISPLAY)
    # What starting up makes lasts as long as the process, so searching it for garbage is wasted.
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # it looks in every package
    try:
        return _open_window(club, screenshot)
    finally:
        gc.enable()


def _open_window(club: Path | None, screenshot: Path | None) -> int:
    plain_import = builtins.__import__
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        return _refuse(display.why_qt_will_not_load(error))
    builtins.__import__ = plain_import  # PySide's stand-in, for a feature we don't use, is slow
    from . import application

    try:
        if screenshot:
            return application.save_screenshot(club, screenshot)
        return application.run(club)
    except Refusal as refusal:
        return _refuse(str(refusal))


def _refuse(reason: str) -> int:
    print(reason, file=sys.stderr)
    return 2
