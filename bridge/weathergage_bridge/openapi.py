"""The OpenAPI document, made from the schemas that validate the requests."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec

from weathergage.core.data import Json
from weathergage.core.schemas import written_out

from .api import COUNT, PREFIX, Route, Routes
from .assets import version

_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_PROBLEM = {
    "type": "object",
    "required": ["type", "title", "status", "code", "detail"],
    "properties": {name: {"type": "string"} for name in ("type", "title", "code", "detail")} | {"status": COUNT},
}


def reply_types(topics: Iterable[Routes]) -> list[Any]:
    """The types of the replies: ``python -m tools.generate_types replies`` writes them out for the panels."""
    declared = (route.reply_type for routes in topics for route in routes.declared if route.in_api)
    return sorted(set(filter(None, declared)), key=repr)


def document(topics: list[Routes]) -> Json:
    types = reply_types(topics)
    references, schemas = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
    replies = dict(zip(types, references, strict=True))
    paths: dict[str, Json] = {}
    for routes in topics:
        for route in routes.declared:
            if route.in_api:
                path = paths.setdefault(_PARAMETER.sub(r"{\1}", route.path), {})
                path[route.method.lower()] = _operation(routes.topic, route, replies.get(route.reply_type))
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Weathergage",
            "version": version(),
            "description": "Every route keeps working in later releases. docs/api.md explains those for scripts.",
        },
        "servers": [{"url": PREFIX}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": schemas | {"Problem": _PROBLEM},
        },
    }


def _operation(topic: str, route: Route, reply: Json | None) -> Json:
    query = route.query_schema
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": "string", "minLength": 1}}
        for name in _PARAMETER.findall(route.path)
    ] + [
        {"name": name, "in": "query", "required": name in query.get("required", ()), "schema": _plain(schema)}
        for name, schema in query["properties"].items()
    ]
    problem = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    operation = {
        "operationId": f"{topic}_{route.view.__name__}_{route.method.lower()}",
        "tags": [topic],
        "summary": (route.view.__doc__ or "").strip().partition("\n")[0],
        "security": [] if route.access in ("open", "any_origin") else [{"token": []}],
        "parameters": parameters,
        "responses": {
            str(route.status): {"description": "Done", "content": {route.produces: {"schema": reply} if reply else {}}},
            "default": {"description": "Refused, with nothing changed", "content": problem},
        },
    }
    if route.body is not None:
        operation["requestBody"] = {
            "required": True,
            "content": {"application/json": {"schema": _plain(written_out(route.body))}},
        }
    return operation


def _plain(schema: Any) -> Any:
    """A schema without the keywords that only forms read."""
    if isinstance(schema, dict):
        return {key: _plain(value) for key, value in schema.items() if not key.startswith("x-")}
    return [_plain(item) for item in schema] if isinstance(schema, list) else schema
