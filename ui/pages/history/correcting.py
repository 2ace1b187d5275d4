"""The commands that change the past. Each opens the correction dialog."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from campaign.club import photos
from campaign.club.corrections import kinds
from campaign.club.corrections.carrying import carried_over
from campaign.club.corrections.kinds import called
from campaign.club.history.timeline import game_among
from campaign.club.journal import CLUB, Entry, recorded
from campaign.rules.problems import Refusal

from ...session import Session
from ...widgets import Command, choose
from .correction_dialog import CorrectionDialog, Plan

_AS_IT_WAS = "The rosters and house rules are those of that day."


def correct_entry(session: Session, entry_id: str) -> None:
    if entry := _entry(session, entry_id):
        title = f"Correct {called(session.club, entry)}"
        dialog = CorrectionDialog(session, title, "Confirm the correction")
        plan = partial(kinds.correct, session.club, entry)
        dialog.ask(entry, "Change whatever was wrong, then see what changes.", plan)
        dialog.run()


def void_entry(session: Session, entry_id: str) -> None:
    if entry := _entry(session, entry_id):
        dialog = CorrectionDialog(session, f"Void {called(session.club, entry)}", "Confirm voiding")
        _review(dialog, partial(kinds.void, session.club, entry))


def restore_entry(session: Session, entry_id: str) -> None:
    if entry := _entry(session, entry_id):
        title = f"Restore {called(session.club, entry)}"
        dialog = CorrectionDialog(session, title, "Confirm restoring")
        _review(dialog, partial(kinds.restore, session.club, entry))


def insert_before(session: Session, entry_id: str) -> None:
    if not (later := _entry(session, entry_id)):
        return
    forgotten = {"Result only": "result", "Full game": session.game.game_kind}
    if any(procedure.kind == "resupply" for procedure in session.game.procedures):
        forgotten = {"Resupply": "resupply", **forgotten}
    where = f"before {called(session.club, later)}"
    if picked := choose(session.window, "What was forgotten?", f"It will go {where}.", *forgotten):
        place = kinds.place_before(session.club, later, forgotten[picked])
        if game := game_among(recorded(later)):
            place = place.saying({"date": game.date.isoformat()}, ())
        dialog = CorrectionDialog(session, f"Insert {where}", "Confirm inserting")
        plan = partial(kinds.insert, session.club, place)
        dialog.ask(place, f"Enter it as it happened. {_AS_IT_WAS}", plan)
        dialog.run()


def fill_in_entry(session: Session, entry_id: str) -> None:
    if entry := _entry(session, entry_id):
        club = session.club
        full = replace(entry, kind=session.game.game_kind).saying({}, ())
        dialog = CorrectionDialog(session, f"Fill in {called(club, entry)}", "Confirm the game")
        guidance = f"What the result said is already filled in. {_AS_IT_WAS}"
        dialog.ask(full, guidance, partial(kinds.fill_in, club, entry), carried_over(club, entry))
        dialog.run()


def commands(session: Session, entry: Entry) -> Iterator[Command]:
    """All that can be done to a past entry."""
    if entry.stream != CLUB and session.read_only:
        return
    if entry.void:
        yield Command("Restore", partial(restore_entry, session, entry.id), "undo")
        return
    if entry.kind not in photos.KINDS:  # a picture is replaced where it is shown
        yield Command("Correct", partial(correct_entry, session, entry.id), "edit")
    if kinds.can_be_filled_in(session.club, entry):
        yield Command("Fill in as a full game", partial(fill_in_entry, session, entry.id), "dice")
    if entry.stream != CLUB and entry.kind != "award":
        yield Command("Insert a game before this", partial(insert_before, session, entry.id), "add")
    yield Command("Void", partial(void_entry, session, entry.id), "remove")


def _entry(session: Session, entry_id: str) -> Entry | None:
    def find() -> Entry:
        club = session.club
        club.refresh()
        entry = club.stream(CLUB).get(entry_id) or club.stream(session.campaign.id).get(entry_id)
        if entry is None:
            raise Refusal("That entry is not in this campaign.")
        if entry.stream != CLUB:
            session.campaign.insist_open()
        return entry

    return session.attempt(find)


def _review(dialog: CorrectionDialog, plan: Plan) -> None:
    if dialog.review(plan):
        dialog.run()
    else:
        dialog.deleteLater()
