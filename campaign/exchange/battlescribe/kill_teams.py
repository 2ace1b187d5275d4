"""A Shadow War roster's fighters, with their Marks, skills and advances."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...rules.catalogue import BOOK, names_of
from ...rules.names import find
from ...rules.problems import Unreadable
from ...rules.shadow_war.book import Codex, book_for
from ...rules.wording import counted, listed
from ...rules.written import Line, WrittenList
from .selections import Force, as_lines, in_place_of, without_headings
from .wargear import Wargear
from .whole_names import WholeNames

_KILL_TEAM = re.compile(r"(?i) kill[ -]?team$")
_SUB_FACTION = re.compile(r"(?i)(?:select )?(?:chapter|clan|regiment|sub-?faction)s?(?:: ?(.+))?")
_CACHE = re.compile(r"(?i)(promethium )?caches?")
_PROMOTION = re.compile(r"(?i)(upgraded?|promoted?) to troop.*")
_ROLLED_SKILL = re.compile(r"[1-6] ?[-–:] ?(.+)")
_ADVANCE = re.compile(r"\+1 ?(\D+)")
_MARK = re.compile(r"(?i)mark of .+")


def written_team(forces: Sequence[Force]) -> WrittenList:
    factions = list(dict.fromkeys(_KILL_TEAM.sub("", force.catalogue) for force in forces))
    if len(factions) > 1:
        raise Unreadable(f"This roster has {listed(factions)}. Save each kill team by itself.")
    book = book_for(BOOK)
    written = WrittenList({"faction": factions[0]})
    if len(forces) > 1:
        written.remarks.append(f"The roster’s {len(forces)} forces are read as one kill team.")
    found = find(factions[0], names_of(book.factions.factions.items()))
    # The user will be asked which faction it is, so until then its names could be anybody's.
    codices = [book.codex(key) for key in (found if len(found) == 1 else book.factions.factions)]
    lines = without_headings(as_lines(one for force in forces for one in force.under))
    _Team(codices, written).read(lines)
    return written


class _Team:
    def __init__(self, codices: Sequence[Codex], written: WrittenList) -> None:
        factions = [codex.faction for codex in codices]
        self.written = written
        self.wargear = Wargear(codices, written.remarks)
        self.fighters = WholeNames(one for f in factions for one in f.fighters.values())
        self.hired = WholeNames(o for f in factions for o in (f.operatives | f.followers).values())
        self.sub_factions = WholeNames(one for f in factions for one in f.sub_factions.values())
        self.skills = WholeNames(codices[0].book.skills.skills.values())
        self.bonuses = {
            bonus for f in factions for one in f.fighters.values() for bonus in one.bonus_choice
        }

    def read(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.text in self.fighters:
                self.written.lines.append(self._fighter(line))
            elif line.text in self.hired:
                self.written.remarks.append(_not_hired(line))
            elif not line.price and self._took_head(line):
                continue
            elif not line.price and any(one.text in self.fighters for one in line.under):
                self.read(in_place_of(line, line.under))
            else:
                self.written.lines.append(self._fighter(line))

    def _took_head(self, line: Line) -> bool:
        heads = self.written.heads
        if _CACHE.fullmatch(line.text) and not line.under:
            heads["caches"] = str(int(heads.get("caches", 0)) + line.copies)
            heads["mid-campaign"] = "yes"
            self.written.remarks.append("The team has caches, so it joins as mid-campaign.")
            return True
        labelled = _SUB_FACTION.fullmatch(line.text)
        if labelled and not labelled[1]:
            if not line.under:
                return True
            name, rest = line.under[0].text, [*line.under[0].under, *line.under[1:]]
        elif labelled or line.text in self.sub_factions:
            name, rest = labelled[1] if labelled else line.text, line.under
        else:
            return False
        if heads.setdefault("sub-faction", name) != name:
            self.written.remarks.append(f"{name} is left out: the team is {heads['sub-faction']}.")
        self.read(rest)
        return True

    def _fighter(self, line: Line) -> Line:
        fighter = replace(line, fields={})
        gear = list(self._besides_fields(fighter, line.under))
        fighter.under = self.wargear.carried(gear)
        if fighter.fields.keys() & {"skills", "advances"}:
            self.written.remarks.append(
                "Each skill and advance adds to a fighter’s cost, as the book has it."
            )
        return fighter

    def _besides_fields(self, fighter: Line, lines: Iterable[Line]) -> Iterator[Line]:
        """Writes what is not wargear into the fighter's fields, and gives the rest."""
        for line in lines:
            if not (field := self._field(line.text, fighter)):
                yield line
                continue
            key, value = field
            values = [value] * (line.copies if key in ("skills", "advances") else 1)
            fighter.fields[key] = ", ".join(filter(None, [fighter.fields.get(key), *values]))
            yield from self._besides_fields(fighter, line.under)

    def _field(self, text: str, fighter: Line) -> tuple[str, str] | None:
        if rolled := _ROLLED_SKILL.fullmatch(text):
            return "skills", rolled[1]
        if raised := _ADVANCE.fullmatch(text):
            # A recruit's free bonus is abbreviated, and an advance is spelled out.
            is_bonus = raised[1] in self.bonuses and "bonus" not in fighter.fields
            return "bonus" if is_bonus else "advances", raised[1]
        if _MARK.fullmatch(text) and "mark" not in fighter.fields:
            return "mark", text
        if _PROMOTION.fullmatch(text) and "role" not in fighter.fields:
            return "role", "Trooper"
        return ("skills", text) if text in self.skills else None


def _not_hired(operative: Line) -> str:
    price = _price(operative)
    priced = f" The file counts {counted(price, 'point')} for it." if price else ""
    return (
        f"{operative.text} is left out, with its wargear: "
        f"a special operative is hired for one game, at its muster.{priced}"
    )


def _price(line: Line) -> int:
    return line.copies * ((line.price or 0) + sum(map(_price, line.under)))
