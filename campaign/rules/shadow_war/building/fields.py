"""The `Key: value` lines under a fighter in a written list."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ...catalogue import names_of
from ...names import match
from ...problems import Unreadable
from ...wording import listed
from ...written import Line
from ..book import Codex
from ..schema import CHARACTERISTIC_NAMES, ROLE_NAMES
from ..team import Fighter

_KEYS = (
    *("mark", "bonus", "advances", "skills", "role", "missions", "frenzy", "recovering"),
    *("adjustments", "paid", "without", "hatreds", "story"),
)
_SYNONYMS = {"advance": "advances", "skill": "skills", "mark of chaos": "mark"}
_ADJUSTMENT = re.compile(r"(.+?)\s*([+-]\d{1,2})")


def read_fields(codex: Codex, fighter: Fighter, line: Line, keeps_prices: bool) -> Fighter:
    fields = {_SYNONYMS.get(key, key): value for key, value in line.fields.items() if value}
    at = line.number
    if unknown := [key for key in fields if key not in _KEYS]:
        known = listed(key.capitalize() for key in _KEYS)
        raise Unreadable(f'A fighter has no "{unknown[0].capitalize()}". There are {known}.', at)
    skills = names_of(codex.book.skills.skills.items())
    roles = [(name, role) for role, name in ROLE_NAMES.items()]
    paid = number_in(fields, "paid", at) if keeps_prices else None
    return replace(
        fighter,
        role=match(fields["role"], roles, "role", at) if "role" in fields else fighter.role,
        cost=fighter.cost if paid is None else paid,
        mark=_mark(codex, fields["mark"], at) if "mark" in fields else "",
        bonus=_characteristic(fields["bonus"], at) if "bonus" in fields else "",
        advances=tuple(_characteristic(name, at) for name in _each(fields, "advances")),
        skills=tuple(match(name, skills, "skill", at) for name in _each(fields, "skills")),
        adjustments=dict(_adjustment(text, at) for text in _each(fields, "adjustments")),
        missions=number_in(fields, "missions", at) or 0,
        frenzy=yes_in(fields, "frenzy", at),
        recovering=yes_in(fields, "recovering", at),
        other_hatreds=_phrases(fields, "hatreds"),
        story=_phrases(fields, "story"),
    )


def write_fields(codex: Codex, fighter: Fighter) -> dict[str, str]:
    kind, skills = codex.types[fighter.type], codex.book.skills.skills
    mark = codex.faction.marks.get(fighter.mark)
    fields = {
        "role": ROLE_NAMES[fighter.role] if fighter.role != kind.role else "",
        "mark": mark.name if mark else fighter.mark,
        "bonus": fighter.bonus,
        "advances": ", ".join(fighter.advances),
        "skills": ", ".join(skills[key].name if key in skills else key for key in fighter.skills),
        "adjustments": ", ".join(f"{key} {by:+}" for key, by in fighter.adjustments.items()),
        "missions": str(fighter.missions or ""),
        "frenzy": "yes" if fighter.frenzy else "",
        "recovering": "yes" if fighter.recovering else "",
        "paid": str(fighter.cost) if fighter.cost != kind.cost else "",
        "hatreds": _joined(fighter.other_hatreds),
        "story": _joined(fighter.story),
    }
    return {key: value for key, value in fields.items() if value}


def number_in(fields: Mapping[str, str], key: str, line: int) -> int | None:
    if key not in fields:
        return None
    figure = re.fullmatch(r"(\d[\d,]{0,6})\s*(?:pts?|points?)?", fields[key].strip(), re.IGNORECASE)
    if figure is None:
        raise Unreadable(f'{key.capitalize()} must be a whole number, not "{fields[key]}".', line)
    return int(figure[1].replace(",", ""))


def yes_in(fields: Mapping[str, str], key: str, line: int) -> bool:
    answer = fields.get(key, "no").strip().casefold()
    if answer not in ("yes", "no"):
        raise Unreadable(f'{key.capitalize()} must be yes or no, not "{fields[key]}".', line)
    return answer == "yes"


def _each(fields: Mapping[str, str], key: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", fields.get(key, "")) if part.strip()]


def _phrases(fields: Mapping[str, str], key: str) -> tuple[str, ...]:
    """People's own words may hold commas, so bars part them, and a bar of their own is doubled."""
    return tuple(part.replace("||", "|") for part in fields.get(key, "").split(" | ") if part)


def _joined(phrases: tuple[str, ...]) -> str:
    return " | ".join(phrase.replace("|", "||") for phrase in phrases)


def _mark(codex: Codex, name: str, line: int) -> str:
    """A faction without Marks still knows their names, so that having one is only a fault."""
    book = codex.book
    codices = [codex] if codex.faction.marks else map(book.codex, book.factions.factions)
    marks = names_of(pair for one in codices for pair in one.faction.marks.items())
    return match(re.sub(r"(?i)^mark of (chaos )?", "", name), marks, "Mark", line)


def _characteristic(name: str, line: int) -> str:
    names = [(text, key) for key, long in CHARACTERISTIC_NAMES.items() for text in (key, long)]
    return match(name.replace("+1", "").strip(), names, "characteristic", line)


def _adjustment(text: str, line: int) -> tuple[str, int]:
    parts = _ADJUSTMENT.fullmatch(text)
    if parts is None:
        raise Unreadable(f'Write an adjustment like "T +1", not "{text}".', line)
    return _characteristic(parts[1], line), int(parts[2])
