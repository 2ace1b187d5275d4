"""Units, their deeds and the differences between two lists, in the players' words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ...rules.army import ArmySheet, UnitCard
from ...rules.campaign import Side
from ...rules.names import is_whole_name
from ...rules.wording import counted, listed
from .records import Deed

SURVIVED = "Survived"

_MOST_NAMED = 3  # of the fallen, where the survivors are far fewer


def unit_type(card: UnitCard) -> str:
    """`Spearmen (Horde)`."""
    return f"{card.title} ({card.unit.size})" if card.unit.size else card.title


def unit_name(card: UnitCard) -> str:
    return card.unit.name or unit_type(card)


def unit_in_full(card: UnitCard) -> str:
    return f"{card.unit.name}, {unit_type(card)}" if card.unit.name else unit_type(card)


def bought(card: UnitCard) -> list[str]:
    """What a unit has besides being what it is."""
    own = (card.title, unit_type(card))
    return [c.name for c in card.costs if not any(is_whole_name(c.name, name) for name in own)]


def other_rules(card: UnitCard) -> list[str]:
    """To go beside what it bought, so that nothing is named twice."""
    taken = bought(card)
    return [rule for rule in card.rules if rule not in taken]


def total_words(sheet: ArmySheet) -> str:
    """`1,995 points`, or `at least 640 points` while some price is unknown."""
    total = counted(sheet.verdict.total, "point")
    return f"at least {total}" if sheet.verdict.provisional else total


def strength_figure(sheet: ArmySheet) -> str:
    """`21`, or `21+` while some unit's is unknown. Empty in a game without Unit Strength."""
    unknown = any(card.strength is None for card in sheet.units)
    return "" if sheet.strength is None else f"{sheet.strength:,}{'+' * unknown}"


def size_words(sheet: ArmySheet) -> list[str]:
    """`13 units` and, where the game has it, `Unit Strength 21`."""
    units, strength = counted(len(sheet.units), "unit"), strength_figure(sheet)
    return [units, f"Unit Strength {strength}"] if strength else [units]


def profile_words(card: UnitCard) -> str:
    """Its first profile on one line."""
    values = card.stats[0].values if card.stats else {}
    return ", ".join(f"{head}\xa0{value}" for head, value in values.items() if value != "-")


def score_sentences(sides: Sequence[Side]) -> list[str]:
    """Each only if every side has that figure."""
    told = {
        "The score was": [side.score for side in sides],
        "The points routed were": [side.routed for side in sides],
    }
    return [
        f"{opening} {' to '.join(f'{one:,}' for one in figures)}."
        for opening, figures in told.items()
        if figures and None not in figures
    ]


def deed_sentences(deeds: Sequence[Deed]) -> list[str]:
    """Those who did well, and then the losses."""
    sentences = [f"{one.name} {_exploits(one)}." for one in deeds if one.honour]
    others = [deed for deed in deeds if deed.kills and not deed.honour]
    for kills in sorted({deed.kills for deed in others}, reverse=True):
        names = [deed.name for deed in others if deed.kills == kills]
        each = " each" if len(names) > 1 else ""
        sentences.append(f"{listed(names)} made {counted(kills, 'kill')}{each}.")
    return [*sentences, *_losses(deeds)] if deeds else []


def _losses(deeds: Sequence[Deed]) -> Iterator[str]:
    """Worded so that no verb has to agree with a name, which may be one hero's or a horde's."""
    fates = dict.fromkeys(deed.fate for deed in deeds if deed.fate != SURVIVED)
    survivors = [deed.name for deed in deeds if deed.fate == SURVIVED]
    if not fates:
        yield "Every unit came through."
    elif len(fates) == 1 and len(deeds) - len(survivors) > max(2 * len(survivors), _MOST_NAMED):
        yield f"Only {listed(survivors)} came through." if survivors else "Not one came through."
    else:
        for fate in fates:
            fallen = listed(deed.name for deed in deeds if deed.fate == fate)
            yield f"{fallen} fled." if fate == "Fled" else f"The enemy {fate.lower()} {fallen}."


def _exploits(deed: Deed, *first: str) -> str:
    kills = deed.kills and f"made {counted(deed.kills, 'kill')}"
    honour = deed.honour and f'earned the honour "{deed.honour}"'
    return listed(one for one in (*first, kills, honour) if one)


def feats(deed: Deed) -> str:
    """`survived and made 2 kills`."""
    return _exploits(deed, deed.fate.lower())


def differences(before: ArmySheet, after: ArmySheet) -> list[str]:
    """One sentence for each thing that a revision changed."""
    old, new = ({card.unit.id: card for card in sheet.units} for sheet in (before, after))
    changes = []
    if before.limit != after.limit:
        changes.append(f"The limit went from {before.limit:,} to {after.limit:,} points.")
    changes += [f"No longer: {one}." for one in before.details if one not in after.details]
    changes += [f"Now: {one}." for one in after.details if one not in before.details]
    changes += [f"Added {_priced(card)}." for key, card in new.items() if key not in old]
    changes += [f"Removed {_priced(card)}." for key, card in old.items() if key not in new]
    kept = [key for key in new if key in old]
    for key in kept:
        changes += unit_differences(old[key], new[key])
    if kept != [key for key in old if key in new]:
        changes.append("The units were put in a new order.")
    if before.verdict.total != after.verdict.total:
        changes.append(f"The total went from {before.verdict.total:,} to {total_words(after)}.")
    return changes


def _priced(card: UnitCard) -> str:
    points = "price unknown" if card.provisional else counted(card.points, "point")
    return f"{unit_in_full(card)}: {points}"


def unit_differences(old: UnitCard, new: UnitCard) -> Iterator[str]:
    name = unit_name(new)
    if old.unit.name != new.unit.name:
        yield f"{unit_name(old)} is now called {name}."
    if resized := unit_type(old) != unit_type(new):
        yield f"{new.unit.name or new.title} went from {unit_type(old)} to {unit_type(new)}."
    had, has = Counter(bought(old)), Counter(bought(new))
    taken, given_up = listed((has - had).elements()), listed((had - has).elements())
    if taken:
        yield f"{name} took {taken}{f' in place of {given_up}' if given_up else ''}."
    elif given_up:
        yield f"{name} gave up {given_up}."
    elif old.points != new.points and not resized:
        yield f"{name} went from {old.points:,} to {counted(new.points, 'point')}."
    elif (old.unit.typed, old.unit.extras) != (new.unit.typed, new.unit.extras) and not resized:
        yield f"What was typed in for {name} changed."
