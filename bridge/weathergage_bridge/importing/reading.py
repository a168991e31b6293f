"""One reading of a file: the document that it gives, with all that was guessed, proposed or left out."""

from dataclasses import dataclass, field
from typing import Any

from weathergage.checking import check
from weathergage.core.data import FORMAT, Json
from weathergage.core.definitions import Definitions
from weathergage.core.errors import BadInput, Invalid
from weathergage.core.reading import parse_json
from weathergage.core.wording import Text, text

from .corrections import Corrections
from .opening import json_sheet, open_file
from .records import Fault, Records
from .sheets import Row, Sheet
from .subjects import SUBJECTS, Subject
from .tables import find_table


@dataclass(slots=True)
class Reading:
    #: None while the table has faults.
    document: Json | None
    #: None for a file that is one of our documents, and no table.
    records: Records | None = None
    #: Those on the file as a whole.
    notes: list[Text] = field(default_factory=list)
    #: The encoding in which a text was read.
    encoding: str = ""


def read_file(what: str, raw: bytes, definitions: Definitions, corrections: Corrections) -> Reading:
    """Raises a `Refusal` only for a file that has no table to show."""
    subject, source = SUBJECTS[what], open_file(raw, corrections.encoding)
    reading = (
        _from_json(subject, source.json, definitions, corrections)
        if source.json
        else _from_sheets(subject, source.sheets, definitions, corrections)
    )
    reading.encoding = source.encoding
    if source.encoding and not source.encoding.lower().startswith(("utf", "ascii")) and not corrections.encoding:
        reading.notes.append(text("importing.note.encoding", encoding=source.encoding))
    return reading


def _from_json(subject: Subject, source: str, definitions: Definitions, corrections: Corrections) -> Reading:
    data: Any = parse_json(source)
    if isinstance(data, list):
        data = {subject.field: data}
    if subject.kind == "fleet" and "hull" in data:
        data = {"ships": [check(data, definitions)]}
    try:
        document = _checked(subject, data, definitions)
    except Invalid:
        # Not one of our documents, yet perhaps a table: flat records with the headers of a spreadsheet.
        lists = [value for value in data.values() if isinstance(value, list)]
        if "kind" in data or len(lists) != 1:
            raise
        sheet = json_sheet(lists[0])
        sheet.title = data["name"] if isinstance(data.get("name"), str) else ""
        return _from_sheets(subject, [sheet], definitions, corrections)
    return Reading(document)


def _checked(subject: Subject, data: Json, definitions: Definitions) -> Json:
    if not subject.one_document_a_row:
        document = check({"format": FORMAT, "kind": subject.kind} | data, definitions)
        if document["kind"] != subject.kind:
            raise BadInput("importing.other_kind", found=document["kind"], wanted=subject.kind)
        return document
    rows = data.get(subject.field)
    if not isinstance(rows, list) or not rows or not all(isinstance(row, dict) for row in rows):
        raise Invalid([([subject.field], text("problem.required"))])
    checked = []
    for index, row in enumerate(rows):
        try:
            checked.append(check({"format": FORMAT} | row | {"kind": subject.kind}, definitions))
        except Invalid as invalid:
            raise Invalid([([subject.field, index, *path], why) for path, why in invalid.problems]) from None
    return {subject.field: checked}


def _from_sheets(subject: Subject, sheets: list[Sheet], definitions: Definitions, corrections: Corrections) -> Reading:
    layout = subject.layout()
    records = Records(find_table(sheets, layout, corrections), layout, subject.reconsider, definitions, corrections)
    if not any((name,) in records.columns for name in subject.needs):
        records.faults.append(Fault(None, None, text("importing.no_column", field=layout.label((subject.needs[0],)))))
    elif not records.rows:
        records.faults.append(Fault(None, None, text("error.importing.no_rows")))
    else:
        built, rows = subject.build(records)
        if not records.faults:
            return Reading(_document(subject, built, rows, records), records)
    return Reading(None, records)


def _document(subject: Subject, built: Json, rows: dict[str, list[Row]], records: Records) -> Json | None:
    title = {"name": records.table.title} if records.table.title else {}
    try:
        entries = [check(entry, records.definitions) for entry in records.entries.values()]
        return _checked(subject, {"origin": "house"} | title | built | title, records.definitions.overlay(entries))
    except Invalid as invalid:
        for path, why in invalid.problems:
            if len(path) > 1 and path[0] in rows:
                records.complain(rows[str(path[0])][int(path[1])], tuple(path[2:]), why)
            else:
                records.faults.append(Fault(None, None, Invalid([(path, why)], invalid.labels).on_screen()))
        return None
