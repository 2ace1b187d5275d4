"""Lasting armies, their lists and their battles."""
