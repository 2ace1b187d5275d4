"""One line of a text list: `Spearmen (Horde) "Old Guard" x2 [230]`."""

import re
import string

from ..rules.problems import Unreadable
from ..rules.written import Line
from .limits import MOST_COPIES, MOST_POINTS

TYPED_IN = "(typed in)"

_FIGURE = r"(\d{1,3}(?:[,. ]\d{3}){1,3}|\d{1,12})"
_POINTS = r"(?:pts?|points?)\.?"
_NUMBER = re.compile(rf"(?i){_FIGURE} ?(?:{_POINTS})?")
_PRICE = re.compile(
    rf"(?i)\[ ?([-+]?){_FIGURE} ?(?:{_POINTS})? ?\]$"
    rf"|\( ?([-+]?){_FIGURE} ?{_POINTS} ?\)$"
    rf"| [-–\u2014=] (\+?){_FIGURE}$"
    rf"|(?:[-–\u2014:=,. ]{{1,80}})(\+?)(\d{{1,3}}(?:,\d{{3}})+|\d{{1,12}}) ?{_POINTS}$"
)
_FREE = re.compile(r"(?i)(?:\[free\]|\(free\)| [-–\u2014] free)$")
_COPIES = re.compile(r"(?i) [x×] ?(\d+)$| ?\([x×] ?(\d+)\)$|^(\d+) ?[x×] ")
_DOUBLE_QUOTED = re.compile('(?<![^ )])["\u201c\u201d\u201e\u00ab](.*)["\u201c\u201d\u00bb]')
_SINGLE_QUOTED = re.compile(r"(?<= )['‘](.+)['’](?=$| [-x×\[(])")
_TYPED_IN = re.compile(re.escape(TYPED_IN), re.IGNORECASE)

# After a backslash these are part of a name. While a line is taken apart, each hides as a lone
# surrogate, which no decoded text can hold.
_SPECIAL = (
    string.punctuation + string.digits + "‘’–×\u2014\u201c\u201d\u201e\u00ab\u00bb\u2022\u00b7"
)
_HIDING = {mark: chr(0xD800 + index) for index, mark in enumerate(_SPECIAL)}
_SHOWING = {ord(hidden): mark for mark, hidden in _HIDING.items()}
_ANY_SPECIAL = f"[{re.escape(_SPECIAL)}]"


def escaped(name: str) -> str:
    return re.sub(_ANY_SPECIAL, r"\\\g<0>", name)


def shielded(text: str) -> str:
    return re.sub(rf"\\({_ANY_SPECIAL})", lambda found: _HIDING[found[1]], text)


def restored(text: str) -> str:
    return text.translate(_SHOWING)


def whole_number(text: str) -> int | None:
    """Reads `2000`, `2,000`, `2.000` or `2 000 pts`."""
    found = _NUMBER.fullmatch(text)
    number = _digits(found[1]) if found else None
    return number if number is not None and number <= MOST_POINTS else None


def read_line(content: str, number: int) -> Line:
    """`content` is shielded, and has single spaces."""
    line = Line("", number)
    if quoted := _DOUBLE_QUOTED.search(content) or _SINGLE_QUOTED.search(content):
        line.own_name = restored(quoted[1]).strip()
        content = _without(quoted)
    if typed_in := _TYPED_IN.search(content):
        line.typed_in, content = True, _without(typed_in)
    content = _take_copies(line, _take_price(line, content))
    if line.price is None:
        content = _take_price(line, content)
    line.text = restored(content.removesuffix(":"))
    if not line.text:
        raise Unreadable("This line does not say what it is. Start it with a type or item.", number)
    return line


def write_line(line: Line) -> str:
    parts = (
        line.text,
        f'"{line.own_name}"' if line.own_name else "",
        TYPED_IN if line.typed_in else "",
        f"x{line.copies}" if line.copies > 1 else "",
        "" if line.price is None else f"[{line.price}]",
    )
    return " ".join(filter(None, parts))


def _take_price(line: Line, content: str) -> str:
    if free := _FREE.search(content):
        line.price = 0
        return _without(free)
    price = _PRICE.search(content)
    if price is None:
        return content
    sign, figure = (group for group in price.groups() if group is not None)
    if _digits(figure) > MOST_POINTS:
        raise Unreadable(f"A price may be {MOST_POINTS:,} points at most.", line.number)
    line.price = -_digits(figure) if sign == "-" else _digits(figure)
    return _without(price)


def _take_copies(line: Line, content: str) -> str:
    copies = _COPIES.search(content)
    if copies is None:
        return content
    line.copies = int(next(filter(None, copies.groups())))
    if not 1 <= line.copies <= MOST_COPIES:
        raise Unreadable(f"The number of copies must be from 1 to {MOST_COPIES}.", line.number)
    return _without(copies)


def _digits(figure: str) -> int:
    return int(re.sub(r"\D", "", figure))


def _without(found: re.Match[str]) -> str:
    return " ".join(f"{found.string[: found.start()]} {found.string[found.end() :]}".split())
