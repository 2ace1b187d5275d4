"""The league poster: standings, the race, the latest results and the next pairings."""

from collections.abc import Iterable, Sequence

from reportlab.platypus import Flowable, Spacer

from ..club.league import standings as league
from ..club.league.nights import next_pairings
from ..club.league.race import race
from ..club.league.scoring import describe
from ..club.league.statistics import faction_names
from ..club.season import Season
from ..rules.campaign import GamePlayed
from ..rules.dates import day_and_month
from ..rules.wording import counted, dotted
from .charts import race_drawing
from .flowing import Abreast, Stack, height_of
from .parts import heading, rule
from .press import Section, room
from .style import BODY, CAPTION, DETAIL, DISPLAY, HEADING, PROSE, Style
from .tables import Cell, Column, Grid, Row
from .typesetter import Typesetter

_LATEST = 5
_GAP = 24
_LOWEST_CHART, _HIGHEST_CHART = 130, 250
_SIZES = (16, 14, 12, 11, 10, 9)


def poster(setter: Typesetter, season: Season) -> list[Section]:
    """The table is as large as leaves the whole poster on one page, or else fills the first."""
    width, height = room(setter, "portrait")
    table = league.standings(season)
    head, news = _head(setter, season), _news(setter, season, width)

    def with_chart(ranked: Stack, tall: float) -> list[Section]:
        chart = race_chart(setter, season, table, width, min(tall, _HIGHEST_CHART))
        return [Section("League poster", "portrait", [*head, *ranked, *chart, *news])]

    page_filler: Stack = ()
    for size in _SIZES:
        ranked = standings_table(setter, season, table, width, Style(size))
        below = height - height_of([*head, *ranked], width)
        if (spare := below - height_of(news, width) - _GAP) >= _LOWEST_CHART:
            return with_chart(ranked, spare)
        if below >= 0 and not page_filler:
            page_filler = ranked
    return with_chart(page_filler or ranked, _HIGHEST_CHART)


def standings_table(
    setter: Typesetter, season: Season, table: Sequence[league.Row], width: float, style: Style
) -> list[Flowable]:
    factions, small = faction_names(season), style.at(max(7, style.size * 0.62))
    heads = ["P", "W", "D", "L", "Points", *map(str.capitalize, season.game.column_names)]
    ranking = season.tally_name.capitalize() if season.league.rank_by == "tally" else "Points"
    figures = [_figures(season, row) for row in table]

    def fitting(texts: Iterable[str]) -> float:
        widest = max((setter.width_of(text, style.strong) for text in texts), default=0)
        return widest + 8 + style.size / 2

    def named(row: league.Row) -> Cell:
        status = (f"  {row.status}" * bool(row.status), small.accented)
        about = dotted(row.player.name, factions.get(row.force.id, ""))
        return [
            setter.text(row.force.name, status, style=style.strong),
            setter.text(about, style=small.muted),
        ]

    columns = [
        Column("", fitting(row.place for row in table), style=style.accented),
        Column(season.game.force_word.capitalize(), style=style),
    ]
    for head, *texts in zip(heads, *figures, strict=True):
        wide = max(fitting(texts), setter.width_of(head, CAPTION) + 10)
        ranks = Column(head, wide + 6, "centre", style.strong, tinted=True)
        columns.append(ranks if head == ranking else Column(head, wide, "right", style))
    columns.append(Column("Form", 54, "right", DETAIL.muted))
    rows = [
        Row([row.place, named(row), *counts, row.form_letters])
        for row, counts in zip(table, figures, strict=True)
    ]
    grid = Grid(setter, width, columns, padding=max(2, (style.size - 5) / 3))
    ranked = grid.table(rows or [Row(["", "Nobody has joined yet."])])
    return [ranked, Spacer(0, 4), setter.text(describe(season), style=DETAIL.muted)]


def _figures(season: Season, row: league.Row) -> list[str]:
    record = row.record
    counts = (record.played, record.won, record.drawn, record.lost, row.points)
    own = ((name, row.columns.get(name, 0)) for name in season.game.column_names)
    return [
        *(f"{count:,}" for count in counts),
        # A roster kept on paper has no known value.
        *(f"{count:,}" if count or name == season.tally_name else "–" for name, count in own),
    ]


def race_chart(
    setter: Typesetter, season: Season, table: Sequence[league.Row], width: float, height: float
) -> list[Flowable]:
    run = race(season, table)
    if not run.runners:
        return []
    lettering, ink_saving = setter.lettering.runs, setter.job.ink_saving
    return [
        Spacer(0, 14),
        race_drawing(run, width, height, lettering=lettering, ink_saving=ink_saving),
    ]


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


def _news(setter: Typesetter, season: Season, width: float) -> list[Flowable]:
    latest = list(season.games.values())[: -_LATEST - 1 : -1]
    results = [
        Row([day_and_month(game.date), GamePlayed(game).sentence(season)]) for game in latest
    ]
    pairings = [
        Row([str(number), " v ".join(map(season.name_of, pair))])
        for number, pair in enumerate(next_pairings(season), 1)
    ]
    lists = [("Latest results", 36, results), ("Next pairings", 18, pairings)]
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
