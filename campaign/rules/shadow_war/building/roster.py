"""A kill team on the drawing board: what it is worth, and whether it is legal."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ...campaign import Campaign
from ...problems import Problem, Verdict
from ...wording import counted, either
from ..book import Book, Codex
from ..team import Fighter, Gear, KillTeam, hatred_names
from .equipment import gear_name, in_a_sentence, kit, paid_for, pieces, wares_of
from .inspection import called, fighter_problems, history_problems, unloaded
from .limits import limits
from .quartermaster import Quartermaster, ammunition_for

NO_SUB_FACTION = "No sub-faction is named. That decides which skills the fighters can learn."


@dataclass(frozen=True)
class Roster:
    faction: str
    sub_faction: str = ""
    fighters: tuple[Fighter, ...] = ()
    platform: Gear | None = None
    limit: int | None = None  # the campaign's starting points, unless a written list says
    mid_campaign: bool = False  # it has a past, and so no points limit
    caches: int = 0
    spare_platforms: tuple[Gear, ...] = ()  # more than a team may have, as a list can claim

    def fighter(self, fighter: str) -> Fighter | None:
        return next((one for one in self.fighters if one.id == fighter), None)

    @property
    def platforms(self) -> tuple[Gear, ...]:
        return (self.platform, *self.spare_platforms) if self.platform else self.spare_platforms


def new_fighter(codex: Codex, type: str, name: str, id: str) -> Fighter:
    kind = codex.types[type]
    return Fighter(id, name, type, kind.role, kind.cost, kit(codex, kind.wargear, id))


def fighter_value(book: Book, fighter: Fighter) -> int:
    """What it would cost to bring them into a new team, at the prices that were paid."""
    advances = len(fighter.advances) * book.settings.advance_value
    skills = len(fighter.skills) * book.settings.skill_value
    return fighter.cost + paid_for(fighter.gear) + advances + skills


def team_value(book: Book, team: KillTeam) -> int:
    return _value(book, team.fighters.values(), [team.platform] if team.platform else [])


def roster_value(book: Book, roster: Roster) -> int:
    return _value(book, roster.fighters, roster.platforms)


def _value(book: Book, fighters: Iterable[Fighter], platforms: Iterable[Gear]) -> int:
    return sum(fighter_value(book, fighter) for fighter in fighters) + paid_for(platforms)


def points_limit(book: Book, roster: Roster) -> int | None:
    if roster.mid_campaign:
        return None
    return book.settings.starting_points if roster.limit is None else roster.limit


def stores_for(book: Book, roster: Roster) -> Quartermaster:
    return Quartermaster(book.codex(roster.faction), roster.sub_faction, roster.fighters)


def as_it_stands(team: KillTeam) -> Roster:
    fighters = tuple(team.fighters.values())
    return Roster(team.faction, team.sub_faction, fighters, team.platform, None, True, team.caches)


def roster_of(campaign: Campaign, team: KillTeam, book: Book) -> Roster:
    """A team as it can be taken elsewhere: without its ties to this campaign's other teams."""
    free = tuple(_untied(campaign, one) for one in team.fighters.values())
    roster = replace(as_it_stands(team), fighters=free)
    as_new = replace(roster, mid_campaign=False)
    played = any(game.side_of(team.id) for game in campaign.games.values())
    return roster if played or not check_roster(as_new, book).legal else as_new


def _untied(campaign: Campaign, fighter: Fighter) -> Fighter:
    """Another campaign has other tables, so a lasting injury becomes a plain adjustment."""
    adjustments = Counter(fighter.adjustments)
    adjustments.subtract(one for injury in fighter.injuries for one in injury.lowers)
    freed = replace(fighter, hatreds=(), captor="", injuries=(), adjustments=dict(adjustments))
    return replace(freed, other_hatreds=tuple(hatred_names(campaign, fighter)))


def check_roster(roster: Roster, book: Book) -> Verdict:
    stores, total = stores_for(book, roster), roster_value(book, roster)
    problems = [*_team_problems(roster, book, total), *platform_problems(stores, roster)]
    for place, fighter in enumerate(roster.fighters):
        # Only those listed earlier count toward a team's limit, so one fault is one problem.
        problems += fighter_problems(replace(stores, fighters=roster.fighters[:place]), fighter)
        if not roster.mid_campaign:
            problems += history_problems(stores.codex, fighter)
    return Verdict(total, tuple(problems), tuple(cautions(stores.codex, roster)))


def _team_problems(roster: Roster, book: Book, total: int) -> Iterator[Problem]:
    codex, limit = book.codex(roster.faction), points_limit(book, roster)
    if limit is not None and total > limit:
        text = f"The team costs {total:,} points, and the limit is {limit:,}."
        yield Problem(text, f"Save {counted(total - limit, 'point')}.")
    if not any(fighter.role == "leader" for fighter in roster.fighters):
        leaders = (one.name for one in codex.faction.fighters.values() if one.role == "leader")
        yield Problem("The team has no leader.", f"Add the {either(leaders)}.")
    short = codex.faction.fewest - len(roster.fighters)
    if short > 0 and not roster.mid_campaign:
        text = f"A kill team has at least {counted(codex.faction.fewest, 'fighter')}."
        yield Problem(text, f"Add {short} more.")
    for one in limits(codex, roster.fighters).values():
        if one.excess > 0 and not (one.through_losses and roster.mid_campaign):
            yield one.problem
    most = book.settings.cache_target if roster.mid_campaign else 0
    if not 0 <= roster.caches <= most:
        text = f"The team cannot start with {book.caches(roster.caches)}."
        yield Problem(text, f"The most is {most}.")


def platform_problems(stores: Quartermaster, roster: Roster) -> Iterator[Problem]:
    codex, platform = stores.codex, stores.codex.faction.platform
    if platform is None or roster.platform is None:
        return
    if roster.spare_platforms:
        yield Problem(f"A kill team has one {platform.name} at most.", "Keep only one.")
    if (objection := stores.crew_objection()) and not roster.mid_campaign:
        yield Problem(f"The {platform.name} has no crew. {objection}", "Add one, or remove it.")
    weapon = roster.platform
    loads = ammunition_for(codex, weapon.item)
    strays = [fitting for fitting in weapon.fittings if fitting.item not in loads]
    if weapon.item and not wares_of(codex, weapon.item, [platform.list]):
        strays.insert(0, weapon)
    for gear in strays:
        name = in_a_sentence(gear_name(codex, gear))
        yield Problem(f"The {platform.name} cannot take the {name}.", "Remove it.")
    yield from unloaded(codex, weapon, f"The {platform.name}’s")


def cautions(codex: Codex, roster: Roster) -> Iterator[str]:
    if codex.faction.sub_factions and not roster.sub_faction:
        yield NO_SUB_FACTION
    for fighter in roster.fighters:
        choice, name = codex.types[fighter.type].bonus_choice, called(codex, fighter)
        if choice and not fighter.bonus:
            yield f"{name} has not taken the free +1 to {either(choice)}."
        for gear in pieces(fighter.gear):
            if not gear.item:
                yield f"{name}’s {gear.typed_name} is typed in, so it was not checked."
