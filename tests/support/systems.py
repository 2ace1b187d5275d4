"""Marks for the tests of what not every system can do."""

import sys

import pytest

needs_links = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows keeps symbolic links for administrators"
)
