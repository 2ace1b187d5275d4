"""What can be done to one kill team, and what it should see to."""

from collections.abc import Iterator

from ...club.season import Season
from ...rules.game import Waiting
from ...rules.interview import Link
from ...rules.shadow_war.book import book_for
from ...rules.shadow_war.building.resupply import budget
from ...rules.shadow_war.team import KillTeam, captives
from ...rules.wording import counted, listed


def can_play(season: Season, team: KillTeam) -> bool:
    return team.status == "active" and not season.info.archived


def team_actions(season: Season, team: KillTeam) -> list[dict[str, bool]]:
    """In groups, each kind of procedure with whether there is anything for it to do."""
    if season.info.archived:
        return []
    rostered = bool(team.fighters)
    lost = any(one.team.id == team.id for one in captives(season))
    holding = any(one.captor == team.id for one in captives(season))
    anyone = rostered or bool(team.departed)
    leaving = {"active": [{"retire": True}], "retired": [{"reinstate": True}]}
    return [
        {"rename-force": True, "rename-fighters": rostered},
        {"ransom": lost, "swap-captives": lost and holding, "release": lost or holding},
        {
            "adjust-fighter": anyone,
            "adjust-caches": True,
            "grant-points": rostered and team.status == "active",
            "adjust-points": True,
        },
        *leaving.get(team.status, ()),
    ]


def team_waiting(season: Season, team: KillTeam) -> Iterator[Waiting]:
    def waiting(text: str, label: str, kind: str) -> Waiting:
        return Waiting(team.id, text, Link(label, kind=kind, answers={"force": team.id}))

    if not can_play(season, team):
        return
    if team.on_paper:
        yield waiting("This team's roster is kept on paper.", "Enter the roster", "enlist")
    if team.supplies:
        points = counted(budget(book_for(season.overlay), team), "point")
        what, verb = ("gear swaps", "Swap") if team.supplies.swaps_only else (points, "Spend")
        yield waiting(f"Resupply waiting: {what}.", verb, "resupply")
    if taken := [one for one in team.fighters.values() if one.captor]:
        names = listed(f"{one.name} (by {season.name_of(one.captor)})" for one in taken)
        yield waiting(f"Held captive: {names}.", "Pay a ransom", "ransom")
    if held := [one for one in captives(season) if one.captor == team.id]:
        names = listed(f"{one.fighter.name} ({one.team.name})" for one in held)
        yield waiting(f"Holding {names}.", "Release", "release")
