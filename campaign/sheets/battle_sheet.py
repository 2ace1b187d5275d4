"""The game sheet of the army games, in the order that a battle is logged."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from reportlab.platypus import Spacer

from ..club.armies.battle import STEPS
from ..club.armies.deeds import distinct_names
from ..club.armies.scenarios import chart_rows, scenario_in
from ..club.armies.sheets import army_game, army_of
from ..club.armies.wording import strength_figure, total_words, unit_type
from ..club.season import Season
from ..rules.army import STRENGTH, ArmySheet, ScenarioChart
from ..rules.codec import Json
from ..rules.dates import long_date
from ..rules.wording import counted, dotted
from .forms import Form
from .parts import masthead
from .press import Section
from .style import BOXES, DETAIL, SMALL
from .tables import Column, PrintedRow
from .typesetter import Typesetter, boxes

_BLANK_ROWS = 18


@dataclass(frozen=True)
class _Side:
    name: str = ""
    fielding: str = ""
    sheet: ArmySheet | None = None


def battle_sheet(
    setter: Typesetter, season: Season, answers: Mapping[str, Json], place: str = ""
) -> list[Section]:
    game, form = army_game(season.info.game), Form(setter, STEPS)
    sides = [_side(season, answers, number) for number in (0, 1)]
    named = all(side.name for side in sides)
    title = " v ".join(side.name for side in sides) if named else "Game sheet"
    scenario = scenario_in(answers, game, season.rules)
    name = scenario.name
    date = long_date(datetime.date.fromisoformat(answers["date"])) if named else ""
    size = f"{answers['size']:,}" if "size" in answers else ""

    form.add(*masthead(setter, form.width, title, dotted(place, season.info.name, game.title)))
    form.step("Muster")
    form.line(("Date", date))
    form.sides(form.fields(form.half, ("Army", side.name)) for side in sides)
    form.sides(form.fields(form.half, ("List", side.fielding)) for side in sides)
    form.sides(
        form.fields(form.half, one) for one in (("Scenario", name), ("Size in points", size))
    )
    if scenario.reminder:
        form.add(Spacer(0, 2), form.remark(scenario.reminder))
    elif not name and (chart := game.scenario_chart(season.rules)):
        form.add(Spacer(0, 2), *map(form.remark, _chart_lines(chart)))
    if scenario.odds:
        attacker = sides[int(answers["attacker"])].name if "attacker" in answers else ""
        form.line(("Attacker", attacker))

    form.step("Fates", "Honours", hint="Optional.")
    fates, has_strength = game.unit_fates[1:], STRENGTH in game.profile_columns
    columns = [
        Column("Unit", style=DETAIL),
        *[Column(STRENGTH, 17, "centre", DETAIL)] * has_strength,
        Column("Pts", 29, "right", DETAIL),
        *(Column(fate, 6 + 4 * len(fate), "centre", BOXES.at(9)) for fate in fates),
        Column("Kills", 22, "centre", DETAIL, ruled=True),
        Column("Honour", 38, "centre", DETAIL, ruled=True),
    ]
    ticks = [boxes(1)] * len(fates)
    blank = [PrintedRow([*[""] * (2 + has_strength), *ticks])] * _BLANK_ROWS
    units = [list(_unit_rows(setter, one.sheet, ticks)) if one.sheet else blank for one in sides]
    form.lists(columns, units, 17)
    form.step("Result")
    if scenario.marker_percent:
        form.for_each_side("Points routed", "Markers held")
    form.for_each_side(game.score_word_in(name, season.rules).capitalize())
    form.outcomes()
    form.notes()
    return [Section(title, "portrait", form.flowables)]


def _chart_lines(chart: ScenarioChart) -> Iterator[str]:
    yield f"{chart.name}, on a D6: {dotted(*(f'{r.span} {r.name}' for r in chart_rows(chart)))}"
    for further in dict.fromkeys(face for face in chart.faces if not isinstance(face, str)):
        yield from _chart_lines(further)


def _unit_rows(setter: Typesetter, sheet: ArmySheet, ticks: list[str]) -> Iterator[PrintedRow]:
    names = distinct_names(sheet.units)
    for card in (card for group in sheet.groups for card in group.units):
        kind = dotted(
            unit_type(card) * bool(card.unit.name), card.plain_kind, "Allied" * card.unit.allied
        )
        name = setter.text(names[card.unit.id], style=DETAIL.strong)
        strength = ["?" if card.strength is None else str(card.strength)] * sheet.has_strength
        points = f"{card.points:,}{'+' * card.provisional}"
        yield PrintedRow([[name, setter.text(kind, style=SMALL.muted)], *strength, points, *ticks])
    units = setter.text(f"{counted(len(sheet.units), 'unit')} in all", style=DETAIL.strong)
    total = f"{sheet.verdict.total:,}{'+' * sheet.verdict.provisional}"
    yield PrintedRow([units, *[strength_figure(sheet)] * sheet.has_strength, total])


def _side(season: Season, answers: Mapping[str, Json], number: int) -> _Side:
    force = answers.get(f"force:{number}", "")
    if force not in season.forces:
        return _Side(answers.get(f"guest:{number}", ""))
    army, name = army_of(season, force), season.name_of(force)
    for named in army.lists if army else ():
        for revision in named.revisions:
            if revision.id == answers.get(f"list:{force}"):
                sheet = army_game(season.info.game).sheet(revision.roster, season.rules)
                return _Side(name, f'"{named.name}", costing {total_words(sheet)}', sheet)
    return _Side(name)
