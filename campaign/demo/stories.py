"""What the demo's players write in their notes. Each remark is made only where it is true."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from ..rules.shadow_war.team import KillTeam
from ..rules.wording import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_GROUND = (
    "the pump house",
    "the broken gantry",
    "the cooling towers",
    "the old tram stop",
    "the flooded stairwell",
    "the valve yard",
    "the slag bridge",
    "the chapel roof",
)
_FIELDS = ("the ford", "the mill", "the orchard wall", "the barrow", "the sunken road", "the ridge")
_DRAWN = (
    "Neither side would give up {place}, and then the caretaker wanted to lock up.",
    "A long stand-off at {place}. Both players claim a moral victory.",
    "Nothing in it. They shook hands over {place} and went for chips.",
)
_SKIRMISH_WON = (
    "{winner} took {place} early and never let go of it.",
    "{loser} had the better plan. {winner} had the better dice.",
    "Close until the last turn, when {winner} came round behind {place}.",
    "{loser} spent three turns pinned down at {place}.",
    "{winner} went straight through {place}, against all advice.",
)
_BATTLE_WON = (
    "{winner} reached {place} first and would not be moved.",
    "Level for four turns, until {winner} turned the flank at {place}.",
    "{loser} waited one turn too long behind {place}.",
    "It came down to a single roll at {place}, and {winner} made it.",
)


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def skirmish_note(
    teams: Sequence[KillTeam],
    winner: str,
    ends: Mapping[str, str],
    felled_by: Mapping[str, str],
    dice: Random,
) -> str:
    names = {one.id: one.name for team in teams for one in team.fighters.values()}
    remarks = []
    for hero, count in Counter(felled_by.values()).most_common(1):
        victims = listed(names[one] for one in felled_by if felled_by[one] == hero)
        if count > 1:
            remarks += [
                f"{names[hero]} accounted for {in_words(count)} of them, and will not let it drop.",
                f"{names[hero]} saw off {victims} without help.",
            ]
    for team in teams:
        if (leader := team.leader) and leader.id in felled_by:
            remarks += [
                f"{leader.name} led from the front and ran into {names[felled_by[leader.id]]}.",
                f"{names[felled_by[leader.id]]} dropped {leader.name} with a lucky roll.",
            ]
        if {ends[one] for one in team.fighters if one in ends} == {"standing"}:
            remarks.append(f"{team.name} came home without a scratch.")
    ranked = sorted(teams, key=lambda team: team.id != winner)
    decided = ranked[0].id == winner
    opening = dice.choice(_SKIRMISH_WON if decided else _DRAWN)
    told = opening.format(winner=ranked[0].name, loser=ranked[1].name, place=dice.choice(_GROUND))
    return _note(told, remarks, dice)


def battle_note(winner: str, loser: str, drawn: bool, remarks: Sequence[str], dice: Random) -> str:
    opening = dice.choice(_DRAWN if drawn else _BATTLE_WON)
    return _note(
        opening.format(winner=winner, loser=loser, place=dice.choice(_FIELDS)), remarks, dice
    )


def honour_for(kills: int, survived: bool, dice: Random) -> str:
    if not survived:
        return dice.choice(("Went down fighting", "Bought the time"))
    if kills > 1:
        return dice.choice((f"Broke {in_words(kills)} units", "Carried the flank"))
    return f"Held {dice.choice(_FIELDS)}"


def _note(opening: str, remarks: Sequence[str], dice: Random) -> str:
    """Not every game gets written up."""
    sentences = [opening] * (dice.random() < 0.65) + dice.sample(remarks, min(len(remarks), 1))
    return " ".join(sentences)
