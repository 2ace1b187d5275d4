"""Adjusting a team's caches, or one thing about a fighter.

Each asks for a change rather than an end state, so it still makes sense after a correction.
"""

from collections.abc import Callable
from dataclasses import dataclass

from ...campaign import Campaign, Noted, StandingChanged
from ...choosing import choose_force
from ...interview import Interview, Procedure
from ...questions import Choice, Number, Option, Text
from ..battle.promotion import make_trooper
from ..book import Codex, book_for
from ..building.equipment import (
    FITTING_KINDS,
    WEAPON_KINDS,
    gear_name,
    kind_of,
    pieces,
    type_and_weapon,
    wares_of,
)
from ..caches import room_for
from ..effects import (
    CachesChanged,
    CharacteristicRaised,
    FighterCaptured,
    FighterFreed,
    FighterLeft,
    FrenzyGained,
    HatredGained,
    MissesNextMission,
    PointsGranted,
    Recovered,
    SkillGained,
    TookCommand,
)
from ..schema import CHARACTERISTIC_NAMES
from ..succession import succeed
from ..team import Fighter, Gear, KillTeam, living_hatreds, team_of, teams
from .effects import (
    FighterReturned,
    GearConfiscated,
    GearGranted,
    MarksAdjusted,
    ProfileAdjusted,
    SteppedDown,
    TraitLost,
)

_TYPED_IN = "typed-in"


def adjust_caches(ask: Interview, campaign: Campaign) -> None:
    team = choose_force(ask, teams(campaign), "Kill team")
    book = book_for(campaign.overlay)
    room, prompt = room_for(book, team), book.worded("Change in caches")
    hint = book.worded(f"They have {team.caches}. A minus takes caches away.")
    by, note = ask.together(
        lambda: ask(Number("by", prompt, -team.caches, room, hint=hint)),
        lambda: ask(Text("note", "Why")),
    )
    ask.title(f"Adjusted the {book.settings.caches_name} of {team.name}")
    ask.record(CachesChanged(team.id, by, f"organiser's note, \u201c{note}\u201d"))


def grant_points(ask: Interview, campaign: Campaign) -> None:
    rostered = (one for one in teams(campaign) if one.status == "active" and not one.on_paper)
    team = choose_force(ask, rostered, "Kill team")
    hint = "They join the Resupply that is waiting, or begin one."
    points, note = ask.together(
        lambda: ask(Number("points", "Resupply points", 1, 9999, hint=hint)),
        lambda: ask(Text("note", "Why")),
    )
    ask.title(f"Granted Resupply points to {team.name}")
    ask.record(PointsGranted(team.id, points, f"organiser's note, \u201c{note}\u201d", ask.id))


@dataclass(frozen=True)
class _Case:
    ask: Interview
    campaign: Campaign
    codex: Codex
    team: KillTeam
    fighter: Fighter

    @property
    def ids(self) -> tuple[str, str]:
        return self.team.id, self.fighter.id

    def choose(self, key: str, prompt: str, labels: dict[str, str]) -> str:
        if not labels:
            self.ask.refuse(f"{prompt}: there is none to choose from.")
        options = tuple(Option(*pair) for pair in labels.items())
        return self.ask(Choice(key, prompt, options, compact=True))


def adjust_fighter(ask: Interview, campaign: Campaign) -> None:
    team = choose_force(ask, (one for one in teams(campaign) if not one.on_paper), "Kill team")
    codex = book_for(campaign.overlay).codex(team.faction)
    options = [Option(f.id, f.name, note=type_and_weapon(codex, f)) for f in team.fighters.values()]
    options += [Option(one.fighter.id, f"{one.fighter.name} ({one.fate})") for one in team.departed]
    chosen = ask(Choice("fighter", "Fighter", tuple(options), compact=True))
    fighter = team.fighters.get(chosen)
    if fighter:
        case = _Case(ask, campaign, codex, team, fighter)
        changes = tuple(Option(key, label) for key, (label, _) in _CHANGES.items())
        _CHANGES[ask(Choice("change", "Change", changes))][1](case)
    else:
        fighter = next(one.fighter for one in team.departed if one.fighter.id == chosen)
        ask.record(FighterReturned(team.id, chosen))
    _muster_again(ask, campaign, team.id)
    ask.title(f"Adjusted {fighter.name}")
    ask.record(Noted(f"Organiser's note: {ask(Text('note', 'Why'))}", (team.id, chosen)))


def _muster_again(ask: Interview, campaign: Campaign, force: str) -> None:
    """A team disbands for want of a leader, so with someone to lead it is back."""
    team = team_of(campaign, force)
    if team is None or team.status != "disbanded":
        return
    able = (one for one in team.fighters.values() if one.role in ("trooper", "specialist"))
    if leader := team.leader or next(able, None):
        ask.record(StandingChanged(force, "active"))
        if leader.role != "leader":
            ask.record(TookCommand(force, leader.id))


def _status(case: _Case) -> None:
    ask, fighter = case.ask, case.fighter
    labels = {"fit": "Fit", "recovering": "Misses the next game", "captive": "Captive"}
    labels |= {"slain": "Slain", "removed": "Off the roster"}
    status = case.choose("status", "Status", labels)
    if status in ("slain", "removed"):
        ask.record(FighterLeft(*case.ids, "slain" if status == "slain" else "removed"))
        if fighter.role == "leader" and (team := team_of(case.campaign, case.team.id)):
            succeed(ask, case.campaign, team)
        return
    if fighter.captor and status != "captive":
        ask.record(FighterFreed(*case.ids, "freed"))
    if fighter.recovering != (status == "recovering"):
        ask.record(Recovered(*case.ids) if fighter.recovering else MissesNextMission(*case.ids))
    if status == "captive":
        others = (one for one in case.campaign.active() if one.id != case.team.id)
        ask.record(FighterCaptured(*case.ids, choose_force(ask, others, "Held by", "captor").id))


