"""A Shadow War campaign to test against. Teams and fighters have their names as ids."""

from dataclasses import replace
from random import Random
from textwrap import dedent

from campaign.club.club import Club
from campaign.club.journal import CLUB, Draft
from campaign.club.stand_in import ChancePlayer
from campaign.exchange.text_lists import parse
from campaign.rules.codec import new_id, to_json
from campaign.rules.questions import Choice, Who
from campaign.rules.shadow_war.cards import fighter_card
from campaign.rules.shadow_war.game import GAME
from campaign.store.club_file import ClubFile

ORKS = """
    Faction: Ork Boyz
    Sub-faction: Goffs
    Boss Nob "Grukk"
    Spanner Boy "Wazz"
      Big shoota
    Boy "Snik"
      Shoota
    Boy "Nub"
    Boy "Gob"
    Yoof "Zog"
      Slugga
"""

GUARD = """
    Faction: Astra Militarum Veterans
    Sub-faction: Cadian
    Veteran Sergeant "Holt"
    Special Weapons Operative "Vask"
      Plasma gun
    Veteran Guardsman "Ames"
      Lasgun
    Veteran Guardsman "Bryn"
    Veteran Guardsman "Cole"
    Guardsman "Dace"
"""

THREE = ("Orks", "Guard", "Reds")
FOUR = (*THREE, "Blues")

# Characteristics first, so that an advance which a test ignores brings no campaign skill.
_DULL_ADVANCES = ((5, 5), (6, 6), (2, 2), (1, 1))


class War:
    def __init__(self, club=None, campaign=None):
        self.club = club or Club(ClubFile.in_memory())
        self.id = campaign or self.club.do(CLUB, "start-campaign", {"name": "Winter war"}).id
        self._chance = ChancePlayer(Random(1), boldness=0)

    @property
    def season(self):
        return self.club.season(self.id)

    def team(self, name):
        return self.season.forces[name]

    def fighter(self, name):
        """None once they are gone."""
        teams = self.season.forces.values()
        return next((team.fighters[name] for team in teams if name in team.fighters), None)

    def card(self, name):
        team = next(team for team in self.season.forces.values() if name in team.fighters)
        return fighter_card(self.season, team, team.fighters[name])

    def do(self, kind, answers):
        return self.club.do(self.id, kind, answers)

    def enlist(self, name, text, caches=0, player=None, **pasts):
        """`pasts` gives a fighter a history, as in `Zog={"missions": 2}`."""
        roster = GAME.read_list(parse(dedent(text)), self.season.rules)
        fighters = tuple(replace(f, id=f.name, **pasts.get(f.name, {})) for f in roster.fighters)
        roster = replace(roster, fighters=fighters, mid_campaign=True, caches=caches)
        who = Who.named(player or f"{name} player")
        answers = {"name": name, "player": who, "roster": to_json(roster)}
        return self.club.confirm(Draft(name, self.id, "enlist", answers))

    def house_rule(self, setting, value):
        self.amend({f"sequence settings {setting}": value})

    def amend(self, values):
        """By paths below the game, with spaces between their keys."""
        amendments = [
            {"path": ["shadow-war", *path.split()], "words": f"{path} is {value}", "value": value}
            for path, value in values.items()
        ]
        return self.do("house-rules", {"amendments": {"amendments": amendments}})

    def draft(self, answers=None, teams=("Orks", "Guard")):
        """Unless told otherwise: a quiet Kill Team Fight, which the first team wins with D3 = 1."""
        quiet = {f"force:{number}": team for number, team in enumerate(teams)}
        quiet |= {"mission": "kill-team-fight", "winner": teams[0]}
        for team in teams:
            quiet |= {f"subplot:{team}": [3, 4], f"waive:{team}": "waive", f"caches:{team}": [1]}
        return Draft(new_id(), self.id, "game", quiet | (answers or {}))

    def preview(self, answers=None, teams=("Orks", "Guard")):
        """Stops at any open question, except about the team's own advance."""
        return self.club.preview(self.draft(answers, teams), self._dull_advance)

    def play(self, answers=None, teams=("Orks", "Guard")):
        """Logs a game and gives its entry. Every answer given must have been asked for."""
        progress = self.preview(answers, teams)
        assert progress.done, progress.obstacle
        assert set(answers or {}) <= set(progress.answers)
        return self.club.confirm(Draft(new_id(), self.id, "game", progress.answers))

    def _dull_advance(self, question):
        if question.key.startswith("advancing:"):
            return question.options[0].id
        if ":reward:" not in question.key:
            return None
        if isinstance(question, Choice):
            return question.options[0].id
        attempt = question.key.split(":reward:")[1]
        if attempt.isdigit() and int(attempt) < len(_DULL_ADVANCES):
            return _DULL_ADVANCES[int(attempt)]
        return self._chance(question)


def orks_and_guard(ork_caches=0, guard_caches=0, club=None, campaign=None, **pasts):
    war = War(club, campaign)
    war.enlist("Orks", ORKS, ork_caches, "Sam", **pasts)
    war.enlist("Guard", GUARD, guard_caches, "Zoë", **pasts)
    return war


def four_teams(caches=0, club=None, campaign=None, **pasts):
    """The Reds and the Blues are Orks too, with names such as `Red Snik`."""
    war = orks_and_guard(caches, caches, club, campaign, **pasts)
    for name in ("Red", "Blue"):
        war.enlist(f"{name}s", ORKS.replace(' "', f' "{name} '), caches, **pasts)
    return war


def told(row):
    return {"told": row}


def out(*fighters):
    """Out of action, and then a Full Recovery."""
    return {k: v for one in fighters for k, v in ((f"end:{one}", "out"), (f"injury:{one}", [4]))}


def captured(fighter):
    return {f"end:{fighter}": "out", f"injury:{fighter}": [1], f"fate:{fighter}": [4]}


def slain(fighter):
    return {f"end:{fighter}": "out", f"injury:{fighter}": [1], f"fate:{fighter}": [1]}


def question(progress, key):
    """None if it was not asked."""
    return next((one.question for one in progress.asked if one.question.key == key), None)


def offered(progress, key):
    return [option.id for option in question(progress, key).options if not option.barred]


def remarks(progress):
    return " ".join(line.text for line in progress.lines if hasattr(line, "text"))
