"""The short reference for play: pinning, cover, wounding and the like."""

from ..catalogue import Facts, load
from .book import GAME_ID
from .schema import Rule


class Topic(Rule):
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()


class _Playing(Facts):
    topics: dict[str, Topic]


def topics() -> list[Topic]:
    return list(load(_Playing, GAME_ID, "playing").topics.values())
