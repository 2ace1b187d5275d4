"""Changing a campaign's house rules as the editor does, by the names that it shows."""

from campaign.club.club import Club
from campaign.club.corrections.kinds import void
from campaign.club.corrections.revising import Decision
from campaign.club.history.marks import Mark
from campaign.club.house_rules.editing import Edit, answers_for, begin, begin_addition, begin_copy
from campaign.club.journal import CLUB
from campaign.rules.amendable import SHARED
from campaign.store.club_file import ClubFile
from tests.support.corrections import confirm


class Organiser:
    def __init__(self, game="shadow-war", club=None, campaign=None, name="Winter war"):
        self.club = club or Club(ClubFile.in_memory())
        self.id = campaign or self.club.do(CLUB, "start-campaign", {"name": name, "game": game}).id

    @property
    def season(self):
        return self.club.season(self.id)

    def groups(self, faction):
        return self.season.game.amendable().groups(faction, self.season.rules)

    def find(self, faction, name):
        groups = self.groups(faction)
        return next((group, one) for group in groups for one in group.rules if one.name == name)

    def settings(self, values):
        settings = self.season.game.amendable().settings(self.season.rules)
        return self.save(Edit.of(self.season, "", settings), values)

    def change(self, faction, name, values):
        return self.save(Edit.of(self.season, faction, self.find(faction, name)[1]), values)

    def copy(self, faction, name, values):
        return self.save(begin_copy(self.season, faction, *self.find(faction, name)), values)

    def add(self, faction, start, values):
        group = next(one for one in self.groups(faction) if start in one.starts)
        return self.save(begin(self.season, faction, group, group.starts[start]), values)

    def add_faction(self, name, values=None):
        self.add(SHARED, "Faction", {"Name": name, **(values or {})})
        return self.find(SHARED, name)[1].path[-1]

    def add_to(self, faction, unit, what, values):
        addition = self.find(faction, unit)[1].additions[what]
        return self.save(begin_addition(self.season, faction, addition), values)

    def save(self, edit, values):
        paths = {field.title: field.path for field in edit.rule.fields}
        amendments = edit.amendments(self.season, {paths[key]: one for key, one in values.items()})
        return self.club.do(self.id, "house-rules", answers_for(amendments))

    def void(self, *entries):
        """With every later entry kept as it was played."""
        for entry in entries:
            correction = void(self.club, self.club.stream(self.id).get(entry.id))
            while correction.conflicts:
                correction = correction.resolve(Decision(Mark.KEPT, reason="As played"))
            confirm(correction)
