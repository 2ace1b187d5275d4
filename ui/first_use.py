"""What menus and pages can ask for, but is too slow to import while the window is opening."""

from collections.abc import Sequence
from pathlib import Path

from .session import Session


def open_print_dialog(
    session: Session, document: str = "", subject: str = "", before_game: str = ""
) -> None:
    from .printing.dialog import PrintDialog

    PrintDialog(session, document, subject, before_game).run()


def import_file(session: Session) -> None:
    from .exchange import importing

    importing.import_file(session)


def import_paths(session: Session, paths: Sequence[Path]) -> None:
    from .exchange import importing

    importing.import_paths(session, paths)


def paste_list(session: Session) -> None:
    from .exchange import importing

    importing.paste_list(session)


def export_club(session: Session) -> None:
    from .exchange import exporting

    exporting.export_club(session)


def export_workbook(session: Session) -> None:
    from .exchange import exporting

    exporting.export_workbook(session)


def export_csv(session: Session) -> None:
    from .exchange import exporting

    exporting.export_csv(session)


def export_force(session: Session, force: str = "") -> None:
    from .exchange import exporting

    exporting.export_force(session, force)


def copy_as_text(session: Session, force: str) -> None:
    from .exchange import exporting

    exporting.copy_as_text(session, force)


def publish_site(session: Session) -> None:
    from .exchange import publishing

    publishing.publish_site(session)
