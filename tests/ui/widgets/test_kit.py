import datetime
import threading

import pytest
from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QToolTip

from campaign.rules.problems import Refusal
from tests.support.ui import User, find, menu_action, settle, text_on
from ui.widgets import (
    Banner,
    Button,
    Card,
    Check,
    Chip,
    Command,
    DateField,
    EmptyState,
    Flow,
    Label,
    MenuButton,
    Meter,
    PageHeader,
    SearchField,
    Segmented,
    Select,
    SpinBox,
    StatTile,
    box,
    column,
    confirm,
    pick_target,
    refill,
    row,
    run_long,
)
from ui.widgets.dialogs import Message, suggested_path

MARKUP = "<b>Bob</b> & <img src=x>"


@pytest.fixture
def user_of(qtbot):
    panels = []  # qtbot holds them only weakly

    def user_of(*items, width=400):
        panel = box(column(*items))
        panels.append(panel)
        qtbot.addWidget(panel)
        panel.setFixedWidth(width)
        panel.show()
        settle()
        return User(panel)

    return user_of


def test_no_label_in_the_kit_reads_markup(user_of):
    panels = (PageHeader, EmptyState, StatTile)
    user = user_of(
        *(panel(MARKUP, MARKUP) for panel in panels),
        Banner(MARKUP),
        Chip(MARKUP),
        Card(title=MARKUP),
    )
    message = Message(user.window, MARKUP, MARKUP, ("OK",), "info")
    labels = [label for label in user.window.findChildren(QLabel) if label.text() == MARKUP]
    assert len(labels) == 11
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}
    assert MARKUP in text_on(message)


def test_an_ampersand_or_tag_stays_in_buttons_menus_and_tooltips(user_of):
    button = Button("Rock&Roll", tip=MARKUP)
    more = MenuButton("", lambda: [Command("Rock&Roll", print)])
    user_of(button, more)
    assert button.shortcut().isEmpty()
    assert menu_action(more.menu(), "Rock&Roll").text() == "Rock&&Roll"
    assert QTextDocumentFragment.fromHtml(button.toolTip()).toPlainText() == MARKUP


def test_long_names_do_not_widen_what_holds_them(user_of):
    long = "W" * 300
    user = user_of(
        PageHeader(long, long), Label(long, wrap=True), Button(long, elide=True), Chip(long)
    )
    assert user.window.minimumSizeHint().width() < 400


def test_a_flow_wraps_onto_a_new_line(user_of):
    chips = [Chip("Recovering") for _ in range(5)]
    user_of(Flow(*chips), width=2 * chips[0].sizeHint().width() + 20)
    assert [chip.x() == 0 for chip in chips] == [True, False, True, False, True]


def test_a_button_can_replace_the_layout_that_holds_it(user_of):
    holder = column()
    refill(holder, row(Button("Before", lambda: refill(holder, Label("After")))))
    user = user_of(holder)
    user.click("Before")
    assert text_on(user.window) == "After"


def test_choices_report_the_users_changes_but_not_the_programs(user_of):
    heard, options = [], {"a": "Active", "f": "Fallen"}
    segmented, select = (
        Segmented("Show", options, heard.append),
        Select("Who", options, heard.append),
    )
    user = user_of(segmented, select)
    segmented.set_value("f")
    select.set_value("f")
    select.set_options({"n": "New", **options})
    assert (segmented.value, select.value, heard) == ("f", "f", [])
    user.click("Active")
    user.pick("Who", "New")
    assert heard == ["a", "n"]


def test_escape_empties_a_search(user_of):
    heard = []
    user = user_of(SearchField("Search", heard.append))
    user.type("żo", into="Search")
    user.press("Escape")
    assert heard == ["ż", "żo", ""]


def test_tabbing_to_a_button_rings_it(user_of):
    second = Button("Second")
    user = user_of(Button("First"), second)
    before = second.grab().toImage()
    user.press("Tab")
    assert second.hasFocus()
    assert second.grab().toImage() != before


def test_a_meter_says_its_figures_to_a_screen_reader():
    assert Meter(6, 15).accessibleName() == "Caches: 6 of 15"


@pytest.mark.parametrize(
    ("key", "danger", "agreed"),
    [("Return", False, True), ("Escape", False, False), ("Return", True, False)],
)
def test_enter_agrees_unless_it_is_dangerous(user_of, monkeypatch, key, danger, agreed):
    monkeypatch.setattr(Message, "exec", lambda message: QDialog.exec(message))
    user = user_of()
    with user.answering(lambda _: user.press(key)):
        assert confirm(user.window, "Sure?", "", "Go on", danger=danger) is agreed


