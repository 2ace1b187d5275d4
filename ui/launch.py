"""Opens the window. Qt is imported only once it is known what to say if that fails."""

import gc
import sys
from pathlib import Path

from campaign.app import Refusal

from . import display, error_log

_NEW_OBJECTS_BEFORE_COLLECTING = 50_000


def launch(club: Path | None = None, screenshot: Path | None = None) -> int:
    """The exit status. With no club, it opens the last one."""
    if not display.has_display():
        return _refuse(display.NO_DISPLAY)
    # By default the collector searches a long journal often enough to pause the window.
    gc.set_threshold(_NEW_OBJECTS_BEFORE_COLLECTING)
    try:
        from . import application
    except ImportError as error:
        return error_log.give_up(display.why_qt_will_not_load(error))
    except Exception as error:
        return error_log.give_up(error_log.described(error))
    try:
        if screenshot:
            return application.save_screenshot(club, screenshot)
        return application.run(club)
    except Refusal as refusal:
        return _refuse(str(refusal))


def _refuse(reason: str) -> int:
    print(reason, file=sys.stderr)
    return 2
