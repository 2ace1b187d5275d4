"""What a result-only game or a bye does to the teams in it."""

from ..campaign import Campaign, Played, Side
from ..interview import Interview
from .book import book_for
from .caches import room_for
from .effects import CachesChanged, Recovered
from .rewards import pay_caches, pay_points, places_at_stake, standing_rewards
from .team import KillTeam, team_of


def take_result(ask: Interview, campaign: Campaign, game: Played) -> None:
    before = campaign.copy()
    before.games.pop(game.id, None)
    earned = standing_rewards(ask, campaign, game, places_at_stake(before, game.date))
    for side in game.sides:
        if team := team_of(campaign, side.force):
            if game.kind == "result":
                _as_reported(ask, campaign, team, side)
            pay_caches(ask, campaign, team.id, earned[team.id])
            pay_points(ask, team.id, earned[team.id])


def _as_reported(ask: Interview, campaign: Campaign, team: KillTeam, side: Side) -> None:
    ask.record(*(Recovered(team.id, f.id) for f in team.fighters.values() if f.recovering))
    room = room_for(book_for(campaign.overlay), team)
    change = max(min(side.score or 0, room), -team.caches)
    # A winner who lost caches spent them on operatives, and so began short of the target.
    on_target = not room and side.outcome == "won" and change >= 0
    if on_target and (prize := campaign.referee.prize(campaign, team.id)):
        ask.record(prize.effect)
    if change:
        ask.record(CachesChanged(team.id, change, "as reported"))
