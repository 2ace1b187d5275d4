"""The questions that a procedure can ask. The window renders these and holds no rule."""

import datetime
from abc import ABC, abstractmethod
from dataclasses import KW_ONLY, dataclass
from itertools import product
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from .codec import Json, from_json, to_json
from .dates import long_date
from .wording import listed

T = TypeVar("T")


@dataclass(frozen=True)
class Question(ABC, Generic[T]):
    """Its key is part of the file format. Without a default, it must be answered."""

    key: str
    prompt: str
    _: KW_ONLY
    default: T | None = None
    hint: str = ""
    optional_detail: bool = False  # most players skip it, so the window may tuck it away
    offered_as: str = "More details"  # the link that brings such a detail out

    @abstractmethod
    def read(self, answer: Json) -> T:
        """Raises ValueError, with the reason, where the answer does not fit."""

    def write(self, value: T) -> Json:
        return value

    def tell(self, value: T) -> str:
        """The answer as a report shows it."""
        return str(value)

    def roll(self, dice: Random) -> T | None:
        """An answer by chance, where the book leaves this one to chance."""
        return None


@dataclass(frozen=True)
class Result:
    """One row of a dice table. With an id it can be told, in place of the dice that gave it."""

    low: int
    high: int
    name: str
    reminder: str = ""
    id: str = ""
    barred: str = ""  # why it cannot be told

    @property
    def span(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


Rolled = tuple[int, ...] | Result
"""The faces, or just the row that the players say came up."""


@dataclass(frozen=True)
class Roll(Question[Rolled]):
    count: int = 1
    sides: int = 6
    table: tuple[Result, ...] = ()
    summed: bool = True  # otherwise each die is looked up by itself
    tens: bool = False  # a D66, whose first die is the tens

    def read(self, answer: Json) -> Rolled:
        if isinstance(answer, dict):
            return self._told(answer.get("told"))
        faces = tuple(answer) if isinstance(answer, list | tuple) else (answer,)
        fitting = all(type(face) is int and 1 <= face <= self.sides for face in faces)
        if len(faces) != self.count or not fitting:
            raise ValueError(f"it needs {self.notation}")
        return faces

    def _told(self, key: Json) -> Result:
        row = next((row for row in self.table if key and row.id == key), None)
        if row is None:
            raise ValueError("what was picked is no longer on offer")
        if row.barred:
            raise ValueError(f"{row.name}: {row.barred}")
        return row

    def write(self, value: Rolled) -> Json:
        return {"told": value.id} if isinstance(value, Result) else list(value)

    def roll(self, dice: Random) -> tuple[int, ...]:
        return tuple(dice.randint(1, self.sides) for _ in range(self.count))

    @property
    def notation(self) -> str:
        return "D66" if self.tens else f"{self.count if self.count > 1 else ''}D{self.sides}"

    @property
    def scores(self) -> list[int]:
        """All that the dice can come to, lowest first."""
        throws = product(range(1, self.sides + 1), repeat=self.count)
        return sorted(set(map(self.score, throws)))

    def faces(self, value: Rolled | None) -> tuple[int, ...]:
        return value if isinstance(value, tuple) else ()

    def score(self, value: Rolled) -> int:
        """A row that was told counts as its lowest."""
        if isinstance(value, Result):
            return value.low
        return 10 * value[0] + value[1] if self.tens else sum(value)

    def results(self, faces: Rolled) -> list[Result]:
        if isinstance(faces, Result):
            return [faces]
        scores = (self.score(faces),) if self.summed else faces
        return [row for row in self.table if any(row.low <= s <= row.high for s in scores)]

    @property
    def joint(self) -> str:
        """What goes between two faces."""
        return "" if self.tens else " + " if self.summed else ", "

    def tell(self, value: Rolled) -> str:
        if isinstance(value, Result):
            return f"{value.name} (as told)"
        faces = self.joint.join(map(str, value))
        names = listed(row.name for row in self.results(value))
        return f"{faces} ({names})" if names else faces


@dataclass(frozen=True)
class Option:
    id: str
    label: str
    detail: str = ""
    barred: str = ""  # why it cannot be picked
    note: str = ""  # a few words that are always shown with the label
    within: tuple["Option", ...] = ()  # short cuts to what it would lead to


def _picked(options: tuple[Option, ...], answer: Json) -> Option:
    for option in (one for outer in options for one in (outer, *outer.within)):
        if option.id == answer:
            if option.barred:
                raise ValueError(f"{option.label}: {option.barred}")
            return option
    raise ValueError("what was picked is no longer on offer")


@dataclass(frozen=True)
class Choice(Question[str]):
    options: tuple[Option, ...] = ()
    at_random: bool = False
    compact: bool = False  # seldom changed, so a drop-down will do
    in_grid: bool = False  # one short row among many alike, such as a fighter's fate
    loses: bool = False  # it throws something away, so Enter must not take it

    def read(self, answer: Json) -> str:
        return _picked(self.options, answer).id

    def tell(self, value: str) -> str:
        return _picked(self.options, value).label

    def roll(self, dice: Random) -> str | None:
        offered = [option.id for option in self.options if not option.barred]
        return dice.choice(offered) if self.at_random else None


def is_chance(question: Question[Any]) -> bool:
    return isinstance(question, Roll) or (isinstance(question, Choice) and question.at_random)


@dataclass(frozen=True)
class Picks(Question[tuple[str, ...]]):
    """Several options, in the order picked."""

    options: tuple[Option, ...] = ()
    fewest: int = 0
    most: int | None = None

    def read(self, answer: Json) -> tuple[str, ...]:
        if not isinstance(answer, list | tuple):
            raise ValueError("it needs a list")
        picks = tuple(dict.fromkeys(_picked(self.options, one).id for one in answer))
        if len(picks) < self.fewest:
            raise ValueError(f"pick at least {self.fewest}")
        if self.most is not None and len(picks) > self.most:
            raise ValueError(f"pick at most {self.most}")
        return picks

    def write(self, value: tuple[str, ...]) -> Json:
        return list(value)

    def tell(self, value: tuple[str, ...]) -> str:
        return listed(_picked(self.options, one).label for one in value) or "None"


@dataclass(frozen=True)
class YesNo(Question[bool]):
    def read(self, answer: Json) -> bool:
        if not isinstance(answer, bool):
            raise ValueError("it needs a yes or a no")
        return answer

    def tell(self, value: bool) -> str:
        return "Yes" if value else "No"


@dataclass(frozen=True)
class Number(Question[int]):
    low: int = 0
    high: int = 99_999

    def read(self, answer: Json) -> int:
        if type(answer) is not int or not self.low <= answer <= self.high:
            raise ValueError(f"it needs a whole number from {self.low} to {self.high}")
        return answer


@dataclass(frozen=True)
class Text(Question[str]):
    """Blank is an answer only where the default is blank."""

    long: bool = False

    def read(self, answer: Json) -> str:
        if not isinstance(answer, str) or not (answer.strip() or self.default == ""):
            raise ValueError("it cannot be blank")
        return answer.strip() if self.long else " ".join(answer.split())


@dataclass(frozen=True)
class Who(Question[str]):
    """A player's id, or `Who.named(...)`: the club finds or adds that player on confirming."""

    NAMED: ClassVar[str] = "named:"

    @classmethod
    def named(cls, name: str) -> str:
        return cls.NAMED + name

    def read(self, answer: Json) -> str:
        if not isinstance(answer, str) or not answer.removeprefix(self.NAMED).strip():
            raise ValueError("it needs a name")
        return answer

    def tell(self, value: str) -> str:
        return ""


@dataclass(frozen=True)
class Day(Question[datetime.date]):
    def read(self, answer: Json) -> datetime.date:
        try:
            return datetime.date.fromisoformat(answer)
        except (TypeError, ValueError):
            raise ValueError("it needs a date") from None

    def write(self, value: datetime.date) -> Json:
        return value.isoformat()

    def tell(self, value: datetime.date) -> str:
        return long_date(value)


@dataclass(frozen=True)
class Document(Question[T]):
    """An answer with an editor of its own, such as a roster. The window finds it by shape."""

    shape: type[T]

    def read(self, answer: Json) -> T:
        try:
            return from_json(self.shape, answer)
        except ValueError:
            raise ValueError("it is incomplete") from None

    def write(self, value: T) -> Json:
        return to_json(value)

    def tell(self, value: T) -> str:
        return ""
