"""What each fighter has done that might earn an award."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ..campaign import Campaign
from ..effects import Effect
from ..game import Feat
from ..wording import counted, listed
from .battle.record import Mustered
from .records import everyone, takedowns


def feats(campaign: Campaign, effects: Iterable[Effect[Campaign]]) -> Iterator[Feat]:
    effects = list(effects)
    for one in takedowns(campaign, effects):
        citation = f"{one.fighter.name}, with {counted(one.takedowns, 'takedown')}"
        yield Feat("Most takedowns", one.team.id, citation, one.takedowns)
    sides = (side for one in effects if isinstance(one, Mustered) for side in one.sides)
    games = Counter(fighter for side in sides for fighter in side.fighters)
    for team in campaign.forces:
        names = everyone(campaign, team)
        most = max((games[fighter] for fighter in names), default=0)
        longest = [name for fighter, name in names.items() if games[fighter] == most]
        citation = f"{listed(longest)}, with {counted(most, 'game')}"
        yield Feat("Longest-serving fighter", team, citation, most)
