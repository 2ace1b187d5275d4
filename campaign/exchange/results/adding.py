"""Adds a sheet's games to a campaign as results, leaving out those that it already has."""

import datetime
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from ...club.batch import Batch
from ...club.history.marks import undone
from ...club.journal import Entry
from ...club.league.results import result_answers
from ...club.progress import Report, unwatched
from ...club.season import Season
from ...rules.campaign import Played, Side
from ...rules.dates import long_date
from ...rules.interview import run
from ...rules.names import spelling
from ...rules.problems import Unreadable
from ...rules.wording import counted, listed
from .entrants import Entrants
from .games import Results, SheetGame, row_numbers

Meeting = tuple[datetime.date, tuple[str, ...]]


@dataclass(frozen=True)
class Added:
    games: Sequence[Played]
    known: int  # rows that the campaign had already
    players: Sequence[str]
    forces: Sequence[str]
    remarks: Sequence[str]

    @property
    def sentences(self) -> list[str]:
        lines = [f"{counted(len(self.games), 'new game')}{self._span}."]
        if self.known:
            lines.append(f"{counted(self.known, 'game')} already in the campaign.")
        for names, what in ((self.players, "new player"), (self.forces, "new force")):
            lines += [f"{counted(len(names), what)}: {listed(names)}."] if names else []
        return lines

    @property
    def _span(self) -> str:
        days = dict.fromkeys(game.date for game in (*self.games[:1], *self.games[-1:]))
        dates = " to ".join(long_date(day) for day in days)
        return f", {'from' if len(days) > 1 else 'on'} {dates}" if days else ""


def add_results(batch: Batch, campaign: str, results: Results, report: Report = unwatched) -> Added:
    before = batch.season(campaign).copy()
    before.info.insist_open()
    entrants = Entrants(batch, campaign, results.games)
    by_id = dict(zip(_ids(campaign, results.games), results.games, strict=True))
    voids = (one.id for one in batch.stream(campaign).entries if one.void and not undone(one))
    voided = [by_id.pop(key).row for key in voids if key in by_id]
    news, doubtful = _sift(before, by_id, entrants)
    sides = {key: _sides(game, entrants) for key, game in news.items()}
    season = batch.season(campaign).copy()
    missions = {spelling(name): name for name in season.game.missions(season.rules)}
    for done, (key, game) in enumerate(news.items()):
        report(done, len(news))
        mission = missions.get(spelling(game.mission), game.mission)
        _record(batch, season, key, replace(game, mission=mission), sides[key])
    batch.label = f"Imported {counted(len(news), 'result')}"
    remarks = [*results.remarks, *entrants.remarks, *_about_blanks(season, news.values())]
    if voided:
        remarks.append(f"Passed over, as voided in the campaign: {row_numbers(voided)}.")
    if doubtful:
        rows = row_numbers([game.row for game in doubtful])
        remarks.append(f"The same forces already have a different game on that day: {rows}.")
    return Added(
        [season.games[key] for key in news],
        len(by_id) - len(news),
        [one.name for one in batch.state.players.values() if one.id not in before.club.players],
        [one.name for one in season.forces.values() if one.id not in before.forces],
        remarks,
    )


def _about_blanks(season: Season, games: Iterable[SheetGame]) -> list[str]:
    """A game may go unscored, unless its scores are what the campaign is won by."""
    rows = []
    for game in (game for game in games if len(game.sides) > 1):
        blanks = [side.score is None for side in game.sides]
        if any(blanks) and (season.tally_name or not all(blanks)):
            rows.append(game.row)
    if not rows:
        return []
    word = season.game.score_word
    if all(what != "score" for what, _ in rows[0].headings.columns):
        return [f"The sheet has no scores, so nobody gains any {word}."]
    rows.sort(key=lambda row: row.number)
    return [f"A blank score counts as 0 {word}: {row_numbers(rows)}."]


def _sift(
    season: Season, by_id: Mapping[str, SheetGame], entrants: Entrants
) -> tuple[dict[str, SheetGame], list[SheetGame]]:
    """The new games by id, and those of them that may be a changed version of an old one."""
    others: dict[Meeting, list[Played]] = defaultdict(list)
    for played in season.games.values():
        if played.id not in by_id:
            others[_meeting(played.date, map(season.side_name, played.sides))].append(played)
    news, doubtful = {}, []
    for key, game in by_id.items():
        if key in season.games:
            continue
        names = [spelling(entrants.name_of(side)) for side in game.sides]
        that_day = others[_meeting(game.date, names)]
        if twin := next((one for one in that_day if _agree(season, one, game, names)), None):
            that_day.remove(twin)
        else:
            news[key] = game
            doubtful += [game] if that_day else []
    return news, doubtful


def _ids(campaign: str, games: Sequence[SheetGame]) -> Iterator[str]:
    """Made from the row, so that it is known again even after its game has been corrected."""
    seen: Counter[str] = Counter()
    for game in games:
        sides = sorted(
            f"{spelling(one.player)}|{spelling(one.force)}|{one.outcome}|{one.score}"
            for one in game.sides
        )
        facts = "\n".join([campaign, game.date.isoformat(), spelling(game.mission), *sides])
        seen[facts] += 1
        yield hashlib.sha256(f"{facts}\n{seen[facts]}".encode()).hexdigest()[:16]


def _meeting(date: datetime.date, names: Iterable[str]) -> Meeting:
    return date, tuple(sorted(map(spelling, names)))


def _agree(season: Season, played: Played, game: SheetGame, names: Sequence[str]) -> bool:
    """Whatever only one of them says is no disagreement."""
    recorded = {spelling(season.side_name(side)): side for side in played.sides}
    for name, side in zip(names, game.sides, strict=True):
        scores = {recorded[name].score, side.score} - {None} if played.kind == "result" else set()
        if len(scores) > 1 or (recorded[name].outcome == "won") != (side.outcome == "won"):
            return False
    return len({spelling(played.mission), spelling(game.mission)} - {""}) < 2


def _sides(game: SheetGame, entrants: Entrants) -> list[Side]:
    sides = []
    for named in game.sides:
        force = entrants.force(named)
        if force.status != "active":
            reason = f"{force.name} have {force.status}, and can be given no more games."
            raise Unreadable(f"Row {game.row.number}: {reason}")
        sides.append(Side(force.id, named.outcome, named.score))
    return sides


def _record(batch: Batch, season: Season, key: str, game: SheetGame, sides: Sequence[Side]) -> None:
    """Keeps `season` up to date, since asking the batch for it each time would copy every game."""
    if len(sides) == 1:
        kind, answers = "bye", {"date": game.date.isoformat(), "force": sides[0].force}
    else:
        kind, answers = "result", result_answers(season, game.date, sides, game.mission, game.notes)
    # A result depends only on its own forces, and showing it no others keeps the import linear.
    own = {side.force: season.forces[side.force] for side in sides}
    alone = replace(season, forces=own, games={}, tallies={})
    progress = run(batch.procedure(season.id, kind), alone, answers, key)
    if not progress.done:
        raise _fault(
            game, progress.open[0].question.key if progress.open else "", progress.obstacle
        )
    for effect in progress.effects:
        effect.apply(season)
    entry = Entry(key, season.id, batch.stream(season.id).next_position, kind)
    batch.put(entry.saying(progress.answers, progress.effects))


def _fault(game: SheetGame, question: str, reason: str) -> Unreadable:
    what, _, index = question.partition(":")
    if what == "score" and (role := (what, int(index) + 1)) in game.row.headings.columns:
        return game.row.fault(role, reason)
    return Unreadable(f"Row {game.row.number}: {reason}")
