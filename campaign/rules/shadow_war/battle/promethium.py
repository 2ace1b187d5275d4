"""Claim Promethium, and Total Victory."""

from collections.abc import Iterator

from ...questions import Number, Roll, YesNo
from ...wording import listed
from ..caches import room_for
from ..effects import CachesChanged
from .dice import Reroll, roll, split_at
from .record import GameScored
from .table import Contender, Tabletop

Earning = tuple[int, str]


def claim_promethium(table: Tabletop) -> None:
    ask = table.ask
    ask.side_by_side(table.sides, lambda side: _settle_who_felled_the_wanted(table, side))
    victor = _victor(table)
    scores = ask.side_by_side(table.sides, lambda side: _claim(table, side, side is victor))
    ask.record(GameScored(ask.id, tuple(scores)))


def _settle_who_felled_the_wanted(table: Tabletop, side: Contender) -> None:
    table.ask.each(side.fallen_with_a_bounty(), lambda pair: table.who_felled(side, pair[0]))


def _victor(table: Tabletop) -> Contender | None:
    """Partners who were both on the target roll off for it."""
    campaign = table.campaign
    winners = (side for side in table.sides if side.on_target and side.outcome == "won")
    counting = (side for side in winners if not _is_friendly(table, side))
    claimants = [side for side in counting if campaign.referee.prize(campaign, side.id)]
    prompt = "Both partners were one win from victory. Who wins the roll-off"
    return table.one_of(claimants, "victor", prompt, at_random=True) if claimants else None


def _is_friendly(table: Tabletop, side: Contender) -> bool:
    return table.campaign.referee.is_friendly(table.campaign, table.ask.id, side.id)


def _claim(table: Tabletop, side: Contender, is_victor: bool) -> int | None:
    ask, campaign = table.ask, table.campaign
    if side.is_guest:
        return None
    if table.bottled_voluntarily and not side.attacking and side.team.caches:
        ask.record(CachesChanged(side.id, -1, "bottled out of their hideout"))
    if side.on_target:
        if is_victor and (prize := campaign.referee.prize(campaign, side.id)):
            ask.record(prize.effect)
        return 0
    if _is_friendly(table, side):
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
    book, settings = table.book, table.book.settings
    if side.outcome == "drawn":
        return settings.draw_caches, "the draw"
    if side.outcome == "lost":
        return settings.loss_caches, "taking part"
    rolled = (one.subplot for one in table.sides if one.subplot_does("winner-reroll"))
    vital = [book.sequence.subplots[key].name for key in rolled]
    if len(vital) > 1:
        return 3 + settings.win_bonus_caches, f"winning a doubly {vital[0]}"
    question = Roll(f"caches:{side.id}", book.worded("Caches for the win"), sides=3)
    return roll(table.ask, question, *map(Reroll, vital)) + settings.win_bonus_caches, "the win"


def _mission_bonuses(table: Tabletop, side: Contender) -> Iterator[Earning]:
    ask, worded = table.ask, table.book.worded
    if table.mission.three_to_one and side.outcome == "won" and _won_three_to_one(table, side):
        yield 1, "the three-to-one margin"
    if table.bottled_voluntarily and side.attacking:
        yield 1, "the defenders bottling out"
    if side.loot and _any_six(table, f"loot-roll:{side.id}", "Search the loot", side.loot):
        yield 1, "loot"
    stole = table.stick_up_succeeded and side.attacking
    if stole and _any_six(table, table.key_for("stick-up:roll", side), "Search the stolen loot", 1):
        yield 1, "the Stick Up"
    if table.entrance_destroyed and not side.attacking:
        key, rows = (
            table.key_for("entrance:roll", side),
            split_at(3, worded("One cache fewer"), "No loss"),
        )
        if roll(ask, Roll(key, "The wrecked Entrance", table=rows)) < 3:
            yield -1, "the wrecked Entrance"
    if table.own_mission:
        prompt = worded("Extra caches from the mission")
        yield ask(Number(f"reward:{side.id}", prompt, -30, 30, default=0)), table.mission.name


def _won_three_to_one(table: Tabletop, side: Contender) -> bool:
    """In a free-for-all, the enemies may have done some of it to each other."""
    needed = 3 * max(1, sum(one.losses for one in table.sides if one.camp == side.camp))
    enemies = table.enemies_of(side)
    if (taken := sum(enemy.losses for enemy in enemies)) < needed:
        later = sum(e.at_the_end[one] == "down" for e in enemies for one in e.out_of_action)
        if taken + later >= needed:
            table.ask.remark(
                f"No three-to-one bonus: it needs {needed} enemies out of action as the game "
                "ends, and recovery rolls do not count."
            )
        return False
    prompt = f"They took {needed} or more out of action themselves"
    return len(table.camps) == 2 or table.ask(YesNo(f"three-to-one:{side.id}", prompt))


def _any_six(table: Tabletop, key: str, prompt: str, dice: int) -> bool:
    nothing, found = split_at(6, "Nothing", table.book.worded("A cache"))
    question = Roll(key, prompt, dice, table=(nothing, found), summed=False)
    return found in question.results(table.ask(question))


def _bounties(table: Tabletop, side: Contender) -> Iterator[Earning]:
    enemies = table.enemies_of(side)
    if unlisted := listed(enemy.name for enemy in enemies if not enemy.rostered):
        prompt = f"Bounties on operatives of {unlisted}"
        yield table.ask(Number(f"bounties:{side.id}", prompt, high=30, default=0)), "bounties"
    for one, kind in (pair for enemy in enemies for pair in enemy.fallen_with_a_bounty()):
        if table.felled_by[one.id] is side:
            premium = Roll(f"bounty:{one.id}", f"Bounty on the {one.name}", sides=3)
            amount = roll(table.ask, premium) if kind.bounty == "D3" else 1
            yield amount, f"the bounty on the {one.name}"
