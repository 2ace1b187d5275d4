"""The text format for lists, which is the same for every game."""

import re
import unicodedata

from ..rules.game import GAMES
from ..rules.names import match
from ..rules.problems import Unreadable
from ..rules.written import Line, WrittenList

MOST_COPIES = 100
TYPED_IN = "(typed in)"

_FIELD = re.compile(r"(?P<key>[A-Za-z][A-Za-z -]{0,20}?)\s*:\s*(?P<value>.*)")
_BULLET = re.compile("^[-*+\u2022\u2013\u2014\u00b7\u25e6\u25aa]+\\s*")
_PRICE = re.compile(
    r"\[\s*\+?(\d[\d,]{0,6})\s*(?:pts?|points?)?\s*\]$"
    r"|\(\s*\+?(\d[\d,]{0,6})\s*(?:pts?|points?)\s*\)$"
    "|[-\u2013\u2014:]?\\s*\\+?(\\d[\\d,]{0,6})\\s*(?:pts?|points?)\\.?$",
    re.IGNORECASE,
)
_COPIES = re.compile("\\s[x\u00d7]\\s?(\\d{1,9})$|^(\\d{1,9})\\s?[x\u00d7]\\s", re.IGNORECASE)
_OWN_NAME = re.compile('["\u201c\u201d](.*)["\u201c\u201d]')


def parse(text: str) -> WrittenList:
    written = WrittenList()
    parents: list[tuple[int, Line]] = []
    for number, raw in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        spaced = unicodedata.normalize("NFC", raw).replace("\u00a0", " ").expandtabs(4)
        content = _BULLET.sub("", spaced.strip())
        if not content or content.startswith("#"):
            continue
        depth = len(spaced) - len(spaced.lstrip())
        while parents and parents[-1][0] >= depth:
            parents.pop()
        if (pair := _FIELD.fullmatch(content)) and not _PRICE.fullmatch(f":{pair['value']}"):
            key = pair["key"].lower()
            if parents:
                parents[-1][1].fields[key] = pair["value"]
            else:
                written.heads[key], written.head_lines[key] = pair["value"], number
            continue
        line = _line(content, number)
        line.allied = "allies" in written.heads
        (parents[-1][1].under if parents else written.lines).append(line)
        parents.append((depth, line))
    return written


def game_named(written: WrittenList) -> str:
    if "game" not in written.heads:
        raise Unreadable('The list does not say its game. Start it with "Game: Shadow War", say.')
    names = [(name, key) for key, one in GAMES.items() for name in (one.title, *one.aliases)]
    return match(written.heads["game"], names, "game", written.head_lines.get("game", 0))


def _line(content: str, number: int) -> Line:
    line = Line("", number)
    if own_name := _OWN_NAME.search(content):
        line.own_name = own_name[1].strip()
        content = _OWN_NAME.sub(" ", content).strip()
    if price := _PRICE.search(content):
        line.price = int(next(filter(None, price.groups())).replace(",", ""))
        content = content[: price.start()].strip()
    if copies := _COPIES.search(content):
        line.copies = int(copies[1] or copies[2])
        content = _COPIES.sub("", content)
    if not 1 <= line.copies <= MOST_COPIES:
        raise Unreadable(f"The number of copies must be from 1 to {MOST_COPIES}.", number)
    line.typed_in = TYPED_IN in content
    line.text = " ".join(content.replace(TYPED_IN, "").split())
    return line
