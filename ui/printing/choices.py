"""The dialog's choices, which come to a Job and are remembered for next time."""

from PySide6.QtCore import QLocale, QSettings, Signal
from PySide6.QtWidgets import QWidget

from campaign.club.history.members import members
from campaign.club.photos import photos
from campaign.sheets.job import PAPERS, Job, usual_paper

from ..session import Session
from ..theme import Space
from ..widgets import (
    STRETCH,
    Button,
    Check,
    Label,
    Segmented,
    Select,
    box,
    column,
    fixed,
    row,
    set_tip,
)
from . import subjects
from .photos import MOST_MEGABYTES, choose_photo, remove_photo

_WIDTH = 288
_INKS = {"colour": "Colour", "saving": "Ink-saving"}
_OF_FORCES = ("roster", "cards")


def _remembered(key: str, otherwise: str) -> str:
    return str(QSettings().value(f"print/{key}", otherwise))


def _field(name: str, control: QWidget) -> QWidget:
    return box(column(Label(name, "muted"), control, spacing=Space.XS))


class Choices(QWidget):
    changed = Signal()

    def __init__(self, session: Session, document: str, subject: str, before_game: str) -> None:
        super().__init__()
        self._session = session
        document = document or _remembered("document", "roster")
        paper = _remembered("paper", "")
        paper = paper if paper in PAPERS else usual_paper(QLocale().name())
        saving = _remembered("ink", "") == "saving"
        self._document = self._select("Document")
        self._document.set_options(subjects.documents(session.season))
        self._document.set_value(document)
        self._subject, self._when = self._select("For"), self._select("As it stood")
        self._paper = Segmented("Paper", PAPERS, self._chosen, value=paper)
        self._ink = Segmented("Ink", _INKS, self._chosen, value="saving" if saving else "colour")
        self._blanks = Check(
            "Add blank cards", self._chosen, value=_remembered("blanks", "") == "yes"
        )
        self._photos = Check("Show photos", self._chosen, value=_remembered("photos", "") != "no")
        self._mustered = Check("Only the fighters mustered", self._chosen)
        set_tip(self._mustered, "With their operatives. Before a muster, all who are fit to fight.")
        self._fighter = self._select("Photo of")
        tip = f"A picture of up to {MOST_MEGABYTES} MB. A small copy is kept in the club's file."
        self._choose = Button("Choose a photo…", self._choose_photo, icon="photo", tip=tip)
        self._remove = Button("Remove", self._remove_photo, kind="quiet")
        self._lay_out()
        self._offer(subject, before_game)

    @property
    def job(self) -> Job:
        document, subject = self._document.value, self._subject.value
        is_round = subject in self._session.season.rounds
        return Job(
            document,
            "" if is_round else subject,
            self._when.value if document in _OF_FORCES else "",
            self._paper.value,
            ink_saving=self._ink.value == "saving",
            blanks=self._blanks.isChecked(),
            photos=self._photos.isChecked(),
            round=subject if is_round else "",
            mustered=self._mustered.isChecked(),
        )

    def _select(self, name: str) -> Select:
        return fixed(_WIDTH, Select(name, {}, self._chosen))

    def _lay_out(self) -> None:
        self._subject_field = _field("For", self._subject)
        self._when_field = _field("As it stood", self._when)
        buttons = row(self._choose, self._remove, STRETCH)
        self._photo_field = box(column(_field("Photo of", self._fighter), buttons))
        self._card_options = box(column(row(self._blanks, self._photos), self._photo_field))
        self.setLayout(
            column(
                _field("Document", self._document),
                self._subject_field,
                self._when_field,
                self._mustered,
                row(_field("Paper", self._paper), STRETCH, _field("Ink", self._ink), spacing=0),
                self._card_options,
                STRETCH,
                spacing=Space.M,
            )
        )

    def _offer(self, subject: str, before_game: str) -> None:
        """Shows the choices that this document has, keeping those that still apply."""
        season, document = self._session.season, self._document.value
        offered = subjects.subjects(self._session, document, subject)
        self._subject.set_options(offered)
        self._subject.set_value(subject if subject in offered else subject.partition("/")[0])
        self._subject_field.setVisible(len(offered) > 1)
        force = self._subject.value.partition("/")[0]
        past = subjects.games(season, before_game, force, "Before game")
        self._when.set_options({"": "Now", **past})
        self._when.set_value(before_game)
        self._when_field.setVisible(document in _OF_FORCES and bool(past))
        has_fighters = "cards" in subjects.documents(season)
        self._mustered.setVisible(document in _OF_FORCES and has_fighters)
        self._card_options.setVisible(document == "cards")
        self._offer_photos(force if document == "cards" and not self._session.read_only else "")

    def _offer_photos(self, force: str) -> None:
        session = self._session
        fighters = members(session.season, force) if force else {}
        self._fighter.set_options(fighters)
        self._photo_field.setVisible(bool(fighters))
        entries = session.club.stream(session.campaign_id).entries
        self._remove.bar(
            "" if fighters and photos(entries, self._fighter.value) else "No photo yet."
        )

    def _chosen(self, _value: object = None) -> None:
        self._offer(self._subject.value, self._when.value)
        job, settings = self.job, QSettings()
        settings.setValue("print/document", job.document)
        settings.setValue("print/paper", job.paper)
        settings.setValue("print/ink", self._ink.value)
        settings.setValue("print/blanks", "yes" if job.blanks else "no")
        settings.setValue("print/photos", "yes" if job.photos else "no")
        self.changed.emit()

    def _choose_photo(self) -> None:
        choose_photo(self._session, self._subject.value, self._fighter.value)
        self._photos.setChecked(True)
        self._chosen()

    def _remove_photo(self) -> None:
        remove_photo(self._session, self._subject.value, self._fighter.value)
        self._chosen()
