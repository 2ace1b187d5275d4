"""Works out what a file is from its contents, whatever it is called, and reads it."""

from pathlib import Path

from ..club.progress import Report, unwatched
from ..rules.problems import Refusal, Unreadable, cause_of
from ..rules.written import WrittenList
from . import envelopes, limits, text_lists
from .battlescribe import read_roster
from .decoding import decode
from .force_files import read_force
from .pack_files import SUFFIX, PackFile, read_pack
from .prices import sheets as prices
from .results.sheets import Workbook, read_csv, read_unfamiliar_csv, read_xlsx

Incoming = WrittenList | Workbook | envelopes.ClubExport | PackFile | prices.PriceSheet

BACKUP_REASON = "before import"

_PASTE_IT = "Open it, copy the list or the table, and paste that instead."
_SAVE_IT = "Save it as .xlsx or CSV first."
# By how the file starts.
_NOT_READ = {
    b"SQLite format 3": "This is a club file. Open it instead.",
    b"\xd0\xcf\x11\xe0": f"This is an old or locked Excel file. {_SAVE_IT}",
    b"%PDF": "A PDF cannot be read. Copy the list out of it and paste it instead.",
    b"{\\rtf": f"This is a Rich Text (RTF) document. {_PASTE_IT}",
}
# By a file zipped inside it.
_ZIPS_NOT_READ = {
    "content.xml": f"This is an OpenDocument file. {_SAVE_IT}",
    "xl/workbook.bin": f"This is a binary Excel workbook. {_SAVE_IT}",
    "Index/Document.iwa": f"This is a Numbers or Pages file. {_PASTE_IT}",
    "word/document.xml": f"This is a Word document. {_PASTE_IT}",
}


def read_file(path: Path, report: Report = unwatched) -> Incoming:
    return read_bytes(_contents(path), path.suffix.lower(), report)


def read_pack_file(path: Path) -> PackFile:
    return read_pack(decode(_contents(path)))


def read_price_file(path: Path) -> prices.PriceSheet:
    """For a file that is known to be of prices, whose column may then be called just Points."""
    _insist_readable(data := _contents(path))
    if not limits.is_zip(data):
        sheet = prices.read_csv(decode(data), is_sure=True)
    else:
        sheet = prices.read_xlsx(data, is_sure=True) if _is_workbook(data) else None
    if sheet is None:
        raise Unreadable(prices.NO_HEADINGS)
    return sheet


def read_bytes(data: bytes, suffix: str = "", report: Report = unwatched) -> Incoming:
    """The suffix only decides which reader explains what is wrong with a file that fits none."""
    _insist_readable(data)
    if limits.is_zip(data) and _is_workbook(data):
        return prices.read_xlsx(data, is_sure=False) or read_xlsx(data, report)
    if limits.is_zip(data):
        return read_roster(data)
    text = decode(data)
    if text.lstrip().startswith("<") and not suffix.endswith("sv"):
        return read_roster(data)
    return read_text(text, suffix)


def read_text(text: str, suffix: str = "") -> Incoming:
    start = text.lstrip()[:1]
    if not start:
        raise Unreadable("There is nothing in it.")
    if suffix == SUFFIX:
        return read_pack(text)
    if start == "{" or suffix == ".json":
        return _read_json(text)
    if start == "<" and not suffix:
        return read_roster(text.lstrip().encode(errors="replace"))
    if sheet := prices.read_csv(text, is_sure=False) or read_csv(text):
        return sheet
    if suffix in (".csv", ".tsv") and not text_lists.is_our_format(text):
        return read_unfamiliar_csv(text)
    return text_lists.receive(text)


def _contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Refusal(f"“{path}” is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(limits.MOST_BYTES + 1)
            if envelopes.CLUB_EXPORT.encode() in data[:200]:
                limits.insist_size(path.stat().st_size, limits.MOST_CLUB_BYTES, "a club export")
                return data + file.read(limits.MOST_CLUB_BYTES)
    except FileNotFoundError as error:
        raise Refusal(f"There is no file “{path.name}” in {path.absolute().parent}.") from error
    except OSError as error:
        raise Refusal(f"“{path.name}” cannot be read: {cause_of(error)}.") from error
    limits.insist_size(len(data), limits.MOST_BYTES, "a list, roster or results sheet")
    return data


def _insist_readable(data: bytes) -> None:
    for start, reason in _NOT_READ.items():
        if data.startswith(start):
            raise Unreadable(reason)


def _is_workbook(data: bytes) -> bool:
    with limits.unzipped(data) as archive:
        names = archive.namelist()
    for name, reason in _ZIPS_NOT_READ.items():
        if name in names:
            raise Unreadable(reason)
    return "[Content_Types].xml" in names and any(name.startswith("xl/") for name in names)


def _read_json(text: str) -> Incoming:
    data = envelopes.opened(text)
    return (
        read_force(data) if data["format"] == envelopes.FORCE_FILE else envelopes.ClubExport(data)
    )
