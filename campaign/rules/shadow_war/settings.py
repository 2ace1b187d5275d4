"""The numbers, switches and standing rewards that a club can set."""

from typing import Self

from pydantic import Field, model_validator

from ..catalogue import Facts
from ..problems import Refusal


class Settings(Facts):
    """What a club can change. Each title is shown in the house rules editor."""

    starting_points: int = Field(title="Points for a new kill team", ge=1)
    cache_target: int = Field(title="Caches needed before the deciding game", ge=1)
    resupply_points: int = Field(title="Resupply budget", ge=0)
    traded_cache_points: int = Field(title="Points for a traded cache", ge=0)
    scavenger_points: int = Field(title="Points for each Scavenger", ge=0)
    hidden_cache_points: int = Field(title="Points for a Hidden Cache", ge=0)
    double_hidden_cache_points: int = Field(title="Points when both roll Hidden Cache", ge=0)
    lost_captive_points: int = Field(title="Captor's points when captives are lost", ge=0)
    advance_value: int = Field(title="Value of a characteristic advance", ge=0)
    skill_value: int = Field(title="Value of a skill", ge=0)
    operative_caches: int = Field(title="Caches to hire a special operative", ge=0)
    ransom_caches: int = Field(title="Caches to ransom a captive", ge=0)
    win_bonus_caches: int = Field(title="Caches added to the winner's D3", ge=0)
    draw_caches: int = Field(title="Caches for a draw", ge=0)
    loss_caches: int = Field(title="Caches for a loss", ge=0)
    advances_per_game: int = Field(title="Fighters who advance after each game", ge=0, le=5)
    marks_to_promote: int = Field(title="Mission Completed marks to be promoted", ge=1, le=9)
    only_deployed_count: bool = Field(title="Only deployed fighters count for rewards")
    recruits_never_swap: bool = Field(title="No fighter of the new recruit role may swap gear")
    dismissal: bool = Field(title="Fighters may be dismissed in Resupply")
    veterans_keep_hatreds: bool = Field(title="Veterans keep their hatreds")
    errata: bool = Field(title="Use the May 2017 errata")
    community_skills: bool = Field(title="Use BSData’s skill charts where the book has none")
    cache_name: str = Field(title="What a cache is called", min_length=1, max_length=24)
    caches_name: str = Field(title="What several are called", min_length=1, max_length=24)

    @model_validator(mode="after")
    def _renamed_in_full(self) -> Self:
        if (self.cache_name == "cache") != (self.caches_name == "caches"):
            raise Refusal("Give the name for one cache and the name for several.")
        return self


class Reward(Facts):
    caches: int = Field(default=0, title="Caches", ge=0, le=30)
    points: int = Field(default=0, title="Resupply points", ge=0, le=9999)

    def __bool__(self) -> bool:
        return bool(self.caches or self.points)


class RepeatedReward(Reward):
    most: int = Field(default=0, title="Times at most (0 for no limit)", ge=0, le=99)

    def times(self, count: int) -> Reward:
        count = max(0, min(count, self.most or count))
        return Reward.model_construct(caches=self.caches * count, points=self.points * count)


class UnderdogReward(RepeatedReward):
    gap: int = Field(title="For each gap in team value of", ge=1, le=9999)


class Rewards(Facts):
    """What a club gives besides the book's own. Each title is shown in the house rules editor."""

    underdog: UnderdogReward = Field(title="Underdog")
    upset: Reward = Field(title="Beating a higher team")
    bye: Reward = Field(title="A bye")
    painted: Reward = Field(title="Painted team, each game")
    late_joiner: RepeatedReward = Field(title="Late joiner, for each game missed")
