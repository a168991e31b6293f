"""Fleets, armies and weather as tables that `import_file` reads back, and blank spreadsheets to fill in."""

import csv
import io
from typing import Any

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.errors import BadInput
from weathergage.core.wording import say, text

from .cells import defuse, options_of
from .columns import Path
from .subjects import SUBJECTS

#: How many rows of a blank spreadsheet get their lists of choices.
_BLANK_ROWS = 200
_ROLL = ("from",)


def to_table(document: Json, lang: str, definitions: Definitions) -> list[list[Any]]:
    """The header, then a row for each ship, unit or kind of weather, in words and numbers."""
    # A party is a bare list of people, with no kind of its own.
    kind = document.get("kind", "person")
    subject = next((one for one in SUBJECTS.values() if one.kind == kind and one.field in document), None)
    if subject is None:
        raise BadInput("importing.no_table", kind=kind)
    layout = subject.layout()
    rows = [dict(layout.flatten(row)) for row in subject.table_rows(document)]
    used = dict.fromkeys(path for row in rows for path in row)
    usual = layout.usual_paths()
    others = sorted(
        (path for path in used if path not in usual),
        key=lambda path: (path[-1] == "id", _in_list(path), layout.rank(path)),
    )
    paths = [path for path in usual if path in used or (path[0] in layout.required and path != _ROLL)] + others
    options = {path: options_of(layout.shape_of(path), definitions) for path in paths}
    cells = [[_written(row.get(path, ""), options[path], lang) for path in paths] for row in rows]
    headers = [layout.header(path, lang) for path in paths]
    if _ROLL in paths and isinstance(document["die"], str):
        headers[paths.index(_ROLL)] += f" ({document['die']})"
    return [headers, *cells]


def _in_list(path: Path) -> bool:
    return any(isinstance(step, int) for step in path)


def _written(value: Any, options: Json, lang: str) -> Any:
    return value if type(value) in (int, float) else say(options.get(str(value), value), lang)


def to_csv(document: Json, lang: str = "en", definitions: Definitions | None = None) -> bytes:
    """A file that a spreadsheet of that language opens as it is, and in which no cell runs as a formula."""
    table = to_table(document, lang, definitions or bundled())
    written = io.StringIO()
    if "name" in document:
        # In quotes, a name that starts with a brace cannot pass for JSON.
        csv.writer(written, quoting=csv.QUOTE_ALL).writerow([defuse(say(document["name"], lang))])
    writer = csv.writer(written, delimiter=";" if lang == "fr" else ",")
    mark = "," if lang == "fr" else "."
    for row in table:
        writer.writerow(defuse(cell) if isinstance(cell, str) else str(cell).replace(".", mark) for cell in row)
    return written.getvalue().encode("utf-8-sig")


def blank_workbook(what: str, lang: str, definitions: Definitions) -> bytes:
    """The usual headers, with a list to pick from wherever there is a choice."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter
    from openpyxl.worksheet.datavalidation import DataValidation

    layout = SUBJECTS[what].layout()
    book = Workbook()
    sheet, lists = book.worksheets[0], book.create_sheet("lists")
    sheet.title, sheet.freeze_panes = say(text(f"importing.sheet.{what}"), lang), "A2"
    lists.sheet_state = "hidden"
    for column, path in enumerate(layout.usual_paths(), start=1):
        letter = get_column_letter(column)
        sheet.cell(1, column, layout.header(path, lang)).font = Font(bold=True)
        sheet.column_dimensions[letter].width = 28 if path == ("name",) else 18
        # As text, 2-4 stays a range and never becomes the 2nd of April.
        sheet.column_dimensions[letter].number_format = "@"
        options = options_of(layout.shape_of(path), definitions)
        for row, label in enumerate(options.values(), start=1):
            lists.cell(row, column, say(label, lang)).data_type = "s"
        if options:
            choices = DataValidation(type="list", formula1=f"lists!${letter}$1:${letter}${len(options)}")
            choices.add(f"{letter}2:{letter}{_BLANK_ROWS}")
            sheet.add_data_validation(choices)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
