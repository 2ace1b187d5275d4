"""An army's story: its lists and its battles, put in order and given headings."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass

from ...rules.dates import short_date
from ...rules.narration import narrate
from ...rules.wording import counted, listed
from ..league.bracket import winner_of
from ..state import ClubState
from .effects import ListFielded
from .history import ArmyHistory, Engagement, Service
from .records import Army, Battle
from .sheets import revision_changes, revision_sheet
from .wording import feats, score_sentences, total_words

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


def chronicle(history: ArmyHistory) -> list[Passage]:
    """Oldest first."""
    return list(latest_first(history))[::-1]


def latest_first(history: ArmyHistory) -> Iterator[Passage]:
    """A battle is put into words only when it is reached."""
    for one in reversed(_in_order(history)):
        yield one if isinstance(one, Passage) else _battle(one)


def _in_order(history: ArmyHistory) -> list[Passage | Engagement]:
    """A revision comes before any battle that it was fielded in."""
    revisions = _revisions(history.club, history.army) if history.army else ()
    waiting = sorted(revisions, key=lambda passage: passage.date)
    passages: list[Passage | Engagement] = []
    for one in history.engagements:
        fielded = lineup.revision if (lineup := one.lineup) else ""
        due = [n for n, p in enumerate(waiting, 1) if p.id == fielded or p.date < one.game.date]
        told = max(due, default=0)
        passages += [*waiting[:told], one]
        del waiting[:told]
    passages += waiting
    for honour in history.honours:
        date, heading = (
            honour.date or datetime.date.max,
            f"{honour.title}, {honour.season.info.name}",
        )
        told_of = (f"{honour.citation.rstrip('.')}.",) if honour.citation else ()
        days = (one.date if isinstance(one, Passage) else one.game.date for one in passages)
        place = max((n for n, day in enumerate(days, 1) if day <= date), default=0)
        passages.insert(place, Passage(honour.id, date, heading, told_of, kind="Honour"))
    return passages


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


def _battle(one: Engagement) -> Passage:
    game = one.game
    mission = f": {game.mission}" if game.mission else ""
    size = f" at {counted(game.size, 'point')}" if isinstance(game, Battle) else ""
    setting = f"{one.season.info.name}, game {one.number}{mission}{size}."
    opening = " ".join((setting, *score_sentences((one.side, *one.opponents))))
    told = opening, *narrate([ListFielded(game.id, one.lineup)] if one.lineup else [], one.season)
    return Passage(game.id, game.date, headline(one), told, game.notes, one, "Battle")


def _revisions(club: ClubState, army: Army) -> Iterator[Passage]:
    for named in sorted(army.lists, key=lambda one: one.id != army.id):
        changes = revision_changes(club, army, named)
        for revision, sentences in zip(named.revisions, changes, strict=True):
            if revision is named.revisions[0]:
                sheet = revision_sheet(club, army, revision)
                heading = "The army was raised" if revision.id == army.id else "A new list"
                units = counted(len(sheet.units), "unit")
                sentences = [f'"{named.name}" had {units} and came to {total_words(sheet)}.']
            else:
                heading = f'"{named.name}" was revised'
            if revision.overruled:
                sentences.append(f"The organiser allowed it: {revision.overruled}")
            yield Passage(revision.id, revision.date, heading, tuple(sentences), revision.note)
