"""Before a battle: who fights it, and with which list."""

from dataclasses import dataclass

from ...rules.army import ArmySheet, Odds, UnitCard
from ...rules.choosing import A_GUEST, hold_for_game
from ...rules.codec import to_json
from ...rules.interview import Interview
from ...rules.questions import Choice, Option, Text
from ...rules.wording import counted
from ..journal import as_text
from ..season import Season
from .records import Army, Deed, Lineup, NamedList, Revision, lineup_in
from .sheets import army_game, army_of
from .wording import total_words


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
        return Lineup(self.force, one.named.name, one.revision.id, roster, points, self.deeds)


def muster(ask: Interview, season: Season) -> list[Combatant]:
    chosen: list[str] = []
    sides: list[Combatant] = ask.side_by_side((0, 1), lambda n: _side(ask, season, n, chosen))
    if not chosen:
        ask.refuse("At least one side must belong to the campaign.")
    ask.name_sides(side.name for side in sides)
    ask.title(f"Logged game {len(season.games) + 1}, {sides[0].name} v {sides[1].name}")
    return sides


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
    side = Combatant(number, season.name_of(force), force)
    hold_for_game(ask, season, force)
    chosen.append(force)
    if army := army_of(season, force):
        side.fielding = _choose_list(ask, season, side, army)
    return side


def _choose_list(ask: Interview, season: Season, side: Combatant, army: Army) -> Fielding | None:
    """Every revision stays on offer, for a forgotten battle or the correction of an old one."""
    lists = army.lists_by_use
    saved = [(one, one.latest) for one in lists]
    saved += [(one, earlier) for one in lists for earlier in reversed(one.revisions[:-1])]
    by_id = {revision.id: (named, revision) for named, revision in saved}
    options = (
        *(Option(key, _label(*one)) for key, one in by_id.items()),
        Option("", "Not recorded"),
    )
    usual = _list_last_fielded(season, side.force, army) or next(iter(lists), None)
    default = usual.latest.id if usual else ""
    key = ask(Choice(f"list:{side.force}", "List", options, compact=True, default=default))
    if not key:
        return None
    named, revision = by_id[key]
    sheet = army_game(army.game).sheet(revision.roster, season.rules)
    ask.remark(f"{sheet.faction}: {counted(len(sheet.units), 'unit')}, {total_words(sheet)}.")
    if sheet.verdict.problems and not revision.overruled:
        first = sheet.verdict.problems[0].text
        ask.remark(f"Under this campaign's rules the list has a problem. {first}", warning=True)
    return Fielding(named, revision, sheet)


def _label(named: NamedList, revision: Revision) -> str:
    if revision is not named.latest:
        return f"{named.name} (old revision {named.revisions.index(revision) + 1})"
    return f"{named.name} (retired)" if named.retired else named.name


def _list_last_fielded(season: Season, force: str, army: Army) -> NamedList | None:
    lineups = (lineup_in(game, force) for game in reversed(season.games.values()))
    if last := next(filter(None, lineups), None):
        for named in army.lists:
            if not named.retired and any(one.id == last.revision for one in named.revisions):
                return named
    return None
