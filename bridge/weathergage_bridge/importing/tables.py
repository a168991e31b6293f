"""Finding the tables in a file, the one that is meant, its header and its title."""

import re
from dataclasses import dataclass, replace

from weathergage.core.errors import BadInput

from .cells import is_spelling, looks_numeric, plain, restore
from .columns import HEADER_CELLS, Layout
from .corrections import Corrections
from .sheets import MOST_CELLS, Row, Sheet, too_large

#: How far down a header may stand.
TITLE_ROWS = 30
_MOST_TABLES = 100
_MOST_COLUMNS = 3_000
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}|\d\d?:\d\d")


@dataclass(slots=True)
class FoundTable:
    """One of a file's tables, cut at its header."""

    all: list[Sheet]
    index: int
    #: Its number is 0, and it has no cells, in a table with no header.
    header: Row
    rows: list[Row]
    title: str
    #: Whether that row can be nothing but the header.
    is_sure: bool

    @property
    def sheet(self) -> Sheet:
        return self.all[self.index]

    @property
    def lines_above(self) -> list[str]:
        """What stands over the header, the nearest first."""
        rows = [" ".join(row.filled) for row in self.sheet.rows[:TITLE_ROWS] if row.number < self.header.number]
        return [*reversed(rows), self.sheet.preamble, self.sheet.title]

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in (self.header, *self.rows))


def find_table(sheets: list[Sheet], layout: Layout, corrections: Corrections) -> FoundTable:
    tables = [table for sheet in sheets[:_MOST_TABLES] for table in _split(sheet)][:_MOST_TABLES]
    if not tables:
        raise BadInput("importing.no_header", columns=layout.usual_headers())
    if corrections.table is None:
        scores = [_best_header(table, layout)[1] for table in tables]
        # The first that has all it needs, rather than a later one that has more.
        index = next((index for index, score in enumerate(scores) if score[0]), scores.index(max(scores)))
    elif 1 <= corrections.table <= len(tables):
        index = corrections.table - 1
    else:
        raise BadInput("importing.no_such_table", count=len(tables))
    sheet = tables[index]
    at, (_is_whole, known) = _best_header(sheet, layout)
    if corrections.header is not None:
        at = next((at for at, row in enumerate(sheet.rows) if row.number == corrections.header), -1)
        if at < 0 and corrections.header:
            raise BadInput("importing.no_such_row", row=corrections.header)
    header = sheet.rows[at] if at >= 0 else Row(0, [])
    rows = [row for row in sheet.rows[at + 1 :] if row.cells != header.cells]
    is_sure = known > 0 or corrections.header is not None
    found = FoundTable(tables, index, header, rows, _title(sheet.rows[: max(at, 0)]) or sheet.title[:200], is_sure)
    if found.width > _MOST_COLUMNS or found.width * len(rows) > MOST_CELLS:
        raise too_large()
    found.rows = _corrected(rows, corrections, found.width)
    return found


def _corrected(rows: list[Row], corrections: Corrections, width: int) -> list[Row]:
    by_number = {row.number: row for row in rows}
    for change in corrections.cells:
        if (row := by_number.get(change.row)) and 1 <= change.column <= width:
            cells = [row.cell(column) for column in range(max(len(row.cells), change.column))]
            cells[change.column - 1] = change.text.strip()
            while cells and not cells[-1]:
                cells.pop()
            by_number[change.row] = replace(row, cells=cells)
    return list(by_number.values())


def _best_header(sheet: Sheet, layout: Layout) -> tuple[int, tuple[bool, int]]:
    """Where the header stands (-1 for nowhere), whether it names every required column, and how many it names."""
    top = [(at, row) for at, row in enumerate(sheet.rows[:TITLE_ROWS]) if not row.removed]
    widest = max((len(row.filled) for _at, row in top), default=0)
    best = -1, (False, 0)
    for at, row in top:
        known = layout.known_in(row.cells)
        if len(known) > 1 and layout.has_required(known):
            return at, (True, len(known))
        # A title such as "Ships" is no header, unless the table is a bare list.
        if len(known) > best[1][1] and len(row.filled) >= min(widest, 2):
            best = at, (False, len(known))
    if best[0] >= 0:
        return best
    wide = next(((at, row) for at, row in top if len(row.filled) * 2 > widest), None)
    return (wide[0] if wide and not any(map(looks_numeric, wide[1].filled)) else -1), (False, 0)


def _split(sheet: Sheet) -> list[Sheet]:
    """The tables of a sheet. A new one starts after an empty row, at words that stand over figures."""
    starts, has_data = [0], False
    headers: list[list[str]] = []
    for at, row in enumerate(sheet.rows):
        if _heads_figures(sheet.rows, at):
            start = at - (at > 0 and len(sheet.rows[at - 1].filled) == 1)
            is_apart = any(sheet.rows[i].number > sheet.rows[i - 1].number + 1 for i in {start, at} if i > 0)
            if has_data and is_apart and row.cells not in headers:
                starts.append(start)
            headers, has_data = [*headers[-20:], row.cells], False
        else:
            has_data = has_data or (len(row.filled) > 1 and any(map(looks_numeric, row.filled)))
    ends = [*starts[1:], len(sheet.rows)]
    return [replace(sheet, rows=sheet.rows[start:end]) for start, end in zip(starts, ends, strict=True) if start < end]


def _heads_figures(rows: list[Row], at: int) -> bool:
    row = rows[at]
    if len(row.filled) < 2 or at + 1 == len(rows) or any(map(looks_numeric, row.filled[:HEADER_CELLS])):
        return False
    return any(
        row.cell(column) and looks_numeric(cell) for column, cell in enumerate(rows[at + 1].cells[:HEADER_CELLS])
    )


def _title(above: list[Row]) -> str:
    lines = [restore(row.filled[0].lstrip("# ")) for row in above if len(row.filled) == 1 and not row.removed]
    return next((line[:200] for line in lines if not _is_stamp(line)), "")


def _is_stamp(line: str) -> bool:
    """A line that a program wrote, such as "Exported: 2025-03-01"."""
    opening = re.split(r"[\s:]", plain(line))[0]
    is_dated = _DATE.search(line[:200]) and (":" in line or not re.search(r"[^\W\d_]{2}", line))
    return bool(is_dated) or is_spelling(opening, "importing.stamp")
