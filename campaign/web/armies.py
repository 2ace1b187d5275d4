"""Armies on a phone: drawing up a list, or revising one."""

from collections.abc import Iterator
from dataclasses import replace

from starlette.responses import Response

from ..app.armies import ArmyDraft
from ..app.player import PlayerApp
from ..club.armies.actions import list_answers
from ..club.armies.editing import with_pick
from ..club.armies.sheets import army_of, current_sheet, usual_list
from ..club.armies.wording import size_words, total_words
from ..club.season import Season
from ..rules.army import Offer, Unit, UnitCard
from ..rules.interview import Link
from ..rules.names import tidy
from ..rules.wording import dotted
from .building import about, one_of
from .family import Family
from .visit import Page, Visit, whole_number


def _cards(season: Season, force: str) -> tuple[str, tuple[UnitCard, ...]]:
    army, sheet = army_of(season, force), current_sheet(season, force)
    if not (army and sheet and (named := usual_list(army))):
        return "", ()
    about = f"{sheet.faction}: the list “{named.name}”, costing {total_words(sheet)}"
    units = tuple(card for group in sheet.groups for card in group.units)
    return dotted(about, *size_words(sheet)), units


def _builds(app: PlayerApp) -> Iterator[Link]:
    season = app.season
    for army in filter(None, (army_of(season, force.id) for force in app.forces())):
        for named in (one for one in army.lists_by_use if not one.retired):
            answers = list_answers(season, named.latest.roster, army.id, named.id)
            yield Link(f"Revise {army.name}: {named.name}", kind="army-list", answers=answers)
    answers = {key: answer for key, answer in list_answers(season).items() if answer is not None}
    yield Link("Build an army", kind="army-list", answers=answers | {"player": app.player.id})


def _builder(visit: Visit) -> ArmyDraft:
    return ArmyDraft(visit.app, visit.editor)


def _key(offer: Offer) -> str:
    return f"{offer.unit.entry}/{offer.unit.size}/{offer.unit.allied:d}"


def _show(visit: Visit) -> Response:
    builder = _builder(visit)
    if not builder.has_faction:
        factions = builder.game.factions(builder.rules)
        return visit.page("factions.html", editor=visit.editor, factions=factions)
    sheet = builder.sheet()
    card = next((one for one in sheet.units if one.unit.id == visit.wants("unit")), None)
    shown = {"editor": visit.editor, "builder": builder, "sheet": sheet, "key_of": _key}
    return visit.page("unit.html" if card else "list.html", card=card, **shown)


def _in_hand(visit: Visit) -> tuple[ArmyDraft, Unit]:
    builder = _builder(visit)
    return builder, one_of(builder.roster.units, lambda one: one.id, visit.wants("unit"))


def _choose_faction(visit: Visit) -> None:
    if not (builder := _builder(visit)).has_faction:
        builder.choose_faction(one_of(builder.game.factions(builder.rules), str, about(visit)))


def _set_limit(visit: Visit) -> None:
    _builder(visit).set_limit(max(visit.number("value"), 1))


def _choose(visit: Visit) -> None:
    builder = _builder(visit)
    choice = one_of(builder.choices(), lambda one: one.id, about(visit))
    option = one_of(choice.options, lambda one: one.id, visit.text("value"))
    builder.save(replace(builder.roster, choices={**builder.roster.choices, choice.id: option.id}))


def _recruit(visit: Visit) -> str:
    builder = _builder(visit)
    offer = one_of((offer for offer, _ in builder.offers()), _key, about(visit))
    return visit.link(unit=builder.recruit(offer.unit).id)


def _confirm(visit: Visit) -> str:
    builder = _builder(visit)
    if builder.is_unchanged():
        visit.editor.abandon()
        return "/"
    return f"/force/{builder.confirm()}"


def _rename(visit: Visit) -> None:
    builder, unit = _in_hand(visit)
    builder.update(replace(unit, name=tidy(visit.text("value"))))


def _resize(visit: Visit) -> None:
    builder, unit = _in_hand(visit)
    sizes = (offer.unit.size for offer in builder.sizes(unit))
    builder.update(replace(unit, size=one_of(sizes, str, about(visit))))


def _pick(visit: Visit) -> None:
    (builder, unit), (count, _, key) = _in_hand(visit), about(visit).partition(" ")
    upgrades = builder.upgrades(unit)
    upgrade = one_of(upgrades, lambda one: one.id, key)
    builder.update(
        with_pick(unit, upgrade, min(max(whole_number(count), 0), upgrade.most), upgrades)
    )


def _duplicate(visit: Visit) -> str:
    builder, unit = _in_hand(visit)
    builder.recruit(unit)
    return visit.link(unit="")


def _remove(visit: Visit) -> str:
    builder, unit = _in_hand(visit)
    builder.remove(unit)
    return visit.link(unit="")


_CHANGES = {
    "faction": _choose_faction,
    "limit": _set_limit,
    "choose": _choose,
    "recruit": _recruit,
    "confirm": _confirm,
    "rename": _rename,
    "resize": _resize,
    "pick": _pick,
    "duplicate": _duplicate,
    "remove": _remove,
}
FAMILY = Family("unit", _cards, _builds, Page(_show, _CHANGES))
