"""Everything that this campaign plays differently from the book, and the way back."""

from collections.abc import Callable, Mapping
from functools import partial

from campaign.club.house_rules.copying import lenders
from campaign.club.house_rules.editing import Edit, answers_for, begin
from campaign.club.house_rules.rulings import Ruling, rulings, typed_figures
from campaign.rules.amendable import SHARED, EditableRule, RuleGroup
from campaign.rules.codec import Json

from ... import first_use
from ...session import Session
from ...widgets import (
    STRETCH,
    Button,
    Cell,
    Column,
    Command,
    Commands,
    EmptyState,
    Grow,
    Label,
    MenuButton,
    Table,
    add,
    box,
    column,
    row,
)
from .copying import copy_from
from .editor import edit_figures, edit_rule
from .tab import Tab


class RulingsTab(Tab):
    def __init__(self, session: Session, browse: Callable[[], object]) -> None:
        super().__init__(session)
        self._factions: Mapping[str, str] = {}
        self._numbers = Button("Numbers and switches", self._edit_settings, icon="settings")
        self._browse = Button("Prices and profiles", browse, kind="primary", icon="edit")
        self._campaign = MenuButton(
            "Missions, tables and rewards", self._campaign_rules, icon="dice"
        )
        self._copy = MenuButton("Copy from", self._sources)
        pack = Button("Save as a pack", partial(first_use.export_pack, session), icon="export")
        self._edit = Button("Edit", lambda: self._open(self._table.selected))
        self._back = Button("Back to the book", self._undo_selected, icon="undo")
        columns: list[Column[Ruling]] = [
            Column("Rule", self._subject, stretch=3),
            Column("What", lambda one: one.what, stretch=3),
            Column("The book", lambda one: one.book, stretch=1, muted=True),
            Column("The club", lambda one: Cell(one.club, ink="accent", strong=True), stretch=1),
        ]
        self._table = Table("House rules", columns, hug=True)
        self._table.row_activated.connect(self._open)
        self._table.selection_changed.connect(self._offer_actions)
        text = "A change applies from now on. Games already played stand."
        self._empty = EmptyState("Played by the book", text, icon="rules")
        self._listed = box(
            column(
                self._table,
                row(Grow(Label(text, "small", wrap=True)), self._edit, self._back),
            )
        )
        figure_columns: list[Column[EditableRule]] = [
            Column("For", lambda one: one.name, strong=True),
            Column("Figures", _figures, stretch=1),
        ]
        self._figures = Table(
            "Typed-in figures", figure_columns, key=lambda one: one.path, hug=True
        )
        self._figures.row_activated.connect(partial(edit_figures, session))
        heading = Label("Figures typed in from your book", "heading")
        correct = Button("Correct figures", self._edit_figures)
        self._typed = box(column(row(Grow(heading), correct), self._figures))
        add(
            self.body,
            row(self._browse, self._numbers, self._campaign, self._copy, STRETCH, pack),
            self._listed,
            Grow(self._empty, 100),
            self._typed,
            STRETCH,
        )

    def refresh(self) -> None:
        season = self.session.season
        self._factions = season.game.amendable().factions(season.rules)
        listed, typed = list(rulings(season)), typed_figures(season)
        self._table.set_rows(listed)
        self._figures.set_rows(typed)
        self._listed.setVisible(bool(listed))
        self._empty.setVisible(not listed)
        self._typed.setVisible(bool(typed))
        self._numbers.setVisible(season.game.amendable().settings(season.rules) is not None)
        self._campaign.setVisible(bool(self._campaign_groups()))
        self._copy.setVisible(bool(lenders(self.session.club, season)))
        for button in (self._numbers, self._browse, self._campaign, self._copy):
            button.bar(self.locked)
        self._offer_actions(self._table.selected)

    def _subject(self, one: Ruling) -> Cell:
        return Cell(one.rule.title, strong=True, note=self._factions.get(one.faction, ""))

    def _offer_actions(self, one: Ruling | None) -> None:
        barred = self.locked or ("" if one else "Select a rule first.")
        own = "The club’s own can be retired, but never deleted." if one and not one.undoing else ""
        self._edit.bar(barred)
        self._back.bar(barred or own)

    def _sources(self) -> Commands:
        others = lenders(self.session.club, self.session.season).items()
        return [Command(name, partial(copy_from, self.session, key)) for key, name in others]

    def _campaign_groups(self) -> list[RuleGroup]:
        groups = self.session.game.amendable().groups(SHARED, self.session.season.rules)
        return [group for group in groups if group.of_campaign]

    def _campaign_rules(self) -> Commands:
        """What is added to is offered by its starts, and the rest by name."""
        session, season = self.session, self.session.season

        def add_own(group: RuleGroup, start: Json) -> None:
            edit_rule(session, begin(season, SHARED, group, start))

        for group in sorted(self._campaign_groups(), key=lambda one: not one.starts):
            for name, start in group.starts.items():
                yield Command(f"Add a {name.lower()}…", partial(add_own, group, start), "add")
            if not group.starts:
                yield None
                for rule in group.rules:
                    edit = Edit.of(season, SHARED, rule)
                    yield Command(f"{rule.name}…", partial(edit_rule, session, edit))

    def _edit_settings(self) -> None:
        season = self.session.season
        if settings := season.game.amendable().settings(season.rules):
            edit_rule(self.session, Edit.of(season, "", settings))

    def _open(self, one: Ruling | None) -> None:
        if one and not self.locked:
            edit_rule(self.session, Edit.of(self.session.season, one.faction, one.rule))

    def _undo_selected(self) -> None:
        if (one := self._table.selected) and one.undoing:
            self.session.do("house-rules", answers_for([one.undoing]))

    def _edit_figures(self) -> None:
        edit_figures(self.session, self._figures.selected or self._figures.rows[0])


def _figures(rule: EditableRule) -> str:
    return ", ".join(f"{field.title} {field.value}" for field in rule.fields)
