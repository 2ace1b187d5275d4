"""Makes up one battle whose losses, kills, scores, honours and notes all agree."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from ..club.armies.wording import unit_name
from ..rules.army import ArmyGame, UnitCard
from ..rules.campaign import Outcome
from ..rules.catalogue import BOOK
from ..rules.codec import Answers
from .stories import battle_note, honour_for, unit_remark

_LOSSES = ((0.1, 0.45), (0.4, 0.75))  # the share of units lost, on the better day and the worse


@dataclass
class Host:
    force: str
    name: str
    units: Sequence[UnitCard]
    lost: list[UnitCard] = field(default_factory=list)
    kills: Counter[str] = field(default_factory=Counter)

    @property
    def points_lost(self) -> int:
        return sum(card.points for card in self.lost)

    @property
    def points_left(self) -> int:
        return sum(card.points for card in self.units) - self.points_lost

    @property
    def best(self) -> UnitCard | None:
        """The unit with the most kills, if any made one."""
        card = max(self.units, key=lambda card: self.kills[card.unit.id])
        return card if self.kills[card.unit.id] else None


def fight(
    game: ArmyGame, hosts: tuple[Host, Host], dice: Random, *, needs_winner: bool = False
) -> Answers:
    """The answers with which "battle" records it."""
    scenario = dice.choice([one for one in game.scenarios(BOOK) if not one.odds])  # lists are even
    for host, enemy, share in zip(hosts, hosts[::-1], dice.sample(_LOSSES, 2), strict=True):
        host.lost = dice.sample(host.units, int(len(host.units) * dice.uniform(*share)))
        in_form = dice.choices([card.unit.id for card in enemy.units], k=5)
        enemy.kills.update(dice.choices(in_form, k=len(host.lost)))
    answers: Answers = {"mission": scenario.name, "deeds": True}
    outcomes: Sequence[Outcome] = ()
    if scenario.score_word:
        word, limit = scenario.score_word, game.usual_limit
        scores = [_score(word, limit, *pair, dice) for pair in (hosts, hosts[::-1])]
        while scenario.doubt(scores):
            scores[scores.index(min(filter(None, scores)))] -= 1
        outcomes = game.outcomes(scenario.name, scores, limit, BOOK)
        answers |= {f"score:{number}": score for number, score in enumerate(scores)}
        each = limit * scenario.marker_percent // 100
        for number, enemy in enumerate(hosts[::-1] if each else ()):
            answers[f"markers:{number}"] = (scores[number] - enemy.points_lost) // each
    if not outcomes or (needs_winner and "won" not in outcomes):
        first_won = len(hosts[0].lost) <= len(hosts[1].lost)
        outcomes = ("won", "lost") if first_won else ("lost", "won")
        answers["winner"] = str(outcomes.index("won"))
    for number, host in enumerate(hosts):
        answers |= _deeds(game, number, host, outcomes[number], dice)
    winner, loser = hosts[::-1] if outcomes[1] == "won" else hosts
    remarks = _remarks(hosts, dice)
    note = battle_note(winner.name, loser.name, "won" not in outcomes, remarks, dice)
    return answers | {"notes": note}


def _score(word: str, limit: int, host: Host, enemy: Host, dice: Random) -> int:
    if word == "points routed":
        return enemy.points_lost
    if word == "points":  # those routed, and a tenth of the game for each marker
        return enemy.points_lost + limit // 10 * dice.randint(0, 2)
    if word == "surviving points":
        return host.points_left
    reach = 0.9 if host.points_lost < enemy.points_lost else 0.3
    holding = [card for card in host.units if card not in host.lost and dice.random() < reach]
    if word.startswith("points"):
        return sum(card.points for card in holding)
    if word == "Unit Strength":
        return sum(card.strength or 0 for card in holding)
    return min(len(holding) // 2, 3)


def _deeds(game: ArmyGame, number: int, host: Host, outcome: Outcome, dice: Random) -> Answers:
    answers: Answers = {f"force:{number}": host.force, f"killers:{host.force}": list(host.kills)}
    for card in host.lost:
        fates = game.unit_fates[1 : 2 if card is host.best else None]  # the best never flee
        answers[f"fate:{number}:{card.unit.id}"] = dice.choice(fates).lower()
    answers |= {f"kills:{number}:{unit}": kills for unit, kills in host.kills.items()}
    if (best := host.best) and (outcome == "won" or dice.random() < 0.3):
        honour = honour_for(host.kills[best.unit.id], best not in host.lost, dice)
        answers[f"honoured:{host.force}"] = [best.unit.id]
        answers[f"honour:{number}:{best.unit.id}"] = honour
    return answers


def _remarks(hosts: Sequence[Host], dice: Random) -> list[str]:
    remarks = []
    for host in hosts:
        if (best := host.best) and (kills := host.kills[best.unit.id]) > 1:
            remarks.append(unit_remark(unit_name(best), kills, dice))
        idle = (card for card in host.lost if card.unit.name and not host.kills[card.unit.id])
        if (card := next(idle, None)) and dice.random() < 0.4:
            remarks.append(unit_remark(card.unit.name, 0, dice))
    return remarks
