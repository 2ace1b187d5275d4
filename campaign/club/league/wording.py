"""A league's rules in a few sentences, for under a table and for a pack."""

from collections.abc import Iterator

from ...rules.dates import day_and_month, short_date
from ...rules.game import Reference
from ...rules.wording import counted, listed
from ..season import Season
from .records import Conduct, Format, LeagueRules, Measure, Phase

FORMATS: dict[Format, tuple[str, str]] = {
    "open": ("Open play", "Anyone plays anyone, paired or not."),
    "swiss": ("Swiss", "Each round, near ranks meet, and nobody twice."),
    "round-robin": ("Round robin", "Everyone meets everyone."),
    "ladder": ("Ladder", "Beat a higher force to take its rung."),
    "knockout": ("Knockout", "The winner goes through."),
}
BYES = {"won": "A win", "drawn": "A draw", "ignored": "Nothing"}
SECTION = "The league"


def measure_names(season: Season) -> dict[Measure, str]:
    score = season.score_word
    tally: dict[Measure, str] = {"tally": season.tally_word}
    routed: dict[Measure, str] = {
        "routed": "points routed",
        "routed-difference": "difference in points routed",
    }
    usual: dict[Measure, str] = {
        "points": "league points",
        "head-to-head": "head-to-head",
        "wins": "most wins",
        "score-difference": f"difference in {score}",
        "score": f"{score} scored in games",
        "opposition": "opponents' league points",
        "fewest-games": "fewest games played",
    }
    return tally | usual if season.tally_name else usual | routed


def describe(season: Season, rules: LeagueRules | None = None) -> str:
    rules = rules or season.league
    names = measure_names(season)
    order = ", then ".join(names.get(one, one) for one in (rules.rank_by, *rules.tie_breaks))
    return f"Ranked by {order}. {describe_points(season, rules)}"


def describe_points(season: Season, rules: LeagueRules) -> str:
    results = (
        f"League points are the club's own scoring: {rules.win} for a win, {rules.draw} for a "
        f"draw, {rules.loss} for a loss; a bye counts as {BYES[rules.bye].lower()}."
    )
    return " ".join((results, *_extras(season, rules)))


def _extras(season: Season, rules: LeagueRules) -> Iterator[str]:
    if rules.score_points:
        word = season.score_word
        each = f"{rules.score_per:,} {word}" if rules.score_per > 1 else word.removesuffix("s")
        most = f", up to {rules.score_cap}" if rules.score_cap else ""
        yield f"Add {rules.score_points} for each {each}{most}."
    limit = " of the points limit" * rules.in_percent
    if rules.bands and rules.by_difference:
        lead = "By difference in points routed, one side gains and the other loses"
        yield f"{lead} {bands_text(rules)}{limit}."
    elif rules.bands:
        yield f"For points routed, add {bands_text(rules)}{limit}."
    if rules.cap:
        games = f"{'best' if rules.best else 'first'} {counted(rules.cap, 'game')}"
        yield f"The cap is each {season.game.force_word}'s {games}."


def bands_text(rules: LeagueRules) -> str:
    """As they are typed in."""
    return ", ".join(
        f"{one.points} from {one.start:,}{'%' * rules.in_percent}" for one in rules.bands
    )


def describe_conduct(season: Season, conduct: Conduct) -> str:
    game = season.game
    goals = (
        conduct.retire_at_tally and f"at {conduct.retire_at_tally} {season.tally_word}",
        conduct.retire_after_games and f"after {counted(conduct.retire_after_games, 'game')}",
    )
    retiring = listed((one for one in goals if one), "or")
    sentences = (
        conduct.forfeits and "A game left unplayed when its round closes is a loss for both.",
        conduct.own_forces_meet and f"A player's own {game.forces_word} may be paired.",
        not conduct.book_victory and "The book's own victory does not win the campaign.",
        retiring and f"Each {game.force_word} retires {retiring}.",
        conduct.hide_retired and "The table leaves out those who have retired.",
    )
    return " ".join(one for one in sentences if one)


def dates_of(phase: Phase) -> str:
    if not (phase.starts and phase.ends):
        return ""
    return f"{day_and_month(phase.starts)} to {short_date(phase.ends)}"


def describe_phase(season: Season, phase: Phase) -> str:
    game = season.game
    who = {
        "all": "",
        "top": f"for the top {phase.places}",
        "qualified": f"for those who reach {game.target(season)} {season.tally_word} and then win, "
        f"made up to {phase.places} from the table",
    }
    leeway = f", give or take {phase.leeway}" if phase.leeway else ""
    parts = (
        FORMATS[phase.format][0],
        dates_of(phase),
        phase.rounds and counted(phase.rounds, "round"),
        phase.format == "ladder" and f"challenging up to {counted(phase.reach, 'rung')} above",
        who[phase.field],
        phase.one_each and f"one {game.force_word} for each player",
        phase.frozen and "with rosters frozen",
        phase.limit and f"at {counted(phase.limit, 'point')}{leeway}",
        not phase.allies and "no allies",
        phase.cap and f"at most {counted(phase.cap, 'game')} each",
        phase.missions and f"playing {listed(phase.missions)}",
    )
    told = [one for one in parts if isinstance(one, str) and one]
    return f"{', '.join(told)}." if told[1:] else ". ".join(FORMATS[phase.format])


def titled_phase(season: Season, phase: Phase) -> str:
    """With its name, unless that is only its format's."""
    words = describe_phase(season, phase)
    return words if words.startswith(phase.name) else f"{phase.name}: {words}"


def league_rules(season: Season) -> list[tuple[str, str]]:
    """All of them, each under a heading."""
    phases = season.phases.values() if season.has_phases else ()
    bonuses = listed(f"{one.name} {one.points:+}" for one in season.bonuses.values())
    sides = listed(one.name for one in season.sides.values())
    rules = (
        ("From the organiser", season.text),
        ("Scoring", describe(season)),
        ("How it is run", describe_conduct(season, season.conduct)),
        *((phase.name, describe_phase(season, phase)) for phase in phases),
        ("Bonuses", bonuses and f"{bonuses}."),
        ("Sides", sides and f"{sides}."),
    )
    return [(heading, text) for heading, text in rules if text]


def league_references(season: Season) -> tuple[Reference, ...]:
    """The same, for the Rules page."""
    return tuple(Reference(heading, SECTION, text) for heading, text in league_rules(season))
