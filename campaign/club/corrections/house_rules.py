"""What a correction changes in a fighter, unit or item of the club's own."""

from collections.abc import Iterator

from ...rules.amendable import Article
from ...rules.catalogue import Path
from ..house_rules.editing import past_edits
from ..house_rules.effects import HouseRuleSet
from ..journal import Entry
from ..season import Season


def changed_values(before: Season, was: Entry, now: Entry) -> Iterator[str]:
    """Such a row is set whole, so the entry's own sentence names none of its values."""
    old = _own_articles(before, was)
    for path, article in _own_articles(before, now).items():
        values = {blank.path: blank.value for blank in old.get(path, article).blanks}
        for blank in article.blanks:
            if blank.path[: len(path)] == path and values.get(blank.path) != blank.value:
                then, since = blank.tell(values.get(blank.path)), blank.tell(blank.value)
                yield f"{article.name}, {blank.title}: was {then}, now {since}"


def _own_articles(before: Season, entry: Entry) -> dict[Path, Article]:
    rules = [effect.rule for effect in entry.effects if isinstance(effect, HouseRuleSet)]
    articles = (one.edit.article for one in past_edits(before, rules))
    return {article.path: article for article in articles if article.own}
