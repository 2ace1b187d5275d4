"""The last step of a game: all that it will do to each side."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.club.badges import badge_of
from campaign.club.history.timeline import effects_by_side
from campaign.club.season import Season
from campaign.rules.campaign import CampaignWon, GamePlayed
from campaign.rules.interview import Link, Progress

from ..theme import Space
from ..widgets import STRETCH, Banner, Button, Card, Grow, Label, Meter, box, column, grid, row
from .consequences import sentences

Afterwards = Callable[[Link], object] | None


def summary(progress: Progress[Season], afterwards: Afterwards) -> QWidget:
    """`afterwards` confirms the game and then follows a link, such as to a Resupply."""
    season = progress.state
    results = [one for one in progress.effects if isinstance(one, GamePlayed)]
    victories = [one for one in progress.effects if isinstance(one, CampaignWon)]
    rest = [one for one in progress.effects if not isinstance(one, CampaignWon)]
    sides = effects_by_side(results[0].game, rest) if results else {"": rest}
    told = {force: sentences(progress, effects) for force, effects in sides.items()}
    others = told.pop("")
    cards = [_side(season, force, lines, afterwards) for force, lines in told.items()]
    return box(
        column(
            *(Label(line, "title", wrap=True) for line in sentences(progress, results)),
            *(Banner(line, tone="good", icon="trophy") for line in sentences(progress, victories)),
            *(Banner(line, tone="warning") for line in progress.warnings),
            *(Label(line, wrap=True) for line in others),
            grid(*cards, columns=min(max(len(cards), 1), 2), spacing=Space.L),
            spacing=Space.M,
        )
    )


def _side(season: Season, force: str, lines: list[str], afterwards: Afterwards) -> Card:
    target = season.game.target(season)
    tip = "It can also wait until their next game."
    buttons = [
        Button(f"Confirm, then {link.label}", partial(afterwards, link), icon="crate", tip=tip)
        for link in season.game.errands(season, force)
        if afterwards
    ]
    meter = Meter(season.forces[force].tally, target) if target else None
    return Card(
        row(Grow(meter), *buttons, spacing=Space.L) if meter or buttons else None,
        *(Label(line, wrap=True) for line in lines or ["No lasting changes."]),
        STRETCH,
        title=season.name_of(force),
        badge=badge_of(season, force),
    )
