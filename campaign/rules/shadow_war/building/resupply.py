"""Resupply: Recruit or Rearm, gear swaps and dismissal."""

from collections.abc import Iterator
from dataclasses import replace

from ...campaign import Campaign, Noted
from ...choosing import choose_force
from ...interview import Interview, Procedure
from ...problems import Problem, Verdict
from ...questions import Document
from ...wording import counted
from ..book import Book, book_for
from ..effects import CachesChanged
from ..team import Fighter, Gear, KillTeam, teams
from .basket import Basket, effects_of, roster_after
from .effects import Resupplied
from .equipment import find_gear, gear_name, in_a_sentence, pieces, replaceable
from .inspection import called, fighter_problems, gear_problems, history_problems, refuse_unknown
from .limits import made_worse
from .roster import Roster, platform_problems, stores_for

RECRUIT_OR_REARM = "Recruit or Rearm, never both."
LEADER_SLAIN = "The leader was slain, so the team can only swap gear."


def budget(book: Book, team: KillTeam, traded: bool = False) -> int:
    if team.supplies is None or team.supplies.swaps_only:
        return 0
    return team.supplies.points + team.owed + (book.settings.traded_cache_points if traded else 0)


def trade_objection(team: KillTeam, reserved: int = 0) -> str:
    """`reserved` caches are promised to the operatives of a game already mustered."""
    if team.supplies and team.supplies.swaps_only:
        return LEADER_SLAIN
    if team.caches <= reserved:
        return "Every cache is promised to an open game." if team.caches else "There is no cache."
    return ""


def recruit_objection(team: KillTeam, basket: Basket) -> str:
    if team.supplies and team.supplies.swaps_only:
        return LEADER_SLAIN
    return RECRUIT_OR_REARM if basket.rearms else ""


def buying_objection(team: KillTeam, basket: Basket, fighter: Fighter | None) -> str:
    """Why nothing can be bought for this fighter, or for the team itself."""
    if team.supplies and team.supplies.swaps_only:
        return LEADER_SLAIN
    if fighter and fighter.captor:
        return "A captive is out of reach."
    hired = fighter is not None and fighter.id not in team.fighters
    return RECRUIT_OR_REARM if basket.recruits and not hired else ""


def swap_objection(book: Book, team: KillTeam, fighter: Fighter) -> str:
    if fighter.id not in team.fighters:
        return "A fighter hired in this Resupply cannot swap gear."
    if fighter.captor:
        return "A captive is out of reach."
    if fighter.role == "recruit" and book.settings.recruits_never_swap:
        return "New recruits cannot swap gear in this campaign."
    return ""


def parting_objection(book: Book, team: KillTeam, fighter: Fighter, gear: Gear) -> str:
    """Why a fighter cannot give up something that they had before this Resupply."""
    if gear.starting and not replaceable(book.codex(team.faction), gear):
        return "Starting wargear stays with its fighter."
    return "A captive is out of reach." if fighter.captor else ""


def dismissal_objection(book: Book, fighter: Fighter) -> str:
    if not book.settings.dismissal:
        return "This campaign does not allow dismissal."
    if fighter.role == "leader":
        return "The leader cannot be dismissed."
    return "A captive cannot be dismissed." if fighter.captor else ""


def check_basket(book: Book, team: KillTeam, basket: Basket, reserved: int = 0) -> Verdict:
    """Its total is what the Resupply spends. What the team had before is not checked again."""
    roster, spent = roster_after(book, team, basket), basket.cost(book)
    problems = (
        *_spending_problems(book, team, basket, reserved),
        *stale_problems(team, basket, roster),
        *_parting_problems(book, team, basket),
        *_joining_problems(book, team, basket, roster),
        *_holding_problems(book, team, basket, roster),
    )
    wasted = basket.traded and basket.action and spent <= budget(book, team)
    cautions = (book.worded("This is affordable without trading the cache."),) if wasted else ()
    return Verdict(spent, tuple(dict.fromkeys(problems)), cautions)


def _spending_problems(
    book: Book, team: KillTeam, basket: Basket, reserved: int
) -> Iterator[Problem]:
    spent, points = basket.cost(book), budget(book, team, basket.traded)
    if not basket.action:
        return
    if team.supplies and team.supplies.swaps_only:
        yield Problem(LEADER_SLAIN, "Take back what was bought.")
        return
    if basket.recruits and basket.rearms:
        yield Problem(RECRUIT_OR_REARM, "Take back the new fighters or the new equipment.")
    if basket.traded and (objection := trade_objection(team, reserved)):
        yield Problem(book.worded(f"A cache cannot be traded. {objection}"), "Do without it.")
    if spent > points:
        trade = "" if basket.traded or trade_objection(team, reserved) else ", or trade a cache"
        mend = book.worded(f"Save {counted(spent - points, 'point')}{trade}.")
        yield Problem(f"This costs {spent} points, and there are {points}.", mend)


