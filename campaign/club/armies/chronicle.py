"""An army's story: its lists, its battles and its honours, in the order of their dates."""

import datetime
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from ...rules.dates import short_date
from ...rules.wording import counted, dotted, listed
from ..league.bracket import winner_of
from ..league.honours import Honour
from .history import ArmyHistory, Engagement, Service
from .telling import tell_battle, tell_list
from .wording import feats

_VERBS = {"won": "Victory over", "drawn": "Draw with", "lost": "Defeat by"}


@dataclass(frozen=True)
class Passage:
    id: str  # of the game or the revision
    date: datetime.date
    heading: str
    sentences: tuple[str, ...]
    notes: str = ""  # in the player's own words
    engagement: Engagement | None = None
    kind: str = "List"

    @property
    def setting(self) -> str:
        """`Winter war, game 4`."""
        one = self.engagement
        return f"{one.season.info.name}, game {one.number}" if one else ""

    @property
    def dateline(self) -> str:
        return dotted(short_date(self.date), self.setting)


_Untold = tuple[datetime.date, Callable[[], Passage]]


def chronicle(history: ArmyHistory) -> list[Passage]:
    """Oldest first."""
    return [tell() for _, tell in _in_order(history)]


def latest_first(history: ArmyHistory) -> Iterator[Passage]:
    """A passage is put into words only when it is reached."""
    return (tell() for _, tell in reversed(_in_order(history)))


def _in_order(history: ArmyHistory) -> list[_Untold]:
    """A list comes before any battle that it was fielded in, and the first leads its day."""
    dates = _list_dates(history)
    places = {one.revision.id: place for place, one in enumerate(history.saved, 1)}
    lists: list[_Untold] = [
        (date, partial(_list, history, place, date)) for place, date in enumerate(dates)
    ]
    story: list[_Untold] = []
    told = 0
    for place, one in enumerate(history.engagements):
        day = one.game.date
        earlier = sum(date < day for date in dates) or sum(date == day for date in dates[:1])
        due = max(told, earlier, places.get(one.lineup.revision, 0) if one.lineup else 0)
        story += [*lists[told:due], (day, partial(_battle, history, place))]
        told = due
    story += lists[told:]
    for honour in history.honours:
        date = honour.date or max((day for day, _ in story), default=datetime.date.today())
        place = bisect_right(story, date, key=lambda one: one[0])
        story.insert(place, (date, partial(_honour, honour, date)))
    return story


def _list_dates(history: ArmyHistory) -> list[datetime.date]:
    """A list that was typed in late dates from its first battle, or from the list after it."""
    battles = reversed(history.engagements)
    first_fielded = {one.lineup.revision: one.game.date for one in battles if one.lineup}
    dates = [datetime.date.max]
    for revision in (one.revision for one in reversed(history.saved)):
        dates.append(min(dates[-1], revision.date, first_fielded.get(revision.id, revision.date)))
    return dates[:0:-1]


def headline(one: Engagement) -> str:
    """`Victory over the Ash Host`."""
    others = listed(map(one.season.side_name, one.opponents))
    if one.game.kind == "bye":
        return "A bye"
    if one.game.kind == "concession" and not winner_of(one.game):
        return f"Forfeited, as did {others}"
    if one.game.kind == "concession":
        return f"{others} conceded" if one.side.outcome == "won" else f"Conceded to {others}"
    return f"{_VERBS[one.side.outcome]} {others}"


def service_story(service: Service, most: int | None = None) -> list[str]:
    """A line for each of a unit's battles, or for so many of the latest."""
    untold = max(len(service.battles) - most, 0) if most else 0
    lines = [f"The chronicle has {counted(untold, 'earlier battle')}."] if untold else []
    for one, deed in service.battles[untold:]:
        did = f" {told[0].upper()}{told[1:]}." if deed and (told := feats(deed)) else ""
        lines.append(f"{short_date(one.game.date)}: {headline(one)}.{did}")
    return lines


def _battle(history: ArmyHistory, place: int) -> Passage:
    *earlier, one = history.engagements[: place + 1]
    game, told = one.game, tuple(tell_battle(one, earlier)) if one.game.was_fought else ()
    return Passage(game.id, game.date, headline(one), told, game.notes, one, "Battle")


def _list(history: ArmyHistory, place: int, date: datetime.date) -> Passage:
    *earlier, saved = history.saved[: place + 1]
    heading, sentences = tell_list(saved, earlier)
    if not earlier and any(one.game.date < date for one in history.engagements):
        heading = "The army's list was written down"  # it was kept on paper until then
    return Passage(saved.revision.id, date, heading, tuple(sentences), saved.revision.note)


def _honour(honour: Honour, date: datetime.date) -> Passage:
    citation = (f"{honour.citation.rstrip('.')}.",) if honour.citation else ()
    heading = f"{honour.title}, {honour.season.info.name}"
    return Passage(honour.id, date, heading, citation, kind="Honour")
