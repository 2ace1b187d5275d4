"""`shadowwar pair`."""

import datetime
from argparse import Namespace

from ..app.chance import DICE
from ..club.batch import Batch
from ..club.club import Club
from ..club.league.phases import present_phase, taking_part
from ..club.league.records import Round
from ..club.league.running import close_rounds_over, pair_next_round
from ..club.league.schedule import Schedule
from ..exchange.notices import pairings_notice
from ..rules.problems import Refusal
from ..store.club_file import ClubFile
from .console import say, show_json
from .finding import one_named, season_named


def run(options: Namespace) -> None:
    with ClubFile.open(options.club) as file:
        club = Club(file)
        season = season_named(club, options.campaign)
        season.info.insist_open()
        with club.acting() as batch:
            if options.begin is not None:
                phase = one_named(
                    options.begin, {p.name: p.id for p in season.phases.values()}, "phase"
                )
                close_rounds_over(batch, season.id)
                batch.do(season.id, "begin-phase", {"phase": phase})
            round_ = _next_round(batch, season.id)
        season = club.season(season.id)
    if options.format != "json":
        say(*pairings_notice(season, round_).as_text().splitlines())
        return
    tables = [(one.number, one.pair) for one in Schedule(season).tables(round_)]
    last = max(number for number, _ in tables)
    tables += [(number, (one,)) for number, one in enumerate(round_.sitting_out, last + 1)]
    show_json(
        [
            {
                "table": number,
                "forces": [season.name_of(one) for one in forces],
                "players": [season.player_of(season.forces[one]).name for one in forces],
            }
            for number, forces in tables
        ]
    )


def _next_round(batch: Batch, campaign: str) -> Round:
    """A round robin or a knockout is drawn whole, and its next round is then only looked up."""
    season = batch.season(campaign)
    phase = present_phase(season, datetime.date.today())
    if phase.format not in ("round-robin", "knockout"):
        present = [one.id for one in taking_part(season, phase)]
        entry = pair_next_round(batch, campaign, present, DICE)
        rounds = batch.season(campaign).rounds
        return rounds.get(entry.id) or rounds[entry.answers["round"]]
    if phase.id not in season.begun:
        batch.do(campaign, "begin-phase", {"phase": phase.id})
    schedule = Schedule(batch.season(campaign))
    waiting = (one for one in schedule.rounds if one.phase == phase.id and not one.closed)
    if not (round_ := next((one for one in waiting if schedule.unplayed(one)), None)):
        raise Refusal(f"Every game of {phase.name} has been played.")
    return round_