def stale_problems(team: KillTeam, basket: Basket, roster: Roster) -> Iterator[Problem]:
    """After a correction, a change may concern someone or something that is no longer there."""
    involved = [one.fighter for one in basket.purchases]
    involved += [key for one in basket.handovers for key in (one.giver, one.receiver) if key]
    present = {*team.fighters, *(one.id for one in basket.recruits)}
    for key in involved:
        if key not in present:
            gone = (one.fighter.name for one in team.departed if one.fighter.id == key)
            name = next(gone, "A fighter in this Resupply")
            yield Problem(f"{name} is no longer in the team.", "Resupply without them.")
    wanted = [(team.fighters.get(one.giver), one.gear) for one in basket.handovers]
    wanted += [(roster.fighter(one.fighter), one.onto) for one in basket.purchases if one.onto]
    for fighter, gear in wanted:
        if fighter and not find_gear(fighter, gear):
            text = f"{fighter.name} no longer has an item that this Resupply changes."
            yield Problem(text, "Resupply without it.", fighter.id)


def _parting_problems(book: Book, team: KillTeam, basket: Basket) -> Iterator[Problem]:
    codex = book.codex(team.faction)
    everyone = {**team.fighters, **{one.id: one for one in basket.recruits}}
    for one in basket.handovers:
        giver, receiver = team.fighters.get(one.giver), everyone.get(one.receiver)
        if giver is None or (gear := find_gear(giver, one.gear)) is None:
            continue
        objection = parting_objection(book, team, giver, gear)
        if receiver:
            fixed = gear.starting or gear not in giver.gear
            objection = (
                ("Starting wargear and fittings cannot be handed over." if fixed else "")
                or swap_objection(book, team, giver)
                or swap_objection(book, team, receiver)
            )
        if objection:
            text = f"{giver.name} cannot part with the {in_a_sentence(gear_name(codex, gear))}."
            yield Problem(f"{text} {objection}", "Give it back.", giver.id)
    for fighter in (team.fighters[key] for key in basket.dismissed if key in team.fighters):
        if objection := dismissal_objection(book, fighter):
            yield Problem(objection, f"Keep {fighter.name}.")


def _joining_problems(
    book: Book, team: KillTeam, basket: Basket, roster: Roster
) -> Iterator[Problem]:
    stores = stores_for(book, roster)
    staying = [one for one in roster.fighters if one.id in team.fighters]
    if basket.recruits:
        yield from (one.problem for one in made_worse(stores.codex, staying, roster.fighters))
    for recruit in basket.recruits:
        yield from fighter_problems(stores, recruit)
        if recruit.advances or recruit.skills or history_problems(stores.codex, recruit):
            text = f"{called(stores.codex, recruit)} is not a fresh fighter."
            yield Problem(text, "Veterans join only a new team.", recruit.id)
    if basket.platform:
        kept = (team.platform,) if team.platform and not basket.platform_given_up else ()
        yield from platform_problems(
            stores, replace(roster, mid_campaign=False, spare_platforms=kept)
        )


def _holding_problems(
    book: Book, team: KillTeam, basket: Basket, roster: Roster
) -> Iterator[Problem]:
    stores, buyers = stores_for(book, roster), {one.fighter for one in basket.purchases}
    for fighter in roster.fighters:
        before = team.fighters.get(fighter.id)
        if before is None or before.gear == fighter.gear:
            continue
        if fighter.captor and fighter.id in buyers:
            yield Problem(f"{fighter.name} is a captive.", "Buy nothing for them.", fighter.id)
        settled = {gear.id for gear in pieces(before.gear)}
        old = gear_problems(stores, before, settled)
        yield from (one for one in gear_problems(stores, fighter, settled) if one not in old)


def resupply(ask: Interview, campaign: Campaign) -> None:
    book = book_for(campaign.overlay)
    rostered = (one for one in teams(campaign) if one.status == "active" and not one.on_paper)
    team = choose_force(ask, rostered, "Kill team")
    ask.title(f"Resupplied {team.name}")
    if team.supplies is None:
        ask.refuse(f"{team.name} have no Resupply waiting.")
    basket = ask(Document("changes", "Changes", Basket, default=Basket()))
    refuse_unknown(book, team.faction, basket.recruits)
    hold = ask.held.get(team.id)
    verdict = check_basket(book, team, basket, hold.caches if hold else 0)
    if note := ask.insist(verdict.problems):
        ask.record(Noted(f"The organiser allowed this Resupply: {note}", (team.id,)))
    if basket.traded and basket.action:
        ask.record(CachesChanged(team.id, -1, "traded for supplies"))
    ask.record(*effects_of(book, team, basket))
    points = budget(book, team, basket.traded)
    ask.record(Resupplied(team.id, team.supplies.game, basket.action, verdict.total, points))


RESUPPLY = Procedure("resupply", "Resupply", resupply, drafted=True, about=("force",))
