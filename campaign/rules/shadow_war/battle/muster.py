"""Muster: the teams, their operatives and the mission."""

from ...campaign import GUEST, Booking, Campaign
from ...choosing import A_GUEST, SIDES, choose_date, choose_side_count, hold_for_game
from ...interview import Interview, Link
from ...questions import Choice, Option, Text
from ...wording import counted, listed
from ..book import Book
from ..effects import ResupplyWaived
from ..rewards import places_at_stake
from ..sequence import Mission
from .deployment import deploy
from .missions import choose_mission
from .operatives import hire_operatives
from .subplots import roll_subplots
from .table import Contender, Tabletop, named

_PROMPTS = ("Kill team", "Second team", "Third team", "Fourth team")
ALONE = Option("none", "Each for itself")


def muster(ask: Interview, campaign: Campaign, book: Book) -> Tabletop:
    date = choose_date(ask)
    sides = _choose_sides(ask, campaign, book)
    booking = campaign.referee.book(ask, campaign, date, [side.id for side in sides])
    places = places_at_stake(campaign, date)
    table = Tabletop(ask, campaign, book, date, sides, Mission(name=""), False, booking, places)
    _pair_up(table)
    match = " v ".join(map(named, table.camps))
    ask.name_sides((side.name for side in sides), match)
    ask.title(f"Logged game {len(campaign.games) + 1}, {match}")
    ask.side_by_side(sides, lambda side: _make_ready(ask, side, booking))
    choose_mission(table)
    roll_subplots(table)
    deploy(table)
    return table


def _choose_sides(ask: Interview, campaign: Campaign, book: Book) -> list[Contender]:
    chosen: list[str] = []
    teams, count = campaign.active(), choose_side_count(ask, "Teams")

    def choose(number: int) -> Contender:
        options = [Option(t.id, t.name, barred="the other side" * (t.id in chosen)) for t in teams]
        prompt = "Opponent" if (number, count) == (1, 2) else _PROMPTS[number]
        force = ask(Choice(SIDES[number], prompt, (*options, A_GUEST)))
        if force == A_GUEST.id:
            usual = f"Guest {number + 1}" if f"{GUEST}Guest" in chosen else "Guest"
            force = GUEST + ask(Text(f"guest:{number}", "Guest's team", default=usual))
        else:
            hold_for_game(ask, campaign, force)
        chosen.append(force)
        return Contender(force, campaign, book, camp=number)

    sides: list[Contender] = ask.side_by_side(range(count), choose)
    ask.name_sides(side.name for side in sides)
    if not any(side.rostered for side in sides):
        answers = {SIDES[n]: side.id for n, side in enumerate(sides) if not side.is_guest}
        link = Link("Log just a result", kind="result", answers={"sides": len(sides), **answers})
        nobody = "Neither" if len(sides) == 2 else "No"
        ask.refuse(f"{nobody} side has a roster here, so there is nothing to roll for.", link)
    if len(set(chosen)) < len(chosen):
        ask.refuse("Two guests have the same name. Change one.")
    return sides


def _pair_up(table: Tabletop) -> None:
    if len(table.sides) < 4:
        return
    first, *others = table.sides
    options = (ALONE, *(Option(one.id, f"{first.name} with {one.name}") for one in others))
    partner = table.ask(Choice("partner", "Pairs", options, default=ALONE.id))
    if partner != ALONE.id:
        for side in table.sides:
            side.camp = int(side.id not in (first.id, partner))


def _make_ready(ask: Interview, side: Contender, booking: Booking) -> None:
    _name_absentees(ask, side)
    if not booking.frozen:
        _settle_resupply(ask, side)
    hire_operatives(ask, side)
    side.on_target = not side.is_guest and side.team.caches >= side.book.settings.cache_target
    if side.on_target and (prize := side.campaign.referee.prize(side.campaign, side.id)):
        ask.remark(f"A win here takes {prize.name} for {side.name}.")


def _settle_resupply(ask: Interview, side: Contender) -> None:
    if (supplies := side.team.supplies) is None:
        return
    stake = "gear swaps" if supplies.swaps_only else counted(supplies.points, "point")
    link = Link("Resupply now", kind="resupply", answers={"force": side.id})
    ask.remark(f"A Resupply is waiting: {stake}.", link=link)
    waive = (Option("waive", "Waive Resupply"),)
    ask(Choice(f"waive:{side.id}", f"Or give up the {stake}", waive, loses=True))
    ask.record(ResupplyWaived(side.id))


def _name_absentees(ask: Interview, side: Contender) -> None:
    absent: dict[str, list[str]] = {}
    for one in (one for one in side.team.fighters.values() if one.captor or one.recovering):
        why = f"held by {side.campaign.name_of(one.captor)}" if one.captor else "recovering"
        absent.setdefault(why, []).append(one.name)
    if absent:
        groups = (f"{listed(names)} ({why})" for why, names in absent.items())
        ask.remark(f"Sitting out: {'; '.join(groups)}.")
