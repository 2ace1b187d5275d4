"""The campaign's story in plain sentences, from which any entry can be corrected."""

from functools import partial

from campaign.club.history.members import members
from campaign.club.history.timeline import Timeline
from campaign.club.journal import CLUB

from ...families import family_of
from ...places import Place
from ...session import Session
from ...widgets import (
    STRETCH,
    Button,
    EmptyState,
    Grow,
    PageHeader,
    SearchField,
    Segmented,
    Select,
    add,
    fixed,
    row,
)
from ..page import Page
from .event_list import EventList

_MILESTONES = "milestones"  # offered among the kinds of entry
_WIDEST_FILTER = 230


class HistoryPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._head = -1
        self._timelines: dict[str, Timeline] = {}
        family = family_of(session.game)
        self._roll = family.roll_of_honour(session) if family.roll_of_honour else None
        fallen = {"fallen": "The fallen"} if self._roll else {}
        views = {"campaign": "Campaign", **fallen, CLUB: family.club_history}
        self._view = Segmented("View", views, self._present)
        self._force = Select(session.game.force_word.capitalize(), {}, self._present)
        self._member = Select(session.game.member_word.capitalize(), {}, self._present)
        self._kind = Select("Kind of entry", {}, self._present)
        for select in (self._force, self._member, self._kind):
            select.setMaximumWidth(_WIDEST_FILTER)
        self._search = fixed(_WIDEST_FILTER, SearchField("Search the history", self._present))
        self._events = EventList(session)
        begin = partial(session.go, Place.FORCES)
        self._empty = EmptyState(
            "Nothing has happened yet",
            "Everything that is logged is told here, and can be corrected from here.",
            Button(f"Go to {session.game.forces_word}", begin, kind="primary"),
            icon="history",
        )
        chronicle = Button("Print a chronicle", self.open_print_dialog, icon="print")
        subtitle = "Newest first. Any entry can be corrected, however old."
        add(
            self.body,
            PageHeader("History", subtitle, self._view, chronicle),
            row(self._force, self._member, self._kind, STRETCH, self._search),
            Grow(self._events),
            Grow(self._empty),
            Grow(self._roll) if self._roll else None,
        )

    def refresh(self) -> None:
        if self._head != self.session.club.head:  # rather than only a draft
            self._head, self._timelines = self.session.club.head, {}
            self._present(keep_place=True)

    def show_subject(self, subject: str) -> None:
        season = self.session.season
        owners = (force for force in season.forces if subject in members(season, force))
        self._view.set_value("campaign")
        self._kind.set_value("")
        self._force.set_value(subject if subject in season.forces else next(owners, ""))
        self._offer_filters()
        self._member.set_value(subject)
        self._search.clear()
        self._present()

    def print_subject(self) -> tuple[str, str]:
        return "chronicle", self._force.value

    @property
    def _timeline(self) -> Timeline:
        stream = CLUB if self._view.value == CLUB else self.session.campaign_id
        if stream not in self._timelines:
            self._timelines[stream] = Timeline(self.session.club, stream)
        return self._timelines[stream]

    def _offer_filters(self) -> None:
        season, view = self.session.season, self._view.value
        forces = sorted(season.forces.values(), key=lambda force: force.name.casefold())
        everyone = {"": f"All {season.game.forces_word}"}
        self._force.set_options(everyone | {force.id: force.name for force in forces})
        names = members(season, self._force.value) if self._force.value else {}
        self._member.set_options({"": f"All {season.game.member_word}s", **names})
        milestones = (
            {_MILESTONES: "Deaths, captures, promotions"} if self._roll and view != CLUB else {}
        )
        self._kind.set_options({"": "All kinds of entry", **milestones, **self._timeline.kinds})
        self._force.setVisible(view != CLUB)
        self._member.setVisible(view == "campaign" and bool(names))
        self._kind.setVisible(view != "fallen")

    def _present(self, _: str = "", *, keep_place: bool = False) -> None:
        self._offer_filters()
        view, timeline, text = self._view.value, self._timeline, self._search.text()
        if self._roll:
            self._roll.setVisible(view == "fallen")
        self._empty.setVisible(view != "fallen" and not timeline.kinds)
        self._events.setVisible(view != "fallen" and bool(timeline.kinds))
        if self._roll and view == "fallen":
            self._roll.show_roll(timeline, self._force.value, text)
            return
        subject = "" if view == CLUB else self._member.value or self._force.value
        if (kind := self._kind.value) == _MILESTONES:
            events = timeline.milestones(subject)
        else:
            events = timeline.events(subject, kind=kind, voided=True, newest_first=True)
        self._events.show_events(events, text, keep_place=keep_place)
