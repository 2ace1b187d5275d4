"""Copying something for the club's chat, as text or as a picture."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from campaign.exchange.notices import Line, Notice

from ..session import Session
from ..theme import Space, colours
from ..widgets import Button, Divider, Item, Label, box, column, row

_WIDTH = 520  # about a phone's, so that it reads without zooming
_SHARPNESS = 2


def copy_buttons(session: Session, what: str, notice: Callable[[], Notice]) -> QLayout:
    text = Button("Text", partial(_copy_text, session, what, notice), kind="link")
    picture = Button("Picture", partial(_copy_picture, session, what, notice), kind="link")
    for button in (text, picture):
        button.setAccessibleName(f"Copy the {what.lower()} as {button.text().lower()}")
    return row(Label(f"Copy {what.lower()}:", "small"), text, picture, spacing=Space.XS)


def _copy_text(session: Session, what: str, notice: Callable[[], Notice]) -> None:
    QGuiApplication.clipboard().setText(notice().as_text())
    session.toast(f"Copied the {what.lower()} as text")


def _copy_picture(session: Session, what: str, notice: Callable[[], Notice]) -> None:
    QGuiApplication.clipboard().setImage(picture_of(notice()))
    session.toast(f"Copied the {what.lower()} as a picture")


def picture_of(notice: Notice) -> QImage:
    items: list[Item] = [
        Label(notice.title, "title", wrap=True),
        Label(notice.about, "muted", wrap=True),
    ]
    for heading, lines in (part for part in notice.parts.items() if part[1]):
        title = Label(heading, "heading", tone="accent", wrap=True) if heading else None
        items += [Space.XS, title, Divider(), _lines(lines)]
    foot = Label(notice.foot, "small", wrap=True) if notice.foot else None
    sheet = box(layout := column(*items, foot, margins=Space.XL))
    sheet.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    sheet.show()
    sheet.setFixedSize(_WIDTH, layout.totalHeightForWidth(_WIDTH))
    image = QImage(sheet.size() * _SHARPNESS, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(_SHARPNESS)
    image.fill(colours().surface)
    sheet.render(image, QPoint(), renderFlags=QWidget.RenderFlag.DrawChildren)
    sheet.deleteLater()
    image.setDevicePixelRatio(1)
    return image


def _lines(lines: list[Line]) -> QLayout:
    grid, top = QGridLayout(), Qt.AlignmentFlag.AlignTop
    grid.setColumnStretch(1, 1)
    grid.setHorizontalSpacing(Space.M)
    grid.setVerticalSpacing(Space.S)
    for place, line in enumerate(lines):
        words = Label(line.text, "strong" if line.detail or line.figure else "body", wrap=True)
        detail = Label(line.detail, "small", wrap=True) if line.detail else None
        if line.lead:
            grid.addWidget(Label(line.lead.removesuffix(":"), "muted"), place, 0, top)
        grid.addLayout(
            column(words, detail, spacing=0), place, int(bool(line.lead)), 1, 1 + (not line.lead)
        )
        figure = Label(line.figure, "strong", tone="accent")
        grid.addWidget(figure, place, 2, top | Qt.AlignmentFlag.AlignRight)
    return grid
