"""How a route is declared: one decorator validates its input and describes it for the OpenAPI document."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_type_hints

import msgspec
from flask import Response, request, send_file

from weathergage import Match
from weathergage.core import limits
from weathergage.core.data import Json
from weathergage.core.errors import BadInput, TooLarge
from weathergage.core.reading import read_json
from weathergage.core.schemas import validate, validator, written_out
from weathergage.core.wording import LANGUAGES

from .pairing import Leases, Links, Pairings
from .recent import Recent
from .shapes import Game
from .store.clients import Client
from .store.database import Database
from .turns import Turns

if TYPE_CHECKING:
    from jsonschema.protocols import Validator

PREFIX = "/api/v1"
API_VERSION = 1

ID: Json = {"$ref": "common.json#/$defs/id"}
NAME: Json = {"$ref": "common.json#/$defs/name"}
LINE: Json = {"type": "string", "minLength": 1, "maxLength": limits.NAME_CHARACTERS}
COUNT: Json = {"type": "integer", "minimum": 0, "maximum": 2**53}
FLAG: Json = {"type": "boolean"}
OBJECT: Json = {"type": "object"}

#: Who may call: any client with a token; the bridge's page or a script; anyone local; or any site at all.
Access = Literal["token", "page", "open", "any_origin"]
View = TypeVar("View", bound=Callable[..., Any])


def fields(*required: str, **properties: Json) -> Json:
    """The schema of an object that has these properties and no others."""
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


class WrongContentType(BadInput):
    """Only types that a foreign page cannot send without asking first are accepted."""


@dataclass
class Bridge:
    """What all the requests of one running bridge share."""

    db: Database
    script_token: str | None = None
    links: Links = field(default_factory=Links)
    pairings: Pairings = field(default_factory=Pairings)
    leases: Leases = field(default_factory=Leases)
    turns: Turns = field(default_factory=Turns)
    #: Games as the public sees them, and the matches last played, each by its game's id and stamp.
    public_views: Recent[Game] = field(default_factory=lambda: Recent(16))
    in_play: Recent[Match] = field(default_factory=lambda: Recent(8))
    #: What a topic keeps while the bridge runs, by name. Each is closed with the bridge, if it has a ``close``.
    services: dict[str, Any] = field(default_factory=dict)

    def close(self) -> None:
        for service in self.services.values():
            if hasattr(service, "close"):
                service.close()
        self.db.close()


@dataclass(slots=True)
class Call:
    """One request, checked. It is the first argument of every view; the path's parameters follow by name."""

    bridge: Bridge
    db: Database
    client: Client | None
    lang: str
    query: Json
    body: Any
    #: What to free once the reply has gone, rather than before: a game is thousands of objects.
    leftovers: list[object] = field(default_factory=list)


