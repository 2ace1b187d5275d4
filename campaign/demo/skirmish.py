"""Stands in for all the players of one Shadow War game, and answers as people would."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ..club.stand_in import ChancePlayer
from ..rules.questions import Choice, Picks, Question, Roll
from ..rules.shadow_war.captives import held_by
from ..rules.shadow_war.team import KillTeam
from .stories import skirmish_note

# The chances that a fighter ends the game down, and out of action.
_CASUALTIES = {"won": (0.08, 0.09), "drawn": (0.12, 0.15), "lost": (0.14, 0.24)}
_DRAW = "draw"
_UNSPENT = 3  # caches that a paper team is reckoned ahead by, since it never spends any
_COMFORTABLE = 5  # caches, from which a player thinks of hiring an operative


class Skirmish:
    def __init__(
        self, first: KillTeam, second: KillTeam, dice: Random, others: Sequence[KillTeam] = ()
    ) -> None:
        self._teams = {team.id: team for team in (first, second, *others)}
        self._dice = dice
        self._by_chance = ChancePlayer(dice, boldness=0)
        self._winner = self._decide(list(self._teams.values()))
        self._team_of = {one: team for team in self._teams.values() for one in team.fighters}
        self._fielded: dict[str, list[str]] = {team: [] for team in self._teams}
        self._ends: dict[str, str] = {}
        self._felled_by: dict[str, str] = {}
        self._rolled_low = False

    def __call__(self, question: Question[Any]) -> Any:
        topic, _, about = question.key.partition(":")
        if isinstance(question, Roll):
            faces = question.roll(self._dice)
            self._rolled_low = sum(faces) <= question.count * question.sides // 3
            return faces
        if about.endswith(":offer"):  # the low results are the ones to be rid of
            return "reroll" if self._rolled_low else "keep"
        answer: object = self._result(topic, about)
        if answer is None and isinstance(question, Choice | Picks):
            answer = self._choice(topic, about, question)
        return self._by_chance(question) if answer is None else answer

    def _result(self, topic: str, about: str) -> str | int | None:
        match topic:
            case "end":
                return self._end(about)
            case "winner":
                return self._winner
            case "loot":
                return self._dice.randint(0, 1) + 2 * (about == self._winner)
            case "losses":
                return self._dice.randint(0, 2) + (about != self._winner)
            case "notes":
                return self._note()
            case "takedown":
                return self._felled_by.get(about)
        return None

    def _choice(self, topic: str, about: str, question: Choice | Picks) -> object:
        offered = [one.id for one in question.options if not one.barred]
        match topic, question:
            case "mission", _:
                return self._mission(offered, about)
            case "operative", _ if about.endswith(":0"):
                return self._operative(about.removesuffix(":0"), offered)
            case "going", Picks(most=most):
                return tuple(offered[:most])
            case "hatred", _ if self._felled_by.get(about) in offered:
                return self._felled_by[about]
            case "advancing", _:
                credited = [one for one in self._felled_by.values() if one in offered]
                return self._dice.choice(credited or offered)
        return None

    def _decide(self, teams: list[KillTeam]) -> str:
        """Luck leans to whoever is behind, which keeps the race close."""
        if self._dice.random() < 0.1:
            return _DRAW
        first, second = teams if len(teams) == 2 else self._dice.sample(teams, 2)
        lead = first.caches - second.caches + _UNSPENT * (first.on_paper - second.on_paper)
        odds = min(max(0.5 - 0.06 * lead, 0.2), 0.8)
        return first.id if self._dice.random() < odds else second.id

    def _mission(self, offered: list[str], rolled_off: str) -> str:
        """A Rescue is always offered against a paper team, whose captives are not known."""
        first, second, *_ = self._teams.values()
        if "rescue" in offered and (held_by(first, second.id) or held_by(second, first.id)):
            return "rescue"
        others = [one for one in offered if one != "rescue"]
        return self._dice.choice(others) if rolled_off else "rolled"

    def _operative(self, team: str, offered: list[str]) -> str | None:
        hiring = self._teams[team].caches >= _COMFORTABLE and self._dice.random() < 0.15
        return self._dice.choice(offered[1:]) if hiring and offered[1:] else None

    def _end(self, fighter: str) -> str:
        team = self._team_of.get(fighter)  # an operative is on no roster
        won = team is not None and team.id == self._winner
        down, out = _CASUALTIES["drawn" if self._winner == _DRAW else "won" if won else "lost"]
        (end,) = self._dice.choices(("down", "out", "standing"), (down, out, 1 - down - out))
        if team:
            self._fielded[team.id].append(fighter)
            self._ends[fighter] = end
        return end

    def _note(self) -> str:
        """Asked once every casualty is known, so the takedowns are settled here too."""
        fielded = list(self._fielded.values())
        for ours, theirs in zip(fielded, fielded[1:] + fielded[:1], strict=True):
            standing = [one for one in ours if self._ends[one] == "standing"]
            fallen = [one for one in theirs if self._ends[one] != "standing"]
            if standing:
                in_form = self._dice.choices(standing, k=3)
                self._felled_by |= {victim: self._dice.choice(in_form) for victim in fallen}
        teams = list(self._teams.values())
        return skirmish_note(teams, self._winner, self._ends, self._felled_by, self._dice)
