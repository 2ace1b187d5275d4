"""The game sheet: the muster, then boxes for the rest in the order that it is asked."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from reportlab.platypus import CondPageBreak, Flowable, Spacer

from ...club.season import Season
from ...rules.campaign import GUEST
from ...rules.choosing import SIDE_COUNT
from ...rules.codec import Json
from ...rules.dates import long_date
from ...rules.effects import Effect
from ...rules.shadow_war.battle.missions import mission_notes
from ...rules.shadow_war.battle.procedure import STEPS
from ...rules.shadow_war.battle.record import Deployment, Mustered
from ...rules.shadow_war.book import Book, book_for
from ...rules.shadow_war.cards import fighter_card, glossary
from ...rules.shadow_war.sequence import Mission
from ...rules.shadow_war.team import Fighter, team_of
from ...rules.wording import dotted, listed
from ..flowing import Stack
from ..forms import Field, Form, ticks
from ..parts import masthead
from ..press import Section, room
from ..style import BOXES, DETAIL, HEADING, SMALL
from ..tables import Column, PrintedRow
from ..typesetter import Typesetter, boxes
from .reference import reference
from .roster import KEY, fighter_grid, fighter_row

T = TypeVar("T")

_BLANK_ROWS = 12
_REWARDS_HEIGHT = 290  # in two rows of sides, which go overleaf whole or not at all
_CASUALTY_COLUMNS = (
    Column("Fighter", style=DETAIL),
    Column("Down", 24, "centre", BOXES.at(9)),
    Column("Out", 18, "centre", BOXES.at(9)),
    Column("By whom", 40, "centre", DETAIL, ruled=True),
    Column("Recovery", 36, "centre", DETAIL, tinted=True, ruled=True),
    Column("Injury", 26, "centre", DETAIL, tinted=True, ruled=True),
    Column("Then", 36, "centre", DETAIL, tinted=True, ruled=True),
)


@dataclass(frozen=True)
class _Game:
    season: Season
    book: Book
    sides: Sequence[Deployment]
    mission: Mission | None
    mustered: bool

    def name(self, side: Deployment) -> str:
        return self.season.name_of(side.force) if side.force else ""

    def fighters(self, side: Deployment) -> list[Fighter]:
        team = team_of(self.season, side.force)
        own = [team.fighters[key] for key in side.fighters if key in team.fighters] if team else []
        return [*own, *side.operatives]


class _Form(Form):
    """Two sides abreast, and any others underneath."""

    def __init__(self, setter: Typesetter, names: Sequence[str]) -> None:
        super().__init__(setter, STEPS)
        self._names = names

    def sides(self, cells: Iterable[Flowable | Stack]) -> None:
        for pair in _in_twos(list(cells), []):
            super().sides(pair)

    def for_each_side(self, *fields: Field) -> None:
        self.lines_for_each_side(fields)

    def lines_for_each_side(self, *lines: Sequence[Field]) -> None:
        self.sides(
            [*self.heading(name), *(self.fields(self.half, *fields) for fields in lines)]
            for name in self._names
        )

    def heading(self, name: str) -> list[Flowable]:
        """Two sides keep their own columns all the way down, and need none."""
        return [Spacer(0, 2), self.setter.text(name, style=DETAIL.strong)] * (len(self._names) > 2)


def _in_twos(things: Sequence[T], filler: T) -> Iterator[list[T]]:
    for start in range(0, len(things), 2):
        yield [*things[start : start + 2], filler][:2]


def game_sheet(
    setter: Typesetter,
    season: Season,
    answers: Mapping[str, Json],
    effects: Iterable[Effect[Season]],
) -> list[Section]:
    """With no answers it is blank, and with a muster half made it has what is known so far."""
    game = _game(season, answers, effects)
    names = [game.name(side) for side in game.sides]
    form = _Form(setter, [name or f"Team {number}" for number, name in enumerate(names, 1)])
    title = _title(game, answers.get("partner")) if all(names) else "Game sheet"
    date = long_date(datetime.date.fromisoformat(answers["date"])) if any(names) else ""
    form.add(*masthead(setter, form.width, title, dotted(season.info.name, season.game.title)))
    _muster(form, game, date)
    _result(form, game)
    _rewards(form, game)
    form.notes()
    passing = (side for side in game.sides if side.operatives or side.drugs)
    profiles = (_profiles(setter, game, side) for side in passing)
    return [Section(title, "portrait", form.flowables), *profiles]


def _title(game: _Game, partner: Json) -> str:
    first, *others = game.sides
    pair = [first, *(side for side in others if side.force == partner)]
    rest = [side for side in others if side not in pair]
    camps = [pair, rest] if len(pair) > 1 else [[side] for side in game.sides]
    return " v ".join(listed(map(game.name, camp)) for camp in camps)


def _game(season: Season, answers: Mapping[str, Json], effects: Iterable[Effect[Season]]) -> _Game:
    book = book_for(season.overlay)
    missions = book.sequence.missions
    if mustered := next((one for one in effects if isinstance(one, Mustered)), None):
        known = (one for one in missions.values() if one.name == mustered.mission)
        mission = next(known, Mission(name=mustered.mission, reminder=mustered.reminder))
        return _Game(season, book, mustered.sides, mission, True)
    sides = [_unmustered(season, answers, number) for number in range(answers.get(SIDE_COUNT, 2))]
    return _Game(season, book, sides, missions.get(answers.get("mission", "")), False)


def _unmustered(season: Season, answers: Mapping[str, Json], number: int) -> Deployment:
    if guest := answers.get(f"guest:{number}"):
        return Deployment(GUEST + guest)
    if not (team := team_of(season, answers.get(f"force:{number}", ""))):
        return Deployment("")
    fit = (one.id for one in team.fighters.values() if not (one.captor or one.recovering))
    return Deployment(team.id, tuple(fit))


def _muster(form: _Form, game: _Game, date: str) -> None:
    form.step("Muster")
    mission = game.mission
    chosen = ("Mission", mission.name if mission else "")
    if game.mustered:
        form.sides(form.fields(form.half, field) for field in (("Date", date), chosen))
    else:
        form.line(("Date", date))
        form.sides(form.fields(form.half, ("Kill team", game.name(side))) for side in game.sides)
        form.for_each_side("Special operatives")
        form.line(chosen)
    if mission and (notes := [mission.reminder, *mission_notes(game.book, mission)]) != [""]:
        form.add(Spacer(0, 2), form.remark(" ".join(notes).strip()), Spacer(0, 3))
    if game.mustered:
        form.sides(_mustered_side(form, game, side) for side in game.sides)
    else:
        subplot = _dice_box(game, "Subplot", "subplots")
        form.for_each_side(("Attacker", boxes(1)), *subplot, "Fielded (D6)")


def _dice_box(game: _Game, caption: str, table: str) -> list[Field]:
    sequence = game.book.sequence
    return [f"{caption} ({sequence.dice[table]})"] if sequence.is_on(table) else []


def _mustered_side(form: _Form, game: _Game, side: Deployment) -> list[Flowable]:
    setter, team = form.setter, team_of(game.season, side.force)
    about = [side.role.capitalize()]
    told = [("Operatives", ", ".join(one.name for one in side.operatives))]
    if subplot := game.book.sequence.subplots.get(side.subplot):
        doubled = sum(one.subplot == side.subplot for one in game.sides) > 1 and subplot.doubled
        told.append((subplot.name, doubled or subplot.reminder))
    if team:
        about.insert(0, game.season.player_of(team).name)
    if team and side.drugs:
        drugs = game.book.codex(team.faction).faction.combat_drugs
        told += [(drugs[key].name, drugs[key].reminder) for key in side.drugs if key in drugs]
    told.append(("Orders", " ".join(side.orders)))
    return [
        Spacer(0, 2),
        setter.text(game.name(side), (f"  {dotted(*about)}", DETAIL.muted), style=HEADING),
        *(setter.text((f"{k}: ", DETAIL.strong), text, style=DETAIL) for k, text in told if text),
    ]


def _result(form: _Form, game: _Game) -> None:
    hint = "Tick casualties as the game ends; then roll for those down, and for those out."
    form.step("Result", "Injuries", hint=hint)
    mission, outcome = game.mission, ("Outcome", ticks("Won", "Drew", "Lost"))
    loot = [["Loot counters held"]] if mission is None or mission.loot else []
    feat = [[("Feat", ticks(mission.feat))]] if mission and mission.feat else []
    form.lines_for_each_side([outcome], *loot, *feat)
    for field in _mission_fields(game):
        form.line(field)
    _casualties(form, game)
    if game.book.sequence.is_on("injuries"):
        key = (
            f"Injury: {_in_brief(game, 'injuries')}.\n"
            f"Then: the roll for their fate ({_in_brief(game, 'dead_or_worse')}), "
            "the enemy whom they now hate, or the roll for their advance."
        )
        form.add(Spacer(0, 2), form.setter.text(key, style=SMALL.muted))


def _casualties(form: _Form, game: _Game) -> None:
    named = [[one.name for one in game.fighters(side)] for side in game.sides]
    longest = max(len(names) or _BLANK_ROWS for names in named)
    sides = [
        [PrintedRow([name, boxes(1), boxes(1)]) for name in n or [""] * longest] for n in named
    ]
    is_crowded = longest > _BLANK_ROWS or len(sides) > 2
    headings = _in_twos([form.heading(game.name(side)) for side in game.sides], [])
    for names, pair in zip(headings, _in_twos(sides, []), strict=True):
        if any(names):
            form.sides(names)
        form.add(Spacer(0, 2))
        form.lists(_CASUALTY_COLUMNS, pair, 13 if is_crowded else 17)


def _mission_fields(game: _Game) -> Iterable[tuple[str, str]]:
    """A sheet with no mission yet has a box for the business of every one."""
    every = game.book.sequence.missions.values()
    missions = [game.mission] if game.mission else list(every)
    if game.mission is None and len(game.sides) > 2:
        fewest_camps = 3 if len(game.sides) == 3 else 2  # four may play in pairs
        missions = [one for one in every if one.most_sides >= fewest_camps and not one.rescue]
    happenings = {
        "Defender bottled out voluntarily": any(one.hideout for one in missions),
        "Entrance destroyed": any(one.entrance for one in missions),
        "Loot stolen": any(one.stick_up for one in missions),
    }
    if possible := [name for name, may in happenings.items() if may]:
        yield "The attack", ticks(*possible)
    if objectives := [row.name for one in missions for row in one.objectives.values()]:
        yield "Secret mission", ticks(*objectives)
    if any(one.rescue for one in missions):
        yield "Captives who got away", ""


def _rewards(form: _Form, game: _Game) -> None:
    if len(game.sides) > 2:
        form.add(CondPageBreak(_REWARDS_HEIGHT))
    form.step("Promethium")
    form.for_each_side("Winner's D3", "Other dice", game.book.worded("Caches"))
    if roll := _dice_box(game, "Roll", "advances"):
        form.step("Advance", hint=f"{_in_brief(game, 'advances')}.")
        for _ in range(game.book.settings.advances_per_game):
            form.lines_for_each_side(["Who", *roll], ["Skill table", "Dice", "Gains"])
    form.step("Promote", "Resupply", hint="Marks and points are worked out when this is typed in.")
    form.for_each_side("Promoted", "New leader")


def _in_brief(game: _Game, table: str) -> str:
    return ", ".join(f"{row.span} {row.name}" for row in game.book.sequence.results(table))


def _profiles(setter: Typesetter, game: _Game, side: Deployment) -> Section:
    """Operatives are on no roster, and Combat Drugs change everyone for this game alone."""
    team, width = team_of(game.season, side.force), room(setter, "landscape")[0]
    fighters = game.fighters(side) if side.drugs else side.operatives
    cards = [fighter_card(game.season, team, one, side.drugs) for one in fighters] if team else []
    about = "Profiles with their Combat Drugs" if side.drugs else "Special operatives"
    flowables = [
        *masthead(setter, width, game.name(side), f"{about} for this game"),
        fighter_grid(setter, width).table(fighter_row(setter, card) for card in cards),
        Spacer(0, 10),
        *reference(setter, width, glossary(game.book, cards)),
    ]
    title = f"{game.name(side)}: {'profiles' if side.drugs else 'operatives'}"
    return Section(title, "landscape", flowables, KEY)
