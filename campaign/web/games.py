"""Logging a game step by step, and playing from its cards."""

from itertools import groupby
from typing import Any

from starlette.responses import RedirectResponse, Response

from ..app import marks
from ..app.player_editor import NotYours, PlayerEditor
from ..app.tonight import yet_to_agree
from ..club.history.timeline import effects_by_side, game_among
from ..rules.codec import Json
from ..rules.interview import Asked, Progress, Remark
from ..rules.narration import narrate
from ..rules.questions import Number, Picks, Question, Roll, YesNo
from ..rules.steps import Steps
from .family import family_of
from .home import build
from .visit import Page, Visit, whole_number


def _editor(visit: Visit) -> PlayerEditor:
    if not visit.editor.procedure.steps:
        raise NotYours
    return visit.editor


def _own_sides(visit: Visit) -> list[int]:
    own, editor = {one.id for one in visit.app.forces()}, visit.editor
    return [n for n, key in enumerate(editor.procedure.about) if editor.answers.get(key) in own]


def _has_other_phone(visit: Visit) -> bool:
    app = visit.app
    forces = filter(None, map(app.season.forces.get, app.about(visit.editor.draft)))
    others = {app.season.player_of(force) for force in forces} - {app.player}
    return any(app.club.state.player(one.player) in others for one in visit.door.admitted())


def _sides_shown(visit: Visit) -> list[int | None] | None:
    """None for them all. What concerns no side is always shown."""
    wanted = visit.wants("sides") or ("own" if _has_other_phone(visit) else "both")
    return None if wanted == "both" else [None, *_own_sides(visit)]


def _show_step(visit: Visit) -> Response:
    editor = _editor(visit)
    progress, steps = editor.progress, Steps(editor.procedure.steps, editor.progress)
    step = steps.nearest(visit.wants("step"))
    if visit.request.method == "GET" and step != visit.wants("step"):
        return RedirectResponse(visit.link(step=step), 303)  # so that it stays there
    return visit.page(
        "steps.html",
        editor=editor,
        progress=progress,
        steps=steps,
        step=step,
        blocks=_blocks(editor, step),
        own=_own_sides(visit),
        both=_sides_shown(visit) is None,
        to_roll=[one for one in editor.outstanding_rolls(_sides_shown(visit)) if one.step == step],
        told=_consequences(progress),
        awaited=yet_to_agree(editor),
        kind_of=lambda question: type(question).__name__,
    )


def _blocks(editor: PlayerEditor, step: str) -> list[tuple[int | None, list[Asked | Remark]]]:
    """Runs of lines that are about one side, or about neither."""
    lines = (
        line
        for line in editor.progress.lines
        if line.step == step and (isinstance(line, Remark) or editor.may_answer(line.question.key))
    )
    return [(side, list(run)) for side, run in groupby(lines, lambda line: line.side)]


def _consequences(progress: Progress[Any]) -> dict[str, list[str]]:
    """By the name of the force that they concern, or "" for the game itself."""
    state, game = progress.state, game_among(progress.effects)
    if game is None:
        return {"": narrate(progress.effects, state)}
    sides = effects_by_side(game, progress.effects)
    told = {force and state.name_of(force): narrate(own, state) for force, own in sides.items()}
    played = next(one for one in progress.effects if game_among([one]))
    return told | {"": [played.sentence(state), *told[""]]}


def _answer_in(visit: Visit, question: Question[Any]) -> Json:
    value = visit.pressed[1] if "value" not in visit.form else visit.text("value")
    match question:
        case Roll() if value:
            return {"told": value}
        case Roll():
            return [visit.number(f"die{number}") for number in range(question.count)]
        case Picks():
            return [str(one) for one in visit.form.getlist("pick")]
        case YesNo():
            return value == "yes"
        case Number():
            return whole_number(value)
    return value


def _answer(visit: Visit) -> None:
    editor, key = _editor(visit), visit.text("key")
    editor.give(key, _answer_in(visit, editor.asked(key).question), visit.number("seen"))


def _roll(visit: Visit) -> None:
    _editor(visit).roll(visit.text("key"), visit.number("seen"))


def _roll_all(visit: Visit) -> None:
    _editor(visit).roll_outstanding(_sides_shown(visit))


def _agree(visit: Visit) -> str | None:
    counts = _editor(visit).agree(whole_number(visit.pressed[1]), one_word=visit.door.kept.one_word)
    return "/" if counts else None


def _abandon(visit: Visit) -> str:
    _editor(visit).abandon()
    return "/"


def _show_play(visit: Visit) -> Response:
    editor = _editor(visit)
    if not (play := marks.in_play(editor)):
        return RedirectResponse(f"/game/{editor.id}", 303)
    numbers = {str(number): number for number in range(len(play.sides))}
    shown = numbers.get(visit.wants("side"), _own_sides(visit)[0])
    card = family_of(visit.app).card
    return visit.page("play.html", editor=editor, play=play, shown=shown, card=card)


def _mark(visit: Visit) -> None:
    was, _, rest = visit.pressed[1].partition(" ")
    value, _, key = rest.partition(" ")
    marks.mark(_editor(visit), key, whole_number(value), whole_number(was))


def _end_play(visit: Visit) -> str:
    marks.end_play(editor := _editor(visit))
    return f"/game/{editor.id}?step={editor.step}"


STEPS = Page(
    _show_step,
    {
        "answer": _answer,
        "roll": _roll,
        "roll-all": _roll_all,
        "agree": _agree,
        "abandon": _abandon,
        "build": build,
    },
)
PLAY = Page(_show_play, {"mark": _mark, "end": _end_play})
