"""A campaign of one of the army games, with short ways to raise armies and fight."""

from dataclasses import replace

from campaign.club.armies.actions import list_answers, save_list
from campaign.club.armies.history import force_history
from campaign.club.armies.sheets import army_of, usual_list
from campaign.club.club import Club
from campaign.club.journal import CLUB
from campaign.exchange.text_lists import parse
from campaign.rules.questions import Who
from campaign.store.club_file import ClubFile


class War:
    def __init__(self, club, campaign):
        self.club, self.id = club, campaign

    @classmethod
    def begin(cls, game="kings-of-war", club=None, name="Winter war"):
        club = club or Club(ClubFile.in_memory())
        return cls(club, club.do(CLUB, "start-campaign", {"name": name, "game": game}).id)

    @property
    def season(self):
        return self.club.season(self.id)

    def roster(self, faction, *units, limit=1000):
        """Each unit is a line of a text list, with ` + ` before each thing under it."""
        lines = (unit.replace(" + ", "\n  ") for unit in units)
        text = "\n".join([f"Faction: {faction}", f"Limit: {limit}", *lines])
        return self.season.game.read_list(parse(text), self.season.rules)

    def save(self, roster, army="", list_id="", **answers):
        with self.club.acting() as batch:
            return save_list(batch, list_answers(self.season, roster, army, list_id) | answers)

    def enlist(self, name, roster, player="Sam", **answers):
        return self.save(roster, name=name, player=Who.named(player), **answers)

    def paper(self, name, player="Pat"):
        return self.club.do(self.id, "paper-force", {"name": name, "player": Who.named(player)}).id

    def army(self, force):
        return army_of(self.season, force)

    def units(self, force):
        return usual_list(self.army(force)).latest.roster.units

    def revise(self, force, *units, **answers):
        named = usual_list(army := self.army(force))
        self.save(replace(named.latest.roster, units=units), army.id, named.id, **answers)

    def fight(self, first, second, answers):
        entry = self.club.do(self.id, "battle", {"force:0": first, "force:1": second, **answers})
        return self.season.games[entry.id]

    def entry(self, game):
        return self.club.stream(self.id).get(game.id)

    def history(self, force):
        return force_history(self.club, self.season, force)
