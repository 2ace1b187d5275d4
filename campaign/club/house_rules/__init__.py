"""Changing the catalogue: a campaign's house rules, and figures typed in from a book."""
