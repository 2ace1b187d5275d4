"""How a game tells the house rules editor what a club may change, so the editor holds no rule."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from itertools import count
from typing import Literal

from .catalogue import INDEX, CatalogueEntry, Facts, Overlay, Path, is_own
from .codec import Json
from .names import same_name
from .wording import listed

SHARED = ""
"""In place of a faction: what every faction draws on."""

NEW_ID = ""
"""Ends the place of an `Addition` that is to be given an id of its own."""

_NAME = r".*[^\W_].*"  # a written list is matched by letters and digits

Form = Literal[
    "number",
    "cell",  # a few characters in a profile, such as "4+"
    "text",
    "passage",  # several lines
    "switch",
    "one",  # of the options
    "several",  # of a few options
    "series",  # of many options, in order and perhaps repeated
    "phrases",  # in the club's own words
    "table",  # rows by id, each with `columns`, and under DICE which of the options is rolled
]
DICE = "dice"


@dataclass(frozen=True)
class RuleField:
    """One value that a club can fill in."""

    path: Path
    label: str
    form: Form
    value: Json  # None where the catalogue has none
    _: KW_ONLY
    line: str = ""  # fields with the same heading here sit side by side
    hint: str = ""
    optional: bool = False
    low: int = 0
    high: int = 9999
    options: Mapping[str, str] = field(default_factory=dict)  # names by id
    pattern: str = ""
    example: str = ""  # of the pattern
    columns: Sequence["RuleField"] = ()  # each path is one key in a row
    price_of: str | None = None  # on a price: which size or option, or "" for the thing itself

    @property
    def title(self) -> str:
        return f"{self.line}: {self.label}" if self.line else self.label

    def tell(self, value: Json) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, dict):
            rows = ", ".join(" ".join(self.tell_row(row)) for _, row in rows_of(value))
            return self.options[value[DICE]] + (f" ({rows})" if rows else "")
        if isinstance(value, list):
            return listed(self.options.get(one, one) for one in value) or "none"
        return "none" if value in (None, "") else self.options.get(value, str(value))

    def tell_row(self, row: Json) -> tuple[str, str]:
        """Its range and its name."""
        span = "-".join(str(row.get(end, "?")) for end in ("low", "high"))
        name = row.get(self.columns[0].path[0], "")
        is_single = row.get("low") == row.get("high")
        return span.partition("-")[0] if is_single else span, self.columns[0].options.get(
            name, name
        )

    def meant_by(self, text: str) -> str:
        """Where a roll is wanted, 4 is 4+."""
        is_roll = self.pattern and text.isdecimal() and re.fullmatch(self.pattern, f"{text}+")
        return f"{text}+" if is_roll else text

    def fault(self, value: Json) -> str:
        """Why the value will not do, if it will not. A table's gaps are found as it loads."""
        if self.form == "table":
            has_ranges = all("low" in row and "high" in row for _, row in rows_of(value))
            return "" if has_ranges else "needs a range of rolls for every row"
        if value in (None, ""):
            return "" if self.optional else "cannot be left empty"
        if self.form == "number" and not (type(value) is int and self.low <= value <= self.high):
            return f"needs a whole number from {self.low} to {self.high:,}"
        if self.pattern and not re.fullmatch(self.pattern, str(value)):
            return f"needs to be written like {self.example}"
        picks = value if isinstance(value, list) else [value]
        if self.options and not all(pick in self.options for pick in picks):
            return "has something that this campaign does not"
        return ""


def first_gap(table: Json) -> int:
    """The lowest roll above a table's first that no row covers."""
    spans = [range(row.get("low", 0), row.get("high", 0) + 1) for _, row in rows_of(table)]
    rolls = count(min((one.start for one in spans), default=1))
    possible = (one for one in rolls if table[DICE] != "D66" or 1 <= one % 10 <= 6)
    return next(one for one in possible if not any(one in span for span in spans))


def rows_of(table: Json) -> list[tuple[str, Json]]:
    """Those of a "table" field's value, with their ids, lowest first."""
    rows = ((key, row) for key, row in table.items() if key != DICE)
    return sorted(rows, key=lambda pair: pair[1].get("low", 0))


@dataclass(frozen=True)
class Addition:
    """A size, option or model that a unit could be given, as it starts out."""

    path: Path
    row: Json


@dataclass(frozen=True)
class EditableRule:
    """One thing that is edited as a whole, such as a fighter type."""

    path: Path
    name: str
    fields: Sequence[RuleField]
    note: str = ""
    original: CatalogueEntry | None = None  # what a copy starts from, if it can be copied
    summary: str = ""  # beside its name in a list
    namesakes: tuple[Path, ...] = ()  # parts of a club's own row that are named as it is
    additions: Mapping[str, Addition] = field(default_factory=dict)  # by what the menu calls them
    unit: CatalogueEntry | None = None  # the one that it was added to, if it is a part

    @property
    def title(self) -> str:
        return self.titled(self.name)

    def titled(self, name: str) -> str:
        return f"{name} for {self.unit.name}" if self.unit else name

    @property
    def own(self) -> bool:
        return is_own(self.path)

    @property
    def retired(self) -> bool:
        return any(one.value for one in self.fields if one.path == (*self.path, "retired"))

    def covers(self, path: Path) -> bool:
        return path == self.path or any(path == one.path for one in self.fields)


