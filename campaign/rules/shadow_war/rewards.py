"""A club's standing rewards: for an underdog, an upset, a bye, paint and joining late."""

import datetime
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import median_low
from typing import NamedTuple

from ..campaign import Campaign, Played
from ..interview import Interview
from ..questions import YesNo
from .book import Book, book_for
from .building.roster import team_value
from .caches import room_for
from .effects import CachesChanged, PaintingNoted, PointsGranted
from .settings import Reward
from .team import KillTeam, team_of


class Earned(NamedTuple):
    reward: Reward
    reason: str  # as it follows "for"


def reads_other_teams(book: Book) -> bool:
    return bool(book.sequence.rewards.upset or book.sequence.rewards.late_joiner)


def places_at_stake(campaign: Campaign, date: datetime.date) -> Mapping[str, int]:
    """The table is slow to work out, so it is left alone unless an upset pays."""
    pays = book_for(campaign.overlay).sequence.rewards.upset
    return campaign.referee.places(campaign, date) if pays else {}


def standing_rewards(
    ask: Interview,
    campaign: Campaign,
    game: Played,
    places: Mapping[str, int],
    camps: Sequence[set[str]],
) -> dict[str, list[Earned]]:
    """By team, while the rosters are still as they fought. Each of the `camps` fought as one."""

    def earned_by(team: KillTeam) -> tuple[str, list[Earned]]:
        friends = next((camp for camp in camps if team.id in camp), {team.id})
        enemies = [side.force for side in game.sides if side.force not in friends]
        return team.id, list(_earned(ask, campaign, game, places, team, enemies))

    playing = filter(None, (team_of(campaign, side.force) for side in game.sides))
    return dict(ask.each(playing, earned_by))


def _earned(
    ask: Interview,
    campaign: Campaign,
    game: Played,
    places: Mapping[str, int],
    team: KillTeam,
    enemies: Sequence[str],
) -> Iterator[Earned]:
    book = book_for(campaign.overlay)
    rewards = book.sequence.rewards
    if game.kind == "bye":
        yield Earned(rewards.bye, "the bye")
        return
    won = any(side.force == team.id and side.outcome == "won" for side in game.sides)
    if rewards.underdog:
        gap = _gap_in_value(book, team, filter(None, (team_of(campaign, one) for one in enemies)))
        yield Earned(rewards.underdog.times(gap // rewards.underdog.gap), "being the underdog")
    if won and any(places[e] < places.get(team.id, 0) for e in enemies if e in places):
        yield Earned(rewards.upset, "beating a higher team")
    if rewards.painted and _is_painted(ask, team):
        yield Earned(rewards.painted, "being painted")


def _gap_in_value(book: Book, team: KillTeam, enemies: Iterable[KillTeam]) -> int:
    """To the strongest enemy. A roster kept on paper has no known value."""
    strongest = max((team_value(book, one) for one in enemies), default=0)
    return 0 if team.on_paper else strongest - team_value(book, team)


def _is_painted(ask: Interview, team: KillTeam) -> bool:
    prompt = f"{team.name} are fully painted"
    painted = ask(YesNo(f"painted:{team.id}", prompt, default=team.painted))
    if painted != team.painted:
        ask.record(PaintingNoted(team.id, painted))
    return painted


def late_joiners_reward(campaign: Campaign, joiner: str = "") -> Reward:
    """They have missed as many games as the middle team has played."""
    reward = book_for(campaign.overlay).sequence.rewards.late_joiner
    others = [team for team in campaign.active() if team.id != joiner] if reward else []
    if not others:
        return Reward()
    played = Counter(side.force for game in campaign.games.values() for side in game.sides)
    return reward.times(median_low(played[team.id] for team in others))


def pay_caches(ask: Interview, campaign: Campaign, force: str, earned: Iterable[Earned]) -> None:
    for reward, reason in earned:
        team = team_of(campaign, force)
        if team and (caches := min(reward.caches, room_for(book_for(campaign.overlay), team))):
            ask.record(CachesChanged(force, caches, f"for {reason}"))


def pay_points(ask: Interview, force: str, earned: Iterable[Earned]) -> None:
    for reward, reason in earned:
        if reward.points:
            ask.record(PointsGranted(force, reward.points, f"for {reason}", ask.id))
