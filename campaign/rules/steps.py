"""Where a long procedure stands among its steps."""

from dataclasses import dataclass
from typing import Any

from .interview import Asked, Progress

SUMMARY = "Summary"


@dataclass(frozen=True)
class Steps:
    names: tuple[str, ...]
    progress: Progress[Any]

    @property
    def every(self) -> tuple[str, ...]:
        return (*self.names, SUMMARY)

    @property
    def furthest(self) -> str:
        """The step with an open question, or the summary."""
        return SUMMARY if self.progress.done else self.progress.step or self.names[0]

    @property
    def reachable(self) -> list[str]:
        """Up to the furthest, leaving out those with nothing to ask."""
        asking = {one.step for one in self.progress.asked}
        passed = self.every[: self.every.index(self.furthest)]
        return [*(step for step in passed if step in asking), self.furthest]

    def nearest(self, step: str) -> str:
        """Where to be if this step was wanted. With none wanted, the furthest."""
        if step not in self.every:
            return self.furthest
        onward = self.every[self.every.index(step) :]
        return next((one for one in self.reachable if one in onward), self.furthest)

    def after(self, step: str) -> str:
        """Empty at the furthest."""
        return next(iter(self.reachable[self.reachable.index(step) + 1 :]), "")

    def before(self, step: str) -> str:
        return next(reversed(self.reachable[: self.reachable.index(step)]), "")

    def asked_in(self, step: str) -> list[Asked]:
        return [one for one in self.progress.asked if one.step == step]

    def leaves_nothing_to_check(self, step: str) -> bool:
        """Every question had to be answered, so there is no default to look over."""
        return all(one.question.default is None for one in self.asked_in(step))

    def may_hurry_past(self, step: str) -> bool:
        """The last step with anything to ask stays in view, for its dice to be seen."""
        return self.leaves_nothing_to_check(step) and self.furthest != SUMMARY
