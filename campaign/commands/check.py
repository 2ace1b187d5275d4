"""`shadowwar check`."""

from argparse import Namespace

from ..exchange.arrivals import read_file
from ..exchange.text_lists import game_named
from ..rules.catalogue import BOOK
from ..rules.game import game_of
from ..rules.problems import Refusal
from ..rules.written import WrittenList
from .console import say, show_json
from .lists import priced_as_asked, report


def run(options: Namespace) -> int:
    written = read_file(options.list)
    if not isinstance(written, WrittenList):
        raise Refusal(f"“{options.list.name}” is not a list. Try “shadowwar import --dry-run”.")
    priced = priced_as_asked(written, game_of(game_named(written, options.game)), BOOK, options)
    verdict = priced.verdict
    if options.format == "json":
        problems = [str(problem) for problem in verdict.problems]
        extras = {
            "provisional": verdict.provisional or None,
            "file_total": priced.file_total,
            "notes": [*priced.settled, *priced.notes] or None,
        }
        said = {key: value for key, value in extras.items() if value is not None}
        show_json({"total": verdict.total, "legal": verdict.legal, "problems": problems} | said)
    else:
        say(*report(priced, verdict.problems))
    return 0 if verdict.legal else 1
