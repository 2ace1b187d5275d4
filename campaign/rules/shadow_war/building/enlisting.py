"""Enlisting a kill team: a new one, one mid-campaign, one kept on paper, or one yet to play."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...campaign import Campaign, Noted
from ...choosing import unused_force_name
from ...codec import to_json
from ...interview import Interview, Link, Procedure
from ...problems import Verdict
from ...questions import Choice, Document, Option, Text, Who
from ..book import Book, book_for
from ..rewards import Earned, late_joiners_reward, pay_caches
from ..team import Fighter, Gear, KillTeam, hatred_names, team_of, teams
from .editing import afresh, at_list_prices
from .effects import RosterEntered, RosterRevised, TeamEnlisted
from .inspection import named_by_type, refuse_unknown
from .quartermaster import Quartermaster
from .roster import Roster, as_it_stands, check_roster, roster_value, stores_for

_MUCH_UNSPENT = 0.1  # of the budget


def veterans_in(
    campaign: Campaign, faction: str, finished: bool
) -> Iterator[tuple[KillTeam, Fighter]]:
    """The survivors of that faction's teams whose campaigning is over, with hatreds by name."""
    for team in teams(campaign):
        if team.faction == faction and (finished or campaign.victor or team.status != "active"):
            for one in team.fighters.values():
                named = tuple(hatred_names(campaign, one))
                yield team, replace(one, hatreds=(), other_hatreds=named)


def veteran(book: Book, roster: Roster, fighter: Fighter, story: Iterable[str]) -> Fighter:
    """Call of the Promethium Sprawl: a copy with advances, skills and gear, at list prices."""
    refuse_unknown(book, roster.faction, [fighter])
    stores = stores_for(book, roster)
    rested = replace(
        afresh(_paying_for_extras(stores, fighter)),
        injuries=(),
        adjustments={},
        missions=0,
        frenzy=False,
        hatreds=(),
        other_hatreds=fighter.other_hatreds if book.settings.veterans_keep_hatreds else (),
        recovering=False,
        captor="",
        story=(*fighter.story, *story),
    )
    return at_list_prices(stores, rested)


def _paying_for_extras(stores: Quartermaster, fighter: Fighter) -> Fighter:
    """Only their type's own wargear is free, and not what a promotion issued."""
    free = stores.codex.types[fighter.type].wargear

    def is_extra(gear: Gear) -> bool:
        return gear.item not in free and stores.price(fighter, gear.item) is not None

    gear = (replace(one, starting=False) if is_extra(one) else one for one in fighter.gear)
    return replace(fighter, gear=tuple(gear))


def founding_points(campaign: Campaign, team: str = "") -> int:
    points = book_for(campaign.overlay).settings.starting_points
    return points + late_joiners_reward(campaign, team).points


def check_entry(roster: Roster, book: Book, points: int | None = None) -> Verdict:
    """The campaign sets the points limit, whatever a written list says."""
    return check_roster(replace(roster, limit=points), book)


def misgivings(roster: Roster, book: Book, points: int | None) -> list[str]:
    """What is legal, but seldom meant."""
    found, choices = [], book.codex(roster.faction).faction.sub_factions
    if points and (left := points - roster_value(book, roster)) >= _MUCH_UNSPENT * points:
        found.append(f"{left:,} points are unspent. They are lost at the first game.")
    if choices and roster.sub_faction not in choices:
        usual = choices[_likeliest_sub_faction(book, roster)].name
        found.append(
            f"Choose a sub-faction, which decides their skills, or they enlist as {usual}."
        )
    return found


def _is_unblooded(campaign: Campaign, team: KillTeam) -> bool:
    has_played = any(game.side_of(team.id) for game in campaign.games.values())
    return team.status == "active" and not has_played


