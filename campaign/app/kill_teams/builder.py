"""The kill team builder, for a new team, a Resupply or a correction of either."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...club.history.replay import replay
from ...rules.codec import to_json
from ...rules.interview import Progress, Remark
from ...rules.problems import Refusal
from ...rules.shadow_war.book import book_for
from ...rules.shadow_war.building import editing
from ...rules.shadow_war.building.equipment import with_gear
from ...rules.shadow_war.building.quartermaster import bought
from ...rules.shadow_war.building.roster import Roster
from ...rules.shadow_war.building.suggestions import suggest_name, suggest_team_name
from ...rules.shadow_war.building.workbench import Enlistment, Resupplying, Workbench, workbench
from ...rules.shadow_war.team import Fighter, Gear
from ..chance import DICE
from ..editor import Editor

_TO_DO = {"name": "Give the team a name.", "player": "Say whose team it is."}


def still_to_do(progress: Progress[Any]) -> list[str]:
    keys = (one.question.key for one in progress.open)
    return [_TO_DO[key] for key in keys if key in _TO_DO]


class TeamBuilder:
    """Each operation starts from the answers as they are now, however old the button."""

    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.selected = ""  # the fighter in hand
        self._bench: Workbench | None = None
        self._made_for: Progress[Any] | None = None

    @property
    def has_roster(self) -> bool:
        """Not until a new team has a faction, nor where there is no Resupply to do."""
        if (progress := self.editor.progress) is not self._made_for:
            earlier, self._bench, self._made_for = self._bench, self._new_bench(), progress
            if earlier and self._bench:
                self._bench.keep_cards_of(earlier)
        return self._bench is not None

    def _new_bench(self) -> Workbench | None:
        editor = self.editor
        hold = editor.held.get(editor.answers.get("force", ""))
        reserved = hold.caches if hold else 0
        try:
            return workbench(editor.state, editor.draft.kind, editor.answers, reserved)
        except (Refusal, ValueError):
            return None  # the procedure says why

    @property
    def needs_faction(self) -> bool:
        return self.editor.draft.kind == "enlist" and "roster" not in self.editor.answers

    @property
    def bench(self) -> Workbench:
        if not (self.has_roster and self._bench):
            raise Refusal(self.editor.progress.obstacle)
        return self._bench

    @property
    def roster(self) -> Roster:
        return self.bench.roster

    @property
    def fighter(self) -> Fighter | None:
        return self.roster.fighter(self.selected)

    @property
    def earnings(self) -> list[str]:
        """Why a Resupply has more than the usual points, as its game said at the time."""
        bench, club = self.bench, self.editor.club
        if not (isinstance(bench, Resupplying) and (supplies := bench.team.supplies)):
            return []
        game = bench.campaign.games.get(supplies.game)
        entry = club.stream(self.editor.draft.stream).get(supplies.game)
        if not (game and entry) or supplies.points <= bench.book.settings.resupply_points:
            return []
        seats = [side.force for side in game.sides]
        return [
            one.text
            for one in replay(club, entry, club.before(entry)).lines
            if isinstance(one, Remark)
            and one.step == "Resupply"
            and one.side is not None
            and seats[one.side] == bench.team.id
        ]

    def suggest_name(self) -> str:
        return suggest_name(self.roster, DICE)

    def suggest_team_name(self) -> str:
        taken = [force.name for force in self.bench.campaign.forces.values()]
        return suggest_team_name(self.roster.faction, taken, DICE)

    # The whole team

    def save(self, roster: Roster, *, typing: bool = False) -> None:
        self.editor.update(self.bench.answers_for(roster), typing=typing)

    def choose_faction(self, faction: str) -> None:
        """A team that has been playing on paper is taken to be mid-campaign."""
        on_paper = bool(self.editor.answers.get("force"))
        under_way = self.roster.mid_campaign if self.has_roster else on_paper
        roster = editing.first_draft(book_for(self.editor.state.overlay), faction, DICE)
        answer = to_json(replace(roster, mid_campaign=under_way))
        self.editor.update({"roster": answer, "overrule": None})

    def reprice(self) -> None:
        """A new team pays today's prices, though the house rules changed while it waited."""
        if self.has_roster and isinstance(self.bench, Enlistment) and not self.roster.mid_campaign:
            today = editing.repriced(self.bench.book, self.roster)
            if today != self.roster:
                self.save(today)

    def add(self, fighter: Fighter) -> None:
        self.selected = fighter.id
        self.save(editing.add_fighter(self.roster, fighter))

    def hire(self, fighter_type: str) -> None:
        self.add(editing.recruit(self.bench.book, self.roster, fighter_type, DICE))

    def mount(self, weapon: Gear | None) -> None:
        """Buys the team's weapon platform, or with None gives it up."""
        if weapon:
            self.save(replace(self.roster, platform=bought(weapon)))
        else:
            self.save(replace(self.roster, platform=None, spare_platforms=()))

    # The fighter in hand

    def edit(self, alter: Callable[[Fighter], Fighter], *, typing: bool = False) -> None:
        if fighter := self.fighter:
            self.save(editing.update_fighter(self.roster, alter(fighter)), typing=typing)

    def buy(self, gear: Gear, onto: str = "") -> None:
        self.edit(lambda fighter: with_gear(fighter, bought(gear), onto))

    def hand_over(self, gear: str, to: str) -> None:
        if (giver := self.fighter) and (receiver := self.roster.fighter(to)):
            self.save(editing.hand_over(self.roster, giver, gear, receiver))

    def duplicate(self) -> None:
        if fighter := self.fighter:
            self.add(editing.duplicate(self.bench.book, self.roster, fighter, self.suggest_name()))

    def move(self, by: int) -> None:
        if fighter := self.fighter:
            place = self.roster.fighters.index(fighter) + by
            self.save(editing.move_fighter(self.roster, fighter, place))

    def remove(self) -> None:
        self.save(editing.remove_fighter(self.roster, self.selected))
