"""The slots that regular units open, and which units are left without one."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ..army import Slot, plural
from ..problems import Problem
from ..wording import counted, listed
from .priced_list import TROOP, Fielded
from .schema import Common, Opening

_PLURALS = {"Hero": "Heroes", TROOP: "Troops and irregulars"}

Openings = tuple[tuple[Opening, int], ...]
"""Each sort of opening, and how many units give it."""


@dataclass(frozen=True)
class Unlocked:
    """The slots of an army's own units, or of its allies: none cross between the two."""

    units: Sequence[Fielded]
    common: Common
    used: Mapping[str, int]
    allowed: Mapping[str, int]  # given the units of the other kinds; a kind with no cap is left out
    allied: bool
    shared: int  # in all, among Heroes, Monsters and the like

    @property
    def shared_free(self) -> int:
        kinds = self.common.single_kinds
        return self.shared - sum(min(self.used[kind], self.allowed[kind]) for kind in kinds)

    def has_room(self, kind: str) -> bool:
        return kind not in self.allowed or self.used[kind] < self.allowed[kind]

    def slots(self) -> list[Slot]:
        prefix = "Allied " if self.allied else ""
        return [
            Slot(
                prefix + _PLURALS.get(kind, f"{kind}s"),
                self.used[kind],
                allowed,
                plural(kind),
                self.allied,
            )
            for kind, allowed in self.allowed.items()
        ]

    def problems(self) -> Iterator[Problem]:
        whose = "allied " if self.allied else ""
        opener = next(iter(self.common.unlocks.values())).name
        for kind, allowed in self.allowed.items():
            if extra := [fielded for fielded in self.units if fielded.slot == kind][allowed:]:
                what = "Troop or irregular unit" if kind == TROOP else kind
                several = "Troops or irregular units" if kind == TROOP else _PLURALS.get(kind, "")
                yield Problem(
                    f"There is no {whose}{kind} slot for {listed(one.name for one in extra)}.",
                    f"Remove {counted(len(extra), what, several)}, or open more slots with "
                    f"another {whose}regular {opener}.",
                    extra[-1].unit.id,
                )


def unlocked(units: Sequence[Fielded], common: Common, allied: bool, any_troops: bool) -> Unlocked:
    used = Counter(fielded.slot for fielded in units)
    regulars = Counter((one.profile.kind, one.size) for one in units if not one.slot)
    troops = 0
    openings: Counter[Opening] = Counter()
    for unlock in common.unlocks.values():
        givers = sum(regulars[kind, size] for kind in unlock.types for size in unlock.sizes)
        if givers and not unlock.retired:
            troops += unlock.troops * givers
            for opening in unlock.opens:
                openings[opening] += givers
    wanted = tuple((kind, used[kind]) for kind in common.single_kinds)
    allowed = {} if any_troops else {TROOP: troops}
    allowed |= room(wanted, tuple(openings.items()))
    shared = sum(givers * min(one.count, len(one.kinds)) for one, givers in openings.items())
    return Unlocked(units, common, used, allowed, allied, shared)


def sharing(own: Unlocked, allies: Unlocked) -> str:
    """Each kind's own figure counts every shared slot as if it were that kind's."""
    theirs = f", and {allies.shared_free} for the allies" * bool(allies.units)
    kinds = listed(map(plural, own.common.single_kinds))
    return f"{kinds} share slots: {own.shared_free} free in all{theirs}."


@lru_cache(maxsize=1024)
def room(wanted: tuple[tuple[str, int], ...], openings: Openings) -> dict[str, int]:
    """How many of each kind can have a slot: those placed now, and as many more as would fit.

    This is a maximum flow from kinds to openings. Alike openings share a node, which is exact:
    any flow into n of them can be dealt out in turn so that none gets one kind twice.
    """
    if not openings:
        return {kind: 0 for kind, _ in wanted}
    import networkx
    from networkx.algorithms.flow import build_residual_network, edmonds_karp

    plenty = sum(givers for _, givers in openings)
    graph: networkx.DiGraph[object] = networkx.DiGraph()
    graph.add_edges_from((("units", kind) for kind, _ in wanted), capacity=plenty)
    for place, (opening, givers) in enumerate(openings):
        graph.add_edge(place, "slots", capacity=givers * opening.count)
        graph.add_edges_from(((kind, place) for kind in opening.kinds), capacity=givers)
    network = build_residual_network(graph, "capacity")  # most of the work, so done just once

    def placed(counts: Mapping[str, int]) -> dict[str, int]:
        for kind, count in counts.items():
            network["units"][kind]["capacity"] = count
        edmonds_karp(graph, "units", "slots", residual=network)
        return {kind: network["units"][kind]["flow"] for kind in counts}

    now = placed(dict(wanted))
    return {
        kind: sum(placed(now | {kind: plenty}).values()) - sum(now.values()) + count
        for kind, count in now.items()
    }
