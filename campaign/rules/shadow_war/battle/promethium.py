"""Claim Promethium, and Total Victory."""

from collections.abc import Iterator

from ...questions import Number, Roll
from ...wording import listed
from ..caches import room_for
from ..effects import CachesChanged
from .dice import Reroll, roll, split_at
from .record import GameScored
from .table import Contender, Tabletop

Earning = tuple[int, str]


def claim_promethium(table: Tabletop) -> None:
    scores = table.ask.side_by_side(table.sides, lambda side: _claim(table, side))
    table.ask.record(GameScored(table.ask.id, tuple(scores)))


def _claim(table: Tabletop, side: Contender) -> int | None:
    ask = table.ask
    if side.is_guest:
        return None
    if table.bottled_voluntarily and not side.attacking and side.team.caches:
        ask.record(CachesChanged(side.id, -1, "bottled out of their hideout"))
    if side.on_target:
        campaign = table.campaign
        if side.outcome == "won" and (prize := campaign.referee.prize(campaign, side.id)):
            ask.record(prize.effect)
        return 0
    earnings = [_base(table, side), *_mission_bonuses(table, side), *_bounties(table, side)]
    earnings += [(reward.caches, reason) for reward, reason in side.earned]
    earned = max(0, sum(amount for amount, _ in earnings))
    gained = min(earned, room_for(table.book, side.team))
    counting = [(amount, f"for {reason}") for amount, reason in earnings if amount]
    alone = [amount for amount, _ in counting] == [gained]
    reasons = listed(reason if alone else f"{amount} {reason}" for amount, reason in counting)
    if gained < earned:
        reasons += f", stopping at {table.book.settings.cache_target}"
    ask.record(CachesChanged(side.id, gained, reasons or "nothing earned"))
    return gained


def _base(table: Tabletop, side: Contender) -> Earning:
    settings = table.book.settings
    if side.outcome == "drawn":
        return settings.draw_caches, "the draw"
    if side.outcome == "lost":
        return settings.loss_caches, "taking part"
    vital = table.times_rolled("vital-mission")
    if vital == 2:
        return 3 + settings.win_bonus_caches, "winning a doubly Vital Mission"
    rerolls = [Reroll("Vital Mission")] * vital
    score = roll(table.ask, Roll(f"caches:{side.id}", "Caches for the win", sides=3), *rerolls)
    return score + settings.win_bonus_caches, "the win"


def _mission_bonuses(table: Tabletop, side: Contender) -> Iterator[Earning]:
    ask, taken_out = table.ask, table.enemy_of(side).losses
    rout = taken_out >= 3 and taken_out >= 3 * side.losses
    if table.mission.three_to_one and side.outcome == "won" and rout:
        yield 1, "the three-to-one margin"
    if table.bottled_voluntarily and side.attacking:
        yield 1, "the defenders bottling out"
    if side.loot and _any_six(table, f"loot-roll:{side.id}", "Search the loot", side.loot):
        yield 1, "loot"
    stole = table.stick_up_succeeded and side.attacking
    if stole and _any_six(table, "stick-up:roll", "Search the stolen loot", 1):
        yield 1, "the Stick Up"
    if table.entrance_destroyed and not side.attacking:
        rows = split_at(3, "One cache fewer", "No loss")
        if roll(ask, Roll("entrance:roll", "The wrecked Entrance", table=rows)) < 3:
            yield -1, "the wrecked Entrance"
    if table.own_mission:
        prompt = "Extra caches from the mission"
        yield ask(Number(f"reward:{side.id}", prompt, -30, 30, default=0)), table.mission.name


def _any_six(table: Tabletop, key: str, prompt: str, dice: int) -> bool:
    rows = split_at(6, "Nothing", "A cache")
    return 6 in table.ask(Roll(key, prompt, dice, table=rows, summed=False))


def _bounties(table: Tabletop, side: Contender) -> Iterator[Earning]:
    enemy = table.enemy_of(side)
    if not enemy.rostered:
        prompt = f"Bounties on operatives of {enemy.name}"
        yield table.ask(Number(f"bounties:{side.id}", prompt, high=30, default=0)), "bounties"
    for one, kind in enemy.hirelings():
        if kind.bounty and enemy.at_the_end.get(one.id, "standing") != "standing":
            premium = Roll(f"bounty:{one.id}", f"Bounty on the {one.name}", sides=3)
            amount = roll(table.ask, premium) if kind.bounty == "D3" else 1
            yield amount, f"the bounty on the {one.name}"
