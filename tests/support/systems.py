"""Marks for the tests of what not every system can do."""

import ctypes
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
UNDER_WINE = ON_WINDOWS and hasattr(ctypes.windll.ntdll, "wine_get_version")

needs_links = pytest.mark.skipif(ON_WINDOWS, reason="Windows keeps links for administrators")
needs_long_paths = pytest.mark.skipif(UNDER_WINE, reason="Wine cannot resolve over 260 characters")
only_windows = pytest.mark.skipif(not ON_WINDOWS, reason="Only Windows has a registry")
