"""Which scenario a battle is: picked, rolled for, or the club's own."""

from collections.abc import Mapping
from itertools import groupby

from ...rules.army import ArmyGame, Scenario, ScenarioChart
from ...rules.catalogue import Overlay
from ...rules.codec import Json
from ...rules.interview import Interview, Procedure, State, run
from ...rules.questions import Choice, Option, Result, Roll, Text

_OWN, _ROLLED = "other", "roll"


def choose_scenario(ask: Interview, game: ArmyGame, rules: Overlay, booked: str = "") -> Scenario:
    by_name = {scenario.name: scenario for scenario in game.scenarios(rules)}
    chart = game.scenario_chart(rules)
    options = (
        Option("", "Not recorded"),
        *([Option(_ROLLED, "Roll for it", "On the book's chart")] if chart else ()),
        *(Option(one.name, one.name, one.reminder) for one in by_name.values()),
        Option(_OWN, "Club's own", "Any name; the higher score wins"),
    )
    usual = booked if booked in ("", *by_name) else _OWN
    hint = 'To let the dice decide, choose "Roll for it".' if chart and not booked else ""
    name = ask(Choice("mission", "Scenario", options, default=usual, hint=hint))
    if name == _OWN:
        own = ask(Text("mission-name", "Name of the scenario", default=booked or None))
        return Scenario(own, "")
    if chart and name == _ROLLED:
        name = _roll_on(ask, chart)
    if name in by_name:
        ask.remark(f"{name}: {by_name[name].reminder}")
    return by_name.get(name, Scenario(name, ""))


def scenario_in(answers: Mapping[str, Json], game: ArmyGame, rules: Overlay) -> Scenario:
    """As far as a battle's answers say. It has no name until it has been chosen or rolled."""
    chosen = [Scenario("", "")]

    def choose(ask: Interview, _: State) -> None:
        chosen.append(choose_scenario(ask, game, rules))

    run(Procedure("", "", choose), State(), answers, "")
    return chosen[-1]


def chart_rows(chart: ScenarioChart) -> tuple[Result, ...]:
    names = (face if isinstance(face, str) else face.name for face in chart.faces)
    rows = []
    for name, alike in groupby(enumerate(names, 1), key=lambda face: face[1]):
        faces = [face for face, _ in alike]
        rows.append(Result(faces[0], faces[-1], name, id=name))
    return tuple(rows)


def _roll_on(ask: Interview, chart: ScenarioChart) -> str:
    question = Roll(f"scenario-roll:{chart.id}", chart.name, table=chart_rows(chart))
    face = chart.faces[question.score(ask(question)) - 1]
    return face if isinstance(face, str) else _roll_on(ask, face)