def test_a_name_cannot_lead_a_file_out_of_its_folder(tmp_path):
    assert suggested_path('../a/b:"c".pdf') == tmp_path / "-a-b--c-.pdf"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("St. Albans", "St. Albans.club"), ("Season 2.1", "Season 2.1.club"), ("a.db", "a.db")],
)
def test_a_full_stop_in_a_name_is_not_taken_for_its_suffix(tmp_path, picked, typed, saved):
    picked.append(tmp_path / typed)
    assert pick_target(None, "Save", "Mine.club", "Clubs (*.club)") == tmp_path / saved


def test_adding_a_suffix_never_replaces_a_file_unasked(tmp_path, picked, messages):
    (tmp_path / "roster.pdf").touch()
    picked.append(tmp_path / "roster")
    messages.replies.append("Cancel")
    assert pick_target(None, "Save", "team.pdf", "PDF (*.pdf)") is None


def test_long_work_runs_on_another_thread_and_returns_its_result():
    assert run_long(None, "Working", lambda _: threading.get_ident()) not in (
        None,
        threading.get_ident(),
    )


def test_long_work_shows_progress_and_stops_when_cancelled():
    def work(report):
        for _ in range(2000):
            report(3, 10)
            threading.Event().wait(0.005)
        return "finished"

    def cancel_once_it_shows_progress():
        dialog = QApplication.activeModalWidget()
        if dialog and "3 of 10" in text_on(dialog):
            find(dialog, "Cancel").click()

    timer = QTimer(interval=10, timeout=cancel_once_it_shows_progress)
    timer.start()
    assert run_long(None, "Publishing", work) is None
    timer.stop()


def test_refused_work_is_explained_and_a_fault_is_raised(messages):
    def refuse(_):
        raise Refusal("The folder is not ours.")

    assert run_long(None, "Publishing", refuse) is None
    assert "The folder is not ours." in messages[0]
    with pytest.raises(ZeroDivisionError):
        run_long(None, "Publishing", lambda _: 1 / 0)


def test_a_date_field_gives_the_day_that_was_stepped_to(user_of):
    heard = []
    user = user_of(DateField("Date", datetime.date(2026, 3, 14), heard.append))
    user.press("Up")
    assert heard == [datetime.date(2026, 3, 15)]


@pytest.mark.parametrize("ending", ["Return", "Tab"])
@pytest.mark.parametrize(
    "typed", ["14 Nov 2026", "14th november", "Nov 14, 2026", "2026-11-14", "14/11/26", "14 nov"]
)
def test_a_date_is_typed_over_whole(user_of, monkeypatch, typed, ending):
    monkeypatch.setattr(QLocale, "dateFormat", lambda *_: "dd/MM/yyyy")
    heard = []
    field = DateField("Date", datetime.date(2026, 12, 25), heard.append)
    user = user_of(field, Button("Next"))
    user.type(typed, into=field)
    user.press(ending)
    assert (heard, field.text()) == ([datetime.date(2026, 11, 14)], "14 Nov 2026")


@pytest.mark.parametrize("typed", ["31 Nov 2026", "soon", "1 1 1 1", "4 Mar 0026"])
def test_what_is_no_date_is_named_and_changes_nothing(user_of, typed):
    field = DateField("Date", datetime.date(2026, 12, 25), pytest.fail)
    user = user_of(field)
    user.type(typed, into=field)
    user.press("Return")
    assert field.text() == "25 Dec 2026"
    assert f"“{typed}” is not a date" in QToolTip.text()
    QToolTip.hideText()


def test_a_date_is_in_english_on_a_german_computer(user_of):
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    try:
        assert DateField("Date", datetime.date(2026, 3, 4)).text() == "4 Mar 2026"
    finally:
        QLocale.setDefault(usual)


def test_a_flow_keeps_short_and_tall_controls_level(qtbot):
    short, tall = Check("Out"), SpinBox()
    line = box(column(Flow(tall, short)))
    qtbot.addWidget(line)
    line.resize(600, 100)
    line.show()
    assert short.height() + 2 < tall.height()
    assert abs(short.geometry().center().y() - tall.geometry().center().y()) <= 1
