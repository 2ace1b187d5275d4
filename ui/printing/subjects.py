"""What each document can be about, as the dialog offers it."""

from collections.abc import Mapping

from campaign.club.armies.sheets import army_of
from campaign.club.league.honours import honours
from campaign.club.league.schedule import Schedule
from campaign.club.season import Season

from ..families import family_of
from ..session import Session

_LATEST_GAMES = 300  # more would make a drop-down slow; any other is reached from its own page


def documents(season: Season) -> dict[str, str]:
    return dict(family_of(season.game).documents)


def subjects(session: Session, document: str, wanted: str) -> Mapping[str, str]:
    """Names by id. The first is the document with no subject."""
    season = session.season
    forces = sorted(season.forces.values(), key=lambda f: (f.status != "active", f.name.casefold()))
    names = {force.id: force.name for force in forces}
    open_games = {one.id: f"Open: {session.app.name_of(one)}" for one in session.app.open_games()}
    match document:
        case "roster":
            lists = {key: name for force in forces for key, name in _lists(season, force.id)}
            return {"": "All of them", **open_games, **lists}
        case "cards":
            return {"": "All of them", **open_games, **names}
        case "chronicle":
            return {"": "The whole campaign", **names}
        case "game-sheet":
            schedule = Schedule(season)
            due = (
                r
                for r in schedule.rounds
                if r.id == wanted or (not r.closed and schedule.unplayed(r))
            )
            rounds = {one.id: f"Every table: {schedule.name_of(one)}" for one in due}
            return {"": "A blank sheet", **rounds, **open_games, **games(season, wanted)}
        case "certificates":
            won = {one.id: f"{one.title}: {one.winner}" for one in honours(season)}
            return {"": "All of them" if won else "A blank one", **won}
    return {"": ""}


def games(season: Season, wanted: str, force: str = "", prefix: str = "Game") -> dict[str, str]:
    """The latest first, of one force if it is named."""
    numbered = [
        (number, game)
        for number, game in enumerate(season.games.values(), 1)
        if game.id == wanted or (game.kind != "bye" and (not force or game.side_of(force)))
    ]
    return {
        game.id: f"{prefix} {number}: {' v '.join(map(season.side_name, game.sides))}"
        for back, (number, game) in enumerate(reversed(numbered))
        if back < _LATEST_GAMES or game.id == wanted
    }


def _lists(season: Season, force: str) -> list[tuple[str, str]]:
    name, army = season.name_of(force), army_of(season, force)
    if army is None or len(army.lists) < 2:
        return [(force, name)]
    usual, *others = army.lists_by_use
    return [(force, f"{name}: {usual.name}")] + [
        (f"{force}/{one.id}", f"{name}: {one.name}") for one in others
    ]
