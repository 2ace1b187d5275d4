"""Shadow War's data as one campaign plays it: the book, then its switches, then house rules."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import TypeVar

from ..catalogue import Change, Overlay, Path, is_own_id, load, printed
from ..codec import Json, from_json
from ..wording import counted, listed
from .schema import Armoury, Faction, Factions, FighterType, Item, Rule, Skill, Skills
from .sequence import Sequence
from .settings import Reward, Settings

GAME_ID = "shadow-war"

T = TypeVar("T")

_CACHE = re.compile(r"(?:\b(?P<article>[Aa]) c|^Promethium c|^C|\bc)ache(?P<plural>s?)\b")


class _Rows(dict[str, T]):
    """Has a stand-in for a club's own row, which a roster may hold after its rule is voided."""

    def __init__(self, rows: Mapping[str, T], withdrawn: T) -> None:
        super().__init__(rows)
        self._withdrawn = withdrawn

    def __missing__(self, key: str) -> T:
        if not is_own_id(key):
            raise KeyError(key)
        return self._withdrawn


@dataclass(frozen=True)
class Codex:
    """All that one faction can draw on."""

    id: str
    faction: Faction
    armoury: Armoury
    book: "Book"

    @cached_property
    def items(self) -> Mapping[str, Item]:
        withdrawn = Item(name="Withdrawn item", kind="gear", retired=True)
        return _Rows(self.armoury.items | self.faction.items, withdrawn)

    @cached_property
    def rules(self) -> Mapping[str, Rule]:
        withdrawn = Rule(name="Withdrawn rule", reminder="", retired=True)
        return _Rows(self.armoury.rules | self.faction.rules, withdrawn)

    @cached_property
    def types(self) -> Mapping[str, FighterType]:
        facts = self.faction
        withdrawn = FighterType(
            name="Withdrawn type", role="trooper", cost=0, profile={}, retired=True
        )
        return _Rows({**facts.fighters, **facts.operatives, **facts.followers}, withdrawn)

    def wares_on(self, lists: Iterable[str]) -> list[str]:
        """The ids of the items on some of the faction's lists."""
        return [item for key in lists for item in self.faction.lists[key].wares]

    def changed(self, *path: str) -> str:
        """Who changed this part of the faction's file, if anyone."""
        return self.book.overlay.source(GAME_ID, self.id, *path)

    def changed_stat(self, fighter_type: str, name: str) -> str:
        """A type of the club's own has no book to depart from."""
        places = () if is_own_id(fighter_type) else ("fighters", "operatives")
        sources = (self.changed(place, fighter_type, "profile", name) for place in places)
        return next(filter(None, sources), "")


class Book:
    def __init__(self, overlay: Overlay) -> None:
        self.overlay = overlay
        self._codices: dict[str, Codex] = {}

    @cached_property
    def sequence(self) -> Sequence:
        return load(Sequence, GAME_ID, "sequence", self.overlay)

    @property
    def settings(self) -> Settings:
        return self.sequence.settings

    def departures(self, *settings: str) -> list[str]:
        """A sentence for each of these numbers that is not the book's."""
        book = printed(GAME_ID, "sequence")["settings"]
        return [
            f"House rule: {Settings.model_fields[key].title} is {ours:,}, not {book[key]:,}."
            for key in settings
            if (ours := getattr(self.settings, key)) != book[key]
        ]

    @cached_property
    def skills(self) -> Skills:
        return load(Skills, GAME_ID, "skills", self.overlay)

    def skill(self, key: str) -> Skill:
        """A fighter may know one of the club's own after its rule is voided."""
        withdrawn = Skill(name="Withdrawn skill", table="", roll=1, retired=True)
        return self.skills.skills.get(key, withdrawn)

    @property
    def renames_caches(self) -> bool:
        return (self.settings.cache_name, self.settings.caches_name) != ("cache", "caches")

    def worded(self, text: str) -> str:
        """With the club's own name for caches. Only for our text, never a user's."""
        if not self.renames_caches:
            return text

        def renamed(found: re.Match[str]) -> str:
            name = self.settings.caches_name if found["plural"] else self.settings.cache_name
            if found["article"]:
                return f"{found['article']}{'n' * (name[0].lower() in 'aeiou')} {name}"
            return name[0].upper() + name[1:] if found[0][0].isupper() else name

        return _CACHE.sub(renamed, text)

    def caches(self, number: int) -> str:
        return counted(number, self.settings.cache_name, self.settings.caches_name)

    def told(self, reward: Reward) -> str:
        caches = [self.caches(reward.caches)] if reward.caches else []
        return listed([*caches, counted(reward.points, "point")] if reward.points else caches)

    @cached_property
    def factions(self) -> Factions:
        return load(Factions, GAME_ID, "factions", self.overlay)

    @cached_property
    def armoury(self) -> Armoury:
        return load(Armoury, GAME_ID, "armoury", self.overlay)

    def codex(self, faction: str) -> Codex:
        if faction not in self._codices:
            facts = load(Faction, GAME_ID, faction, self.overlay)
            self._codices[faction] = Codex(faction, facts, self.armoury, self)
        return self._codices[faction]


@lru_cache(maxsize=32)
def book_for(overlay: Overlay) -> Book:
    book = Book(overlay)
    switches = ((book.settings.errata, errata), (book.settings.community_skills, community_skills))
    beneath = [change for is_on, changes in switches if is_on for change in changes().changes]
    return Book(Overlay((*_renamed_caches(book), *beneath)) + overlay)


@cache
def errata() -> Overlay:
    return _changes_in("errata", "errata")


@cache
def community_skills() -> Overlay:
    return _changes_in("community-skills", "BSData")


def _changes_in(file: str, source: str) -> Overlay:
    """Each change in the file has a `path` below the game and a `value`."""
    return Overlay(
        tuple(
            from_json(Change, {**one, "path": [GAME_ID, *one["path"]], "source": source})
            for one in printed(GAME_ID, file)["changes"]
        )
    )


def _renamed_caches(book: Book) -> Iterator[Change]:
    """They have no source, since a reminder in other words is still the book's rule."""
    for file in ("sequence", "armoury") if book.renames_caches else ():
        for path, text in _reminders((GAME_ID, file), printed(GAME_ID, file)):
            if (ours := book.worded(text)) != text:
                yield Change(path, ours, "")


def _reminders(path: Path, data: Json) -> Iterator[tuple[Path, str]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _reminders((*path, key), value)
    elif path[-1] in ("reminder", "doubled", "setup"):
        yield path, data
