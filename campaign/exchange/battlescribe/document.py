"""The XML of a roster, zipped or not, read within the limits."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from ...rules.names import tidy
from ...rules.problems import Unreadable
from .. import limits
from ..decoding import decode, visible
from .selections import Force, Roster, Selection

_MOST_ELEMENTS = 100 * limits.MOST_LINES  # most are the rules and profiles of a selection
_MOST_DEPTH = 2 * limits.MOST_NESTING + 20  # each selection is in a list, and has lists of its own
_NOT_A_ROSTER = "This is not a BattleScribe or New Recruit roster."
_POINTS = re.compile(r"(?i)pts?\.?|points?")
_FIGURE = re.compile(r"-?\d{1,9}([.,]\d{1,20})?")
_GAMES = {
    "shadow-war": re.compile(r"(warhammer40(000|k))?shadowwar(armageddon.*)?"),
    "kings-of-war": re.compile(r"kingsofwar((v?3|third).*)?"),
}


def parse(data: bytes) -> Roster:
    limits.insist_size(len(data), limits.MOST_BYTES, "a roster")
    text = decode(_unzipped(data) if limits.is_zip(data) else data).lstrip()
    if not text.startswith("<"):
        raise Unreadable(_NOT_A_ROSTER)
    parser = DefusedExpatParser(forbid_dtd=True)
    reader = _Reader(parser)
    parser.setContentHandler(reader)
    try:
        parser.feed(text)
        parser.close()
    except DefusedXmlException as error:
        reason = "This file declares a document type or entities, which a roster never does."
        raise Unreadable(reason) from error
    except SAXParseException as error:
        reason = f"This roster is damaged or cut short ({error.getMessage()}). Save it again."
        raise Unreadable(reason, error.getLineNumber() or 0) from error
    return reader.roster


def _unzipped(data: bytes) -> bytes:
    with limits.unzipped(data) as archive:
        paths = {one: PurePosixPath(one.filename.lower()) for one in archive.infolist()}
        # macOS adds a hidden twin of each file that it zips.
        files = [one for one, path in paths.items() if path.name[:1] != "." and one.file_size]
        rosters = [one for one in files if paths[one].suffix == ".ros"]
        if len(rosters) > 1:
            raise Unreadable("This holds several rosters. Unzip it and bring in one at a time.")
        if not rosters and len(files) != 1:
            raise Unreadable("This zipped file holds no roster.")
        member = (rosters or files)[0]
        limits.insist_size(member.file_size, limits.MOST_BYTES, "a roster")
        return archive.read(member)


class _Reader(ContentHandler):
    def __init__(self, parser: DefusedExpatParser) -> None:
        super().__init__()
        self.roster = Roster()
        self._parser = parser
        self._tags: list[str] = []
        self._open: list[Selection] = []
        self._notes: list[str] = []
        self._elements = self._selections = self._items = self._last_line = 0

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag = name.rpartition(":")[2]
        self._tags.append(tag)
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise Unreadable(f"A roster may have {_MOST_ELEMENTS:,} XML elements at most.")
        if len(self._tags) > _MOST_DEPTH or len(self._open) > limits.MOST_NESTING + 1:
            raise self._fault(f"A roster may be nested {limits.MOST_NESTING} deep at most.")
        if len(self._tags) == 1:
            self._begin(tag, dict(attrs.items()))
        elif tag in ("force", "selection"):
            self._select(tag, dict(attrs.items()))
        elif tag in ("cost", "costLimit"):
            self._cost(tag, dict(attrs.items()))

    def characters(self, content: str) -> None:
        if self._tags[-1] == "customNotes":
            self._notes.append(content)

    def endElement(self, name: str) -> None:
        tag = self._tags.pop()
        if tag in ("force", "selection"):
            self._open.pop()
        elif tag == "customNotes":
            owner = self._open[-1] if self._open else self.roster
            owner.notes, self._notes = _shown("".join(self._notes)), []

    def _begin(self, tag: str, said: Mapping[str, str]) -> None:
        if tag in ("catalogue", "gameSystem"):
            raise Unreadable(
                "This is one of BattleScribe’s data files. A roster ends .ros or .rosz."
            )
        if tag != "roster":
            raise Unreadable(_NOT_A_ROSTER)
        game = _game_of(self._text(said, "gameSystemName"))
        self.roster = Roster(game, self._text(said, "name"), _shown(said.get("customNotes", "")))

    def _select(self, tag: str, said: Mapping[str, str]) -> None:
        # New Recruit writes a roster on one line, and each selection needs a number of its own.
        self._last_line = max(self._parser.getLineNumber() or 0, self._last_line + 1)
        chosen = Selection(self._text(said, "name") or "Unnamed", self._last_line)
        if tag == "force":
            chosen = Force(chosen.name, chosen.line, catalogue=self._text(said, "catalogueName"))
            self.roster.forces.append(chosen)
        elif self._open:
            chosen.number = self._number(said)
            self._open[-1].under.append(chosen)
        else:
            raise self._fault(f"{chosen.name} is not in any force.")
        chosen.custom_name = self._text(said, "customName")
        chosen.notes = _shown(said.get("customNotes", ""))
        self._open.append(chosen)
        self._selections += 1
        self._items += chosen.number
        if self._selections > limits.MOST_LINES:
            raise Unreadable(f"A roster may have {limits.MOST_LINES:,} selections at most.")
        if self._items > limits.MOST_ITEMS:
            raise Unreadable(f"A roster may hold {limits.MOST_ITEMS:,} things at most.")

    def _cost(self, tag: str, said: Mapping[str, str]) -> None:
        kinds = (said.get(key, "").strip() for key in ("name", "typeId", "costTypeId"))
        if not any(map(_POINTS.fullmatch, kinds)):
            return
        points = self._figure(said.get("value", "0"), "A cost")
        if abs(points) > limits.MOST_POINTS:
            raise self._fault(f"A cost may be {limits.MOST_POINTS:,} points at most.")
        if tag == "costLimit":
            self.roster.limit = points if points > 0 else None
        elif not self._open:
            self.roster.total = points
        elif not isinstance(self._open[-1], Force):
            self._open[-1].points = points

    def _number(self, said: Mapping[str, str]) -> int:
        number = self._figure(said.get("number", "1"), "A selection’s number")
        if not (number.is_integer() and 0 <= number <= limits.MOST_COPIES):
            raise self._fault(f"A selection’s number must be whole, up to {limits.MOST_COPIES}.")
        return int(number)

    def _figure(self, text: str, what: str) -> float:
        if not _FIGURE.fullmatch(text.strip()):
            raise self._fault(f'{what} must be a figure, not "{text[:40]}".')
        return float(text.replace(",", "."))

    def _text(self, said: Mapping[str, str], key: str) -> str:
        text = said.get(key, "")
        if len(text) > limits.MOST_LINE_LENGTH:
            raise self._fault(f"A name may have {limits.MOST_LINE_LENGTH:,} characters at most.")
        return _shown(text)

    def _fault(self, reason: str) -> Unreadable:
        return Unreadable(reason, self._parser.getLineNumber() or 0)


def _shown(text: str) -> str:
    cut = "…" if len(text) > limits.MOST_LINE_LENGTH else ""
    return tidy(visible(text[: limits.MOST_LINE_LENGTH])) + cut


def _game_of(system: str) -> str:
    letters = re.sub(r"[\W_]", "", system.casefold())
    for game, pattern in _GAMES.items():
        if pattern.fullmatch(letters):
            return game
    which = f"is for {system}" if system else "does not say which game it is for"
    raise Unreadable(
        f"This roster {which}. Only Shadow War and Kings of War (3rd edition) rosters can be read."
    )
