"""A player's first page: tonight's table, and whatever they can get on with."""

import datetime

from starlette.responses import Response

from ..app.tonight import PLAYING, fixtures, stage_of
from ..club.armies.limits import yet_to_hand_in
from ..club.history.timeline import Timeline
from ..club.journal import Draft
from ..club.league.phases import present_phase
from ..club.league.schedule import Schedule, tonight
from ..club.league.telling import title_of
from ..rules.choosing import A_GUEST
from .building import one_of
from .family import family_of
from .visit import Page, Visit


def address_of(visit: Visit, draft: Draft) -> str:
    if not visit.app.is_game(draft):
        return f"/build/{draft.id}"
    stage = stage_of(visit.app.edit(draft.id))
    return f"/game/{draft.id}" + ("/play" if stage == PLAYING else f"?step={stage}")


def _show(visit: Visit) -> Response:
    app = visit.app
    season, own = app.season, {one.id: one for one in app.forces()}
    played = (one for one in reversed(season.games.values()) if any(map(one.side_of, own)))
    latest = (game := next(played, None)) and app.club.stream(season.id).get(game.id)
    tables, errands = fixtures(app, own), app.errands()
    shown = {table.draft for table in tables} | {link.kind for link in errands}
    drafts = (one for one in app.drafts() if shown.isdisjoint((one.id, one.kind)))
    others = (one for one in season.active() if one.id not in own)
    opponents = [(one.id, f"{one.name} ({season.player_of(one).name})") for one in others]
    schedule, phase = Schedule(season), present_phase(season, datetime.date.today())
    present = schedule.present()
    return visit.page(
        "home.html",
        season=season,
        own=own,
        present=visit.door.present(),
        tables=tables,
        round=present and title_of(schedule, present),
        sitting_out=present and not present.closed and [f for f in present.sitting_out if f in own],
        list_wanted=any(one.id in own for one in yet_to_hand_in(season, phase)) and phase,
        opponents=[*opponents, (A_GUEST.id, A_GUEST.label)],
        drafts=[(app.name_of(one), address_of(visit, one)) for one in drafts],
        builds=family_of(app).builds(app),
        errands=errands,
        latest=latest and Timeline(app.club, season.id).event(latest),
    )


def _check_in(visit: Visit) -> None:
    force = visit.app.own_force(visit.text("force"))
    visit.door.check_in(force.id, visit.pressed[1] == "here")


def _play(visit: Visit) -> str:
    others = filter(None, map(visit.text, ("third", "fourth")))
    editor = visit.app.log_game(visit.text("first"), visit.text("second"), *others)
    return address_of(visit, editor.draft)


def _play_table(visit: Visit) -> str:
    season = visit.app.season
    table = one_of(tonight(season), lambda one: " ".join(one.pair), visit.text("forces"))
    return address_of(visit, visit.app.play_table(table).draft)


def build(visit: Visit) -> str:
    links = (*visit.app.errands(), *family_of(visit.app).builds(visit.app))
    link = one_of(links, lambda one: one.label, visit.pressed[1])
    return address_of(visit, visit.app.build(link.kind, link.answers).draft)


def _switch(visit: Visit) -> str:
    campaign = one_of(visit.venue.club.state.campaigns, str, visit.pressed[1])
    visit.door.turn_to(visit.phone, campaign)
    return f"/?campaign={campaign}"  # another address, so that it is read from the top


def _leave(visit: Visit) -> None:
    visit.door.drop(visit.phone)


HOME = Page(
    _show,
    {
        "check-in": _check_in,
        "play": _play,
        "table": _play_table,
        "build": build,
        "switch": _switch,
        "leave": _leave,
    },
)
