"""Prints the table in docs/performance.md: `python -m tests.benchmarks`."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path
from statistics import median

from campaign.rules.game import GAMES
from campaign.store.club_file import ClubFile
from tests.benchmarks import operations
from tests.benchmarks import phones as club_night
from tests.benchmarks.clock import BY_PROCESSOR, timed
from tests.benchmarks.processes import Bench

BUSY, LARGE = 300, 3000
LAUNCHES = 9
CLICK_RUNS = 3


def line(work, goal, figure, met=None):
    verdict = {True: "yes", False: "**no**", None: ""}[met]
    print(f"| {work} | {goal} | {figure} | {verdict} |", flush=True)


def ms(seconds):
    return f"{1000 * seconds:,.{int(seconds < 0.01)}f} ms"


def demo(bench):
    seconds = bench.demo(LARGE)
    line("`demo` of 3,000 games", "30 s", f"{seconds:.1f} s", seconds <= 30)


def launch(bench):
    busy, large = bench.club(BUSY), bench.club(LARGE)
    bench.launch(busy)  # to compile the bytecode
    bench.forget_snapshots()
    first = [bench.launch(club) for club in (busy, large)]
    rounds = [(bench.launch(), bench.launch(busy), bench.launch(large)) for _ in range(LAUNCHES)]
    floor, *usual = (median(one.seconds for one in each) for each in zip(*rounds, strict=True))
    megabytes = max(one.megabytes for *_, one in rounds)

    def against_floor(seconds):
        return f"{seconds / floor:.2f} x floor ({ms(seconds)})"

    line("The floor", "", ms(floor))
    work = "Launch to first drawn page, 300 games"
    line(work, "3.4 x floor", against_floor(usual[0]), usual[0] <= 3.4 * floor)
    line("The same, 3,000 games", "", f"{against_floor(usual[1])}, {megabytes:.0f} MB")
    figure = " and ".join(against_floor(one.seconds) for one in first)
    figure += f", {first[1].megabytes:.0f} MB"
    line("The same two, the first time (no snapshot yet)", "", figure)


def clicks(bench):
    club = bench.club(LARGE)
    runs = [bench.clicks(club) for _ in range(CLICK_RUNS)]
    each = {
        name: [median(times) for times in zip(*(run[name] for run in runs), strict=False)]
        for name in runs[0]
    }
    (at_rest, megabytes), idle = each.pop("megabytes"), each.pop("idle")
    every = [seconds for times in each.values() for seconds in times]
    line(f"Median of {len(every)} clicks, 3,000 games", "", ms(median(every)))
    slowest = {name: max(times) for name, times in each.items()}
    visits = [name for name in slowest if name.endswith(("first visit", "after a game"))]
    kinds = {
        "Slowest page change": visits,
        "Confirming a game": ["game: confirm"],
        "Undoing a game": ["undo a game"],
    }
    kinds["Slowest other click"] = slowest.keys() - {n for names in kinds.values() for n in names}
    for work, names in kinds.items():
        name = max(names, key=slowest.get)
        figure = ms(slowest[name]) + (f" ({name})" if len(names) > 1 else "")
        line(work, "100 ms", figure, slowest[name] <= 0.1)
    slow = [f"{name} {ms(seconds)}" for name, seconds in slowest.items() if seconds > 0.1]
    line("Every click over 100 ms", "", "; ".join(slow) or "none")
    figure = f"{sum(idle):.1f} s in all, the longest step {ms(max(idle))}"
    line("Warming up while idle", "", figure)
    line("Memory of an idle window", "170 MB", f"{at_rest:.0f} MB", at_rest <= 170)
    line("Memory after every click", "", f"{megabytes:.0f} MB")


def phones(bench):
    club_night.seat_everyone(before := bench.club(LARGE))
    after = shutil.copy(before, bench.scratch / "phoned.club")
    night = bench.club_night(after)
    for work, name, goal in (
        ("24 phones: 95% of {} taps", "taps", 0.1),
        ("Meanwhile, 95% of {} clicks in the window", "clicks", 0.1),
        ("The slowest of {} changes to reach the other phone", "delays", 2),
    ):
        times = sorted(night[name])
        taken = times[-1 if name == "delays" else len(times) * 95 // 100]
        figure = f"{ms(taken)} (median {ms(median(times))}, slowest {ms(times[-1])})"
        line(work.format(len(times)), ms(goal), figure, taken <= goal)
    made, lost, differing = club_night.compared_with_one_by_one(before, after, night["given"])
    work = f"Answers lost, and how many of {made} entries differ from logging them one by one"
    line(work, "0, 0", f"{lost}, {differing}", not lost and not differing)


def typical(work, times):
    work()
    return median(timed(work) for _ in range(times))


def in_process(bench):
    pricing = {game: typical(operations.pricing(game), 40) for game in operations.ARMY_GAMES}
    game = max(pricing, key=pricing.get)
    work = "Price and validate after an edit, 3,000-point army"
    line(work, "16 ms", f"{ms(pricing[game])} (slowest: {game})", pricing[game] <= 0.016)
    reading = {game: typical(operations.reading(game), 9) for game in operations.ARMY_GAMES}
    game = max(reading, key=reading.get)
    work = "Read a 3,000-point list as sent, with no title, warm"
    line(work, "300 ms", f"{ms(reading[game])} (slowest: {game})", reading[game] <= 0.3)
    with ClubFile.open(bench.club(BUSY)) as file:
        seconds = typical(operations.correcting(file), 3)
    line("Correct the first game of 300, up to the preview", "1 s", ms(seconds), seconds <= 1)
    seconds = typical(operations.pairing(), 5)
    line("Pair the sixth round of a Swiss of 200", "1 s", ms(seconds), seconds <= 1)
    seconds = typical(operations.printing(), 9)
    line("Roster PDF of twenty fighters, warm", "200 ms", ms(seconds), seconds <= 0.2)


def scaling(bench):
    def timings(games):
        club, out = bench.club(games), bench.scratch / f"out-{games}"
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        return {
            "open": bench.command("standings", club),
            "export as JSON": bench.command("export", club, "-o", out / "club.json"),
            "export a workbook": bench.command("export", club, "-o", out / "club.xlsx"),
            "publish": bench.command("publish", club, "-o", out / "site"),
            "import": bench.command("import", out / "copy.club", out / "club.json"),
        }

    timings(BUSY)  # to compile the bytecode
    busy, large = timings(BUSY), timings(LARGE)
    for work, seconds in busy.items():
        ratio = large[work] / seconds
        figure = f"{ratio:.1f} x ({seconds:.1f} s, then {large[work]:.1f} s)"
        line(f"Ten times the games: {work}", "12 x", figure, ratio <= 12)


PARTS = {part.__name__: part for part in (demo, launch, clicks, phones, in_process, scaling)}


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--game", choices=GAMES, default="shadow-war", help="of the sample clubs")
    parser.add_argument("--clubs", type=Path, help="a folder in which to keep the sample clubs")
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if options.cpu:
        os.environ[BY_PROCESSOR] = "1"
    print("| Work | Goal, at most | Measured | Met |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as passing:
        bench = Bench(options.clubs or Path(passing), options.game)
        for name in options.only:
            PARTS[name](bench)


if __name__ == "__main__":
    main()
