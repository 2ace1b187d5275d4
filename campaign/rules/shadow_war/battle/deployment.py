"""How many fighters each side fields in the mission, and when it must test for bottle."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from ...questions import Choice, Picks, Result, Roll
from ...wording import counted
from ..sequence import look_up, results
from .dice import roll
from .record import Deployment, Mustered
from .table import Contender, Tabletop


def deploy(table: Tabletop) -> None:
    lineups = table.ask.side_by_side(table.sides, lambda side: _deploy(table, side))
    table.ask.record(Mustered(table.mission.name, table.mission.reminder, tuple(lineups)))


def _deploy(table: Tabletop, side: Contender) -> Deployment:
    role = ("attacker" if side.attacking else "defender") if table.mission.has_attacker else ""
    if not side.rostered:
        return Deployment(side.id, subplot=side.subplot, role=role)
    _roll_combat_drugs(table, side)
    fielded, how = _numbers(table, side)
    side.bottles_at = ceil(fielded / (2 if table.mission.hideout else 4))
    side.orders = (how, _bottle(table, side, side.bottles_at), *_crew_platform(table, side))
    table.ask.remark(" ".join(side.orders))
    own = tuple(one.id for one in side.deployed if one.role != "operative")
    hired = tuple(one for one in side.deployed if one.role == "operative")
    return Deployment(side.id, own, hired, side.subplot, role, side.drugs, side.orders)


def _roll_combat_drugs(table: Tabletop, side: Contender) -> None:
    drugs = side.codex.faction.combat_drugs
    if not drugs:
        return
    count = 1 + max((kind.extra_drug_dice for _, kind in side.hirelings()), default=0)
    rows = tuple(  # one row cannot be told for two dice
        Result(one.roll, one.roll, one.name, one.reminder, key if count == 1 else "")
        for key, one in drugs.items()
    )
    question = Roll(f"drugs:{side.id}", "Combat Drugs", count, table=rows, summed=False)
    rolled = table.ask(question)
    faces = question.faces(rolled) or (question.score(rolled),)
    side.drugs = tuple(key for face in faces for key, one in drugs.items() if one.roll == face)


def _crew_platform(table: Tabletop, side: Contender) -> Iterator[str]:
    platform = side.codex.faction.platform
    if platform is None or side.team.platform is None or side.lone_operative:
        return
    gunners = {one.id: one for one in side.deployed if one.type == platform.crew}
    if not gunners:
        yield f"The {platform.name} stays behind, with nobody to crew it."
        return
    crew = next(iter(gunners))
    if len(gunners) > 1:
        options, prompt = (
            tuple(map(side.option, gunners.values())),
            f"Who crews the {platform.name}",
        )
        crew = table.ask(Choice(f"crew:{side.id}", prompt, options, default=crew))
    yield f"{gunners[crew].name} crews the {platform.name}."


def _numbers(table: Tabletop, side: Contender) -> tuple[int, str]:
    """How many take part, and that in words."""
    everyone, faction = len(side.deployed), side.codex.faction
    if side.attacking and table.mission.attackers == "raiding party":
        fielded = _raiding_party(table, side)
        if fielded == everyone:
            return everyone, f"Field {counted(everyone, 'fighter')}."
        change = faction.extra_attackers
        why = f" (counting {change:+} for {faction.name})" if change else ""
        return fielded, f"Field {counted(fielded, 'fighter')}{why}; the rest stay behind."
    if side.attacking or table.mission.defenders == "all":
        return everyone, f"Field {counted(everyone, 'fighter')}."
    sentries = table.mission.defenders == "sentries"
    prompt = "Sentries" if sentries else "Fighters in camp"
    face = roll(table.ask, Roll(f"guards:{side.id}", prompt))
    first = min(face * faction.defender_multiplier, everyone)
    if sentries:
        posted = counted(first, "sentry", "sentries")
        return everyone, f"Post up to {posted}; the rest come in groups after the alarm."
    extra = f"+{faction.extra_reinforcements}" if faction.extra_reinforcements else ""
    camp = counted(first, "fighter")
    return everyone, f"Start with {camp}; up to D3{extra} more come each later turn."


def going_key(team: str) -> str:
    """Of the question of who goes on a raid, which is asked only if some must stay behind."""
    return f"going:{team}"


def _raiding_party(table: Tabletop, side: Contender) -> int:
    sizes = table.book.sequence.raiding_party

    def size(row: str) -> int:
        return min(int(row) + side.codex.faction.extra_attackers, len(side.deployed))

    rows = tuple(replace(row, name=counted(size(row.id), "fighter")) for row in results(sizes))
    face = roll(table.ask, Roll(f"party:{side.id}", "Size of the raiding party", table=rows))
    allowed = size(look_up(sizes, face))
    if allowed == len(side.deployed):
        return allowed
    # Who went matters to the rewards only under the house rule.
    needed = table.book.settings.only_deployed_count
    going = table.ask(
        Picks(
            going_key(side.id),
            f"Who goes (pick {allowed}{'' if needed else ', or leave it unsaid'})",
            tuple(map(side.option, side.deployed)),
            fewest=allowed if needed else 0,
            most=allowed,
            default=None if needed else (),
            optional_detail=not needed,
            offered_as="Note who goes on the raid",
        )
    )
    if len(going) == allowed:
        side.deployed = [one for one in side.deployed if one.id in going]
    return allowed


def _bottle(table: Tabletop, side: Contender, casualties: int) -> str:
    if table.mission.hideout and not side.attacking:
        price = table.book.worded("for a cache")
        return f"No bottle tests; with {casualties} down or out they may bottle out, {price}."
    steady = [
        one.name for one, kind in side.hirelings() if kind.never_bottles and one in side.deployed
    ]
    passed = f", all passed (like it or not) while the {steady[0]} stands firm" if steady else ""
    return f"Bottle tests start at {casualties} down or out{passed}."
