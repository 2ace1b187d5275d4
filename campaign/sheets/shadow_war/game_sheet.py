"""The game sheet: the muster, then boxes for the rest in the order that it is asked."""

import datetime
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from reportlab.platypus import CondPageBreak, Flowable, Spacer

from ...club.badges import badge_of, badges
from ...club.season import Season
from ...rules.campaign import GUEST
from ...rules.choosing import SIDE_COUNT
from ...rules.codec import Json
from ...rules.dates import long_date
from ...rules.effects import Effect
from ...rules.shadow_war.battle.injuries import recovery_target
from ...rules.shadow_war.battle.missions import mission_notes
from ...rules.shadow_war.battle.muster import ALONE
from ...rules.shadow_war.battle.procedure import STEPS
from ...rules.shadow_war.battle.record import Deployment, Mustered
from ...rules.shadow_war.book import Book, book_for
from ...rules.shadow_war.captives import held_by
from ...rules.shadow_war.cards import fighter_card, glossary
from ...rules.shadow_war.sequence import Mission, results
from ...rules.shadow_war.team import Fighter, KillTeam, team_of
from ...rules.wording import dotted, listed
from ..badges import badged
from ..flowing import Stack
from ..forms import Field, Form, ticks
from ..parts import masthead
from ..press import Section, room
from ..style import BOXES, DETAIL, HEADING, SMALL
from ..tables import Column, PrintedRow
from ..typesetter import Typesetter, boxes
from .game_tables import operative_brief, skill_chart
from .reference import weapon_table
from .roster import KEY, fighter_grid, fighter_row

T = TypeVar("T")

_BLANK_ROWS = 12
# From the roomiest: the height of a line to write on, and how many lines there are for purchases.
_SETTINGS = ((17, 6), (17, 4), (15, 4), (14, 3), (13, 3), (12, 2), (11, 2))
_BADGE = 13
_PURCHASE_COLUMNS = (
    Column("Recruit or item", style=DETAIL),
    Column("For whom", 80, style=DETAIL, ruled=True),
    Column("Points", 36, style=DETAIL, tinted=True, ruled=True),
)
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
    in_pairs: bool

    def name(self, side: Deployment) -> str:
        return self.season.name_of(side.force) if side.force else ""

    def team(self, side: Deployment) -> KillTeam | None:
        """Only one that has a roster here."""
        team = team_of(self.season, side.force)
        return team if team and team.fighters else None

    def fighters(self, side: Deployment) -> list[Fighter]:
        return side.lineup(team) if (team := self.team(side)) else []

    def captives(self, side: Deployment) -> list[Fighter]:
        """Those whom this game can free or lose, which takes a duel with their captor."""
        team, (enemy, *others) = self.team(side), (one for one in self.sides if one is not side)
        return held_by(team, enemy.force) if team and enemy.force and not others else []


class _Form(Form):
    """Two sides abreast, and any others underneath."""

    def __init__(self, setter: Typesetter, game: _Game, pitch: float) -> None:
        super().__init__(setter, STEPS, pitch)
        self._names = [game.name(one) or f"Team {n}" for n, one in enumerate(game.sides, 1)]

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

    def lists_for_each_side(
        self, columns: Sequence[Column], sides: Sequence[Sequence[PrintedRow]], *above: Field
    ) -> None:
        for names, pair in zip(_in_twos(self._names, ""), _in_twos(sides, []), strict=True):
            line = [self.fields(self.half, *above)] if above else []
            self.sides([*self.heading(name), *line] for name in names if name)
            self.lists(columns, pair, self.pitch)

    def key(self, *sentences: str) -> None:
        """What the dice in the boxes above it mean."""
        self.add(Spacer(0, 2), self.setter.text("".join(sentences).strip(), style=SMALL.muted))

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
    place: str = "",
) -> list[Section]:
    """With no answers it is blank, and with a muster half made it has what is known so far."""
    game = _game(season, answers, effects)
    names = [game.name(side) for side in game.sides]
    title = _title(game, answers.get("partner")) if all(names) else "Game sheet"
    day = answers.get("date") if any(names) else None
    date = long_date(datetime.date.fromisoformat(day)) if day else ""
    width, height = room(setter, "portrait")
    head = masthead(setter, width, title, dotted(place, season.info.name, season.game.title))

    def filled(pitch: float, purchases: int, *, overleaf: bool = False) -> _Form:
        form = _Form(setter, game, pitch)
        form.add(*head)
        _muster(form, game, date)
        _result(form, game)
        if overleaf:
            form.add(CondPageBreak(height))
        _rewards(form, game, purchases)
        return form

    forms = (filled(*setting) for setting in _SETTINGS)
    one_sided = next((one for one in forms if one.fits_one_side), None)
    form = one_sided or filled(*_SETTINGS[0], overleaf=True)
    form.notes()
    drugged = (_profiles(setter, game, side) for side in game.sides if side.drugs)
    return [Section(title, "portrait", form.flowables), *drugged]


