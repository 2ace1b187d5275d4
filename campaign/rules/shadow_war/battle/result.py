"""Result: who won, who fell, and how the mission's own business ended."""

from dataclasses import replace
from typing import cast

from ...campaign import GamePlayed, Outcome, Played, Side
from ...questions import Choice, Number, Option, Picks, Text, YesNo
from ..captives import held_by
from ..rewards import Earned, standing_rewards
from .record import TakedownCredited
from .table import Condition, Contender, Tabletop, camp_options, named

_CONDITIONS = (Option("standing", "Standing"), Option("down", "Down"), Option("out", "Out"))
_NOBODY = Option("nobody", "Not noted")
_DRAW = Option("draw", "Draw")
_MOST_LOOT = 6


def result(table: Tabletop) -> None:
    ask = table.ask
    *_, notes = ask.together(
        lambda: _outcome(table),
        lambda: ask.side_by_side(table.sides, lambda side: _casualties(table, side)),
        lambda: _count_the_loot(table),
        lambda: ask.side_by_side(table.sides, lambda side: _exploits(table, side)),
        lambda: ask.side_by_side(table.sides, lambda side: _claim_feat(table, side)),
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
        earned = standing_rewards(ask, table.campaign, game, table.places, _partners(table))
        for side in table.sides:
            spoils = Earned(getattr(table.mission.spoils, side.outcome), table.mission.name)
            side.earned = [spoils, *side.earned, *earned.get(side.id, ())]


def _partners(table: Tabletop) -> list[set[str]]:
    return [{side.id for side in camp} for camp in table.camps]


def _outcome(table: Tabletop) -> None:
    camps = table.camps
    first, *others = teams = camp_options(camps)
    options = (first, _DRAW, *others) if len(camps) == 2 else (*teams, _DRAW)
    winner = table.ask(Choice("winner", "Winner", options))
    ahead = [winner] if winner != _DRAW.id else [one.id for one in teams]
    if len(ahead) > 2:
        drew = Picks(
            "drew", "Who drew", teams, fewest=2, default=tuple(ahead), hint="The rest lost."
        )
        ahead = list(table.ask(drew))
    best: Outcome = "drawn" if winner == _DRAW.id else "won"
    for camp in camps:
        for side in camp:
            side.outcome = best if camp[0].id in ahead else "lost"
    if table.mission.has_attacker:
        _how_the_attack_ended(table)


def _how_the_attack_ended(table: Tabletop) -> None:
    ask, mission = table.ask, table.mission
    won, defenders = table.attacker.outcome == "won", table.enemies_of(table.attacker)
    if mission.hideout and won:
        prompt = f"{named(defenders)} bottled out voluntarily"
        table.bottled_voluntarily = ask(YesNo("bottled", prompt, default=False))
    won_outright = won and not table.bottled_voluntarily

    def check(is_so: bool, needed: str) -> None:
        if won_outright and not is_so:
            text = f"By the book the attackers win only if {needed}, or the defenders bottle out."
            ask.remark(text, warning=True)

    if mission.entrance:
        destroyed = YesNo("entrance", "The Entrance was destroyed", default=won_outright)
        table.entrance_destroyed = ask(destroyed)
        check(table.entrance_destroyed, "the Entrance is destroyed")
    if mission.objectives:
        options = tuple(Option(k, row.name, row.reminder) for k, row in mission.objectives.items())
        prompt = f"The secret mission of {named(table.enemies_of(table.defender))}"
        if ask(Choice("objective", prompt, options)) == mission.stick_up:
            table.stick_up_succeeded = ask(YesNo("stick-up", "The loot was stolen", default=won))
            check(table.stick_up_succeeded, "they steal the loot")
    if mission.rescue:
        _who_got_away(table, won)
        check(bool(table.escaped) or not table.attacker.rostered, "a captive gets away")


def _who_got_away(table: Tabletop, won: bool) -> None:
    if not table.attacker.rostered:
        left = YesNo("captives-lost", "Any captive was left behind", default=not won)
        table.unlisted_captives_lost = table.ask(left)
        return
    captives = held_by(table.attacker.team, table.defender.id)
    options = tuple(map(table.attacker.option, captives))
    everyone = tuple(one.id for one in captives) if won else ()
    hint = "The rest are lost."
    escaped = Picks("escaped", "Captives who got away", options, default=everyone, hint=hint)
    table.escaped = table.ask(escaped)


def _casualties(table: Tabletop, side: Contender) -> None:
    ask = table.ask
    if table.mission.has_attacker and not side.attacking and table.mission.defenders != "all":
        _strike_off_reserves(table, side)
    if not side.rostered:
        ask.remark("Their roster is not kept here, so they mark their own casualties.")
    for one in side.deployed:
        key, hint = f"end:{one.id}", side.option(one).note
        question = Choice(key, one.name, _CONDITIONS, in_grid=True, default="standing", hint=hint)
        side.at_the_end[one.id] = cast("Condition", ask(question))
    side.losses = list(side.at_the_end.values()).count("out")
    if not side.rostered and table.mission.three_to_one:
        side.losses = ask(Number(f"losses:{side.id}", "Models out of action", high=99, default=0))
    if table.mission.loot and not side.is_guest:
        side.loot = ask(Number(f"loot:{side.id}", "Loot counters held", 0, _MOST_LOOT, default=0))


def _strike_off_reserves(table: Tabletop, side: Contender) -> None:
    if side.rostered and table.book.settings.only_deployed_count:
        options = tuple(map(side.option, side.deployed))
        late = table.ask(Picks(f"late:{side.id}", "Never reached the table", options, default=()))
        side.deployed = [one for one in side.deployed if one.id not in late]


def _count_the_loot(table: Tabletop) -> None:
    if (held := sum(side.loot for side in table.sides)) > _MOST_LOOT:
        text = f"That makes {held} Loot counters, and the mission has {_MOST_LOOT} at most."
        table.ask.remark(text, warning=True)


def _exploits(table: Tabletop, side: Contender) -> None:
    champions = [one for one in side.deployed if side.type_of(one).advances_on_leader_kill]
    for enemy in filter(_may_have_lost_leader, table.enemies_of(side)):
        whose = "their leader" if table.is_duel else f"the leader of {enemy.name}"
        for one in champions:
            key = table.key_for(f"slew-leader:{one.id}", enemy)
            if table.ask(YesNo(key, f"{one.name} took out {whose} hand-to-hand", default=False)):
                side.leader_killers.append(one)


def _may_have_lost_leader(side: Contender) -> bool:
    leaders = (f for f in side.deployed if f.role == "leader" or f == side.lone_operative)
    return not side.rostered or any(side.at_the_end.get(one.id) == "out" for one in leaders)


def _credit_takedowns(table: Tabletop, side: Contender) -> None:
    """In a game of two each side claims its own. With more, the victim's side says who did it."""
    losers = table.enemy_of(side) if table.is_duel else side
    fallen = [one for one in losers.deployed if losers.at_the_end[one.id] != "standing"]
    heroes = {one.id: (team, one) for team in table.enemies_of(losers) for one in team.deployed}
    if not (fallen and heroes):
        return
    options = [team.option(one) for team, one in heroes.values()]
    if not table.is_duel:
        options = [replace(one, note=f"{heroes[one.id][0].name}: {one.note}") for one in options]
    for victim in fallen:
        question = Choice(
            f"takedown:{victim.id}",
            f"Who took down {victim.name}",
            (_NOBODY, *options),
            compact=True,
            default=_NOBODY.id,
            optional_detail=True,
            offered_as="Note who took down whom",
        )
        if credited := heroes.get(table.ask(question)):
            team, hero = credited
            table.felled_by[victim.id] = team
            hired = hero.name if hero.role == "operative" else ""
            table.ask.record(TakedownCredited(team.id, hero.id, victim.id, victim.name, hired))


def _claim_feat(table: Tabletop, side: Contender) -> None:
    mission = table.mission
    may_claim = mission.feat and not (side.is_guest or table.booking.frozen)
    if may_claim and table.ask(YesNo(f"feat:{side.id}", mission.feat, default=False)):
        side.earned.append(Earned(mission.spoils.feat, f"“{mission.feat}”"))
