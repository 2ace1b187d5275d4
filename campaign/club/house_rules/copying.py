"""Taking over another campaign's rules."""

from ..batch import Batch
from ..packs import has_rules_of_its_own, pack_of, take_pack
from ..season import Season
from ..view import ClubView


def lenders(club: ClubView, season: Season) -> dict[str, str]:
    """The names, by id, of the club's other campaigns of this game, latest first."""
    others = reversed(club.state.campaigns.values())
    return {i.id: i.name for i in others if i.game == season.info.game and i.id != season.id}


def has_rules_to_lend(season: Season) -> bool:
    return has_rules_of_its_own(season)


def copy_rules(batch: Batch, source: str, target: str) -> None:
    lender = batch.season(source)
    if has_rules_to_lend(lender):
        take_pack(batch, target, pack_of(lender))
    batch.label = f"Copied the rules of {lender.info.name}"
