"""A sheet that does not add up is asked about, and each answer does what it says."""

import datetime

import pytest

from tests.support.exchange import workbook

SCORED = "Date,Player 1,Player 2,Winner,Score 1,Score 2\n"
FORM = "Timestamp,Your name,Opponent,Result,Your score\n"


def results(organiser):
    return [[(side.outcome, side.score) for side in game.sides] for game in organiser.games]


@pytest.mark.parametrize(
    ("choice", "sides"),
    [
        ("keep", [("lost", 5), ("won", 2)]),
        ("swap", [("lost", 2), ("won", 5)]),
        ("higher-wins", [("won", 5), ("lost", 2)]),
        ("ignore", [("lost", None), ("won", None)]),
    ],
)
def test_a_winner_with_the_lower_score(armies, choice, sides):
    sheet = SCORED + "2026-03-14,Al,Bo,Bo,5,2\n"
    assert "lower score in row 2 (Al 5 v Bo 2, won by Bo)" in armies.is_refused(sheet)
    armies.imports(sheet, "--answer", f"lower-score={choice}")
    assert results(armies) == [sides]


def test_nobody_is_asked_again_about_rows_that_are_in(armies):
    sheet = SCORED + "2026-03-14,Al,Bo,Bo,5,2\n"
    armies.imports(sheet, "--answer", "lower-score=swap")
    assert "1 new game" in armies.imports(sheet + "2026-03-21,Al,Bo,Al,4,1\n")


def test_an_answer_that_is_not_on_offer_is_refused(armies):
    told = armies.is_refused(SCORED + "2026-03-14,Al,Bo,Bo,5,2", "--answer", "lower-score=maybe")
    assert "The answer is keep, swap, higher-wins or ignore" in told


@pytest.mark.parametrize(
    ("written", "options", "record"),
    [
        ("1 0 0.5", (), (1, 1, 1)),
        ("W L 0", (), (1, 1, 1)),
        ("1 -1 0 0", (), (1, 2, 1)),
        ("1 0 0", ("--answer", "nought=draw"), (1, 2, 0)),
        ("2 2 1 0", ("--answer", "nought=points"), (2, 1, 1)),
    ],
)
def test_a_nought_goes_by_the_rest_of_its_column(armies, written, options, record):
    sheet = "Player,Opponent,Result\n" + "".join(f"Al,Bo,{one}\n" for one in written.split())
    if options:
        assert " ".join(options) in armies.is_refused(sheet)
    armies.imports(sheet, *options)
    assert armies.table()["Al"] == record


def test_margins_are_no_caches(kill_teams):
    kill_teams.imports(SCORED + "2026-03-14,Al,Bo,Al,6,-6\n2026-03-21,Al,Bo,Bo,-2,2")
    assert kill_teams.table("won", "caches") == {"Al": (1, 0), "Bo": (1, 0)}


def test_a_margin_keeps_the_difference_in_scores(armies):
    armies.imports(SCORED + "2026-03-14,Al,Bo,Bo,-6,6")
    assert results(armies) == [[("lost", 0), ("won", 6)]]


def test_a_game_on_a_form_twice_takes_what_each_report_says(armies):
    sheet = FORM + "2026-03-14 21:00,Al,Bo,Win,5\n2026-03-15 08:00,Bo,Al,Loss,2\n"
    assert "--answer reported-twice=both" in armies.imports(sheet)
    assert results(armies) == [[("won", 5), ("lost", 2)]]


def test_two_rows_alike_are_asked_about_on_a_form_and_pointed_out_elsewhere(armies):
    rows = "2026-03-14 21:00,Al,Bo\n2026-03-14 21:02,Al,Bo"
    told = armies.imports(f"Date,Winner,Loser\n{rows}", "--dry-run")
    assert "in twice, as row 2 (Al v Bo, won by Al) and row 3" in told
    assert "--answer repeated=once" in armies.is_refused(f"Timestamp,Winner,Loser\n{rows}")
    armies.imports(f"Timestamp,Winner,Loser\n{rows}", "--answer", "repeated=once")
    assert armies.table() == {"Al": (1, 0, 0), "Bo": (0, 0, 1)}