@dataclass
class Route:
    method: str
    path: str
    view: Callable[..., Any]
    body: Json | None = None
    query: Json = field(default_factory=fields)
    access: Access = "token"
    status: int = 200
    produces: str = "application/json"
    limit: int = limits.FILE_BYTES
    #: False for the page and its files, which stand outside ``/api/v1`` and the OpenAPI document.
    in_api: bool = True
    #: Doing it twice is the same as doing it once, so it needs no receipt.
    harmless_twice: bool = False

    @property
    def can_be_retried(self) -> bool:
        """Whether it takes a ``request_id`` in its query. A move in a game has one in its body."""
        has_its_own = "request_id" in (self.body or {}).get("required", ())
        writes = self.method != "GET" and self.produces == "application/json"
        return writes and self.access in ("token", "page") and not has_its_own and not self.harmless_twice

    @property
    def replaces_whole(self) -> bool:
        """Whether it saves a whole document over the one that a GET of the same path gives."""
        return self.method == "PUT" and self.body == OBJECT

    @cached_property
    def reply_type(self) -> Any:
        """The view's return type, if that says more than "some JSON"."""
        declared = get_type_hints(self.view).get("return")
        return None if declared in (Json, Response, Any) else declared

    @cached_property
    def query_schema(self) -> Json:
        declared: Json = written_out(self.query)
        usual: Json = {"lang": {"enum": list(LANGUAGES)}}
        if self.can_be_retried:
            usual["request_id"] = LINE | {"description": "Sent again with the same one, a request changes nothing more"}
        if self.replaces_whole:
            usual["version"] = LINE | {"description": "The ETag that was read: the save is refused if it has changed"}
        return declared | {"properties": declared["properties"] | usual}

    @cached_property
    def _query_validator(self) -> "Validator":
        return validator(self.query_schema)

    @cached_property
    def _body_validator(self) -> "Validator":
        return validator(written_out(self.body))

    def read_query(self) -> Json:
        """The parameters that the route knows, in their types. An empty one counts as left out."""
        known = self.query_schema["properties"]
        query = {name: _typed(value, known[name]) for name, value in request.args.items() if name in known and value}
        if query or self.query.get("required"):
            validate(query, self._query_validator)
        return query

    def read_body(self) -> Any:
        if self.body is None:
            return None
        if request.mimetype != "application/json":
            raise WrongContentType("wrong_content_type", wanted="application/json")
        if (request.content_length or 0) > self.limit:
            if self.limit < 2**20:
                raise TooLarge("request_too_large", kilobytes=self.limit // 2**10)
            raise TooLarge("too_large", megabytes=self.limit // 2**20)
        request.max_content_length = self.limit
        body = read_json(request.get_data(cache=False), self.limit)
        validate(body, self._body_validator)
        return body


def _typed(value: str, schema: Json) -> Any:
    kind = schema.get("type")
    if kind in ("integer", "number") and re.fullmatch(r"-?[0-9]{1,18}", value):
        return int(value)
    if kind == "number" and re.fullmatch(r"-?[0-9]{0,18}\.[0-9]{1,18}", value):
        return float(value)
    if kind == "boolean":
        return {"true": True, "1": True, "false": False, "0": False}.get(value, value)
    return value


class Routes:
    """The routes of one topic. A view returns plain data, sent as JSON, or a `Response`."""

    def __init__(self, module: str) -> None:
        self.topic = module.rpartition(".")[2]
        self.declared: list[Route] = []

    def add(self, method: str, path: str, **options: Any) -> Callable[[View], View]:
        """Declare a view. The options are the fields of `Route`; its docstring's first line is its summary.

        A `TypedDict` as its return type becomes its reply's schema in OpenAPI, and a type of the panels.
        """

        def declare(view: View) -> View:
            self.declared.append(Route(method, path, view, **options))
            return view

        return declare

    def get(self, path: str, **options: Any) -> Callable[[View], View]:
        return self.add("GET", path, **options)

    def post(self, path: str, **options: Any) -> Callable[[View], View]:
        return self.add("POST", path, **options)

    def put(self, path: str, **options: Any) -> Callable[[View], View]:
        return self.add("PUT", path, **options)

    def patch(self, path: str, **options: Any) -> Callable[[View], View]:
        return self.add("PATCH", path, **options)

    def delete(self, path: str, **options: Any) -> Callable[[View], View]:
        return self.add("DELETE", path, **options)


def as_json(data: Any, status: int = 200, mimetype: str = "application/json") -> Response:
    return Response(msgspec.json.encode(data), status, mimetype=mimetype)


def as_download(content: bytes, mimetype: str, name: str, extension: str, *, inline: bool = False) -> Response:
    """A file named after a user's text, made safe for a header and for Windows."""
    stem = " ".join(re.sub(r"[^\w ()+,'-]", " ", name).split())[:80].strip() or "weathergage"
    if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem):
        stem += "_"
    return send_file(io.BytesIO(content), mimetype, as_attachment=not inline, download_name=f"{stem}.{extension}")
