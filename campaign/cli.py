"""The `shadowwar` command: what it accepts and how it ends. The work is done in `commands`."""

import argparse
import difflib
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from . import __version__
from .bundled import ui_module
from .commands.console import warn
from .rules.problems import Refusal, cause_of

UNUSABLE = 2
INTERRUPTED = 130

_GAME = "shadow-war, kings-of-war, kings-of-war-historical or chronopia"
_DOCUMENTS = ("roster", "cards", "game-sheet", "poster", "chronicle", "certificates")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{self.prog}: {message}. Try “{self.prog} --help”.")


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status: 0 done, 1 a check found problems, 2 the input or call was unusable."""
    _prepare_console()
    gc.set_threshold(20_000)  # a journal is many small objects, and none of them is garbage
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        if sys.stdout:
            sys.stdout.flush()
    except Refusal as refusal:
        warn(str(refusal))
        return UNUSABLE
    except OSError as error:
        place = f" {error.filename}" if error.filename else " the output"
        warn(f"Could not use{place}: {cause_of(error)}.")
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    return status


def _run(arguments: list[str]) -> int:
    if arguments and arguments[0] in COMMANDS:
        name, *rest = arguments
        module, summary, describe = COMMANDS[name]
        parser = Parser(f"shadowwar {name}", description=summary)
        describe(parser)
        options = parser.parse_args(rest)
        status: int | None = import_module(f".commands.{module}", __package__).run(options)
        return status or 0
    return _open_window(arguments)


def _open_window(arguments: list[str]) -> int:
    commands = "\n".join(f"  {name:<11}{summary}" for name, (_, summary, _) in COMMANDS.items())
    parser = Parser(
        "shadowwar",
        usage="shadowwar [CLUB] [--screenshot PNG]\n       shadowwar COMMAND ...",
        description="Shadow War Tracker. With no command, it opens the window.",
        epilog=f"commands (each has its own --help):\n{commands}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("club", metavar="CLUB", type=Path, nargs="?", help="default: the last one")
    parser.add_argument("--screenshot", metavar="PNG", type=Path, help="save one page and quit")
    parser.add_argument("--version", action="version", version=f"Shadow War Tracker {__version__}")
    if arguments:
        _catch_mistyped_command(parser, arguments[0])
    options = parser.parse_args(arguments)
    status: int = ui_module("launch").launch(options.club, options.screenshot)
    return status


def _catch_mistyped_command(parser: Parser, word: str) -> None:
    if word.isalpha() and not os.path.lexists(word):
        nearest = difflib.get_close_matches(word.lower(), COMMANDS, 1)
        hint = f"; the nearest command is “{nearest[0]}”" if nearest else ""
        parser.error(f"there is no command or club called “{word}”{hint}")


def _prepare_console() -> None:
    """A name that the console cannot show comes out escaped, instead of stopping the command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _club(parser: Parser, *, campaign: bool = True) -> None:
    parser.add_argument("club", metavar="CLUB", type=Path, help="the club file")
    if campaign:
        parser.add_argument("--campaign", metavar="NAME", help="needed if there are several")


def _format(parser: Parser, *formats: str) -> None:
    parser.add_argument("--format", choices=formats, default=formats[0])


def _output(parser: Parser, shape: str) -> None:
    parser.add_argument("-o", "--output", metavar=shape, type=Path, required=True)


def _repeatable(parser: Parser, option: str, shape: str, about: str) -> None:
    parser.add_argument(option, metavar=shape, action="append", default=[], help=about)


def _name_options(parser: Parser) -> None:
    parser.add_argument("--game", help="for a list that does not say")
    parser.add_argument("--faction", metavar="NAME", help="likewise")
    parser.add_argument("--limit", metavar="POINTS", type=int, help="likewise")
    _repeatable(parser, "--map", "NAME=OURS", "read NAME as OURS")
    _repeatable(parser, "--keep", "NAME", "keep NAME as typed in")
    parser.add_argument("--keep-unknown", action="store_true", help="keep every unknown name")
    parser.add_argument("--as-written", action="store_true", help="and every written price")
    _repeatable(parser, "--leave-out", "NAME", "leave NAME out")
    parser.add_argument("--mid-campaign", action="store_true", help="the kill team has a past")


def _demo(parser: Parser) -> None:
    _club(parser, campaign=False)
    parser.add_argument("--game", help=f"{_GAME}; default: one campaign of each")
    parser.add_argument("--games", metavar="N", type=int, help="how many to play")
    parser.add_argument("--sides", metavar="N", type=int, help="teams in each Shadow War game")
    parser.add_argument("--seed", metavar="S", type=int, help="the same seed rolls the same dice")


def _new(parser: Parser) -> None:
    _club(parser, campaign=False)
    parser.add_argument("--game", required=True, help=_GAME)
    parser.add_argument("--campaign", metavar="NAME", required=True)
    parser.add_argument("--pack", help="a file, or a bundled one such as classic or northern-kings")


