"""The line above the builder's panes: whose team it is, or what a Resupply can spend."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from campaign.app.kill_teams.builder import TeamBuilder
from campaign.club.season import Season
from campaign.rules.codec import Json
from campaign.rules.names import tidy
from campaign.rules.questions import Who
from campaign.rules.shadow_war.building.workbench import Resupplying
from campaign.rules.wording import counted

from ....widgets import STRETCH, Check, Grow, Label, Select, SpinBox, box, row, set_tip
from ....widgets.text import literal
from ...building.fields import NameField, PlayerField


class TeamDetails(QWidget):
    def __init__(self, work: TeamBuilder, choose_faction: Callable[[str], None]) -> None:
        super().__init__()
        self._work = work
        self._name = NameField("Team name", partial(self._answer, "name"), work.suggest_team_name)
        self._name.setPlaceholderText("Team name")
        self._player = PlayerField(partial(self._answer, "player"))
        self._player.setPlaceholderText("Player")
        self._whose = box(row(Grow(self._name, 3), Grow(self._player, 2)))
        self._faction = Select("Faction", {}, choose_faction)
        set_tip(self._faction, "Another faction starts the roster again")
        self._sub_faction = Select("Sub-faction", {}, lambda key: self._set(sub_faction=key))
        self._under_way = Check("Mid-campaign")
        self._under_way.clicked.connect(lambda on: self._set(mid_campaign=on, caches=0))
        set_tip(self._under_way, "Enter skills, injuries, marks and caches, with no points limit")
        self._caches = SpinBox("Caches")
        self._caches.valueChanged.connect(lambda caches: self._set(caches=caches, typing=True))
        choices = (self._faction, self._sub_faction, self._under_way, self._caches)
        self.setFocusProxy(self._name)
        self.setLayout(row(Grow(self._whose, 100), *choices, STRETCH))

    def refresh(self, season: Season, answers: Mapping[str, Json]) -> None:
        bench, roster = self._work.bench, self._work.roster
        on_paper = bool(answers.get("force"))
        self._whose.setVisible(not on_paper)
        self._name.show_text(answers.get("name", ""))
        self._player.show_player(season.club, answers.get("player", ""))
        factions, sub_factions = bench.book.factions.factions, bench.codex.faction.sub_factions
        self._faction.set_options({key: one.name for key, one in factions.items()})
        self._faction.set_value(roster.faction)
        unchosen = {} if roster.sub_faction else {"": "Sub-faction"}
        self._sub_faction.set_options(unchosen | {k: one.name for k, one in sub_factions.items()})
        self._sub_faction.set_value(roster.sub_faction)
        self._sub_faction.setVisible(bool(sub_factions))
        self._under_way.setChecked(roster.mid_campaign)
        self._caches.setVisible(roster.mid_campaign and not on_paper)
        with QSignalBlocker(self._caches):
            self._caches.setPrefix(bench.book.worded("Caches: "))
            self._caches.setMaximum(bench.book.settings.cache_target)
            self._caches.setValue(roster.caches)

    def _answer(self, key: str, typed: str) -> None:
        blank = not typed.removeprefix(Who.NAMED).strip()
        self._work.editor.set(key, None if blank else tidy(typed), typing=True)

    def _set(self, *, typing: bool = False, **changes: Any) -> None:
        self._work.save(replace(self._work.roster, **changes), typing=typing)


class SupplyDetails(QWidget):
    def __init__(self, work: TeamBuilder) -> None:
        super().__init__()
        self._work = work
        self._rule = Label(role="muted", elide=True)
        self._trade = Check("Trade a cache")
        self._trade.clicked.connect(self._set_traded)
        self.setLayout(row(Grow(self._rule), self._trade))

    def refresh(self, bench: Resupplying) -> None:
        team, traded = bench.team, bench.basket.traded
        owed = f" {counted(team.owed, 'point')} were owed from earlier." if team.owed else ""
        self._rule.setText(
            bench.recruit_objection()
            if team.supplies and team.supplies.swaps_only
            else f"Recruit new fighters or Rearm the old ones, not both. Gear swaps are free.{owed}"
        )
        points = counted(bench.book.settings.traded_cache_points, "point")
        trade = bench.book.worded("Trade a cache")
        self._trade.setText(
            literal(f"{trade} for {points} (you have {bench.book.caches(team.caches)})")
        )
        self._trade.setChecked(traded)
        self._trade.setEnabled(traded or not bench.trade_objection)
        set_tip(self._trade, bench.trade_objection)

    def _set_traded(self, traded: bool) -> None:
        if isinstance(bench := self._work.bench, Resupplying):
            self._work.editor.update(bench.trading(traded))
