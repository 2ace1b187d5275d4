"""Turns what someone fills in into amendments."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ...rules.amendable import SHARED, Article, Blank, Shelf
from ...rules.catalogue import Change, Overlay, Path, is_own, new_row_id, put
from ...rules.codec import Answers, Json, to_json
from ...rules.game import Game
from ..season import Season
from .effects import Amendment, Amendments, HouseRuleSet
from .procedures import articles_touched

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


def book_values(season: Season, faction: str, article: Article) -> Values:
    """Nothing for a row of the club's own."""
    settings = season.game.amendable().settings(season.club.figures)
    if settings and settings.path == article.path:
        return _values(settings)
    printed = _articles(season.game, faction, baseline(season)).get(article.path)
    if printed is None and not article.own:  # the club has brought in what other factions use
        printed = _articles(season.game, SHARED, baseline(season)).get(article.path)
    return _values(printed) if printed and not article.own else {}


@dataclass(frozen=True)
class Edit:
    """An article on the editor's desk."""

    article: Article
    book: Values
    new_row: Json = None  # for a row that the catalogue does not have yet

    @classmethod
    def of(cls, season: Season, faction: str, article: Article) -> "Edit":
        return cls(article, book_values(season, faction, article))

    def fault(self, blank: Blank, value: Json) -> str:
        """Only what the book leaves empty may be emptied."""
        in_the_book = self.book.get(blank.path) is not None
        return (replace(blank, optional=False) if value is None and in_the_book else blank).fault(
            value
        )

    def amendments(self, season: Season, values: Values) -> list[Amendment]:
        """A value that is emptied, or is the book's, goes back to the book."""
        if self.article.own:
            return self._own_amendments(season, values)
        return [
            _amendment(self.article.name, blank, values[blank.path], self.book.get(blank.path))
            for blank in self.article.blanks
            if values.get(blank.path, blank.value) != blank.value
        ]

    def _own_amendments(self, season: Season, values: Values) -> list[Amendment]:
        """The row is always set whole, so that voiding one entry never leaves half of it."""
        path, depth, is_new = self.article.path, len(self.article.path), self.new_row is not None
        present = next((one.value for one in season.overlay.changes if one.path == path), None)
        holder: Json = {}
        put(holder, ("row",), self.new_row if is_new else present)
        elsewhere = []
        for blank in self.article.blanks:
            value = values.get(blank.path, blank.value)
            if blank.path[:depth] != path:
                if value != (None if is_new else blank.value):
                    elsewhere.append((blank, value))
            elif value != blank.value:
                put(holder, ("row", *blank.path[depth:]), value)
        row = holder["row"]
        name = row.get("name", "")
        for part in self.article.namesakes:
            put(row, (*part[depth:], "name"), name)
        verb = "added" if is_new else "retired" if row.get("retired") else "changed"
        whole = (
            [Amendment(path, f"{verb} the club’s own {name}", row)]
            if is_new or row != present
            else []
        )
        return whole + [_amendment(name, blank, value, None) for blank, value in elsewhere]


def begin(season: Season, faction: str, shelf: Shelf, start: Json) -> Edit:
    """A row of the club's own, from one of the shelf's starts."""
    path, row = (*shelf.table, new_row_id()), {"name": ""} | start
    trial = season.rules.setting(Change(path, row))
    return Edit(_articles(season.game, faction, trial)[path], {}, row)


def begin_copy(season: Season, faction: str, shelf: Shelf, source: Article) -> Edit:
    """The copy starts on the same lists at the same prices."""
    row = _afresh(to_json(source.original))
    edit = begin(season, faction, shelf, row | {"name": f"Copy of {source.name}"})
    theirs, own = {blank.title: blank.value for blank in source.blanks}, edit.article.path
    blanks = [
        blank if blank.path[: len(own)] == own else replace(blank, value=theirs.get(blank.title))
        for blank in edit.article.blanks
    ]
    return replace(edit, article=replace(edit.article, blanks=blanks))


def _afresh(data: Json) -> Json:
    """A copy answers to none of its original's other names, and starts in play."""
    if not isinstance(data, dict):
        return data
    return {key: _afresh(one) for key, one in data.items() if key not in ("aliases", "retired")}


def past_edits(before: Season, amendments: Sequence[Amendment]) -> Iterator["PastEdit"]:
    """One for each article that an entry changed, given the campaign as the entry found it."""
    after = before.copy()
    for amendment in amendments:
        HouseRuleSet(amendment).apply(after)
    paths = [one.path for one in amendments]
    known = {change.path for change in before.overlay.changes}
    for faction, article in articles_touched(after.game.amendable(), after.rules, paths):
        edit = Edit.of(after, faction, article)
        if article.own and article.path not in known:
            rows = (one.value for one in amendments if one.path == article.path)
            edit = replace(edit, new_row=next(rows, None))
        yield PastEdit(edit, after, amendments)


@dataclass(frozen=True)
class PastEdit:
    """An article as a past entry left it, to be given other values."""

    edit: Edit
    season: Season
    said: Sequence[Amendment]

    def amendments(self, values: Values) -> list[Amendment]:
        """All that the entry would then say. A row that it added is described afresh."""
        is_new, covers = self.edit.new_row is not None, self.edit.article.covers
        kept = (one for one in self.said if not (is_new and covers(one.path)))
        fresh = self.edit.amendments(self.season, values)
        return list({one.path: one for one in (*kept, *fresh)}.values())


def _amendment(name: str, blank: Blank, value: Json, book: Json) -> Amendment:
    words = f"{name}, {blank.title}: {blank.tell(value)}"
    return Amendment(blank.path, words, None if value == book else value)


def _values(article: Article) -> Values:
    return {blank.path: blank.value for blank in article.blanks}


@lru_cache(maxsize=16)
def _articles(game: Game[object], faction: str, overlay: Overlay) -> Mapping[Path, Article]:
    shelves = game.amendable().shelves(faction, overlay)
    return {one.path: one for shelf in shelves for one in shelf.articles}
