"""Which badge each force wears: the one chosen for it, or else one dealt to it on joining."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from ..rules.badges import COLOURS, EMBLEMS, Badge
from ..rules.campaign import Force, ForceEffect
from ..rules.choosing import choose_force
from ..rules.interview import Interview, Procedure
from ..rules.questions import Choice, Option
from .season import Season


def badges(season: Season) -> dict[str, Badge]:
    """By force."""
    usual = season.game.faction_badges(season.overlay)
    dealt = _dealt(tuple(usual.get(force.faction) for force in season.forces.values()))
    pairs = zip(season.forces, dealt, strict=True)
    return {force: season.chosen_badges.get(force, badge) for force, badge in pairs}


def badge_of(season: Season, force: str) -> Badge | None:
    """A guest has none."""
    return badges(season).get(force)


def also_wearing(season: Season, force: str, badge: Badge) -> list[Force]:
    return [
        season.forces[key] for key, one in badges(season).items() if one == badge and key != force
    ]


@lru_cache(maxsize=16)
def _dealt(wishes: tuple[Badge | None, ...]) -> list[Badge]:
    """Each depends only on those before it, so no force's changes when another joins."""
    dealt: list[Badge] = []
    for wish in wishes:
        colour = _least_worn(COLOURS, (one.colour for one in dealt), wish.colour if wish else "")
        unlike = [one for one in EMBLEMS if Badge(colour, one) not in dealt] or list(EMBLEMS)
        emblem = _least_worn(unlike, (one.emblem for one in dealt), wish.emblem if wish else "")
        dealt.append(Badge(colour, emblem))
    return dealt


def _least_worn(options: Iterable[str], worn: Iterable[str], wish: str) -> str:
    counts = Counter(worn)
    return min(options, key=lambda one: (counts[one], one != wish))


@dataclass(frozen=True)
class BadgeChosen(ForceEffect[Season]):
    badge: Badge

    def apply(self, state: Season) -> None:
        if self.force in state.forces:
            state.chosen_badges[self.force] = self.badge

    def sentence(self, state: Season) -> str:
        return f"{state.name_of(self.force)} took a new badge: {self.badge.name}."


def choose_badge(ask: Interview, season: Season) -> None:
    def choose(key: str, among: Iterable[str], usual: str) -> str:
        options = tuple(Option(one, one.capitalize()) for one in among)
        return ask(Choice(key, key.capitalize(), options, default=usual))

    force = choose_force(ask, season.forces.values(), season.game.force_word.capitalize())
    worn = badges(season)[force.id]
    badge = Badge(choose("colour", COLOURS, worn.colour), choose("emblem", EMBLEMS, worn.emblem))
    ask.title(f"Changed the badge of {force.name}")
    ask.record(BadgeChosen(force.id, badge))


PROCEDURES = (Procedure("badge", "Change badge", choose_badge),)
