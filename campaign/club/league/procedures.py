"""The league's kinds of entry."""

from ...rules.interview import Procedure
from ..season import Season
from . import conduct, ending, groups, nights, openings, planning, results, rounds, scoring

PROCEDURES: tuple[Procedure[Season], ...] = (
    Procedure("paper-force", "Add a force kept on paper", results.add_paper_force),
    Procedure("result", "Log just a result", results.log_result),
    Procedure("concession", "Log a concession", results.concede),
    Procedure("forfeit", "Log a double forfeit", results.forfeit),
    Procedure("bye", "Give a bye", results.give_bye),
    Procedure("adjust-points", "Adjust league points", scoring.adjust_points),
    Procedure("opening", "Set an opening standing", openings.set_opening),
    Procedure("league-rules", "League rules", scoring.set_league_rules),
    Procedure("conduct", "How the league is run", conduct.set_conduct),
    Procedure("league-text", "The organiser's text", conduct.set_text),
    Procedure("bonus", "Set a bonus", groups.set_bonus),
    Procedure("side", "Set a side", groups.set_side),
    Procedure("remove-group", "Take out a bonus or a side", groups.remove_group),
    Procedure("phase", "Set up a phase", planning.set_phase),
    Procedure("remove-phase", "Take out a phase", planning.remove_phase),
    Procedure("begin-phase", "Begin a phase", planning.begin_phase),
    Procedure("round", "Pair a round", rounds.pair_round),
    Procedure("plan-round", "Date a round", rounds.plan_round),
    Procedure("close-round", "Close a round", rounds.close_round),
    Procedure("round-robin", "Draw a round robin", rounds.draw_round_robin),
    Procedure("clear-fixtures", "Clear the fixtures", rounds.clear_fixtures),
    Procedure("close-season", "Close the season", ending.close_season),
    Procedure("award", "Give an award", ending.give_award),
    Procedure("pairings", "Pairings", nights.record_pairings),
    Procedure("fixtures", "Fixtures", nights.draw_fixtures),
)
