"""The season's champion and awards, with those that its record suggests."""

from functools import partial

from PySide6.QtWidgets import QLayout

from campaign.club.league.honours import Honour, honours, suggested
from campaign.club.league.telling import with_player
from campaign.rules.game import Feat

from ... import first_use
from ...session import Session
from ...theme import Space
from ...widgets import (
    STRETCH,
    Button,
    Card,
    Glyph,
    Grow,
    Item,
    Label,
    MenuButton,
    Scroll,
    column,
    refill,
    row,
)
from ..history.correcting import commands
from ..league_actions import close_season


class HonoursView(Scroll):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def refresh(self) -> None:
        session, season = self._session, self._session.season
        given, is_open = honours(season), not session.read_only
        printing = Button("Print certificates", partial(self._print, ""), icon="print")
        printing.bar("" if given else "Close the season, or give an award.")
        closing = (
            Button("Close the season", partial(close_season, session), kind="primary")
            if is_open and not season.ending
            else None
        )
        nothing = None if given else Label("There is no champion or award yet.", "muted")
        won = Card(
            *map(self._honour, given),
            nothing,
            STRETCH,
            title="Honours",
            actions=(printing, closing),
            spacing=Space.M,
        )
        feats = suggested(session.club, season)
        own = Button("Type in an award", partial(session.start, "award"), icon="add")
        none = None if feats else Label("The record suggests no more.", "muted")
        offered = Card(
            *map(self._feat, feats),
            none,
            STRETCH,
            title="Suggested",
            actions=(own,),
            spacing=Space.M,
        )
        refill(
            self.body, row(Grow(won), Grow(offered) if is_open else None, spacing=Space.M), STRETCH
        )

    def _honour(self, honour: Honour) -> QLayout:
        session = self._session
        entry = session.club.stream(session.campaign_id).get(honour.id)
        more = (
            MenuButton("", partial(commands, session, entry))
            if entry and not session.read_only
            else None
        )
        glyph = Glyph("star" if entry else "trophy", "accent", 36, badge=True)
        return self._line(glyph, honour.title, honour.force, honour.citation, more)

    def _feat(self, feat: Feat) -> QLayout:
        answers = {"title": feat.title, "winner": feat.force, "citation": feat.citation}
        give = Button("Give", partial(self._session.do, "award", answers))
        give.setAccessibleName(f"Give {feat.title} to {self._session.season.name_of(feat.force)}")
        return self._line(None, feat.title, feat.force, feat.citation, give)

    def _line(self, glyph: Item, title: str, force: str, citation: str, button: Item) -> QLayout:
        words = column(
            Label(title, "strong", wrap=True),
            Label(with_player(self._session.season, force), wrap=True),
            Label(citation, "small", wrap=True) if citation else None,
            spacing=2,
        )
        return row(glyph, Grow(words), button, spacing=Space.M)

    def _print(self, subject: str) -> None:
        first_use.open_print_dialog(self._session, "certificates", subject)