def _title(game: _Game, partner: Json) -> str:
    first, *others = game.sides
    pair = [first, *(side for side in others if side.force == partner)]
    rest = [side for side in others if side not in pair]
    camps = [pair, rest] if len(pair) > 1 else [[side] for side in game.sides]
    return " v ".join(listed(map(game.name, camp)) for camp in camps)


def _game(season: Season, answers: Mapping[str, Json], effects: Iterable[Effect[Season]]) -> _Game:
    book = book_for(season.overlay)
    missions = book.sequence.missions
    in_pairs = answers.get("partner", ALONE.id) != ALONE.id
    if mustered := next((one for one in effects if isinstance(one, Mustered)), None):
        known = (one for one in missions.values() if one.name == mustered.mission)
        mission = next(known, Mission(name=mustered.mission, reminder=mustered.reminder))
        return _Game(season, book, mustered.sides, mission, True, in_pairs)
    sides = [_unmustered(season, answers, number) for number in range(answers.get(SIDE_COUNT, 2))]
    chosen = answers.get("mission", "")  # or a round's, by name
    found = next((m for key, m in missions.items() if chosen in (key, m.name)), None)
    return _Game(season, book, sides, found, False, in_pairs)


def _unmustered(season: Season, answers: Mapping[str, Json], number: int) -> Deployment:
    if guest := answers.get(f"guest:{number}"):
        return Deployment(GUEST + guest)
    if not (team := team_of(season, answers.get(f"force:{number}", ""))):
        return Deployment("")
    return Deployment.of_all_fit(team)


def _muster(form: _Form, game: _Game, date: str) -> None:
    form.step("Muster")
    mission = game.mission
    chosen = ("Mission", mission.name if mission else "")
    sides = [_side(form, game, side) for side in game.sides]
    if game.mustered:
        form.sides(form.fields(form.half, field) for field in (("Date", date), chosen))
    else:
        form.line(("Date", date))
        form.sides([*side, form.fields(form.half, "Special operatives")] for side in sides)
        form.line(chosen)
    if not (mission and mission.rescue):
        for side in game.sides:
            if captives := listed(one.name for one in game.captives(side)):
                lost = f"Play anything but a Rescue and {game.name(side)} lose {captives}."
                form.add(Spacer(0, 2), form.setter.text(lost, style=DETAIL.accented))
    teams = len(game.sides)
    notes = (
        mission_notes(game.book, mission, teams, 2 if game.in_pairs else teams) if mission else []
    )
    if mission and (words := " ".join((mission.reminder, *notes)).strip()):
        form.add(Spacer(0, 2), form.setter.text(words, style=SMALL.muted), Spacer(0, 1))
    if game.mustered:
        form.sides(sides)
        _operatives(form, game)
    else:
        subplot = _dice_box(game, "Subplot", "subplots")
        form.for_each_side(("Attacker", boxes(1)), *subplot, "Fielded (D6)")
        form.key(*_still_to_roll(game))


def _still_to_roll(game: _Game) -> Iterator[str]:
    sequence, mission = game.book.sequence, game.mission
    if mission is None and sequence.is_on("mission_table"):
        yield f"Mission ({sequence.dice['mission_table']}): {_in_brief(game, 'mission_table')}.\n"
    if sequence.is_on("subplots"):
        yield f"Subplot: {_in_brief(game, 'subplots')}. "
    teams = filter(None, map(game.team, game.sides))
    factions = {one.faction: game.book.codex(one.faction).faction for one in teams}.values()
    if mission is None or mission.attackers != "all":
        sizes = ", ".join(f"{row.id} on {row.span}" for row in results(sequence.raiding_party))
        more = (f"; {f.name} {f.extra_attackers:+}" for f in factions if f.extra_attackers)
        yield f"Fielded: a raiding party has {sizes}{''.join(more)}. "
    if mission is None or mission.defenders != "all":
        many = (f for f in factions if f.defender_multiplier > 1)
        more = (f"; {f.name} ×{f.defender_multiplier}" for f in many)
        yield f"A hideout starts with D6 defenders{''.join(more)}."


def _operatives(form: _Form, game: _Game) -> None:
    for side in game.sides:
        if team := game.team(side):
            for one in side.operatives:
                card = fighter_card(game.season, team, one, side.drugs)
                form.add(*operative_brief(form.setter, form.width, team.name, card))


def _dice_box(game: _Game, caption: str, table: str) -> list[Field]:
    sequence = game.book.sequence
    return [f"{caption} ({sequence.dice[table]})"] if sequence.is_on(table) else []


def _side(form: _Form, game: _Game, side: Deployment) -> list[Flowable]:
    setter, team = form.setter, team_of(game.season, side.force)
    about = dotted(game.season.player_of(team).name if team else "", side.role.capitalize())
    name = setter.text(game.name(side), (f"  {about}", DETAIL.muted), style=HEADING)
    named = badged(setter, badge_of(game.season, side.force), _BADGE, [name], form.half)
    lines = [Spacer(0, 3), *named] if side.force else [form.fields(form.half, "Kill team")]
    told = ((f"{caption}: ", text) for caption, text in _briefing(game, side) if text)
    return [*lines, *(setter.text((k, DETAIL.strong), text, style=DETAIL) for k, text in told)]


