"""Hunt in the Promethium Sprawl: each player's subplot, and those that act at the muster."""

from ...questions import Choice
from ..effects import HatredGained
from ..rewards import Earned
from ..sequence import look_up
from ..team import Fighter
from .dice import Reroll, roll
from .injuries import hate_someone
from .table import Contender, Tabletop, named


def roll_subplots(table: Tabletop) -> None:
    for side in table.sides:
        side.deployed = [*side.fit(), *side.operatives]
    if not table.book.sequence.is_on("subplots"):
        return
    table.ask.side_by_side(table.sides, lambda side: _roll_subplot(table, side))
    if not table.is_duel:
        _settle_whose_territory(table)
    for key, subplot in table.book.sequence.worded_subplots.items():
        rollers = [side for side in table.sides if side.subplot == key]
        for side in rollers:
            side.earned.append(Earned(subplot.reward, subplot.name))
        if len(rollers) > 1 and subplot.doubled:
            who = "Both" if table.is_duel else named(rollers)
            table.ask.remark(f"{who} rolled {subplot.name}. {subplot.doubled}")


def _roll_subplot(table: Tabletop, side: Contender) -> None:
    sequence = table.book.sequence
    hunters = [Reroll(f"Hunter ({f.name})") for f in side.fit() if side.has_skill(f, "hunter")]
    question = sequence.roll_on("subplots", f"subplot:{side.id}", "Subplot")
    side.subplot = look_up(sequence.subplots, roll(table.ask, question, *hunters))
    if side.subplot_does("lose-fighter"):
        _lose_one(table, side)
    if side.subplot_does("rivalry") and not table.booking.frozen:
        _make_rivals(table, side)


def _settle_whose_territory(table: Tabletop) -> None:
    """Among three or four teams, only one can be on friendly ground."""
    claimants = [side for side in table.sides if side.subplot_does("injury-rerolls")]
    if len(claimants) < 2:
        return
    subplots = table.book.sequence.subplots
    prompt = f"Who wins the roll-off for {subplots[claimants[0].subplot].name}"
    claimants.remove(table.one_of(claimants, "territory", prompt, at_random=True))
    quiet = next((key for key, row in subplots.items() if "quiet" in row.outcomes), "")
    for side in claimants:
        side.subplot = quiet
    instead = f"count as {subplots[quiet].name}" if quiet else "have no subplot"
    table.ask.remark(f"{named(claimants)} {instead}.")


def _at_random(
    table: Tabletop, key: str, prompt: str, side: Contender, fighters: list[Fighter]
) -> str:
    options = tuple(map(side.option, fighters))
    return table.ask(Choice(key, prompt, options, at_random=True)) if options else ""


def _lose_one(table: Tabletop, side: Contender) -> None:
    led = [one for one in side.deployed if one.role != "leader" and one != side.lone_operative]
    lost = _at_random(table, f"lost:{side.id}", "Who loses their way (at random)", side, led)
    side.deployed = [one for one in side.deployed if one.id != lost]
    # An operative is hired for this game alone, so one who misses it brings nothing.
    side.operatives = [one for one in side.operatives if one.id != lost]


def _make_rivals(table: Tabletop, side: Contender) -> None:
    key = f"rival:{side.id}"
    enemy = table.one_of(
        table.enemies_of(side), f"{key}:team", "The rival team (at random)", at_random=True
    )

    def rival(whose: str, team: Contender) -> str:
        prompt = f"The rival from {team.name} (at random)"
        return _at_random(table, f"{key}:{whose}", prompt, team, team.fit())

    ours, theirs = table.ask.together(lambda: rival("ours", side), lambda: rival("theirs", enemy))
    if ours and theirs:
        table.ask.record(HatredGained(side.id, ours, theirs), HatredGained(enemy.id, theirs, ours))
    elif ours and not enemy.rostered:
        hate_someone(table, side, side.team.fighters[ours], f"{key}:theirs", enemy)
    elif theirs and not side.rostered:
        hate_someone(table, enemy, enemy.team.fighters[theirs], f"{key}:ours", side)
