"""A correction as a plan. Nothing is written until `confirm`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from ...rules.problems import Refusal
from ..batch import Batch
from ..club import Club
from ..history.marks import Mark, marked
from ..history.timeline import fold
from ..journal import CLUB, Entry
from .reach import out_of_reach
from .revising import Conflict, Decision, Revision, decided, followed


@dataclass(frozen=True)
class Correction:
    """Each decision gives a new plan and leaves this one as it was, so Back costs nothing."""

    club: Club
    label: str
    trial: Batch  # the club as it would be, with what is still in conflict left as played
    revisions: tuple[Revision, ...] = ()  # in the order of play
    conflicts: tuple[Conflict, ...] = ()
    players: tuple[Entry, ...] = ()  # those who were named for the first time

    @classmethod
    def of(cls, club: Club, entry: Entry, decision: Decision, label: str) -> Self:
        return cls(club, label, Batch(club, club.head + 1))._from(entry, decision)

    def resolve(self, decision: Decision) -> Self:
        """Settles the first conflict. Only what comes after it is looked at again."""
        self._check_current()
        if decision.mark is Mark.KEPT:
            return self._keeping(1, decision.reason)
        return self._from(self.conflicts[0].entry, decision)

    def keep_the_rest(self, reason: str = "") -> Self:
        return self._keeping(len(self.conflicts), reason)

    def confirm(self) -> None:
        """One action, so that one Undo takes all of it back."""
        if self.conflicts:
            raise Refusal(f"A later entry no longer holds. {self.conflicts[0].reason}")
        with self.club.acting(self.label) as batch:
            self._check_current()
            for entry in (*self.players, *(revision.now for revision in self.revisions)):
                batch.put(entry)

    def _check_current(self) -> None:
        if self.club.head + 1 != self.trial.number:
            raise Refusal("The club has changed since this correction was begun. Begin it again.")

    def _keeping(self, count: int, reason: str) -> Self:
        kept = [
            Revision(one.entry, marked(one.entry, Mark.KEPT, reason), Mark.KEPT)
            for one in self.conflicts[:count]
        ]
        if any(one.was.void for one in kept):
            # A restored entry starts to count, so whatever follows it must be looked at again.
            first = self._from(kept[0].was, Decision(Mark.KEPT, reason))
            return first.keep_the_rest(reason) if count > 1 else first
        revisions = sorted((*self.revisions, *kept), key=lambda one: one.now.position)
        return replace(self, revisions=tuple(revisions), conflicts=self.conflicts[count:])

    def _from(self, entry: Entry, decision: Decision) -> Self:
        trial = Batch(self.trial, self.trial.number)
        settled = tuple(one for one in self.revisions if one.now.position < entry.position)
        for stale in self.revisions[len(settled) :]:
            trial.stream(entry.stream).put(stale.was)
        outcomes = list(self._walk(trial, entry, decision))
        players = (*self.players, *(one for one in trial.entries.values() if one.stream == CLUB))
        revisions = [one for one in outcomes if isinstance(one, Revision)]
        for revision in revisions:
            trial.put(revision.now)
        conflicts = tuple(one for one in outcomes if isinstance(one, Conflict))
        return type(self)(self.club, self.label, trial, (*settled, *revisions), conflicts, players)

    def _walk(
        self, trial: Batch, first: Entry, decision: Decision
    ) -> Iterator[Revision | Conflict]:
        """Follows the old past and the new one side by side."""
        old, new = self.club.before(first), trial.before(first)
        later = (
            one for one in self.club.stream(first.stream).live() if one.position > first.position
        )
        for entry in (first, *later):
            outcome = _outcome(trial, entry, decision if entry is first else None, old, new)
            if outcome:
                yield outcome
            fold(old, entry)
            fold(new, outcome.now if isinstance(outcome, Revision) else entry)


def _outcome(
    trial: Batch, entry: Entry, decision: Decision | None, old: Any, new: Any
) -> Revision | Conflict | None:
    if decision:
        return decided(trial, entry, decision, old, new)
    return None if out_of_reach(entry, old, new) else followed(trial, entry, old, new)
