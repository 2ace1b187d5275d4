"""The ways of looking at a campaign's results. Each is filled only while it is on show."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from campaign.club.league import statistics
from campaign.club.league.groups import SideStanding
from campaign.club.league.meetings import Record
from campaign.club.league.records import Pair
from campaign.club.league.standings import Standing
from campaign.club.league.statistics import FactionRecord, MissionRecord
from campaign.club.league.view import Reckoning

from ...widgets import Cell, Column
from . import columns
from .figures import Figures

_MOST_OPPONENTS = 24
_MOST_NAMED_OPPONENTS = 5
_MOST_BESIDE_FORM = 7
_ONLY_FOUGHT = "Byes and concessions are left out."


@dataclass(frozen=True)
class View:
    columns: list[Column[Any]]
    rows: Sequence[Any]
    note: str


def _league_table(figures: Figures) -> View:
    season, rows = figures.season, figures.rows
    faction: Column[Standing] = Column(
        "Faction",
        lambda row: figures.factions[row.force.id],
        stretch=2,
        if_room=True,
        muted=True,
    )
    every: list[Column[Standing]] = [
        columns.PLACE,
        columns.name_column(season),
        Column("Player", lambda row: row.player.name, stretch=1),
        faction,
        *map(columns.figure_column, figures.league.columns),
        replace(columns.FORM, if_room=len(figures.league.columns) > _MOST_BESIDE_FORM),
    ]
    return View(every, rows, figures.league.footnote)


def _points(figures: Figures) -> View:
    every: list[Column[tuple[Standing, Reckoning]]] = [
        Column(
            figures.season.game.force_word.capitalize(),
            lambda one: columns.force_cell(figures.season, one[0].force),
            stretch=1,
        ),
        Column("Game", lambda one: one[1].number or None, muted=True, align="right"),
        Column("Result", lambda one: one[1].what, stretch=1),
        Column("How the points came", lambda one: one[1].working, stretch=2, muted=True),
        Column("Points", lambda one: one[1].points, strong=True, align="right"),
    ]
    lines = [(row, line) for row in figures.rows for line in figures.league.reckoning(row)]
    return View(every, lines, figures.league.footnote)


def _sides(figures: Figures) -> View:
    season = figures.season
    every: list[Column[SideStanding]] = [
        Column("Side", lambda one: one.side.name, strong=True),
        Column(
            season.game.forces_word.capitalize(),
            lambda one: ", ".join(map(season.name_of, one.side.forces)),
            stretch=1,
            muted=True,
        ),
        *columns.record_columns(lambda one: one.record),
        Column(figures.league.ranking.heading, lambda one: one.figure, strong=True),
    ]
    return View(every, figures.league.sides, "Each side adds up its own forces.")


def _head_to_head(figures: Figures) -> View:
    rows, grid = figures.rows, figures.head_to_head
    numbers = {row.force.id: number for number, row in enumerate(rows, 1)}
    named = len(rows) <= _MOST_NAMED_OPPONENTS
    every: list[Column[Standing]] = [
        Column("#", lambda row: numbers[row.force.id], muted=True),
        columns.name_column(figures.season),
        *(
            _against(other, other.force.name if named else str(numbers[other.force.id]), grid)
            for other in rows[:_MOST_OPPONENTS]
        ),
    ]
    note = "Won-drawn-lost for each row, against each column."
    if not named:
        note += " The columns are numbered as the rows are."
    if len(rows) > _MOST_OPPONENTS:
        note += f" Only the top {_MOST_OPPONENTS} have one."
    return View(every, rows, note)


def _against(other: Standing, heading: str, grid: Mapping[Pair, Record]) -> Column[Standing]:
    def cell(row: Standing) -> Cell:
        record = grid.get((row.force.id, other.force.id))
        if record is None:
            return Cell("" if row is other else "·", ink="muted")
        lead = record.won - record.lost
        ink = "good" if lead > 0 else "danger" if lead < 0 else "text"
        return Cell(str(record), ink=ink, tip=f"{row.force.name} against {other.force.name}")

    return Column(heading, cell, align="centre", stretch=1, tip=other.force.name)


def _factions(figures: Figures) -> View:
    every: list[Column[FactionRecord]] = [
        Column("Faction", lambda one: one.name, stretch=1, strong=True),
        Column("Entered", lambda one: one.forces),
        *columns.record_columns(lambda one: one.record),
        columns.win_rate_column(lambda one: one.record),
    ]
    spread = [replace(column, stretch=1) for column in every]  # keeps the figures near the name
    return View(spread, statistics.faction_records(figures.season), _ONLY_FOUGHT)


def _missions(figures: Figures) -> View:
    every: list[Column[MissionRecord]] = [
        Column(
            figures.season.game.mission_word.capitalize(),
            lambda one: one.name,
            stretch=1,
            strong=True,
        ),
        Column("Most often won by", lambda one: one.best_faction, stretch=2),
        Column("Played", lambda one: one.played),
        Column("Drawn", lambda one: one.drawn),
        Column(
            f"Winner's average {figures.season.tally_word.lower() or 'score'}",
            lambda one: "" if one.usual_winning_score is None else f"{one.usual_winning_score:,}",
            sort=lambda one: one.usual_winning_score or 0,
            align="right",
        ),
    ]
    return View(every, statistics.mission_records(figures.season), _ONLY_FOUGHT)


VIEWS: dict[str, Callable[[Figures], View]] = {
    "Table": _league_table,
    "Sides": _sides,
    "Points": _points,
    "Head-to-head": _head_to_head,
    "Factions": _factions,
    "Missions": _missions,
}
