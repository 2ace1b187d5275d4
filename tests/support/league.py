"""A league of paper forces, addressed by name."""

import datetime

from campaign.club.club import Club
from campaign.club.journal import CLUB
from campaign.club.league.results import result_answers
from campaign.club.league.standings import standings
from campaign.rules.campaign import Side
from campaign.rules.questions import Who
from campaign.store.club_file import ClubFile

DAY = datetime.date(2026, 3, 14)


class League:
    def __init__(self, names="", game="chronopia", club=None, campaign=None):
        self.club = club or Club(ClubFile.in_memory())
        name = f"Season {len(self.club.state.campaigns) + 1}"
        start = {"name": name, "game": game}
        self.id = campaign or self.club.do(CLUB, "start-campaign", start).id
        self.ids = {}
        for force in names:
            self.join(force)

    @property
    def season(self):
        return self.club.season(self.id)

    def do(self, kind, answers):
        return self.club.do(self.id, kind, answers)

    def join(self, name, player=None, faction=""):
        answers = {"name": name, "player": Who.named(player or f"Player {name}")}
        self.ids[name] = self.do("paper-force", {**answers, "faction": faction}).id

    def log(self, *sides, date=DAY, mission=""):
        """Each side is a name, an outcome and perhaps a score."""
        sides = [Side(self.ids[name], *rest) for name, *rest in sides]
        return self.do("result", result_answers(self.season, date, sides, mission))

    def play(self, games):
        """`A>B` is a win for A, and `A=B` a draw."""
        for first, sign, second in games.split():
            outcomes = ("won", "lost") if sign == ">" else ("drawn", "drawn")
            self.log((first, outcomes[0]), (second, outcomes[1]))

    def rules(self, *tie_breaks, **answers):
        order = {f"tie-break:{n}": one for n, one in enumerate((*tie_breaks, "none"))}
        self.do("league-rules", {k.replace("_", "-"): v for k, v in answers.items()} | order)

    def table(self):
        return " ".join(f"{row.place}{row.force.name}" for row in standings(self.season))

    def row(self, name):
        return next(row for row in standings(self.season) if row.force.name == name)

    def named(self, pairs):
        return {"".join(sorted(map(self.season.name_of, pair))) for pair in pairs}
