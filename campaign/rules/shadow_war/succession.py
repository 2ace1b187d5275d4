"""A team without a leader finds another, or disbands."""

from ..campaign import Campaign, StandingChanged
from ..interview import Interview
from ..questions import Choice, Option
from .captives import free_all
from .effects import CachesChanged, TookCommand
from .team import KillTeam


def succeed(ask: Interview, campaign: Campaign, team: KillTeam) -> None:
    able = [one for one in team.fighters.values() if one.role in ("trooper", "specialist")]
    if candidates := [one for one in able if not one.captor] or able:
        options = tuple(Option(one.id, one.name, one.role.capitalize()) for one in candidates)
        prompt = "The leader is gone. Who takes command"
        ask.record(TookCommand(team.id, ask(Choice(f"successor:{team.id}", prompt, options))))
        return
    ask.remark(f"Nobody is left who can lead, so {team.name} disband.", warning=True)
    ask.record(StandingChanged(team.id, "disbanded"))
    if team.caches:
        ask.record(CachesChanged(team.id, -team.caches, "as they disbanded"))
    free_all(ask, campaign, team.id)
