"""The controls for a fighter's Mark or bonus, and for the past of one who has one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from campaign.app.kill_teams.builder import TeamBuilder
from campaign.rules.amendable import names
from campaign.rules.names import tidy
from campaign.rules.shadow_war.building.inspection import advances_open, roles_open_to
from campaign.rules.shadow_war.schema import ROLE_NAMES
from campaign.rules.shadow_war.team import Fighter

from ....widgets import (
    Button,
    Check,
    Command,
    Dialog,
    Flow,
    Item,
    MenuButton,
    Select,
    box,
    form,
    row,
)

Field = tuple[str, QWidget | QLayout]


def traits(work: TeamBuilder, fighter: Fighter) -> Iterator[Item]:
    fields = list(_on_recruitment(work, fighter)) if work.bench.is_new(fighter) else []
    if work.bench.has_past(fighter):
        fields += _experience(work, fighter)
        fields += _injuries(work, fighter) if work.roster.mid_campaign else ()
    if fields:
        yield box(form(*fields))


def _set(work: TeamBuilder, field: str, value: Any) -> None:
    work.edit(lambda fighter: replace(fighter, **{field: value}))


def _toggle(work: TeamBuilder, field: str, member: str) -> None:
    held: tuple[str, ...] = getattr(work.fighter, field)
    _set(
        work, field, tuple(one for one in held if one != member) + (member,) * (member not in held)
    )


def _select(work: TeamBuilder, name: str, field: str, options: dict[str, str]) -> Field:
    chosen = getattr(work.fighter, field)
    return name, Select(name, options, partial(_set, work, field), value=chosen)


def _on_recruitment(work: TeamBuilder, fighter: Fighter) -> Iterator[Field]:
    codex = work.bench.codex
    kind = codex.types[fighter.type]
    if kind.takes_mark or fighter.mark:
        marks = {key: mark.name for key, mark in codex.faction.marks.items()}
        yield _select(work, "Mark", "mark", {"": "None chosen", **marks})
    if kind.bonus_choice or fighter.bonus:
        bonuses = {name: f"+1 {name}" for name in kind.bonus_choice}
        yield _select(work, "Bonus", "bonus", {"": "None chosen", **bonuses})


def _experience(work: TeamBuilder, fighter: Fighter) -> Iterator[Field]:
    roles = dict.fromkeys((*roles_open_to(work.bench.codex, fighter.type), fighter.role))
    if len(roles) > 1:
        yield _select(work, "Role", "role", {role: ROLE_NAMES[role] for role in roles})
    skills = work.bench.book.skills
    tables = names(skills.tables)
    every = {
        key: f"{tables.get(skill.table, 'Other')}: {skill.name}"
        for key, skill in skills.skills.items()
    }
    raised = (*advances_open(work.bench.book), *fighter.advances)
    yield _picker(work, "Advances", "advances", {name: f"+1 {name}" for name in raised})
    yield _picker(work, "Skills", "skills", every)


def _picker(work: TeamBuilder, name: str, field: str, options: dict[str, str]) -> Field:
    held: tuple[str, ...] = getattr(work.fighter, field)

    def commands() -> list[Command]:
        return [
            Command(text, partial(_toggle, work, field, key), checked=key in held)
            for key, text in options.items()
        ]

    chosen = ", ".join(options[key].rpartition(": ")[2] for key in held)
    button = MenuButton(chosen or "None", commands, elide=True)
    button.setAccessibleName(name)
    return name, button


def _injuries(work: TeamBuilder, fighter: Fighter) -> Iterator[Field]:
    if fighter.role == "recruit":
        marks = {str(n): str(n) for n in range(work.bench.book.settings.marks_to_promote)}

        def mark(count: str) -> None:
            _set(work, "missions", int(count))

        yield "Marks", Select("Mission Completed marks", marks, mark, value=str(fighter.missions))
    frenzy = Check("Frenzy", partial(_set, work, "frenzy"), value=fighter.frenzy)
    resting = Check("Recovering", partial(_set, work, "recovering"), value=fighter.recovering)
    yield "Injuries", row(frenzy, resting)
    hated = [
        Button(f"{name} ×", partial(_toggle, work, "other_hatreds", name), kind="link", elide=True)
        for name in fighter.other_hatreds
    ]
    add = Button("Add a hatred", lambda: _add_hatred(work, add), kind="link")
    yield "Hates", Flow(*hated, add)


def _add_hatred(work: TeamBuilder, parent: QWidget) -> None:
    name = QLineEdit(maxLength=80)
    dialog = Dialog(parent.window(), "Add a hatred", form(("Enemy fighter", name)))
    dialog.add_buttons("Add")
    if dialog.run() and (enemy := tidy(name.text())):
        _toggle(work, "other_hatreds", enemy)
