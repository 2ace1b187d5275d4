"""Recover Injured Fighters: recovery rolls, Serious Injuries, and the fate of captives."""

from ...questions import Choice, Roll, Text
from ..captives import held_by
from ..cards import fighter_card
from ..effects import (
    FighterCaptured,
    FighterFreed,
    FighterLeft,
    FrenzyGained,
    HatredGained,
    HatredNoted,
    InjurySuffered,
    MissesNextMission,
    MissionCompleted,
    PointsOwed,
    Recovered,
)
from ..rewards import Earned
from ..sequence import TableRow, look_up
from ..tables import ROLLS
from ..team import Fighter, Injury
from .advances import advance_roll
from .dice import Reroll, roll, split_at
from .record import TakenOut
from .table import Contender, Tabletop


def recover_injured(table: Tabletop, side: Contender) -> None:
    ask = table.ask
    ask.record(*(Recovered(side.id, one.id) for one in side.free() if one.recovering))
    _settle_captives(table, side)
    for number, champion in enumerate(side.leader_killers):
        occasion = "leader-kill" if table.is_duel else f"leader-kill-{number}"
        advance_roll(ask, side, champion.id, occasion)
    ask.each(side.deployed, lambda fighter: _recovery_roll(table, side, fighter))
    shared = _team_rerolls(side)
    injured = [one for one in side.team.fighters.values() if one.id in side.out_of_action]
    ask.each(injured, lambda fighter: _serious_injury(table, side, fighter, shared))


def _settle_captives(table: Tabletop, side: Contender) -> None:
    """Anything but their rescue loses them; a game with no chance of one leaves them be."""
    if not table.is_duel or (table.mission.rescue and not side.attacking):
        return
    captor = table.enemy_of(side)
    captives = held_by(side.as_mustered, captor.id)
    for one in captives:
        table.ask.record(
            FighterFreed(side.id, one.id, "rescued")
            if one.id in table.escaped
            else FighterLeft(side.id, one.id, "lost in captivity", table.ask.id, table.date)
        )
    lost = table.unlisted_captives_lost or any(one.id not in table.escaped for one in captives)
    if captor.rostered and lost:
        table.ask.record(PointsOwed(captor.id, table.book.settings.lost_captive_points))


def recovery_target(ash: int) -> int | None:
    """By how many teams rolled Toxic Ash. With two, nobody recovers."""
    return 4 + ash if ash < 2 else None


def _recovery_roll(table: Tabletop, side: Contender, fighter: Fighter) -> None:
    condition = side.at_the_end[fighter.id]
    if condition == "standing" or not _recovery_matters(side, fighter):
        return
    needed = recovery_target(table.subplots_that("harder-recovery"))
    if condition == "down" and needed:
        rows = split_at(needed, "Out of action", "Recovers")
        question = Roll(f"recovery:{fighter.id}", f"{fighter.name}: recovery", table=rows)
        if roll(table.ask, question) >= needed:
            return
    side.out_of_action.add(fighter.id)


def _recovery_matters(side: Contender, fighter: Fighter) -> bool:
    """An operative leaves anyway, so rolls only if a benefit depends on it."""
    kind = next((kind for one, kind in side.hirelings() if one == fighter), None)
    return kind is None or kind.scavenges or kind.injury_rerolls == "one"


