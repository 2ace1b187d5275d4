"""A certificate for the champion, and for each award."""

from reportlab.platypus import Flowable, Spacer

from ..club.badges import badge_of
from ..club.league.honours import Honour, honours
from ..club.season import Season
from ..rules.dates import long_date
from ..rules.wording import dotted
from .badges import badge_drawing
from .flowing import Stack, draw_stack, height_of
from .press import Section, room
from .style import DISPLAY, HEADING, PROSE, Style
from .typesetter import Typesetter

_INSET, _BADGE = 60, 52
_BLANK = "." * 40
_LONGEST = 240  # characters of any one text, so that a certificate keeps to its page


def certificates(setter: Typesetter, season: Season) -> list[Section]:
    """With no award to its name, a force or the campaign gets a blank one to fill in."""
    subject = setter.job.subject
    chosen = [one for one in honours(season) if subject in ("", one.id, one.force)]
    chosen = chosen or [Honour("", season, "", subject, "", None)]
    return [
        Section(one.title or "Certificate", "certificate", [_Certificate(setter, one)])
        for one in chosen
    ]


class _Certificate(Flowable):
    def __init__(self, setter: Typesetter, honour: Honour) -> None:
        super().__init__()
        self._setter, self._honour = setter, honour
        self.width, self.height = room(setter, "certificate")

    def draw(self) -> None:
        canvas, (width, height) = self.canv, (self.width, self.height)
        canvas.setStrokeColor(self._setter.ink("accent"))
        for inset, weight in ((2, 3), (9, 0.6)):
            canvas.setLineWidth(weight)
            canvas.rect(inset, inset, width - 2 * inset, height - 2 * inset)
        words, across = self._words(), width - 2 * _INSET
        draw_stack(canvas, words, _INSET, (height + height_of(words, across)) / 2 + 36, across)
        if badge := badge_of(self._honour.season, self._honour.force):
            badge_drawing(self._setter, badge, _BADGE).drawOn(canvas, (width - _BADGE) / 2, 104)
        canvas.setStrokeColor(self._setter.ink("edge"))
        canvas.line(width / 2 - 110, 68, width / 2 + 110, 68)
        draw_stack(canvas, [self._line("Organiser", PROSE.muted)], _INSET, 64, across)

    def _words(self) -> Stack:
        honour, season = self._honour, self._honour.season
        is_named = honour.force in season.forces
        player, force = (honour.player.name, honour.winner) if is_named else (_BLANK, _BLANK)
        return [
            self._line(dotted(season.club.name, season.game.title), HEADING.at(14).accented),
            Spacer(0, 22),
            self._line(honour.title or _BLANK, DISPLAY.at(54)),
            Spacer(0, 10),
            self._line(season.info.name, PROSE.at(18).muted),
            Spacer(0, 34),
            self._line(player, DISPLAY),
            Spacer(0, 6),
            self._line(f"with {force}" * (force != player), HEADING.at(20).accented),
            Spacer(0, 22),
            self._line(honour.citation, PROSE.at(14)),
            self._line(long_date(honour.date) if honour.date else "", PROSE.at(12).muted),
        ]

    def _line(self, text: str, style: Style) -> Flowable:
        """Set smaller before it is let wrap."""
        text = text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
        fit = (self.width - 2 * _INSET - 2) / max(self._setter.width_of(text, style), 1)
        size = max(min(fit, 1) * style.size, 12)
        return self._setter.text(text, style=style.at(size), align="centre")
