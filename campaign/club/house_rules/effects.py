"""What the journal records of a change to the catalogue."""

from dataclasses import dataclass

from ...rules.catalogue import Change, Path
from ...rules.effects import Effect
from ..season import Season
from ..state import ClubState


@dataclass(frozen=True)
class Amendment:
    """One change, in words too. With no value it goes back to the book."""

    path: Path
    words: str
    value: object = None


@dataclass(frozen=True)
class Amendments:
    amendments: tuple[Amendment, ...]


@dataclass(frozen=True)
class HouseRuleSet(Effect[Season]):
    rule: Amendment

    def apply(self, state: Season) -> None:
        if self.rule.value is None:
            state.overlay = state.overlay.without(self.rule.path)
        else:
            state.overlay = state.overlay.setting(Change(self.rule.path, self.rule.value))

    def sentence(self, state: Season) -> str:
        return f"House rule: {self.rule.words}." if self.rule.words else ""


@dataclass(frozen=True)
class FigureTypedIn(Effect[ClubState]):
    figure: Amendment

    def apply(self, state: ClubState) -> None:
        if self.figure.value is None:
            state.figures = state.figures.without(self.figure.path)
        else:
            change = Change(self.figure.path, self.figure.value, "typed in")
            state.figures = state.figures.setting(change)

    def sentence(self, state: ClubState) -> str:
        return f"Typed in from the book: {self.figure.words}."
