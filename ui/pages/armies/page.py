"""The campaign's armies, the lists still being built, and the club's other armies."""

from campaign.club.armies.actions import list_drafts
from campaign.club.armies.sheets import armies_outside, army_of, force_of
from campaign.club.badges import badge_of
from campaign.club.journal import Draft
from campaign.rules.wording import counted

from ... import first_use
from ...session import Session
from ...theme import Space
from ...widgets import Button, Command, Commands, EmptyState, Grow, MenuButton, add, box, fixed, row
from ..building.choices import ChoiceList, searchable
from ..building.lines import Line
from ..page import Page
from .army_pane import ArmyPane, Subject

_DRAFTS = "Unfinished lists"


class ArmiesPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._subjects: dict[str, Subject] = {}
        self._chosen = ""
        self._armies = ChoiceList("Armies", keeps_selection=True)
        self._armies.picked.connect(self._pick)
        self._armies.moved_to.connect(self._browse)
        self._pane = ArmyPane(session)
        new = Button("New army", self._new_army, icon="add", elide=True)
        self._adding = box(row(Grow(new), MenuButton("", self._ways_to_add)))
        side = searchable(self._armies, "Search armies")
        side.addWidget(self._adding)
        self._side = fixed(232, box(side))
        self._build = Button("Build an army", self._new_army, kind="primary", icon="add")
        self._first = box(row(self._build, MenuButton("Other ways", self._ways_to_add)))
        advice = "An army keeps its named units, its lists and its story from season to season."
        self._empty = EmptyState("No armies yet", advice, self._first, icon="forces")
        add(self.body, row(self._side, Grow(self._pane), Grow(self._empty), spacing=Space.XL))

    def refresh(self) -> None:
        season, editable = self.session.season, not self.session.read_only
        forces = sorted(season.forces.values(), key=lambda f: (f.status, f.name.casefold()))
        subjects = [Subject(force, army_of(season, force.id)) for force in forces]
        subjects += [Subject(None, army) for army in armies_outside(season) if editable]
        self._subjects = {one.own.id: one for one in subjects}
        drafts = list_drafts(self.session.club, season.id) if editable else []
        self._armies.set_lines([*map(self._draft_line, drafts), *map(self._line, subjects)])
        self._side.setVisible(bool(subjects or drafts))
        self._adding.setVisible(editable)
        self._first.setVisible(editable)
        self._empty.setVisible(not subjects)
        self._pane.setVisible(bool(subjects))
        if subjects:
            self._choose(self._chosen)

    def visit(self, subject: str) -> None:
        super().visit(subject)
        (self._build if self._side.isHidden() else self._armies).setFocus()

    def show_subject(self, subject: str) -> None:
        if self._subjects and subject != self._chosen:
            self._choose(subject)

    def print_subject(self) -> tuple[str, str]:
        return self._pane.print_subject() if self._subjects else ("", "")

    def _choose(self, key: str) -> None:
        """A force's id or an army's."""
        if force := force_of(self.session.season, key):
            key = force.id
        self._chosen = key if key in self._subjects else next(iter(self._subjects))
        self._armies.select(self._chosen)
        self._pane.show_subject(self._subjects[self._chosen])

    def _pick(self, line: Line) -> None:
        if line.group == _DRAFTS:
            self.session.resume(line.key[1])
        else:
            self._choose(line.key)

    def _browse(self, line: Line) -> None:
        if line.group != _DRAFTS:
            self._choose(line.key)

    def _line(self, subject: Subject) -> Line:
        own, force = subject.own, subject.force
        group = "Elsewhere in the club"
        if force:
            group = "In this campaign" if force.status == "active" else "Retired"
        season = self.session.season
        facts = " · ".join(subject.facts(season))
        return Line(own.id, own.name, group, detail=facts, badge=badge_of(season, own.id))

    def _draft_line(self, draft: Draft) -> Line:
        answers = draft.answers
        army = self.session.club.state.armies.get(answers.get("army", ""))
        named = army and army.list_with(answers.get("list", ""))
        units = counted(len((answers.get("roster") or {}).get("units", ())), "unit")
        detail = f'Revising "{named.name}"' if named else f"{units} so far"
        name = army.name if army else answers.get("name") or "A new army"
        return Line((_DRAFTS, draft.id), name, _DRAFTS, detail=detail)

    def _new_army(self) -> None:
        self.session.start("army-list")

    def _ways_to_add(self) -> Commands:
        session = self.session
        yield Command("Paste a list", lambda: first_use.paste_list(session), "duplicate")
        yield Command("Import a file", lambda: first_use.import_file(session), "import")
        yield Command("Add an army kept on paper", lambda: session.start("paper-force"), "file")
