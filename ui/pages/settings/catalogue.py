"""Browsing the catalogue for something to change, copy or add to."""

from collections.abc import Sequence
from functools import partial

from campaign.club.house_rules.editing import Edit, begin, begin_addition, begin_copy
from campaign.club.house_rules.prices import has_prices
from campaign.rules.amendable import SHARED, Addition, EditableRule, RuleGroup
from campaign.rules.catalogue import Path, is_own_id
from campaign.rules.codec import Json

from ... import first_use
from ...session import Session
from ...widgets import (
    STRETCH,
    Button,
    Column,
    Command,
    Commands,
    Grow,
    Label,
    MenuButton,
    SearchField,
    Select,
    Table,
    Tag,
    add,
    row,
)
from .editor import edit_rule
from .tab import Tab


class CatalogueTab(Tab):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._groups: Sequence[RuleGroup] = ()
        self._changed: set[Path] = set()
        factions = self._factions()
        played = next((one.faction for one in session.season.active() if one.faction), "")
        self._faction = Select(
            "Faction",
            factions,
            lambda _: self.refresh(),
            value=played if played in factions and played else next(iter(factions)),
        )
        self._group_name = Select("Kind", {}, lambda _: self._show_group())
        columns: list[Column[EditableRule]] = [
            Column("Name", lambda one: one.title, stretch=1, strong=True),
            Column("Details", lambda one: one.summary, stretch=3, muted=True),
            Column("House rule", self._marks),
        ]
        self._table = Table(
            "Catalogue",
            columns,
            key=lambda one: one.path,
            hug=True,
            empty="Nothing here yet. Add your own, or copy from another faction.",
        )
        self._table.row_activated.connect(self._open)
        self._table.selection_changed.connect(self._offer_actions)
        self._edit = Button("Edit", lambda: self._open(self._table.selected), kind="primary")
        self._copy = Button("Make a copy", self._copy_selected, icon="duplicate")
        self._add = MenuButton("Add your own", self._starts)
        self._extend = MenuButton("Add to it", self._additions)
        self._lend = MenuButton("Copy to", self._borrowers)
        self._prices = MenuButton("Price sheet", self._price_commands, icon="file")
        search = SearchField("Search by name", self._table.set_filter)
        advice = Label(
            "A copy is the quickest start for something of your own.", "small", wrap=True
        )
        add(
            self.body,
            row(self._faction, self._group_name, Grow(search), self._prices),
            # Above the table, where neither its length nor a toast can move or hide them.
            row(self._add, Grow(advice), self._extend, self._lend, self._copy, self._edit),
            self._table,
            STRETCH,
        )

    @property
    def _group(self) -> RuleGroup:
        return next(one for one in self._groups if one.name == self._group_name.value)

    def _factions(self) -> dict[str, str]:
        season = self.session.season
        factions = season.game.amendable().factions(season.rules).items()
        return dict(sorted(factions, key=lambda pair: pair[1])) | {SHARED: "Shared by all"}

    def refresh(self) -> None:
        season = self.session.season
        self._faction.set_options(self._factions())
        self._prices.setVisible(has_prices(season))
        self._changed = {change.path for change in season.overlay.changes}
        self._groups = season.game.amendable().groups(self._faction.value, season.rules)
        self._group_name.set_options({one.name: one.name for one in self._groups})
        self._show_group()

    def _show_group(self) -> None:
        self._table.set_rows(sorted(self._group.rules, key=lambda one: not one.own))
        self._add.setVisible(bool(self._starts()))
        self._copy.setVisible(bool(self._group.table))
        self._extend.setVisible(any(one.additions for one in self._group.rules))
        self._lend.setVisible(bool(self._borrowers()))
        self._offer_actions(self._table.selected)

    def _marks(self, rule: EditableRule) -> list[Tag]:
        changed = any(field.path in self._changed for field in rule.fields)
        marks = [Tag("Retired", "neutral")] if rule.retired else []
        if rule.own or changed:
            marks.append(Tag("The club’s own" if rule.own else "Changed", "accent"))
        return marks

    def _offer_actions(self, rule: EditableRule | None) -> None:
        barred = self.locked or ("" if rule else "Select something first.")
        self._add.bar(self.locked)
        self._edit.bar(barred)
        for button in (self._copy, self._lend):
            button.bar(barred or ("" if rule and rule.original else "It cannot be copied."))
        self._extend.bar(
            barred or ("" if rule and rule.additions else "Nothing can be added to it.")
        )

    def _starts(self) -> Commands:
        season = self.session.season
        factions = season.game.amendable().faction_group(season.rules)
        starts = (
            () if factions and factions.table == self._group.table else self._group.starts.items()
        )
        rows = [Command(name, partial(self._begin, start)) for name, start in starts]
        if not factions:
            return rows
        return [*rows, None, Command("A whole faction", partial(self._add_faction, factions))]

    def _add_faction(self, factions: RuleGroup) -> None:
        """Goes on to its empty list of units."""
        edit = begin(self.session.season, SHARED, factions, {})
        edit_rule(self.session, edit)
        if (faction := edit.rule.path[-1]) in self._factions():
            self._faction.set_options(self._factions())
            self._faction.set_value(faction)
            self.refresh()

    def _additions(self) -> Commands:
        additions = rule.additions.items() if (rule := self._table.selected) else ()
        return [Command(name, partial(self._add_part, one)) for name, one in additions]

    def _add_part(self, addition: Addition) -> None:
        self._run(begin_addition(self.session.season, self._faction.value, addition))

    def _borrowers(self) -> list[Command]:
        """A supplement's army often takes units from one in the book."""
        return [
            Command(name, partial(self._copy_to, key))
            for key, name in self._factions().items()
            if self._group.portable and is_own_id(key) and key != self._faction.value
        ]

    def _copy_to(self, faction: str) -> None:
        season = self.session.season
        group = next(
            one for one in season.game.amendable().groups(faction, season.rules) if one.portable
        )
        if source := self._table.selected:
            edit_rule(self.session, begin_copy(season, faction, group, source))

    def _price_commands(self) -> Commands:
        save, take = (
            partial(one, self.session) for one in (first_use.export_prices, first_use.import_prices)
        )
        yield Command("Save today’s prices…", save, "export")
        yield Command("Take in new prices…", take, "import", barred=self.locked)

    def _begin(self, start: Json) -> None:
        self._run(begin(self.session.season, self._faction.value, self._group, start))

    def _copy_selected(self) -> None:
        if source := self._table.selected:
            self._run(begin_copy(self.session.season, self._faction.value, self._group, source))

    def _open(self, rule: EditableRule | None) -> None:
        if rule and not self.locked:
            self._run(Edit.of(self.session.season, self._faction.value, rule))

    def _run(self, edit: Edit) -> None:
        edit_rule(self.session, edit)
        self._table.select(edit.rule.path)
