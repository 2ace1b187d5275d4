"""A stream's entries in plain sentences. Nothing is worded until it is asked for."""

import datetime
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Any

from ...rules.campaign import GamePlayed, Played
from ...rules.dates import short_date
from ...rules.effects import Effect, Milestone
from ...rules.narration import narrate
from ..journal import CLUB, Entry, fold, recorded
from ..league.ledger import Ledger
from ..signatures import who_entered
from ..view import ClubView
from .marks import Mark, mark_of, reason_of, undone

WORDS_FOR_DEATH = ("dead", "death", "deaths", "died", "killed")  # that a search may use


@dataclass(frozen=True)
class Telling:
    """Some effects in words, with the deaths, captures and promotions set apart from the rest."""

    milestones: tuple[tuple[Milestone, str], ...] = ()
    routine: str = ""


@dataclass(frozen=True)
class Event:
    """One entry, as told to a reader."""

    entry: Entry
    heading: str  # "Game 14", or the name of what was done
    sentences: tuple[str, ...]
    game: Played | None = None
    number: int = 0  # of the games played, up to and including this entry
    # The sentences after a game's result, by the force that each concerns, or "" for neither.
    by_side: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    force: str = ""  # by name, where something other than a game concerns only one
    entered: str = ""  # by whom, where it came from phones
    # The same again, by the keys of `by_side`. Anything but a whole game is all under "".
    tellings: Mapping[str, Telling] = field(default_factory=dict)

    @property
    def date(self) -> datetime.date | None:
        return self.game.date if self.game else None

    @property
    def when(self) -> str:
        if self.date:
            return short_date(self.date)
        if self.entry.stream == CLUB:
            return ""
        return f"After game {self.number}" if self.number else "Before game 1"

    @property
    def mark(self) -> Mark | None:
        return mark_of(self.entry)

    @property
    def reason(self) -> str:
        return reason_of(self.entry)

    @property
    def milestones(self) -> list[tuple[Milestone, str]]:
        return [one for telling in self.tellings.values() for one in telling.milestones]

    @property
    def routine(self) -> str:
        """All but the milestones, and a game's result."""
        return " ".join(filter(None, (one.routine for one in self.tellings.values())))

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    def mentions(self, text: str) -> bool:
        """Whether each of these words is somewhere in it, its notes included."""
        notes = self.game.notes if self.game else ""
        told = f"{self.heading} {self.force} {self.text} {notes} {self.entry.note}".casefold()
        words = text.casefold().split()
        has_death = any(kind == "death" for kind, _ in self.milestones)
        return all(word in told or (has_death and word in WORDS_FOR_DEATH) for word in words)

    def only_milestones(self) -> "Event":
        """A game keeps its result, which says what game it was."""
        tellings = {key: Telling(one.milestones) for key, one in self.tellings.items()}
        told = {key: tuple(line for _, line in one.milestones) for key, one in tellings.items()}
        result = self.sentences[:1] if self.by_side else ()
        sentences = (*result, *chain(*told.values()))
        by_side = {key: told[key] for key in self.by_side}
        return replace(self, sentences=sentences, by_side=by_side, tellings=tellings)


