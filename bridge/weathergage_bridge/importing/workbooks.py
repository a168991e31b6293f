"""Reading workbooks, most of which are archives that may unpack to anything."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from weathergage.core import limits
from weathergage.core.errors import BadInput, Refusal, TooLarge

from .other_workbooks import cell_of, ods_sheets, xls_sheets
from .sheets import MOST_CELLS, Removal, Sheet, Spoilt, too_large

_MOST_PARTS = 1_000
#: Parsing costs by the tag, so a small archive of tiny tags could hold the bridge for a minute.
_MOST_TAGS = 600_000
_CHUNK = 2**20
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_HIDDEN = re.compile(rb'<(?:\w+:)?row (?=[^<>]*\bhidden="(?:1|true)")[^<>]*?\br="(\d{1,7})"')
_ARCHIVE, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def is_workbook(raw: bytes) -> bool:
    return raw.startswith((_ARCHIVE, _OLD_EXCEL))


def read_workbook(raw: bytes) -> list[Sheet]:
    """Every visible sheet."""
    try:
        with warnings.catch_warnings(action="ignore"):
            if raw.startswith(_OLD_EXCEL):
                return list(xls_sheets(raw))
            archive = _unpack(raw)
            return list((ods_sheets if "mimetype" in zipfile.ZipFile(archive).namelist() else _sheets)(archive))
    except (Refusal, ImportError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # A damaged workbook fails in the zip, the XML or a library, with errors of a dozen unrelated types, of which
        # calamine's are not even exceptions.
        raise BadInput("importing.bad_workbook") from error


def _unpack(raw: bytes) -> io.BytesIO:
    """The same archive, uncompressed. Read in small pieces, a part that lies about its size gets nowhere."""
    unpacked, tags = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(unpacked, "w") as copy:
        parts = archive.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > limits.UNPACKED_BYTES:
            raise TooLarge("importing.unpacks_too_large", megabytes=limits.UNPACKED_BYTES // 2**20)
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadInput("importing.bad_workbook")
            with archive.open(part) as stream:
                content = b"".join(iter(lambda: stream.read(_CHUNK), b""))
            tags += content.count(b"<")
            if tags > _MOST_TAGS:
                raise too_large()
            if b"<!DOCTYPE" in content[:_CHUNK].replace(b"\0", b"") and part.filename.endswith((".xml", ".rels")):
                raise BadInput("importing.bad_workbook")
            copy.writestr(part.filename, content)
    return unpacked


def _sheets(archive: io.BytesIO) -> Iterator[Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils import column_index_from_string

    values: Any = load_workbook(archive, read_only=True, data_only=True, keep_links=False)
    formulas: Any = load_workbook(archive, read_only=True, keep_links=False)
    cells_left = MOST_CELLS
    for tab in values.worksheets:
        if tab.sheet_state != "visible":
            continue
        with tab._get_source() as stream:
            markup = stream.read()
        written = formulas[tab.title] if re.search(rb"<(\w+:)?f[ >]", markup) else None
        sheet = Sheet(title=tab.title)
        hidden = set(map(int, _HIDDEN.findall(markup)))
        for number, (cells, is_struck) in enumerate(_rows(tab, written), start=1):
            cells_left -= len(cells) + 1
            if cells_left < 0:
                raise too_large()
            removed: Removal | None = "hidden" if number in hidden else "struck" if is_struck else None
            sheet.add(number, cells, removed)
        merges = _MERGED.findall(markup)
        sheet.spread([(column_index_from_string(at.decode()) - 1, int(first), int(last)) for at, first, last in merges])
        yield sheet


def _rows(tab: Any, written: Any) -> Iterator[tuple[list[str], bool]]:
    """Each row, and whether it is struck out. `written` is the sheet with formulas for their results, if it has any."""
    # Some programs declare a size that leaves rows out.
    tab.reset_dimensions()
    if written is None:
        yield from (([_cell(cell) for cell in row], _is_struck(row)) for row in tab.iter_rows())
        return
    written.reset_dimensions()
    for row, sources in zip(tab.iter_rows(), written.iter_rows(), strict=True):
        cells = [
            Spoilt("=…", "formula") if source.data_type == "f" and _never_worked_out(cell) else _cell(cell)
            for cell, source in zip(row, sources, strict=True)
        ]
        yield cells, _is_struck(row)


def _is_struck(row: Any) -> bool:
    return next((bool(cell.font.strike) for cell in row if cell.value is not None), False)


def _never_worked_out(cell: Any) -> bool:
    return cell.value is None and cell.data_type == "n"


def _cell(cell: Any) -> str:
    if cell.value is None:
        return ""
    if cell.data_type == "e":
        return Spoilt(cell.value, "error")
    return cell_of(cell.value, is_percent=cell.data_type == "n" and "%" in cell.number_format)
