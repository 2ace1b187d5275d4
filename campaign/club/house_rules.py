"""Changing the catalogue: a campaign's house rules, and figures typed in from a book."""

from dataclasses import dataclass

from ..rules.catalogue import Change, Path
from ..rules.effects import Effect
from ..rules.interview import Interview, Procedure
from ..rules.questions import Document
from .season import Season
from .state import ClubState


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
        return f"House rule: {self.rule.words}."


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


def set_house_rules(ask: Interview, season: Season) -> None:
    rules = ask(Document("amendments", "House rules", Amendments)).amendments
    ask.title(f"House rule: {rules[0].words}" if len(rules) == 1 else "Changed the house rules")
    ask.record(*map(HouseRuleSet, rules))


def type_in_figures(ask: Interview, club: ClubState) -> None:
    figures = ask(Document("amendments", "Figures", Amendments)).amendments
    ask.title("Typed in figures from the book")
    ask.record(*map(FigureTypedIn, figures))


SEASON_PROCEDURES = (Procedure("house-rules", "Change house rules", set_house_rules),)
CLUB_PROCEDURES = (Procedure("book-figures", "Type in figures", type_in_figures),)
