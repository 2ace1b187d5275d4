"""The campaign or force that a command line names."""

import re
from collections.abc import Mapping
from typing import TypeVar

from ..club.armies.sheets import army_of
from ..club.club import Club
from ..club.season import Season
from ..rules.campaign import Force
from ..rules.names import same_name, spelling
from ..rules.problems import Refusal
from ..rules.wording import either, listed

T = TypeVar("T")


def season_named(club: Club, name: str | None, game: str = "") -> Season:
    """With no name, the club's only campaign, or its only open one of the given game."""
    campaigns = list(club.state.campaigns.values())
    if not campaigns:
        raise Refusal("This club has no campaign yet. Add one with “shadowwar new”.")
    if name is not None:
        return club.season(one_named(name, {one.name: one.id for one in campaigns}, "campaign"))
    fitting = [one for one in campaigns if one.game == game and not one.archived] or campaigns
    if len(fitting) > 1:
        names = listed(f"“{one.name}”" for one in fitting)
        raise Refusal(f"Say which campaign with --campaign NAME. This club has {names}.")
    return club.season(fitting[0].id)


def insist_campaign(club: Club, name: str | None) -> None:
    """For a command that takes in every campaign anyway: a wrong name may mean a wrong club."""
    if name is not None:
        season_named(club, name)


def force_named(season: Season, name: str) -> Force:
    forces = {force.name: force for force in season.forces.values()}
    return one_named(name, forces, season.game.force_word)


def list_named(season: Season, force: Force, name: str | None) -> str:
    """The id of one of an army's lists; empty for its usual one."""
    army = army_of(season, force.id)
    lists = {one.name: one.id for one in army.lists} if army else {}
    return "" if name is None else one_named(name, lists, "list")


def one_named(name: str, things: Mapping[str, T], what: str) -> T:
    """Some of a name's words will do, but only whole ones: "Season 1" is not "Season 12"."""
    if name in things:
        return things[name]
    words = re.compile(rf"(?<!\w){re.escape(spelling(name))}(?!\w)")
    found = [one for one in things if same_name(one, name)]
    found = found or [one for one in things if name.strip() and words.search(spelling(one))]
    if len(found) == 1:
        return things[found[0]]
    choices = either(f"“{one}”" for one in found or things)
    if found:
        raise Refusal(f"“{name}” could be {choices}. Write more of the name.")
    raise Refusal(f"There is no {what} called “{name}”." + f" Choose {choices}." * bool(things))
