"""How each faction has fared in a campaign, and how each mission has gone."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ...rules.wording import listed
from ..season import Season
from .meetings import Record, fought

NOT_RECORDED = "Not recorded"


@dataclass
class FactionRecord:
    name: str
    forces: int = 0
    record: Record = field(default_factory=Record)


@dataclass
class MissionRecord:
    name: str
    played: int = 0
    drawn: int = 0
    wins: Counter[str] = field(default_factory=Counter)  # by faction name
    winning_scores: list[int] = field(default_factory=list)

    @property
    def best_faction(self) -> str:
        """Whichever has won it most, with any that are level."""
        most = max(self.wins.values(), default=0)
        return listed(sorted(name for name, wins in self.wins.items() if wins == most))

    @property
    def usual_winning_score(self) -> float | None:
        scores = self.winning_scores
        return round(sum(scores) / len(scores), 1) if scores else None


def faction_names(season: Season) -> dict[str, str]:
    """By force; empty where a paper force did not say."""
    known = season.game.every_faction(season.rules)
    return {key: known.get(one.faction, one.faction) for key, one in season.forces.items()}


def faction_records(season: Season) -> list[FactionRecord]:
    """The most successful first."""
    names = {force: name or NOT_RECORDED for force, name in faction_names(season).items()}
    factions = {name: FactionRecord(name, n) for name, n in Counter(names.values()).items()}
    for game in fought(season.games.values()):
        for side in game.sides:
            if side.force in names:
                factions[names[side.force]].record.add(side.outcome)
    return sorted(factions.values(), key=lambda f: (-f.record.win_rate, -f.record.played, f.name))


def mission_records(season: Season) -> list[MissionRecord]:
    """The most played first."""
    names = defaultdict(str, faction_names(season))
    missions: dict[str, MissionRecord] = {}
    for game in fought(season.games.values()):
        name = game.mission or NOT_RECORDED
        mission = missions.setdefault(name, MissionRecord(name))
        winners = [side for side in game.sides if side.outcome == "won"]
        mission.played += 1
        mission.drawn += not winners
        for side in winners:
            if names[side.force]:
                mission.wins[names[side.force]] += 1
            if side.score is not None:
                mission.winning_scores.append(side.score)
    return sorted(missions.values(), key=lambda mission: (-mission.played, mission.name))
