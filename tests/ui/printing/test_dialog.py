import io
from contextlib import contextmanager
from random import Random
from threading import Event

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QProgressBar

from campaign.club.photos import photos
from campaign.rules.problems import Refusal
from campaign.sheets import printing
from tests.support import armies
from tests.support.paper import picture
from tests.support.shadow_war import captured, orks_and_guard, slain
from ui.places import Place
from ui.printing import photos as choosing
from ui.printing.dialog import PrintDialog
from ui.widgets.long_work import WorkDialog


@pytest.fixture
def war(session):
    war = orks_and_guard(club=session.club, campaign=session.campaign_id)
    session.announce()
    return war


@pytest.fixture
def opened(session):
    @contextmanager
    def opened(document="", subject="", before_game=""):
        dialog = PrintDialog(session, document, subject, before_game)
        dialog.open()
        try:
            yield dialog
        finally:
            dialog.reject()
            dialog.deleteLater()

    return opened


@pytest.fixture
def previewed(qtbot, user):
    """The text of the pages in the preview, once they are made."""

    def previewed():
        qtbot.waitUntil(lambda: user.front.printed is not None, timeout=30_000)
        document = user.find("Preview").document()
        return " ".join(document.getAllText(page).text() for page in range(document.pageCount()))

    return previewed


def test_ctrl_p_previews_the_open_team_and_saves_it(
    war, session, user, previewed, picked, tmp_path
):
    picked.append(tmp_path / "orks.pdf")
    session.go(Place.FORCES, "Orks")

    def save(_dialog):
        assert "Grukk" in previewed()
        assert user.sees("2 pages")
        user.click("Save as PDF")

    with user.answering(save):
        user.press("Ctrl+P")
    assert "Grukk" in PdfReader(tmp_path / "orks.pdf").pages[0].extract_text()


def test_the_preview_follows_each_choice(war, user, opened, previewed):
    war.play(slain("Nub"))
    with opened("roster", "Orks"):
        assert "Nub" not in previewed()
        user.pick("As it stood", "Before game 1")
        assert "Nub" in previewed()
        user.pick("For", "All of them")
        assert "Holt" in previewed()
        user.pick("Document", "Game sheet")
        user.pick("For", "Game 1")
        assert "Orks v Guard" in previewed()
        user.pick("Document", "League poster")
        assert "Latest results" in previewed()


def test_the_roster_can_leave_out_those_who_are_not_mustered(war, user, opened, previewed):
    war.play(captured("Gob"))
    with opened("roster", "Orks"):
        assert "Gob" in previewed()
        user.click("Only the fighters mustered")
        assert "Gob" not in previewed()
        user.pick("Document", "League poster")
        assert not user.sees("Only the fighters mustered")


def test_paper_follows_the_locale_until_chosen_and_choices_are_remembered(
    war, user, opened, previewed
):
    def width(dialog):
        previewed()
        return round(PdfReader(io.BytesIO(dialog.printed.pdf)).pages[0].mediabox.width)

    usual = QLocale()
    QLocale.setDefault(QLocale("en_US"))
    try:
        with opened("poster") as dialog:
            assert width(dialog) == 612
            user.click("A4")
            user.click("Ink-saving")
        with opened() as dialog:
            assert width(dialog) == 595
            assert user.find("Ink").value == "saving"
            assert "Standings" in previewed()
    finally:
        QLocale.setDefault(usual)


def test_a_target_that_cannot_be_written_is_explained_and_the_dialog_stays(
    war, user, opened, previewed, picked, messages, tmp_path
):
    picked.append(tmp_path / "unplugged" / "orks.pdf")
    with opened("roster") as dialog:
        previewed()
        user.click("Save as PDF")
        assert "there is no such folder" in messages[0]
        assert dialog.isVisible()


def test_with_nothing_to_print_it_says_why(user, opened, qtbot):
    with opened("roster"):
        qtbot.waitUntil(lambda: user.sees("There is no kill team to print yet."), timeout=30_000)
        assert not user.find("Save as PDF").isEnabled()


def test_missing_characters_are_warned_of(war, user, opened, previewed):
    war.do("rename-force", {"force": "Orks", "name": "<b>侍</b>"})
    with opened("roster", "Orks"):
        previewed()
        assert user.sees("The fonts lack these characters")


def test_long_work_shows_progress_and_cancel_stops_it(war, user, opened, qtbot, monkeypatch):
    stopped = Event()

    def endless(_club, _campaign, _job, report):
        try:
            while not stopped.wait(0.005):
                report(3, 10)
        finally:
            stopped.set()

    monkeypatch.setattr(printing, "typeset", endless)
    with opened("roster"):
        qtbot.waitUntil(
            lambda: user.find("Making the pages", QProgressBar).value() == 3, timeout=30_000
        )
        user.click("Cancel")
        assert stopped.is_set()


@pytest.fixture
def tray(monkeypatch, tmp_path):
    """The file that stands for a printer. Pages 2 to 4 are asked for."""

    def print_to_a_file(asking):
        asking.printer().setOutputFileName(str(tmp_path / "tray.pdf"))
        asking.printer().setResolution(72)
        asking.printer().setPageRanges(QPageRanges.fromString("2-4"))
        return True

    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-printers"))
    monkeypatch.setattr(QPrintDialog, "exec", print_to_a_file)
    return tmp_path / "tray.pdf"


def test_print_sends_the_chosen_pages_with_nothing_transparent(war, user, opened, previewed, tray):
    with opened("roster") as dialog:
        previewed()
        user.click("Print")
        assert not dialog.isVisible()
    pages = PdfReader(tray).pages
    assert [page.mediabox.width > page.mediabox.height for page in pages] == [True] * 3
    assert pages[0].images[0].image.mode == "RGB"


