"""Muster: the teams, their operatives and the mission."""

from ...campaign import GUEST, Campaign
from ...choosing import A_GUEST, choose_date, hold_for_game
from ...interview import Interview, Link
from ...questions import Choice, Option, Result, Roll, Text
from ...wording import listed
from ..book import Book
from ..captives import held_by
from ..effects import ResupplyWaived
from ..rewards import places_at_stake
from ..sequence import Mission
from .deployment import deploy
from .operatives import hire_operatives
from .subplots import roll_subplots
from .table import Contender, Tabletop

_ROLLED = "rolled"
_OWN = "own"


def muster(ask: Interview, campaign: Campaign, book: Book) -> Tabletop:
    date = choose_date(ask)
    sides = _choose_sides(ask, campaign, book)
    booking = campaign.referee.book(ask, campaign, date, [side.id for side in sides])
    places = places_at_stake(campaign, date)
    ask.side_by_side(sides, lambda side: _make_ready(ask, side))
    mission, own = _choose_mission(ask, book, sides, booking.mission)
    table = Tabletop(ask, campaign, book, date, sides, mission, own, booking, places)
    _warn_of_forfeits(table)
    _choose_attacker(table)
    roll_subplots(table)
    deploy(table)
    return table


def _choose_sides(ask: Interview, campaign: Campaign, book: Book) -> list[Contender]:
    chosen: list[str] = []
    teams = campaign.active()

    def choose(number: int) -> Contender:
        options = [Option(t.id, t.name, barred="the other side" * (t.id in chosen)) for t in teams]
        prompt = "Opponent" if number else "Kill team"
        force = ask(Choice(f"force:{number}", prompt, (*options, A_GUEST)))
        if force == A_GUEST.id:
            force = GUEST + ask(Text(f"guest:{number}", "Guest's team", default="Guest"))
        else:
            hold_for_game(ask, campaign, force)
        chosen.append(force)
        return Contender(force, campaign, book)

    sides: list[Contender] = ask.side_by_side((0, 1), choose)
    ask.name_sides(side.name for side in sides)
    ask.title(f"Logged game {len(campaign.games) + 1}, {sides[0].name} v {sides[1].name}")
    if not any(side.rostered for side in sides):
        answers = {f"force:{n}": side.id for n, side in enumerate(sides) if not side.is_guest}
        link = Link("Log just a result", kind="result", answers=answers)
        ask.refuse("Neither side has a roster here, so there is nothing to roll for.", link)
    return sides


def _make_ready(ask: Interview, side: Contender) -> None:
    _name_absentees(ask, side)
    if side.team.supplies:
        link = Link("Resupply now", kind="resupply", answers={"force": side.id})
        ask.remark("A Resupply is waiting.", link=link)
        ask(Choice(f"waive:{side.id}", "Or go without it", (Option("waive", "Waive Resupply"),)))
        ask.record(ResupplyWaived(side.id))
    hire_operatives(ask, side)
    side.on_target = not side.is_guest and side.team.caches >= side.book.settings.cache_target
    if side.on_target and (prize := side.campaign.referee.prize(side.campaign, side.id)):
        ask.remark(f"A win here takes {prize.name} for {side.name}.")


def _name_absentees(ask: Interview, side: Contender) -> None:
    absent: dict[str, list[str]] = {}
    for one in (one for one in side.team.fighters.values() if one.captor or one.recovering):
        why = f"held by {side.campaign.name_of(one.captor)}" if one.captor else "recovering"
        absent.setdefault(why, []).append(one.name)
    if absent:
        groups = (f"{listed(names)} ({why})" for why, names in absent.items())
        ask.remark(f"Sitting out: {'; '.join(groups)}.")


def _rescuers(sides: list[Contender]) -> list[Contender]:
    pairs = zip(sides, reversed(sides), strict=True)
    return [side for side, enemy in pairs if held_by(side.team, enemy.id)]


def _may_rescue(sides: list[Contender]) -> list[Contender]:
    """A side with no roster here is taken at its word that it has captives to free."""
    return [*_rescuers(sides), *(side for side in sides if not side.rostered)]


def _choose_mission(
    ask: Interview, book: Book, sides: list[Contender], booked: str
) -> tuple[Mission, bool]:
    missions = {key: one for key, one in book.sequence.missions.items() if not one.retired}
    no_captives = "" if _may_rescue(sides) else "neither team holds the other's fighters"
    options = tuple(
        Option(key, one.name, one.reminder, no_captives if one.rescue else "")
        for key, one in missions.items()
    )
    others = (Option(_OWN, "Club's own", "Any name and reward"), Option(_ROLLED, "Roll for it"))
    listed_as = next((one for one in options if one.label == booked), others[0])
    usual = listed_as.id if booked and not listed_as.barred else None
    key = ask(Choice("mission", "Mission", options + others, default=usual))
    if key == _OWN:
        return Mission(
            name=ask(Text("mission:name", "Name of the mission", default=booked or None))
        ), True
    if key == _ROLLED:
        by_roll = {one.roll: key for key, one in missions.items() if one.roll}
        rows = [Result(face, face, missions[key].name) for face, key in by_roll.items()]
        rows.append(Result(6, 6, "Roll off", "The winner chooses, and attacks."))
        (face,) = ask(Roll("mission:roll", "Mission table", table=tuple(rows)))
        key = by_roll.get(face) or ask(Choice("mission:chosen", "The winner chooses", options))
    ask.remark(f"{missions[key].name}: {missions[key].reminder}")
    return missions[key], False


def _warn_of_forfeits(table: Tabletop) -> None:
    if table.mission.rescue:
        return
    for side in _rescuers(table.sides):
        captor = table.enemy_of(side)
        names = listed(one.name for one in held_by(side.team, captor.id))
        table.ask.remark(
            f"{captor.name} hold {names}. Play anything but a Rescue and {side.name} lose them "
            "for good.",
            warning=True,
            link=Link("Pay a ransom", kind="ransom", answers={"force": side.id}),
        )


def _choose_attacker(table: Tabletop) -> None:
    if not table.mission.has_attacker:
        return
    able = _may_rescue(table.sides) if table.mission.rescue else table.sides
    options = tuple(Option(side.id, side.name) for side in able)
    only = able[0].id if len(able) == 1 else None
    attacker = table.ask(Choice("attacker", "Attacker", options, at_random=not only, default=only))
    for side in table.sides:
        side.attacking = side.id == attacker
