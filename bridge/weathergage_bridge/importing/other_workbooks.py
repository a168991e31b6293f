"""Reading LibreOffice's ``.ods`` and old Excel's ``.xls``."""

import datetime
import io
import unicodedata
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree

from .sheets import MOST_CELLS, Exact, Removal, Sheet, Spoilt, too_large

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


def cell_of(value: object, *, is_percent: bool = False) -> str:
    """A value as a library gives it, as a cell."""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Spoilt(str(value).removesuffix(" 00:00:00"), "date")
    if isinstance(value, int | float) and not isinstance(value, bool):
        return f"{value * 100:.12g}%" if is_percent else Exact(f"{value:.12g}")
    return unicodedata.normalize("NFC", "" if value is None else str(value))


def xls_sheets(raw: bytes) -> Iterator[Sheet]:
    """By xlrd, since calamine does not say which rows are hidden or struck out."""
    import xlrd

    book = xlrd.open_workbook(file_contents=raw, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    cells_left = MOST_CELLS
    for tab in book.sheets():
        if tab.visibility:
            continue
        cells_left -= sum(map(tab.row_len, range(tab.nrows)))
        if cells_left < 0:
            raise too_large()
        sheet = Sheet(title=tab.name)
        for index in range(tab.nrows):
            cells = tab.row(index)
            first = next((cell for cell in cells if cell.value != ""), None)
            is_hidden = index in tab.rowinfo_map and tab.rowinfo_map[index].hidden
            is_struck = first and book.font_list[book.xf_list[first.xf_index].font_index].struck_out
            removed: Removal | None = "hidden" if is_hidden else "struck" if is_struck else None
            sheet.add(index + 1, [_xls_cell(cell, book) for cell in cells], removed)
        sheet.spread([(column, first + 1, last) for first, last, column, _end in tab.merged_cells])
        yield sheet


def _xls_cell(cell: Any, book: Any) -> str:
    import xlrd

    if cell.ctype == xlrd.XL_CELL_DATE:
        return cell_of(xlrd.xldate_as_datetime(cell.value, book.datemode))
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return Spoilt(xlrd.error_text_from_code.get(cell.value, "#"), "error")
    written_as = book.format_map.get(book.xf_list[cell.xf_index].format_key)
    return cell_of(cell.value, is_percent=bool(written_as and "%" in written_as.format_str))


@dataclass(slots=True)
class _Marks:
    """What calamine does not tell of one sheet of an ``.ods``."""

    removed: dict[int, Removal] = field(default_factory=dict)
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    percents: set[tuple[int, int]] = field(default_factory=set)
    #: The cells of the rectangle that its values span.
    area: int = 0


def ods_sheets(archive: io.BytesIO) -> Iterator[Sheet]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with zipfile.ZipFile(archive) as parts:
        content = ElementTree.fromstring(parts.read("content.xml"))
    struck = {
        style.get(f"{_STYLE}name", "")
        for style in content.iter(f"{_STYLE}style")
        if any(look.get(f"{_STYLE}text-line-through-style", "none") != "none" for look in style)
    }
    marks = {table.get(f"{_TABLE}name"): _marks_of(table, struck) for table in content.iter(f"{_TABLE}table")}
    # One short line can repeat a cell a million times, and calamine would lay them all out.
    if sum(found.area for found in marks.values()) > MOST_CELLS:
        raise too_large()
    archive.seek(0)
    book = CalamineWorkbook.from_filelike(archive)
    for tab in book.sheets_metadata:
        if tab.visible != SheetVisibleEnum.Visible:
            continue
        sheet, found = Sheet(title=tab.name), marks[tab.name]
        for number, row in enumerate(book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False), start=1):
            cells = [cell_of(value, is_percent=(number, column) in found.percents) for column, value in enumerate(row)]
            sheet.add(number, cells, found.removed.get(number))
        sheet.spread(found.merges)
        yield sheet


def _marks_of(table: ElementTree.Element, struck: set[str]) -> _Marks:
    marks, number, width = _Marks(), 1, 0
    for row in table.iter(f"{_TABLE}table-row"):
        repeats, column, filled = _count(row, "rows-repeated"), 0, []
        for cell in row:
            across = _count(cell, "columns-repeated")
            if len(cell) or any(name.startswith(_OFFICE) or name.endswith("}formula") for name in cell.attrib):
                filled.append((column, across, cell))
            column += across
        if filled:
            width = max(width, filled[-1][0] + filled[-1][1])
            marks.area = width * (number + repeats)
            if marks.area > MOST_CELLS:
                raise too_large()
            is_hidden = row.get(f"{_TABLE}visibility", "visible") != "visible"
            if is_hidden or filled[0][2].get(f"{_TABLE}style-name") in struck:
                marks.removed |= dict.fromkeys(range(number, number + repeats), "hidden" if is_hidden else "struck")
        for column, across, cell in filled:
            if (down := _count(cell, "rows-spanned")) > 1:
                marks.merges.append((column, number, number + down - 1))
            if cell.get(f"{_OFFICE}value-type") == "percentage":
                marks.percents |= {(number + y, column + x) for y in range(repeats) for x in range(across)}
        number += repeats
    return marks


def _count(element: ElementTree.Element, what: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{what}", 1)), 1)
