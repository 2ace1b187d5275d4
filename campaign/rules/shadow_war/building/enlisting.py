"""Enlisting a kill team: a new one, one already mid-campaign, or one so far kept on paper."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...campaign import Campaign, Noted
from ...choosing import unused_force_name
from ...interview import Interview, Procedure
from ...problems import Verdict
from ...questions import Choice, Document, Option, Text, Who
from ..book import Book, book_for
from ..rewards import Earned, late_joiners_reward, pay_caches
from ..team import Fighter, KillTeam, hatred_names, team_of, teams
from .editing import afresh, at_list_prices
from .effects import RosterEntered, TeamEnlisted
from .inspection import named_by_type, refuse_unknown
from .roster import Roster, check_roster, stores_for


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
    rested = replace(
        afresh(fighter),
        adjustments={},
        missions=0,
        frenzy=False,
        hatreds=(),
        other_hatreds=fighter.other_hatreds if book.settings.veterans_keep_hatreds else (),
        recovering=False,
        captor="",
        story=(*fighter.story, *story),
    )
    return at_list_prices(stores_for(book, roster), rested)


def founding_points(campaign: Campaign) -> int:
    points = book_for(campaign.overlay).settings.starting_points
    return points + late_joiners_reward(campaign).points


def check_entry(roster: Roster, book: Book, points: int | None = None) -> Verdict:
    """The campaign sets the points limit, whatever a written list says."""
    return check_roster(replace(roster, limit=points), book)


def enlist(ask: Interview, campaign: Campaign) -> None:
    book = book_for(campaign.overlay)
    on_paper = _paper_team(ask, campaign)
    if on_paper:
        roster = _roster(ask, campaign, book, on_paper.id)
        ask.title(f"Entered the roster of {on_paper.name}")
        faction, sub_faction = roster.faction, roster.sub_faction
        ask.record(
            RosterEntered(on_paper.id, faction, sub_faction, roster.fighters, roster.platform)
        )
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


def _paper_team(ask: Interview, campaign: Campaign) -> KillTeam | None:
    waiting = (Option(team.id, team.name) for team in teams(campaign) if team.on_paper)
    options = (Option("", "A new team"), *waiting)
    question = Choice("force", "Roster for", options, default="", optional_detail=True)
    return team_of(campaign, ask(question))


def _roster(ask: Interview, campaign: Campaign, book: Book, team: str) -> Roster:
    roster = ask(Document("roster", "Roster", Roster))
    refuse_unknown(book, roster.faction, roster.fighters)
    ids = {fighter.id for fighter in roster.fighters}
    serving = {key for other in teams(campaign) for key in other.fighters}
    if len(ids) < len(roster.fighters) or ids & serving:
        ask.refuse("A fighter on this roster is already in the campaign.")
    roster = _with_sub_faction(ask, book, roster)
    if note := ask.insist(check_entry(roster, book, founding_points(campaign)).problems):
        ask.record(Noted(f"The organiser allowed this roster: {note}", (team,)))
    named = named_by_type(book.codex(roster.faction), roster.fighters)
    return replace(roster, fighters=tuple(named))


def _with_sub_faction(ask: Interview, book: Book, roster: Roster) -> Roster:
    """A written list need not say, but skills cannot be rolled without one."""
    choices = book.codex(roster.faction).faction.sub_factions
    if not choices or roster.sub_faction in choices:
        return roster

    def faults(key: str) -> int:
        return len(check_entry(replace(roster, sub_faction=key), book).problems)

    options = tuple(Option(key, one.name) for key, one in choices.items())
    chosen = ask(Choice("sub-faction", "Sub-faction", options, default=min(choices, key=faults)))
    ask.remark(f"The list names no sub-faction, so it is entered as {choices[chosen].name}.")
    return replace(roster, sub_faction=chosen)


ENLIST = Procedure("enlist", "Enlist a kill team", enlist, drafted=True, about=("force",))
