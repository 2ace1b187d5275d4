"""The army builder: a draft of a new army, of another list for one, or of a revision."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from campaign.club.armies.actions import confirm_list, list_answers, list_drafts
from campaign.club.armies.lists import usual_list_name
from campaign.club.armies.records import Army, NamedList
from campaign.club.armies.sheets import army_game
from campaign.club.armies.suggestions import suggest_army_name
from campaign.club.journal import Draft
from campaign.rules.army import ArmyList
from campaign.rules.codec import Answers, from_json, to_json
from campaign.rules.problems import Refusal
from campaign.rules.typed_in import TYPED_FACTION

from ...places import Place
from ...session import Session
from ...theme import Space
from ...widgets import (
    Button,
    Grow,
    PageHeader,
    Scroll,
    Select,
    add,
    refill,
    row,
)
from ..building.factions import faction_tiles
from ..building.fields import NameField, PlayerField, captioned
from ..building.keys import finish_by_key
from ..building.overruling import ask_overrule
from ..page import DraftPage
from .limit_field import LimitField
from .workbench import Workbench

_TYPED = "typed-in"


class ArmyBuilderPage(DraftPage):
    home = Place.FORCES

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._game = army_game(session.campaign.game)
        self._save_button = Button("Save the list", self._save, kind="primary", icon="tick")
        finish_by_key(self, self._save_button)
        abandon = Button("Abandon", lambda: self.editor.abandon(), kind="quiet")
        later = Button("Finish later", lambda: session.go(self.home), tip="The draft is kept")
        buttons = (*self.step_buttons(), abandon, later, self._save_button)
        self._header = PageHeader("", "", *buttons)
        self._faction = Select("Faction", {}, self._choose_faction)
        self._faction.setPlaceholderText("Choose…")
        self._name = NameField("Army name", self._typing("name"), self._suggest)
        self._player = PlayerField(self._typing("player"))
        self._list_name = NameField("List name", self._typing("list-name"))
        self._note = NameField("Why it changed", self._typing("note"))
        self._note.setPlaceholderText("Optional, for the chronicle")
        self._limit = LimitField(self._set_limit)
        self._new_army = [captioned(one) for one in (self._faction, self._name, self._player)]
        self._revision = captioned(self._note)
        fields = row(
            *map(Grow, self._new_army, (3, 4, 2)),
            Grow(captioned(self._list_name), 3),
            captioned(self._limit),
            Grow(self._revision, 6),
            spacing=Space.M,
        )
        self._bench = Workbench(session, self._game)
        self._bench.edited.connect(self._set_roster)
        self._start = Scroll(margins=(0, Space.M, 0, 0))
        self.body.setSpacing(Space.M)
        add(self.body, self._header, fields, Grow(self._bench), Grow(self._start))

    @property
    def _army(self) -> Army | None:
        return self.session.club.state.armies.get(self.editor.answers.get("army", ""))

    @property
    def _revised(self) -> NamedList | None:
        return army.list_with(self.editor.answers.get("list", "")) if (army := self._army) else None

    @property
    def _roster(self) -> ArmyList | None:
        given = self.editor.answers.get("roster")
        return from_json(ArmyList, given) if given else None

    def draft_opened(self) -> None:
        mine = list_drafts(self.session.club, self.session.campaign_id)
        if self.editor.id not in (draft.id for draft in mine):
            raise Refusal("That list is being built for another campaign. Switch to it to go on.")
        factions = self._game.factions(self.session.season.rules)
        by_name = dict(sorted(factions.items(), key=lambda pair: pair[1]))
        options = by_name | {_TYPED: TYPED_FACTION}
        self._faction.set_options(options)
        advice = f'For an army that is not in the book, choose "{TYPED_FACTION}".'
        tiles = faction_tiles(options, self._choose_faction, advice)
        refill(self._start.body, tiles)
        tiles.show()  # at once, so that it can take the focus
        self._start.setFocusProxy(tiles)

    def visit(self, subject: str) -> None:
        super().visit(subject)
        if self._roster:
            self.focus_search()
        else:
            self._start.setFocus()

    def refresh(self) -> None:
        answers, roster = self.editor.answers, self._roster
        army, revised = self._army, self._revised
        limit = roster.limit if roster else self._game.usual_limit
        if army:
            self._header.set(f"{army.name}: {'revising a list' if revised else 'a new list'}")
        else:
            self._header.set("New army")
        for field in self._new_army:
            field.setVisible(army is None)
        self._revision.setVisible(revised is not None)
        self._faction.set_value((roster.faction or _TYPED) if roster else "")
        self._name.show_text(answers.get("name", ""))
        self._player.show_player(self.session.club.state, answers.get("player", ""))
        self._list_name.show_text(answers.get("list-name", ""))
        self._list_name.setPlaceholderText(
            revised.name if revised else usual_list_name(army, limit)
        )
        self._note.show_text(answers.get("note", ""))
        self._limit.show_limit(limit)
        self._limit.setEnabled(roster is not None)
        self._save_button.bar("" if roster and roster.units else "Add a unit first.")
        self._start.setVisible(roster is None)
        self._bench.setVisible(roster is not None)
        if roster:
            self._bench.show_list(roster, self.session.season.rules, army)

    def leave(self) -> None:
        """A revision that was opened and not changed holds no work, so it is not kept."""
        super().leave()
        if self._editor and self._editor.is_open and self._is_unchanged():
            self.session.attempt(lambda: self.session.club.abandon(self.editor.id))

    def _typing(self, key: str) -> Callable[[str], None]:
        return lambda text: self.editor.set(key, text if text.strip() else None, typing=True)

    def _suggest(self) -> str:
        taken = [army.name for army in self.session.club.state.armies.values()]
        return suggest_army_name(taken, Random())

    def _set_roster(self, roster: ArmyList, typing: bool = False) -> None:
        self.editor.set("roster", to_json(roster), typing=typing)

    def _set_limit(self, limit: int) -> None:
        if roster := self._roster:
            self._set_roster(replace(roster, limit=limit))

    def _choose_faction(self, faction: str) -> None:
        """Only typed-in units can follow. Ctrl+Z brings the others back."""
        kept = tuple(unit for unit in self._roster.units if unit.typed) if self._roster else ()
        roster = ArmyList("" if faction == _TYPED else faction, self._limit.value(), kept)
        self.editor.update(self._answers_for(roster))
        if not self._faction.hasFocus():
            self._name.setFocus()

    def _answers_for(self, roster: ArmyList | None) -> Answers:
        """With the house rules as they are now, however long the draft has waited."""
        army, revised = (one.id if one else "" for one in (self._army, self._revised))
        return list_answers(self.session.season, roster, army, revised)

    def _save(self) -> None:
        self._limit.interpretText()
        if self._is_unchanged():
            self.session.go(self.home)
            self.session.toast("Nothing had changed, so no revision was saved.")
            return
        for field in (self._name, self._player):
            if self._army is None and not field.text().strip():
                field.setFocus()  # ready for when the refusal has been read
                break
        draft = self._completed(overrule="")
        if problems := self.session.club.preview(draft).problems:
            if not (note := ask_overrule(self, problems)):
                return
            draft = self._completed(overrule=note)
        if force := self.session.act(lambda batch: confirm_list(batch, draft)):
            self.session.go(Place.FORCES, force)

    def _completed(self, overrule: str) -> Draft:
        answers = {**self.editor.answers, **self._answers_for(self._roster)}
        return replace(self.editor.draft, answers=answers | {"overrule": overrule or None})

    def _is_unchanged(self) -> bool:
        revised = self._revised
        if revised is None or revised.latest.roster != self._roster:
            return False
        renamed = self.editor.answers.get("list-name", revised.name) != revised.name
        return not renamed and revised.latest.house_rules == self.session.season.overlay
