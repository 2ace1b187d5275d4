"""Effects: the typed facts that a journal entry records. Applying one runs no rule."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Literal, TypeVar

from .codec import Json, from_json, to_json

S_contra = TypeVar("S_contra", contravariant=True)

Milestone = Literal["death", "capture", "promotion"]

_BY_NAME: dict[str, type["Effect[Any]"]] = {}


class Effect(ABC, Generic[S_contra]):
    """A frozen dataclass whose class name and fields are part of the file format."""

    is_news: ClassVar[bool] = False  # worth telling the whole club, and not mere bookkeeping

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if _BY_NAME.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two effects are named {cls.__name__}")

    @abstractmethod
    def apply(self, state: S_contra) -> None:
        """Does nothing if its subject is gone, as it may be after a correction."""

    @abstractmethod
    def sentence(self, state: S_contra) -> str:
        """What happened, given any later state; empty for mere bookkeeping."""

    def sentences(self, state: S_contra, subject: str = "") -> list[str]:
        """The same one at a time, or only what concerns one of its subjects."""
        return list(filter(None, [self.sentence(state)]))

    @property
    def milestone(self) -> Milestone | None:
        """Why it should stand out in a history, if it should."""
        return None

    def subjects(self) -> tuple[str, ...]:
        """The forces, fighters, units or players in whose history this belongs."""
        return ()


def write_effect(effect: Effect[Any]) -> Json:
    return {"effect": type(effect).__name__, **to_json(effect)}


def read_effect(data: Json) -> Effect[Any]:
    """Raises ValueError for anything but a whole, known effect."""
    name = data.get("effect") if isinstance(data, dict) else None
    if str(name) not in _BY_NAME:
        raise ValueError(f"unknown effect {name!r}")
    return from_json(_BY_NAME[str(name)], data)
