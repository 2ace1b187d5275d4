"""House rules drawn by chance: rewritten tables, a mission, a skill and standing rewards."""

from campaign.rules.shadow_war.schema import CHARACTERISTICS
from campaign.rules.shadow_war.tables import ROLLS, TABLES

OWN_MISSION = "own-mission"
_MISSIONS = ("", "kill-team-fight", "scavengers", "the-raid", "ambush", "rescue", OWN_MISSION)


def random_rules(dice):
    """As `War.amend` takes them."""
    rules = {f"sequence {name}": _table(name, dice) for name in TABLES if dice.random() < 0.7}
    rules[f"sequence missions {OWN_MISSION}"] = _mission(dice)
    skill = {"name": "Knack", "table": "combat", "roll": dice.randint(1, 6)}
    rules |= {"skills skills own-knack": skill, "skills skills disarm retired": True}
    for reward in ("underdog", "painted"):
        rules |= {f"sequence rewards {reward} {key}": one for key, one in _reward(dice).items()}
    return rules


def _reward(dice):
    return {"caches": dice.choice((0, 0, 1)), "points": dice.choice((0, 25))}


def _mission(dice):
    spoils = {key: _reward(dice) for key in ("won", "drawn", "lost", "feat")}
    mission = {"name": "Sump Race", "feat": "First home", "spoils": spoils}
    mission |= {key: dice.random() < 0.5 for key in ("has_attacker", "three_to_one", "loot")}
    if mission["has_attacker"]:
        mission["hideout"] = dice.random() < 0.5
        mission["attackers"] = dice.choice(("all", "raiding party"))
        mission["defenders"] = dice.choice(("all", "camp", "sentries"))
    return mission


def _table(name, dice):
    kind = TABLES[name]
    if kind.can_be_off and dice.random() < 0.15:
        return {"dice": "off"}
    notation = dice.choice(list(ROLLS))
    scores = ROLLS[notation].scores
    cuts = sorted(dice.sample(range(1, len(scores)), dice.randint(2, min(8, len(scores) - 1))))
    table = {"dice": notation}
    for start, end in zip([0, *cuts], [*cuts, len(scores)], strict=True):
        table[f"row-{start}"] = {"low": scores[start], "high": scores[end - 1], **_row(kind, dice)}
    return table


def _row(kind, dice):
    def some(things, chance):
        return [one for one in things if dice.random() < chance]

    cells = {
        "name": "Row",
        "mission": dice.choice(_MISSIONS),
        "outcomes": some(kind.outcomes, 0.2 if len(kind.outcomes) > 1 else 0.5),
        "raises": some(CHARACTERISTICS, 0.2),
        "lowers": some(CHARACTERISTICS, 0.08),
        "caches": dice.choice((0, 0, 0, -1, 1)),
        "points": dice.choice((0, 0, 10)),
    }
    return {key: cell for key, cell in cells.items() if key in kind.columns}
