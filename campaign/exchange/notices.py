"""What an organiser tells the club's chat: pairings, a report, the standings, a night's digest."""

import datetime
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..club.history.report import Report
from ..club.league.columns import beyond_the_table, shown_columns
from ..club.league.groups import side_standings
from ..club.league.honours import honours
from ..club.league.records import Phase, Round
from ..club.league.schedule import Schedule
from ..club.league.standings import Standing, league_table
from ..club.league.telling import result_of, scores_of, with_player
from ..club.season import Season
from ..club.view import ClubView
from ..rules.dates import long_date
from ..rules.wording import counted, dotted, listed

_TOP = 5
# Chats take these for bold, italics and the like, and have no way of escaping them in common.
_LOOKALIKES = str.maketrans("*_~`|", "\u2217\u02cd\u223c\u02cb\u2223")


@dataclass(frozen=True)
class Line:
    text: str
    lead: str = ""  # such as a place or a table's number
    figure: str = ""
    detail: str = ""


@dataclass(frozen=True)
class Notice:
    title: str
    about: str
    parts: dict[str, list[Line]]  # by heading, which may be empty
    foot: str = ""

    def as_text(self) -> str:
        """With no markup or columns, since no two chats show those alike."""
        blocks = [[self.title, self.about]]
        blocks += [[heading.upper(), *map(_worded, lines)] for heading, lines in self.parts.items()]
        blocks.append([self.foot])
        texts = ("\n".join(map(_harmless, filter(None, block))) for block in blocks)
        return "\n\n".join(filter(None, texts))


def _worded(line: Line) -> str:
    text = " \u2013 ".join(filter(None, (line.text, line.figure)))
    return f"{line.lead} {text}".strip() + (f" ({line.detail})" if line.detail else "")


def _harmless(line: str) -> str:
    """A name must not turn the rest bold, or summon everyone."""
    if re.search(r"([*_~`|]).*\1", line):
        line = line.translate(_LOOKALIKES)
    return re.sub("@(?=everyone|here)", "@\u200b", line)


def pairings_notice(season: Season, round_: Round) -> Notice:
    schedule = Schedule(season)
    lines = [
        Line(
            " v ".join(with_player(season, force) for force in table.pair),
            f"Table {table.number}:",
            detail=dotted(result_of(table.game, season), scores_of(table.game))
            if table.game
            else "",
        )
        for table in schedule.tables(round_)
    ]
    lines += [Line(with_player(season, force), "Sitting out:") for force in round_.sitting_out]
    about = dotted(long_date(round_.date) if round_.date else "", round_.mission)
    return Notice(f"{season.info.name}: {schedule.name_of(round_)}", about, {"": lines})


def report_notice(season: Season, report: Report) -> Notice:
    game = report.game
    parts = {"": [Line(one) for one in report.remarks]}
    for side in report.sides:
        points = [Line(side.working, "League points:")] if side.working else []
        parts[side.name] = [
            Line(side.result),
            *points,
            *(Line(one, "\u2022") for one in side.sentences),
        ]
    about = dotted(season.info.name, report.event.heading, long_date(game.date))
    return Notice(report.headline.removesuffix("."), about, parts, game.notes)


def standings_notice(season: Season, phase: Phase | None = None) -> Notice:
    rows = league_table(season, phase)
    sides = [
        Line(one.side.name, figure=f"{one.figure:,}", detail=str(one.record))
        for one in side_standings(season, rows)
    ]
    parts = {"": list(_table(season, rows)), **({"Sides": sides} if sides else {})}
    about = dotted(phase.name if phase else "", f"After {counted(len(season.games), 'game')}")
    extras = {
        "opening standings": any(row.opening.played for row in rows),
        "bonuses": any(row.bonuses for row in rows),
        "adjustments": any(row.adjustment for row in rows),
    }
    included = listed(name for name, found in extras.items() if found)
    notes = (included and f"Points include {included}.", beyond_the_table(season, phase))
    foot = " ".join(filter(None, ("Records are won-drawn-lost.", *notes)))
    return Notice(f"{season.info.name}: standings", about, parts, foot)


def _table(season: Season, rows: Sequence[Standing]) -> Iterator[Line]:
    columns = shown_columns(season, rows)
    ranking = next(one for one in columns if one.ranks)
    for row in rows:
        level = (
            f"{one.heading} {one.value(row):,}"
            for one in columns
            if one.breaks_ties and one.value(row)
        )
        figure = counted(ranking.value(row), ranking.key.removesuffix("s"))
        detail = ", ".join(filter(None, (str(row.record), *level, row.status)))
        yield Line(with_player(season, row.force.id), _ordinal(row), figure, detail)


def _ordinal(row: Standing) -> str:
    """Discord would renumber a line that began "3." after a shared place."""
    endings = {} if row.rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{row.rank}{endings.get(row.rank % 10, 'th')}{'=' * row.shared}"


def digest_notice(club: ClubView, season: Season, day: datetime.date | None = None) -> Notice:
    """One day's games and what came of them: by default, the last on which any was played."""
    day = day or max((game.date for game in season.games.values()), default=datetime.date.today())
    games = [game for game in season.games.values() if game.date == day]
    stream = club.stream(season.id)
    entries = filter(None, (stream.get(game.id) for game in games))
    news = (e.sentence(season) for entry in entries for e in entry.effects if e.is_news)
    schedule = Schedule(season)
    coming = schedule.unplayed(round_) if (round_ := schedule.present()) else []
    parts = {
        "Results": [
            Line(result_of(g, season), detail=dotted(g.mission, scores_of(g))) for g in games
        ],
        "News": [Line(one, "\u2022") for one in news if one],
        "Honours": [
            Line(one.winner, f"{one.title}:") for one in honours(season) if one.date == day
        ],
        "Top of the table": list(_table(season, league_table(season)[:_TOP])),
        "Still to play": [Line(" v ".join(map(season.name_of, one.pair))) for one in coming],
    }
    return Notice(
        season.info.name, long_date(day), {k: lines for k, lines in parts.items() if lines}
    )
