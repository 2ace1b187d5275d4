"""How each table is getting on, and which games wait for someone to confirm them."""

from collections.abc import Collection
from dataclasses import dataclass

from ..club.league.schedule import tonight
from ..club.signatures import AGREED, agreed_to
from ..rules.campaign import Played
from ..rules.steps import Steps
from ..rules.wording import listed
from .app import App
from .draft_editor import DraftEditor

ORGANISER, PLAYING = "the organiser", "Playing"


@dataclass(frozen=True)
class Fixture:
    number: int
    pair: tuple[str, ...]  # forces
    draft: str
    game: Played | None
    status: str


def fixtures(app: App, only: Collection[str] | None = None) -> list[Fixture]:
    """Tonight's tables as anyone may see them, or just those of some forces."""
    everyone, found = App(app.club, app.campaign_id), []
    for table in tonight(app.season, everyone.drafts()):
        if only is not None and not any(force in only for force in table.pair):
            continue
        status = how_far(everyone.edit(table.draft)) if table.draft else "Not started"
        status = outcome_of(app, table.game) if table.game else status
        found.append(Fixture(table.number, table.pair, table.draft, table.game, status))
    return found


def outcome_of(app: App, game: Played) -> str:
    winners = listed(app.season.side_name(side) for side in game.sides if side.outcome == "won")
    return f"{winners} won" if winners else "Drawn" if game.was_fought else "Forfeited"


def how_far(editor: DraftEditor) -> str:
    return "To confirm" if editor.progress.done else stage_of(editor)


def stage_of(editor: DraftEditor) -> str:
    """The step that a game has reached, or PLAYING between its muster and its result."""
    steps = Steps(editor.procedure.steps, editor.progress)
    has_ended = any(one.given and one.step != steps.names[0] for one in editor.progress.asked)
    if editor.progress.in_play and not has_ended:
        has_begun = editor.answers.keys() - editor.procedure.about
        return PLAYING if has_begun else steps.names[0]
    return steps.furthest


def yet_to_agree(editor: DraftEditor) -> list[str]:
    """By name. The organiser speaks for a guest, and for someone who plays both sides."""
    season = editor.state
    forces = (season.forces.get(editor.answers.get(key)) for key in editor.procedure.about)
    players = {season.player_of(force) for force in forces if force}
    agreed = set(map(season.club.player, agreed_to(editor.answers, editor.progress.answers)))
    return sorted(one.name for one in players - agreed) + [ORGANISER] * (len(players) < 2)


def games_to_confirm(app: App) -> list[tuple[DraftEditor, str]]:
    """Those that one player has confirmed, each with a sentence."""
    spoken = (one for one in app.open_games() if any(k.startswith(AGREED) for k in one.answers))
    editors = (app.edit(draft.id) for draft in spoken)
    return [
        (one, f"{app.name_of(one.draft)} waits for {listed(yet_to_agree(one)) or ORGANISER}.")
        for one in editors
        if agreed_to(one.answers, one.progress.answers)
    ]
