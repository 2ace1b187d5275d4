"""Shadow War Tracker: everything that needs no Qt."""

__version__ = "1.0.0"
