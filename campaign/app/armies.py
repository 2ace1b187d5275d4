"""The army builder: a new army, another list for one, a revision or a correction."""

from collections.abc import Sequence
from dataclasses import replace

from ..club.armies import editing
from ..club.armies.actions import confirm_list, list_answers
from ..club.armies.list_names import name_when_saved
from ..club.armies.records import Army, NamedList
from ..club.armies.sheets import army_game
from ..club.armies.suggestions import suggest_army_name
from ..club.journal import Draft
from ..rules.army import ArmyGame, ArmyList, ArmySheet, ListChoice, Offer, Unit, UnitCard, Upgrade
from ..rules.catalogue import Overlay
from ..rules.codec import Answers, from_json, to_json
from ..rules.problems import Problem, Refusal
from ..rules.wording import counted
from .app import App
from .chance import DICE
from .draft_editor import DraftEditor
from .editor import Editor


def start_list(app: App, army: Army, roster: ArmyList, revising: str = "") -> DraftEditor:
    """Another list for an army or, given a list's id, its one open revision."""
    return app.start("army-list", list_answers(app.season, roster, army.id, revising))


class ArmyBuilder:
    """Edits the list among an editor's answers, under the house rules that they hold."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor

    @property
    def army(self) -> Army | None:
        """None for a new one."""
        army: Army | None = self.editor.state.armies.get(self.editor.answers.get("army"))
        return army

    @property
    def game(self) -> ArmyGame:
        if not (game := self.army.game if self.army else self.editor.answers.get("game")):
            raise Refusal("Choose the army's game first.")
        return army_game(game)

    @property
    def rules(self) -> Overlay:
        house_rules = from_json(Overlay, self.editor.answers.get("house-rules", {}))
        return self.editor.club.state.figures + house_rules

    @property
    def has_faction(self) -> bool:
        return bool(self.editor.answers.get("roster"))

    @property
    def roster(self) -> ArmyList:
        given = self.editor.answers.get("roster")
        return from_json(ArmyList, given) if given else ArmyList("", self.game.usual_limit)

    # What it shows

    def sheet(self) -> ArmySheet:
        return self.game.sheet(self.roster, self.rules)

    def offers(self) -> list[tuple[Offer, bool]]:
        """Each with whether a house rule has added or repriced it."""
        game, roster, figures = self.game, self.roster, self.editor.club.state.figures
        offers = game.offers(roster, self.rules)
        printed = offers if self.rules == figures else game.offers(roster, figures)
        return list(zip(offers, editing.house_ruled(offers, printed), strict=True))

    def reserves(self) -> Sequence[UnitCard]:
        """The army's units that are not in this list."""
        units = editing.reserves(self.army, self.roster) if self.army else ()
        return self.preview(*units).units if units else ()

    def objection(self, card: UnitCard, total: int, offers: Sequence[Offer]) -> str:
        """Why one of those cannot come back: its own price, or what bars any of its sort."""
        if (over := total + card.points - self.roster.limit) > 0:
            return f"Would be {counted(over, 'point')} over the limit."
        alike = (
            one for one in editing.sizes_of(card.unit, offers) if one.unit.size == card.unit.size
        )
        return next((one.barred for one in alike), "")

    def preview(self, *units: Unit) -> ArmySheet:
        """Their profiles and rules, before they join the list."""
        return self.game.sheet(replace(self.roster, units=units), self.rules)

    def sizes(self, unit: Unit) -> list[Offer]:
        """They are judged by the list without it."""
        others = editing.remove_unit(self.roster, unit)
        return editing.sizes_of(unit, self.game.offers(others, self.rules) if unit.size else ())

    def upgrades(self, unit: Unit) -> Sequence[Upgrade]:
        return self.game.upgrades(self.roster, unit, self.rules)

    def choices(self) -> Sequence[ListChoice]:
        return self.game.list_choices(self.roster, self.rules)

    def unit_names(self) -> list[str]:
        return [unit.name for unit in (*self.roster.units, *(c.unit for c in self.reserves()))]

    # What it does

    def save(self, roster: ArmyList, *, typing: bool = False) -> None:
        self.editor.set("roster", to_json(roster), typing=typing)

    def set_limit(self, limit: int) -> None:
        self.save(replace(self.roster, limit=limit))

    def place(self, unit: Unit, place: int | None = None) -> None:
        """Adds or moves it. With no place, it goes last."""
        roster = self.roster
        self.save(editing.place_unit(roster, unit, len(roster.units) if place is None else place))

    def move(self, unit: Unit, by: int) -> None:
        """Past its neighbour among the units of its type, which are shown together."""
        sheet = self.sheet()
        kind = next((c.plain_kind for c in sheet.units if c.unit == unit), "")
        alike = [
            place
            for place, card in enumerate(sheet.units)
            if (card.plain_kind, card.unit.allied) == (kind, unit.allied)
        ]
        if 0 <= (to := alike.index(self.roster.units.index(unit)) + by) < len(alike):
            self.place(unit, alike[to])

    def recruit(self, like: Unit, place: int | None = None) -> Unit:
        """From an offer, or as a copy of one in the list."""
        self.place(unit := editing.recruit(like), place)
        return unit

    def update(self, unit: Unit, *, typing: bool = False) -> None:
        self.save(editing.update_unit(self.roster, unit), typing=typing)

    def remove(self, unit: Unit) -> None:
        self.save(editing.remove_unit(self.roster, unit))


class ArmyDraft(ArmyBuilder):
    """A list being built for a campaign, under its rules as they are now."""

    editor: DraftEditor

    def __init__(self, app: App, editor: DraftEditor) -> None:
        if editor.id not in (draft.id for draft in app.drafts()):
            raise Refusal("That list is being built for another campaign. Switch to it to go on.")
        super().__init__(editor)
        self._app = app

    @property
    def game(self) -> ArmyGame:
        return army_game(self._app.campaign.game)

    @property
    def rules(self) -> Overlay:
        return self._app.season.rules

    @property
    def revised(self) -> NamedList | None:
        return self.army.list_with(self.editor.answers.get("list", "")) if self.army else None

    @property
    def usual_name(self) -> str:
        return name_when_saved(self.army, self.revised, self.roster.limit)

    def suggest_army_name(self) -> str:
        return suggest_army_name([one.name for one in self.editor.state.armies.values()], DICE)

    def choose_faction(self, faction: str) -> None:
        """Empty for an army that is all typed in. Only typed-in units can follow."""
        kept = tuple(unit for unit in self.roster.units if unit.typed)
        self.editor.update(self._answers_for(ArmyList(faction, self.roster.limit, kept)))

    def is_unchanged(self) -> bool:
        """Whether it is a revision that would revise nothing."""
        revised = self.revised
        if revised is None or revised.latest.roster != self.roster:
            return False
        renamed = self.editor.answers.get("list-name", revised.name) != revised.name
        return not renamed and revised.latest.house_rules == self._app.season.overlay

    def problems(self) -> tuple[Problem, ...]:
        return self.editor.club.preview(self._completed("")).problems

    def confirm(self, overrule: str = "") -> str:
        """Saves the list and enters its army. Gives the force's id."""
        with self.editor.confirming() as batch:
            return confirm_list(batch, self._completed(overrule))

    def _completed(self, overrule: str) -> Draft:
        answers = {**self.editor.answers, **self._answers_for(self.roster)}
        return replace(self.editor.draft, answers=answers | {"overrule": overrule or None})

    def _answers_for(self, roster: ArmyList) -> Answers:
        army, revised = (one.id if one else "" for one in (self.army, self.revised))
        return list_answers(self._app.season, roster, army, revised)
