"""The five corrections: edit, void, restore, insert and fill in."""

from collections.abc import Mapping
from decimal import Decimal

from ...rules.codec import Json, new_id
from ...rules.problems import Refusal
from ..club import Club
from ..history.marks import Mark
from ..history.timeline import Timeline
from ..journal import Entry, between
from ..league.results import sheet_answers
from ..progress import Report, unwatched
from ..view import ClubView
from .plan import Correction
from .revising import Decision


def correct(
    club: Club, entry: Entry, answers: Mapping[str, Json], report: Report = unwatched
) -> Correction:
    decision = Decision(Mark.CORRECTED, answers=answers)
    return _answered(club, entry, decision, f"Corrected {called(club, entry)}", report)


def void(club: Club, entry: Entry, report: Report = unwatched) -> Correction:
    if entry.void:
        raise Refusal("That entry is void already.")
    decision = Decision(Mark.VOIDED)
    return Correction.of(club, entry, decision, f"Voided {called(club, entry)}", report)


def restore(club: Club, entry: Entry, report: Report = unwatched) -> Correction:
    """Unlike the others, this can find the entry itself in conflict."""
    if not entry.void:
        raise Refusal("That entry is not void.")
    decision = Decision(Mark.RESTORED, answers=entry.answers)
    return Correction.of(club, entry, decision, f"Restored {called(club, entry)}", report)


def place_before(club: ClubView, later: Entry, kind: str) -> Entry:
    """An empty place in the order of play, for `insert` to fill."""
    stream = club.stream(later.stream)
    index = stream.index(later)
    earlier = stream.entries[index - 1].position if index else Decimal(0)
    return Entry(new_id(), later.stream, between(earlier, later.position), kind, void=True)


def insert(
    club: Club, place: Entry, answers: Mapping[str, Json], report: Report = unwatched
) -> Correction:
    what = "game" if place.kind in ("game", "battle", "result") else "entry"
    decision = Decision(Mark.INSERTED, answers=answers)
    return _answered(club, place, decision, f"Inserted a forgotten {what}", report)


def fill_in(
    club: Club, entry: Entry, answers: Mapping[str, Json], report: Report = unwatched
) -> Correction:
    """A result-only game becomes a full one, with the same id and place."""
    if not can_be_filled_in(club, entry):
        raise Refusal("Only a result can be filled in, and only with as many sides as a full game.")
    answers = {**sheet_answers(entry.answers, answers), **answers}
    kind = club.season(entry.stream).game.game_kind
    decision = Decision(Mark.FILLED_IN, answers=answers, kind=kind)
    return _answered(club, entry, decision, f"Filled in {called(club, entry)}", report)


def can_be_filled_in(club: ClubView, entry: Entry) -> bool:
    if entry.kind != "result":
        return False
    season = club.season(entry.stream)
    game = season.games.get(entry.id)
    return game is not None and len(game.sides) <= season.game.most_sides


def called(club: ClubView, entry: Entry) -> str:
    """An entry's name in the middle of a sentence."""
    event = Timeline(club, entry.stream).event(entry)
    if event.game:
        return "a game" if entry.void else event.heading.lower()
    return f'"{event.heading}"' + (f" ({event.force})" if event.force else "")


def _answered(
    club: Club, entry: Entry, decision: Decision, label: str, report: Report
) -> Correction:
    correction = Correction.of(club, entry, decision, label, report)
    if correction.conflicts and correction.conflicts[0].entry is entry:
        raise Refusal(correction.conflicts[0].reason)
    return correction
