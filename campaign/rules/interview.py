"""Runs a procedure against the answers so far.

A procedure is a plain function that asks questions and records effects. It stops at the first
question with no answer, and is simply run again from the top when there is one more.
"""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NoReturn, Self, TypeVar

from .codec import Answers, Json
from .effects import Effect
from .play import Play
from .problems import Problem, Refusal
from .questions import Question, Text

T = TypeVar("T")


class State:
    """Dictionaries of frozen values, so a copy is cheap and shares nothing that can change."""

    def copy(self) -> Self:
        twin = copy.copy(self)
        vars(twin).update({k: v.copy() for k, v in vars(self).items() if isinstance(v, dict)})
        return twin

    def settle(self) -> None:
        """Called after each whole entry has been applied."""


S = TypeVar("S", bound=State)

StandIn = Callable[[Question[Any]], Any]
"""Answers in a player's place, as the demo club does. None leaves a question to its default."""


@dataclass(frozen=True)
class Asked:
    question: Question[Any]
    step: str
    side: int | None
    value: Any = None  # None while the question is open
    given: bool = False  # by a person, rather than by default
    misfit: str = ""  # why the answer given no longer holds


@dataclass(frozen=True)
class Link:
    """Where a player can go to deal with a remark: a draft, or a procedure with its answers."""

    label: str
    draft: str = ""
    kind: str = ""
    answers: Mapping[str, Json] = field(default_factory=dict)


@dataclass(frozen=True)
class Remark:
    text: str
    step: str
    side: int | None
    warning: bool = False
    link: Link | None = None
    folded_as: str = ""  # the link that brings out all but its first line


@dataclass(frozen=True)
class Hold:
    """An open game's claim on a force, and on the caches that its muster has promised."""

    draft: str
    caches: int = 0


@dataclass
class Progress(Generic[S]):
    """How far the answers go. `state` has the effects so far applied."""

    state: S
    title: str = ""  # in the past tense; it names the action for Undo
    lines: list[Asked | Remark] = field(default_factory=list)
    effects: list[Effect[Any]] = field(default_factory=list)
    sides: list[str] = field(default_factory=list)  # a heading for each side's column
    holds: dict[str, int] = field(default_factory=dict)
    problems: tuple[Problem, ...] = ()
    refusal: str = ""
    step: str = ""  # the last one reached
    done: bool = False
    in_play: Callable[[Mapping[str, Json]], Play] | None = None  # once a game is mustered
    match: str = ""  # who plays whom

    @property
    def asked(self) -> list[Asked]:
        return [line for line in self.lines if isinstance(line, Asked)]

    @property
    def open(self) -> list[Asked]:
        return [one for one in self.asked if one.value is None]

    @property
    def answers(self) -> Answers:
        """What the journal keeps: every answer that was used, defaults included."""
        used = (one for one in self.asked if one.value is not None)
        return {one.question.key: one.question.write(one.value) for one in used}

    @property
    def warnings(self) -> list[str]:
        found = (one for one in self.lines if isinstance(one, Remark) and one.warning)
        return list(dict.fromkeys(one.text for one in found))

    @property
    def obstacle(self) -> str:
        """Why it is not done."""
        if self.done or self.refusal:
            return self.refusal
        if self.problems:
            return " ".join(map(str, self.problems))
        first = min(self.open, key=lambda one: not one.misfit)
        return f"{first.question.prompt}: {first.misfit or 'this needs an answer'}."


class _Waiting(Exception):
    """Unwinds a procedure from an open question."""


