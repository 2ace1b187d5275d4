"""Photos of the models. A picture stays in its entry's answers, so that no fold has to hold it."""

import base64
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from ..rules.choosing import choose_force
from ..rules.codec import Answers, from_json, to_json
from ..rules.effects import Effect
from ..rules.interview import Interview, Procedure
from ..rules.questions import Choice, Document, Option
from .history.members import members
from .journal import Entry
from .season import Season

KIND = "photo"
KINDS = (KIND, "picture", "army-picture")  # of a fighter, a force and a lasting army
MOST_BYTES = 200_000

_JPEG_START = b"\xff\xd8\xff"


@dataclass(frozen=True)
class Photo:
    jpeg: str = ""  # in base 64; empty takes a photo away

    def picture(self) -> bytes:
        """Empty unless it is a JPEG of a size that a club keeps."""
        with suppress(ValueError):
            picture = base64.b64decode(self.jpeg, validate=True)
            if picture.startswith(_JPEG_START) and len(picture) <= MOST_BYTES:
                return picture
        return b""


@dataclass(frozen=True)
class PhotoChanged(Effect[object]):
    fighter: str  # or a whole force or army
    name: str
    removed: bool = False

    def apply(self, state: object) -> None:
        """Photos are looked up in the journal."""

    def sentence(self, state: object) -> str:
        return f"The photo of {self.name} was {'removed' if self.removed else 'chosen'}."


def change_photo(ask: Interview, season: Season) -> None:
    force = choose_force(ask, season.forces.values(), season.game.force_word.capitalize())
    names = members(season, force.id)
    fighter = ask(Choice("fighter", "Fighter", tuple(Option(*one) for one in names.items())))
    ask_photo(ask, fighter, names[fighter])


def ask_photo(ask: Interview, subject: str, name: str) -> None:
    photo = ask(Document("photo", "Photo", Photo))
    if photo.jpeg and not photo.picture():
        ask.refuse(f"A photo is kept as a JPEG of at most {MOST_BYTES // 1000} kB.")
    ask.title(f"{'Chose a' if photo.jpeg else 'Removed the'} photo of {name}")
    ask.record(PhotoChanged(subject, name, removed=not photo.jpeg))


def photo_answers(force: str, fighter: str, jpeg: bytes = b"") -> Answers:
    return {"force": force, "fighter": fighter, **picture_answers(jpeg)}


def picture_answers(jpeg: bytes) -> Answers:
    return {"photo": to_json(Photo(base64.b64encode(jpeg).decode("ascii")))}


def photos(entries: Iterable[Entry], only: str = "") -> dict[str, bytes]:
    """Each fighter's latest picture, or only one fighter's, among a campaign's entries."""
    return {key: picture for key, picture in latest_photos(entries, only).items() if picture}


def latest_photos(entries: Iterable[Entry], only: str = "") -> dict[str, bytes]:
    """One that was removed is empty."""
    latest = {
        effect.fighter: entry
        for entry in entries
        if entry.kind in KINDS
        for effect in entry.effects
        if isinstance(effect, PhotoChanged) and only in ("", effect.fighter)
    }
    return {key: _picture(entry) for key, entry in latest.items()}


def _picture(entry: Entry) -> bytes:
    try:
        return from_json(Photo, entry.answers.get("photo")).picture()
    except ValueError:
        return b""


PROCEDURES = (Procedure(KIND, "Choose a photo", change_photo),)
