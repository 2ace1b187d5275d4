import gc
import sys

import pytest

from campaign.demo import write_demo
from campaign.store.club_file import ClubFile
from tests.support.ui import settle, text_on
from ui.places import FOOT_PLACES, MAIN_PLACES, Place
from ui.warming import Warmer


@pytest.fixture(autouse=True)
def garbage_is_still_collected(monkeypatch):
    monkeypatch.setattr(gc, "freeze", lambda: None)


def demo(folder, game):
    write_demo(folder / "demo.club", game, games=3)
    return folder / "demo.club"


def warming(window, path):
    warmer = Warmer(window.session, window.pages)
    window.session.show_club(ClubFile.open(path))
    window.pages.go_home()
    return warmer


def finish(warmer):
    while warmer.timer.isActive():
        warmer.do_one()


def every_page(window):
    for place in MAIN_PLACES + FOOT_PLACES:
        if place is not Place.RULES:  # which fills up in its own time
            window.session.go(place)
            settle()
            yield text_on(window.page)


@pytest.mark.parametrize("game", ["shadow-war", "kings-of-war"])
def test_pages_made_ahead_say_the_same_even_after_a_change(open_window, tmp_path, game):
    path, window = demo(tmp_path, game), open_window()
    finish(warming(window, path))
    assert window.pages.place is Place.OVERVIEW
    window.session.do("bye", {"force": window.session.season.active()[0].id})
    assert list(every_page(window)) == list(every_page(open_window(path)))


def test_closing_the_club_ends_it(open_window, club_path):
    window = open_window()
    warmer = warming(window, club_path)
    warmer.do_one()
    window.session.close_club()
    warmer.do_one()
    assert not warmer.timer.isActive()


def test_it_lets_a_page_be_drawn_first(open_window, club_path):
    window = open_window()
    warmer = warming(window, club_path)
    warmer.do_one()
    between_chores = warmer.timer.interval()
    window.session.go(Place.STANDINGS)
    assert warmer.timer.interval() > between_chores


def test_pairing_is_got_ready_only_on_club_night(open_window, club_path, monkeypatch):
    imported = []
    monkeypatch.delitem(sys.modules, "networkx", raising=False)
    monkeypatch.setattr("ui.warming._imports", lambda _: ())
    monkeypatch.setattr("ui.warming.import_module", imported.append)
    window = open_window()
    finish(warmer := warming(window, club_path))
    assert "networkx" not in imported
    window.session.go(Place.CLUB_NIGHT)
    finish(warmer)
    assert imported[-1] == "networkx"


def test_an_automatic_backup_waits_for_a_pause_in_the_clicking(window):
    window.backup_keeper.timer.start(50)
    window.session.go(Place.STANDINGS)
    assert window.backup_keeper.timer.remainingTime() > 2000
