"""A campaign's house rules and the club's typed-in figures, read back for a list."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...rules.amendable import Article, Blank
from ...rules.catalogue import Path
from ..season import Season
from .editing import book_values
from .effects import Amendment
from .procedures import articles_touched


@dataclass(frozen=True)
class Ruling:
    """One line in the list of a campaign's house rules."""

    id: Path
    faction: str
    article: Article
    what: str
    book: str
    club: str

    @property
    def undoing(self) -> Amendment | None:
        """The club's own rows can only be retired."""
        words = f"{self.article.name}, {self.what}, is back to the book"
        return None if self.article.own else Amendment(self.id, words)


def rulings(season: Season) -> Iterator[Ruling]:
    paths = [change.path for change in season.overlay.changes]
    seen: set[Path] = set()
    for faction, article in articles_touched(season.game.amendable(), season.rules, paths):
        if article.own:
            state = "retired" if article.retired else article.summary or "in play"
            yield Ruling(article.path, faction, article, "The club’s own", "none", state)
            continue
        fresh = [one for one in article.blanks if one.path in paths and one.path not in seen]
        book = book_values(season, faction, article) if fresh else {}
        for blank in fresh:
            seen.add(blank.path)
            was, now = blank.tell(book.get(blank.path)), blank.tell(blank.value)
            yield Ruling(blank.path, faction, article, blank.title, was, now)


def typed_figures(season: Season) -> list[Article]:
    """Those for this campaign's game, grouped as the editor groups them."""
    figures = season.club.figures
    left = {one.path: one.value for one in figures.changes if one.path[0] == season.info.game}
    found = []
    for _, article in articles_touched(season.game.amendable(), figures, list(left)):
        if blanks := [one for one in article.blanks if left.pop(one.path, None) is not None]:
            found.append(Article(article.path, article.name, blanks))
    for path, value in left.items():  # in a place that house rules do not reach
        name = " > ".join(key.replace("-", " ") for key in path[1:-1]).capitalize()
        blank = Blank(path, path[-1], "number" if isinstance(value, int) else "cell", value)
        found.append(Article(path, name, [replace(blank, optional=True)]))
    return found
