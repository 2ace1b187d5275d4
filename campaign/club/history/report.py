"""One game in full: what was rolled and chosen, and what came of it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ...rules.campaign import Played
from ...rules.codec import Answers
from ...rules.interview import Asked, Progress
from ...rules.problems import Refusal
from ...rules.questions import Choice, Day, Roll
from ..armies.wording import score_sentences
from ..journal import Entry
from ..season import Season
from ..signatures import Signature, signature_on
from ..state import ClubState
from ..view import ClubView
from .members import members
from .replay import replay
from .timeline import Event, Timeline

OTHER_DICE = "Other dice"
_TOLD_IN_THE_OUTCOME = (
    *("sides", "force", "guest", "notes", "winner", "drew", "waive", "score", "scored", "outcome"),
)


@dataclass(frozen=True)
class Line:
    step: str
    side: str  # by name; empty where it concerns the whole game
    prompt: str
    answer: str
    dice: tuple[int, ...] = ()
    by: str = ""  # such as "typed by Sam", where it came from a phone


@dataclass(frozen=True)
class Aftermath:
    """What a game did to one side."""

    force: str  # empty for a guest
    name: str
    result: str  # such as "Won, 3 caches"
    sentences: tuple[str, ...]
    working: str = ""  # how its league points were reached


@dataclass(frozen=True)
class Report:
    event: Event
    game: Played
    headline: str
    sides: tuple[Aftermath, ...]
    remarks: tuple[str, ...]  # what concerns no side in particular
    before: Callable[[], Season] = field(compare=False, repr=False)
    club: ClubView = field(compare=False, repr=False)

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """The answers are run again only to word the questions. The outcome is the stored one."""
        entry = self.event.entry
        progress = replay(self.club, entry, self.before())
        forces = [side.force for side in self.sides]
        season = self.club.season(entry.stream)
        return (
            *_asked(progress, entry.answers, self.club.state),
            *_unasked_dice(entry, progress, season, forces),
        )

    @property
    def steps(self) -> dict[str, list[Line]]:
        steps: dict[str, list[Line]] = {}
        for line in self.lines:
            steps.setdefault(line.step, []).append(line)
        return steps


def report(club: ClubView, campaign: str, game: str, timeline: Timeline | None = None) -> Report:
    entry = _entry(club, campaign, game)
    return _report(club, timeline or Timeline(club, campaign), entry, lambda: club.before(entry))


def report_on(club: ClubView, timeline: Timeline, entry: Entry, before: Season) -> Report:
    """For many games in one pass, with the states that `Timeline.walk` gives."""
    return _report(club, timeline, entry, before.copy().copy)


def _report(
    club: ClubView, timeline: Timeline, entry: Entry, before: Callable[[], Season]
) -> Report:
    event, season = timeline.event(entry), club.season(entry.stream)
    if event.game is None:
        raise Refusal("That entry is not a game.")
    sides = tuple(
        Aftermath(
            side.force,
            season.side_name(side),
            _result(season, event.game.mission, side.outcome, side.score),
            event.by_side[side.force] if side.force else (),
            timeline.ledger.working(side.force, event.game),
        )
        for side in event.game.sides
    )
    # A battle logged in full tells of its own points routed.
    unscored = [replace(side, score=None) for side in event.game.best_first]
    remarks = (
        *score_sentences(unscored if event.game.kind == "result" else ()),
        *event.by_side[""],
    )
    return Report(event, event.game, event.sentences[0], sides, remarks, before, club)


def before_game(club: ClubView, campaign: str, game: str) -> Season:
    """The campaign, rosters and house rules included, as that game found it."""
    season: Season = club.before(_entry(club, campaign, game))
    return season


def _entry(club: ClubView, campaign: str, game: str) -> Entry:
    entry = club.stream(campaign).get(game)
    if entry is None:
        raise Refusal("That game is not in this campaign.")
    return entry


def _result(season: Season, mission: str, outcome: str, score: int | None) -> str:
    word = "Drew" if outcome == "drawn" else outcome.capitalize()
    if score is None:
        return word
    unit = season.game.score_word_in(mission, season.rules)
    singular = season.game.one_score_word(mission, season.rules)
    return f"{word}, {score:,} {singular if abs(score) == 1 else unit}"


def _asked(progress: Progress[Any], answers: Answers, club: ClubState) -> Iterator[Line]:
    for asked in filter(_worth_telling, progress.asked):
        question, named = asked.question, asked.side is not None and progress.sides
        side = progress.sides[asked.side or 0] if named else ""
        dice = question.faces(asked.value) if isinstance(question, Roll) else ()
        if answer := question.tell(asked.value):
            by = _by(signature_on(answers, question.key), club)
            yield Line(asked.step, side, question.prompt, answer, dice, by)


def _by(signature: Signature | None, club: ClubState) -> str:
    words = {"": "given by", "typed": "typed by", "rolled": "rolled by the app for"}
    return f"{words[signature.dice]} {club.player(signature.player).name}" if signature else ""


def _worth_telling(asked: Asked) -> bool:
    """Not the fighters who stayed standing, nor the operatives who were not hired."""
    question = asked.question
    told = question.key.partition(":")[0] in _TOLD_IN_THE_OUTCOME or question.key == "mission"
    if told or asked.value is None or isinstance(question, Day):
        return False
    routine = isinstance(question, Choice) and (question.in_grid or question.compact)
    return asked.value != question.default or bool(
        asked.value and not routine and not question.optional_detail
    )


def _unasked_dice(
    entry: Entry, progress: Progress[Any], season: Season, forces: list[str]
) -> Iterator[Line]:
    """Where today's rules stop short, the remaining dice are worded from their keys."""
    if progress.done:
        return
    names = {force: season.name_of(force) for force in forces}
    for force in forces:
        names.update(members(season, force))
    worded = progress.answers
    for key, faces in entry.answers.items():
        rolled = isinstance(faces, list) and faces and all(type(face) is int for face in faces)
        if rolled and key not in worded:
            subject, *parts = key.split(":")
            about = (names[part] for part in parts if part in names)
            prompt = ": ".join((*about, subject.replace("-", " ").capitalize()))
            yield Line(OTHER_DICE, "", prompt, ", ".join(map(str, faces)), tuple(faces))
