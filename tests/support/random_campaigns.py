"""Seeded campaigns among all fifteen factions, checked after every game.

Games have two to four teams, and two campaigns in three are played by random house rules.

For a long run: python -m tests.support.random_campaigns 10000
"""

import sys
from random import Random

from campaign.club.club import Club
from campaign.club.corrections.kinds import insert, place_before
from campaign.club.history.replay import replay
from campaign.club.stand_in import ChancePlayer
from campaign.demo.kill_teams import first_roster, go_shopping
from campaign.rules.catalogue import BOOK
from campaign.rules.codec import to_json
from campaign.rules.questions import Roll, Who
from campaign.rules.shadow_war.battle.record import Mustered
from campaign.rules.shadow_war.book import book_for
from campaign.rules.shadow_war.building.roster import team_value
from campaign.rules.shadow_war.cards import fighter_card
from campaign.rules.shadow_war.effects import CharacteristicRaised, SkillGained
from campaign.rules.shadow_war.game import GAME
from campaign.rules.shadow_war.team import teams
from tests.support.corrections import confirm
from tests.support.random_rules import random_rules
from tests.support.shadow_war import War

TARGET = 15
PRINTED = book_for(BOOK)


class _Forgetful(ChancePlayer):
    """Sometimes remembers only the row that came up."""

    def __call__(self, question):
        answer = super().__call__(question)
        if isinstance(question, Roll) and self.dice.random() < 0.3:
            rows = (row for row in question.results(answer) if row.id and not row.barred)
            return next(rows, answer)
        return answer


def play_to_victory(seed):
    """Gives the number of games that it took."""
    dice, war = Random(seed), War()
    for faction in PRINTED.factions.factions:
        _found(war, faction, dice)
    if seed % 3:
        war.amend(random_rules(dice))
    while not war.season.victor:
        before = war.season
        playing = dice.sample(before.active(), dice.choice((2, 2, 3, 4)))
        with war.club.acting() as batch:
            named = {f"force:{n}": team.id for n, team in enumerate(playing)}
            game = batch.do(war.id, "game", named | {"mission:name": "Own"}, _Forgetful(dice))
        assert replay(war.club, game, before).effects == list(game.effects)
        _check_the_result(war.season.games[game.id], game.answers)
        _check_who_was_fielded(before, game)
        _check_nothing_was_gained_twice(before, game)
        for team in (war.team(one.id) for one in playing):
            if team.status == "disbanded":
                _found(war, team.faction, dice)
            elif dice.random() < 0.8:
                _resupply(war, team, dice)
        if dice.random() < 0.05:
            _meddle(war, dice)
        assert not GAME.impossible_states(war.season)
        for team in war.season.forces.values():
            _check_team(war.season, team)
        assert Club(war.club.storage).season(war.id) == war.season
    return len(war.season.games)


def _found(war, faction, dice):
    roster = first_roster(PRINTED, faction, dice)
    name = f"{faction} {len(war.season.forces)}"
    team = war.do("enlist", {"name": name, "player": Who.named(faction), "roster": to_json(roster)})
    assert team_value(PRINTED, war.team(team.id)) <= 1000


def _resupply(war, team, dice):
    war.do("resupply", {"force": team.id, "changes": to_json(go_shopping(PRINTED, team, dice))})
    after = war.team(team.id)
    traded = team.caches - after.caches
    allowed = 0 if team.supplies.swaps_only else team.supplies.points + team.owed + 100 * traded
    assert traded in (0, 1)
    assert team_value(PRINTED, after) - team_value(PRINTED, team) <= allowed


def _meddle(war, dice):
    """An organiser brings back someone who fell, or plays the last game twice over."""
    fallen = [(team.id, one.fighter.id) for team in teams(war.season) for one in team.departed]
    if fallen and dice.random() < 0.5:
        force, fighter = dice.choice(fallen)
        war.do("adjust-fighter", {"force": force, "fighter": fighter, "note": "By mistake"})
        return
    last = war.club.stream(war.id).get(next(reversed(war.season.games)))
    correction = insert(war.club, place_before(war.club, last, "game"), last.answers)
    confirm(correction.keep_the_rest("As played"))
    # A game that is kept pays what it paid, even past the target.
    for team in [one for one in teams(war.season) if one.caches > TARGET]:
        war.do("adjust-caches", {"force": team.id, "by": TARGET - team.caches, "note": "Too many"})


def _check_the_result(game, answers):
    outcomes = [side.outcome for side in game.sides]
    winners = 1 if answers.get("partner", "none") == "none" else 2
    assert (outcomes.count("won"), "drawn" in outcomes) in ((winners, False), (0, True))
    assert outcomes.count("drawn") != 1


def _check_who_was_fielded(before, game):
    for side in next(one for one in game.effects if isinstance(one, Mustered)).sides:
        for fighter in (before.forces[side.force].fighters[key] for key in side.fighters):
            assert not fighter.captor
            assert not fighter.recovering


def _check_nothing_was_gained_twice(before, game):
    """From the effects, since applying one twice would hide it."""
    gains = [(e.team, e.fighter, e.skill) for e in game.effects if isinstance(e, SkillGained)]
    raises = (e for e in game.effects if isinstance(e, CharacteristicRaised))
    gains += [(e.team, e.fighter, e.characteristic) for e in raises]
    assert len(set(gains)) == len(gains)
    for team, key, gain in gains:
        fighter = before.forces[team].fighters[key]
        assert gain not in fighter.skills + fighter.advances


def _check_team(season, team):
    assert 0 <= team.caches <= TARGET
    leaders = sum(one.role == "leader" for one in team.fighters.values())
    assert leaders == (team.status == "active")
    assert not team.fighters.keys() & {one.fighter.id for one in team.departed}
    for fighter in team.fighters.values():
        assert fighter.role != "recruit" or not (fighter.skills or fighter.advances)
        assert not fighter.injuries or fighter_card(season, team, fighter).stat("W").figure
        assert not fighter.captor or season.forces[fighter.captor].status == "active"


if __name__ == "__main__":
    games = campaigns = 0
    while games < int(sys.argv[1]):
        games += play_to_victory(campaigns)
        campaigns += 1
    print(f"{games} games in {campaigns} campaigns kept every invariant.")
