"""A draft in a player's hands: only the questions that are theirs, and every answer signed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from ..club.batch import Batch
from ..club.club import Club
from ..club.journal import Draft, Entry, Stale
from ..club.signatures import AGREED, BY, Signature, revision_of, signature_on
from ..rules.choosing import SIDE_COUNT
from ..rules.codec import Answers, Json
from ..rules.interview import Asked
from ..rules.play import MARK
from ..rules.problems import Refusal
from ..rules.questions import is_chance
from .chance import DICE
from .draft_editor import DraftEditor
from .tonight import yet_to_agree

_IN_A_BUILDER = {"name", "list-name", "note"}


class NotYours(Refusal):
    def __init__(self) -> None:
        super().__init__("That is for someone else, or for the organiser.")


class PlayerEditor(DraftEditor):
    """What the disk refuses is not kept for later, since the phone says that it failed."""

    def __init__(self, club: Club, draft: Draft, player: str) -> None:
        super().__init__(club, draft, {})
        self._player = player
        self._dice: dict[str, Literal["typed", "rolled"]] = {}  # by key, in this change

    def _signature(self, key: str, answer: Json) -> Json:
        if answer is None or key == "date" or key.startswith((MARK, AGREED)):
            return None
        return list(Signature(self._player, self._dice.get(key, "")))

    # Answering

    def may_answer(self, key: str) -> bool:
        """In a game, whatever it asks once the sides are chosen."""
        if not self.procedure.steps:
            return key in _IN_A_BUILDER
        return key not in ("overrule", SIDE_COUNT, *self.procedure.about)

    def asked(self, key: str) -> Asked:
        if not self.may_answer(key):
            raise NotYours
        if not (found := next((a for a in self.progress.asked if a.question.key == key), None)):
            raise Stale("That is no longer being asked. Look again.")
        return found

    def is_fixed(self, asked: Asked) -> bool:
        """A roll that the app made stands."""
        signature = signature_on(self.answers, asked.question.key)
        return bool(asked.given and signature and signature.dice == "rolled")

    def revision_at(self, asked: Asked) -> int:
        """Of one question, so that two players can answer different ones at once."""
        question = asked.question
        return revision_of({question.prompt: self.answers.get(question.key)})

    def give(self, key: str, answer: Json, seen: int) -> None:
        asked = self.asked(key)
        if answer == self.answers.get(key):
            return
        try:
            asked.question.read(answer)
        except ValueError as misfit:
            raise Refusal(f"{asked.question.prompt}: {misfit}.") from None
        self._give(asked, answer, seen, "typed")

    def roll(self, key: str, seen: int) -> None:
        asked = self.asked(key)
        if not is_chance(asked.question):
            raise Refusal("There is nothing to roll for.")
        if not asked.given:
            self._give(asked, asked.question.write(asked.question.roll(DICE)), seen, "rolled")

    def _give(self, asked: Asked, answer: Json, seen: int, how: Literal["typed", "rolled"]) -> None:
        if self.is_fixed(asked):
            raise Refusal("The app rolled that, so only the organiser can change it.")
        if seen != self.revision_at(asked):
            raise Stale
        self._dice = {asked.question.key: how} if is_chance(asked.question) else {}
        self.answer(asked.question.key, answer)

    def _take_rolls(self, rolled: Answers) -> None:
        self._dice = dict.fromkeys(rolled, "rolled")
        super()._take_rolls(rolled)

    # Ending it

    @property
    def outcome(self) -> int:
        """Names the answers that count, which marks and signatures do not change."""
        return revision_of(self.progress.answers)

    def agree(self, seen: int, *, one_word: bool = False) -> Entry | None:
        """The game's entry, if it now counts."""
        if not self.progress.done:
            raise Refusal(self.progress.obstacle)
        if seen != self.outcome:
            raise Stale
        self.answer(AGREED + self._player, seen)
        return self.confirm() if one_word or not yet_to_agree(self) else None

    @contextmanager
    def confirming(self) -> Iterator[Batch]:
        if "overrule" in self.answers:
            raise NotYours
        if self.progress.done:
            self.answer(AGREED + self._player, self.outcome)
        with super().confirming() as batch:
            yield batch

    @property
    def has_changed_since_agreed(self) -> bool:
        return self.answers.get(AGREED + self._player) not in (None, self.outcome)

    @property
    def may_abandon(self) -> bool:
        """Starting again must not be a way to roll again, or to lose another's work."""
        signed = [Signature(*one) for key, one in self.answers.items() if key.startswith(BY)]
        return all(one.dice != "rolled" and one.player == self._player for one in signed)

    def abandon(self) -> Draft:
        if not self.may_abandon:
            raise Refusal("This game is under way, so only the organiser can abandon it.")
        return super().abandon()
