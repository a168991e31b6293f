"""A campaign's definitions: listing, reading, checking and saving them."""

from sqlite3 import Connection
from typing import NotRequired, TypedDict

from weathergage import check
from weathergage.campaign.changes import with_changes
from weathergage.campaign.overview import glance
from weathergage.checking import schema_name
from weathergage.core.data import Json
from weathergage.core.definitions import bundled
from weathergage.core.ids import identified
from weathergage.core.schemas import schema
from weathergage.core.wording import render, text
from weathergage.games import GAMES

from ..api import FLAG, ID, LINE, OBJECT, Call, Routes, fields
from ..shapes import Done
from ..store import campaigns
from ._shared import definitions_for

routes = Routes(__name__)

_SEVERAL = {"type": "array", "items": OBJECT | {"required": ["kind"], "properties": {"kind": ID}}, "maxItems": 2000}
_PATH = {"type": "array", "items": LINE, "minItems": 1, "maxItems": 12}
_CHANGES = fields(
    "changes", changes={"type": "array", "items": fields("path", path=_PATH, value={}, was={}), "maxItems": 2000}
)


class CatalogueGame(TypedDict):
    id: str
    name: str
    summary: str


class CatalogueEntry(TypedDict):
    id: str
    name: str
    origin: str
    #: Whether the campaign has its own.
    own: bool
    glance: Json
    summary: NotRequired[str]
    game: NotRequired[str]


class CatalogueReply(TypedDict):
    games: list[CatalogueGame]
    kinds: dict[str, list[CatalogueEntry]]


class OneDocument(TypedDict):
    document: Json | None


class SavedDocuments(TypedDict):
    documents: list[Json]


@routes.get("/catalogue", query=fields(campaign=ID))
def show_catalogue(call: Call) -> CatalogueReply:
    """The games, and every definition by kind."""
    campaign = call.query.get("campaign", campaigns.DEFAULT)
    with call.db.reading() as connection:
        own = {(document["kind"], document["id"]) for document in campaigns.documents(connection, campaign)}
        definitions = campaigns.definitions(connection, campaign)
    kinds: dict[str, list[Json]] = {}
    for document in definitions:
        name = text(f"{document['id']}.name") if document["kind"] == "rules" else document["id"]
        entry = {"name": name, "origin": "house", "own": (document["kind"], document["id"]) in own}
        entry |= {key: document[key] for key in ("id", "name", "summary", "origin", "game") if key in document}
        kinds.setdefault(document["kind"], []).append(entry | {"glance": glance(document, definitions)})
    games = [{"id": game, "name": text(f"{game}.name"), "summary": text(f"{game}.summary")} for game in GAMES]
    return {"games": render(games, call.lang), "kinds": render(kinds, call.lang)}


@routes.get("/schemas/<kind>", query=fields(game=LINE))
def show_schema(call: Call, kind: str) -> Json:
    """The schema of a kind of document, with its labels worded."""
    worded: Json = render(schema(schema_name(kind, call.query.get("game"))), call.lang)
    return worded


@routes.post("/check", body=fields("document", document=OBJECT, campaign=ID), harmless_twice=True)
def check_document(call: Call) -> OneDocument:
    """Check a document without saving it."""
    return {"document": check(call.body["document"], definitions_for(call))}


@routes.get("/campaigns/<campaign>/documents/<kind>/<document_id>")
def show_document(call: Call, campaign: str, kind: str, document_id: str) -> Json:
    """One definition, the campaign's own or else the bundled one, with an id on each of its units, ships or rows."""
    with call.db.reading() as connection:
        return _document(connection, campaign, kind, document_id)


def _document(connection: Connection, campaign: str, kind: str, key: str) -> Json:
    return identified(campaigns.definitions(connection, campaign).get(kind, key))


@routes.patch("/campaigns/<campaign>/documents/<kind>/<document_id>", body=_CHANGES)
def change_document(call: Call, campaign: str, kind: str, document_id: str) -> Json:
    """Change some values of a definition. A change that says what its value `was` is refused if that has changed."""
    with call.db.writing() as connection:
        changed = with_changes(_document(connection, campaign, kind, document_id), call.body["changes"])
        return campaigns.save_document(connection, campaign, changed, kind, document_id)


@routes.put("/campaigns/<campaign>/documents/<kind>/<document_id>", body=OBJECT)
def save_document(call: Call, campaign: str, kind: str, document_id: str) -> Json:
    """Check a definition and keep it in the campaign."""
    with call.db.writing() as connection:
        return campaigns.save_document(connection, campaign, call.body, kind, document_id)


@routes.post("/campaigns/<campaign>/documents/<kind>", body=OBJECT, query=fields(join=FLAG), status=201)
def add_document(call: Call, campaign: str, kind: str) -> Json:
    """Check a definition and keep it under a new id. With `join`, a ship or an army also joins the party."""
    with call.db.writing() as connection:
        document = campaigns.save_document(connection, campaign, call.body, kind)
        if call.query.get("join"):
            campaigns.enlist(connection, campaign, document)
        return document


@routes.post("/campaigns/<campaign>/documents", body=fields("documents", documents=_SEVERAL), status=201)
def add_documents(call: Call, campaign: str) -> SavedDocuments:
    """Keep several definitions under new ids: all of them, or none."""
    fresh = [{key: value for key, value in document.items() if key != "id"} for document in call.body["documents"]]
    with call.db.writing() as connection:
        return {"documents": campaigns.save_together(connection, campaign, fresh)}


@routes.get("/bundled/<kind>/<document_id>")
def show_bundled(_call: Call, kind: str, document_id: str) -> OneDocument:
    """A definition as Weathergage ships it, or null: what an editor resets a value to."""
    shipped = bundled().all(kind).get(document_id)
    return {"document": shipped and identified(shipped)}


@routes.delete("/campaigns/<campaign>/documents/<kind>/<document_id>")
def bin_document(call: Call, campaign: str, kind: str, document_id: str) -> Done:
    """Move one of the campaign's own definitions to the bin."""
    with call.db.writing() as connection:
        campaigns.bin_document(connection, campaign, kind, document_id)
    return {}
