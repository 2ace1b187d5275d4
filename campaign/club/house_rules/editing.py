"""Turns what someone fills in into amendments."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ...rules.amendable import NEW_ID, SHARED, Addition, EditableRule, RuleField, RuleGroup
from ...rules.catalogue import Change, Overlay, Path, is_own, new_row_id, put
from ...rules.codec import Answers, Json, to_json
from ...rules.game import Game
from ..season import Season
from .effects import Amendment, Amendments, HouseRuleSet
from .procedures import rules_touched

Values = Mapping[Path, Json]


def answers_for(amendments: list[Amendment]) -> Answers:
    return {"amendments": to_json(Amendments(tuple(amendments)))}


def baseline(season: Season) -> Overlay:
    """What "the book" means beside a club's value: with its errata, and its own rows in place."""
    settings = season.game.amendable().settings(season.rules)
    kept = (
        change
        for change in season.overlay.changes
        if is_own(change.path) or (settings and settings.covers(change.path))
    )
    return season.club.figures + Overlay(tuple(kept))


def book_values(season: Season, faction: str, rule: EditableRule) -> Values:
    """Nothing for a row of the club's own."""
    settings = season.game.amendable().settings(season.club.figures)
    if settings and settings.path == rule.path:
        return _values(settings)
    printed = _rules(season.game, faction, baseline(season)).get(rule.path)
    if printed is None and not rule.own:  # the club has brought in what other factions use
        printed = _rules(season.game, SHARED, baseline(season)).get(rule.path)
    return _values(printed) if printed and not rule.own else {}


@dataclass(frozen=True)
class Edit:
    """A rule while it is being edited."""

    rule: EditableRule
    book: Values
    new_row: Json = None  # for a row that the catalogue does not have yet
    group: str = ""  # the name of what a new row is added to

    @classmethod
    def of(cls, season: Season, faction: str, rule: EditableRule) -> "Edit":
        return cls(rule, book_values(season, faction, rule))

    def fault(self, field: RuleField, value: Json) -> str:
        """Only what the book leaves empty may be emptied."""
        needed = value is None and self.book.get(field.path) is not None
        return (replace(field, optional=False) if needed else field).fault(value)

    def amendments(self, season: Season, values: Values) -> list[Amendment]:
        """A value that is emptied, or is the book's, goes back to the book."""
        if self.rule.own:
            return self._own_amendments(season, values)
        return [
            _amendment(self.rule.name, field, values[field.path], self.book.get(field.path))
            for field in self.rule.fields
            if values.get(field.path, field.value) != field.value
        ]

    def _own_amendments(self, season: Season, values: Values) -> list[Amendment]:
        """The row is always set whole, so that voiding one entry never leaves half of it."""
        path, depth, is_new = self.rule.path, len(self.rule.path), self.new_row is not None
        present = next((one.value for one in season.overlay.changes if one.path == path), None)
        holder: Json = {}
        put(holder, ("row",), self.new_row if is_new else present)
        elsewhere = []
        for field in self.rule.fields:
            value = values.get(field.path, field.value)
            if field.path[:depth] != path:
                if value != (None if is_new else field.value):
                    elsewhere.append((field, value))
            elif value != field.value:
                put(holder, ("row", *field.path[depth:]), value)
        row = holder["row"]
        for part in self.rule.namesakes:
            put(row, (*part[depth:], "name"), row.get("name", ""))
        name = self.rule.titled(row.get("name", self.rule.name))
        verb = "added" if is_new else "retired" if row.get("retired") else "changed"
        whole = (
            [Amendment(path, f"{verb} the club’s own {name}", row)]
            if is_new or row != present
            else []
        )
        return whole + [_amendment(name, field, value, None) for field, value in elsewhere]


def begin(season: Season, faction: str, group: RuleGroup, start: Json) -> Edit:
    """A row of the club's own, from one of the group's starts."""
    addition = Addition((*group.table, NEW_ID), {"name": ""} | start)
    return replace(begin_addition(season, faction, addition), group=group.name)


def begin_addition(season: Season, faction: str, addition: Addition) -> Edit:
    path = tuple(new_row_id() if key == NEW_ID else key for key in addition.path)
    trial = season.rules.setting(Change(path, addition.row))
    return Edit(_rules(season.game, faction, trial)[path], {}, addition.row)


def begin_copy(season: Season, faction: str, group: RuleGroup, source: EditableRule) -> Edit:
    """It starts on the same lists at the same prices, and in another faction keeps its name."""
    is_portable = group.portable and source.path[1] != faction
    name = source.name if is_portable else f"Copy of {source.name}"
    edit = begin(season, faction, group, _afresh(to_json(source.original)) | {"name": name})
    theirs, own = {field.title: field.value for field in source.fields}, edit.rule.path
    fields = [
        field if field.path[: len(own)] == own else replace(field, value=theirs.get(field.title))
        for field in edit.rule.fields
    ]
    return replace(edit, rule=replace(edit.rule, fields=fields))


def _afresh(data: Json) -> Json:
    """A copy answers to none of its original's other names, and starts in play."""
    if not isinstance(data, dict):
        return data
    return {key: _afresh(one) for key, one in data.items() if key not in ("aliases", "retired")}


def past_edits(before: Season, amendments: Sequence[Amendment]) -> Iterator["PastEdit"]:
    """One for each rule that an entry changed, given the campaign as the entry found it."""
    after = before.copy()
    for amendment in amendments:
        HouseRuleSet(amendment).apply(after)
    paths = [one.path for one in amendments]
    known = {change.path for change in before.overlay.changes}
    for faction, rule in rules_touched(after.game.amendable(), after.rules, paths):
        edit = Edit.of(after, faction, rule)
        if rule.own and rule.path not in known:
            rows = (one.value for one in amendments if one.path == rule.path)
            edit = replace(edit, new_row=next(rows, None))
        yield PastEdit(edit, after, amendments)


@dataclass(frozen=True)
class PastEdit:
    """A rule as a past entry left it, to be given other values."""

    edit: Edit
    season: Season
    said: Sequence[Amendment]

    def amendments(self, values: Values) -> list[Amendment]:
        """All that the entry would then say. A row that it added is described afresh."""
        is_new, covers = self.edit.new_row is not None, self.edit.rule.covers
        kept = (one for one in self.said if not (is_new and covers(one.path)))
        fresh = self.edit.amendments(self.season, values)
        return list({one.path: one for one in (*kept, *fresh)}.values())


def _amendment(name: str, field: RuleField, value: Json, book: Json) -> Amendment:
    words = f"{name}, {field.title}: {field.tell(value)}"
    return Amendment(field.path, words, None if value == book else value)


def _values(rule: EditableRule) -> Values:
    return {field.path: field.value for field in rule.fields}


@lru_cache(maxsize=16)
def _rules(game: Game[object], faction: str, overlay: Overlay) -> Mapping[Path, EditableRule]:
    groups = game.amendable().groups(faction, overlay)
    return {one.path: one for group in groups for one in group.rules}
