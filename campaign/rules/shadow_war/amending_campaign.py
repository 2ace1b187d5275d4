"""What a Shadow War club may change in how its campaign runs: missions, tables, skills, rewards."""

from collections.abc import Iterator

from ..amendable import (
    DICE,
    EditableRule,
    RuleField,
    RuleGroup,
    editable,
    names,
    reminder,
    titled_fields,
)
from ..catalogue import Path
from ..codec import to_json
from ..wording import dotted
from .book import GAME_ID, Book
from .schema import CHARACTERISTICS, Skill
from .sequence import Mission
from .tables import ROLLS, TABLES, TableKind

_SEQUENCE, _SKILLS = (GAME_ID, "sequence"), (GAME_ID, "skills")
_SHORT_NAMES = {one: one for one in CHARACTERISTICS}
_ATTACKERS = {"all": "The whole team", "raiding party": "A raiding party of 4 to 6"}
_DEFENDERS = {"all": "The whole team", "camp": "D6 in camp", "sentries": "D6 sentries"}


def campaign_groups(book: Book) -> list[RuleGroup]:
    missions, skills = book.sequence.missions, book.skills
    skill_tables = (
        editable((*_SKILLS, "tables", key), one, [], copyable=False)
        for key, one in skills.tables.items()
    )
    return [
        RuleGroup(
            "Missions",
            [_mission(book, *pair) for pair in missions.items()],
            (*_SEQUENCE, "missions"),
            {"Mission": {}},
            of_campaign=True,
        ),
        RuleGroup(
            "Dice tables", [_table(book, *pair) for pair in TABLES.items()], of_campaign=True
        ),
        RuleGroup("Rewards", [_rewards(book)], of_campaign=True),
        RuleGroup(
            "Skills",
            [_skill(book, *pair) for pair in skills.skills.items()],
            (*_SKILLS, "skills"),
            {"Skill": {"table": next(iter(skills.tables)), "roll": 1}},
            of_campaign=True,
        ),
        RuleGroup(
            "Skill tables",
            list(skill_tables),
            (*_SKILLS, "tables"),
            {"Skill table": {}},
            of_campaign=True,
        ),
    ]


def _rewards(book: Book) -> EditableRule:
    path = (*_SEQUENCE, "rewards")
    note = "Points go to that game’s Resupply, or to a late joiner’s first roster."
    fields = list(titled_fields(path, book.sequence.rewards, {}))
    summary = "For an underdog, beating a higher team, a bye, paint or joining late"
    return EditableRule(path, "Standing rewards", fields, note, summary=summary)


def _mission(book: Book, key: str, mission: Mission) -> EditableRule:
    path = (*_SEQUENCE, "missions", key)
    note = "To have it rolled, give it a row of the Mission table. A pair counts as one side."
    return editable(
        path, mission, _mission_fields(book, path, mission), mission.reminder, note=note
    )


def _mission_fields(book: Book, path: Path, mission: Mission) -> Iterator[RuleField]:
    def place(key: str) -> Path:
        return (*path, key)

    yield reminder(path, mission.reminder)
    yield RuleField(place("setup"), "Set-up and rules", "passage", mission.setup, optional=True)
    for key, label in (("fewest_sides", "Fewest"), ("most_sides", "Most")):
        value = getattr(mission, key)
        yield RuleField(place(key), label, "number", value, line="Sides", low=2, high=4)
    for key, label in (
        ("has_attacker", "One side attacks"),
        ("hideout", book.worded("Defenders take no bottle tests, but may bottle out for a cache")),
        ("three_to_one", book.worded("A win at three to one gains a cache")),
        ("loot", "Loot counters are searched afterwards"),
    ):
        yield RuleField(place(key), label, "switch", getattr(mission, key))
    yield RuleField(place("attackers"), "Attackers", "one", mission.attackers, options=_ATTACKERS)
    yield RuleField(place("defenders"), "Defenders", "one", mission.defenders, options=_DEFENDERS)
    hint = "Something that any team may claim, such as “Held the bridge”."
    yield RuleField(place("feat"), "Feat", "text", mission.feat, optional=True, hint=hint)
    yield from titled_fields(place("spoils"), mission.spoils, {})


def _table(book: Book, key: str, kind: TableKind) -> EditableRule:
    path, sequence = (*_SEQUENCE, key), book.sequence
    dice = {str(one): str(one) for one in ROLLS} | ({"off": "Off"} if kind.can_be_off else {})
    rows = {row_id: to_json(row) for row_id, row in sequence.rows(key).items()}
    value, columns = {DICE: sequence.dice[key], **rows}, _columns(book, kind)
    field = RuleField(path, "Table", "table", value, options=dice, columns=columns)
    note = "Every roll must fall in exactly one row. A row that does nothing is just a note."
    return EditableRule(path, kind.name, [field], note, summary=field.tell(value))


def _columns(book: Book, kind: TableKind) -> list[RuleField]:
    missions = {"": "Roll off, and the winner chooses"} | names(book.sequence.missions)
    caches = book.worded("Caches for their team")
    every = (
        RuleField(("mission",), "Mission", "one", "", options=missions),
        RuleField(("name",), "Name", "text", ""),
        RuleField(("reminder",), "Reminder", "text", ""),
        RuleField(("doubled",), "If two or more roll it", "text", ""),
        RuleField(("outcomes",), "Does", "several", [], options=kind.outcomes),
        RuleField(("raises",), "Or +1 to one of", "several", [], options=_SHORT_NAMES),
        RuleField(("lowers",), "Takes 1 for good from", "several", [], options=_SHORT_NAMES),
        RuleField(("caches",), caches, "number", None, low=-30),
        RuleField(("points",), "Resupply points", "number", None),
    )
    return [one for one in every if one.path[0] in kind.columns]


def _skill(book: Book, key: str, skill: Skill) -> EditableRule:
    path, tables = (*_SKILLS, "skills", key), {"": "None"} | names(book.skills.tables)
    fields = (
        reminder(path, skill.reminder),
        RuleField(
            (*path, "table"), "Skill table", "one", skill.table, options=tables, optional=True
        ),
        RuleField((*path, "roll"), "On a roll of", "number", skill.roll, low=1, high=6),
    )
    note = "Skills with the same number are offered together. To replace one, retire it."
    place = f"{tables[skill.table]} {skill.roll}" if skill.table in book.skills.tables else ""
    return editable(path, skill, fields, dotted(place, skill.reminder), note=note, copyable=False)
