"""What an organiser does with a round: pairs it, starts its games, and takes its results."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ..club.batch import Batch
from ..club.journal import Entry
from ..club.league.phases import phase_of_round, present_phase, taking_part
from ..club.league.points import POINTS_ROUTED
from ..club.league.records import Round
from ..club.league.results import result_answers
from ..club.league.running import close_rounds_over, pair_next_round
from ..club.league.schedule import RoundTable
from ..club.season import Season
from ..rules.army import ArmyGame
from ..rules.campaign import Outcome, Side
from ..rules.problems import Refusal
from ..rules.wording import counted
from .app import App
from .chance import DICE


def pair(app: App, present: Collection[str]) -> Entry:
    app.campaign.insist_open()
    season = app.season
    free = taking_part(season, present_phase(season, datetime.date.today()))
    with app.club.acting() as batch:
        return pair_next_round(batch, season.id, [f.id for f in free if f.id in present], DICE)


@dataclass(frozen=True)
class TableResult:
    """One line of a round's results. Its figures are in the order of the table's seats."""

    table: RoundTable
    outcomes: Sequence[Outcome]
    scores: Sequence[int | None]
    routed: Sequence[int | None]


def by_the_scores(
    season: Season, round_: Round, scores: Sequence[int | None], routed: Sequence[int | None]
) -> Sequence[Outcome]:
    """Nothing where the figures do not settle it, as caches never do."""
    game = season.game
    if not isinstance(game, ArmyGame):
        return ()
    is_kill = game.score_word_in(round_.mission, season.rules) == POINTS_ROUTED
    figures = routed if is_kill and None not in routed else scores
    known = [one for one in figures if one is not None]
    if len(known) < len(figures):
        return ()
    has_margin = max(known) > 20  # which is a share of the limit, and so means army points
    limit = phase_of_round(season, round_).limit or game.usual_limit
    return game.outcomes(round_.mission, known, limit * has_margin, season.rules)


def log_results(batch: Batch, campaign: str, results: Sequence[TableResult]) -> Mapping[int, Entry]:
    """By table. A round that this completes is closed, and so gives its bye."""
    entries = {}
    for one in results:
        season, round_ = batch.season(campaign), one.table.round
        sides = [
            Side(force, outcome, score, routed=routed)
            for force, outcome, score, routed in zip(
                one.table.pair, one.outcomes, one.scores, one.routed, strict=True
            )
        ]
        today = datetime.date.today()
        answers = result_answers(season, min(round_.date or today, today), sides, round_.mission)
        try:
            entries[one.table.number] = batch.do(campaign, "result", answers | {"table": round_.id})
        except Refusal as refusal:
            raise Refusal(f"Table {one.table.number}: {refusal}") from refusal
    close_rounds_over(batch, campaign)
    batch.label = f"Logged {counted(len(results), 'result')}"
    return entries
