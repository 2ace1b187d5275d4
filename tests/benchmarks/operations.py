"""Work that needs no window. Each function sets the scene and returns the thing to be timed."""

from dataclasses import replace
from itertools import cycle
from random import Random

from campaign.club.club import Club
from campaign.club.corrections.differences import bottom_line, differences
from campaign.club.corrections.kinds import correct
from campaign.club.stand_in import ChancePlayer
from campaign.exchange.as_sent.lexicon import lexicon_of
from campaign.rules.kings_of_war import unlocks
from campaign.sheets.job import Job
from campaign.sheets.printing import typeset
from tests.support.armies import War as ArmyWar
from tests.support.corrections import completed
from tests.support.league import League
from tests.support.paper import big_army, fullest_orks
from tests.support.sent_lists import STYLES, as_sent, entries_of
from tests.support.shadow_war import War

ARMY_GAMES = ("kings-of-war", "kings-of-war-historical", "chronopia")


def pricing(game_id):
    """A 3,000-point army, less a different unit each time, with no earlier answer remembered."""
    season = ArmyWar.begin(game_id).season
    army = big_army(season, next(iter(season.game.factions(season.rules))), 3000)
    dropped = cycle(army.units)

    def price_and_validate():
        unlocks.room.cache_clear()
        gone = next(dropped)
        edited = replace(army, units=tuple(unit for unit in army.units if unit is not gone))
        return season.game.sheet(edited, season.rules)

    return price_and_validate


def reading(game_id):
    """A 3,000-point army as a chat has it, with no title to give away its game or faction."""
    season = ArmyWar.begin(game_id).season
    army = big_army(season, next(iter(season.game.factions(season.rules))), 3000)
    text = "\n".join(map(STYLES["brackets"], entries_of(season.game, army)))

    def read():
        unlocks.room.cache_clear()
        lexicon_of.cache_clear()
        return as_sent(text, lambda unmatched: unmatched.choices[0])

    return read


def correcting(file):
    """The first game goes to the other side."""
    club = Club(file)
    (campaign,) = club.state.campaigns
    first = club.stream(campaign).get(next(iter(club.season(campaign).games)))
    said = first.answers
    other = next(said[key] for key in ("force:0", "force:1") if said[key] != said["winner"])
    answers = completed(club, first, said | {"winner": other}, ChancePlayer(Random(1)))

    def preview():
        correction = correct(club, first, answers)
        return correction.conflicts, [*differences(correction), *bottom_line(correction)]

    return preview


def pairing():
    """The sixth round of a Swiss of 200, paired and saved."""
    league = League([f"Army {number}" for number in range(200)], "kings-of-war").take("classic")
    dice = Random(1)
    for _ in range(5):
        for seats in league.pair().pairs:
            names = dice.sample([league.season.name_of(one) for one in seats], 2)
            league.result(*names, routed=(dice.randrange(2000), dice.randrange(2000)))

    def pair():
        drawn = league.pair()
        league.club.undo()
        return drawn

    return pair


def printing():
    war = War()
    job = Job("roster", fullest_orks(war).id)
    return lambda: typeset(war.club, war.id, job)
