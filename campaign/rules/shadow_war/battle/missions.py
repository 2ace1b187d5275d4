"""Choosing or rolling the mission, and who attacks."""

from ...choosing import usual_spelling
from ...interview import Link
from ...names import same_name
from ...questions import Choice, Option, Text
from ...wording import listed
from ..book import Book
from ..captives import held_by
from ..sequence import Mission, look_up
from .dice import roll
from .table import Contender, Tabletop, camp_options

_OWN = Option("own", "A one-off", "Any name and reward, for this game only")
_ROLLED = Option("rolled", "Roll for it")
_MANY_SIDES = (
    "With three or four sides, each picks an edge of its own, lowest roll first. "
    "Roll off for the first turn; play then passes to the left."
)
_PAIRS = "Partners set up as one side, and take their turn together."


def choose_mission(table: Tabletop) -> None:
    ask, sequence = table.ask, table.book.sequence
    options = tuple(
        Option(key, one.name, one.reminder, _objection(table, one))
        for key, one in sequence.missions.items()
        if not one.retired
    )
    playable = [one.id for one in options if not one.barred]
    others = (_OWN, _ROLLED) if playable and sequence.is_on("mission_table") else (_OWN,)
    key = ask(Choice("mission", "Mission", options + others, default=_booked(table, options)))
    if key == _OWN.id:
        _name_own_mission(table)
    elif key == _ROLLED.id:
        score = roll(ask, sequence.roll_on("mission_table", "mission:roll", "Mission table"))
        key = sequence.mission_table[look_up(sequence.mission_table, score)].mission
        if key in playable:
            _set_mission(table, key)
        else:
            prompt = "The winner of a roll-off chooses"
            _set_mission(table, ask(Choice("mission:chosen", prompt, options)), by_roll_off=True)
    else:
        _set_mission(table, key)


def _objection(table: Tabletop, mission: Mission) -> str:
    if mission.rescue and not table.is_duel:
        return "it is for 2 teams"
    if mission.rescue and not _may_rescue(table):
        return "neither team holds the other's fighters"
    counts = range(mission.fewest_sides, mission.most_sides + 1)
    fits = len(table.camps) in counts
    return "" if fits else f"it is for {listed(map(str, counts), 'or')} sides"


def _booked(table: Tabletop, options: tuple[Option, ...]) -> str | None:
    booked = table.booking.mission
    listed_as = next((one for one in options if same_name(one.label, booked)), _OWN)
    return listed_as.id if booked and not listed_as.barred else None


def _name_own_mission(table: Tabletop) -> None:
    hint = "To keep one with its text and rewards, add it to the house rules."
    booked = table.booking.mission or None
    name = table.ask(Text("mission:name", "Name of the mission", default=booked, hint=hint))
    saved = (one.name for one in table.book.sequence.missions.values())
    table.mission = Mission(name=usual_spelling(name, table.campaign, saved))
    table.own_mission = True
    _warn_of_forfeits(table)


def _set_mission(table: Tabletop, key: str, *, by_roll_off: bool = False) -> None:
    mission = table.mission = table.book.sequence.missions[key]
    notes = mission_notes(table.book, mission, len(table.sides), len(table.camps))
    if text := "\n".join(filter(None, (mission.reminder, *notes))):
        table.ask.explain("Set-up", f"{mission.name}: {text}")
    _warn_of_forfeits(table)
    if mission.has_attacker:
        _choose_attacker(table, by_roll_off)


def _rescuers(table: Tabletop) -> list[Contender]:
    return [side for side in table.sides if held_by(side.team, table.enemy_of(side).id)]


def _may_rescue(table: Tabletop) -> list[Contender]:
    """A side with no roster here is taken at its word that it has captives to free."""
    return [*_rescuers(table), *(side for side in table.sides if not side.rostered)]


def _warn_of_forfeits(table: Tabletop) -> None:
    if table.mission.rescue or not table.is_duel or table.booking.frozen:
        return
    for side in _rescuers(table):
        captor = table.enemy_of(side)
        names = listed(one.name for one in held_by(side.team, captor.id))
        table.ask.remark(
            f"{captor.name} hold {names}. Play anything but a Rescue and {side.name} lose them "
            "for good.",
            warning=True,
            link=Link("Pay a ransom", kind="ransom", answers={"force": side.id}),
        )


def _choose_attacker(table: Tabletop, by_roll_off: bool) -> None:
    """Whoever won the roll-off for the mission attacks, with no second one."""
    able = [[side] for side in _may_rescue(table)] if table.mission.rescue else table.camps
    options = camp_options(able)
    only = options[0].id if len(options) == 1 else None
    prompt = "Who chose it, and so attacks" if by_roll_off and not only else "Attacker"
    at_random = not (only or by_roll_off)
    chosen = table.ask(Choice("attacker", prompt, options, at_random=at_random, default=only))
    camp = next(side.camp for side in table.sides if side.id == chosen)
    for side in table.sides:
        side.attacking = side.camp == camp


def mission_notes(book: Book, mission: Mission, teams: int = 2, sides: int = 2) -> list[str]:
    """Its set-up and whatever it pays besides the usual, a line for each. A pair is one side."""
    crowd = _PAIRS if teams > sides else _MANY_SIDES * (sides > 2 and not mission.has_attacker)
    spoils = mission.spoils
    occasions = {"a win": spoils.won, "a draw": spoils.drawn, "a loss": spoils.lost}
    occasions[f"“{mission.feat}”"] = spoils.feat
    paid = "; ".join(f"{book.told(one)} for {what}" for what, one in occasions.items() if one)
    return list(filter(None, (*mission.setup.splitlines(), crowd, paid and f"Also pays {paid}.")))
