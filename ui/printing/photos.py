"""Choosing a photo of a model, which is scaled down and kept in the club's file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter, QPixmap

from campaign.club.photos import KIND, MOST_BYTES, photo_answers, photos
from campaign.rules.problems import Refusal

from ..session import Session
from ..widgets import pick_file

MOST_MEGABYTES = 30
MOST_MEGAPIXELS = 60
KEPT_PIXELS = 400  # along the longer side: over 500 to the inch on a card

_FORMATS = (b"jpeg", b"png", b"webp", b"bmp", b"gif")
_KINDS = "Pictures (*.jpg *.jpeg *.png *.webp *.bmp *.gif)"
_QUALITIES = (85, 65, 40)  # the best that is small enough


def choose_photo(session: Session, force: str, fighter: str) -> None:
    if jpeg := pick_photo(session):
        session.do(KIND, photo_answers(force, fighter, jpeg))


def pick_photo(session: Session, pixels: int = KEPT_PIXELS) -> bytes | None:
    path = pick_file(session.front, "Choose a photo", _KINDS)
    return session.attempt(lambda: scaled_down(path, pixels)) if path else None


def remove_photo(session: Session, force: str, fighter: str) -> None:
    session.do(KIND, photo_answers(force, fighter))


def photo_of(session: Session, fighter: str) -> QPixmap | None:
    jpeg = photos(session.club.stream(session.campaign_id).entries, fighter).get(fighter)
    pixmap = QPixmap()
    return pixmap if jpeg and pixmap.loadFromData(jpeg) else None


def scaled_down(path: Path, pixels: int = KEPT_PIXELS) -> bytes:
    """As a JPEG, the right way up, on white, and without the camera's notes of time and place."""
    flat = on_white(_read(path, pixels))
    for quality in _QUALITIES:
        output = QBuffer()
        writer = QImageWriter(output, b"jpeg")
        writer.setQuality(quality)
        if writer.write(flat) and output.size() <= MOST_BYTES:
            return bytes(output.data().data())
    raise Refusal(f"“{path.name}” could not be made small enough to keep.")


def on_white(picture: QImage) -> QImage:
    """With nothing transparent."""
    flat = QImage(picture.size(), QImage.Format.Format_RGB32)
    flat.fill(Qt.GlobalColor.white)
    with QPainter(flat) as painter:
        painter.drawImage(flat.rect(), picture)
    return flat


def _read(path: Path, pixels: int) -> QImage:
    """Its size is checked before any of it is unpacked."""
    unreadable = Refusal(f"“{path.name}” cannot be read as a JPEG, PNG, WebP, BMP or GIF picture.")
    if not path.is_file():
        raise unreadable
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise Refusal(f"“{path.name}” is over the limit of {MOST_MEGABYTES} MB for a picture.")
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS or (size := reader.size()).isEmpty():
        raise unreadable
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        raise Refusal(f"“{path.name}” is over the limit of {MOST_MEGAPIXELS} megapixels.")
    if max(size.width(), size.height()) > pixels:
        kept = size.scaled(pixels, pixels, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(kept.expandedTo(QSize(1, 1)))
    if (picture := reader.read()).isNull():
        raise unreadable
    return picture
