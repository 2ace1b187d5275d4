"""A phase's points limit: which list fits it, who has none, and locking those handed in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...rules.army import ArmySheet
from ...rules.campaign import Force
from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.questions import Choice, Option
from ...rules.wording import counted, listed
from ..league.phases import taking_part
from ..league.records import Phase
from ..season import Season
from .list_names import name_for_size
from .records import Army, NamedList, Revision
from .sheets import army_game, army_of

_FREE = Option("", "Not locked")


@dataclass(frozen=True)
class ListsLocked(Effect[Season]):
    phase: str
    revisions: Mapping[str, str]  # by force; empty for one that is left free

    def apply(self, state: Season) -> None:
        state.locked_lists |= {(self.phase, key): one for key, one in self.revisions.items()}

    def sentence(self, state: Season) -> str:
        locked = listed(state.name_of(force) for force, one in self.revisions.items() if one)
        return f"The lists of {locked} were locked." if locked else "Every list was unlocked."


def misfits(phase: Phase, sheet: ArmySheet) -> Iterator[str]:
    """Why a list is not one for this phase's limit."""
    total, limit = sheet.verdict.total, f"{phase.name} is played at {phase.limit:,}"
    if not phase.limit:
        return
    if total > phase.limit + phase.leeway or (phase.leeway and total < phase.limit - phase.leeway):
        leeway = f", give or take {phase.leeway}" if phase.leeway else ""
        yield f"The list comes to {counted(total, 'point')}, and {limit}{leeway}."
    elif not phase.leeway and sheet.limit < phase.limit:
        yield f"The list is for {counted(sheet.limit, 'point')}, and {limit}."


def has_barred_allies(phase: Phase, revision: Revision) -> bool:
    return not phase.allies and any(unit.allied for unit in revision.roster.units)


def fitting_lists(season: Season, phase: Phase, army: Army) -> list[NamedList]:
    """The last to be saved first, but those written for a larger game at the end."""
    game = army_game(army.game)
    fitting = (
        one
        for one in army.lists_by_use
        if not (one.retired or has_barred_allies(phase, one.latest))
        if not (phase.limit and any(misfits(phase, game.sheet(one.latest.roster, season.rules))))
    )
    most = phase.limit + phase.leeway
    return sorted(fitting, key=lambda one: 0 < most < one.latest.roster.limit)


def yet_to_hand_in(season: Season, phase: Phase) -> list[Force]:
    """A force kept on paper hands in its list on paper."""
    return [
        force
        for force in (taking_part(season, phase) if phase.limit else ())
        if (army := army_of(season, force.id))
        if not (season.locked_lists.get((phase.id, force.id)) or fitting_lists(season, phase, army))
    ]


def revisions_of(army: Army) -> dict[str, tuple[NamedList, Revision]]:
    """By id: every list as it is now, and then as each has been."""
    lists = army.lists_by_use
    saved = [(one, one.latest) for one in lists]
    saved += [(one, earlier) for one in lists for earlier in reversed(one.revisions[:-1])]
    return {revision.id: (named, revision) for named, revision in saved}


def revision_label(named: NamedList, revision: Revision) -> str:
    if revision is not named.latest:
        name = name_for_size(named.name, revision.roster.limit)
        return f"{name} (old revision {named.revisions.index(revision) + 1})"
    return f"{named.name} (retired)" if named.retired else named.name


def lock_lists(ask: Interview, season: Season) -> None:
    phases = tuple(Option(one.id, one.name) for one in season.phases.values())
    phase = season.phases[ask(Choice("phase", "Phase", phases, default=phases[0].id))]
    armies = {f.id: army for f in season.active() if (army := army_of(season, f.id))}
    if not armies:
        ask.refuse("No army has a list here to lock.")
    ask.remark("Each army then fields that list as it is now, whatever is changed afterwards.")

    def locked(force: str) -> str:
        saved = revisions_of(armies[force]).items()
        options = (*(Option(key, revision_label(*one)) for key, one in saved), _FREE)
        fitting = (one.latest.id for one in fitting_lists(season, phase, armies[force]))
        usual = season.locked_lists.get((phase.id, force)) or next(fitting, "")
        name = season.name_of(force)
        return ask(Choice(f"list:{force}", name, options, compact=True, default=usual))

    revisions = dict(zip(armies, ask.each(armies, locked), strict=True))
    ask.title(f"Locked the lists of {phase.name}")
    ask.record(ListsLocked(phase.id, revisions))
