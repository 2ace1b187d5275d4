"""The standings, rosters, histories and rule reminders."""

from functools import lru_cache
from itertools import islice

from starlette.exceptions import HTTPException
from starlette.responses import Response

from ..club.history.report import report
from ..club.history.timeline import Timeline
from ..club.league.schedule import Schedule
from ..club.league.standings import standings
from ..club.league.view import LeagueView
from ..club.league.wording import league_references
from ..rules.catalogue import Overlay
from ..rules.game import Reference, game_of
from ..rules.lookup import Index, references
from .family import family_of
from .visit import Page, Visit, whole_number

_AT_A_TIME = 20


def _standings(visit: Visit) -> Response:
    season = visit.app.season
    view = LeagueView(season, season.phases.get(visit.wants("phase")))
    return visit.page("table.html", season=season, view=view)


def _rounds(visit: Visit) -> Response:
    schedule = Schedule(visit.app.season)
    shown = schedule.season.rounds.get(visit.wants("round")) or schedule.present()
    return visit.page(
        "rounds.html", schedule=schedule, round=shown or next(iter(schedule.rounds), None)
    )


def _force(visit: Visit) -> Response:
    season, family = visit.app.season, family_of(visit.app)
    if not (row := next((r for r in standings(season) if r.force.id == visit.subject), None)):
        raise HTTPException(404)
    caption, members = family.cards(season, row.force.id)
    shown = {"row": row, "caption": caption, "members": members, "card": family.card}
    return visit.page("roster.html", season=season, view=LeagueView(season), **shown)


def _history(visit: Visit) -> Response:
    season, force = visit.app.season, visit.wants("force")
    skipped = min(max(whole_number(visit.wants("from") or "0"), 0), 10**6)
    events = Timeline(visit.app.club, season.id).events(force, newest_first=True)
    told = list(islice(events, skipped, skipped + _AT_A_TIME + 1))
    return visit.page(
        "history.html",
        title=season.name_of(force) if force else season.info.name,
        events=told[:_AT_A_TIME],
        earlier=skipped + _AT_A_TIME if told[_AT_A_TIME:] else 0,
    )


def _report(visit: Visit) -> Response:
    if visit.subject not in visit.app.season.games:
        raise HTTPException(404)
    found = report(visit.app.club, visit.app.campaign_id, visit.subject)
    return visit.page("report.html", report=found)


@lru_cache(maxsize=4)
def _index(game: str, rules: Overlay, league: tuple[Reference, ...]) -> Index:
    return Index([*league, *references(game_of(game), rules)])


def _rules(visit: Visit) -> Response:
    season, section = visit.app.season, visit.wants("section")
    index = _index(season.game.id, season.rules, league_references(season))
    words = visit.wants("words")[:80]
    found = index.search(words, section) if words or section else []
    most = 3 * _AT_A_TIME
    return visit.page(
        "rules.html", text=season.text, index=index, found=found[:most], more=len(found[most:])
    )


STANDINGS, ROUNDS, FORCE, HISTORY, REPORT, RULES = map(
    Page, (_standings, _rounds, _force, _history, _report, _rules)
)
