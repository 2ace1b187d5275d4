"""The Overview's tribute to the force that won the campaign."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.club.badges import badge_of
from campaign.club.league.standings import Standing
from campaign.rules.wording import counted

from .. import first_use
from ..new_campaign import new_campaign
from ..places import Place
from ..session import Session
from ..theme import Space, restyle
from ..widgets import BadgeView, Button, Card, Glyph, Grow, Label, column, row
from .league_actions import HONOURS


def victory_card(session: Session, victor: Standing) -> QWidget:
    words = column(
        Label("VICTORY", "caption", tone="accent"),
        Label(f"{victor.force.name} won the campaign", "title", wrap=True),
        Label(_how(victor), "muted", wrap=True),
        spacing=2,
    )
    chronicle = partial(first_use.open_print_dialog, session, "chronicle")
    buttons = (
        Button("Awards", partial(session.go, Place.STANDINGS, HONOURS), icon="star"),
        Button("Print the chronicle", chronicle, icon="print"),
        Button("New campaign", partial(new_campaign, session), icon="add"),
    )
    trophy = Glyph("trophy", "accent", 64, badge=True)
    badge = BadgeView(badge_of(session.season, victor.force.id), 56)
    card = Card(row(trophy, badge, Space.S, Grow(words), *buttons))
    restyle(card, selected=True)
    return card


def _how(victor: Standing) -> str:
    wins = counted(victor.opening.won + sum(one[3] == "won" for one in victor.games), "win")
    games = counted(victor.opening.played + len(victor.games), "game")
    return f"{victor.player.name} led them to {wins} in {games}."