@dataclass(frozen=True)
class RuleGroup:
    """Rules of one kind. The club's own go in `table`, beginning as one of the `starts`."""

    name: str
    rules: Sequence[EditableRule]
    table: Path = ()
    starts: Mapping[str, Json] = field(default_factory=dict)  # rows, by what the menu calls them
    of_campaign: bool = False  # about how the campaign runs, rather than what goes in a list
    portable: bool = False  # its rows can be copied into a club's own faction


class Amendable(ABC):
    """A game's catalogue, as far as house rules reach."""

    shared_files: tuple[str, ...]

    @abstractmethod
    def factions(self, overlay: Overlay) -> Mapping[str, str]:
        """Names by file, of every list that can be edited."""

    @abstractmethod
    def load(self, file: str, overlay: Overlay) -> Facts:
        """A faction's file or a shared one. Raises a Refusal if the overlay spoils it."""

    @abstractmethod
    def groups(self, faction: str, overlay: Overlay) -> Sequence[RuleGroup]: ...

    def settings(self, overlay: Overlay) -> EditableRule | None:
        return None

    def faction_group(self, overlay: Overlay) -> RuleGroup | None:
        """The group of factions, in a game to which a club can add one."""
        return next((one for one in self.groups(SHARED, overlay) if INDEX in one.table), None)

    def faults(self, faction: str, overlay: Overlay) -> Iterator[str]:
        """What would break play, though each value is in order by itself."""
        yield from ()

    def files(self, overlay: Overlay) -> list[str]:
        return [*self.shared_files, *self.factions(overlay)]


def editable(
    path: Path,
    row: CatalogueEntry,
    fields: Iterable[RuleField],
    summary: str = "",
    *,
    note: str = "",
    copyable: bool = True,
) -> EditableRule:
    """Any row can be retired, and the club's own can be renamed."""
    name = RuleField(
        (*path, "name"), "Name", "text", row.name, pattern=_NAME, example="a word or two"
    )
    retired = retirement(path, row.retired)
    original = row if copyable else None
    return EditableRule(
        path, row.name, [*[name] * is_own(path), *fields, retired], note, original, summary
    )


def editable_faction(
    game: str, key: str, row: CatalogueEntry, fields: Iterable[RuleField], summary: str = ""
) -> EditableRule:
    path = (game, INDEX, "armies", key)
    aliases = RuleField((*path, "aliases"), "Also written as", "phrases", [*row.aliases])
    return editable(path, row, [aliases, *fields], summary, copyable=False)


def editable_reminder(path: Path, row: CatalogueEntry, text: str) -> EditableRule:
    return editable(path, row, [reminder(path, text)], text, copyable=False)


def retirement(path: Path, retired: bool) -> RuleField:
    hint = "No longer offered. Whoever has it keeps it."
    return RuleField((*path, "retired"), "Retired", "switch", retired, hint=hint)


def twins(unit: CatalogueEntry, added: Iterable[str], parts: Sequence[str]) -> Iterator[str]:
    """A written list could not tell two parts of one name apart."""
    for name in added:
        if sum(same_name(name, other) for other in parts) > 1:
            yield f"{unit.name} already has something called {name}. Choose another name."


def reminder(path: Path, text: str) -> RuleField:
    return RuleField((*path, "reminder"), "Reminder", "text", text, optional=True)


def names(rows: Mapping[str, CatalogueEntry]) -> dict[str, str]:
    return {key: row.name for key, row in rows.items()}


def editable_settings(path: Path, settings: Facts, hints: Mapping[str, str]) -> EditableRule:
    return EditableRule(path, "Numbers and switches", list(titled_fields(path, settings, hints)))


def titled_fields(
    path: Path, facts: Facts, hints: Mapping[str, str], line: str = ""
) -> Iterator[RuleField]:
    """From a table whose fields have titles and bounds. A table inside it is one line."""
    forms: dict[type, Form] = {bool: "switch", int: "number", str: "text"}
    for key, about in type(facts).model_fields.items():
        value, label = getattr(facts, key), about.title or key
        if isinstance(value, Facts):
            yield from titled_fields((*path, key), value, hints, label)
            continue
        yield RuleField(
            (*path, key),
            label,
            forms[type(value)],
            value,
            line=line,
            hint=hints.get(key, ""),
            low=next((one.ge for one in about.metadata if hasattr(one, "ge")), 0),
            high=next((one.le for one in about.metadata if hasattr(one, "le")), 99_999),
        )
