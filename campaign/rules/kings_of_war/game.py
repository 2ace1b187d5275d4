"""Kings of War, 3rd edition: what it adds to the rules that it shares with Historical."""

from collections.abc import Iterator, Mapping, Sequence

from ..army import ArmyList, ListChoice, Unit
from ..catalogue import Overlay
from ..problems import Fault, Problem
from . import allies
from .book import Book, Listing, Pick
from .edition import Edition, switch
from .faults import copies
from .muster import IRREGULAR, Fielded, Muster, Share

ALLIED_SHARE = Share("Allies", 25, lambda fielded: fielded.unit.allied)


def most_copies(limit: int) -> int:
    """Of any one Hero, Monster, Titan or War Engine."""
    if limit < 2000:
        return 1 if limit < 1500 else 2
    return limit // 1000 + 1


class ThirdEdition(Edition):
    id = "kings-of-war"
    profile_columns = ("Sp", "Me", "Ra", "De", "US", "Att", "Ne", "Ht")
    unit_kinds = (
        *("Infantry", "Heavy Infantry", "Cavalry", "Chariot"),
        *("Large Infantry", "Monstrous Infantry", "Large Cavalry", "Swarm"),
        *("Hero", "Monster", "Titan", "War Engine", IRREGULAR),
    )

    def open_to(self, army: ArmyList, book: Book, allied: bool) -> Mapping[str, Listing]:
        return book.listings(allies.chosen(army) if allied else army.faction)

    def artefacts_for(self, unit: Unit, book: Book) -> Mapping[str, Pick]:
        return {} if unit.allied else book.artefacts

    def list_choices(self, army: ArmyList, overlay: Overlay) -> Sequence[ListChoice]:
        return [
            allies.choice(army, self.book(overlay)),
            switch(allies.WAIVER, "Good and Evil may ally", "Your opponent has agreed"),
            *super().list_choices(army, overlay),
        ]

    def faults(
        self, fielded: Fielded, others: Sequence[Fielded], muster: Muster
    ) -> Iterator[Fault]:
        yield from super().faults(fielded, others, muster)
        if fielded.unit.allied:
            yield from allies.faults(fielded, copies(fielded, others), muster.book)
        elif fielded.entry.most is not None:
            yield from _rivals(fielded, others)
        elif fielded.profile.kind in muster.book.common.single_kinds:
            limit = muster.army.limit
            if copies(fielded, others) >= (most := most_copies(limit)):
                yield (
                    f"A {limit:,}-point army may have only {most} of {fielded.entry.name}.",
                    "Remove this one, or agree on a larger game.",
                )

    def shares(self, muster: Muster) -> Sequence[Share]:
        has_allies = allies.chosen(muster.army) != allies.NONE or muster.part(allied=True)
        return [ALLIED_SHARE] if has_allies else []

    def army_problems(self, muster: Muster) -> Iterator[Problem]:
        yield from super().army_problems(muster)
        yield from allies.problems(muster)

    def cautions(self, muster: Muster) -> Iterator[str]:
        yield from super().cautions(muster)
        known = {muster.army.faction, allies.chosen(muster.army)} <= set(muster.book.index.armies)
        if muster.part(allied=True) and not known:
            yield "The alignment of the army and its allies was not checked."
        for fielded in muster.units:
            for option in (pick.option for pick in fielded.picks if pick.option.unique):
                if fielded.unit.allied or (fielded.artefacts and not option.bars_artefacts):
                    what = "be an ally" if fielded.unit.allied else "have an artefact"
                    yield (
                        f"The book does not say whether a unit with {option.name} may {what}. "
                        "It is allowed here; check with your opponent."
                    )

    def details(self, muster: Muster) -> Iterator[str]:
        if alignment := allies.alignment(muster):
            yield f"Alignment: {alignment}"
        if army := muster.book.index.armies.get(allies.chosen(muster.army)):
            yield f"Allies: {army.name} ({army.alignment})"
        if muster.agreed(allies.WAIVER):
            yield "Good and Evil may ally, by agreement"
        yield from super().details(muster)


def _rivals(fielded: Fielded, others: Sequence[Fielded]) -> Iterator[Fault]:
    """A unique Hero who will serve beside no other."""
    if fielded.profile.kind != "Hero":
        return
    for other in others:
        if other.entry.most is None or other.profile.kind != "Hero":
            continue
        loners = [one.entry.name for one in (fielded, other) if one.entry.lone_unique_hero]
        if loners and other.listing.key != fielded.listing.key:
            yield (
                f"An army with {loners[0]} may have no other unique Hero.",
                f"Remove {fielded.name} or {other.name}.",
            )


GAME = ThirdEdition()
