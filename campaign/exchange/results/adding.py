"""Adds a sheet's games to a campaign as results, leaving out those that it already has."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ...club.batch import Batch
from ...club.journal import Entry
from ...club.league.records import Opening
from ...club.league.results import result_answers
from ...club.league.running import close_rounds_over
from ...club.progress import Report, unwatched
from ...club.season import Season
from ...rules.campaign import Played, Side
from ...rules.codec import Answers
from ...rules.dates import long_date
from ...rules.interview import run
from ...rules.names import same_name
from ...rules.problems import Unreadable
from ...rules.wording import counted, listed
from .checks import checked
from .doubts import Doubts
from .entrants import Entrants
from .games import Results, SheetGame, in_order_of_play
from .recognising import Sifted, identified, imported
from .rows import SheetRow, remarks_on

VOIDED = "Passed over, as voided in the campaign"


@dataclass(frozen=True)
class Added:
    games: Sequence[Played]
    known: int  # rows that the campaign had already
    players: Sequence[str]
    forces: Sequence[str]
    remarks: Sequence[str]
    openings: dict[str, Opening] | None = None  # by force, from a table of totals

    @property
    def sentences(self) -> list[str]:
        noun = "game" if self.openings is None else "opening standing"
        days = dict.fromkeys(long_date(game.date) for game in (*self.games[:1], *self.games[-1:]))
        span = f", {'from' if len(days) > 1 else 'on'} {' to '.join(days)}" if days else ""
        lines = [f"{counted(len(self.openings or self.games), f'new {noun}')}{span}."]
        if self.known:
            lines.append(f"{counted(self.known, noun)} already in the campaign.")
        for names, what in ((self.players, "new player"), (self.forces, "new force")):
            lines += [f"{counted(len(names), what)}: {listed(names)}."] if names else []
        return lines


def add_results(
    batch: Batch,
    campaign: str,
    results: Results,
    report: Report = unwatched,
    ask: Doubts | None = None,
) -> Added:
    """Raises Unsettled where the sheet does not add up and `ask` has no answer."""
    before, ask = batch.season(campaign).copy(), ask or Doubts()
    before.info.insist_open()
    games, moved = identified(batch, campaign, results.games, ask)
    is_void = imported(batch, campaign, games)
    ask.known_rows = {games[key].row.number for key in is_void}
    games = checked(games, before, ask)
    voided = [games.pop(key).row for key in is_void if is_void[key] and key in games]
    entrants = Entrants(batch, campaign, list(games.values()), ask)
    sifted = Sifted(before, games, entrants)
    sifted.ask_about_other_days(moved, ask)
    ids = {game.row.number: key for key, game in sifted.new.items()}
    news = {ids[game.row.number]: game for game in in_order_of_play(list(sifted.new.values()))}
    sides = {key: _sides(game, entrants) for key, game in news.items()}
    season = batch.season(campaign).copy()
    for done, (key, game) in enumerate(news.items()):
        report(done, len(news))
        record(batch, season, key, game.row, *_entry_for(season, game, sides[key]))
    if news:
        close_rounds_over(batch, campaign)
    batch.label = f"Imported {counted(len(news), 'result')}"
    remarks = [*results.remarks, *entrants.remarks, *_about_blanks(season, news.values())]
    remarks += remarks_on(
        (VOIDED, voided),
        ("The same forces already have a different game on that day", sifted.changed),
    )
    if any(not game.dated and key in is_void for key, game in games.items()):
        remarks.append("If the games already there are other ones, say when these were played.")
    if news and before.openings and not before.games:
        remarks.append("These games count on top of the opening standings.")
    played = [season.games[key] for key in news]
    return Added(played, len(games) - len(news), *newcomers(before, season), remarks)


def newcomers(before: Season, after: Season) -> tuple[list[str], list[str]]:
    """The names of the new players, and of the new forces."""
    return (
        [one.name for one in after.club.players.values() if one.id not in before.club.players],
        [one.name for one in after.forces.values() if one.id not in before.forces],
    )


def record(
    batch: Batch, season: Season, key: str, row: SheetRow, kind: str, answers: Answers
) -> None:
    """Keeps `season` up to date, since asking the batch for it each time would copy every game."""
    # Where an entry depends only on its own forces, showing it no others keeps the import linear.
    named = (force for what, force in answers.items() if what.partition(":")[0] == "force")
    own = {force: season.forces[force] for force in (*named, *answers.get("forces", ()))}
    is_plain = season.games_stand_alone and not season.rounds
    is_plain = is_plain and season.game.reads_only_its_sides(season.overlay)
    alone = replace(season, forces=own, games={}, tallies={}, joined={}) if is_plain else season
    progress = run(batch.procedure(season.id, kind), alone, answers, key)
    if not progress.done:
        what, _, index = (progress.open[0].question.key if progress.open else "").partition(":")
        role = (what, int(index) + 1 if index else 0)
        if what != "force" and role in row.headings.columns:
            raise row.fault(role, progress.obstacle)
        raise Unreadable(f"Row {row.number}: {progress.obstacle}")
    for effect in progress.effects:
        effect.apply(season)
    if not is_plain:
        season.settle()
    entry = Entry(key, season.id, batch.stream(season.id).next_position, kind)
    batch.put(entry.saying(progress.answers, progress.effects))


def _about_blanks(season: Season, games: Iterable[SheetGame]) -> list[str]:
    """A game may go unscored, unless its scores are what the campaign is won by."""
    blank, word = [], season.game.score_word
    for game in (game for game in games if len(game.sides) > 1):
        blanks = [side.score is None for side in game.sides]
        is_wanted = season.tally_name and not any(map(game.row.says, game.row.headings.scores))
        if any(blanks) and (is_wanted or not all(blanks)):
            blank.append(game.row)
    if blank and not blank[0].headings.scores:
        return [f"The sheet has no scores, so nobody gains any {word}."]
    return remarks_on((f"A blank score counts as 0 {word}", blank))


def _sides(game: SheetGame, entrants: Entrants) -> list[Side]:
    sides = []
    for named in game.sides:
        force = entrants.force(named)
        if force.status != "active":
            reason = f"{force.name} have {force.status}, and can be given no more games."
            raise Unreadable(f"Row {game.row.number}: {reason}")
        sides.append(Side(force.id, named.outcome, named.score, routed=named.routed))
    return sides


def _entry_for(season: Season, game: SheetGame, sides: Sequence[Side]) -> tuple[str, Answers]:
    """Its kind and its answers."""
    in_round = {"round": game.round or None}
    if len(sides) == 1:
        return "bye", {"date": game.date.isoformat(), "force": sides[0].force} | in_round
    if all(side.outcome == "lost" for side in sides):
        return "forfeit", {
            "date": game.date.isoformat(),
            "forces": [s.force for s in sides],
        } | in_round
    known = (one for one in season.game.missions(season.rules) if same_name(one, game.mission))
    mission = next(known, game.mission)
    return "result", result_answers(season, game.date, sides, mission, game.notes) | in_round
