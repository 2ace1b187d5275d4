"""Dates as people read and type them. `strftime` has no portable way to drop a leading zero."""

import datetime
import re
from contextlib import suppress
from itertools import product


def long_date(date: datetime.date) -> str:
    """`4 March 2026`."""
    return f"{date.day} {date:%B} {date.year}"


def short_date(date: datetime.date) -> str:
    """`4 Mar 2026`."""
    return f"{day_and_month(date)} {date.year}"


def day_and_month(date: datetime.date) -> str:
    """`4 Mar`."""
    return f"{date.day} {date:%b}"


def typed_date(text: str, was: datetime.date, *, month_first: bool = False) -> datetime.date | None:
    """`14 Nov 2026`, `2026-11-14`, `14/11/26` and the like. `14 Nov` or `14` keeps the rest."""
    parts = re.findall(r"(\d+)(?:st|nd|rd|th)?|([a-z]{1,3})[a-z]*", text.lower())
    words = [figures or name for figures, name in parts]
    words += [f"{was:%b}", str(was.year)][len(words) - 1 :]
    starts = ("%d %b", "%b %d", "%m %d" if month_first else "%d %m")
    for shape in (*map(" ".join, product(starts, ("%Y", "%y"))), "%Y %m %d"):
        with suppress(ValueError):
            date = datetime.datetime.strptime(" ".join(words), shape).date()
            return date if 1970 <= date.year < 2200 else None
    return None
