"""What the window remembers on this computer. None of it is in the club's file."""

import datetime
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

from campaign.store.recovery import backups_of

from .safety.second_folder import second_folder
from .theme import Appearance, theme

_MOST_RECENT = 8


def folder() -> Path:
    """Where the settings are, and with them the log and the demo club."""
    return Path(QSettings().fileName()).parent


def recent_clubs() -> list[Path]:
    """Newest first, of those that can be opened or restored. The others may yet be plugged in."""
    return [path for path in _recent() if is_file(path) or backups_of(path, second_folder(path))]


def last_club() -> Path | None:
    """The one that was open when the window closed, even if it has since gone."""
    last = str(QSettings().value("last-club", ""))
    return Path(last) if last else None


def remember_club(path: Path | None) -> None:
    QSettings().setValue("last-club", str(path or ""))
    if path:
        paths = list(dict.fromkeys([path, *_recent()]))[:_MOST_RECENT]
        QSettings().setValue("recent", "\n".join(map(str, paths)))


def last_campaigns() -> list[str]:
    """Newest first, of any club, since ids are never shared."""
    return str(QSettings().value("campaigns", "")).split()


def remember_campaign(campaign: str) -> None:
    campaigns = list(dict.fromkeys([campaign, *last_campaigns()]))[: 4 * _MOST_RECENT]
    QSettings().setValue("campaigns", " ".join(campaigns))


def had_phones_on() -> bool:
    """Today, and until the club was closed."""
    return bool(QSettings().value("phones-on") == str(datetime.date.today()))


def remember_phones(are_on: bool) -> None:
    QSettings().setValue("phones-on", str(datetime.date.today()) * are_on)


def is_first_time(warning: str) -> bool:
    """True only once."""
    given = str(QSettings().value("warned", "")).splitlines()
    QSettings().setValue("warned", "\n".join(dict.fromkeys([*given, warning])))
    return warning not in given


def appearance() -> Appearance:
    chosen = QSettings().value("appearance")
    return "dark" if chosen == "dark" else "light" if chosen == "light" else "system"


def choose_appearance(chosen: Appearance) -> None:
    QSettings().setValue("appearance", chosen)
    theme().choose(chosen)


def geometry() -> QByteArray:
    saved = QSettings().value("geometry")
    return saved if isinstance(saved, QByteArray) else QByteArray()


def remember_geometry(saved: QByteArray) -> None:
    QSettings().setValue("geometry", saved)


def _recent() -> list[Path]:
    return [Path(line) for line in str(QSettings().value("recent", "")).splitlines()]


def is_file(path: Path) -> bool:
    """Also false for a name too long, or a folder that may not be looked in."""
    try:
        return path.is_file()
    except OSError:
        return False
