"""A unit's type, figures and rules, and what options do to them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from .schema import Entry, Option, Size

_LAST_NUMBER = re.compile(r"\d+(?=\D*$)")
_BONUS = re.compile(r"(?P<name>[^(]+) \(\+(?P<value>\d+)\)")
_BOUNDS = {"Me": (2, 6), "Ra": (2, 6), "De": (2, 6)}


@lru_cache(maxsize=4096)
def rule_name(rule: str) -> str:
    """`Piercing` from `Piercing (1)`, and `Bows` from `Bows: 24"`."""
    return re.split(r":| \(", rule, maxsplit=1)[0]


@dataclass(frozen=True)
class Profile:
    type: str
    values: Mapping[str, str]
    rules: tuple[str, ...]

    @classmethod
    def of(cls, entry: Entry, size: Size, options: Iterable[Option] = ()) -> "Profile":
        rules = (*entry.rules, *size.rules, *entry.spells)
        profile = cls(entry.type, entry.profile | size.profile, rules)
        for option in options:
            profile = profile.taking(option)
        return profile

    @property
    def kind(self) -> str:
        """What it is for army selection: `Hero`, whatever a Hero rides."""
        return rule_name(self.type)

    def has(self, names: Iterable[str]) -> bool:
        return not set(names).isdisjoint(map(rule_name, self.rules))

    def taking(self, option: Option) -> "Profile":
        rules = [rule for rule in self.rules if rule_name(rule) not in option.loses]
        for gain in option.gains:
            rules = _gaining(rules, gain, option.keeps_targets)
        return Profile(option.type or self.type, _altered(self.values, option), tuple(rules))


def _altered(values: Mapping[str, str], option: Option) -> Mapping[str, str]:
    if not (option.sets or option.adds):
        return values
    waver, slash, rout = values.get("Ne", "").partition("/")
    altered = {**values, "Waver": waver, "Rout": rout, **option.sets}
    for column, step in option.adds.items():
        if column in altered:
            altered[column] = _stepped(altered[column], step, *_BOUNDS.get(column, (0, 999)))
    nerve = altered.pop("Waver") + slash + altered.pop("Rout")
    return altered | {"Ne": option.sets.get("Ne", nerve)}


def _stepped(value: str, step: int, least: int, most: int) -> str:
    """Leaves a dash alone, and the dice of `D6+8`."""
    return _LAST_NUMBER.sub(lambda old: str(max(least, min(most, int(old[0]) + step))), value)


def _gaining(rules: list[str], gain: str, keeps_targets: bool) -> list[str]:
    if bonus := _BONUS.fullmatch(gain):
        name, value = bonus["name"], int(bonus["value"])
        targets = "( - .+)?" if keeps_targets else "()"
        for place, rule in enumerate(rules):
            if held := re.fullmatch(rf"{re.escape(name)} \((\d+|D\d){targets}\)", rule):
                total = int(held[1]) + value if held[1].isdigit() else f"{held[1]}+{value}"
                return [*rules[:place], f"{name} ({total}{held[2] or ''})", *rules[place + 1 :]]
        gain = f"{name} ({value})"
    return rules if gain in rules else [*rules, gain]
