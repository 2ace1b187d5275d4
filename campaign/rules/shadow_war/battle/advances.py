"""Advance: who improves, the Advance table, and skills."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from ...interview import Interview
from ...questions import Choice, Option, Result, Roll
from ..book import Book, Codex
from ..effects import CharacteristicRaised, SkillGained
from ..schema import CHARACTERISTIC_NAMES, Skill
from ..sequence import TableRow, look_up, results
from ..team import Fighter
from .dice import Reroll, roll
from .table import Contender


def advance(ask: Interview, side: Contender) -> None:
    chosen: list[str] = []
    for number in range(side.book.settings.advances_per_game):
        able = [one for one in side.came_through() if one.role != "recruit"]
        options = tuple(
            Option(one.id, one.name, side.type_of(one).name)
            for one in able
            if one.id not in chosen and any(_open_results(side, one))
        )
        if not options:
            if side.rostered and not chosen:
                ask.remark("Nobody can advance: new recruits and those out of action do not.")
            return
        chosen.append(ask(Choice(f"advancing:{side.id}:{number}", "Who advances", options)))
        advance_roll(ask, side, chosen[-1], "reward")


def advance_roll(ask: Interview, side: Contender, fighter_id: str, occasion: str) -> None:
    fighter, advances = side.team.fighters[fighter_id], side.book.sequence.advances
    useful = dict(_open_results(side, fighter))
    if not useful:
        ask.remark(f"{fighter.name} has nothing left to gain.")
        return
    key = f"advance:{fighter.id}:{occasion}"
    destined = Reroll("Destined for Greatness", lambda score: look_up(advances, score) in useful)
    rerolls = [destined] if side.has_skill(fighter, "destined-for-greatness") else []
    row, attempts, prompt = None, count(), f"{fighter.name}: Advance"
    while row is None:
        question = Roll(f"{key}:{next(attempts)}", prompt, count=2, table=results(advances))
        row = useful.get(look_up(advances, roll(ask, question, *rerolls)))
        prompt = f"{fighter.name} can gain nothing there: roll again"
    if row.raises:
        _raise_characteristic(ask, side, fighter, row, key)
    else:
        _learn_skill(ask, side, fighter, key)


def skill_tables(codex: Codex, sub_faction: str, fighter: Fighter) -> tuple[str, ...]:
    faction, kind = codex.faction, codex.types[fighter.type]
    chapter = faction.sub_factions.get(sub_faction) or next(
        iter(faction.sub_factions.values()), None
    )
    access = chapter.skill_access if chapter else faction.skill_access
    own_row = kind.promotion.skill_row if fighter.role == "trooper" else ""
    return access.get(own_row or fighter.role, ())


def _changed_access(codex: Codex, sub_faction: str) -> str:
    chapter = sub_faction or next(iter(codex.faction.sub_factions), "")
    return codex.changed(*(("sub_factions", chapter) if chapter else ()), "skill_access")


def _open_results(side: Contender, fighter: Fighter) -> Iterator[tuple[str, TableRow]]:
    def is_open(row: TableRow) -> bool:
        if row.raises:
            return any(one not in fighter.advances for one in row.raises)
        return any(_open_tables(side, fighter))

    return ((key, row) for key, row in side.book.sequence.advances.items() if is_open(row))


def _open_tables(side: Contender, fighter: Fighter) -> Iterator[str]:
    tables = skill_tables(side.codex, side.team.sub_faction, fighter)
    known = {*fighter.skills, *side.type_of(fighter).skills}
    return (table for table in tables if not known.issuperset(_on(side.book, table)))


def _pick(ask: Interview, key: str, prompt: str, options: list[Option]) -> str:
    """With one thing on offer there is no choice to make."""
    if len(options) == 1:
        return options[0].id
    return ask(Choice(key, prompt, tuple(options)))


def _raise_characteristic(
    ask: Interview, side: Contender, fighter: Fighter, row: TableRow, key: str
) -> None:
    open_to_them = (one for one in row.raises if one not in fighter.advances)
    options = [Option(one, f"+1 {CHARACTERISTIC_NAMES[one]}") for one in open_to_them]
    raised = _pick(ask, f"{key}:raise", f"{fighter.name} gains", options)
    ask.record(CharacteristicRaised(side.id, fighter.id, raised))


def _learn_skill(ask: Interview, side: Contender, fighter: Fighter, key: str) -> None:
    names = side.book.skills.tables
    options = [
        Option(table, names[table].name, ", ".join(s.name for s in _on(side.book, table).values()))
        for table in _open_tables(side, fighter)
    ]
    if source := _changed_access(side.codex, side.team.sub_faction):
        ask.remark(f"{source.capitalize()}: this team's skill tables are not the book's.")
    table = _pick(ask, f"{key}:table", f"{fighter.name}: skill table", options)
    ask.record(SkillGained(side.id, fighter.id, roll_skill(ask, side, fighter, table, key)))


@lru_cache(maxsize=64)
def _on(book: Book, table: str) -> dict[str, Skill]:
    return {key: one for key, one in book.skills.skills.items() if one.table == table}


def roll_skill(ask: Interview, side: Contender, fighter: Fighter, table: str, key: str) -> str:
    """Two different dice, and the choice of whichever skills are new."""
    skills = _on(side.book, table)
    rows = tuple(Result(one.roll, one.roll, one.name, one.reminder) for one in skills.values())
    prompt = f"{fighter.name}: {side.book.skills.tables[table].name} skill"
    attempt = 0
    while True:
        dice_key = f"{key}:dice:{attempt}"
        first, second = ask(Roll(dice_key, prompt, count=2, table=rows, summed=False))
        repeats = count()
        while first == second:
            again = f"{dice_key}:double:{next(repeats)}"
            (second,) = ask(Roll(again, "A double: roll one die again", table=rows))
        options = [
            Option(skill_id, skill.name, skill.reminder)
            for skill_id, skill in skills.items()
            if skill.roll in (first, second) and not side.has_skill(fighter, skill_id)
        ]
        if options:
            return _pick(ask, f"{key}:skill", f"{fighter.name} learns", options)
        attempt, prompt = attempt + 1, f"{fighter.name} knows both: roll again"
