"""Picks a fighter from a team whose campaigning is over, to bring into a new one."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from campaign.club.club import Club
from campaign.club.history.timeline import Timeline
from campaign.club.state import CampaignInfo
from campaign.rules.problems import Refusal
from campaign.rules.shadow_war.book import GAME_ID
from campaign.rules.shadow_war.building.enlisting import veteran, veterans_in
from campaign.rules.shadow_war.building.roster import fighter_value
from campaign.rules.shadow_war.building.workbench import Workbench
from campaign.rules.shadow_war.cards import FighterCard, fighter_card
from campaign.rules.shadow_war.team import Fighter, KillTeam

from ....widgets import Column, Dialog, Grow, Label, SearchField, Table, tell


@dataclass(frozen=True)
class _Survivor:
    id: str
    campaign: CampaignInfo
    team: KillTeam
    fighter: Fighter
    card: FighterCard
    price: int  # in the new team


def _experience(one: _Survivor) -> str:
    raised = (f"+1 {name}" for name in one.fighter.advances)
    return ", ".join((*raised, *(skill.name for skill in one.card.skills)))


_COLUMNS: list[Column[_Survivor]] = [
    Column("Fighter", lambda one: one.card.name, stretch=1, strong=True),
    Column("Type", lambda one: one.card.type_name),
    Column("Advances and skills", _experience, stretch=2),
    Column("From", lambda one: f"{one.team.name}, {one.campaign.name}", stretch=1, muted=True),
    Column("Points", lambda one: one.price),
]


def pick_veteran(parent: QWidget, club: Club, bench: Workbench) -> Fighter | None:
    survivors = list(_survivors(club, bench))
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
    table.selection_changed.connect(lambda row: accept.setEnabled(row is not None))
    table.row_activated.connect(lambda _: dialog.accept())
    if not dialog.run() or (chosen := table.selected) is None:
        return None
    story = Timeline(club, chosen.campaign.id).story(chosen.fighter.id)
    served = f"Fought for {chosen.team.name} in {chosen.campaign.name}."
    return veteran(bench.book, bench.roster, chosen.fighter, (served, *story))


def _survivors(club: Club, bench: Workbench) -> Iterator[_Survivor]:
    enlisted = {fighter.name for fighter in bench.roster.fighters if fighter.story}
    for info in (one for one in club.state.campaigns.values() if one.game == GAME_ID):
        season = club.season(info.id)
        for team, fighter in veterans_in(season, bench.roster.faction, info.archived):
            try:
                price = fighter_value(bench.book, veteran(bench.book, bench.roster, fighter, ()))
            except Refusal:
                continue  # a type or skill from that campaign's own house rules
            if fighter.name not in enlisted:
                card = fighter_card(season, team, fighter)
                yield _Survivor(fighter.id, info, team, fighter, card, price)
