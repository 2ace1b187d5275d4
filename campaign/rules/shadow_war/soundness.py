"""What must hold of every kill team, whatever has been corrected or kept as played."""

from collections import Counter
from collections.abc import Iterator

from ..campaign import Campaign
from .building.equipment import pieces
from .team import KillTeam, can_hold_captives, teams


def impossible_states(campaign: Campaign) -> Iterator[str]:
    for team in (one for one in teams(campaign) if not one.on_paper):
        yield from (f"{team.name}: {fault}." for fault in _faults(campaign, team))


def _faults(campaign: Campaign, team: KillTeam) -> Iterator[str]:
    leaders = [one.name for one in team.fighters.values() if one.role == "leader"]
    if team.status == "disbanded" and leaders:
        yield f"they are disbanded, though {leaders[0]} is there to lead them"
    if team.status == "active" and len(leaders) != 1:
        yield f"they have {len(leaders) or 'no'} leaders"
    for gone in (one.fighter for one in team.departed if one.fighter.id in team.fighters):
        yield f"{gone.name} is both on the roster and gone"
    for fighter in team.fighters.values():
        if fighter.captor and not can_hold_captives(campaign, fighter.captor):
            yield f"{fighter.name} is held by a team that is not in the campaign"
        if max(Counter(gear.id for gear in pieces(fighter.gear)).values(), default=0) > 1:
            yield f"{fighter.name} has been issued the same item twice"
