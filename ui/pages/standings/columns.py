"""The columns that the league's tables have in common."""

from collections.abc import Callable
from typing import TypeVar

from campaign.club.badges import badge_of
from campaign.club.league.columns import Figure, standings_columns
from campaign.club.league.meetings import Record
from campaign.club.league.standings import Standing
from campaign.club.season import Season
from campaign.rules.campaign import Force, Outcome

from ...theme import Tone
from ...widgets import Cell, Column, Gauge, Tag

T = TypeVar("T")

_TONES: dict[Outcome, Tone] = {"won": "good", "drawn": "neutral", "lost": "danger"}

PLACE: Column[Standing] = Column(
    "#", lambda row: row.place, sort=lambda row: row.rank, muted=True, tip="Rank"
)
FORM: Column[Standing] = Column(
    "Form",
    lambda row: [Tag(outcome[0].upper(), _TONES[outcome]) for outcome in row.form],
    sort=lambda row: -row.form.count("won"),
    tip="The last five results, latest on the right",
)


def force_key(row: Standing) -> str:
    return row.force.id


def force_cell(season: Season, force: Force, *, strong: bool = True) -> Cell:
    return Cell(force.name, strong=strong, badge=badge_of(season, force.id))


def name_column(season: Season) -> Column[Standing]:
    def name(row: Standing) -> Cell:
        ink = "accent" if row.victor else "text" if row.force.status == "active" else "muted"
        badge = badge_of(season, row.force.id)
        return Cell(row.force.name, strong=True, note=row.status, ink=ink, badge=badge)

    return Column(season.game.force_word.capitalize(), name, stretch=3)


def record_columns(record: Callable[[T], Record]) -> list[Column[T]]:
    return [
        Column("Played", lambda row: record(row).played),
        Column("Won", lambda row: record(row).won),
        Column("Drawn", lambda row: record(row).drawn),
        Column("Lost", lambda row: record(row).lost),
    ]


def record_column(record: Callable[[T], Record], *, muted: bool = False) -> Column[T]:
    return Column(
        "W-D-L",
        lambda row: str(record(row)),
        sort=lambda row: (record(row).won, record(row).drawn),
        align="right",
        muted=muted,
        tip="Won, drawn and lost",
    )


def win_rate_column(record: Callable[[T], Record]) -> Column[T]:
    return Column(
        "Win rate",
        lambda row: f"{record(row).win_rate}%" if record(row).played else "",
        sort=lambda row: record(row).win_rate,
        align="right",
    )


def figure_column(figure: Figure) -> Column[Standing]:
    """The one that the campaign races in shows as a gauge."""
    if target := figure.target:
        return Column(figure.heading, lambda row: Gauge(figure.value(row), target))

    def cell(row: Standing) -> Cell:
        return Cell(figure.text(row), strong=figure.ranks, tip=figure.note(row))

    return Column(figure.heading, cell, sort=figure.value, align="right", tip=figure.about)


def ranking_column(season: Season) -> Column[Standing]:
    return figure_column(next(one for one in standings_columns(season) if one.ranks))
