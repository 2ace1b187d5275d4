"""Naming the mission of a round, or of a game that is only a result."""

from ...rules.choosing import usual_spelling
from ...rules.codec import Answers
from ...rules.interview import Interview
from ...rules.questions import Choice, Option, Text
from ..season import Season

_OTHER = "other"


def choose_mission(ask: Interview, season: Season, usual: str = "") -> str:
    known = (Option(name, name) for name in season.game.missions(season.rules))
    options = (Option("", "Not recorded"), *known, Option(_OTHER, "Another"))
    prompt, default = season.game.mission_word.capitalize(), mission_answers(season, usual)
    mission = ask(Choice("mission", prompt, options, default=default["mission"]))
    if mission != _OTHER:
        return mission
    name = ask(Text("mission-name", "Its name", default=usual or None))
    return usual_spelling(name, season, season.game.missions(season.rules))


def mission_answers(season: Season, mission: str) -> Answers:
    is_listed = not mission or mission in season.game.missions(season.rules)
    return {"mission": mission if is_listed else _OTHER, "mission-name": mission}
