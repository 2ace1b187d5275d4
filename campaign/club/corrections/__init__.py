"""Changing the past: a correction is planned, shown, and only then written."""
