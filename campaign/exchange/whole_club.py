"""The whole club as JSON: every action, every version of every entry, and the drafts."""

import datetime
import json
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, JsonValue, ValidationError

from ..club.club import Club
from ..club.journal import CLUB, Action, Draft, Entry, as_text
from ..club.league.standings import standings
from ..rules.codec import Json
from ..rules.game import GAMES, game_of
from ..rules.problems import Refusal, Unreadable
from ..rules.wording import counted
from ..store.club_file import ClubFile, Contents
from ..store.recovery import restore
from ..store.verifying import problems_in
from .envelopes import CLUB_EXPORT, ClubExport, envelope

_Count = Annotated[int, Field(ge=0, lt=2**31, strict=True)]
_EARLIEST, _LATEST = (datetime.datetime(year, 1, 1, tzinfo=datetime.UTC) for year in (1970, 3000))
_SETTING_UP = ("name-club", "start-campaign", "edit-campaign")


class _Row(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _ActionRow(_Row):
    number: _Count
    label: str
    at: Annotated[AwareDatetime, Field(gt=_EARLIEST, lt=_LATEST)]
    kind: Literal["do", "undo", "redo"]
    target: _Count
    draft: str


class _EntryRow(_Row):
    id: str
    stream: str
    position: Annotated[str, Field(pattern=r"^-?[0-9]{1,12}(\.[0-9]+)?(E-[0-9]{1,4})?$")]
    kind: str
    answers: dict[str, JsonValue]
    effects: list[JsonValue]
    void: bool
    note: str
    action: _Count

    def entry(self) -> Entry:
        place = self.id, self.stream, Decimal(self.position)
        content = self.kind, as_text(self.answers), as_text(self.effects)
        return Entry(*place, *content, self.void, self.note, self.action)


class _DraftRow(_Row):
    id: str
    stream: str
    kind: str
    answers: dict[str, JsonValue]
    step: str
    holds: dict[str, _Count]


class _Export(BaseModel):
    actions: list[_ActionRow]
    entries: list[_EntryRow]
    drafts: list[_DraftRow]


def write_club(contents: Contents) -> bytes:
    """One row a line, so that two exports can be compared."""
    tables = {
        "actions": (vars(action) | {"at": action.at.isoformat()} for action in contents.actions),
        "entries": map(_entry_data, contents.entries),
        "drafts": map(vars, contents.drafts),
    }
    parts = [f'"{key}": {json.dumps(value)}' for key, value in envelope(CLUB_EXPORT).items()]
    parts += [f'"{key}": {_one_a_line(rows)}' for key, rows in tables.items()]
    # Half a character, which only a draft can hold, comes out as JSON's own escape for it.
    return ("{\n" + ",\n".join(parts) + "\n}\n").encode(errors="backslashreplace")


def read_club(arrival: ClubExport) -> Contents:
    try:
        export = _Export.model_validate(arrival.data)
    except ValidationError as error:
        first = error.errors()[0]
        place = " > ".join(str(key) for key in first["loc"][:4])
        raise Unreadable(f"This club export is damaged at {place}: {first['msg']}.") from error
    return Contents(
        [Action(**vars(row)) for row in export.actions],
        [row.entry() for row in export.entries],
        [Draft(**vars(row)) for row in export.drafts],
    )


def described(contents: Contents) -> list[str]:
    """What the club holds. Refuses one that would not work."""
    with ClubFile.in_memory() as file:
        file.fill(contents)
        if problems := problems_in(file):
            raise Unreadable(f"This club export is damaged. {problems[0]}")
        club = Club(file)
        try:
            _try_out(club, contents)
        except Exception as error:  # the file can hold anything, so anything can go wrong
            raise Unreadable(f"This club export is damaged: {error}") from error
        players = counted(len(club.state.players), "player")
        lines = [
            f"{club.state.name or 'The club'}: {players}, {counted(len(club.drafts()), 'draft')}"
        ]
        for season in map(club.season, club.state.campaigns):
            forces, games = counted(len(season.forces), "force"), counted(len(season.games), "game")
            lines.append(f"{season.info.name} ({season.game.title}): {forces}, {games}")
        return lines


def insist_room(path: Path) -> None:
    """An empty club is one that has at most been named and given campaigns."""
    if not path.exists():
        return
    with ClubFile.open(path) as file:
        present = file.contents()
    if present.drafts or any(
        e.stream != CLUB or e.kind not in _SETTING_UP for e in present.entries
    ):
        reason = "A whole club can only be copied into a new file or an empty club"
        raise Refusal(f"{reason}, and “{path.name}” has records of its own.")


def copy_club(contents: Contents, path: Path) -> None:
    """An empty club that is there already is set aside among the backups."""
    insist_room(path)
    if not path.exists():
        with ClubFile.building(path) as file:
            file.fill(contents)
        return
    with TemporaryDirectory() as folder:
        copy_club(contents, copy := Path(folder, path.name))
        restore(copy, path)


def _entry_data(entry: Entry) -> dict[str, Json]:
    return {
        "id": entry.id,
        "stream": entry.stream,
        "position": str(entry.position),
        "kind": entry.kind,
        "answers": entry.answers,
        "effects": json.loads(entry.effects_text),
        "void": entry.void,
        "note": entry.note,
        "action": entry.action,
    }


def _one_a_line(rows: Iterable[Json]) -> str:
    return "[" + ",".join(f"\n{json.dumps(row, ensure_ascii=False)}" for row in rows) + "\n]"


def _try_out(club: Club, contents: Contents) -> None:
    """What folding leaves untouched: the versions that Undo brings back, drafts and the tables."""
    for game in GAMES:
        game_of(game)  # importing a game makes its effects known
    for entry in contents.entries:
        _ = entry.effects
    _ = club.undoable
    for draft in club.drafts():
        club.preview(draft)
    for campaign in club.state.campaigns:
        standings(club.season(campaign))
