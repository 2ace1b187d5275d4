"""The game's part of Resupply: succession or disbanding, and the points earned."""

from ..effects import SuppliesGranted
from ..rewards import pay_points
from ..succession import succeed
from ..team import Supplies
from .table import Contender, Tabletop


def return_to_base(table: Tabletop, side: Contender) -> None:
    if not side.rostered:
        pay_points(table.ask, side.id, [] if side.is_guest else side.earned)
        return
    leader_lost = side.as_mustered.leader is not None and side.team.leader is None
    if side.team.leader is None:
        succeed(table.ask, table.campaign, side.team)
    if side.team.status == "active":
        points = 0 if leader_lost else _points(table, side)
        table.ask.record(SuppliesGranted(side.id, Supplies(table.ask.id, points, leader_lost)))
        pay_points(table.ask, side.id, side.earned)


def _points(table: Tabletop, side: Contender) -> int:
    settings = table.book.settings
    scavengers = sum(side.has_skill(one, "scavenger") for one in side.came_through()) + sum(
        kind.scavenges and one.id not in side.out_of_action
        for one, kind in side.hirelings_who_count()
    )
    hidden = (0, settings.hidden_cache_points, settings.double_hidden_cache_points)
    found = hidden[table.subplots_that("winner-points")] if side.outcome == "won" else 0
    return settings.resupply_points + found + scavengers * settings.scavenger_points
