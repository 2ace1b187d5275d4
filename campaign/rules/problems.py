"""What is wrong, in words a player can act on."""

from dataclasses import dataclass


class Refusal(Exception):
    """Something asked for cannot be done. The message is for the user, and nothing has changed."""


class Unreadable(Refusal):
    """A list or file that cannot be understood."""

    def __init__(self, reason: str, line: int = 0) -> None:
        super().__init__(f"Line {line}: {reason}" if line else reason)
        self.reason = reason
        self.line = line


Fault = tuple[str, str]
"""What is wrong and what would mend it: a Problem that has no subject yet."""


def cause_of(error: OSError) -> str:
    """The system's own words, to end a refusal with."""
    return (error.strerror or str(error)).lower()


@dataclass(frozen=True)
class Problem:
    """A broken building rule. It never stops anyone editing, and an organiser may overrule it."""

    text: str
    mend: str = ""
    subject: str = ""  # the fighter or unit at fault

    def __str__(self) -> str:
        return f"{self.text} {self.mend}".strip()


@dataclass(frozen=True)
class Verdict:
    """A list's price and legality."""

    total: int
    problems: tuple[Problem, ...] = ()
    cautions: tuple[str, ...] = ()  # doubts, and what could not be checked; neither is illegal
    provisional: bool = False  # some price is unknown and counts nothing

    @property
    def legal(self) -> bool:
        return not self.problems
