"""What `check` and `import` share: pricing a list as the options say, and reporting on it."""

from argparse import Namespace
from collections.abc import Iterable

from ..exchange.pricing import Priced, price
from ..exchange.unmatched import KEEP, LEAVE_OUT, Unmatched
from ..rules.catalogue import Overlay
from ..rules.game import Game
from ..rules.names import spelling
from ..rules.problems import Problem, Refusal, Unreadable
from ..rules.wording import counted, either
from ..rules.written import WrittenList


def priced_as_asked(
    written: WrittenList, game: Game[object], rules: Overlay, options: Namespace
) -> Priced:
    settlements = {
        **{spelling(name): KEEP for name in options.keep},
        **{spelling(name): LEAVE_OUT for name in options.leave_out},
        **mappings(options),
    }

    def settle(unmatched: Unmatched) -> str:
        chosen = settlements.get(spelling(unmatched.name), KEEP if options.keep_unknown else "")
        if not unmatched.allows(chosen):
            told = (unmatched.reason, _ways_out(unmatched), unmatched.advice)
            raise Unreadable(" ".join(filter(None, told)), unmatched.line)
        return chosen

    if options.mid_campaign:
        written.heads["mid-campaign"] = "yes"
    return price(written, game, rules, settle)


def report(priced: Priced, problems: Iterable[Problem]) -> list[str]:
    verdict, faults = priced.verdict, [f"Problem: {problem}" for problem in problems]
    total = counted(verdict.total, "point") + " (provisional)" * verdict.provisional
    notes = (f"Note: {note}" for note in (*priced.settled, *priced.notes))
    return [f"{total}, {'illegal' if faults else 'legal'}.", *faults, *notes]


def mappings(options: Namespace) -> dict[str, str]:
    """Our name for each of theirs, which goes by its spelling."""
    return dict(map(_mapping, options.map))


def _mapping(option: str) -> tuple[str, str]:
    theirs, _, ours = option.rpartition("=")
    if not (theirs.strip() and ours.strip()):
        raise Refusal(f'Write --map as "their name=our name", not "{option}".')
    return spelling(theirs), ours.strip()


def _ways_out(unmatched: Unmatched) -> str:
    name = unmatched.name
    ways = [f'--map "{name}={nearest}"' for nearest in unmatched.choices[:1]]
    ways += [f'--keep "{name}" (as typed in)'] * unmatched.can_keep
    ways += [f'--leave-out "{name}"'] * unmatched.can_leave_out
    return f"Mend it, or add {either(ways)}." if ways else ""
