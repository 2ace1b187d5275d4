"""pytest-qt fails a test on any exception in the window. For a long run, set PRESSING_SEEDS."""

import os
from random import Random

import pytest
from PySide6.QtGui import QDesktopServices

from campaign.demo import write_demo
from campaign.rules.game import GAMES
from campaign.store.verifying import verify
from tests.support.random_presses import Presser
from ui.printing import dialog as printing

SEEDS = range(int(os.environ.get("PRESSING_SEEDS", 1)))
PRESSES = 200


@pytest.fixture(autouse=True)
def nothing_leaves_the_computer(monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    monkeypatch.setattr(printing.PrintDialog, "_print", lambda _: None)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_pressing_at_random_raises_nothing_and_leaves_a_sound_club(
    open_window, tmp_path, game, seed
):
    write_demo(path := tmp_path / "demo.club", game, games=6, seed=seed)
    window = open_window(path)
    window.pages.go_home()
    presser = Presser(window, Random(f"{game} {seed}"))
    presser.press(PRESSES)
    print(*presser.trail, sep="\n")
    assert len(set(presser.trail)) > PRESSES / 5
    assert presser.silently_greyed == set()
    assert verify(path) == []
