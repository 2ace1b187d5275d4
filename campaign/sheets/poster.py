"""The league poster: standings, the race, the latest results and the next pairings."""

from collections.abc import Sequence

from reportlab.platypus import Flowable, Spacer

from ..club.badges import badges
from ..club.league.ledger import Ledger
from ..club.league.schedule import Schedule
from ..club.league.standings import league_table
from ..club.league.telling import points_of, title_of
from ..club.season import Season
from ..rules.campaign import GamePlayed, Played
from ..rules.dates import day_and_month
from ..rules.wording import counted, dotted
from .badges import badged
from .bracket import BracketDrawing
from .flowing import Abreast, Stack, height_of
from .league import race_chart, sides_table, standings_table
from .parts import heading, rule
from .press import Section, room
from .style import BODY, DETAIL, DISPLAY, HEADING, PROSE, Style
from .tables import Column, Grid, PrintedRow
from .typesetter import Typesetter

_LATEST = 5
_GAP, _NUMBER, _BADGE = 24, 18, 10
_LOWEST_CHART, _HIGHEST_CHART = 130, 250
_SIZES = (16, 14, 12, 11, 10, 9)


def poster(setter: Typesetter, season: Season) -> list[Section]:
    """The table is as large as leaves the whole poster on one page, or else fills the first."""
    width, height = room(setter, "portrait")
    table, schedule = league_table(season), Schedule(season)
    head, news = _head(setter, season), _news(setter, schedule, width)
    for key, bracket in list(schedule.brackets.items())[-1:]:
        drawn = BracketDrawing(setter, season, bracket, width)
        head += [*heading(setter, season.phases[key].name), drawn, Spacer(0, 10)]

    lowest = 0 if schedule.brackets else _LOWEST_CHART  # a bracket takes the chart's place

    def with_chart(ranked: Stack, tall: float) -> list[Section]:
        chart = (
            race_chart(setter, season, table, width, min(tall, _HIGHEST_CHART)) if lowest else []
        )
        return [Section("League poster", "portrait", [*head, *ranked, *chart, *news])]

    page_filler: Stack = ()
    for size in _SIZES:
        ranked = standings_table(setter, season, table, width, Style(size))
        ranked += sides_table(setter, season, table, width)
        below = height - height_of([*head, *ranked], width)
        if (spare := below - height_of(news, width) - _GAP) >= lowest:
            return with_chart(ranked, spare)
        if below >= 0 and not page_filler:
            page_filler = ranked
    return with_chart(page_filler or ranked, _HIGHEST_CHART)


def _head(setter: Typesetter, season: Season) -> list[Flowable]:
    name, width = season.info.name, room(setter, "portrait")[0]
    played = f"after {counted(len(season.games), 'game')}" if season.games else "at the start"
    won = f"Won by {season.name_of(season.victor)}" if season.victor else ""
    return [
        setter.text(dotted(season.club.name, season.game.title), style=HEADING.accented),
        setter.text(
            name, style=DISPLAY if setter.width_of(name, DISPLAY) <= width else DISPLAY.at(22)
        ),
        Spacer(0, 3),
        setter.text(dotted(f"Standings {played}", won), style=PROSE.muted),
        Spacer(0, 5),
        rule(setter, "accent"),
        Spacer(0, 6),
    ]


def _news(setter: Typesetter, schedule: Schedule, width: float) -> list[Flowable]:
    season, ledger, round_ = schedule.season, Ledger(schedule.season), schedule.present()

    def told(game: Played) -> list[Flowable]:
        points = (
            [setter.text(text, style=DETAIL.muted)] if (text := points_of(ledger, game)) else []
        )
        return [setter.text(GamePlayed(game).sentence(season)), *points]

    def seated(pair: Sequence[str]) -> list[Flowable]:
        names = [season.name_of(key) + " v" * (key != pair[-1]) for key in pair]
        needs = [setter.width_of(name, BODY) + 2 * _BADGE for name in names]
        widths = [need * min(1, (half - _NUMBER - 3) / sum(needs)) for need in needs]
        seats = (
            badged(setter, worn[key], _BADGE, [setter.text(name)], wide)
            for key, name, wide in zip(pair, names, widths, strict=True)
        )
        return [Abreast(seats, widths)]

    half, worn = (width - _GAP) / 2, badges(season)
    latest = list(season.games.values())[: -_LATEST - 1 : -1]
    results = [PrintedRow([day_and_month(game.date), told(game)]) for game in latest]
    active = {force.id for force in season.active()}
    pairings = [
        PrintedRow([str(table.number), seated(table.pair)])
        for table in (schedule.unplayed(round_) if round_ else ())
        if active.issuperset(table.pair)
    ]
    if round_ and pairings:
        pairings.insert(
            0, PrintedRow(["", [setter.text(title_of(schedule, round_), style=BODY.muted)]])
        )
    lists = [("Latest results", 36, results), ("Next pairings", _NUMBER, pairings)]
    lists = [one for one in lists if one[2]]
    if not lists:
        return []
    each = (width - _GAP * (len(lists) - 1)) / len(lists)
    cells = [
        [
            *heading(setter, title)[1:],
            rule(setter),
            Grid(setter, each, [Column(width=first, style=BODY.muted), Column()]).table(rows),
        ]
        for title, first, rows in lists
    ]
    return [Abreast(cells, [each] * len(cells), _GAP)]
