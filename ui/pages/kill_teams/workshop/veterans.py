"""Picks a fighter from a team whose campaigning is over, to bring into a new one."""

from PySide6.QtWidgets import QWidget

from campaign.app.kill_teams.veterans import Veteran, free_veterans
from campaign.club.view import ClubView
from campaign.rules.shadow_war.building.workbench import Workbench
from campaign.rules.shadow_war.team import Fighter

from ....widgets import Column, Dialog, Grow, Label, SearchField, Table, tell


def _experience(one: Veteran) -> str:
    raised = (f"+1 {name}" for name in one.fighter.advances)
    return ", ".join((*raised, *(skill.name for skill in one.card.skills)))


_COLUMNS: list[Column[Veteran]] = [
    Column("Fighter", lambda one: one.card.name, stretch=1, strong=True),
    Column("Type", lambda one: one.card.type_name),
    Column("Advances and skills", _experience, stretch=2),
    Column("From", lambda one: f"{one.team.name}, {one.campaign.name}", stretch=1, muted=True),
    Column("Points", lambda one: one.price),
]


def pick_veteran(parent: QWidget, club: ClubView, bench: Workbench) -> Fighter | None:
    survivors = list(free_veterans(club, bench))
    if not survivors:
        text = (
            f"Veterans come from {bench.codex.faction.name} teams that have retired or disbanded, "
            "or whose campaign is over. This club has none to spare."
        )
        tell(parent, "No veterans", text, tone="info")
        return None
    table = Table("Veterans", _COLUMNS, survivors)
    table.select(survivors[0].id)
    hint = "They keep their advances, skills, equipment and story. Injuries and marks are reset."
    search = SearchField("Search veterans", table.set_filter)
    dialog = Dialog(parent, "Add a veteran", Label(hint, "muted"), search, Grow(table), width=820)
    dialog.setMinimumHeight(460)
    accept = dialog.add_buttons("Add to the team")
    table.selection_changed.connect(lambda row: accept.bar("" if row else "Select a veteran."))
    table.row_activated.connect(lambda _: dialog.accept())
    if not dialog.run() or (chosen := table.selected) is None:
        return None
    return chosen.joining(club, bench)
