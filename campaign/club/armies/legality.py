"""Lists that kept the rules when they were saved, and that new prices or rules have broken."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from ...rules.game import Waiting
from ...rules.interview import Link
from ...rules.problems import Problem
from ..league.phases import present_phase
from ..season import Season
from .actions import list_answers
from .limits import revision_label, revisions_of
from .muster import usual_revision
from .records import Army, NamedList, Revision
from .sheets import army_game, army_of


def broken_by(before: Season, after: Season) -> list[Problem]:
    """One for each list that a change of rules makes illegal."""
    return [
        replace(problem, text=f"{_called(army, named, revision)} becomes illegal. {problem.text}")
        for _, army in _armies(after)
        for named, revision, problem in _broken(after, army)
        if not _problem(before, army, revision)
    ]


def lists_waiting(season: Season, today: datetime.date) -> Iterator[Waiting]:
    """Of the list that each army would field today."""
    if season.ending or season.victor:
        return
    for force, army in _armies(season):
        for named, revision, problem in _broken(season, army):
            if revision.id == usual_revision(season, present_phase(season, today), force, army):
                answers = list_answers(season, revision.roster, army.id, named.id)
                text = f"{_called(army, named, revision)} has become illegal. {problem.text}"
                yield Waiting(force, text, Link("Revise", "", "army-list", answers))


def _armies(season: Season) -> list[tuple[str, Army]]:
    return [(one.id, army) for one in season.active() if (army := army_of(season, one.id))]


def _broken(season: Season, army: Army) -> Iterator[tuple[NamedList, Revision, Problem]]:
    locked = set(season.locked_lists.values())
    for named, revision in revisions_of(army).values():
        is_current = revision.id in locked or (revision is named.latest and not named.retired)
        if is_current and (problem := _problem(season, army, revision)):
            yield named, revision, problem


def _problem(season: Season, army: Army, revision: Revision) -> Problem | None:
    """A list was checked when it was saved, so under the same rules it need not be again."""
    if revision.overruled or revision.house_rules == season.rules:
        return None
    return next(iter(army_game(army.game).check(revision.roster, season.rules).problems), None)


def _called(army: Army, named: NamedList, revision: Revision) -> str:
    return f'The list "{revision_label(named, revision)}" of {army.name}'
