"""What a result-only game or a bye does to the teams in it."""

from dataclasses import replace

from ..campaign import Campaign, Played, Prize, Side
from ..interview import Interview
from ..questions import Number
from .battle.record import GameScored
from .book import Book, book_for
from .caches import room_for
from .effects import CachesChanged, Recovered
from .rewards import pay_caches, pay_points, places_at_stake, standing_rewards
from .team import KillTeam, team_of


def take_result(ask: Interview, campaign: Campaign, game: Played) -> None:
    before = campaign.copy()
    before.games.pop(game.id, None)
    winners = {side.force for side in game.sides if side.outcome == "won"}
    earned = standing_rewards(ask, campaign, game, places_at_stake(before, game.date), [winners])
    friendly = {
        one.force
        for one in game.sides
        if campaign.referee.is_friendly(campaign, game.id, one.force)
    }
    sides = [
        replace(one, score=min(one.score, 0)) if one.score and one.force in friendly else one
        for one in game.sides
    ]
    if sides != list(game.sides):
        ask.record(GameScored(game.id, tuple(one.score for one in sides)))
    for side in sides:
        if team := team_of(campaign, side.force):
            if game.kind == "result":
                _as_reported(ask, campaign, team, side, may_win=team.id not in friendly)
            pay_caches(ask, campaign, team.id, () if team.id in friendly else earned[team.id])
            pay_points(ask, team.id, earned[team.id])


def _as_reported(
    ask: Interview, campaign: Campaign, team: KillTeam, side: Side, *, may_win: bool
) -> None:
    ask.record(*(Recovered(team.id, f.id) for f in team.fighters.values() if f.recovering))
    book, score = book_for(campaign.overlay), side.score or 0
    # A winner who lost caches spent them on operatives, and so began short of the target.
    on_target = not room_for(book, team) and side.outcome == "won" and score >= 0
    if on_target and may_win and (prize := campaign.referee.prize(campaign, team.id)):
        if paid := _paid_for_operatives(ask, book, team, prize):
            ask.record(CachesChanged(team.id, -paid, "hired operatives"))
            team = replace(team, caches=team.caches - paid)
        else:
            ask.record(prize.effect)
    if change := max(min(score, room_for(book, team)), -team.caches):
        ask.record(CachesChanged(team.id, change, "as reported"))


def _paid_for_operatives(ask: Interview, book: Book, team: KillTeam, prize: Prize) -> int:
    if not (price := book.settings.operative_caches):
        return 0
    ask.remark(f"This win takes {prize.name}, unless {team.name} hired an operative.", warning=True)
    prompt = f"Special operatives hired by {team.name}"
    return price * ask(Number(f"operatives:{team.id}", prompt, 0, team.caches // price, default=0))
