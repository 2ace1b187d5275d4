"""Renaming and reordering a team's fighters, which is free at any time."""

from dataclasses import replace

from ...campaign import Campaign
from ...choosing import choose_force
from ...interview import Interview, Procedure
from ...names import tidy
from ...questions import Option, Picks, Text
from ..book import book_for
from ..team import teams
from .effects import FighterRenamed, FightersReordered


def rename_fighters(ask: Interview, campaign: Campaign) -> None:
    team = choose_force(ask, (one for one in teams(campaign) if one.fighters), "Kill team")
    types, fighters = book_for(campaign.overlay).codex(team.faction).types, team.fighters.values()
    names = ask.each(
        fighters, lambda one: ask(Text(f"name:{one.id}", types[one.type].name, default=one.name))
    )
    options = tuple(Option(one.id, name) for one, name in zip(fighters, names, strict=True))
    hint = "Pick fighters in the order that they should head the roster."
    question = Picks("order", "New order", options, default=(), hint=hint, optional_detail=True)
    order = ask(replace(question, offered_as="Change their order"))
    ask.title(f"{'Reordered' if order else 'Renamed'} the fighters of {team.name}")
    for fighter, name in zip(fighters, map(tidy, names), strict=True):
        if name != fighter.name:
            ask.record(FighterRenamed(team.id, fighter.id, name, fighter.name))
    if order:
        ask.record(FightersReordered(team.id, order))


RENAME = Procedure("rename-fighters", "Rename or reorder fighters", rename_fighters)
