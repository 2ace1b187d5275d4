"""Text from bytes, however an editor or a spreadsheet saved them."""

import codecs
import re

from ..rules.problems import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")


def decode(data: bytes) -> str:
    try:
        text = _decoded(data).rstrip("\0")
    except UnicodeDecodeError as error:
        raise Unreadable("This file is not text, or it is cut short.") from error
    if _BINARY.search(text):
        raise Unreadable("This is not a list, a roster, a results sheet or an export.")
    return text.lstrip("\ufeff")


def visible(text: str) -> str:
    """Without the unseen characters that chats and web pages leave in what is copied from them."""
    return _INVISIBLE.sub("", text.encode(errors="replace").decode())


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    start = data[:200]
    if start.rstrip(b"\0").count(0) > len(start) // 4:
        return data.decode(
            "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
        )
    # Byte by byte, because a file that two people have added to can hold both encodings.
    return _STRAY_BYTE.sub(_from_windows, data.decode(errors="surrogateescape"))


def _from_windows(stray: re.Match[str]) -> str:
    return stray[0].encode(errors="surrogateescape").decode("cp1252", errors="replace")