class Timeline:
    """Of a campaign or of the club's own stream. Make a new one after any change."""

    def __init__(self, club: ClubView, stream: str) -> None:
        self._club = club
        self._id = stream
        self._stream = club.stream(stream)
        self._state = club.state_of(stream)
        self._games: Mapping[str, Played] = {} if stream == CLUB else self._state.games
        self._told: dict[tuple[str, str], Event] = {}

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """Each game's number, by its id. They are for display, and a correction can shift them."""
        return {game: number for number, game in enumerate(self._games, 1)}

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self._state)

    @cached_property
    def kinds(self) -> Mapping[str, str]:
        """The names of the kinds of entry that there are."""
        kinds = dict.fromkeys(entry.kind for entry in self._stream.entries if not undone(entry))
        return {kind: self._club.procedure_name(self._id, kind) for kind in kinds}

    def events(
        self,
        subject: str = "",
        *,
        kind: str = "",
        voided: bool = False,
        newest_first: bool = False,
    ) -> Iterator[Event]:
        """`subject` is the id of a force, a fighter, a unit or a player."""
        entries = self._stream.entries
        for entry in reversed(entries) if newest_first else entries:
            hidden = undone(entry) if voided else entry.void
            if hidden or kind not in ("", entry.kind) or subject not in entry.effects_text:
                continue
            event = self.event(entry, subject)
            if event.sentences or not subject:
                yield event

    def milestones(self, subject: str = "") -> Iterator[Event]:
        """Deaths, captures and promotions and nothing else, newest first."""
        events = self.events(subject, newest_first=True)
        return (one.only_milestones() for one in events if one.milestones)

    def event(self, entry: Entry, subject: str = "") -> Event:
        if (entry.id, subject) not in self._told:
            entered = who_entered(entry, self._club.state)
            self._told[entry.id, subject] = replace(self._tell(entry, subject), entered=entered)
        return self._told[entry.id, subject]

    def story(self, subject: str) -> list[str]:
        """A line for each thing that befell a fighter, a unit or a force, oldest first."""
        return [
            f"{event.heading}: {event.text}" if event.game else event.text
            for event in self.events(subject)
        ]

    def effects(self) -> Iterator[Effect[Any]]:
        return chain.from_iterable(entry.effects for entry in self._stream.entries)

    def walk(self) -> Iterator[tuple[Entry, Any]]:
        """Every live entry with the state that it met, which is good only until the next."""
        entries = list(self._stream.live())
        if not entries:
            return
        state = self._club.before(entries[0])
        for entry in entries:
            yield entry, state
            fold(state, entry)

    def _tell(self, entry: Entry, subject: str) -> Event:
        effects = recorded(entry)
        game = self._games.get(entry.id) or game_among(effects)
        number = self._games_up_to.get(entry.id, 0)
        if game:
            heading = f"Game {number}" if entry.id in self._games else "Game"
        else:
            heading = self._club.procedure_name(self._id, entry.kind)
        told = [one for one in effects if not subject or subject in one.subjects()]
        if game is None or not any(isinstance(one, GamePlayed) for one in told):
            worded = tuple(narrate(told, self._state, subject))
            force = "" if game else self._only_force(effects)
            tellings = {"": self._telling(told, worded, subject)}
            return Event(entry, heading, worded, game, number, force=force, tellings=tellings)
        sides = effects_by_side(game, told)
        by_side = {key: tuple(narrate(own, self._state)) for key, own in sides.items()}
        worded = GamePlayed(game).sentence(self._state), *chain(*by_side.values())
        tellings = {key: self._telling(own, by_side[key]) for key, own in sides.items()}
        return Event(entry, heading, worded, game, number, by_side, tellings=tellings)

    def _telling(self, told: list[Effect[Any]], whole: Iterable[str], subject: str = "") -> Telling:
        state = self._state
        milestones = tuple((kind, one.sentence(state)) for one in told if (kind := one.milestone))
        others = (one for one in told if not one.milestone)
        return Telling(
            milestones, " ".join(narrate(others, state, subject) if milestones else whole)
        )

    def _only_force(self, effects: Iterable[Effect[Any]]) -> str:
        forces = {} if self._id == CLUB else self._state.forces
        named = {
            forces[one].name for effect in effects for one in effect.subjects() if one in forces
        }
        return named.pop() if len(named) == 1 else ""

    @cached_property
    def _games_up_to(self) -> Mapping[str, int]:
        counts, played = {}, 0
        for entry in self._stream.entries:
            played += entry.id in self._games
            counts[entry.id] = played
        return counts


def game_among(effects: Iterable[Effect[Any]]) -> Played | None:
    return next((one.game for one in effects if isinstance(one, GamePlayed)), None)


def effects_by_side(game: Played, effects: list[Effect[Any]]) -> dict[str, list[Effect[Any]]]:
    """All but the result, by the force that each concerns, or "" for neither."""
    sides: dict[str, list[Effect[Any]]] = {side.force: [] for side in game.sides if side.force}
    neither: list[Effect[Any]] = []
    for effect in (one for one in effects if not isinstance(one, GamePlayed)):
        concerned = [one for one in effect.subjects()[:2] if one in sides]
        (sides[concerned[0]] if len(concerned) == 1 else neither).append(effect)
    return {"": neither, **sides}
