"""Opening a file: CSV, TSV, a workbook, Markdown or JSON, told apart by content rather than by name."""

import csv
import io
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from weathergage.core.errors import BadInput
from weathergage.core.reading import decoded, require_size, unmixed

from .markdown import is_markdown, read_markdown
from .sheets import MOST_CELLS, Exact, Sheet, too_large
from .workbooks import is_workbook, read_workbook

_NOT_TABLES = (b"%PDF", b"\x1f\x8b", b"\x89PNG", b"\xff\xd8\xff")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")
#: A name may start with a brace or a bracket too, but not like this.
_JSON = re.compile(r"""\s*+(//.*\n\s*+)?(\{\s*+(["'/]|\w++\s*+:|\}?\s*+\Z)|\[\s*+([\]{]|\[\s*+[\[\]"\d-]))""")
_SAMPLE_LINES = 200


@dataclass(slots=True)
class Source:
    """A file's tables, or its text if it is JSON."""

    sheets: list[Sheet] = field(default_factory=list)
    json: str = ""
    encoding: str = ""


def open_file(raw: bytes, encoding: str | None = None) -> Source:
    require_size(raw)
    if is_workbook(raw):
        return Source(read_workbook(raw))
    if raw.startswith(_NOT_TABLES):
        raise BadInput("importing.not_a_table")
    source, read_as = decoded(raw, encoding)
    read_as = "ascii" if raw.isascii() and b"\0" not in raw else read_as
    source = _unfenced(source if encoding else unmixed(source, read_as))
    if _JSON.match(source):
        return Source(json=source, encoding=read_as)
    if control := _CONTROL.search(source):
        raise BadInput("importing.control", row=source.count("\n", 0, control.start()) + 1)
    source = unicodedata.normalize("NFC", _INVISIBLE.sub("", source))
    source = re.sub(r"\r+\n?", "\n", source)
    if sum(map(source.count, "\n,;\t|")) > MOST_CELLS:
        raise too_large()
    lines = source.split("\n")
    return Source(read_markdown(source) if is_markdown(lines) else [_separated(lines)], encoding=read_as)


def _unfenced(source: str) -> str:
    """What is copied from a chat or a wiki may come in a code fence. Its lines are kept, empty, for the count."""
    return re.sub(r"(?m)^```\w*(?=\r?$)", "", source) if source.lstrip().startswith("```") else source


def json_sheet(records: list[Any]) -> Sheet:
    """A list of objects, whose keys are the headers, or a list of lists."""
    sheet = Sheet()
    if all(isinstance(record, list) for record in records):
        for number, record in enumerate(records, start=1):
            sheet.add(number, [_json_cell(value) for value in record])
        return sheet
    if not all(isinstance(record, dict) for record in records):
        raise BadInput("importing.not_a_table")
    headers = list(dict.fromkeys(key for record in records for key in record))
    if len(headers) * len(records) > MOST_CELLS:
        raise too_large()
    sheet.add(1, headers)
    for number, record in enumerate(records, start=2):
        sheet.add(number, [_json_cell(record.get(header)) for header in headers])
    return sheet


def _json_cell(value: Any) -> str:
    if value is None or isinstance(value, str):
        return unicodedata.normalize("NFC", value or "")
    written = json.dumps(value, ensure_ascii=False)
    return Exact(written) if type(value) in (int, float) else written


def _separated(lines: list[str]) -> Sheet:
    # Excel's own hint, which it shows as no row.
    if hint := re.fullmatch(r'"?sep=([;,\t|])"?[;,\t ]*', lines[0], re.IGNORECASE):
        separator, lines = hint[1], lines[1:]
    else:
        separator = max("\t;,|", key=lambda candidate: _regularity(lines, candidate))
    sheet = Sheet(separator=separator)
    number = 0
    try:
        for number, cells in enumerate(_records(lines, separator), start=1):
            if any(cell.count("\n") and cell.count(separator) > 2 for cell in cells):
                raise BadInput("importing.open_quote", row=number)
            sheet.add(number, cells)
    except csv.Error:
        raise BadInput("importing.open_quote", row=number + 1) from None
    return sheet


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True)


def _regularity(lines: list[str], separator: str) -> int:
    """How many lines a separator cuts into the same number of cells: decimal commas never cut the header."""
    sample = list(islice(filter(str.strip, lines), _SAMPLE_LINES))
    try:
        widths = Counter(len(cells) for cells in _records(sample, separator) if len(cells) > 1)
    except csv.Error:
        return 0
    return max((count * min(width, 3) for width, count in widths.items()), default=0) + widths.total()