def test_a_mac_prints_without_returning_to_the_event_loop(
    war, user, opened, previewed, tray, monkeypatch
):
    monkeypatch.setattr("ui.printing.dialog._MUST_PRINT_AT_ONCE", True)
    monkeypatch.delattr("ui.printing.dialog.run_long")
    with opened("roster"):
        previewed()
        user.click("Print")
    assert len(PdfReader(tray).pages) == 3


def test_cancel_stops_printing_and_says_how_much_had_gone(
    war, user, opened, previewed, tray, messages, monkeypatch
):
    def cancel_after_a_page(progress, done, total):
        progress._cancelled = done == 1
        report(progress, done, total)

    report = WorkDialog.report
    monkeypatch.setattr(WorkDialog, "report", cancel_after_a_page)
    with opened("roster") as dialog:
        previewed()
        user.click("Print")
        assert dialog.isVisible()
    assert len(PdfReader(tray).pages) == 1
    assert messages[0].startswith("Printing was stopped\nThe printer already had 1 page.")


def test_with_no_printer_it_says_so_and_offers_a_pdf(
    war, user, opened, previewed, tray, messages, picked, monkeypatch
):
    monkeypatch.setattr(QPrinter, "printerName", lambda _: "")
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: False)
    picked.append(tray)
    with opened("roster"):
        previewed()
        user.click("Print")
    assert "has no printer" in messages[0]
    assert "Grukk" in "".join(page.extract_text() for page in PdfReader(tray).pages)


@pytest.mark.parametrize("game_id", ["kings-of-war"])
def test_an_army_offers_each_of_its_lists_and_no_cards(session, user, opened, previewed):
    war = armies.War(session.club, session.campaign_id)
    force = war.enlist("Hold", war.roster("Dwarfs", "Ironclad (Horde)"))
    war.save(war.roster("Dwarfs", "Bulwarkers (Horde)", limit=500), war.army(force).id)
    with opened("roster", force):
        assert "Bulwarkers" in previewed()
        user.pick("For", "Hold: 1,000 points")
        assert "Ironclad" in previewed()
        assert user.find("Document").findText("Fighter cards") == -1


def test_a_photo_is_chosen_scaled_down_and_removed_among_the_card_options(
    war, user, opened, previewed, picked, tmp_path
):
    def on_the_cards(dialog):
        previewed()
        return [one.image.size for one in PdfReader(io.BytesIO(dialog.printed.pdf)).pages[0].images]

    picked.append(tmp_path / "zog.png")
    picked[0].write_bytes(picture((1600, 1200), "PNG"))
    with opened("cards", "Orks") as dialog:
        user.pick("Photo of", "Zog")
        user.click("Choose a photo…")
        assert on_the_cards(dialog) == [(400, 300)]
        user.click("Remove")
        assert on_the_cards(dialog) == []


def test_a_photo_can_be_chosen_from_the_fighters_panel(war, session, user, picked, tmp_path):
    picked.append(tmp_path / "grukk.jpg")
    picked[0].write_bytes(picture())
    session.go(Place.FORCES, "Orks")
    user.menu_of("Fighter actions", "Choose a photo")
    assert list(photos(session.club.stream(war.id).entries)) == ["Grukk"]
    assert not user.find("Photo of Grukk").pixmap().isNull()


def test_a_photo_is_turned_the_way_that_the_camera_was_held(tmp_path):
    held_upright = Image.Exif()
    held_upright[0x0112] = 6
    Image.new("RGB", (800, 600)).save(tmp_path / "a.jpg", exif=held_upright)
    kept = Image.open(io.BytesIO(choosing.scaled_down(tmp_path / "a.jpg")))
    assert (kept.size, dict(kept.getexif())) == ((300, 400), {})


@pytest.mark.qt_log_level_fail("CRITICAL")  # the decoders warn of each flaw
@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_damaged_picture_gives_a_photo_or_a_clear_refusal(tmp_path, kind):
    dice, sound, path = Random(1), picture((40, 30), kind), tmp_path / "damaged"
    for _ in range(40):
        damaged = bytearray(sound)
        damaged[dice.randrange(len(sound))] = dice.randrange(256)
        path.write_bytes(damaged[: dice.choice([len(sound), dice.randrange(len(sound))])])
        try:
            assert max(Image.open(io.BytesIO(choosing.scaled_down(path))).size) <= 400
        except Refusal as refusal:
            assert "“damaged”" in str(refusal)


def test_what_is_no_picture_or_is_over_a_limit_is_refused(tmp_path):
    (tmp_path / "list.jpg").write_text("Boy x3")
    Image.new("1", (8000, 8000)).save(tmp_path / "wide.png")
    with (tmp_path / "heavy.jpg").open("wb") as heavy:
        heavy.truncate(30_000_001)
    refusals = {"list.jpg": "cannot be read", "wide.png": "60 megapixels", "heavy.jpg": "30 MB"}
    for name, words in (refusals | {"gone.jpg": "cannot be read"}).items():
        with pytest.raises(Refusal, match=words):
            choosing.scaled_down(tmp_path / name)


def test_an_open_games_roster_starts_on_its_own_teams(war, user, opened, previewed):
    war.enlist("Idlers", 'Faction: Ork Boyz\nBoss Nob "Snooze"')
    with opened("game-sheet", war.club.save_draft(war.draft()).id):
        user.pick("Document", "Roster")
        assert [name in previewed() for name in ("Grukk", "Holt", "Snooze")] == [True, True, False]
