"""The game's part of Resupply: succession or disbanding, and the points earned."""

from collections.abc import Iterator

from ...wording import counted, listed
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
    """Anything beyond the usual is explained, with the club's own rewards, which are paid apart."""
    usual, extras = table.book.settings.resupply_points, list(_extras(table, side))
    every = (*extras, *((reward.points, reason) for reward, reason in side.earned))
    if more := [f"{points:,} for {reason}" for points, reason in every if points]:
        total = counted(usual + sum(points for points, _ in every), "point")
        table.ask.remark(f"The game earned {total}: {listed([f'the usual {usual:,}', *more])}.")
    return usual + sum(points for points, _ in extras)


def _extras(table: Tabletop, side: Contender) -> Iterator[tuple[int, str]]:
    settings = table.book.settings
    if side.outcome == "won" and (rolled := table.subplots_that("winner-points")):
        finder = next(one for one in table.sides if one.subplot_does("winner-points"))
        points = settings.double_hidden_cache_points if rolled > 1 else settings.hidden_cache_points
        yield points, table.book.sequence.subplots[finder.subplot].name
    for one in side.came_through():
        if side.has_skill(one, "scavenger"):
            yield settings.scavenger_points, f"{one.name}’s Scavenger skill"
    for one, kind in side.hirelings_who_count():
        if kind.scavenges and one.id not in side.out_of_action:
            yield settings.scavenger_points, f"the {one.name}"
