"""Dates as people read them. `strftime` has no portable way to drop a day's leading zero."""

import datetime
from functools import cache


def long_date(date: datetime.date) -> str:
    """`4 March 2026`."""
    return f"{date.day} {_month(date.month, '%B')} {date.year}"


def short_date(date: datetime.date) -> str:
    """`4 Mar 2026`."""
    return f"{day_and_month(date)} {date.year}"


def day_and_month(date: datetime.date) -> str:
    """`4 Mar`."""
    return f"{date.day} {_month(date.month, '%b')}"


@cache
def _month(number: int, style: str) -> str:
    """Kept, since `strftime` is slow and a search words every game's date."""
    return datetime.date(2000, number, 1).strftime(style)
