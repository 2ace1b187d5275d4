"""The File menu's exports, and copying a roster as text."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from campaign.club.packs import pack_of
from campaign.club.progress import Report
from campaign.exchange import force_files, pack_files, text_lists
from campaign.exchange.forces import as_written, has_roster
from campaign.exchange.prices.matching import price_table
from campaign.exchange.season_tables import TABLES, workbook_tables
from campaign.exchange.tables import as_csv_file, as_workbook
from campaign.exchange.whole_club import write_club
from campaign.rules.written import WrittenList
from campaign.saving import save_whole

from ..session import Session
from ..widgets import Dialog, Label, Select, add, choose, form, pick_target, run_long, tell


def export_club(session: Session) -> None:
    file, name, kinds = session.file, f"{session.club_name}.json", "A whole club (*.json)"
    _save(session, "Export the whole club", name, kinds, lambda: write_club(file.contents()))


def export_workbook(session: Session) -> None:
    season = session.season
    name, kinds = f"{season.info.name}.xlsx", "Workbooks (*.xlsx)"
    _save(session, "Export a workbook", name, kinds, lambda: as_workbook(workbook_tables([season])))


def export_csv(session: Session) -> None:
    season, title = session.season, "Export a table"
    text = "A CSV file holds one table. For all three in one file, export a workbook."
    tables = map(str.capitalize, reversed(TABLES))
    if chosen := choose(session.window, title, text, *tables).lower():
        name = f"{season.info.name} {chosen}.csv"
        _save(session, title, name, "Tables (*.csv)", lambda: as_csv_file(TABLES[chosen](season)))


def export_pack(session: Session) -> None:
    pack, suffix = pack_of(session.season), pack_files.SUFFIX
    _save(
        session,
        "Save as a pack",
        pack.name + suffix,
        f"Packs (*{suffix})",
        lambda: pack_files.write_pack(pack),
    )


def export_prices(session: Session) -> None:
    season = session.season
    name, kinds = f"{season.info.name} prices.xlsx", "Workbooks (*.xlsx)"
    _save(session, "Save today’s prices", name, kinds, lambda: as_workbook([price_table(season)]))


def export_force(session: Session, force: str = "") -> None:
    """`force` is an id, with `/` and a list's id after it for one of an army's lists."""
    force = force or _pick_force(session)
    if written := force and _written(session, force):
        name = written.heads["name"] + force_files.SUFFIX
        title, kinds = f"Export {written.heads['name']}", f"Forces (*{force_files.SUFFIX})"
        _save(session, title, name, kinds, lambda: force_files.write_force(written))


def copy_as_text(session: Session, force: str) -> None:
    if written := _written(session, force):
        QGuiApplication.clipboard().setText(text_lists.write(written))
        session.toast(f"Copied {written.heads['name']} as text")


def _written(session: Session, subject: str) -> WrittenList | None:
    season, (force, _, list_id) = session.season, subject.partition("/")
    return session.attempt(lambda: as_written(season, season.forces[force], list_id))


def _pick_force(session: Session) -> str:
    season, word = session.season, session.game.force_word
    forces = sorted(season.forces.values(), key=lambda force: force.name.casefold())
    names = {force.id: force.name for force in forces if has_roster(season, force)}
    if not names:
        tell(session.window, "Nothing to export", f"No {word} here has a roster yet.", tone="info")
        return ""
    select = Select(word.capitalize(), names)
    dialog = Dialog(session.window, "Export one force")
    advice = Label("Send the file to your organiser, who imports it.", "muted", wrap=True)
    add(dialog.body, advice, form((word.capitalize(), select)))
    dialog.add_buttons("Export…")
    return select.value if dialog.run() else ""


def _save(session: Session, title: str, name: str, kinds: str, make: Callable[[], bytes]) -> None:
    path = pick_target(session.window, title, name, kinds)
    if path is None:
        return

    def write(report: Report) -> bool:
        data = make()
        report(1, 1)  # the last moment at which Cancel leaves nothing behind
        save_whole(path, data)
        return True

    if run_long(session.window, f"Writing {path.name}", write):
        session.toast(f"Saved {path.name}")