def test_a_late_second_report_does_not_count_the_game_again(armies):
    sheet = FORM + "2026-03-14 21:00,Al,Bo,Win,5\n2026-03-14 21:05,Cy,Di,Win,5\n"
    armies.imports(sheet)
    sheet += "2026-03-15 08:00,Bo,Al,Loss,2\n"
    assert "row 2 (Al 5 v Bo, won by Al) and row 4 (Bo 2 v Al" in armies.is_refused(sheet)
    assert "Nothing was imported" in armies.imports(sheet, "--answer", "reported-twice=once")
    assert "1 new game" in armies.imports(sheet, "--answer", "reported-twice=both")


@pytest.mark.parametrize(
    ("choice", "record"), [("first", (1, 0, 0)), ("second", (0, 0, 1)), ("both", (1, 0, 1))]
)
def test_two_players_who_both_claim_the_win(armies, choice, record):
    sheet = FORM + "2026-03-14,Al,Bo,Win,\n2026-03-14,Bo,Al,Win,\n"
    assert "reports differ" in armies.is_refused(sheet)
    armies.imports(sheet, "--answer", f"row-3={choice}")
    assert armies.table()["Al"] == record


@pytest.mark.parametrize(
    ("options", "days"),
    [
        (("--answer", "converted-dates=swap"), ["2026-03-05", "2026-03-05", "2026-03-19"]),
        (("--answer", "converted-dates=keep"), ["2026-03-19", "2026-05-03", "2026-05-03"]),
        (("--dates", "day-first"), ["2026-03-05", "2026-03-05", "2026-03-19"]),
    ],
)
def test_dates_that_a_spreadsheet_half_converted(armies, options, days):
    dates = [datetime.date(2026, 5, 3), None, "19/03/2026"]
    rows = [["Date", "P1", "P2", "Winner"], *([date, "Al", "Bo", 1] for date in dates)]
    assert "row 2 is 5 March 2026" in armies.is_refused(workbook(Games=rows))
    armies.imports(workbook(Games=rows), *options)
    assert [str(game.date) for game in armies.games] == days


def test_a_game_that_differs_only_in_its_date_is_warned_of(armies):
    sheet = SCORED + "2026-03-14,Al,Bo,Al,5,2\n"
    armies.imports(sheet)
    moved = sheet.replace("03-14", "03-15")
    told = armies.imports(moved, "--dry-run")
    assert "row 2 (Al 5 v Bo 2, won by Al), but on another day: 14 March" in told
    assert "1 new game" in told
    assert "Nothing was imported" in armies.imports(moved, "--answer", "other-date=same")
    assert "another day" not in armies.imports(sheet + "2026-03-21,Al,Bo,Al,5,2\n")


def test_a_question_quotes_its_first_rows_and_counts_the_rest(armies):
    rows = "".join(f"2026-03-1{day},Al,Bo,Bo,{day},0\n" for day in range(1, 6))
    told = armies.is_refused(SCORED + rows)
    assert "row 4 (Al 3 v Bo 0, won by Bo) and 2 more" in told


def test_a_column_can_be_taken_for_something_else(armies):
    sheet = "Datum,Heim,Gast,Sieger,VP 1,VP 2\n2026-03-14,Al,Bo,Bo,900,400"
    assert "--column" in armies.is_refused(sheet)
    uses = ("Heim=player 1", "c=Player 2", "sieger=winner", "VP 1=routed 1", "F=nothing")
    options = [word for use in uses for word in ("--column", use)]
    assert "E (VP 1) as Routed 1" in armies.imports(sheet, *options, "--dry-run")
    armies.imports(sheet, *options)
    assert [(side.outcome, side.score, side.routed) for side in armies.games[0].sides] == [
        ("lost", None, 900),
        ("won", None, 0),
    ]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--column", "Tisch=round"), "No column is headed “Tisch”"),
        (("--column", "Winner=luck"), "cannot be taken for “luck”"),
        (("--answer", "nought"), 'needs two things with "="'),
        (("--played-on", "Tuesday"), "like 2026-03-14"),
    ],
)
def test_a_mistyped_option_is_explained(armies, options, message):
    assert message in armies.is_refused("P1,P2,Winner\nAl,Bo,Al", *options)