def revision_link(campaign: Campaign, team: KillTeam) -> Link | None:
    """A team's list is its own to change until its first game."""
    if team.on_paper or not _is_unblooded(campaign, team):
        return None
    book, as_new = (
        book_for(campaign.overlay),
        replace(as_it_stands(team), mid_campaign=False, caches=0),
    )
    has_past = not check_entry(as_new, book, founding_points(campaign, team.id)).legal
    roster = to_json(replace(as_new, mid_campaign=has_past))
    return Link("Edit the list", kind=ENLIST.kind, answers={"force": team.id, "roster": roster})


def enlist(ask: Interview, campaign: Campaign) -> None:
    book = book_for(campaign.overlay)
    if known := _known_team(ask, campaign):
        roster = _roster(ask, campaign, book, known.id)
        verb, effect = ("Entered", RosterEntered) if known.on_paper else ("Edited", RosterRevised)
        ask.title(f"{verb} the roster of {known.name}")
        faction, sub_faction = roster.faction, roster.sub_faction
        ask.record(effect(known.id, faction, sub_faction, roster.fighters, roster.platform))
        return
    name, player, roster = ask.together(
        lambda: unused_force_name(ask, campaign, Text("name", "Team name")),
        lambda: ask(Who("player", "Player")),
        lambda: _roster(ask, campaign, book, ask.id),
    )
    ask.title(f"Enlisted {name}")
    team = KillTeam(
        ask.id,
        name,
        player,
        roster.faction,
        sub_faction=roster.sub_faction,
        fighters={fighter.id: fighter for fighter in roster.fighters},
        platform=roster.platform,
        caches=max(0, min(roster.caches, book.settings.cache_target)),
    )
    late = [] if roster.mid_campaign else [Earned(late_joiners_reward(campaign), "joining late")]
    ask.record(TeamEnlisted(team))
    pay_caches(ask, campaign, team.id, late)


def _known_team(ask: Interview, campaign: Campaign) -> KillTeam | None:
    options = (Option("", "A new team"), *(Option(team.id, team.name) for team in teams(campaign)))
    question = Choice("force", "Roster for", options, default="", optional_detail=True)
    team = team_of(campaign, ask(question))
    if team and not team.on_paper and not _is_unblooded(campaign, team):
        ask.refuse(f"{team.name} are under way, so their list changes only in a Resupply.")
    return team


def _roster(ask: Interview, campaign: Campaign, book: Book, team: str) -> Roster:
    roster = ask(Document("roster", "Roster", Roster))
    refuse_unknown(book, roster.faction, roster.fighters)
    ids = {fighter.id for fighter in roster.fighters}
    serving = {key for other in teams(campaign) if other.id != team for key in other.fighters}
    if len(ids) < len(roster.fighters) or ids & serving:
        ask.refuse("A fighter on this roster is already in the campaign.")
    roster = _with_sub_faction(ask, book, roster)
    if note := ask.insist(check_entry(roster, book, founding_points(campaign, team)).problems):
        ask.record(Noted(f"The organiser allowed this roster: {note}", (team,)))
    named = named_by_type(book.codex(roster.faction), roster.fighters)
    return replace(roster, fighters=tuple(named))


def _with_sub_faction(ask: Interview, book: Book, roster: Roster) -> Roster:
    """A written list need not say, but skills cannot be rolled without one."""
    choices = book.codex(roster.faction).faction.sub_factions
    if not choices or roster.sub_faction in choices:
        return roster
    usual = _likeliest_sub_faction(book, roster)
    options = tuple(Option(key, one.name) for key, one in choices.items())
    chosen = ask(Choice("sub-faction", "Sub-faction", options, default=usual))
    ask.remark(f"The list names no sub-faction, so it is entered as {choices[chosen].name}.")
    return replace(roster, sub_faction=chosen)


def _likeliest_sub_faction(book: Book, roster: Roster) -> str:
    def faults(key: str) -> int:
        return len(check_entry(replace(roster, sub_faction=key), book).problems)

    return min(book.codex(roster.faction).faction.sub_factions, key=faults)


ENLIST = Procedure("enlist", "Enlist a kill team", enlist, drafted=True, about=("force",))
