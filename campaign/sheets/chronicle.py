"""The story of a campaign, a kill team or an army, as a booklet."""

from collections.abc import Iterable, Sequence

from ..club.armies.chronicle import chronicle as army_passages
from ..club.armies.history import force_history
from ..club.history.timeline import Event, Timeline
from ..club.league.meetings import Record
from ..club.league.standings import standings
from ..club.league.statistics import faction_names
from ..club.reading import Reading
from ..club.season import Season
from ..rules.army import ArmyGame
from ..rules.campaign import Force
from ..rules.dates import long_date
from ..rules.wording import dotted
from .booklet import Booklet
from .league import race_chart, standings_table
from .press import Section
from .style import BODY
from .typesetter import Typesetter

_BOOKKEEPING = ("photo", "pairings", "fixtures", "clear-fixtures")
_RECORD_HEADS = ("Played", "Won", "Drawn", "Lost")


def campaign_chronicle(setter: Typesetter, club: Reading, season: Season) -> list[Section]:
    booklet, table = Booklet(setter, season.info.name), standings(season)
    dates = sorted(game.date for game in season.games.values())
    span = " to ".join(dict.fromkeys(map(long_date, dates[:1] + dates[-1:])))
    won = f"Won by {season.name_of(season.victor)}" if season.victor else ""
    players = {row.player.id for row in table}
    counts = {"Games": season.games, "Forces": table, "Players": players}
    figures = [(name, f"{len(things):,}") for name, things in counts.items()]
    booklet.cover(
        dotted(season.club.name, "A chronicle"), dotted(season.game.title, span, won), figures
    )
    booklet.chapter("The standings")
    booklet.add(*standings_table(setter, season, table, booklet.width, BODY))
    booklet.add(*race_chart(setter, season, table, booklet.width, 190))
    timeline = Timeline(club, season.id)
    _story(booklet, timeline.events())
    if not isinstance(season.game, ArmyGame):
        from .shadow_war.honours import honours

        honours(booklet, season, timeline)
    return booklet.sections


def force_chronicle(
    setter: Typesetter, club: Reading, season: Season, force: Force
) -> list[Section]:
    booklet, history = Booklet(setter, force.name), force_history(club, season, force.id)
    about = dotted(faction_names(season).get(force.id, ""), season.player_of(force).name)
    figures = [*zip(_RECORD_HEADS, map(str, _counts(history.record)), strict=True)]
    booklet.cover(dotted(season.info.name, "A chronicle"), about, figures)
    if not isinstance(season.game, ArmyGame):
        from .shadow_war.honours import fighters, honours

        timeline = Timeline(club, season.id)
        _story(booklet, timeline.events(force.id))
        fighters(booklet, season, timeline, force.id)
        honours(booklet, season, timeline, force.id)
    elif passages := army_passages(history):
        booklet.chapter("The story")
        for one in passages:
            label = "Battle" if one.engagement else "Muster"
            booklet.passage(
                (label, long_date(one.date)), one.heading, [" ".join(one.sentences)], one.notes
            )
        booklet.table(
            "Service records",
            ("Unit", "Record", "Survived", "Kills", "Honours"),
            (
                (one.name, str(one.record), one.survived, one.kills, ", ".join(one.honours))
                for one in history.services()
            ),
        )
    setting = season.game.mission_word.capitalize()
    for word, records in (("Opponent", history.by_opponent()), (setting, history.by_scenario())):
        rows = ((name, *_counts(record)) for name, record in records.items())
        booklet.table(f"Record by {word.lower()}", (word, *_RECORD_HEADS), rows)
    return booklet.sections


def _counts(record: Record) -> Sequence[int]:
    return record.played, record.won, record.drawn, record.lost


def _story(booklet: Booklet, events: Iterable[Event]) -> None:
    """What happened between two games is gathered into one passage."""
    booklet.chapter("The story")
    between: list[Event] = []

    def tell_between() -> None:
        if between:
            booklet.passage((between[0].when,), "", [event.text for event in between])
            between.clear()

    for event in events:
        if event.game and event.sentences:
            tell_between()
            headline, *rest = event.sentences
            when = (event.heading, long_date(event.game.date))
            booklet.passage(when, headline, [" ".join(rest)], event.game.notes)
        elif event.sentences and event.entry.kind not in _BOOKKEEPING:
            between.append(event)
    tell_between()
