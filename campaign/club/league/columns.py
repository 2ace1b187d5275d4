"""The figures in the league table, for screen, paper, site and spreadsheet alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...rules.wording import counted, listed
from ..season import Season
from .ledger import Ledger
from .records import Measure, Phase
from .standings import Standing, ordering_phase
from .wording import describe, describe_points, measure_names

_TIE_BREAKS: dict[Measure, tuple[str, str]] = {  # those with no column otherwise: heading, letters
    "routed": ("Routed", ""),
    "routed-difference": ("Routed +/-", ""),
    "score": ("Score", ""),
    "score-difference": ("Score +/-", ""),
    "opposition": ("Opponents", "Opp."),
    "head-to-head": ("H2H", ""),
}


@dataclass(frozen=True)
class Figure:
    key: str  # scripts rely on it
    value: Callable[[Standing], int]
    letter: str = ""  # a heading for where there is little room
    ranks: bool = False  # whether the table is in its order
    target: int | None = None  # where the campaign is a race to one
    nought: str = "0"
    note: Callable[[Standing], str] = lambda _: ""  # why the games alone do not add up to it
    about: str = ""
    title: str = ""  # where the key will not do
    breaks_ties: bool = False
    incidental: bool = False  # worth showing only if some row has one

    @property
    def heading(self) -> str:
        return self.title or self.key.capitalize()

    def text(self, row: Standing) -> str:
        figure = f"{value:,}" if (value := self.value(row)) else self.nought
        return f"* {figure}" if self.note(row) else figure


def standings_columns(season: Season) -> list[Figure]:
    """Exactly one of them ranks."""
    by_points = season.league.rank_by == "points"

    def own(name: str) -> Figure:
        if name != season.tally_name:  # a roster kept on paper has no known value
            return Figure(name, lambda row: row.columns[name], nought="–")
        target = season.game.target(season)
        breaks_ties = "tally" in season.league.tie_breaks
        return Figure(
            name,
            lambda row: row.columns[name],
            title=season.tally_word.capitalize(),
            ranks=not by_points,
            target=target,
            breaks_ties=breaks_ties,
        )

    def tie_break(measure: Measure) -> Figure:
        in_use, (title, letter) = measure in season.league.tie_breaks, _TIE_BREAKS[measure]
        among = ": wins less losses among those level" * (measure == "head-to-head")
        return Figure(
            measure.replace("-", "_"),
            lambda row: row.figures[measure],
            letter,
            nought="–",
            about=measure_names(season).get(measure, title).capitalize() + among,
            title=title,
            breaks_ties=in_use,
            incidental=not in_use or measure == "head-to-head",
        )

    about = "League points, by the club's own scoring"
    measures: list[Measure] = [one for one in season.league.tie_breaks if one in _TIE_BREAKS]
    if not season.tally_name and "routed" not in measures:
        measures.append("routed")
    return [
        Figure("played", lambda row: row.record.played, "P"),
        Figure("won", lambda row: row.record.won, "W"),
        Figure("drawn", lambda row: row.record.drawn, "D"),
        Figure("lost", lambda row: row.record.lost, "L"),
        Figure(
            "points",
            lambda row: row.points,
            ranks=by_points,
            note=_adjusted,
            about=about,
            breaks_ties="points" in season.league.tie_breaks,
        ),
        *map(own, season.game.column_names),
        *map(tie_break, measures),
    ]


def shown_columns(season: Season, rows: Sequence[Standing]) -> list[Figure]:
    columns = standings_columns(season)
    return [one for one in columns if not one.incidental or any(map(one.value, rows))]


def footnote(season: Season, rows: Sequence[Standing], phase: Phase | None = None) -> str:
    rules = how_ranked(season, phase)
    was_used = any(row.figures.get("head-to-head") for row in rows)
    among = "H2H is wins less losses among those level." * was_used
    return " ".join(
        filter(None, (rules, beyond_the_table(season, phase), among, key_to_mark(rows)))
    )


def how_ranked(season: Season, phase: Phase | None = None) -> str:
    order = unusual_order(season, phase)
    return f"{order} {describe_points(season, season.league)}" if order else describe(season)


def unusual_order(season: Season, phase: Phase | None = None) -> str:
    """Empty if the table is in the order of its figures."""
    if not (ordering := ordering_phase(Ledger(season, phase))):
        return ""
    order = "their rungs on the ladder" if ordering.format == "ladder" else "how far they went"
    return f"In order of {order}."


def beyond_the_table(season: Season, phase: Phase | None) -> str:
    """Why a champion can head the whole league's table with fewer points than others."""
    begun = (one for one in season.phases.values() if one.id in season.begun)
    cups = [one.name for one in begun if one.format == "knockout"]
    if phase or not cups or len(season.phases) == 1:
        return ""
    first = ", and the champion comes first" if season.victor else ""
    return f"Games in {listed(cups)} add nothing to the table{first}."


def key_to_mark(rows: Sequence[Standing]) -> str:
    """Empty unless the points of some row are marked."""
    with_ = listed(
        words
        for words, found in (
            ("opening standings", any(row.opening.played for row in rows)),
            ("bonuses", any(row.bonuses for row in rows)),
        )
        if found
    )
    if with_:
        return f"* With {with_}, adjusted or capped."
    return "* Adjusted or capped." if any(map(_adjusted, rows)) else ""


def besides_games(season: Season, row: Standing) -> list[tuple[str, int]]:
    """The league points that no logged game gave it."""
    opening = f"Opening standing, {counted(row.opening.played, 'game')}"
    extras = (
        (opening, row.opening.points_under(season.league)),
        *((one.name, one.points) for one in row.bonuses),
        ("Adjusted by the organiser", row.adjustment),
    )
    return [one for one in extras if one[1]]


def _adjusted(row: Standing) -> str:
    notes = (
        row.opening.played
        and f"Includes {counted(row.opening.played, 'game')} from the opening standings.",
        *(f"Includes {one.points:+} for {one.name}." for one in row.bonuses),
        row.adjustment and f"Includes an adjustment of {row.adjustment:+}.",
        row.over_cap and f"Leaves out {counted(row.over_cap, 'game')} over the cap.",
    )
    return " ".join(note for note in notes if note)
