"""Writes the demo club: a campaign of each game, one club night a week."""

import datetime
from pathlib import Path
from random import Random

from ..club.club import Club
from ..club.journal import CLUB
from ..club.progress import Report, unwatched
from ..rules.army import ArmyGame
from ..rules.game import GAMES, Game, game_of
from ..rules.problems import Refusal
from ..rules.wording import either
from ..store.club_file import ClubFile
from .army_league import ArmyLeague
from .cast import cast
from .league import League
from .organiser import Organiser

SEED = 2  # chosen for a close race, in which one team is a win from victory


def write_demo(
    path: Path | str,
    game: str | None = None,
    games: int | None = None,
    seed: int = SEED,
    progress: Report = unwatched,
    sides: int = 2,
) -> None:
    """The file appears whole or not at all, and never in place of another."""
    with ClubFile.building(path) as file:
        play_demo(Club(file), game, games, seed, progress, sides)


def play_demo(
    club: Club,
    game: str | None = None,
    games: int | None = None,
    seed: int = SEED,
    progress: Report = unwatched,
    sides: int = 2,
) -> None:
    """`games` is for each campaign. `progress` hears of games played, and may raise to stop."""
    wanted = [(one, _league_of(one)) for one in map(game_of, GAMES if game is None else [game])]
    largest = max((one for one, _ in wanted), key=lambda one: one.most_sides)
    if not 2 <= sides <= largest.most_sides:
        limit = either(map(str, range(2, largest.most_sides + 1)))
        raise Refusal(f"A game of {largest.title} has {limit} sides, not {sides}.")
    leagues = [
        league(club, one.id, games, Random(f"{seed} {one.id}"), min(sides, one.most_sides))
        for one, league in wanted
    ]
    club.do(CLUB, "name-club", {"name": cast().club})
    done, total = 0, sum(league.games for league in leagues)
    is_whole_club = (game, games, sides) == (None, None, 2)
    organisers = {one: Organiser(one) for one in leagues if is_whole_club}
    for league in leagues:
        league.begin(datetime.date.today())
    for one in organisers.values():
        one.set_up()
    for league in reversed(leagues):  # so that Undo starts with the campaign that opens first
        organiser = organisers.get(league)
        for played in league.nights(organiser.tables if organiser else None):
            done += played
            progress(done, total)
        (organiser.finish if organiser else league.pair_next_night)()
    progress(total, total)  # a knockout's night has fewer games


def _league_of(game: Game[object]) -> type[League]:
    if isinstance(game, ArmyGame):
        return ArmyLeague
    if game.id == "shadow-war":
        from .kill_team_league import KillTeamLeague

        return KillTeamLeague
    raise Refusal(f"{game.title} has no demo.")
