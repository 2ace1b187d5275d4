"""Setting the league's rules, and adjusting a force's points."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, cast

from ...rules.campaign import ForceEffect
from ...rules.choosing import choose_force
from ...rules.codec import Answers, Json
from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.questions import Choice, Number, Option, Question, Text, YesNo
from ...rules.wording import counted
from ..season import Season
from .records import Adjustment, Band, LeagueRules, Measure
from .wording import BYES, bands_text, describe, measure_names

_MOST_TIE_BREAKS = 4
_NO_TIE_BREAK = Option("none", "Share the place")
_BAND = re.compile(r"(-?\d{1,3}) *from *(\d{1,3}(?:,\d{3})\b|\d{1,5}) *(%?)(?: *[,;]| and |$) *")
_MORE = "More ways to score"


@dataclass(frozen=True)
class LeagueRulesSet(Effect[Season]):
    rules: LeagueRules

    def apply(self, state: Season) -> None:
        state.chosen_league = self.rules

    def sentence(self, state: Season) -> str:
        return f"The league's rules were set. {describe(state, self.rules)}"


@dataclass(frozen=True)
class PointsAdjusted(ForceEffect[Season]):
    by: int
    note: str

    def apply(self, state: Season) -> None:
        state.adjustments += (Adjustment(self.force, self.by, len(state.games)),)

    def sentence(self, state: Season) -> str:
        change = f"{'gained' if self.by > 0 else 'lost'} {counted(abs(self.by), 'league point')}"
        return f"{state.name_of(self.force)} {change}: {self.note.rstrip('.')}."


def league_answers(rules: LeagueRules) -> Answers:
    """The answers that give another season these rules."""
    tie_breaks = enumerate((*rules.tie_breaks, _NO_TIE_BREAK.id))
    return {
        "rank-by": rules.rank_by,
        **{f"tie-break:{place}": measure for place, measure in tie_breaks},
        **{key: getattr(rules, key) for key in ("win", "draw", "loss", "bye", "cap")},
        "best": rules.best,
        "score-points": rules.score_points,
        "score-per": rules.score_per,
        "score-cap": rules.score_cap,
        "bands": bands_text(rules),
        "by-difference": rules.by_difference,
    }


def set_league_rules(ask: Interview, season: Season) -> None:
    now, names = season.league, measure_names(season)
    rankings = tuple(_option(one, names) for one in names if one in ("tally", "points"))
    ranking = Choice(
        "rank-by",
        "Rank by",
        rankings,
        default=now.rank_by,
        optional_detail=not rankings[1:],
        offered_as=_MORE,
    )
    rank_by = cast("Measure", ask(ranking))
    tie_breaks = _tie_breaks(ask, season, rank_by)
    byes = tuple(Option(*one) for one in BYES.items())
    questions: tuple[Question[Any], ...] = (
        Number("win", "League points for a win", -99, 99, default=now.win),
        Number("draw", "For a draw", -99, 99, default=now.draw),
        Number("loss", "For a loss", -99, 99, default=now.loss),
        Choice("bye", "A bye counts as", byes, default=now.bye),
    )
    (win, draw, loss, bye), (cap, best), for_score, for_routing = ask.together(
        lambda: ask.each(questions, ask),
        lambda: _games_that_count(ask, season),
        lambda: _for_the_score(ask, season),
        lambda: _for_routing(ask, season),
    )
    if not win >= draw >= loss:
        ask.refuse("A win cannot be worth less than a draw, nor a draw less than a loss.")
    ask.title("Set the league's rules")
    rules = LeagueRules(
        rank_by, tie_breaks, win, draw, loss, cap, bye, best, *for_score, *for_routing
    )
    ask.record(LeagueRulesSet(rules))


def _games_that_count(ask: Interview, season: Season) -> tuple[int, bool]:
    now = season.league
    hint = f"Only this many of each {season.game.force_word}'s games count; 0 counts them all."
    cap = ask(Number("cap", "Games that count", 0, 999, default=now.cap, hint=hint))
    best = YesNo("best", "Count its best games, and not its first", default=now.best)
    return cap, bool(cap) and ask(best)


def _for_the_score(ask: Interview, season: Season) -> tuple[int, int, int]:
    now, word = season.league, season.score_word
    points = ask(
        Number(
            "score-points",
            f"League points for {word}",
            high=99,
            default=now.score_points,
            optional_detail=not now.score_points,
            offered_as=_MORE,
        )
    )
    if not points:
        return 0, 1, 0
    hint = "0 for no limit."
    per, most = ask.together(
        lambda: ask(Number("score-per", f"For every so many {word}", 1, default=now.score_per)),
        lambda: ask(
            Number("score-cap", "At most, in one game", 0, 999, default=now.score_cap, hint=hint)
        ),
    )
    return points, per, most


def _for_routing(ask: Interview, season: Season) -> tuple[tuple[Band, ...], bool, bool]:
    now = season.league
    if season.tally_name:
        return (), False, False
    question = _Bands(
        "bands",
        "League points for points routed",
        default=bands_text(now),
        hint="Such as: 1 from 500, 2 from 900. For shares of the limit: 1 from 25%, 2 from 50%.",
        optional_detail=not now.bands,
        offered_as=_MORE,
    )
    bands, in_percent = read_bands(ask(question))
    prompt = "By the difference: one side gains what the other loses"
    by_difference = bool(bands) and ask(YesNo("by-difference", prompt, default=now.by_difference))
    return bands, by_difference, in_percent


class _Bands(Text):
    def read(self, answer: Json) -> str:
        text = answer if answer == "" else super().read(answer)
        read_bands(text)
        return text


def read_bands(text: str) -> tuple[tuple[Band, ...], bool]:
    """And whether they are percentages. Raises ValueError, with the reason."""
    text = text.lower().rstrip(".")
    found = _BAND.findall(text)
    if rest := _BAND.sub("", text).strip():
        raise ValueError(f'write each like "2 from 900", which "{rest}" is not')
    if len({percent for *_, percent in found}) > 1:
        raise ValueError("give them all in points, or all in per cent")
    bands = tuple(Band(int(points), int(start.replace(",", ""))) for points, start, _ in found)
    if any(low.start >= high.start for low, high in pairwise(bands)):
        raise ValueError("each must start higher than the one before")
    return bands, any(percent for *_, percent in found)


def _option(measure: Measure, names: dict[Measure, str]) -> Option:
    return Option(measure, names[measure].capitalize())


def _tie_breaks(ask: Interview, season: Season, rank_by: Measure) -> tuple[Measure, ...]:
    names = measure_names(season)
    chosen: list[Measure] = []
    for place in range(_MOST_TIE_BREAKS):
        unused = [one for one in names if one != rank_by and one not in chosen]
        usual = next((one for one in season.league.tie_breaks if one in unused), _NO_TIE_BREAK.id)
        options = (*(_option(one, names) for one in unused), _NO_TIE_BREAK)
        prompt = "If still level" if place else "If level"
        answer = ask(Choice(f"tie-break:{place}", prompt, options, default=usual))
        if answer == _NO_TIE_BREAK.id:
            break
        chosen.append(cast("Measure", answer))
    return tuple(chosen)


def adjust_points(ask: Interview, season: Season) -> None:
    by_name = sorted(season.forces.values(), key=lambda force: force.name.casefold())
    force, by, note = ask.together(
        lambda: choose_force(ask, by_name, season.game.force_word.capitalize()),
        lambda: ask(Number("by", "League points", -999, 999, hint="Below zero for a penalty.")),
        lambda: ask(Text("note", "Reason")),
    )
    if not by:
        ask.refuse("An adjustment of 0 points would change nothing.")
    if season.league.rank_by == "tally":
        ask.remark(f"This table is ranked by {season.tally_word}, which stay as they are.")
    ask.title(f"Adjusted the points of {force.name}")
    ask.record(PointsAdjusted(force.id, by, note))