def _role(case: _Case) -> None:
    if case.fighter.role == "recruit":
        make_trooper(case.ask, case.codex, case.team, case.fighter)
        return
    if case.fighter.role in ("leader", "drone"):
        case.ask.refuse(f"{case.fighter.name} cannot be promoted.")
    if leader := case.team.leader:
        was = case.codex.types[leader.type].role
        case.ask.record(
            SteppedDown(case.team.id, leader.id, was if was == "specialist" else "trooper")
        )
    case.ask.record(TookCommand(*case.ids))


def _add_skill(case: _Case) -> None:
    skills = case.codex.book.skills.skills
    new = sorted((one.name, key) for key, one in skills.items() if key not in case.fighter.skills)
    skill = case.choose("skill", "Skill", {key: name for name, key in new})
    case.ask.record(SkillGained(*case.ids, skill))


def _add_advance(case: _Case) -> None:
    new = {k: f"+1 {v}" for k, v in CHARACTERISTIC_NAMES.items() if k not in case.fighter.advances}
    case.ask.record(CharacteristicRaised(*case.ids, case.choose("advance", "Advance", new)))


def _add_rage(case: _Case) -> None:
    labels = {"frenzy": "Frenzy"} | {
        enemy.id: f"Hatred of {enemy.name} ({team.name})"
        for team in teams(case.campaign)
        if team.id != case.team.id and team.status == "active"
        for enemy in team.fighters.values()
    }
    rage = case.choose("rage", "Gains", labels)
    case.ask.record(FrenzyGained(*case.ids) if rage == "frenzy" else HatredGained(*case.ids, rage))


def _remove_trait(case: _Case) -> None:
    fighter = case.fighter
    labels = {key: case.codex.book.skill(key).name for key in fighter.skills}
    labels |= {one.name: one.name for one in fighter.injuries}
    labels |= {key: f"+1 {CHARACTERISTIC_NAMES[key]}" for key in fighter.advances}
    labels |= {e.id: f"hatred of {e.name}" for e, _ in living_hatreds(case.campaign, fighter)}
    labels |= {name: f"hatred of {name}" for name in fighter.other_hatreds}
    labels |= {"frenzy": "Frenzy"} if fighter.frenzy else {}
    trait = case.choose("trait", "Loses", labels)
    case.ask.record(TraitLost(*case.ids, trait, labels[trait]))


def _profile(case: _Case) -> None:
    characteristic = case.choose("characteristic", "Characteristic", CHARACTERISTIC_NAMES)
    by = case.ask(Number("by", "Change", -9, 9, default=1, hint="It adds nothing to their value."))
    case.ask.record(ProfileAdjusted(*case.ids, characteristic, by))


def _marks(case: _Case) -> None:
    by = case.ask(Number("by", "Change in marks", -case.fighter.missions, 9, default=1))
    case.ask.record(MarksAdjusted(*case.ids, by))


def _add_gear(case: _Case) -> None:
    ask, codex = case.ask, case.codex
    names = dict(sorted(((k, one.name) for k, one in codex.items.items()), key=lambda p: p[1]))
    item = case.choose("item", "Item", {_TYPED_IN: "Something else (typed in)"} | names)
    typed = ask(Text("item-name", "Its name")) if item == _TYPED_IN else ""
    listed_price = next((ware.price for ware in wares_of(codex, item) if ware.price), 0)
    price = ask(Number("price", "Its value in points", default=listed_price))
    gear = Gear(ask.id, "" if typed else item, price, typed_name=typed)
    weapon = ""
    if kind_of(codex, gear) in FITTING_KINDS:
        armed = (one for one in case.fighter.gear if kind_of(codex, one) in WEAPON_KINDS)
        weapon = case.choose("onto", "Fitted to", {one.id: gear_name(codex, one) for one in armed})
    ask.record(GearGranted(*case.ids, gear, gear_name(codex, gear), weapon))


def _remove_gear(case: _Case) -> None:
    labels = {one.id: gear_name(case.codex, one) for one in pieces(case.fighter.gear)}
    gear = case.choose("gear", "Item", labels)
    case.ask.record(GearConfiscated(*case.ids, gear, labels[gear]))


_CHANGES: dict[str, tuple[str, Callable[[_Case], None]]] = {
    "status": ("Status", _status),
    "promote": ("Promote", _role),
    "add-skill": ("Add a skill", _add_skill),
    "add-advance": ("Add an advance", _add_advance),
    "add-rage": ("Add Frenzy or a hatred", _add_rage),
    "remove-trait": ("Remove a skill, advance, injury, Frenzy or hatred", _remove_trait),
    "profile": ("Profile", _profile),
    "marks": ("Mission Completed marks", _marks),
    "add-gear": ("Add gear", _add_gear),
    "remove-gear": ("Remove gear", _remove_gear),
}

PROCEDURES = (
    Procedure("adjust-caches", "Adjust caches", adjust_caches),
    Procedure("grant-points", "Grant Resupply points", grant_points),
    Procedure("adjust-fighter", "Adjust a fighter", adjust_fighter),
)
