"""What a kill team's page tells a player who shops from home: points, examples and prices."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...club.season import Season
from ...rules.shadow_war.book import Book, book_for
from ...rules.shadow_war.building.editing import candidates
from ...rules.shadow_war.building.equipment import in_a_sentence
from ...rules.shadow_war.building.inspection import type_objection
from ...rules.shadow_war.building.quartermaster import Quartermaster, changed_item
from ...rules.shadow_war.building.resupply import budget, trade_objection
from ...rules.shadow_war.building.roster import as_it_stands, new_fighter, stores_for
from ...rules.shadow_war.reference import footnote
from ...rules.shadow_war.schema import ROLE_NAMES
from ...rules.shadow_war.team import KillTeam
from ...rules.wording import dotted, listed


@dataclass(frozen=True)
class Price:
    name: str
    points: int | None  # None where it is half the weapon's
    limits: str
    changed: str  # by whom, if it is not as in the book


@dataclass(frozen=True)
class PriceList:
    name: str
    buyers: str
    prices: tuple[Price, ...]


@dataclass(frozen=True)
class Shop:
    points: int | None  # None with no Resupply waiting
    swaps_only: bool
    owed: int
    for_a_cache: int  # 0 where none can be traded
    house_rules: tuple[str, ...]
    examples: tuple[tuple[str, str], ...]  # what each message does, and its text
    lists: tuple[PriceList, ...]
    trade: str = "trade a cache"  # in the club's words


def shop_for(season: Season, team: KillTeam) -> Shop | None:
    """None for a team that will not shop again, or whose roster is on paper."""
    if team.on_paper or team.status != "active" or season.info.archived:
        return None
    book = book_for(season.overlay)
    stores = stores_for(book, as_it_stands(team))
    can_trade = team.supplies and not trade_objection(team)
    return Shop(
        budget(book, team) if team.supplies else None,
        bool(team.supplies and team.supplies.swaps_only),
        team.owed,
        book.settings.traded_cache_points if can_trade else 0,
        tuple(book.departures("resupply_points", "traded_cache_points")),
        tuple(_examples(book, team, stores)),
        (_recruits(book, team), *_wargear(team, stores)),
        book.worded("trade a cache"),
    )


def _recruits(book: Book, team: KillTeam) -> PriceList:
    prices = (
        Price(one.name, one.cost, dotted(ROLE_NAMES[one.role], one.barred), one.changed)
        for one in candidates(book, as_it_stands(team))
        if one.role != "leader"
    )
    return PriceList("Recruits", "With their starting wargear", tuple(prices))


def _wargear(team: KillTeam, stores: Quartermaster) -> Iterator[PriceList]:
    """Only the lists that somebody in this team, or whom it could recruit, buys from."""
    codex, platform = stores.codex, stores.codex.faction.platform
    lists_of = {
        kind.name: stores.lists_of(new_fighter(codex, key, "", ""))
        for key, kind in codex.faction.fighters.items()
        if not type_objection(codex, team.sub_faction, key)
        or any(one.type == key for one in team.fighters.values())
    }
    for key, one in codex.faction.lists.items():
        buyers = [name for name, lists in lists_of.items() if key in lists]
        whose = "Anyone" if len(buyers) == len(lists_of) else listed(buyers)
        whose = platform.name if platform and platform.list == key else whose
        prices = tuple(
            Price(
                codex.items[item].name, ware.price, footnote(codex, ware), changed_item(codex, item)
            )
            for item, ware in one.wares.items()
            if not (ware.retired or codex.items[item].retired)
        )
        if whose and prices:
            yield PriceList(one.name, whose, prices)


def _examples(book: Book, team: KillTeam, stores: Quartermaster) -> Iterator[tuple[str, str]]:
    """In the team's own names, and each legal if sent as it stands."""
    if team.supplies and team.supplies.swaps_only:
        return
    points = budget(book, team) if team.supplies else book.settings.resupply_points
    for fighter in (one for one in team.fighters.values() if not one.captor):
        has = {one.item for one in fighter.gear}
        offers = (o for o in stores.offers(fighter) if not o.barred and o.gear.item not in has)
        if offer := next((one for one in offers if 0 < one.price <= points), None):
            yield "To rearm", f"{team.name}\n{fighter.name}: {in_a_sentence(offer.name)}"
            break
    codex = stores.codex
    for one in candidates(book, as_it_stands(team)):
        kind = codex.types[one.type]
        is_plain = not (one.barred or kind.takes_mark or kind.must_take_one_of)
        if is_plain and one.role == "trooper" and one.cost <= points:
            recruit = new_fighter(codex, one.type, "", "")
            offers = (o for o in stores.offers(recruit) if not o.barred)
            guns = (o for o in offers if codex.items[o.gear.item].kind == "basic")
            gun = next((o for o in guns if o.price <= points - one.cost), None)
            armed = f" with {in_a_sentence(gun.name)}" if gun else ""
            yield "To recruit", f"{team.name}\nrecruit {one.name}{armed}"
            break
