"""Before a battle: who fights it, and with which list."""

import datetime
from dataclasses import dataclass

from ...rules.army import ArmySheet, Odds, UnitCard
from ...rules.campaign import Booking, Noted
from ...rules.choosing import A_GUEST, hold_for_game
from ...rules.codec import to_json
from ...rules.interview import Interview
from ...rules.problems import Problem
from ...rules.questions import Choice, Option, Text
from ...rules.wording import counted
from ..journal import as_text
from ..league.records import OPEN_PLAY, Phase
from ..season import Season
from .limits import fitting_lists, has_barred_allies, misfits, revision_label, revisions_of
from .list_names import name_for_size
from .records import Army, Deed, Lineup, NamedList, Revision, lineup_in
from .sheets import army_game, army_of
from .wording import size_words, total_words


@dataclass(frozen=True)
class Fielding:
    named: NamedList
    revision: Revision
    sheet: ArmySheet


@dataclass
class Combatant:
    """One side of the battle being logged."""

    number: int
    name: str
    force: str = ""  # empty for a guest
    fielding: Fielding | None = None
    deeds: tuple[Deed, ...] = ()

    @property
    def units(self) -> tuple[UnitCard, ...]:
        return self.fielding.sheet.units if self.fielding else ()

    @property
    def lineup(self) -> Lineup | None:
        if not (one := self.fielding):
            return None
        roster, points = as_text(to_json(one.revision.roster)), one.sheet.verdict.total
        name = name_for_size(one.named.name, one.revision.roster.limit)
        return Lineup(self.force, name, one.revision.id, roster, points, self.deeds)


def muster(ask: Interview, season: Season) -> list[Combatant]:
    chosen: list[str] = []
    sides: list[Combatant] = ask.side_by_side((0, 1), lambda n: _side(ask, season, n, chosen))
    if not chosen:
        ask.refuse("At least one side must belong to the campaign.")
    ask.name_sides(side.name for side in sides)
    ask.title(f"Logged game {len(season.games) + 1}, {sides[0].name} v {sides[1].name}")
    return sides


def field_lists(
    ask: Interview, season: Season, date: datetime.date, sides: list[Combatant]
) -> Booking:
    """Each side's, within what the league allows on that day."""
    booking = season.referee.book(ask, season, date, [side.force for side in sides])
    phase = season.phases.get(booking.phase, OPEN_PLAY)
    ask.side_by_side(sides, lambda side: _choose_list(ask, season, phase, side))
    allied = (
        one for one in sides if one.fielding and has_barred_allies(phase, one.fielding.revision)
    )
    problems = [Problem(f"{one.name} have allies, which {phase.name} bars.") for one in allied]
    if reason := ask.insist(problems):
        forces = tuple(side.force for side in sides if side.force)
        ask.record(Noted(f"The organiser allowed allies: {reason}", forces))
    return booking


def choose_attacker(ask: Interview, sides: list[Combatant], odds: Odds) -> Combatant:
    """Lists of two sizes suggest the answer."""
    limits = [side.fielding.sheet.limit for side in sides if side.fielding]
    attacking = min if odds.smaller == "attacker" else max
    likely = str(limits.index(attacking(limits))) if len(set(limits)) > 1 else None
    options = tuple(Option(str(side.number), side.name) for side in sides)
    return sides[int(ask(Choice("attacker", "Attacker", options, default=likely)))]


def check_size(ask: Interview, side: Combatant, allowed: int) -> None:
    if side.fielding and (over := side.fielding.sheet.verdict.total - allowed) > 0:
        text = f"{side.name} are {counted(over, 'point')} over their {allowed:,}."
        ask.remark(text, warning=True)


def _side(ask: Interview, season: Season, number: int, chosen: list[str]) -> Combatant:
    options = (
        *(
            Option(
                one.id, one.name, season.player_of(one).name, "the other side" * (one.id in chosen)
            )
            for one in season.active()
        ),
        A_GUEST,
    )
    force = ask(Choice(f"force:{number}", "Opponent" if number else "Army", options))
    if force == A_GUEST.id:
        return Combatant(number, ask(Text(f"guest:{number}", "Guest's army", default="Guest")))
    hold_for_game(ask, season, force)
    chosen.append(force)
    return Combatant(number, season.name_of(force), force)


def _choose_list(ask: Interview, season: Season, phase: Phase, side: Combatant) -> None:
    """Every revision stays on offer, for a forgotten battle or the correction of an old one."""
    if not (army := army_of(season, side.force)):
        return
    saved, locked = revisions_of(army), season.locked_lists.get((phase.id, side.force))
    options = tuple(Option(key, revision_label(*one)) for key, one in saved.items())
    if locked in saved:
        options = (Option(locked, f"{saved[locked][0].name} (locked)"),)
    else:
        options += (Option("", "Not recorded"),)
    default = usual_revision(season, phase, side.force, army)
    if not (
        key := ask(Choice(f"list:{side.force}", "List", options, compact=True, default=default))
    ):
        return
    named, revision = saved[key]
    sheet = army_game(army.game).sheet(revision.roster, season.rules)
    ask.remark(f"{sheet.faction}: {', '.join(size_words(sheet))}, {total_words(sheet)}.")
    for misfit in misfits(phase, sheet):
        ask.remark(misfit, warning=True)
    if sheet.verdict.problems and not revision.overruled:
        first = sheet.verdict.problems[0].text
        ask.remark(f"Under this campaign's rules the list has a problem. {first}", warning=True)
    side.fielding = Fielding(named, revision, sheet)


def usual_revision(season: Season, phase: Phase, force: str, army: Army) -> str:
    """The one locked, or else the list last fielded, unless it does not fit and another does."""
    if (locked := season.locked_lists.get((phase.id, force), "")) in revisions_of(army):
        return locked
    last, fitting = _list_last_fielded(season, force, army), fitting_lists(season, phase, army)
    likeliest = (last if last in fitting else None, *fitting, last, *army.lists_by_use)
    return next((one.latest.id for one in likeliest if one), "")


def _list_last_fielded(season: Season, force: str, army: Army) -> NamedList | None:
    lineups = (lineup_in(game, force) for game in reversed(season.games.values()))
    if last := next(filter(None, lineups), None):
        for named in army.lists:
            if not named.retired and any(one.id == last.revision for one in named.revisions):
                return named
    return None
