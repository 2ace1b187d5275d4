"""Importing, exporting and publishing, from the window."""
