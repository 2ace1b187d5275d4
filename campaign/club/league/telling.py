"""A game or a force in a few words, wherever the league is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...rules.badges import Badge
from ...rules.campaign import GamePlayed, Played
from ...rules.dates import short_date
from ...rules.wording import dotted
from ..badges import badge_of
from ..season import Season
from .bracket import Bracket, Tie
from .ledger import Counted, Ledger
from .records import Round
from .schedule import Schedule


def result_of(game: Played, season: Season) -> str:
    """`Orks beat Guard`, for where the mission has another place."""
    return GamePlayed(replace(game, mission="")).sentence(season).removesuffix(".")


def scores_of(game: Played, seats: Sequence[str] = ()) -> str:
    """In the order of a table's seats, or else that in which `result_of` names the sides."""
    sides = list(filter(None, map(game.side_of, seats))) or game.best_first

    def joined(figures: list[int | None]) -> str:
        known = any(one is not None for one in figures)
        return "\u2013".join(f"{one or 0:,}" for one in figures) if known else ""

    routed = joined([side.routed for side in sides])
    return dotted(joined([side.score for side in sides]), routed and f"{routed} routed")


def with_player(season: Season, force: str) -> str:
    """`Da Krumpas (Sam)`."""
    name, found = season.name_of(force), season.forces.get(force)
    player = season.player_of(found).name if found else name
    return name if player in name else f"{name} ({player})"


def from_its_side(season: Season, one: Counted) -> str:
    """`Beat Ash Wardens`."""
    _, game, index, _ = one
    own = game.sides[index]
    others = " and ".join(season.side_name(side) for side in game.sides if side is not own)
    verb = {"won": "Beat", "drawn": "Drew with", "lost": "Lost to"}[own.outcome]
    if game.kind == "bye":
        return "Had a bye"
    return (
        f"{verb} {others}" if game.was_fought and len(game.sides) == 2 else result_of(game, season)
    )


def points_of(ledger: Ledger, game: Played) -> str:
    """How each side's league points were reached, where there is more to them than the result."""
    season = ledger.season
    told = [
        (season.side_name(s), ledger.working(s.force, game)) for s in game.best_first if s.force
    ]
    if len(alike := {working for _, working in told}) == 1 and told[0][1].startswith("none"):
        return f"No league points{alike.pop().removeprefix('none')}."
    is_plain = not any("=" in working or working.startswith("none") for _, working in told)
    return "" if is_plain else " ".join(f"{name}: {working}." for name, working in told if working)


def title_of(schedule: Schedule, round_: Round) -> str:
    """`Round 3 · 4 Mar 2026 · Loot`."""
    return dotted(
        schedule.name_of(round_), short_date(round_.date) if round_.date else "", round_.mission
    )


@dataclass(frozen=True)
class Seat:
    """One line in a bracket."""

    force: str  # empty for a bye, or until it is known
    name: str
    seed: str = ""
    won: bool = False
    lost: bool = False
    score: str = ""
    badge: Badge | None = None


def seats_of(season: Season, bracket: Bracket, tie: Tie) -> list[Seat]:
    def seat(force: str | None) -> Seat:
        if not force:
            return Seat("", "To be decided" if force is None else "Bye")
        side = tie.game.side_of(force) if tie.game else None
        score = (
            f"{side.score:,}" if side and side.score is not None and not season.tally_name else ""
        )
        won = tie.winner == force
        return Seat(
            force,
            season.name_of(force),
            str(bracket.seed(force)),
            bool(side) and won,
            bool(side) and not won,
            score,
            badge_of(season, force),
        )

    return [seat(force) for force in tie.seats]