def _briefing(game: _Game, side: Deployment) -> Iterator[tuple[str, str]]:
    if subplot := game.book.sequence.worded_subplots.get(side.subplot):
        doubled = sum(one.subplot == side.subplot for one in game.sides) > 1 and subplot.doubled
        yield subplot.name, doubled or subplot.reminder
    if side.drugs and (team := game.team(side)):
        drugs = game.book.codex(team.faction).faction.combat_drugs
        yield from ((drugs[key].name, drugs[key].reminder) for key in side.drugs if key in drugs)
    yield "Orders", " ".join(side.orders)


def _result(form: _Form, game: _Game) -> None:
    hint = "Tick casualties as the game ends; then roll for those down, and for those out."
    form.step("Result", "Injuries", hint=hint)
    mission, outcome = game.mission, ("Outcome", ticks("Won", "Drew", "Lost"))
    loot = ["Loot counters held"] if mission is None or mission.loot else []
    feat = [[("Feat", ticks(mission.feat))]] if mission and mission.feat else []
    form.lines_for_each_side([outcome], ["Taken captive", *loot], *feat)
    for field in _mission_fields(game):
        form.line(field)
    _casualties(form, game)
    injury = ""
    if game.book.sequence.is_on("injuries"):
        injury = (
            f"Injury: {_in_brief(game, 'injuries')}. "
            f"Then: the roll for their fate ({_in_brief(game, 'dead_or_worse')}), "
            "the enemy whom they now hate, or the roll for their advance."
        )
    form.key(_recovery(game), injury)


def _recovery(game: _Game) -> str:
    subplots = game.book.sequence.subplots
    ash = {key: row.name for key, row in subplots.items() if "harder-recovery" in row.outcomes}
    if not (needed := recovery_target(sum(side.subplot in ash for side in game.sides))):
        return "Recovery: none in this game. "
    may_be = ash and not game.mustered and game.book.sequence.is_on("subplots")
    harder = f" ({recovery_target(1)}+ with {listed(ash.values(), 'or')})" if may_be else ""
    return f"Recovery: {needed}+{harder}, or else out of action. "


def _casualties(form: _Form, game: _Game) -> None:
    named = [[one.name for one in game.fighters(side)] for side in game.sides]
    longest = max(len(names) or _BLANK_ROWS for names in named)
    sides = [
        [PrintedRow([name, boxes(1), boxes(1)]) for name in n or [""] * longest] for n in named
    ]
    form.lists_for_each_side(_CASUALTY_COLUMNS, sides)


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
        captives = [one.name for side in game.sides for one in game.captives(side)]
        if captives or not all(map(game.team, game.sides)):
            yield "Captives who got away", ticks(*captives)


def _rewards(form: _Form, game: _Game, purchases: int) -> None:
    book = game.book
    form.step("Promethium")
    form.for_each_side("Winner's D3", "Other dice", book.worded("Caches"))
    if roll := _dice_box(game, "Roll", "advances"):
        form.step("Advance", hint=f"{_in_brief(game, 'advances')}.")
        for _ in range(book.settings.advances_per_game):
            form.lines_for_each_side(["Who", *roll], ["Skill table", "Dice", "Gains"])
        worn, teams = badges(game.season), (team_of(game.season, s.force) for s in game.sides)
        known = [(t, worn[t.id]) for t in teams if t and t.faction in book.factions.factions]
        # A side that is named but unknown, such as a guest, may need any table.
        every = not known or len(known) < sum(bool(side.force) for side in game.sides)
        form.add(*skill_chart(form.setter, form.width, book, known, every_table=every))
    points, traded = book.settings.resupply_points, book.settings.traded_cache_points
    hint = f"Recruit or Rearm with {points:,} points, and {traded:,} more for a traded cache."
    form.step("Promote", "Resupply", hint=book.worded(hint))
    rows = [[PrintedRow()] * purchases] * len(game.sides)
    trade = (book.worded("Cache traded"), boxes(1))
    form.lists_for_each_side(_PURCHASE_COLUMNS, rows, "Promoted", "New leader", trade)


def _in_brief(game: _Game, table: str) -> str:
    return ", ".join(f"{row.span}\xa0{row.name}" for row in game.book.sequence.results(table))


def _profiles(setter: Typesetter, game: _Game, side: Deployment) -> Section:
    """Combat Drugs change everyone for this game alone."""
    team, width = game.team(side), room(setter, "landscape")[0]
    fighters = game.fighters(side)
    cards = [fighter_card(game.season, team, one, side.drugs) for one in fighters] if team else []
    about, badge = (
        "Profiles with their Combat Drugs for this game",
        badge_of(game.season, side.force),
    )
    flowables = [
        *masthead(setter, width, game.name(side), about, badge=badge),
        fighter_grid(setter, width).table(fighter_row(setter, card) for card in cards),
        Spacer(0, 6),
        *weapon_table(setter, width, glossary(game.book, cards).weapons),
    ]
    return Section(f"{game.name(side)}: profiles", "landscape", flowables, KEY)
