"""Setting up a campaign's phases, and beginning each in its turn."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any, cast

from ...rules.campaign import Force, ForceEffect
from ...rules.codec import Answers
from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.names import same_name
from ...rules.questions import Choice, Day, Number, Option, Picks, Question, Text, YesNo
from ...rules.wording import listed
from ..season import Season
from .bracket import stages_for
from .phases import following
from .records import Beginning, Field, Format, Phase, Round
from .rounds import NEW, put_round, record_fixtures
from .standings import standings
from .wording import FORMATS, describe_phase, titled_phase

_MOST_POINTS = 99_999


@dataclass(frozen=True)
class PhaseSet(Effect[Season]):
    phase: Phase

    def apply(self, state: Season) -> None:
        state.phases[self.phase.id] = self.phase

    def sentence(self, state: Season) -> str:
        return titled_phase(state, self.phase)


@dataclass(frozen=True)
class PhaseRemoved(Effect[Season]):
    phase: str
    name: str

    def apply(self, state: Season) -> None:
        if len(state.phases) > 1:
            state.phases.pop(self.phase, None)

    def sentence(self, state: Season) -> str:
        return f"The phase {self.name} was taken out."


@dataclass(frozen=True)
class PhaseBegun(Effect[Season]):
    phase: str
    date: datetime.date
    seeds: tuple[str, ...] = ()  # best first

    def apply(self, state: Season) -> None:
        if not (phase := state.phases.get(self.phase)):
            return
        state.begun[phase.id] = Beginning(self.date, self.seeds, len(state.games))
        missions = iter(phase.missions)
        for stage in range(stages_for(len(self.seeds)) if phase.format == "knockout" else 0):
            key, date = f"{phase.id}-{stage}", None if stage else self.date
            put_round(state, Round((), (), key, date, next(missions, ""), phase.id, "knockout"))

    def subjects(self) -> tuple[str, ...]:
        return self.seeds

    def sentence(self, state: Season) -> str:
        name = phase.name if (phase := state.phases.get(self.phase)) else "A phase"
        seeds = listed(map(state.name_of, self.seeds))
        return f"{name} began, with {seeds}." if seeds else f"{name} began."


@dataclass(frozen=True)
class ForceQualified(ForceEffect[Season]):
    phase: str  # by name
    is_news = True

    def apply(self, state: Season) -> None:
        if self.force in state.forces and self.force not in state.qualified:
            state.qualified += (self.force,)

    def sentence(self, state: Season) -> str:
        return f"{state.name_of(self.force)} qualified for {self.phase}!"


def set_phase(ask: Interview, season: Season) -> None:
    options = (*(Option(p.id, p.name) for p in season.phases.values()), Option(NEW, "A new phase"))
    key = ask(Choice("phase", "Phase", options, default=NEW))
    was = season.phases.get(key, Phase(ask.id, ""))
    formats = tuple(Option(key, *words) for key, words in FORMATS.items())
    name, (starts, ends), (shape, rules), limits = ask.together(
        lambda: ask(Text("name", "Name", default=was.name or None)),
        lambda: _dates(ask, season, was),
        lambda: _format(ask, season, was, formats),
        lambda: _limits(ask, season, was),
    )
    if any(same_name(one.name, name) and one is not was for one in season.phases.values()):
        ask.refuse(f"There is already a phase called {name}.")
    if was.id in season.begun and (shape, rules["field"]) != (was.format, was.field):
        ask.refuse(f"{was.name} has begun, so its format and who takes part must stay.")
    phase = Phase(was.id, name, shape, starts, ends, **rules, **limits)
    _check_order(ask, list((season.phases | {phase.id: phase}).values()))
    ask.title(f"Set up {name}")
    ask.record(PhaseSet(phase))


def _dates(
    ask: Interview, season: Season, was: Phase
) -> tuple[datetime.date | None, datetime.date | None]:
    hint = "Otherwise it runs from when you begin it until you begin the next."
    if not ask(YesNo("dated", "Runs between dates", default=bool(was.starts), hint=hint)):
        return None, None
    earlier = list(takewhile(lambda one: one is not was, season.phases.values()))
    usual = following(earlier[-1]) if earlier and not was.starts else was
    starts = ask(Day("starts", "Starts", default=usual.starts or datetime.date.today()))
    ends = ask(Day("ends", "Ends", default=usual.ends or starts + datetime.timedelta(6)))
    if ends < starts:
        ask.refuse("A phase cannot end before it starts.")
    return starts, ends


def _check_order(ask: Interview, phases: Sequence[Phase]) -> None:
    dated = [one for one in phases if one.starts]
    for earlier, later in pairwise(dated):
        if earlier.starts and later.starts and later.starts <= earlier.starts:
            text = f"{later.name} comes after {earlier.name}, but does not start after it."
            ask.remark(text, warning=True)


def _format(
    ask: Interview, season: Season, was: Phase, formats: tuple[Option, ...]
) -> tuple[Format, dict[str, Any]]:
    game = season.game
    shape = cast("Format", ask(Choice("format", "Format", formats, default=was.format)))
    fields = [Option("all", "Everyone"), Option("top", "The top of the table")]
    if season.tally_name:
        goal = f"{game.target(season)} {season.tally_word} and then a win"
        fields.append(Option("qualified", "Those who qualify", goal))
    field = cast("Field", ask(Choice("taking-part", "Taking part", (*fields,), default=was.field)))
    questions: dict[str, Question[Any]] = {}
    if field != "all":
        hint = "If too few qualify, the top of the table fills them." * (field == "qualified")
        questions["places"] = Number("places", "Places", 2, 999, default=was.places or 4, hint=hint)
        prompt = f"One {game.force_word} for each player"
        questions["one_each"] = YesNo("one-each", prompt, default=was.one_each)
    if season.tally_name and (shape == "knockout" or field != "all"):
        hint = "Its games bring no injuries or advances, and whoever qualifies waits for it."
        questions["frozen"] = YesNo("frozen", "Rosters are frozen", default=was.frozen, hint=hint)
    if shape == "swiss":
        hint = "0 leaves it open."
        questions["rounds"] = Number("rounds", "Rounds", 0, 99, default=was.rounds, hint=hint)
    if shape == "ladder":
        questions["reach"] = Number(
            "reach", "Rungs up that a challenge may go", 1, 99, default=was.reach
        )
    if shape in ("open", "ladder"):
        prompt, hint = f"Games that count for each {game.force_word}", "0 counts them all."
        questions["cap"] = Number("cap", prompt, 0, 999, default=was.cap, hint=hint)
    known = tuple(
        Option(one, one) for one in dict.fromkeys((*game.missions(season.rules), *was.missions))
    )
    prompt = f"{game.mission_word.capitalize()}s for its rounds, in order"
    questions["missions"] = Picks(
        "missions", prompt, known, default=was.missions, optional_detail=True, offered_as=prompt
    )
    values = ask.each(questions.values(), ask)
    return shape, {"field": field, **dict(zip(questions, values, strict=True))}


def _limits(ask: Interview, season: Season, was: Phase) -> dict[str, Any]:
    if season.tally_name:  # a kill team's size is its own affair
        return {}
    hint = "0 leaves it to the players."
    limit = ask(Number("limit", "Points limit", 0, _MOST_POINTS, default=was.limit, hint=hint))
    leeway = Number("leeway", "Points allowed either way", 0, _MOST_POINTS, default=was.leeway)
    return {
        "limit": limit,
        "leeway": ask(leeway) if limit else 0,
        "allies": ask(YesNo("allies", "Allies are allowed", default=was.allies)),
    }


def phase_answers(phase: Phase) -> Answers:
    """The answers that give a phase these settings."""
    plain = ("format", "places", "frozen", "rounds", "reach", "cap", "limit", "leeway", "allies")
    return {
        "name": phase.name or None,
        **{key: getattr(phase, key) for key in plain},
        "places": phase.places or None,
        "taking-part": phase.field,
        "one-each": phase.one_each,
        "missions": list(phase.missions),
        "dated": bool(phase.starts),
        "starts": phase.starts and phase.starts.isoformat(),
        "ends": phase.ends and phase.ends.isoformat(),
    }


def remove_phase(ask: Interview, season: Season) -> None:
    phase = _choose_phase(ask, list(season.phases.values()))
    if len(season.phases) < 2:
        ask.refuse("A campaign needs at least one phase.")
    if phase.id in season.begun:
        ask.refuse(f"{phase.name} has begun. Void that in History first.")
    ask.title(f"Took out {phase.name}")
    ask.record(PhaseRemoved(phase.id, phase.name))


def _choose_phase(ask: Interview, phases: Sequence[Phase]) -> Phase:
    if not phases:
        ask.refuse("Every phase has begun.")
    key = ask(Choice("phase", "Phase", tuple(Option(one.id, one.name) for one in phases)))
    return next(one for one in phases if one.id == key)


def begin_phase(ask: Interview, season: Season) -> None:
    phase = _choose_phase(
        ask, [one for one in season.phases.values() if one.id not in season.begun]
    )
    ask.remark(describe_phase(season, phase))
    today = datetime.date.today()
    date = ask(Day("date", "Date", default=min(today, phase.ends or today)))
    seeds = _seeds(ask, season, phase) if phase.needs_a_draw else ()
    ask.title(f"Began {phase.name}")
    ask.record(PhaseBegun(phase.id, date, seeds))
    if phase.format == "round-robin":
        record_fixtures(ask, season, phase, seeds, date)


def _seeds(ask: Interview, season: Season, phase: Phase) -> tuple[str, ...]:
    """Following the table is an answer of its own, so that a corrected result moves the draw."""
    rows = [row for row in standings(season) if row.force.status == "active"]
    seeds = _by_the_table(season, phase, [row.force for row in rows])
    ranks = {row.force.id: row.rank for row in rows}
    level = [one for one in ranks if one not in seeds and seeds and ranks[one] == ranks[seeds[-1]]]
    ways = (Option("table", "By the table"), Option("hand", "By hand"))
    if ask(Choice("seeding", "Seeding", ways, default="table")) == "hand":
        options = tuple(Option(row.force.id, row.force.name, row.player.name) for row in rows)
        seeds = ask(Picks("seeds", "Click them in order, best first", options, fewest=2))
    elif level and seeds[-1] not in season.qualified:
        tied = listed(map(season.name_of, (seeds[-1], *level)))
        ask.remark(f"{tied} are level for the last place. Seed by hand to choose.", warning=True)
    if len(seeds) < 2:
        ask.refuse(f"{phase.name} takes at least two {season.game.forces_word}.")
    return seeds


def _by_the_table(season: Season, phase: Phase, ranked: Sequence[Force]) -> tuple[str, ...]:
    """Those who qualified come first, in the order that they did."""
    qualified = [
        season.forces[one] for one in season.qualified if season.forces.get(one) in ranked
    ] * (phase.field == "qualified")
    forces = [*qualified, *(one for one in ranked if one not in qualified)]
    if phase.one_each:
        first = {season.player_of(one).id: one for one in reversed(forces)}
        forces = [one for one in forces if one in first.values()]
    places = max(phase.places, sum(one in qualified for one in forces))
    return tuple(one.id for one in (forces if phase.field == "all" else forces[:places]))