class Interview:
    """What a procedure talks to, by convention named `ask`."""

    def __init__(
        self,
        entry: str,
        progress: Progress[Any],
        answers: Mapping[str, Json],
        held: Mapping[str, Hold],
        stand_in: StandIn | None,
    ) -> None:
        self.id = entry  # permanent, so it also names the one thing that an entry makes
        self.held = held  # by other open games
        self._progress = progress
        self._answers = answers
        self._stand_in = stand_in
        self._side: int | None = None

    def __call__(self, question: Question[T]) -> T:
        value, given, misfit = self._answer(question)
        self._progress.lines.append(
            Asked(question, self._progress.step, self._side, value, given, misfit)
        )
        if value is None:
            raise _Waiting
        return value

    def _answer(self, question: Question[T]) -> tuple[T | None, bool, str]:
        answer = self._answers.get(question.key)
        if answer is None and self._stand_in and (value := self._stand_in(question)) is not None:
            answer = question.write(value)
        if answer is None:
            return question.default, False, ""
        try:
            return question.read(answer), True, ""
        except ValueError as misfit:
            return None, False, str(misfit)

    def was_told(self, key: str) -> Json:
        """Any answer held, for a question that is not usually worth asking."""
        return self._answers.get(key)

    def step(self, name: str) -> None:
        self._progress.step = name

    def title(self, text: str) -> None:
        self._progress.title = text

    def name_sides(self, names: Iterable[str], match: str = "") -> None:
        self._progress.sides = list(names)
        self._progress.match = match or " v ".join(self._progress.sides)

    def together(self, *branches: Callable[[], Any]) -> list[Any]:
        """Shows every branch's questions at once, and goes on when all are answered."""
        return self.each(branches, lambda branch: branch())

    def each(self, things: Iterable[T], branch: Callable[[T], Any]) -> list[Any]:
        results, waiting = [], False
        for thing in things:
            try:
                results.append(branch(thing))
            except _Waiting:
                waiting = True
        if waiting:
            raise _Waiting
        return results

    def side_by_side(self, sides: Iterable[T], branch: Callable[[T], Any]) -> list[Any]:
        """Like `each`, with a column for every side."""

        def in_column(numbered: tuple[int, T]) -> Any:
            outer, self._side = self._side, numbered[0]
            try:
                return branch(numbered[1])
            finally:
                self._side = outer

        return self.each(enumerate(sides), in_column)

    def remark(self, text: str, *, warning: bool = False, link: Link | None = None) -> None:
        self._progress.lines.append(Remark(text, self._progress.step, self._side, warning, link))

    def explain(self, title: str, text: str) -> None:
        """A remark of several lines. The first shows, and the rest wait behind the title."""
        self._progress.lines.append(Remark(text, self._progress.step, self._side, folded_as=title))

    def refuse(self, reason: str, link: Link | None = None) -> NoReturn:
        self.remark(reason, warning=True, link=link)
        self._progress.refusal = reason
        raise _Waiting

    def insist(self, problems: Sequence[Problem]) -> str:
        """Goes on only with no problems, or with an organiser's note overruling them."""
        if not problems:
            return ""
        self._progress.problems = tuple(problems)
        for problem in problems:
            self.remark(str(problem), warning=True)
        note = self(Text("overrule", "Organiser's reason for allowing this"))
        self._progress.problems = ()
        return note

    def set_out(self, in_play: Callable[[Mapping[str, Json]], Play]) -> None:
        """The game can now be played. Given the answers, this says how it stands."""
        self._progress.in_play = in_play

    def hold(self, force: str, caches: int = 0) -> None:
        """Keeps a force out of other games while this one is a draft."""
        self._progress.holds[force] = caches

    def record(self, *effects: Effect[Any]) -> None:
        for effect in effects:
            effect.apply(self._progress.state)
            self._progress.effects.append(effect)


C_contra = TypeVar("C_contra", contravariant=True)


@dataclass(frozen=True)
class Procedure(Generic[C_contra]):
    """One kind of thing that a person does. `kind` is part of the file format."""

    kind: str
    name: str  # as on a button
    play: Callable[[Interview, C_contra], None]
    steps: tuple[str, ...] = ()  # a game's
    drafted: bool = False  # too long for one sitting, so its answers are saved as they are given
    about: tuple[str, ...] = ()  # the keys that say whose a draft is; there is one for each


def run(
    procedure: Procedure[S],
    state: S,
    answers: Mapping[str, Json],
    entry: str,
    *,
    held: Mapping[str, Hold] | None = None,
    stand_in: StandIn | None = None,
) -> Progress[S]:
    """Leaves `state` as it was."""
    progress = Progress(state.copy(), title=procedure.name)
    ask = Interview(entry, progress, answers, held or {}, stand_in)
    try:
        procedure.play(ask, progress.state)
        progress.done = True
    except _Waiting:
        pass
    except Refusal as refusal:
        ask.remark(str(refusal), warning=True)
        progress.refusal = str(refusal)
    return progress
