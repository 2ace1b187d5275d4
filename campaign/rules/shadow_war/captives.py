"""Captives between games: who holds whom, ransom, swap and release."""

from ..campaign import Campaign
from ..choosing import choose_force
from ..interview import Interview, Procedure
from ..questions import Choice, Option, Picks
from ..wording import listed
from .book import book_for
from .caches import room_for, spendable
from .effects import CachesChanged, FighterFreed
from .team import Captive, Fighter, KillTeam, captives, team_of, teams


def held_by(team: KillTeam, captor: str) -> list[Fighter]:
    return [one for one in team.fighters.values() if one.captor == captor]


def free_all(ask: Interview, campaign: Campaign, captor: str) -> None:
    for team in list(teams(campaign)):
        ask.record(*(FighterFreed(team.id, one.id, "set free") for one in held_by(team, captor)))


def ransom(ask: Interview, campaign: Campaign) -> None:
    book, everyone = book_for(campaign.overlay), list(captives(campaign))
    team = choose_force(ask, teams(campaign), "Team that pays")
    theirs = [one for one in everyone if one.team.id == team.id]
    freed = _pick(ask, campaign, "captives", "Captives to ransom", theirs, f"of {team.name}")
    price = book.settings.ransom_caches
    if (cost := len(freed) * price) > (purse := spendable(ask, team)):
        ask.refuse(f"That costs {book.caches(cost)}, and {team.name} can spare {purse}.")
    ask.title(f"Ransomed {listed(one.fighter.name for one in freed)}")
    for one in freed:
        reason = f"as the ransom for {one.fighter.name}"
        ask.record(FighterFreed(team.id, one.fighter.id, "ransomed"))
        ask.record(CachesChanged(team.id, -price, reason))
        if captor := team_of(campaign, one.captor):
            ask.record(CachesChanged(captor.id, min(price, room_for(book, captor)), reason))


def swap(ask: Interview, campaign: Campaign) -> None:
    everyone = list(captives(campaign))
    team = choose_force(ask, teams(campaign), "Team")
    captors = {one.captor for one in everyone if one.team.id == team.id}
    partners = {one.team.id: one.team for one in everyone if one.captor == team.id}
    options = tuple(Option(key, other.name) for key, other in partners.items() if key in captors)
    if not options:
        ask.refuse(f"A swap needs {team.name} and another team each to hold the other's fighters.")
    other = partners[ask(Choice("other", "Swaps with", options, default=options[0].id))]

    def returned(owner: KillTeam, captor: KillTeam) -> list[Captive]:
        held = [Captive(one, owner) for one in held_by(owner, captor.id)]
        return _pick(ask, campaign, f"captives:{owner.id}", f"Back to {owner.name}", held, "")

    ours, theirs = ask.together(lambda: returned(team, other), lambda: returned(other, team))
    ask.title(f"Swapped captives between {team.name} and {other.name}")
    ask.record(*(FighterFreed(one.team.id, one.fighter.id, "exchanged") for one in ours + theirs))


def release(ask: Interview, campaign: Campaign) -> None:
    team = choose_force(ask, teams(campaign), "Team")
    involved = [one for one in captives(campaign) if team.id in (one.captor, one.team.id)]
    freed = _pick(ask, campaign, "captives", "Captives let go", involved, f"of or with {team.name}")
    ask.title(f"Released {listed(one.fighter.name for one in freed)}")
    ask.record(*(FighterFreed(one.team.id, one.fighter.id, "released") for one in freed))


def _pick(
    ask: Interview, campaign: Campaign, key: str, prompt: str, among: list[Captive], whose: str
) -> list[Captive]:
    if not among:
        ask.refuse(f"There are no captives {whose}.")
    options = tuple(
        Option(one.fighter.id, f"{one.fighter.name}, held by {campaign.name_of(one.captor)}")
        for one in among
    )
    only = (options[0].id,) if len(options) == 1 else None
    picked = ask(Picks(key, prompt, options, fewest=1, default=only))
    return [one for one in among if one.fighter.id in picked]


PROCEDURES = (
    Procedure("ransom", "Pay a ransom", ransom),
    Procedure("swap-captives", "Swap captives", swap),
    Procedure("release", "Release captives", release),
)
