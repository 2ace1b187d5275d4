"""Released functions whose work is now done in another shape."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from typing import Any

from ..bundled import ui_module
from ..club.armies.records import Battle, Deed
from ..club.armies.wording import deed_sentences, feats
from ..club.history.timeline import Timeline
from ..club.league.columns import standings_columns
from ..club.league.standings import Standing
from ..club.season import Season
from ..club.view import ClubView
from ..exchange.results.games import Results
from ..exchange.results.respelling import slips_among
from ..rules.campaign import Force, Played
from ..rules.catalogue import BOOK
from ..rules.shadow_war.book import book_for
from ..rules.shadow_war.sequence import Mission
from ..sheets.booklet import Booklet
from ..sheets.press import Section
from ..sheets.printing import documents_of
from ..sheets.shadow_war.documents import KillTeamDocuments
from ..sheets.typesetter import Typesetter


def rosters(setter: Typesetter, club: ClubView, season: Season) -> list[Section]:
    documents = documents_of(setter, club, season)
    return documents.cards() if setter.job.document == "cards" else documents.rosters()


def campaign_chronicle(setter: Typesetter, club: ClubView, season: Season) -> list[Section]:
    return _chronicle(setter, club, season, "")


def force_chronicle(
    setter: Typesetter, club: ClubView, season: Season, force: Force
) -> list[Section]:
    return _chronicle(setter, club, season, force.id)


def _chronicle(setter: Typesetter, club: ClubView, season: Season, force: str) -> list[Section]:
    documents = documents_of(setter, club, season)
    documents.force_id = force
    return documents.chronicle()


def deeds_of(unit: str, game: Played | None) -> tuple[str, ...]:
    lineups = game.lineups if isinstance(game, Battle) else ()
    deeds = (deed for lineup in lineups for deed in lineup.deeds if deed.unit == unit)
    return tuple(f"{deed.name}: {feats(deed)}." for deed in deeds)


def with_deeds_apart(told: Sequence[str], deeds: Sequence[Deed]) -> Iterator[str]:
    apart = deed_sentences(deeds)
    for paragraph in told:
        opening = paragraph.removesuffix(" ".join(("", *apart)))
        yield from (paragraph,) if opening == paragraph else (opening, *apart)


def as_data(self: Standing) -> dict[str, int | str]:
    record = {key: getattr(self.record, key) for key in ("played", "won", "drawn", "lost")}
    whose = {"force": self.force.name, "player": self.player.name}
    return {"rank": self.rank, **whose, **record, "points": self.points, **self.columns}


def points_column(season: Season) -> Any:
    return game_column(season, "points")


def game_column(season: Season, name: str) -> Any:
    figure = next(one for one in standings_columns(season) if one.key == name)
    return ui_module("pages.standings.columns").figure_column(figure)


def fighters(booklet: Booklet, season: Season, timeline: Timeline, force: str) -> None:
    _kill_team_documents(season, timeline, force).tell_fighters(booklet)


def honours(booklet: Booklet, season: Season, timeline: Timeline, force: str = "") -> None:
    _kill_team_documents(season, timeline, force).tell_honours(booklet)


def _kill_team_documents(season: Season, timeline: Timeline, force: str) -> KillTeamDocuments:
    """With no job and no club, which these chapters do not read."""
    documents = KillTeamDocuments.__new__(KillTeamDocuments)
    documents.season, documents.timeline, documents.force_id = season, timeline, force
    return documents


def near_misses(season: Season, results: Results) -> dict[str, str]:
    return slips_among(season, [side for game in results.games for side in game.sides])


def full_kind(season: Season) -> str:
    return season.game.game_kind


def effects_are_in(package: str, *modules: str) -> None:
    for module in modules:
        import_module(f"{package}.{module}")


def _mission_roll(self: Mission) -> int | None:
    rows = book_for(BOOK).sequence.results("mission_table")
    return next((row.low for row in rows if row.name == self.name), None)


mission_roll = property(_mission_roll)
