"""A correction as a plan. It changes nothing until it is written to a batch."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from ...rules.problems import Refusal
from ..batch import Batch
from ..club import Club
from ..history.marks import Mark, marked, reason_of
from ..journal import CLUB, Entry, fold
from ..progress import Report, unwatched
from ..season import Season
from .reach import passed_over
from .reliance import protect_campaigns
from .revising import Conflict, Decision, Revision, decided, followed


@dataclass(frozen=True)
class Correction:
    """Each decision gives a new plan and leaves this one as it was, so Back costs nothing."""

    club: Club
    stream: str
    label: str
    trial: Batch  # the club as it would be, with what is still in conflict left as played
    ending: Any = None  # the state that the trial's stream comes to
    revisions: tuple[Revision, ...] = ()  # in the order of play
    conflicts: tuple[Conflict, ...] = ()
    players: tuple[Entry, ...] = ()  # those who were named for the first time

    @classmethod
    def of(
        cls, club: Club, entry: Entry, decision: Decision, label: str, report: Report = unwatched
    ) -> Self:
        unchanged = cls(club, entry.stream, label, Batch(club, club.head + 1))
        return unchanged._from(entry, decision, report)

    def resolve(self, decision: Decision, report: Report = unwatched) -> Self:
        """Settles the first conflict. Only what comes after it is looked at again."""
        self._check_current()
        if decision.mark is Mark.KEPT:
            return self._keeping(1, decision.reason, report)
        return self._from(self.conflicts[0].entry, decision, report)

    def keep_the_rest(self, reason: str = "", report: Report = unwatched) -> Self:
        return self._keeping(len(self.conflicts), reason, report)

    def write(self, batch: Batch, reason: str = "") -> list[Entry]:
        """All in one action, so that one Undo takes it back."""
        self._check_current()
        if self.conflicts:
            raise Refusal(f"A later entry no longer holds. {self.conflicts[0].reason}")
        for player in self.players:
            batch.put(player)
        for revision in self.revisions:
            unexplained = revision.mark is not Mark.FOLLOWED and not reason_of(revision.now)
            batch.put(marked(revision.now, revision.mark, reason) if unexplained else revision.now)
        return list(batch.entries.values())

    def _check_current(self) -> None:
        if self.club.head + 1 != self.trial.number:
            raise Refusal("The club has changed since this correction was begun. Begin it again.")

    def _keeping(self, count: int, reason: str, report: Report) -> Self:
        kept = [
            Revision(one.entry, marked(one.entry, Mark.KEPT, reason), Mark.KEPT)
            for one in self.conflicts[:count]
        ]
        if any(one.was.void for one in kept):
            # A restored entry starts to count, so whatever follows it must be looked at again.
            first = self._from(kept[0].was, Decision(Mark.KEPT, reason), report)
            return first.keep_the_rest(reason, report) if count > 1 else first
        revisions = sorted((*self.revisions, *kept), key=lambda one: one.now.position)
        return replace(self, revisions=tuple(revisions), conflicts=self.conflicts[count:])

    def _from(self, entry: Entry, decision: Decision, report: Report) -> Self:
        trial = Batch(self.trial, self.trial.number)
        settled = tuple(one for one in self.revisions if one.now.position < entry.position)
        for stale in self.revisions[len(settled) :]:
            trial.stream(entry.stream).put(stale.was)
        old, new = self.club.before(entry), trial.before(entry)
        outcomes = list(self._walk(trial, entry, decision, old, new, report))
        players = (*self.players, *(one for one in trial.entries.values() if one.stream == CLUB))
        revisions = [one for one in outcomes if isinstance(one, Revision)]
        for revision in revisions:
            trial.put(revision.now)
        if isinstance(new, Season):
            new.club = trial.state
        else:
            protect_campaigns(self.club, trial, (one.now for one in revisions))
        return replace(
            self,
            trial=trial,
            ending=new,
            revisions=(*settled, *revisions),
            conflicts=tuple(one for one in outcomes if isinstance(one, Conflict)),
            players=players,
        )

    def _walk(
        self, trial: Batch, first: Entry, decision: Decision, old: Any, new: Any, report: Report
    ) -> Iterator[Revision | Conflict]:
        """Takes the old past and the new one forward side by side, to the present."""
        stream = self.club.stream(first.stream)
        entries = (first, *(one for one in stream.live() if one.position > first.position))
        for done, entry in enumerate(entries):
            report(done, len(entries))
            if entry is not first and passed_over(entry, old, new):
                continue
            outcome = (
                decided(trial, entry, decision, old, new)
                if entry is first
                else followed(trial, entry, old, new)
            )
            if outcome:
                yield outcome
            fold(old, entry)
            fold(new, outcome.now if isinstance(outcome, Revision) else entry)
