"""A league of paper forces, addressed by name."""

import datetime

from campaign.club.club import Club
from campaign.club.journal import CLUB, Draft
from campaign.club.league.results import result_answers
from campaign.club.league.running import close, pair_next_round
from campaign.club.league.schedule import Schedule
from campaign.club.league.standings import standings
from campaign.exchange.pack_files import bundled_packs, read_pack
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

    def take(self, pack):
        """A bundled one by name, or a pack's text."""
        with self.club.acting() as batch:
            (bundled_packs().get(pack) or read_pack(pack)).take(batch, self.id)
        return self

    def phase(self, name):
        return next(one for one in self.season.phases.values() if one.name == name)

    def set_phase(self, name, *dates, was="", **answers):
        """Its dates are days of 2026, as in "09-07"."""
        days = {key: f"2026-{day}" for key, day in zip(("starts", "ends"), dates, strict=False)}
        told = {key.replace("_", "-"): one for key, one in answers.items()}
        key = self.phase(was).id if was else "new"
        return self.do("phase", {"phase": key, "name": name, "dated": bool(dates), **days, **told})

    def begin(self, name, **answers):
        return self.do("begin-phase", {"phase": self.phase(name).id, **answers})

    def result(self, winner, loser, /, scores=(None, None), routed=(None, None), **more):
        """Today, unless `on` is a day of 2026. With `drawn`, nobody won."""
        outcomes = ("drawn", "drawn") if more.pop("drawn", False) else ("won", "lost")
        sides = zip((winner, loser), outcomes, scores, routed, strict=True)
        sides = [Side(self.ids[name], how, score, routed=own) for name, how, score, own in sides]
        date = datetime.date.fromisoformat(f"2026-{more.pop('on', '11-14')}")
        answers = result_answers(self.season, date, sides, more.pop("mission", ""))
        return self.do("result", answers | more)

    def warnings(self, first, second, **answers):
        """What the dialog warns of once the sides are chosen."""
        sides = {"force:0": self.ids[first], "force:1": self.ids[second], "scored": False}
        progress = self.club.preview(Draft("x", self.id, "result", sides | answers))
        return [one.text for one in progress.lines if getattr(one, "warning", False)]

    def pair(self, names=None):
        with self.club.acting() as batch:
            pair_next_round(batch, self.id, [self.ids[name] for name in names or self.ids])
        return self.round()

    def round(self, number=0):
        """By default, the last."""
        return self.schedule.rounds[number - 1]

    def close(self, number=0):
        with self.club.acting() as batch:
            close(batch, self.id, self.round(number).id)

    @property
    def schedule(self):
        return Schedule(self.season, self.club.drafts(self.id))

    def tables(self, number=0):
        """`1AB 2CD`."""
        tables = self.schedule.tables(self.round(number))
        return " ".join(f"{one.number}{self.named([one.pair]).pop()}" for one in tables)

    def points(self, phase=""):
        """`A 7, B 3`, best first."""
        rows = standings(self.season, self.phase(phase) if phase else None)
        return ", ".join(f"{row.force.name} {row.points}" for row in rows)

    def caches(self):
        rows = standings(self.season)
        return ", ".join(f"{row.force.name} {row.columns['caches']}" for row in rows)
