"""A battle or a list in a chronicle's words, as someone would tell it who knew what came before."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from ...rules.army import ArmySheet, UnitCard
from ...rules.campaign import Side
from ...rules.wording import counted, listed
from ..league.meetings import AGAINST
from .history import Engagement
from .in_use import Saved
from .list_names import is_a_size
from .records import Battle
from .wording import deed_sentences, total_words, unit_differences

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RUNS = {"won": "victories", "drawn": "draws", "lost": "defeats"}
_SHORTEST_RUN = 3


def tell_battle(one: Engagement, earlier: Sequence[Engagement]) -> Iterator[str]:
    fought = [other for other in reversed(earlier) if other.game.was_fought]  # the latest first
    yield from filter(None, (_result(one), _fortunes(one, fought), _losses(one)))
    if lineup := one.lineup:
        last = next((other.lineup.list_name for other in fought if other.lineup), lineup.list_name)
        if lineup.list_name != last:
            yield f"This time they fielded {_called(lineup.list_name)}."
        yield from deed_sentences(lineup.deeds)


def _result(one: Engagement) -> str:
    """`They won a 1,000-point game of Pillage, 3 to 1.`"""
    game, scores = one.game, [side.score for side in (one.side, *one.opponents)]
    score = "" if None in scores else " to ".join(f"{each:,}" for each in scores)
    size = game.size if isinstance(game, Battle) else 0
    played = f"{size:,}-point " * bool(size) + "game" + f" of {game.mission}" * bool(game.mission)
    if not (size or game.mission):
        return score and f"It ended {score}."
    if not score:
        return f"They fought {_a(played)}."
    verb = "drew" if one.side.outcome == "drawn" else one.side.outcome
    return f"They {verb} {_a(played)}, {score}."


def _fortunes(one: Engagement, fought: Sequence[Engagement]) -> str:
    """The one thing most worth saying of how it compares with their earlier battles."""
    outcome = one.side.outcome
    run = 1 + len([*takewhile(lambda other: other.side.outcome == outcome, fought)])
    wins = len([*takewhile(lambda other: other.side.outcome == "won", fought)])
    if not fought:
        return "It was their first battle."
    if outcome == "won" and all(other.side.outcome != "won" for other in fought):
        return "It was their first victory."
    if outcome == "won" and any(_last_meeting(one, foe, fought) == "lost" for foe in one.opponents):
        return "That avenged the defeat at their last meeting."
    if run >= _SHORTEST_RUN:
        return f"That made {_number(run)} {_RUNS[outcome]} in a row."
    if outcome != "won" and wins >= _SHORTEST_RUN:
        return f"So ended a run of {_number(wins)} victories."
    return ""


def _last_meeting(one: Engagement, foe: Side, fought: Sequence[Engagement]) -> str | None:
    name = one.lasting_name(foe)
    meetings = (
        AGAINST.get((other.side.outcome, side.outcome))
        for other in fought
        for side in other.opponents
        if other.lasting_name(side) == name
    )
    return next(meetings, None) if foe.force else None  # one guest is not another


def _losses(one: Engagement) -> str:
    taken, lost = one.side.routed, one.opponents[0].routed
    if taken is None or lost is None or len(one.opponents) > 1 or not (taken or lost):
        return ""
    if not taken:
        return f"They lost {counted(lost, 'point')} of troops and routed none."
    cost = f"for the loss of {lost:,}" if lost else "without loss"
    return f"They routed {counted(taken, 'point')} of the enemy {cost}."


def tell_list(saved: Saved, earlier: Sequence[Saved]) -> tuple[str, list[str]]:
    """A heading and sentences. A new list is set beside the last that the army saved."""
    sheet, before = saved.sheet, [one for one in earlier if one.named is saved.named]
    if not earlier:
        heading = "The army was raised"
        told = [f"It mustered {_units(sheet.units)}: {total_words(sheet)} in all."]
    elif not before:
        name = saved.name
        heading = f"A new list for {name}" if is_a_size(name) else f'A new list, "{name}"'
        told = list(_changes(earlier[-1].sheet, sheet))
    else:
        heading = _revised(before[-1], saved, is_alone=len(before) == len(earlier))
        told = list(_changes(before[-1].sheet, sheet))
    allowed = saved.revision.overruled
    return heading, told + [f"The organiser allowed it: {allowed}"] * bool(allowed)


def _revised(before: Saved, after: Saved, *, is_alone: bool) -> str:
    was, now = before.sheet.limit, after.sheet.limit
    subject = "the army" if is_alone else _called(before.name)
    change = f"{'grew' if now > was else 'was cut'} to {counted(now, 'point')}"
    return _opening(f"{subject} {'was reorganised' if now == was else change}")


def _changes(before: ArmySheet, after: ArmySheet) -> Iterator[str]:
    pairs, left = _paired(before.units, after.units)
    joined = [new for old, new in pairs if old is None]
    if joined and left:
        yield f"In came {_units(joined)}, and out went {_units(left)}."
    elif joined:
        yield _opening(f"{_units(joined)} joined the ranks.")
    elif left:
        yield _opening(f"{_units(left)} stood down.")
    for old, new in pairs:
        yield from unit_differences(old, new) if old else ()
    if details := [one for one in after.details if one not in before.details]:
        yield f"Also new: {listed(details)}."
    if before.verdict.total == after.verdict.total:
        yield f"The list still came to {total_words(after)}."
    else:
        yield f"That brought the list to {total_words(after)}."


def _paired(
    before: Sequence[UnitCard], after: Sequence[UnitCard]
) -> tuple[list[tuple[UnitCard | None, UnitCard]], list[UnitCard]]:
    """Each unit with its former self, or with one that reads the same; and those left over."""
    old, kept = {card.unit.id: card for card in before}, {card.unit.id for card in after}
    left = [card for card in before if card.unit.id not in kept]

    def like(card: UnitCard) -> UnitCard | None:
        alike = (n for n, one in enumerate(left) if _units([one]) == _units([card]))
        return None if (place := next(alike, None)) is None else left.pop(place)

    return [(old.get(card.unit.id) or like(card), card) for card in after], left


def _units(cards: Iterable[UnitCard]) -> str:
    """`Old Guard (Ironclad), a Dwarf Lord and two Troops of Rangers`.

    Troops and Regiments come last, or what followed would read as a part of them.
    """

    def words(name: str, title: str, size: str, is_one_of_many: bool, count: int) -> str:
        if name:
            return f"{name} ({title})"
        if size:
            return f"{_a(size) if count == 1 else f'{_number(count)} {size}s'} of {title}"
        if count > 1:
            return f"{title} ({_number(count)} of them)"
        return _a(title) if is_one_of_many else title

    ordered = sorted(cards, key=lambda one: bool(one.unit.size and not one.unit.name))
    counts = Counter((c.unit.name, c.title, c.unit.size, _takes_an_article(c)) for c in ordered)
    return listed(words(*unit, count) for unit, count in counts.items())


def _takes_an_article(card: UnitCard) -> bool:
    """Not a Warband, a plural or a named hero, nor what was typed in and may be either."""
    is_many = sum(one.count for one in card.models) > 1 or re.search("[^aisu]s$", card.title)
    is_named = "unique" in card.kind or card.title.startswith("The ")
    return not (is_many or is_named or card.unit.typed)


def _called(name: str) -> str:
    return f"the list for {name}" if is_a_size(name) else f'the list "{name}"'


def _number(count: int) -> str:
    return _NUMBERS[count - 1] if count <= len(_NUMBERS) else f"{count:,}"


def _a(words: str) -> str:
    """`an 800-point game`."""
    return f"{'an' if re.match('8|1[18][,-]|[AEIO]|U(?!ni)', words) else 'a'} {words}"


def _opening(sentence: str) -> str:
    """A unit's own name keeps its other capitals."""
    return sentence[0].upper() + sentence[1:]
