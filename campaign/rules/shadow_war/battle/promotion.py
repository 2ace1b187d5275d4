"""Promote: Mission Completed marks, and new recruits who become troopers."""

from dataclasses import replace

from ...interview import Interview
from ...questions import Choice, Option
from ..book import Codex
from ..building.equipment import kind_of, kit, wares_of
from ..effects import MissesNextMission, MissionCompleted, Promoted
from ..schema import CHARACTERISTIC_NAMES
from ..team import Fighter, Gear, KillTeam
from .table import Contender

_RANGED = ("pistol", "basic", "special", "heavy")


def promote(ask: Interview, side: Contender) -> None:
    recruits = [one for one in side.came_through() if one.role == "recruit"]
    ask.record(*(MissionCompleted(side.id, one.id) for one in recruits))
    needed = side.book.settings.marks_to_promote
    ready = [
        one
        for one in side.team.fighters.values()
        if one.role == "recruit" and one.missions >= needed and not one.captor
    ]
    ask.each(ready, lambda recruit: make_trooper(ask, side.codex, side.team, recruit))


def make_trooper(ask: Interview, codex: Codex, team: KillTeam, recruit: Fighter) -> None:
    old = codex.types[recruit.type]
    if old.promotion.keeps_type:
        ask.record(Promoted(team.id, recruit.id, recruit.type, "trooper", recruit.cost))
        return
    # A correction can leave every trooper retired, and then a retired one must do.
    troopers = (pair for pair in codex.faction.fighters.items() if pair[1].role == "trooper")
    type_id, trooper = min(troopers, key=lambda pair: pair[1].retired)
    promoted = Promoted(team.id, recruit.id, type_id, trooper.name, trooper.cost)
    if trooper.bonus_choice:
        options = tuple(Option(c, f"+1 {CHARACTERISTIC_NAMES[c]}") for c in trooper.bonus_choice)
        prompt = f"{recruit.name} is promoted, and gains"
        promoted = replace(promoted, bonus=ask(Choice(f"bonus:{recruit.id}", prompt, options)))
    if weapon := old.promotion.ranged_weapons_become:
        armour = [item for item in trooper.wargear if codex.items[item].kind == "armour"]
        lost = tuple(gear.id for gear in recruit.gear if _handed_in(codex, gear))
        issued = kit(codex, [weapon, *armour], f"{recruit.id}:promoted")
        worth = next((ware.price for ware in wares_of(codex, weapon) if ware.price), 0)
        promoted = replace(promoted, lost=lost, issued=issued, worth=worth)
    ask.record(promoted)
    if old.promotion.misses_mission:
        ask.record(MissesNextMission(team.id, recruit.id))


def _handed_in(codex: Codex, gear: Gear) -> bool:
    kind = kind_of(codex, gear)
    return kind in _RANGED or (kind == "armour" and gear.starting)
