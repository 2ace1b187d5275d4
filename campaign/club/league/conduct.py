"""How a league is run: forfeits, retiring by rule, and the organiser's own text."""

from dataclasses import asdict, dataclass
from typing import Any

from ...rules.campaign import Noted, StandingChanged
from ...rules.codec import Answers
from ...rules.effects import Effect
from ...rules.interview import Interview
from ...rules.questions import Number, Question, Text, YesNo
from ...rules.wording import counted
from ..season import Season
from .phases import phase_of_game
from .records import NO_OPENING, Conduct
from .wording import describe_conduct


@dataclass(frozen=True)
class ConductSet(Effect[Season]):
    conduct: Conduct

    def apply(self, state: Season) -> None:
        state.conduct = self.conduct

    def sentence(self, state: Season) -> str:
        return describe_conduct(state, self.conduct) or "The league is run in the usual way."


@dataclass(frozen=True)
class TextSet(Effect[Season]):
    text: str

    def apply(self, state: Season) -> None:
        state.text = self.text

    def sentence(self, state: Season) -> str:
        return f"The organiser's text was {'set' if self.text else 'taken down'}."


def set_conduct(ask: Interview, season: Season) -> None:
    now, game, never = season.conduct, season.game, "0 for never."
    unplayed = "A game left unplayed when its round closes is a loss for both"
    own = f"A player's own {game.forces_word} may be paired with each other"
    questions: list[Question[Any]] = [
        YesNo("forfeits", unplayed, default=now.forfeits),
        YesNo("own-forces-meet", own, default=now.own_forces_meet),
    ]
    if tally := season.tally_word:
        goal = f"{game.target(season)} {tally} and then a win takes the campaign"
        questions += [
            YesNo("book-victory", goal, default=now.book_victory),
            Number(
                "retire-at-tally",
                f"Retire at this many {tally}",
                0,
                999,
                default=now.retire_at_tally,
                hint=never,
            ),
        ]
    questions += [
        Number(
            "retire-after-games",
            "Retire after this many games",
            0,
            999,
            default=now.retire_after_games,
            hint=never,
        ),
        YesNo("hide-retired", "Leave those who retire out of the table", default=now.hide_retired),
    ]
    names = (one.key.replace("-", "_") for one in questions)
    conduct = Conduct(**dict(zip(names, ask.each(questions, ask), strict=True)))
    ask.title("Set how the league is run")
    ask.record(ConductSet(conduct))


def conduct_answers(conduct: Conduct) -> Answers:
    return {name.replace("_", "-"): value for name, value in asdict(conduct).items()}


def set_text(ask: Interview, season: Season) -> None:
    hint = "It is shown in Rules, on phones and on the web site."
    text = ask(Text("text", "Your own words to the players", long=True, default="", hint=hint))
    ask.title("Set the organiser's text")
    ask.record(TextSet(text))


def retire_by_rule(ask: Interview, season: Season) -> None:
    """At the end of any game. Nobody is retired out of a knockout."""
    conduct, game = season.conduct, season.games[ask.id]
    if not (conduct.retire_at_tally or conduct.retire_after_games):
        return
    phase = phase_of_game(season, game, len(season.games) - 1)
    forces = (season.forces[side.force] for side in game.sides if side.force in season.forces)
    for force in [one for one in forces if one.status == "active"]:
        played = season.openings.get(force.id, NO_OPENING).played
        played += sum(
            one.was_fought and bool(one.side_of(force.id)) for one in season.games.values()
        )
        if force.id in season.qualified or (phase and phase.format == "knockout"):
            continue
        if 0 < conduct.retire_at_tally <= force.tally:
            reached = f"{force.tally} {season.tally_word}"
        elif 0 < conduct.retire_after_games <= played:
            reached = counted(played, "game")
        else:
            continue
        ask.record(Noted(f"{force.name} have reached {reached}.", (force.id,)))
        ask.record(StandingChanged(force.id, "retired"))
        season.game.after_retiring(ask, season, force)
