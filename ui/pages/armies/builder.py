"""The army builder: a draft of a new army, of another list for one, or of a revision."""

from collections.abc import Callable

from campaign.app.armies import ArmyDraft
from campaign.club.armies.sheets import army_game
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
from .builder_view import ArmyBuilderView
from .limit_field import LimitField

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
        self._name = NameField(
            "Army name", self._typing("name"), lambda: self._builder.suggest_army_name()
        )
        self._player = PlayerField(self._typing("player"))
        self._list_name = NameField("List name", self._typing("list-name"))
        self._note = NameField("Why it changed", self._typing("note"))
        self._note.setPlaceholderText("Optional, for the chronicle")
        self._limit = LimitField(lambda limit: self._builder.set_limit(limit))
        self._new_army = [captioned(one) for one in (self._faction, self._name, self._player)]
        self._revision = captioned(self._note)
        fields = row(
            *map(Grow, self._new_army, (3, 4, 2)),
            Grow(captioned(self._list_name), 3),
            captioned(self._limit),
            Grow(self._revision, 6),
            spacing=Space.M,
        )
        self._view = ArmyBuilderView(session, self._game)
        self._start = Scroll(margins=(0, Space.M, 0, 0))
        self.body.setSpacing(Space.M)
        add(self.body, self._header, fields, Grow(self._view), Grow(self._start))

    def draft_opened(self) -> None:
        self._builder = ArmyDraft(self.session.app, self.editor)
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
        self._view.start_afresh()
        super().visit(subject)
        if self._builder.has_faction:
            self.focus_search()
        else:
            self._start.setFocus()

    def refresh(self) -> None:
        builder, answers = self._builder, self.editor.answers
        army, revised = builder.army, builder.revised
        roster, begun = builder.roster, builder.has_faction
        if army:
            self._header.set(f"{army.name}: {'revising a list' if revised else 'a new list'}")
        else:
            self._header.set("New army")
        for field in self._new_army:
            field.setVisible(army is None)
        self._revision.setVisible(revised is not None)
        self._faction.set_value((roster.faction or _TYPED) if begun else "")
        self._name.show_text(answers.get("name", ""))
        self._player.show_player(self.session.club.state, answers.get("player", ""))
        self._list_name.show_text(answers.get("list-name", ""))
        self._list_name.setPlaceholderText(builder.usual_name)
        self._note.show_text(answers.get("note", ""))
        self._limit.show_limit(roster.limit)
        self._limit.setEnabled(begun)
        self._save_button.bar("" if roster.units else "Add a unit first.")
        self._start.setVisible(not begun)
        self._view.setVisible(begun)
        if begun:
            self._view.show_builder(builder)

    def leave(self) -> None:
        """A revision that was opened and not changed holds no work, so it is not kept."""
        self.session.attempt(lambda: self.editor.abandon_if(self._builder.is_unchanged))
        super().leave()

    def _typing(self, key: str) -> Callable[[str], None]:
        return lambda text: self.editor.set(key, text if text.strip() else None, typing=True)

    def _choose_faction(self, faction: str) -> None:
        self._view.start_afresh()
        self._builder.choose_faction("" if faction == _TYPED else faction)
        self.refresh()  # the same faction again changes no answer
        if not self._faction.hasFocus():
            self._name.setFocus()

    def _save(self) -> None:
        builder, note = self._builder, ""
        self._limit.interpretText()
        if builder.is_unchanged():
            self.session.go(self.home)
            self.session.toast("Nothing had changed, so no revision was saved.")
            return
        for field in (self._name, self._player):
            if builder.army is None and not field.text().strip():
                field.setFocus()  # ready for when the refusal has been read
                break
        if (problems := builder.problems()) and not (note := ask_overrule(self, problems)):
            return
        if force := self.session.record(lambda: builder.confirm(note)):
            self.session.go(Place.FORCES, force)
