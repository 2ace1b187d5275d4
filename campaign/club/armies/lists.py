"""Raising an army, and drawing up, revising, renaming and retiring its lists."""

import datetime
from collections.abc import Iterable

from ...rules.army import ArmyGame, ArmyList
from ...rules.campaign import Noted
from ...rules.catalogue import BOOK, Overlay
from ...rules.game import GAMES
from ...rules.interview import Interview
from ...rules.names import same_name
from ...rules.questions import Choice, Day, Document, Option, Text, Who, YesNo
from ..state import ClubState
from .effects import ArmyEdited, ArmyRaised, ListEdited, ListSaved
from .list_names import name_for_size, name_when_saved
from .records import Army, NamedList, Revision
from .sheets import army_game

MOST_POINTS = 99_999


def save_list(ask: Interview, club: ClubState) -> None:
    options = (Option("", "A new army"), *_options(club.armies.values()))
    army = club.armies.get(ask(Choice("army", "Army", options, default="", optional_detail=True)))
    is_new = army is None
    games = tuple(Option(key, one.title) for key, one in GAMES.items())
    game = army_game(army.game if army else ask(Choice("game", "Game", games)))
    house_rules = ask(Document("house-rules", "House rules", Overlay, default=BOOK))
    roster = _roster(ask, game, club.figures + house_rules, army)
    army = army or _new_army(ask, club, game, roster.faction)
    options = (Option("", "A new list"), *_options(army.lists_by_use))
    revised = army.list_with(ask(Choice("list", "List", options, default="", optional_detail=True)))
    name = _list_name(ask, army, revised, name_when_saved(army, revised, roster.limit))
    name = name_for_size(name, roster.limit, army)  # a correction or a file brings the old name
    date = ask(Day("date", "Date", default=datetime.date.today(), optional_detail=True))
    note = ask(Text("note", "Why it changed", default="", optional_detail=True))
    overruled = ask.insist(game.check(roster, club.figures + house_rules).problems)

    if is_new:
        ask.title(f"Raised {army.name}")
        ask.record(ArmyRaised(army))
    else:
        ask.title(f'{"Revised" if revised else "Drew up"} "{name}" for {army.name}')
    revision = Revision(ask.id, date, roster, house_rules, note, overruled)
    ask.record(ListSaved(army.id, revised.id if revised else ask.id, name, revision))
    if overruled:
        ask.record(Noted(f"The organiser allowed this list: {overruled}", (army.id,)))


def rename_army(ask: Interview, club: ClubState) -> None:
    army = choose_army(ask, club)
    name, player = ask.together(
        lambda: _army_name(ask, club, army.game, army),
        lambda: ask(Who("player", "Player", default=army.player)),
    )
    ask.title(f"Edited {name}")
    ask.record(ArmyEdited(army.id, name, player, army.name))


def rename_list(ask: Interview, club: ClubState) -> None:
    army, named = _choose_list(ask, club)
    name = _list_name(ask, army, named, named.name)
    ask.title(f'Renamed the list "{named.name}"')
    ask.record(ListEdited(army.id, named.id, name, named.retired, named.name))


def retire_list(ask: Interview, club: ClubState) -> None:
    army, named = _choose_list(ask, club)
    hint = "A retired list keeps its revisions and its battles."
    retired = ask(YesNo("retired", "Retired", default=not named.retired, hint=hint))
    ask.title(f'{"Retired" if retired else "Brought back"} the list "{named.name}"')
    ask.record(ListEdited(army.id, named.id, named.name, retired, named.name))


def _new_army(ask: Interview, club: ClubState, game: ArmyGame, faction: str) -> Army:
    name, player = ask.together(
        lambda: _army_name(ask, club, game.id, None), lambda: ask(Who("player", "Player"))
    )
    return Army(ask.id, name, player, game.id, faction)


def _roster(ask: Interview, game: ArmyGame, rules: Overlay, army: Army | None) -> ArmyList:
    roster = ask(Document("roster", "List", ArmyList))
    if army and roster.faction != army.faction:
        ask.refuse(f"This list is of another faction than {army.name}. Make it a new army.")
    if not army and roster.faction and roster.faction not in game.factions(rules):
        ask.refuse(f'{game.title} has no army list called "{roster.faction}".')
    if not 0 < roster.limit <= MOST_POINTS:
        ask.refuse(f"The points limit must be from 1 to {MOST_POINTS:,}.")
    if not roster.units:
        ask.refuse("Add at least one unit. Until then the list stays a draft.")
    if len({unit.id for unit in roster.units} - {""}) < len(roster.units):
        ask.refuse("The same unit is in this list twice.")
    return roster


def _army_name(ask: Interview, club: ClubState, game: str, own: Army | None) -> str:
    name = ask(Text("name", "Army name", default=own.name if own else None))
    for other in club.armies.values():
        if other is not own and other.game == game and same_name(other.name, name):
            ask.refuse(f"The club already has an army called {other.name}.")
    return name


def _list_name(ask: Interview, army: Army, own: NamedList | None, usual: str) -> str:
    name = ask(Text("list-name", "List name", default=usual))
    for other in army.lists:
        if other is not own and same_name(other.name, name):
            ask.refuse(f'{army.name} already has a list called "{other.name}".')
    return name


def _options(things: Iterable[Army | NamedList]) -> tuple[Option, ...]:
    return tuple(Option(one.id, one.name) for one in things)


def choose_army(ask: Interview, club: ClubState) -> Army:
    return club.armies[ask(Choice("army", "Army", _options(club.armies.values())))]


def _choose_list(ask: Interview, club: ClubState) -> tuple[Army, NamedList]:
    army = choose_army(ask, club)
    chosen = ask(Choice("list", "List", _options(army.lists_by_use)))
    return army, next(one for one in army.lists if one.id == chosen)
