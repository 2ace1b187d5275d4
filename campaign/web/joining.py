"""The pages that the QR code opens: picking a name, and the display for a projector."""

import segno
from starlette.responses import RedirectResponse, Response

from ..app import App
from ..app.tonight import fixtures
from ..club.league.view import LeagueView
from ..rules.names import tidy
from ..rules.problems import Refusal
from .visit import Page, Visit

_A_YEAR = 365 * 24 * 60 * 60
_LONGEST_NAME = 60


def _show(visit: Visit) -> Response:
    club = visit.venue.club.state
    players = sorted(club.players.values(), key=lambda one: one.name.casefold())
    return visit.page("join.html", players=players)


def _join(visit: Visit) -> Response:
    club, name = visit.venue.club.state, tidy(visit.text("name"))
    player = club.players.get(visit.pressed[1]) or club.player_named(name)
    if not player and not 0 < len(name) <= _LONGEST_NAME:
        raise Refusal(f"Give your name, in {_LONGEST_NAME} letters at most.")
    if visit.caller and visit.caller.player == (player.id if player else ""):
        return RedirectResponse("/", 303)  # a second tap
    phone = visit.door.knock(*((player.name, player.id) if player else (name, "")))
    response = RedirectResponse("/", 303)
    response.set_cookie(visit.door.name, phone.token, _A_YEAR, httponly=True, samesite="lax")
    return response


def _display(visit: Visit) -> Response:
    app = App(visit.venue.club, visit.venue.campaign)
    return visit.page(
        "display.html",
        season=app.season,
        fixtures=fixtures(app),
        view=LeagueView(app.season),
        code=segno.make_qr(visit.venue.invitation).svg_data_uri(scale=6, light="white"),
    )


JOIN = Page(_show, {"join": _join})
WAITING = Page(lambda visit: visit.page("waiting.html"))
DISPLAY = Page(_display)
