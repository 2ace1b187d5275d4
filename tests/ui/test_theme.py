from typing import get_args

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontInfo, QFontMetricsF, QRawFont
from PySide6.QtWidgets import QComboBox, QListView, QMenu, QMenuBar, QTableView

from campaign.bundled import bundled
from campaign.rules.army import Stats
from tests.support.ui import settle
from ui.pages.building.profile import ProfileGrid
from ui.theme import DARK, LIGHT, Tone, Type, colours, font, icon, theme
from ui.widgets import Button, Scroll

BACKGROUNDS = ("page", "sidebar", "surface", "field", "control", "hover", "selected")
TONES = get_args(Tone)


def luminance(colour):
    """By WCAG 2's definition."""
    channels = QColor(colour).getRgbF()[:3]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scheme", [DARK, LIGHT], ids=["dark", "light"])
def test_all_text_has_a_contrast_of_at_least_four_and_a_half(scheme):
    pairs = [(ink, behind) for ink in ("text", "muted", *TONES) for behind in BACKGROUNDS]
    pairs += [(ink, f"{tone}_tint") for tone in TONES for ink in (tone, "text", "muted")]
    pairs += [("on_fill", "fill"), ("on_fill", "fill_hover"), ("text", "line"), ("text", "raised")]
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert [pair for pair in pairs if contrast(*map(scheme.ink, pair)) < 4.5] == []


def test_the_theme_follows_the_system_unless_one_is_chosen(qapp, monkeypatch):
    hints = qapp.styleHints()
    theme().choose("system")
    monkeypatch.setattr(type(hints), "colorScheme", lambda _: Qt.ColorScheme.Dark)
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert qapp.palette().window().color().name() == DARK.page
    theme().choose("light")
    hints.colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert colours() is LIGHT


@pytest.mark.parametrize(
    "path", sorted(bundled("resources", "fonts").glob("*.ttf")), ids=lambda path: path.stem
)
def test_each_bundled_font_has_polish_greek_and_cyrillic(path):
    face = QRawFont(str(path), 12)
    assert all(face.supportsCharacter(ord(letter)) for letter in "ŁżąęΩάςЖїё")


def test_figures_are_all_one_width():
    assert QFontInfo(font()).family().startswith("Inter Tracker")
    width = QFontMetricsF(font(figures=True)).horizontalAdvance
    assert width("1111") == pytest.approx(width("8888"), abs=0.1)


def test_every_icon_draws_something():
    for path in bundled("resources", "icons").glob("*.svg"):
        image = icon(path.stem).pixmap(24, 24).toImage()
        assert any(image.pixelColor(x, y).alpha() for x in range(24) for y in range(24)), path.name


def test_an_icon_takes_the_colour_of_the_theme_it_is_drawn_in():
    plus = icon("add", "accent")
    for name, scheme in (("dark", DARK), ("light", LIGHT)):
        theme().choose(name)
        assert plus.pixmap(96, 96).toImage().pixelColor(48, 48).name() == scheme.accent


def test_a_window_looks_the_same_after_changing_theme_and_back(window):
    def picture(name):
        theme().choose(name)
        settle()
        return window.grab().toImage()

    first = picture("light")
    assert picture("dark") != first
    assert picture("light") == first


def test_a_change_of_theme_keeps_a_page_where_it_was_scrolled_to(qtbot):
    theme().choose("light")
    page = Scroll(*(Button(f"Row {number}") for number in range(30)))
    qtbot.addWidget(page)
    page.show()
    settle()
    bar = page.verticalScrollBar()
    bar.setValue(foot := bar.maximum())
    theme().choose("dark")
    settle()
    assert bar.value() == foot > 0


def test_an_underlined_figure_leaves_other_text_plain(qtbot):
    grid = ProfileGrid(["Sp"], [Stats("", {"Sp": "10"}, changed=frozenset({"Sp"}))])
    qtbot.addWidget(grid)
    grid.grab()
    assert not font(Type.SMALL, strong=True).underline()


@pytest.mark.parametrize("kind", [QMenu, QMenuBar, QTableView, QListView, QComboBox])
def test_the_systems_own_fonts_do_not_displace_ours(qtbot, qapp, kind):
    qapp.setFont(QFont("DejaVu Sans", 7), kind.__name__)  # as Windows and macOS do
    qtbot.addWidget(widget := kind())
    widget.ensurePolished()
    shown = widget.font().families()[0], widget.font().pointSizeF()
    qapp.setFont(font())
    assert shown == (Type.FAMILIES[0], font().pointSizeF())