def _team_rerolls(side: Contender) -> list[Reroll]:
    hired = side.hirelings_who_count()
    rerolls = [Reroll(one.name) for one, kind in hired if kind.injury_rerolls == "any"]
    sequence = side.book.sequence
    if side.subplot_does("injury-rerolls") and sequence.is_on("injuries"):
        scores = ROLLS[sequence.dice["injuries"]].scores
        lower_half = scores[: len(scores) // 2]
        rerolls.append(Reroll(sequence.subplots[side.subplot].name, lower_half.__contains__))
    for one, kind in hired:
        if kind.injury_rerolls == "one" and one.id not in side.out_of_action:
            rerolls.append(Reroll(f"the {one.name}, for one fighter only", once=True))
    for one in side.came_through():
        if side.has_skill(one, "medic"):
            rerolls.append(Reroll(f"Medic ({one.name}), for one fighter only", once=True))
    return rerolls


def _serious_injury(
    table: Tabletop, side: Contender, fighter: Fighter, shared: list[Reroll]
) -> None:
    if not table.book.sequence.is_on("injuries"):
        table.ask.record(TakenOut(side.id, fighter.id, ""))
        return
    own = [Reroll("Survivor")] if side.has_skill(fighter, "survivor") else []
    rows = [_roll_on(table, "injuries", "injury", "Serious Injury", fighter, *own, *shared)]
    table.ask.record(TakenOut(side.id, fighter.id, rows[0].name))
    if "roll-fate" in rows[0].outcomes:
        rows.append(_roll_on(table, "dead_or_worse", "fate", "Dead or Worse", fighter))
    for row in rows:
        side.earned.append(Earned(row.reward, f"{fighter.name}’s {row.name}"))
        if row.lowers or "lasting" in row.outcomes:
            _scar(table, side, side.team.fighters[fighter.id], row)
    _suffer(table, side, fighter, {outcome for row in rows for outcome in row.outcomes})


def _roll_on(
    table: Tabletop, name: str, key: str, title: str, fighter: Fighter, *rerolls: Reroll
) -> TableRow:
    sequence = table.book.sequence
    question = sequence.roll_on(name, f"{key}:{fighter.id}", f"{fighter.name}: {title}")
    rows = sequence.rows(name)
    return rows[look_up(rows, roll(table.ask, question, *rerolls))]


def _scar(table: Tabletop, side: Contender, fighter: Fighter, row: TableRow) -> None:
    """No characteristic is taken below 1."""
    card = fighter_card(table.campaign, side.team, fighter)
    lowers = tuple(one for one in dict.fromkeys(row.lowers) if card.stat(one).figure > 1)
    table.ask.record(InjurySuffered(side.id, fighter.id, Injury(row.name, row.reminder, lowers)))


def _suffer(table: Tabletop, side: Contender, fighter: Fighter, outcomes: set[str]) -> None:
    ask = table.ask
    if "slain" in outcomes:
        ask.record(FighterLeft(side.id, fighter.id, "slain", ask.id, table.date))
        return
    if "captured" in outcomes and side.has_skill(fighter, "escape-artist"):
        ask.remark(f"{fighter.name} is an Escape Artist, so this is What Doesn't Kill You.")
        outcomes = outcomes - {"captured"} | {"advance"}
    if "frenzy" in outcomes:
        ask.record(FrenzyGained(side.id, fighter.id))
    if "hatred" in outcomes:
        hate_someone(table, side, fighter, f"hatred:{fighter.id}")
    if "miss-game" in outcomes:
        ask.record(MissesNextMission(side.id, fighter.id))
    if "advance" in outcomes:
        _made_stronger(table, side, fighter)
    if "captured" in outcomes:
        ask.record(FighterCaptured(side.id, fighter.id, table.who_felled(side, fighter).id))


def _made_stronger(table: Tabletop, side: Contender, fighter: Fighter) -> None:
    if fighter.role == "recruit":
        table.ask.record(MissionCompleted(side.id, fighter.id))
    else:
        advance_roll(table.ask, side, fighter.id, "injury")


def hate_someone(
    table: Tabletop, side: Contender, fighter: Fighter, key: str, enemy: Contender | None = None
) -> None:
    """From the team that felled them, unless another is given."""
    enemy, prompt = enemy or table.who_felled(side, fighter), f"{fighter.name} now hates"
    if not enemy.rostered:
        name = table.ask(Text(key, prompt, default="their leader"))
        table.ask.record(HatredNoted(side.id, fighter.id, f"{name} ({enemy.name})"))
    elif options := tuple(map(enemy.option, enemy.free())):
        table.ask.record(HatredGained(side.id, fighter.id, table.ask(Choice(key, prompt, options))))
