"""A campaign's house rules and the club's typed-in figures, read back for a list."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...rules.amendable import EditableRule, RuleField, rows_of
from ...rules.catalogue import Path
from ...rules.codec import Json
from ..season import Season
from .editing import book_values
from .effects import Amendment
from .procedures import rules_touched


@dataclass(frozen=True)
class Ruling:
    """One line in the list of a campaign's house rules."""

    id: Path
    faction: str
    rule: EditableRule
    what: str
    book: str
    club: str

    @property
    def words(self) -> str:
        return f"{self.rule.title}, {self.what}: {self.club}"

    @property
    def undoing(self) -> Amendment | None:
        """The club's own rows can only be retired."""
        words = f"{self.rule.title}, {self.what}, is back to the book"
        return None if self.rule.own else Amendment(self.id, words)


def rulings(season: Season) -> Iterator[Ruling]:
    paths = [change.path for change in season.overlay.changes]
    seen: set[Path] = set()
    for faction, rule in rules_touched(season.game.amendable(), season.rules, paths):
        if rule.own:
            state = "retired" if rule.retired else rule.summary or "in play"
            yield Ruling(rule.path, faction, rule, "The club’s own", "none", state)
            continue
        fresh = [one for one in rule.fields if one.path in paths and one.path not in seen]
        book = book_values(season, faction, rule) if fresh else {}
        for field in fresh:
            seen.add(field.path)
            was, now = map(field.tell, _differences(book.get(field.path), field.value))
            yield Ruling(field.path, faction, rule, field.title, was, now)


def _differences(was: Json, now: Json) -> tuple[Json, Json]:
    """Of two dice tables, only the rows that differ."""
    if not (isinstance(was, dict) and isinstance(now, dict)):
        return was, now
    alike = {key for key, row in rows_of(was) if now.get(key) == row}
    first, second = ({k: v for k, v in one.items() if k not in alike} for one in (was, now))
    return first, second


def typed_figures(season: Season) -> list[EditableRule]:
    """Those for this campaign's game, grouped as the editor groups them."""
    figures = season.club.figures
    left = {one.path: one.value for one in figures.changes if one.path[0] == season.info.game}
    found = []
    for _, rule in rules_touched(season.game.amendable(), figures, list(left)):
        if fields := [one for one in rule.fields if left.pop(one.path, None) is not None]:
            found.append(EditableRule(rule.path, rule.name, fields))
    for path, value in left.items():  # in a place that house rules do not reach
        name = " > ".join(key.replace("-", " ") for key in path[1:-1]).capitalize()
        field = RuleField(path, path[-1], "number" if isinstance(value, int) else "cell", value)
        found.append(EditableRule(path, name, [replace(field, optional=True)]))
    return found
