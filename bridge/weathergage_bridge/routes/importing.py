"""Tables and packs, coming in and going out."""

import json

import msgspec
from flask import Response

from weathergage import check
from weathergage.campaign.packs import pack_of
from weathergage.campaign.party import PARTY
from weathergage.core import limits
from weathergage.core.data import Json
from weathergage.core.definitions import entries
from weathergage.core.errors import NotFound, NotOpen
from weathergage.core.reading import read_json_file
from weathergage.core.wording import render, say, text

from ..api import COUNT, FLAG, ID, LINE, Call, Routes, as_download, fields
from ..importing import SUBJECTS, import_file
from ..importing.corrections import Corrections
from ..importing.export import blank_workbook, to_csv, to_table
from ..importing.party import as_kept
from ..importing.preview import ImportPreview, preview
from ..importing.reading import read_file
from ..importing.sheets import MOST_ROWS
from ..importing.words import VOCABULARY
from ..store import campaigns
from ._shared import UPLOAD, definitions_for, upload_limit, uploaded_file

routes = Routes(__name__)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_ONLY = {"type": "array", "items": fields("kind", "id", kind=ID, id=ID), "maxItems": 2000}
_DOCUMENT = {"type": "object", "required": ["kind"], "properties": {"kind": ID, "id": ID, "skills": {"type": "object"}}}
_DOCUMENTS = {"type": "array", "items": _DOCUMENT, "maxItems": limits.FLEET_SHIPS + 1}
_LINE_OR_NOTHING = {"type": "string", "maxLength": 200}
_PROSE = {"type": "string", "maxLength": 2000}
_ROWS = {"type": "array", "items": COUNT, "maxItems": MOST_ROWS}
_CORRECTIONS = fields(
    table=COUNT,
    header=COUNT,
    columns={"type": "object", "additionalProperties": _LINE_OR_NOTHING, "maxProperties": 500},
    kept=_ROWS,
    left_out=_ROWS,
    cells=_ROWS | {"items": fields("row", "column", "text", row=COUNT, column=COUNT, text=_PROSE)},
    words=_ROWS | {"items": fields("word", "match", word=_PROSE, match=_LINE_OR_NOTHING, field=_LINE_OR_NOTHING)},
    notes=FLAG,
    encoding=LINE,
    dice=LINE,
    scale={"enum": ["campaign", "percent", "d20", "small"]},
)


def _require_subject(what: str) -> None:
    if what not in SUBJECTS:
        raise NotFound("unknown_definition", kind="import", id=what[:60], known=list(SUBJECTS))


@routes.post(
    "/import/<what>",
    body=fields(data=UPLOAD, text={"type": "string"}, campaign=ID),
    limit=upload_limit(limits.FILE_BYTES),
)
def preview_import(call: Call, what: str) -> Json:
    """Read `ships`, an `army`, `weather` or a `party` from a file or pasted text, if that is sure. Nothing is saved."""
    _require_subject(what)
    definitions = definitions_for(call)
    imported = import_file(what, uploaded_file(call.body), definitions)
    table = to_table(imported.document, call.lang, definitions)
    return {"document": imported.document, "notes": render(imported.notes, call.lang), "table": table}


@routes.post(
    "/import/<what>/reading",
    body=fields(data=UPLOAD, text={"type": "string"}, campaign=ID, corrections=_CORRECTIONS),
    limit=2 * upload_limit(limits.FILE_BYTES),
    harmless_twice=True,
)
def show_reading(call: Call, what: str) -> ImportPreview:
    """A file's own table with how each column, row and word was read, under the GM's corrections. Nothing is saved."""
    _require_subject(what)
    definitions = definitions_for(call)
    corrections = msgspec.convert(call.body.get("corrections", {}), Corrections)
    return preview(read_file(what, uploaded_file(call.body), definitions, corrections), definitions, call.lang)


@routes.post(
    "/campaigns/<campaign>/imported", body=fields("documents", documents=_DOCUMENTS, extras=_DOCUMENTS), status=201
)
def keep_imported(call: Call, campaign: str) -> Json:
    """Keep what a reading gave, under new ids, with its `extras`: all of it, or none. A known character is updated."""
    extras = call.body.get("extras", [])
    with call.db.writing() as connection:
        known = campaigns.definitions(connection, campaign)
        if any(extra["kind"] != VOCABULARY and extra.get("id") in known.all(extra["kind"]) for extra in extras):
            raise NotOpen("importing.entry_exists")
        documents = [as_kept(document, known) for document in call.body["documents"]]
        return {"documents": campaigns.save_together(connection, campaign, [*documents, *extras])[: len(documents)]}


@routes.get("/import/<what>/blank.xlsx", query=fields(campaign=ID), produces=_XLSX)
def blank_spreadsheet(call: Call, what: str) -> Response:
    """A spreadsheet to fill in."""
    _require_subject(what)
    definitions = definitions_for(call)
    name = say(text(f"importing.sheet.{what}"), call.lang)
    return as_download(blank_workbook(what, call.lang, definitions), _XLSX, name, "xlsx")


@routes.get("/campaigns/<campaign>/documents/<kind>/<document_id>/table.csv", produces="text/csv")
def export_table(call: Call, campaign: str, kind: str, document_id: str) -> Response:
    """A fleet, an army or a region's weather as a table that import reads back."""
    with call.db.reading() as connection:
        definitions = campaigns.definitions(connection, campaign)
    document = definitions.get(kind, document_id)
    name = say(document.get("name", document_id), call.lang)
    return as_download(to_csv(document, call.lang, definitions), "text/csv", name, "csv")


@routes.post("/campaigns/<campaign>/pack/export", body=fields(only=_ONLY))
def export_pack(call: Call, campaign: str) -> Response:
    """The campaign's own definitions, or `only` some with what they need, as one pack."""
    only = {(one["kind"], one["id"]) for one in call.body["only"]} if "only" in call.body else None
    with call.db.reading() as connection:
        pack = pack_of(campaigns.documents(connection, campaign), campaigns.name_of(connection, campaign), only)
    content = json.dumps(pack, ensure_ascii=False, indent=1).encode()
    return as_download(content, "application/json", say(pack["name"], call.lang), "json")


@routes.post(
    "/campaigns/<campaign>/pack/import",
    body=fields("data", data=UPLOAD, preview=FLAG),
    limit=upload_limit(limits.FILE_BYTES),
)
def import_pack(call: Call, campaign: str) -> Json:
    """Add all of a pack, or a single definition, to a campaign. With `preview`, only list what it holds."""
    data = read_json_file(uploaded_file(call.body))
    with call.db.writing() as connection:
        known = campaigns.definitions(connection, campaign)
        documents = [document for document in entries(check(data, known)) if document["kind"] != PARTY]
        listed = [
            {"kind": one["kind"], "name": one.get("name") or text(f"ui.library.kind.{one['kind']}")}
            | {"replaces": one.get("id") in known.all(one["kind"])}
            for one in documents
        ]
        if not call.body.get("preview"):
            campaigns.save_together(connection, campaign, documents)
    return {"entries": render(listed, call.lang)}
