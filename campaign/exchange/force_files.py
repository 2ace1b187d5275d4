"""One force as a file.

It holds names rather than prices or ids, so the club that takes it in prices it by its own rules.
"""

import json

from ..rules.codec import Json
from ..rules.problems import Unreadable
from ..rules.written import WrittenList
from . import text_lists
from .envelopes import FORCE_FILE, envelope

SUFFIX = ".force"


def write_force(written: WrittenList) -> bytes:
    data = envelope(FORCE_FILE) | {"list": text_lists.write(written).splitlines()}
    return (json.dumps(data, indent=1, ensure_ascii=False) + "\n").encode()


def read_force(data: dict[str, Json]) -> WrittenList:
    lines = data.get("list")
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise Unreadable("This force file is damaged: it holds no list.")
    return text_lists.parse("\n".join(lines))
