"""Every price in a campaign's catalogue as one flat list, and changing many at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...rules.amendable import SHARED, EditableRule, RuleField
from ...rules.army import ArmyGame
from ...rules.wording import counted
from ..batch import Batch
from ..season import Season
from .editing import Edit, answers_for

EVERY_FACTION = "All"


@dataclass(frozen=True, eq=False)
class Price:
    faction: str  # an id, or SHARED
    faction_name: str
    rule: EditableRule
    field: RuleField

    @property
    def name(self) -> str:
        return (self.rule.unit or self.rule).name

    @property
    def names(self) -> Sequence[str]:
        row = self.rule.unit or self.rule.original
        return row.names if row else (self.name,)

    @property
    def part(self) -> str:
        """Its size, option or model; empty for something that has one price."""
        return self.field.price_of or ""

    @property
    def title(self) -> str:
        return f"{self.name}, {self.part}" if self.part else self.name

    @property
    def points(self) -> int | None:
        points: int | None = self.field.value
        return points


@dataclass(frozen=True)
class NewPrice:
    price: Price
    points: int


def has_prices(season: Season) -> bool:
    return season.game.family == ArmyGame.family


def prices(season: Season) -> Iterator[Price]:
    """In the book's order, with what every faction shares at the end."""
    rules = season.game.amendable()
    for faction, name in {**rules.factions(season.rules), SHARED: EVERY_FACTION}.items():
        for group in rules.groups(faction, season.rules):
            for rule in group.rules:
                priced = (field for field in rule.fields if field.price_of is not None)
                yield from (Price(faction, name, rule, field) for field in priced)


def take_prices(batch: Batch, campaign: str, news: Sequence[NewPrice]) -> None:
    """They become house rules, but for any that is the book's price again."""
    season, amendments = batch.season(campaign), []
    in_order = sorted(news, key=lambda one: one.price.rule.path)
    for _, (first, *others) in groupby(in_order, key=lambda one: one.price.rule.path):
        values = {one.price.field.path: one.points for one in (first, *others)}
        edit = Edit.of(season, first.price.faction, first.price.rule)
        amendments += edit.amendments(season, values)
    batch.do(campaign, "house-rules", answers_for(amendments))
    batch.label = f"Took in {counted(len(news), 'new price')}"
