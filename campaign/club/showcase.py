"""A force's background, picture and painting, gathered for the window, paper and the site."""

from collections.abc import Mapping
from functools import cached_property

from ..rules.codec import Answers
from .armies.sheets import army_of
from .batch import Batch
from .hobby import units_of
from .journal import CLUB
from .photos import latest_photos, picture_answers
from .season import Season
from .view import ClubView


class Showcase:
    """Of a force, or of one of the club's armies. Make a new one after any change."""

    def __init__(self, club: ClubView, season: Season, subject: str) -> None:
        self._club, self._season, self._force = club, season, subject
        self._army = army_of(season, subject) or club.state.armies.get(subject)
        self._owner = self._army.id if self._army else subject
        self.name = self._army.name if self._army else season.name_of(subject)

    @property
    def text(self) -> str:
        """What was written while it was kept on paper serves until the army has its own."""
        on_paper = self._season.backgrounds.get(self._force, "")
        return self._club.state.backgrounds.get(self._owner, on_paper)

    @cached_property
    def picture(self) -> bytes:
        """A JPEG, or empty."""
        for stream, owner in ((CLUB, self._owner), (self._season.id, self._force)):
            if found := latest_photos(self._club.stream(stream).entries, owner):
                return found[owner]
        return b""

    @property
    def painted_ids(self) -> tuple[str, ...]:
        keeper = self._club.state if self._army else self._season
        return keeper.painted.get(self._owner, ())

    @cached_property
    def members(self) -> Mapping[str, str]:
        """The names, by id, of its present units or fighters."""
        if self._army:
            return units_of(self._club.state, self._army)
        return self._season.game.serving(self._season, self._force)

    @property
    def painted(self) -> list[str]:
        ids = self.painted_ids
        return [name for key, name in self.members.items() if key in ids] if ids else []

    @property
    def progress(self) -> str:
        """`7 of 10`; empty until something is painted."""
        return f"{len(self.painted)} of {len(self.members)}" if self.painted else ""

    def entry(self, kind: str) -> tuple[str, Answers]:
        """The kind and first answer for its "background", "picture" or "painted"."""
        if self._army:
            return f"army-{kind}", {"army": self._owner}
        return kind, {"force": self._owner}

    def change(self, batch: Batch, text: str, picture: bytes) -> None:
        """Records whichever differs."""
        changes: dict[str, Answers] = {}
        if picture != self.picture:
            changes["picture"] = picture_answers(picture)
        if text.strip() != self.text:
            changes["background"] = {"text": text}
        for what, answers in changes.items():
            kind, whose = self.entry(what)
            batch.do(batch.stream_for(kind, self._season.id), kind, whose | answers)
