import sys

import pytest
from PySide6.QtWidgets import QListWidget

from tests.support.ui import User
from ui.pages.building.keys import shortcut


@pytest.mark.parametrize(("keys", "pressed"), [("Del", "Backspace"), ("Ctrl+Up", "Ctrl+Alt+Up")])
@pytest.mark.parametrize("system", ["darwin", "win32"])
def test_a_mac_has_its_own_keys_in_the_builders(qtbot, monkeypatch, system, keys, pressed):
    qtbot.addWidget(roster := QListWidget())
    heard = []
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        shortcut(keys, roster, lambda: heard.append(keys))
    roster.show()
    User(roster).press(pressed)
    assert heard == [keys] * (system == "darwin")
