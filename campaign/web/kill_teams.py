"""Kill teams on a phone: building one, and its Resupply."""

from collections.abc import Iterator
from dataclasses import replace

from starlette.responses import Response

from ..app.kill_teams.builder import TeamBuilder, still_to_do
from ..app.player import PlayerApp
from ..club.journal import Stale
from ..club.season import Season
from ..rules.interview import Link
from ..rules.names import tidy
from ..rules.problems import Refusal
from ..rules.shadow_war.book import book_for
from ..rules.shadow_war.building.enlisting import revision_link
from ..rules.shadow_war.building.equipment import carried, find_gear, without_gear
from ..rules.shadow_war.building.quartermaster import Offer
from ..rules.shadow_war.building.workbench import Resupplying
from ..rules.shadow_war.cards import FighterCard, team_sheet, weapon_card
from ..rules.shadow_war.introductions import introductions
from ..rules.shadow_war.team import Fighter, Gear, KillTeam, team_of
from ..rules.wording import dotted
from .building import about, one_of
from .family import Family
from .home import address_of
from .visit import Page, Visit


def _cards(season: Season, force: str) -> tuple[str, tuple[FighterCard, ...]]:
    team = team_of(season, force)
    sheet = team_sheet(season, team) if team and not team.on_paper else None
    return (dotted(sheet.faction, sheet.sub_faction), sheet.cards) if sheet else ("", ())


def _builds(app: PlayerApp) -> Iterator[Link]:
    yield Link("Build a kill team", kind="enlist", answers={"player": app.player.id})
    for team in (one for one in app.forces() if isinstance(one, KillTeam)):
        link = revision_link(app.season, team)
        if link and not link.answers["roster"].get("mid_campaign"):
            yield replace(link, label=f"{link.label} of {team.name}")


def _builder(visit: Visit) -> TeamBuilder:
    builder = TeamBuilder(visit.editor)
    builder.selected = visit.wants("fighter")
    return builder


def _show(visit: Visit) -> Response:
    builder, app = _builder(visit), visit.app
    builder.reprice()
    if builder.needs_faction:
        factions = app.game.factions(app.season.rules)
        about_each = introductions(book_for(app.season.overlay))
        return visit.page(
            "factions.html", editor=visit.editor, factions=factions, introductions=about_each
        )
    bench = builder.bench
    return visit.page(
        "fighter.html" if builder.fighter else "team.html",
        editor=visit.editor,
        bench=bench,
        fighter=builder.fighter,
        held=carried(bench.codex, builder.fighter) if builder.fighter else (),
        resupply=bench if isinstance(bench, Resupplying) else None,
        earnings=() if builder.fighter or visit.editor.answers.get("changes") else builder.earnings,
        to_do=still_to_do(visit.editor.progress),
        card_of=lambda gear: weapon_card(bench.codex, gear),
    )


def _in_hand(visit: Visit) -> tuple[TeamBuilder, Fighter]:
    builder = _builder(visit)
    if builder.fighter is None:
        raise Stale
    return builder, builder.fighter


def _insist(objection: str) -> None:
    if objection:
        raise Refusal(objection)


def _offered(visit: Visit, offers: list[Offer]) -> Gear:
    offer = one_of(offers, lambda one: one.name, about(visit))
    _insist(offer.barred)
    return offer.gear


def _gear(fighter: Fighter, key: str) -> Gear:
    if not (gear := find_gear(fighter, key)):
        raise Stale
    return gear


# The whole team


def _choose_faction(visit: Visit) -> None:
    builder, app = _builder(visit), visit.app
    if builder.needs_faction:
        builder.choose_faction(one_of(app.game.factions(app.season.rules), str, about(visit)))


def _choose_sub_faction(visit: Visit) -> None:
    builder = _builder(visit)
    chosen = one_of(builder.bench.codex.faction.sub_factions, str, visit.text("value"))
    builder.save(replace(builder.roster, sub_faction=chosen))


def _hire(visit: Visit) -> str:
    builder = _builder(visit)
    candidate = one_of(builder.bench.candidates(), lambda one: one.type, about(visit))
    _insist(candidate.barred)
    builder.hire(candidate.type)
    return visit.link(fighter=builder.selected)


def _mount(visit: Visit) -> None:
    builder = _builder(visit)
    builder.mount(_offered(visit, builder.bench.platform_offers()) if about(visit) else None)


def _trade(visit: Visit) -> None:
    if isinstance(bench := _builder(visit).bench, Resupplying):
        _insist(bench.trade_objection if about(visit) else "")
        visit.editor.update(bench.trading(bool(about(visit))))


def _confirm(visit: Visit) -> str:
    """Back to the game whose muster was waiting for it, if there is one."""
    entry = visit.editor.confirm()
    games = visit.app.open_games(force := entry.answers.get("force") or entry.id)
    return address_of(visit, games[0]) if games else f"/force/{force}"


# The fighter in hand


def _describe(visit: Visit) -> None:
    """What is settled on recruitment."""
    (builder, fighter), value = _in_hand(visit), tidy(visit.text("value"))
    codex = builder.bench.codex
    _insist("" if builder.bench.is_new(fighter) else "That was settled when they were recruited.")
    if about(visit) == "mark":
        builder.edit(lambda one: replace(one, mark=one_of(("", *codex.faction.marks), str, value)))
    elif about(visit) == "bonus":
        bonus = one_of(("", *codex.types[fighter.type].bonus_choice), str, value)
        builder.edit(lambda one: replace(one, bonus=bonus))
    else:
        builder.edit(lambda one: replace(one, name=value))


def _buy(visit: Visit) -> None:
    (builder, fighter), onto = _in_hand(visit), visit.text("gear")
    bench = builder.bench
    offers = bench.fitting_offers(fighter, _gear(fighter, onto)) if onto else bench.offers(fighter)
    builder.buy(_offered(visit, offers), onto)


def _part_with(visit: Visit) -> None:
    builder, fighter = _in_hand(visit)
    gear = _gear(fighter, about(visit))
    _insist("" if builder.bench.can_part_with(fighter, gear) else "That stays with its fighter.")
    builder.edit(lambda one: without_gear(one, gear.id))


def _hand_over(visit: Visit) -> None:
    builder, fighter = _in_hand(visit)
    gear = _gear(fighter, visit.text("gear"))
    receivers = builder.bench.receivers(fighter, gear)
    receiver, objection = one_of(receivers, lambda one: one[0].id, visit.text("value"))
    _insist(objection)
    builder.hand_over(gear.id, receiver.id)


def _duplicate(visit: Visit) -> str:
    builder, fighter = _in_hand(visit)
    _insist(builder.bench.copying_objection(fighter))
    builder.duplicate()
    return visit.link(fighter="")


def _remove(visit: Visit) -> str:
    builder, fighter = _in_hand(visit)
    _insist(builder.bench.removal_objection(fighter))
    builder.remove()
    return visit.link(fighter="")


_CHANGES = {
    "faction": _choose_faction,
    "sub-faction": _choose_sub_faction,
    "hire": _hire,
    "mount": _mount,
    "trade": _trade,
    "confirm": _confirm,
    "describe": _describe,
    "buy": _buy,
    "part-with": _part_with,
    "hand-over": _hand_over,
    "duplicate": _duplicate,
    "remove": _remove,
}
FAMILY = Family("fighter", _cards, _builds, Page(_show, _CHANGES))
