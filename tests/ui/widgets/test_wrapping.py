import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from tests.support.ui import User, settle
from ui.widgets import Button, Flow, Label, PageHeader, Passage, Passages, Reader, Tag, box

LONG = "Zog went out of action, was captured, and came to hate the whole of the Night Shift."


@pytest.mark.parametrize("text", ["Zog", LONG, f"Zog\n{LONG}"])
@pytest.mark.parametrize("role", ["small", "body", "title"])
@pytest.mark.parametrize("width", [90, 300, 900])
def test_a_wrapping_label_is_as_tall_as_qt_would_make_it(qapp, text, role, width):
    label = Label(text, role, wrap=True)
    assert label.heightForWidth(width) == QLabel.heightForWidth(label, width)


def test_passages_are_as_tall_as_labels_with_their_gaps(qapp):
    passages = Passages([Passage("Dodge", "strong", gap=8), Passage(LONG, "small", gap=2)])
    labels = Label("Dodge", "strong", wrap=True), Label(LONG, "small", wrap=True)
    assert passages.heightForWidth(200) == 2 + sum(one.heightForWidth(200) for one in labels)


def test_passages_are_read_out_with_their_tags_and_figures(qapp):
    shoota = Passage("<b>Shoota</b>", tag=Tag("House rule"), figure="25")
    assert Passages([Passage("Price"), shoota]).text() == "Price\n<b>Shoota</b> House rule 25"


def test_a_long_title_is_set_smaller_rather_than_cut(qtbot):
    qtbot.addWidget(header := PageHeader("Zog"))
    header.resize(700, 60)
    header.show()
    usual = header.title.font()
    header.set(LONG)
    assert header.title.fontMetrics().horizontalAdvance(LONG) < header.title.width()
    header.set("Zog")
    assert header.title.font() == usual


def test_text_takes_the_keys_only_while_it_overflows(qtbot):
    qtbot.addWidget(reader := Reader("Story", story := Label("Zog", wrap=True)))
    reader.resize(200, 100)
    reader.show()
    settle()
    assert reader.focusPolicy() == Qt.FocusPolicy.NoFocus
    story.setText(LONG * 9)
    settle()
    User(reader).press("Down")
    assert reader.focusPolicy() == Qt.FocusPolicy.TabFocus
    assert reader.verticalScrollBar().value() > 0


def test_a_flow_grows_when_a_button_in_it_does(qtbot):
    first = Button("Yes")
    pane = box(flow := Flow(first, Button("No")))
    qtbot.addWidget(pane)
    pane.show()
    one_line = flow.heightForWidth(300)
    first.set_text(LONG)
    settle()
    assert flow.heightForWidth(300) > 2 * one_line
