"""A pack: a campaign's league, phases, house rules and text, without its dates or its forces.

Each part is the answers to the procedure that sets it, so a pack is held to the same checks.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from ..rules.catalogue import INDEX, Change, Overlay
from ..rules.codec import Answers, Json, new_id
from ..rules.game import GAMES
from ..rules.interview import Asked, run
from ..rules.names import same_name
from ..rules.problems import Refusal
from ..rules.questions import Choice, Picks
from ..rules.wording import either
from .batch import Batch
from .house_rules.editing import answers_for
from .house_rules.effects import Amendment
from .house_rules.rulings import rulings
from .journal import Draft
from .league.conduct import conduct_answers
from .league.planning import phase_answers
from .league.records import OPEN_PLAY, Bonus, Conduct, LeagueSide
from .league.scoring import league_answers
from .procedures import season_procedures
from .season import Season

Place = tuple[str | int, ...]
"""The keys that lead to one value in a pack."""

_NOT_IN_A_PACK = ("phase", "bonus", "side", "forces", "dated", "starts", "ends")
_SHAPES: dict[str, type] = {
    **dict.fromkeys(("name", "about", "text"), str),
    **dict.fromkeys(("league", "conduct"), dict),
    **dict.fromkeys(("games", "phases", "bonuses", "sides", "house-rules"), list),
}


class BadPack(Refusal):
    def __init__(self, reason: str, *place: str | int) -> None:
        super().__init__(reason)
        self.place = place


@dataclass(frozen=True)
class Pack:
    parts: Mapping[str, Any]

    def __post_init__(self) -> None:
        for key, part in self.parts.items():
            if key not in _SHAPES:
                raise BadPack(f'A pack has no "{key}". It can have {either(_SHAPES)}.', key)
            entries = part if isinstance(part, list) and key != "games" else ()
            if not (isinstance(part, _SHAPES[key]) and all(type(one) is dict for one in entries)):
                shapes: dict[type, str] = {
                    str: "text in quotes",
                    dict: f"headed [{key}]",
                    list: f"headed [[{key}]]",
                }
                shape = "a list, in square brackets" if key == "games" else shapes[_SHAPES[key]]
                raise BadPack(f'"{key}" must be {shape}.', key)
        if unknown := [one for one in self.games if str(one) not in GAMES]:
            raise BadPack(f'There is no game "{unknown[0]}". Choose {either(GAMES)}.', "games")
        if not any(self.parts.get(key) for key in _SHAPES.keys() - {"name", "about", "games"}):
            raise BadPack("There are no rules in it.")

    @property
    def name(self) -> str:
        return str(self.parts.get("name") or "the pack")

    @property
    def about(self) -> str:
        return str(self.parts.get("about", ""))

    @property
    def games(self) -> Sequence[str]:
        return list(self.parts.get("games") or GAMES)


def pack_of(season: Season) -> Pack:
    blank = Season(id=season.id, club=season.club, overlay=season.overlay)

    def written(kind: str, answers: Answers, *, in_full: bool = False) -> Answers:
        asked = run(season_procedures(season.info.game)[kind], blank, answers, "").asked
        telling = (one for one in asked if in_full or one.value != one.question.default)
        keys = (one.question.key for one in telling if one.question.key not in _NOT_IN_A_PACK)
        return {key: answers[key] for key in keys}

    league = written("league-rules", league_answers(season.league), in_full=True)
    league = {key: one for key, one in league.items() if not key.startswith("tie-break")}
    phases = season.phases.values() if season.has_phases else ()
    factions_first = sorted(season.overlay.changes, key=lambda one: one.path[1] != INDEX)
    parts = {
        "name": season.info.name,
        "games": [season.info.game],
        "text": season.text,
        "league": {**league, "tie-breaks": list(season.league.tie_breaks)},
        "conduct": written("conduct", conduct_answers(season.conduct), in_full=True),
        "phases": [written("phase", phase_answers(one)) for one in phases],
        "bonuses": [{"name": one.name, "points": one.points} for one in season.bonuses.values()],
        "sides": [{"name": one.name, "apart": one.apart} for one in season.sides.values()],
        "house-rules": [{"rule": list(one.path[1:]), "value": one.value} for one in factions_first],
    }
    return Pack({key: part for key, part in parts.items() if part})


def has_rules_of_its_own(season: Season) -> bool:
    league = season.chosen_league or season.has_phases or season.conduct != Conduct()
    return bool(league or season.overlay.changes or season.text or season.bonuses or season.sides)


def take_pack(batch: Batch, campaign: str, pack: Pack) -> None:
    """By value, so that nothing done to the pack or its source afterwards reaches the campaign."""
    season, parts = batch.season(campaign), pack.parts
    if season.info.game not in pack.games:
        games = either(GAMES[one].title for one in pack.games)
        raise BadPack(f"It is for {games}, and this campaign is of {season.game.title}.", "games")
    taker = _Taker(batch, campaign)
    taker.take_house_rules(parts.get("house-rules", []))
    if "league" in parts:
        taker.take_league(parts["league"])
    if "conduct" in parts:
        taker.take("conduct", conduct_answers(Conduct()), parts["conduct"], "conduct")
    taker.take_phases(parts.get("phases", []))
    taker.take_groups("bonus", season.bonuses, parts.get("bonuses", []), "bonuses")
    taker.take_groups("side", season.sides, parts.get("sides", []), "sides")
    if parts.get("text"):
        batch.do(campaign, "league-text", {"text": parts["text"]})
    batch.label = f"Took the rules of {pack.name}"


class _Taker:
    def __init__(self, batch: Batch, campaign: str) -> None:
        self._batch, self._campaign = batch, campaign

    @property
    def _season(self) -> Season:
        return self._batch.season(self._campaign)

    def take(self, kind: str, usual: Answers, given: Answers, *place: str | int) -> None:
        """`usual` has the answers that the pack may leave out."""
        draft = Draft(new_id(), self._campaign, kind, usual | given)
        progress = self._batch.preview(draft)
        for one in sorted(progress.open, key=lambda one: not one.misfit)[:1]:
            key = one.question.key.replace(f"tie-break:{one.question.key[-1]}", "tie-breaks")
            raise BadPack(_why(key, one), *place, *[key] * bool(one.misfit))
        if not progress.done:
            raise BadPack(progress.obstacle, *place)
        known = [key for key in progress.answers if key not in _NOT_IN_A_PACK]
        for key in (key for key in given if key not in known):
            if key.startswith("tie-break:"):
                raise BadPack("A league can have up to four tie-breaks.", *place, "tie-breaks")
            if key not in usual or key in _NOT_IN_A_PACK or given[key] != usual[key]:
                named = either(
                    dict.fromkeys(one.partition(":")[0] + "s" * (":" in one) for one in known)
                )
                raise BadPack(
                    f'"{key}" means nothing here, where there can be {named}.', *place, key
                )
        self._batch.play(draft)

    def take_league(self, given: Answers) -> None:
        usual = replace(self._season, chosen_league=None).league
        answers = {key: one for key, one in given.items() if key != "tie-breaks"}
        if "tie-breaks" in given:
            if not isinstance(tie_breaks := given["tie-breaks"], list):
                raise BadPack(
                    '"tie-breaks" must be a list, in square brackets.', "league", "tie-breaks"
                )
            answers |= {f"tie-break:{place}": one for place, one in enumerate(tie_breaks)}
            end = {f"tie-break:{len(tie_breaks)}": "none"}
        else:
            others = tuple(one for one in usual.tie_breaks if one != given.get("rank-by"))
            usual, end = replace(usual, tie_breaks=others), {}
        self.take("league-rules", league_answers(usual) | end, answers, "league")

    def take_phases(self, phases: Sequence[Answers]) -> None:
        if phases and self._season.begun:
            raise BadPack(
                "A phase of this campaign has begun, so they cannot be replaced.", "phases"
            )
        first, *others = list(self._season.phases)
        for key in others if phases else ():
            self._batch.do(self._campaign, "remove-phase", {"phase": key})
        for place, phase in enumerate(phases):
            usual = phase_answers(replace(OPEN_PLAY, name="")) | {"phase": None if place else first}
            if not place and "name" not in phase:
                usual["name"] = OPEN_PLAY.name
            self.take("phase", usual, phase, "phases", place)

    def take_groups(
        self, kind: str, had: Mapping[str, Bonus | LeagueSide], groups: Sequence[Answers], part: str
    ) -> None:
        for place, group in enumerate(groups):
            alike = (one.id for one in had.values() if same_name(one.name, str(group.get("name"))))
            self.take(kind, {kind: next(alike, None)}, group, part, place)

    def take_house_rules(self, rules: Sequence[Answers]) -> None:
        season = self._season
        changes = list(_changes(season.info.game, rules))
        if not changes:
            return
        if fault := self._fault_in(changes):
            # The one at fault is the one with which the complaint begins.
            places = range(len(changes))
            place = bisect_left(
                places, True, key=lambda n: self._fault_in(changes[: n + 1]) == fault
            )
            raise BadPack(fault, "house-rules", place)
        ruled = rulings(replace(season, overlay=season.overlay + Overlay(tuple(changes))))
        words = {one.id: one.words for one in ruled}
        amendments = [Amendment(one.path, words.get(one.path, ""), one.value) for one in changes]
        self._batch.do(self._campaign, "house-rules", answers_for(amendments))

    def _fault_in(self, changes: Sequence[Change]) -> str:
        answers = answers_for([Amendment(one.path, "", one.value) for one in changes])
        return self._batch.preview(Draft(new_id(), self._campaign, "house-rules", answers)).obstacle


def _changes(game: str, rules: Sequence[Answers]) -> Iterator[Change]:
    for place, one in enumerate(rules):
        path: Json = one.get("rule")
        is_path = isinstance(path, list) and all(isinstance(key, str) for key in path)
        if not is_path or one.keys() != {"rule", "value"}:
            reason = 'A house rule needs a "rule", which is a list of words, and a "value".'
            raise BadPack(reason, "house-rules", place)
        yield Change((game, *path), one["value"])


def _why(key: str, asked: Asked) -> str:
    question = asked.question
    if not asked.misfit:
        return f'This needs "{key}" too.'
    if isinstance(question, Choice | Picks):
        choices = either(f'"{one.id}"' for one in question.options)
        verb = "is a list of any of" if isinstance(question, Picks) else "can be"
        return f'"{key}" {verb} {choices}.'
    return f'"{key}": {asked.misfit.replace("a yes or a no", "true or false")}.'
