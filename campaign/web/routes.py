"""Every address, and the one way in which a request becomes an answer."""

from functools import partial

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from ..app.player_editor import NotYours
from ..bundled import bundled
from ..club.journal import Closed
from ..rules.problems import Refusal
from . import building, games, home, joining, pasting, reading
from .guard import HEADERS, Guard
from .templates import render
from .visit import Page, Venue, Visit

PAGES = {
    "/join/{secret}": joining.JOIN,
    "/join/{secret}/display": joining.DISPLAY,
    "/": home.HOME,
    "/game/{subject}": games.STEPS,
    "/game/{subject}/play": games.PLAY,
    "/build/{subject}": building.BUILDER,
    "/paste": pasting.PASTE,
    "/standings": reading.STANDINGS,
    "/rounds": reading.ROUNDS,
    "/force/{subject}": reading.FORCE,
    "/history": reading.HISTORY,
    "/report/{subject}": reading.REPORT,
    "/rules": reading.RULES,
}
FILES = {  # with their types, which Windows would otherwise look up in its registry
    "/site.css": ("site", "text/css"),
    "/phone.css": ("phone", "text/css"),
    "/phone.js": ("phone", "text/javascript"),
}


def application(venue: Venue) -> Starlette:
    guard = Guard(venue)
    routes = [
        Route(path, partial(_answer, venue, guard, page), methods=["GET", "POST"])
        for path, page in PAGES.items()
    ]
    routes += [Route(path, _file) for path in FILES]
    return Starlette(routes=routes, exception_handlers={HTTPException: _refused, 500: _refused})


async def _answer(venue: Venue, guard: Guard, page: Page, request: Request) -> Response:
    """Nothing is awaited once the club is in use, so requests have it one at a time."""
    form = await guard.form_of(request)
    phone = venue.door.phone_with(request.cookies.get(venue.door.name, ""))
    visit = Visit(venue, request, form, phone)
    try:
        venue.club.refresh()
        if "secret" in request.path_params:
            if page is joining.JOIN and request.method == "GET" and guard.knows(phone):
                return RedirectResponse("/", 303)  # even by an old code
            guard.insist_invited(request)
        else:
            guard.insist_known(request, form, phone)
            page = page if visit.phone.is_admitted else joining.WAITING
        response = _act(page, visit) if request.method == "POST" else _show(page, visit)
    except Closed:
        response = RedirectResponse("/", 303)
    except NotYours as refusal:
        raise HTTPException(403, str(refusal)) from None
    except Refusal as refusal:
        is_in = phone and phone.is_admitted  # the reason may name the club's file
        raise HTTPException(409, str(refusal) if is_in else "Try again shortly.") from None
    response.headers.update(HEADERS)
    return response


def _show(page: Page, visit: Visit) -> Response:
    seen = visit.request.headers.get("x-revision")
    return Response(status_code=204) if seen and seen == visit.revision else page.show(visit)


def _act(page: Page, visit: Visit) -> Response:
    if not (action := page.actions.get(visit.pressed[0])):
        raise HTTPException(400, "That is not one of our forms.")
    try:
        after = action(visit)
    except (Closed, NotYours):
        raise
    except Refusal as refusal:
        afresh = Visit(visit.venue, visit.request, visit.form, visit.caller)
        afresh.notice = str(refusal)
        return page.show(afresh)
    return after if isinstance(after, Response) else RedirectResponse(after or visit.link(), 303)


async def _file(request: Request) -> Response:
    folder, kind = FILES[request.url.path]
    content = bundled("resources", folder, request.url.path[1:]).read_bytes()
    return Response(content, headers=HEADERS, media_type=kind)


async def _refused(_: Request, error: Exception) -> Response:
    """Shows nothing of the club."""
    if not isinstance(error, HTTPException):
        error = HTTPException(500, "Something went wrong. Nothing that you had saved is lost.")
    reason = "There is no such page." if error.detail == "Not Found" else error.detail
    return HTMLResponse(render("refused.html", reason=reason), error.status_code, HEADERS)
