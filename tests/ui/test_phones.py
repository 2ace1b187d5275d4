"""Phones from the organiser's side. The server listens on loopback."""

import pytest
from pypdf import PdfReader

from tests.support.phones import PlainPhone
from tests.support.questions import row_of
from tests.support.ui import User, settle, text_on
from ui.phones.code import Code
from ui.phones.display import Display
from ui.phones.host import Host


@pytest.fixture(autouse=True)
def own_door(tmp_path, monkeypatch):
    monkeypatch.setenv("SHADOWWAR_CACHE", str(tmp_path / "computer"))


@pytest.fixture
def host(user, session, war):
    user.click("Club night")
    user.click("Phones")
    user.find("Port").setValue(0)
    user.click("Turn phones on")
    Host.of(session).timer.stop()
    return Host.of(session)


def tick(host, times=1):
    for _ in range(times):
        host.timer.timeout.emit()
    settle()


def phone(host, button, **fields):
    joining = PlainPhone(host.server.venue.origin).open(host.invitation)
    return joining.press(button, **fields)


def test_the_code_is_shown_renewed_and_printed(user, host, picked, tmp_path, monkeypatch):
    monkeypatch.setattr("PySide6.QtGui.QDesktopServices.openUrl", lambda _: True)
    first = user.find("The code to scan", Code).address
    user.click("Renew the code")
    assert first != user.find("The code to scan", Code).address == host.invitation
    picked.append(tmp_path / "code.pdf")
    user.click("Print the code")
    (page,) = PdfReader(tmp_path / "code.pdf").pages
    assert host.invitation in page.extract_text()


def test_a_newcomer_is_announced_let_in_and_dropped(user, host):
    robin = phone(host, "Ask to join", name="Robin")
    tick(host)
    assert user.window.pages.toast.label.text() == "Robin asks to join the club."
    user.click("Let in")
    assert "Build a kill team" in robin.open().text
    user.click("Drop Robin")
    assert robin.open().response.status_code == 403


def test_checking_in_ticks_a_force_and_its_table_shows_its_progress(user, session, host):
    orks = phone(host, "Sam").press("Check in")
    tick(host)
    user.click("Rounds")
    assert (user.find("Orks").isChecked(), user.find("Guard").isChecked()) == (True, False)
    user.click("Guard")
    user.click("Pair 2")
    orks.open().press("Start the game").press("Kill Team Fight")
    tick(host)
    assert user.sees("Muster")
    orks.throw("subplot:Orks", 3, 4).throw("subplot:Guard", 3, 4)
    tick(host)
    assert user.sees("Playing")


def test_a_game_awaits_the_organiser_and_undo_names_it_first(user, session, host, war, messages):
    answers = war.preview().answers
    session.app.log_game("Orks", "Guard").update(answers)
    phone(host, "Sam").follow("Orks v Guard").press("Confirm")
    tick(host)
    assert user.sees("Orks v Guard waits for Zoë.")
    user.click("Confirm")
    user.click("History")
    assert user.sees("Confirmed by Sam.")
    messages.replies.append("Cancel")
    user.press("Ctrl+Z")
    assert "Logged game 1, Orks v Guard. Confirmed by Sam." in messages[-1]
    assert len(session.season.games) == 1
    user.press("Ctrl+Z")
    assert not session.season.games


def test_it_says_what_to_try_after_a_minute_and_when_the_address_goes(user, host, adapters):
    tick(host, 59)
    assert not user.sees("firewall")
    tick(host)
    assert user.sees("firewall")
    adapters.clear()
    tick(host, 5)
    assert user.sees("no longer has that address")


def test_closing_the_club_turns_phones_off(session, host):
    orks = phone(host, "Sam")
    session.close_club()
    with pytest.raises(Exception, match=r"(?i)refused|disconnected|reset"):
        orks.open()


def test_after_a_restart_the_window_says_that_phones_are_off(window, host, open_window, club_path):
    window.close()
    again = User(open_window(club_path))
    again.click("Turn them on")
    assert again.sees("Phones are off")


def test_the_display_follows_the_results(user, session, war):
    session.do("pairings", {"seats": ["Orks", "Guard"]})
    user.click("Club night")
    user.click("Display")
    settle()
    display = user.window.findChild(Display)
    assert display.isFullScreen() and "Not started" in text_on(display)
    war.play()
    session.announce()
    settle()
    assert "Orks won" in text_on(display) and "1-0-0" in text_on(display)


def test_the_window_and_a_phone_share_the_marks(user, session, host):
    session.log_game("Orks", "Guard")
    quiet = {"mission": "kill-team-fight", "subplot:Orks": [3, 4], "subplot:Guard": [3, 4]}
    user.window.page.editor.update(quiet)
    user.click("Marks")
    user.click("Snik: Down")
    orks = phone(host, "Sam").follow("Orks v Guard")
    assert "1 down or out" in orks.text
    orks.press("Out", "marks:Zog")
    tick(host)
    assert user.find("Zog: Out").isChecked() and user.sees("Test for bottle each turn, on Ld 7.")
    user.click("End of play")
    assert user.find("Down", within=row_of(user, "Snik")).isChecked()