def _standings(parser: Parser) -> None:
    _club(parser)
    parser.add_argument("--phase", metavar="NAME", help="by its games alone")
    _format(parser, "table", "csv", "json", "chat")


def _pair(parser: Parser) -> None:
    _club(parser)
    parser.add_argument("--begin", metavar="PHASE", help="first begin this phase")
    _format(parser, "text", "json")


def _print(parser: Parser) -> None:
    _club(parser)
    _output(parser, "OUT.pdf")
    parser.add_argument("--force", metavar="NAME", help="default: all of them")
    parser.add_argument("--list", metavar="NAME", help="one of an army's lists")
    parser.add_argument("--document", choices=_DOCUMENTS, default=_DOCUMENTS[0])
    parser.add_argument("--before-game", metavar="N", type=int, help="a roster as it stood then")
    parser.add_argument("--game-number", metavar="N", type=int, help="for a game sheet")
    parser.add_argument("--round", metavar="N", type=int, help="for a whole round's game sheets")
    parser.add_argument("--mustered", action="store_true", help="only the fighters who take part")
    parser.add_argument("--paper", choices=("a4", "letter"), help="default: by locale")
    parser.add_argument("--ink-saving", action="store_true")
    parser.add_argument("--blanks", action="store_true", help="fill the last page with blank cards")
    parser.add_argument("--no-photos", action="store_true")


def _check(parser: Parser) -> None:
    parser.add_argument("list", metavar="LIST", type=Path, help="text, .ros, .rosz or .force")
    _format(parser, "text", "json")
    _name_options(parser)


def _catalogue(parser: Parser) -> None:
    parser.add_argument("game", metavar="GAME", help=_GAME)
    _format(parser, "table", "csv", "json")


def _import(parser: Parser) -> None:
    _club(parser)
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--dry-run", action="store_true", help="report, and change nothing")
    parser.add_argument("--prices", action="store_true", help="it is a sheet of new prices")
    parser.add_argument("--name", help="the force's name, if not the list's own, or whose orders")
    parser.add_argument("--player", metavar="NAME", help="the player, if not the list's own")
    parser.add_argument(
        "--overrule", metavar="NOTE", default="", help="accept an illegal list or Resupply"
    )
    parser.add_argument("--dates", choices=("day-first", "month-first"), help="how to read 03/04")
    parser.add_argument("--sheet", metavar="NAME", help="if several hold results")
    parser.add_argument("--played-on", metavar="DATE", help="for a sheet that has no dates")
    otherwise = 'take a column for something else, as in "VP=score 1" or "D=nothing"'
    _repeatable(parser, "--column", "HEADING=USE", otherwise)
    _repeatable(parser, "--answer", "QUESTION=CHOICE", "settle what a sheet leaves in doubt")
    _name_options(parser)


def _export(parser: Parser) -> None:
    _club(parser)
    _output(parser, "OUT.json|.xlsx|.csv|.force|.txt|.pack")
    tables = ("standings", "games", "rosters", "prices")
    parser.add_argument("--table", choices=tables, default=tables[0], help="for .csv")
    parser.add_argument("--force", metavar="NAME", help="for .force and .txt")
    parser.add_argument("--list", metavar="NAME", help="one of an army's lists")


def _publish(parser: Parser) -> None:
    _club(parser)
    _output(parser, "DIR")


def _serve(parser: Parser) -> None:
    _club(parser)
    parser.add_argument("--host", metavar="ADDRESS", help="default: the likeliest network's")
    parser.add_argument("--port", metavar="N", type=int, help="0 takes any free one")
    about = "a game counts once either player confirms it; this is remembered"
    parser.add_argument("--one-word", action=argparse.BooleanOptionalAction, help=about)


# By name: the module in `commands` that runs it, a summary, and its arguments.
COMMANDS: dict[str, tuple[str, str, Callable[[Parser], None]]] = {
    "new": ("new", "Add an empty campaign, making the club file if need be.", _new),
    "demo": ("demo", "Write a sample club, played with seeded dice.", _demo),
    "standings": ("standings", "Show a campaign's table.", _standings),
    "pair": ("pair", "Draw and save the next round.", _pair),
    "print": ("printing", "Write roster sheets as a PDF.", _print),
    "check": ("check", "Price and validate a list or roster.", _check),
    "catalogue": ("catalogue", "List a game's fighters, units and items.", _catalogue),
    "import": (
        "importing",
        "Bring in a list, orders, results, prices, a pack or a whole club.",
        _import,
    ),
    "export": ("exporting", "Write the club as JSON or a workbook, or one part of it.", _export),
    "publish": ("publish", "Write a static web site.", _publish),
    "serve": ("serve", "Serve players' phones, with no window.", _serve),
    "verify": ("verify", "Check that a club file is sound.", partial(_club, campaign=False)),
}
