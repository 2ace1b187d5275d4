"""Entering a lasting army in a campaign."""

from ...rules.catalogue import is_own_id
from ...rules.choosing import unused_force_name
from ...rules.interview import Interview
from ...rules.questions import Choice, Option, Text, Who
from ..season import Season
from .effects import ArmyAttached, ArmyEntered
from .records import ArmyForce
from .sheets import armies_outside, army_of


def enter_army(ask: Interview, season: Season) -> None:
    armies = {army.id: army for army in armies_outside(season)}
    if not armies:
        ask.refuse(f"The club has no other {season.game.title} army to enter.")
    options = tuple(
        Option(a.id, a.name, season.club.player(a.player).name) for a in armies.values()
    )
    army = armies[ask(Choice("army", "Army", options))]
    if is_own_id(army.faction) and army.faction not in season.game.every_faction(season.rules):
        ask.refuse(
            f"{army.name} is of a faction that the club added in another campaign. "
            "Copy that campaign's rules first, in Settings under House rules."
        )
    if paper := _paper_force(ask, season):
        ask.title(f"Entered the army of {season.name_of(paper)}")
        ask.record(ArmyAttached(paper, army.id, army.faction))
        return
    name, player = ask.together(
        lambda: unused_force_name(ask, season, Text("name", "Name", default=army.name)),
        lambda: ask(Who("player", "Player", default=army.player)),
    )
    ask.title(f"Entered {name}")
    ask.record(ArmyEntered(ArmyForce(ask.id, name, player, army.faction, army=army.id)))


def _paper_force(ask: Interview, season: Season) -> str:
    on_paper = (force for force in season.forces.values() if not army_of(season, force.id))
    options = (
        Option("", "A newcomer"),
        *(Option(force.id, force.name, "Kept on paper so far") for force in on_paper),
    )
    return ask(Choice("force", "Enter as", options, default="", optional_detail=len(options) == 1))
