"""The GM's own table as it was read, for them to put right."""

from collections import defaultdict
from typing import Any, TypedDict

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.wording import say, text

from . import report
from .cells import restore, shown
from .columns import key_of
from .corrections import Certainty
from .export import to_table
from .meanings import Meaning
from .reading import Reading
from .records import Records
from .sheets import Row, Sheet
from .subjects import other_subject
from .tables import TITLE_ROWS

_LONGEST_CELL = 2_000
_MOST_WORDS = 200


class ImportOption(TypedDict):
    value: str
    label: str


class ImportColumn(TypedDict):
    header: str
    #: Empty for a column that is not used.
    field: str
    certainty: Certainty
    remark: str


class ImportFault(TypedDict):
    #: Counted from 1. None for the row as a whole.
    column: int | None
    message: str


class ImportRow(TypedDict):
    number: int
    cells: list[str]
    #: Why it is not imported, if it is not.
    left_out: str
    proposed: str
    faults: list[ImportFault]


class ImportWord(TypedDict):
    field: str
    column: str
    word: str
    match: str
    certainty: Certainty


class ImportTable(TypedDict):
    tables: list[ImportOption]
    table: int
    #: The rows that could be the header.
    headers: list[ImportOption]
    header: int
    fields: list[ImportOption]
    columns: list[ImportColumn]
    rows: list[ImportRow]
    words: list[ImportWord]
    #: What a word can be matched to, by field.
    options: dict[str, list[ImportOption]]
    #: Those that belong to no row.
    faults: list[str]
    #: The kind of table that this seems to be instead.
    other_subject: str | None


class ImportPreview(TypedDict):
    #: None for a file that is one of our documents.
    source: ImportTable | None
    notes: list[str]
    encoding: str
    #: What the table gives. None while it has faults.
    document: dict[str, Any] | None
    #: The same, as rows under a header.
    result: list[list[Any]]
    #: To be saved with it: new hulls and troop types, and the words to remember.
    extras: list[dict[str, Any]]


def preview(reading: Reading, definitions: Definitions, lang: str) -> ImportPreview:
    records, document = reading.records, reading.document
    entries: list[Json] = list(records.entries.values()) if records else []
    notes = [*reading.notes, *(records.notes if records else ())]
    known = definitions.overlay(entries)
    return {
        "source": _source(records, lang) if records else None,
        "notes": [say(note, lang) for note in notes],
        "encoding": reading.encoding,
        "document": document,
        "result": to_table(document, lang, known) if document else [],
        "extras": [*entries, *(records.vocabulary.documents() if records else ())],
    }


def _source(records: Records, lang: str) -> ImportTable:
    table, layout = records.table, records.layout
    faults: dict[int | None, list[ImportFault]] = defaultdict(list)
    for fault in records.faults:
        column = None if fault.column is None else fault.column + 1
        faults[fault.row].append({"column": column, "message": say(fault.why, lang)})
    paths = dict.fromkeys([*layout.offered, *(meaning.path for meaning in records.meanings if meaning.path)])
    words = list(records.vocabulary.matches.values())[:_MOST_WORDS]
    return {
        "tables": [_table_option(number, sheet, lang) for number, sheet in enumerate(table.all, start=1)],
        "table": table.index + 1,
        "headers": [
            {"value": str(row.number), "label": f"{row.number} · {shown(', '.join(row.filled[:6]))}"}
            for row in table.sheet.rows[:TITLE_ROWS]
        ],
        "header": table.header.number,
        "fields": [{"value": key_of(path), "label": say(layout.label(path), lang)} for path in paths],
        "columns": [_column(meaning, lang) for meaning in records.meanings],
        "rows": [_row(row, faults.get(row.number, []), records, lang) for row in table.rows],
        "words": [
            {
                "field": word.field,
                "column": records.meanings[word.column].header[:200],
                "word": word.word[:400],
                "match": word.match,
                "certainty": word.certainty,
            }
            for word in words
        ],
        "options": {
            word.field: [{"value": option, "label": say(label, lang)} for option, label in word.options.items()]
            for word in {word.field: word for word in words}.values()
        },
        "faults": [fault["message"] for fault in faults.get(None, [])],
        "other_subject": other_subject(records),
    }


def _table_option(number: int, sheet: Sheet, lang: str) -> ImportOption:
    first = sheet.rows[0]
    label = text("importing.table_at", name=shown(sheet.title or first.filled[0]), row=first.number)
    return {"value": str(number), "label": say(label, lang)}


def _column(meaning: Meaning, lang: str) -> ImportColumn:
    return {
        "header": meaning.header[:200],
        "field": key_of(meaning.path) if meaning.path else "",
        "certainty": meaning.certainty,
        "remark": say(meaning.remark, lang) if meaning.remark else "",
    }


def _row(row: Row, faults: list[ImportFault], records: Records, lang: str) -> ImportRow:
    proposal = records.proposals.get(row.number)
    return {
        "number": row.number,
        "cells": [restore(cell[:_LONGEST_CELL]) for cell in row.cells],
        "left_out": say(records.left_out.get(row.number, ""), lang),
        "proposed": say(report.proposal_text(proposal, records), lang) if proposal else "",
        "faults": faults,
    }
