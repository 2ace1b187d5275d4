"""Standard output, as people and scripts read it."""

import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Sequence

from ..exchange.tables import Cell, ExportTable, as_csv

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


def say(*lines: str) -> None:
    _write("".join(f"{_harmless(line)}\n" for line in lines))


def warn(*lines: str) -> None:
    if sys.stderr is None:  # the windowed launcher has none
        return
    for line in lines:
        print(_harmless(line), file=sys.stderr)


def show_json(data: object) -> None:
    """In ASCII, so that it is the same JSON on any console."""
    _write(json.dumps(data, indent=2) + "\n")


def show_table(table: ExportTable, form: str) -> None:
    if form == "csv":
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        _write(as_csv(table, line_end="\n"))
        return
    rows = [[heading.capitalize() for heading in table.headings], *table.rows]
    columns = [_aligned(column) for column in zip(*rows, strict=True)]
    say(*("  ".join(row).rstrip() for row in zip(*columns, strict=True)))


def _aligned(column: Sequence[Cell]) -> list[str]:
    texts = ["" if cell is None else str(cell) for cell in column]
    pad = str.rjust if any(isinstance(cell, int) for cell in column) else str.ljust
    width = max(map(len, texts))
    return [pad(text, width) for text in texts]


def _harmless(line: str) -> str:
    """A name from a file must not be able to steer the terminal."""
    return "".join(" " if unicodedata.category(one) == "Cc" else one for one in line)


def _write(text: str) -> None:
    if sys.stdout is None:
        return
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes again on the way out, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in _CLOSED_PIPE:  # as after `| head`, which is no failure
            raise
