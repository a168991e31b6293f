"""Finding the bridge and being let in: health, the page's one-use link, and pairing."""

from typing import Literal, NotRequired, TypedDict

from weathergage.core.data import FORMAT, Json
from weathergage.core.errors import NotAllowed

from .. import openapi
from ..access import NoToken, foreign_origin
from ..api import API_VERSION, LINE, Call, Routes, fields
from ..assets import version
from ..store import clients, revocations
from ..store.clients import Client, Paired

routes = Routes(__name__)


class Health(TypedDict):
    product: str
    version: str
    api: int
    format: int


class Caller(TypedDict):
    kind: str
    name: str


class Admission(TypedDict):
    token: str


class PairingStatus(TypedDict):
    status: Literal["waiting", "paired", "refused"]
    code: NotRequired[str]
    secret: NotRequired[str]
    token: NotRequired[str]


class Waiting(TypedDict):
    id: str
    code: str
    name: str
    origin: str


class Clients(TypedDict):
    waiting: list[Waiting]
    paired: list[Paired]


@routes.get("/health", access="any_origin")
def health(_call: Call) -> Health:
    """The product's and the API's versions."""
    return {"product": "weathergage", "version": version(), "api": API_VERSION, "format": FORMAT}


@routes.get("/openapi.json", access="open")
def describe_api(_call: Call) -> Json:
    """This document."""
    from ..app import topics

    return openapi.document(topics())


@routes.get("/whoami")
def whoami(call: Call) -> Caller:
    """Check a token."""
    assert call.client is not None
    return {"kind": call.client.kind, "name": call.client.name}


@routes.post("/session", access="open", body=fields("key", key=LINE))
def open_page(call: Call) -> Admission:
    """Trade the key of a one-use link for the page's token."""
    if foreign_origin() or not call.bridge.links.spend(call.body["key"]):
        raise NoToken("used_link")
    with call.db.writing() as connection:
        return {"token": clients.admit(connection, Client("page"))}


@routes.post("/pair", access="any_origin", body=fields(name=LINE, secret=LINE))
def pair(call: Call) -> PairingStatus:
    """Ask to be paired, then ask again with the secret until the GM has answered."""
    origin = foreign_origin()
    if origin == "null":
        raise NotAllowed("opaque_origin")
    if "secret" not in call.body:
        asked = call.bridge.pairings.ask(call.body.get("name", origin[:200]), origin)
        return {"status": "waiting", "code": asked.code, "secret": asked.secret}
    pairing = call.bridge.pairings.by_secret(call.body["secret"], origin)
    if pairing is None:
        return {"status": "refused"}
    return (
        {"status": "paired", "token": pairing.token} if pairing.token else {"status": "waiting", "code": pairing.code}
    )


@routes.get("/clients", access="page")
def list_clients(call: Call) -> Clients:
    """The VTTs that wait for approval, and those that are paired."""
    waiting: list[Waiting] = [
        {"id": one.id, "code": one.code, "name": one.name, "origin": one.origin}
        for one in call.bridge.pairings.waiting()
    ]
    with call.db.reading() as connection:
        return {"waiting": waiting, "paired": clients.paired(connection)}


@routes.post("/clients/<client_id>/approve", access="page", body=fields())
def approve(call: Call, client_id: str) -> Clients:
    """Let in a VTT whose code the GM has compared."""
    pairing = call.bridge.pairings.by_id(client_id)
    with call.db.writing() as connection:
        token = clients.admit(connection, Client("vtt", pairing.name, pairing.origin))
    pairing.token = token
    return list_clients(call)


@routes.delete("/clients/<client_id>", access="page")
def shut_out(call: Call, client_id: str) -> Clients:
    """Revoke a paired VTT, or refuse one that waits."""
    with call.db.writing() as connection:
        if token_hash := clients.revoke(connection, client_id):
            revocations.note(call.db.folder, token_hash)
        else:
            call.bridge.pairings.refuse(call.bridge.pairings.by_id(client_id))
    return list_clients(call)
