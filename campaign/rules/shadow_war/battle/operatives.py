"""Hiring special operatives for one game."""

from dataclasses import replace

from ...interview import Interview
from ...questions import Choice, Number, Option, Roll
from ...wording import listed
from ..book import Codex
from ..building.equipment import kit, with_gear
from ..effects import CachesChanged
from ..schema import CHARACTERISTICS, Operative, Swap
from ..team import Fighter
from .advances import roll_skill, skills_on
from .dice import roll
from .table import Contender

_NONE = "none"
_MOST = 30  # only reached where a house rule makes them free


def hire_operatives(ask: Interview, side: Contender) -> None:
    if side.is_guest:
        return
    price = side.book.settings.operative_caches
    affordable = min(side.team.caches // price if price else _MOST, _MOST)
    hired = _hire(ask, side, affordable) if side.rostered else _count_hired(ask, side, affordable)
    if hired and price:
        ask.hold(side.id, len(hired) * price)
        ask.record(CachesChanged(side.id, -len(hired) * price, f"hired {listed(hired)}"))


def _count_hired(ask: Interview, side: Contender, affordable: int) -> list[str]:
    key = f"operatives:{side.id}"
    if not affordable and not ask.was_told(key):
        return []
    return ["an operative"] * ask(Number(key, "Special operatives hired", 0, affordable, default=0))


def _hire(ask: Interview, side: Contender, affordable: int) -> list[str]:
    kinds = {key: one for key, one in side.codex.faction.operatives.items() if not one.retired}
    price = side.book.caches(side.book.settings.operative_caches)
    hired: list[str] = []
    while not side.lone_operative:
        key = f"operative:{side.id}:{len(hired)}"
        unpaid = side.book.worded("there is no cache left to pay with") * (len(hired) >= affordable)
        # One who was hired before a correction took the cache away must not quietly vanish.
        if unpaid and ask.was_told(key) in (None, _NONE):
            break
        options = [Option(_NONE, "No more" if hired else "None")]
        for kind_id, one in kinds.items():
            barred = unpaid or "fights alone" * bool(one.fights_alone and hired)
            options.append(Option(kind_id, one.name, _brings(side.codex, one), barred, _stats(one)))
        prompt = f"{'Another' if hired else 'Special'} operative ({price})"
        chosen = ask(Choice(key, prompt, tuple(options), default=_NONE, compact=True))
        if chosen == _NONE:
            break
        kind = kinds[chosen]
        hired.append(kind.name)
        twins = hired.count(kind.name)
        name = f"{kind.name} {twins}" if twins > 1 else kind.name
        operative = _outfit(ask, side, _arrives(side.codex, f"{key}:{chosen}", name, chosen), kind)
        side.operatives += [operative, *_followers(ask, side, operative, kind)]
    return hired


def _stats(kind: Operative) -> str:
    return "  ".join(f"{name}{kind.profile.get(name, '-')}" for name in CHARACTERISTICS)


def _brings(codex: Codex, kind: Operative) -> str:
    names = (codex.items[key].name for key in kind.wargear)
    return ", ".join((*names, *(codex.rules[key].name for key in kind.rules)))


def _arrives(codex: Codex, key: str, name: str, kind: str) -> Fighter:
    return Fighter(key, name, kind, "operative", gear=kit(codex, codex.types[kind].wargear, key))


def _outfit(ask: Interview, side: Contender, operative: Fighter, kind: Operative) -> Fighter:
    for choice_id, choice in kind.choices.items():
        swaps = {key: swap for key, swap in choice.swaps.items() if _possible(operative, swap)}
        if not swaps:
            continue
        options = [] if choice.required else [Option(_NONE, "As issued")]
        options += [Option(key, swap.name) for key, swap in swaps.items()]
        key, prompt = f"{operative.id}:{choice_id}", f"{operative.name}: {choice.name.lower()}"
        taken = ask(Choice(key, prompt, tuple(options), default=options[0].id, compact=True))
        if taken != _NONE:
            operative = _swapped(side.codex, operative, swaps[taken], key)
    if kind.takes_mark:
        marks = [Option(key, m.name, m.reminder) for key, m in side.codex.faction.marks.items()]
        options = [Option(_NONE, "None"), *marks]
        key, prompt = f"{operative.id}:mark", f"{operative.name}: Mark"
        mark = ask(Choice(key, prompt, tuple(options), default=_NONE, compact=True))
        operative = replace(operative, mark="" if mark == _NONE else mark)
    if skills_on(side.book, kind.rolls_skill_from).keys() - kind.skills:
        skill = roll_skill(ask, side, operative, kind.rolls_skill_from, f"{operative.id}:skill")
        operative = replace(operative, skills=(skill,))
    return operative


def _possible(operative: Fighter, swap: Swap) -> bool:
    items = [gear.item for gear in operative.gear]
    needed = [*swap.removes, *filter(None, [swap.onto])]
    return not swap.retired and all(items.count(item) >= needed.count(item) for item in needed)


def _swapped(codex: Codex, operative: Fighter, swap: Swap, key: str) -> Fighter:
    gear = list(operative.gear)
    for item in swap.removes:
        gear.remove(next(one for one in gear if one.item == item))
    operative = replace(operative, gear=tuple(gear))
    if not swap.onto:
        return replace(operative, gear=(*kit(codex, swap.adds, key), *gear))
    weapon = next(one for one in gear if one.item == swap.onto)
    for item in swap.adds:
        operative = with_gear(operative, kit(codex, [item], f"{key}:{item}")[0], weapon.id)
    return operative


def _followers(ask: Interview, side: Contender, master: Fighter, kind: Operative) -> list[Fighter]:
    if not kind.followers:
        return []
    follower = side.codex.faction.followers[kind.followers]
    count = roll(ask, Roll(f"{master.id}:followers", f"{master.name}: how many {follower.name}"))
    already = sum(one.type == kind.followers for one in side.operatives)
    pack = [
        _arrives(side.codex, f"{master.id}:{n}", f"{follower.name} {already + n}", kind.followers)
        for n in range(1, count + 1)
    ]
    bonus = kind.lone_follower_bonus or follower.lone_follower_bonus
    return [replace(pack[0], adjustments=bonus)] if count == 1 else pack
