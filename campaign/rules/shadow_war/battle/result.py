"""Result: who won, who fell, and how the mission's own business ended."""

from typing import cast

from ...campaign import GamePlayed, Played, Side
from ...questions import Choice, Number, Option, Picks, Text, YesNo
from ..captives import held_by
from ..rewards import standing_rewards
from .record import TakedownCredited
from .table import Condition, Contender, Tabletop

_CONDITIONS = (Option("standing", "Standing"), Option("down", "Down"), Option("out", "Out"))
_NOBODY = "nobody"


def result(table: Tabletop) -> None:
    ask = table.ask
    *_, notes = ask.together(
        lambda: _outcome(table),
        lambda: ask.side_by_side(table.sides, lambda side: _casualties(table, side)),
        lambda: ask.side_by_side(table.sides, lambda side: _exploits(table, side)),
        lambda: ask(Text("notes", "Notes", long=True, default="")),
    )
    sides = tuple(
        Side("", side.outcome, guest=side.name) if side.is_guest else Side(side.id, side.outcome)
        for side in table.sides
    )
    game = Played(
        ask.id, table.date, sides, table.mission.name, notes=notes, table=table.booking.table
    )
    table.campaign.referee.check(ask, table.campaign, game)
    ask.record(GamePlayed(game))
    ask.side_by_side(table.sides, lambda side: _credit_takedowns(table, side))
    if not table.booking.frozen:
        earned = standing_rewards(ask, table.campaign, game, table.places)
        for side in table.sides:
            side.earned += earned.get(side.id, ())


def _outcome(table: Tabletop) -> None:
    first, second = (Option(side.id, side.name) for side in table.sides)
    winner = table.ask(Choice("winner", "Winner", (first, Option("draw", "Draw"), second)))
    if winner != "draw":
        for side in table.sides:
            side.outcome = "won" if side.id == winner else "lost"
    if table.mission.has_attacker:
        _how_the_attack_ended(table)


def _how_the_attack_ended(table: Tabletop) -> None:
    ask, mission = table.ask, table.mission
    won = table.attacker.outcome == "won"
    if mission.hideout and won:
        prompt = f"{table.defender.name} bottled out voluntarily"
        table.bottled_voluntarily = ask(YesNo("bottled", prompt, default=False))
    if mission.entrance:
        likely = won and not table.bottled_voluntarily
        destroyed = YesNo("entrance", "The Entrance was destroyed", default=likely)
        table.entrance_destroyed = ask(destroyed)
    if mission.objectives:
        options = tuple(Option(k, row.name, row.reminder) for k, row in mission.objectives.items())
        prompt = f"The secret mission of {table.attacker.name}"
        if ask(Choice("objective", prompt, options)) == mission.stick_up:
            table.stick_up_succeeded = ask(YesNo("stick-up", "The loot was stolen", default=won))
    if mission.rescue:
        _who_got_away(table, won)


def _who_got_away(table: Tabletop, won: bool) -> None:
    if not table.attacker.rostered:
        left = YesNo("captives-lost", "Any captive was left behind", default=not won)
        table.unlisted_captives_lost = table.ask(left)
        return
    captives = held_by(table.attacker.team, table.defender.id)
    options = tuple(Option(one.id, one.name) for one in captives)
    everyone = tuple(one.id for one in captives) if won else ()
    hint = "The rest are lost."
    escaped = Picks("escaped", "Captives who got away", options, default=everyone, hint=hint)
    table.escaped = table.ask(escaped)


def _casualties(table: Tabletop, side: Contender) -> None:
    ask = table.ask
    if table.mission.has_attacker and not side.attacking and table.mission.defenders != "all":
        _strike_off_reserves(table, side)
    for one in side.deployed:
        question = Choice(f"end:{one.id}", one.name, _CONDITIONS, in_grid=True, default="standing")
        side.at_the_end[one.id] = cast("Condition", ask(question))
    side.losses = list(side.at_the_end.values()).count("out")
    if not side.rostered and table.mission.three_to_one:
        side.losses = ask(Number(f"losses:{side.id}", "Models out of action", high=99, default=0))
    if table.mission.loot and not side.is_guest:
        side.loot = ask(Number(f"loot:{side.id}", "Loot counters held", high=6, default=0))


def _strike_off_reserves(table: Tabletop, side: Contender) -> None:
    if side.rostered and table.book.settings.only_deployed_count:
        options = tuple(Option(one.id, one.name) for one in side.deployed)
        late = table.ask(Picks(f"late:{side.id}", "Never reached the table", options, default=()))
        side.deployed = [one for one in side.deployed if one.id not in late]


def _exploits(table: Tabletop, side: Contender) -> None:
    enemy = table.enemy_of(side)
    leaders = [f for f in enemy.deployed if f.role == "leader" or f == enemy.lone_operative]
    if enemy.rostered and not any(enemy.at_the_end.get(one.id) == "out" for one in leaders):
        return
    for one in side.deployed:
        if side.type_of(one).advances_on_leader_kill:
            prompt = f"{one.name} took out their leader hand-to-hand"
            if table.ask(YesNo(f"slew-leader:{one.id}", prompt, default=False)):
                side.leader_killers.append(one)


def _credit_takedowns(table: Tabletop, side: Contender) -> None:
    enemy, heroes = table.enemy_of(side), {one.id: one for one in side.deployed}
    fallen = [one for one in enemy.deployed if enemy.at_the_end[one.id] != "standing"]
    options = (Option(_NOBODY, "Not noted"), *(Option(f.id, f.name) for f in side.deployed))
    for victim in fallen if heroes else ():
        key, prompt = f"takedown:{victim.id}", f"Who took down {victim.name}"
        question = Choice(
            key,
            prompt,
            options,
            compact=True,
            default=_NOBODY,
            optional_detail=True,
            offered_as="Note who took down whom",
        )
        if hero := heroes.get(table.ask(question)):
            hired = hero.name if hero.role == "operative" else ""
            table.ask.record(TakedownCredited(side.id, hero.id, victim.id, victim.name, hired))
