"""What a Historical club may change besides: its shares, and the themes' army options."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ...amendable import (
    SHARED,
    EditableRule,
    RuleField,
    RuleGroup,
    editable,
    editable_settings,
    names,
)
from ...catalogue import INDEX, Facts, Overlay, is_own_id
from ..amending import EditionRules, prices
from .themes import MASTER, MERCENARIES, ThemeBook


class HistoricalRules(EditionRules):
    shared_files = (INDEX, "common", "rules")
    _book: Callable[[Overlay], ThemeBook]

    def load(self, file: str, overlay: Overlay) -> Facts:
        return self._book(overlay).rules if file == "rules" else super().load(file, overlay)

    def settings(self, overlay: Overlay) -> EditableRule:
        book = self._book(overlay)
        return editable_settings((book.game, "rules", "settings"), book.rules.settings, {})

    def groups(self, faction: str, overlay: Overlay) -> Sequence[RuleGroup]:
        if faction == SHARED:
            return super().groups(faction, overlay)
        (first,) = super().groups(faction, overlay)
        if faction == MERCENARIES:  # each theme names those it hires, so a new one would be idle
            return [replace(first, table=(), starts={})]
        picks = self._book(overlay).army_options(faction)
        options = [
            editable(one.path, one.option, prices(one.path, one.option), copyable=False)
            for one in picks
        ]
        return [first, RuleGroup("Army options", options)] if options else [first]

    def faults(self, faction: str, overlay: Overlay) -> Iterator[str]:
        yield from super().faults(faction, overlay)
        for field in self.faction_fields(faction, overlay):
            if fault := field.fault(field.value):
                yield f"{self.factions(overlay)[faction]}: {field.title} {fault}."

    def faction_fields(self, faction: str, overlay: Overlay) -> Iterator[RuleField]:
        """A theme is mostly its share of the master list."""
        if not is_own_id(faction):
            return
        book = self._book(overlay)
        theme, file = book.theme(faction), (book.game, faction)
        master, hired = (names(book.units(one).units) for one in (MASTER, MERCENARIES))
        yield RuleField((*file, "era"), "Era", "text", theme.era, optional=True)
        for key, label, options in (
            ("master", "From the master list", master),
            ("mercenaries", "Mercenaries", hired),
            ("irregular", "Irregular here", master | hired),
        ):
            yield RuleField((*file, key), label, "series", [*getattr(theme, key)], options=options)
