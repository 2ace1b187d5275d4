"""Advance: who improves, the Advance table, and skills."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from ...interview import Interview
from ...questions import Choice, Option, Result, Roll, Rolled
from ..book import GAME_ID, Book, Codex, community_skills
from ..effects import CharacteristicRaised, SkillGained
from ..rewards import Earned
from ..schema import CHARACTERISTIC_NAMES, Skill
from ..sequence import TableRow, look_up
from ..team import Fighter
from .dice import Reroll, roll
from .table import Contender

_SKILL = Option("skill", "A new skill")
_EITHER = "Do not add the dice: each gives a skill, and you choose one of the two."
_TOLD = "told:"  # and a skill's id, in place of its table's


def advance(ask: Interview, side: Contender) -> None:
    chosen: list[str] = []
    if not (side.rostered and side.book.sequence.is_on("advances")):
        return
    for number in range(side.book.settings.advances_per_game):
        able = [one for one in side.came_through() if one.role != "recruit"]
        options = tuple(
            side.option(one) for one in able if one.id not in chosen and _open_rows(side, one)
        )
        if not options:
            if not chosen:
                ask.remark(f"Nobody can advance: {_why_nobody(side, able)}.")
            return
        key, hint = f"advancing:{side.id}:{number}", "Not new recruits, or those out of action."
        chosen.append(ask(Choice(key, "Who advances", options, hint=hint)))
        advance_roll(ask, side, chosen[-1], "reward")


def _why_nobody(side: Contender, able: list[Fighter]) -> str:
    if lone := side.lone_operative:
        return f"the {lone.name} fought alone, and operatives do not"
    return (
        "they have nothing left to gain" if able else "new recruits and those out of action do not"
    )


def advance_roll(ask: Interview, side: Contender, fighter_id: str, occasion: str) -> None:
    fighter, key = side.team.fighters[fighter_id], f"advance:{fighter_id}:{occasion}"
    if not side.book.sequence.is_on("advances"):
        return
    if not _open_rows(side, fighter):
        ask.remark(f"{fighter.name} has nothing left to gain.")
        return
    row = _roll_until_useful(ask, side, fighter, key)
    side.earned.append(Earned(row.reward, f"{fighter.name}’s {row.name}"))
    if gains := _gains(side, fighter, row):
        gain = _pick(ask, f"{key}:raise", f"{fighter.name} gains", gains)
        if gain == _SKILL.id:
            _learn_skill(ask, side, fighter, key)
        else:
            ask.record(CharacteristicRaised(side.id, fighter.id, gain))


def _roll_until_useful(ask: Interview, side: Contender, fighter: Fighter, key: str) -> TableRow:
    sequence, useful = side.book.sequence, _open_rows(side, fighter)
    rows, prompt, attempt = sequence.advances, f"{fighter.name}: Advance", 0
    destined = Reroll("Destined for Greatness", lambda s: look_up(rows, s) in useful, once=True)
    rerolls = [destined] if side.has_skill(fighter, "destined-for-greatness") else []
    while True:
        question = sequence.roll_on("advances", f"{key}:{attempt}", prompt)
        # Format 1 offered it again after a forced repeat, and a game that took it stands.
        destined.spent &= ask.was_told(f"{question.key}:offer") != "reroll"
        rolled = look_up(rows, roll(ask, question, *rerolls))
        if rolled in useful:
            return rows[rolled]
        if _SKILL.id in rows[rolled].outcomes:
            _mention_community_charts(ask, side)
        attempt, prompt = attempt + 1, f"{fighter.name} can gain nothing there: roll again"


def _mention_community_charts(ask: Interview, side: Contender) -> None:
    if community_skills().source(GAME_ID, side.codex.id) and not side.codex.changed("skill_access"):
        ask.remark(
            f"Our copy of the book gives {side.codex.faction.name} no skill tables. A switch in "
            "the house rules gives them BSData’s."
        )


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


def _gains(side: Contender, fighter: Fighter, row: TableRow) -> list[Option]:
    raises = (one for one in dict.fromkeys(row.raises) if one not in fighter.advances)
    gains = [Option(one, f"+1 {CHARACTERISTIC_NAMES[one]}") for one in raises]
    can_learn = _SKILL.id in row.outcomes and any(_open_tables(side, fighter))
    return [*gains, _SKILL] if can_learn else gains


def _open_rows(side: Contender, fighter: Fighter) -> list[str]:
    """A row that offers nothing to anybody is never spent."""
    return [
        key
        for key, row in side.book.sequence.advances.items()
        if not (row.raises or row.outcomes) or _gains(side, fighter, row)
    ]


def _open_tables(side: Contender, fighter: Fighter) -> Iterator[str]:
    tables = skill_tables(side.codex, side.team.sub_faction, fighter)
    known = {*fighter.skills, *side.type_of(fighter).skills}
    return (table for table in tables if not known.issuperset(skills_on(side.book, table)))


def _pick(ask: Interview, key: str, prompt: str, options: list[Option], hint: str = "") -> str:
    """With one thing on offer there is no choice to make."""
    if len(options) == 1:
        return options[0].id
    return ask(Choice(key, prompt, tuple(options), hint=hint))


def _learn_skill(ask: Interview, side: Contender, fighter: Fighter, key: str) -> None:
    def option(table: str) -> Option:
        rows = _skill_rows(side, fighter, table)
        told = tuple(Option(_TOLD + one.id, one.name, one.reminder, one.barred) for one in rows)
        return Option(table, side.book.skills.tables[table].name, within=told)

    if source := _changed_access(side.codex, side.team.sub_faction):
        ask.remark(f"{source[0].upper()}{source[1:]}: this team's skill tables are not the book's.")
    options = list(map(option, _open_tables(side, fighter)))
    hint = "Pick a table to roll on, or the skill that came up."
    picked = _pick(ask, f"{key}:table", f"{fighter.name}: skill table", options, hint)
    if picked.startswith(_TOLD):
        skill = picked.removeprefix(_TOLD)
    else:
        skill = roll_skill(ask, side, fighter, picked, key)
    ask.record(SkillGained(side.id, fighter.id, skill))


@lru_cache(maxsize=64)
def skills_on(book: Book, table: str) -> dict[str, Skill]:
    """Those that can be rolled, by number."""
    entry = book.skills.tables.get(table)
    skills = book.skills.skills.items() if entry and not entry.retired else ()
    own = ((key, one) for key, one in skills if one.table == table and not one.retired)
    return dict(sorted(own, key=lambda pair: pair[1].roll))


def _skill_rows(side: Contender, fighter: Fighter, table: str) -> tuple[Result, ...]:
    return tuple(
        Result(s.roll, s.roll, s.name, s.reminder, key, "known" * side.has_skill(fighter, key))
        for key, s in skills_on(side.book, table).items()
    )


def roll_skill(ask: Interview, side: Contender, fighter: Fighter, table: str, key: str) -> str:
    """Two different dice, and the choice of whichever skills are new."""
    rows = _skill_rows(side, fighter, table)
    prompt, attempt = f"{fighter.name}: {side.book.skills.tables[table].name} skill", 0
    while True:
        question = Roll(f"{key}:dice:{attempt}", prompt, 2, table=rows, summed=False, hint=_EITHER)
        rolled = question.results(_two_different(ask, question))
        if options := [Option(one.id, one.name, one.reminder) for one in rolled if not one.barred]:
            return _pick(ask, f"{key}:skill", f"{fighter.name} learns", options)
        attempt, prompt = attempt + 1, f"{fighter.name} knows both: roll again"


def _two_different(ask: Interview, question: Roll) -> Rolled:
    rolled, repeats = ask(question), count()
    while isinstance(rolled, tuple) and rolled[0] == rolled[1]:
        key = f"{question.key}:double:{next(repeats)}"
        again = ask(Roll(key, "A double: roll one die again", table=question.table))
        rolled = again if isinstance(again, Result) else (rolled[0], *again)
    return rolled
