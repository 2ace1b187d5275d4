"""`shadowwar print`."""

import locale
from argparse import Namespace

from ..club.club import Club
from ..club.league.schedule import Schedule
from ..club.season import Season
from ..rules.army import ArmyGame
from ..rules.problems import Refusal
from ..rules.wording import counted, either
from ..saving import save_whole
from ..sheets.job import Job, usual_paper
from ..sheets.printing import typeset
from ..store.club_file import ClubFile
from .console import say, warn
from .finding import force_named, list_named, season_named

_FOR_DOCUMENTS = {  # the options that say what to print, and the documents that heed them
    "force": ("roster", "cards", "chronicle", "certificates"),
    "list": ("roster",),
    "before_game": ("roster", "cards"),
    "game_number": ("game-sheet",),
    "round": ("game-sheet",),
}


def run(options: Namespace) -> None:
    _insist_heeded(options)
    with ClubFile.open(options.club) as file:
        club = Club(file)
        season = season_named(club, options.campaign)
        if options.mustered and isinstance(season.game, ArmyGame):
            raise Refusal("--mustered is for kill teams. An army fields its whole list.")
        job = Job(
            options.document,
            _subject(season, options),
            _game_numbered(season, options.before_game),
            options.paper or usual_paper(locale.setlocale(locale.LC_CTYPE)),
            ink_saving=options.ink_saving,
            blanks=options.blanks,
            photos=not options.no_photos,
            round=_round_numbered(season, options.round),
            mustered=options.mustered,
        )
        printed = typeset(club, season.id, job)
    save_whole(options.output, printed.pdf)
    warn(*printed.warnings)
    say(f"Wrote {counted(printed.pages, 'page')} to {options.output}.")


def _insist_heeded(options: Namespace) -> None:
    if None not in (options.round, options.game_number):
        raise Refusal("Give either --round or --game-number.")
    if options.mustered and options.document not in ("roster", "cards"):
        raise Refusal("--mustered needs --document roster or cards.")
    for option, documents in _FOR_DOCUMENTS.items():
        if getattr(options, option) is not None and options.document not in documents:
            raise Refusal(f"--{option.replace('_', '-')} needs --document {either(documents)}.")


def _subject(season: Season, options: Namespace) -> str:
    if options.document == "game-sheet":
        return _game_numbered(season, options.game_number)
    if options.force is None:
        if options.list is not None:
            raise Refusal("Say whose list with --force NAME.")
        return ""
    force = force_named(season, options.force)
    return "/".join(filter(None, (force.id, list_named(season, force, options.list))))


def _game_numbered(season: Season, number: int | None) -> str:
    if number is None:
        return ""
    if not 1 <= number <= len(season.games):
        played = counted(len(season.games), "game")
        raise Refusal(f"There is no game {number}. {season.info.name} has {played}.")
    return list(season.games)[number - 1]


def _round_numbered(season: Season, number: int | None) -> str:
    if number is None:
        return ""
    rounds = [one.number for one in season.rounds.values()]
    if round_ := Schedule(season).numbered(number):
        return round_.id
    known = f" Choose {either(map(str, rounds))}." if rounds else " None has been paired."
    raise Refusal(f"{season.info.name} has no round {number} to print.{known}")
