"""What menus and pages can ask for, but is too slow to import while the window is opening."""

from collections.abc import Callable, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from PySide6.QtWidgets import QWidget

from .session import Session


def open_print_dialog(
    session: Session, document: str = "", subject: str = "", before_game: str = ""
) -> None:
    from .printing.dialog import PrintDialog

    PrintDialog(session, document, subject, before_game).run()


def _later(name: str) -> Callable[..., Any]:
    """Its module is imported when it is first called."""
    return lambda *args, **named: resolve_name(f"{__package__}.{name}")(*args, **named)


import_file: Callable[[Session], None] = _later("exchange.importing:import_file")
import_paths: Callable[[Session, Sequence[Path]], None] = _later("exchange.importing:import_paths")
paste_list: Callable[[Session], None] = _later("exchange.importing:paste_list")
export_club: Callable[[Session], None] = _later("exchange.exporting:export_club")
export_workbook: Callable[[Session], None] = _later("exchange.exporting:export_workbook")
export_csv: Callable[[Session], None] = _later("exchange.exporting:export_csv")
export_force = _later("exchange.exporting:export_force")  # with or without a force
copy_as_text: Callable[[Session, str], None] = _later("exchange.exporting:copy_as_text")
publish_site: Callable[[Session], None] = _later("exchange.publishing:publish_site")
phones_view: Callable[[Session], QWidget] = _later("phones.view:PhonesView")
open_display: Callable[[Session], None] = _later("phones.display:open_display")
offer_packs = _later("exchange.packs:offer_packs")
export_pack: Callable[[Session], None] = _later("exchange.exporting:export_pack")
export_prices: Callable[[Session], None] = _later("exchange.exporting:export_prices")
import_prices: Callable[[Session], None] = _later("exchange.prices:import_prices")
