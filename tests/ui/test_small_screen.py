import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QScreen

LAPTOP = QRect(0, 0, 1366, 688)  # 768 high, less a task bar, at 100%; smaller still at 125%


@pytest.mark.parametrize("screen", [LAPTOP, QRect(0, 0, 1093, 574)])
def test_log_just_a_result_stays_on_the_screen_as_it_grows(war, user, monkeypatch, screen):
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: screen)

    def fill(dialog):
        dialog.move(100, 200)
        for side in ("Orks", "Guard"):
            user.click(side)
        user.sees("")
        assert dialog.frameGeometry().top() >= 0
        assert dialog.frameGeometry().bottom() <= screen.bottom()
        user.click("Cancel")

    with user.answering(fill):
        user.menu("Campaign", "Log just a result")
