"""Shadow War rosters and teams, written as text lists."""

from dataclasses import replace

from campaign.exchange.text_lists import parse
from campaign.rules.campaign import Campaign
from campaign.rules.catalogue import BOOK, Change, Overlay
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.lists import read_list
from campaign.rules.shadow_war.building.roster import check_roster
from campaign.rules.shadow_war.team import KillTeam

PRINTED = book_for(BOOK)


def roster(faction, lines, book=PRINTED):
    """`Boy > Shoota >> Weapon reload; Yoof`: `;` starts a fighter, and `>` indents."""
    text = lines.replace("; ", "\n").replace(" >> ", "\n    ").replace(" > ", "\n  ")
    return read_list(parse(f"Game: Shadow War\nFaction: {faction}\n{text}"), book)


def verdict(faction, lines, book=PRINTED):
    return check_roster(roster(faction, lines, book), book)


def faults(faction, lines, book=PRINTED):
    """What is wrong with the fighters themselves, whatever the team lacks."""
    return [str(one) for one in verdict(faction, lines, book).problems if one.subject]


def team_from(built, **fields):
    fighters = {one.id: one for one in built.fighters}
    team = KillTeam("team", "Da Krumpas", "sam", built.faction, sub_faction=built.sub_faction)
    return replace(team, fighters=fighters, platform=built.platform, **fields)


def campaign_of(*teams, overlay=BOOK):
    return Campaign({team.id: team for team in teams}, overlay=overlay)


def house_rules(**settings):
    place = ("shadow-war", "sequence", "settings")
    return Overlay(tuple(Change((*place, key), value) for key, value in settings.items()))


def named(fighters, name):
    return next(one for one in fighters if one.name == name)
