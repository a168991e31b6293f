"""The players' Flask application. It shares no route and no token with the GM's."""

import gzip
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any

from flask import Flask, Response, g, request
from werkzeug.exceptions import NotFound as NoSuchPath

from weathergage.core.errors import NotAllowed, NotFound

from ..access import NoToken, bearer_token, protect
from ..api import Route, as_json
from ..problems import language, problem_for
from ..store import devices
from . import limits
from .routes import device_status, routes, takes_gzip
from .visit import PlayersTable, Visit

PREFIX = "/table/v1"
_WORTH_PACKING_BYTES = 1500


def create_app(table: PlayersTable) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    for route in routes.declared:
        path = PREFIX + route.path if route.in_api else route.path
        view = _serving(table, replace(route, limit=limits.BODY_BYTES))
        app.add_url_rule(path, f"{route.method} {path}", view, methods=[route.method], provide_automatic_options=False)
    app.before_request(lambda: _guard(table))
    app.after_request(_finish)
    app.register_error_handler(Exception, problem_for)
    app.register_error_handler(NoSuchPath, lambda _error: problem_for(NotFound("table.no_such_route")))
    return app


def _guard(table: PlayersTable) -> None:
    """Find the device, count the request, and refuse any other site's page."""
    g.device = None
    if token := bearer_token():
        with table.db.reading() as connection:
            g.device = devices.by_token(connection, token)
    if g.device:
        table.limits.reading.spend(g.device.id)
    else:
        table.limits.strangers.spend(request.remote_addr or "")
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    if all(host != own.partition("://")[2] for own in table.origins):
        raise NotAllowed("table.foreign_host", host=host[:80])
    if origin is not None and origin not in table.origins:
        raise NotAllowed("table.foreign_origin")


def _serving(table: PlayersTable, route: Route) -> Callable[..., Response]:
    def serve(**parameters: Any) -> Response:
        device = None if route.access == "open" else g.device
        counted: AbstractContextManager[None] = nullcontext()
        if route.access != "open":
            if device is None:
                raise NoToken("table.not_admitted")
            table.pulse.hear(device)
            if route.view is not device_status:
                counted = table.limits.at_work(device.id)
        with counted:
            visit = Visit(table, request.remote_addr or "", device, language(), route.read_query(), route.read_body())
            reply = route.view(visit, **parameters)
        return reply if isinstance(reply, Response) else as_json(reply)

    return serve


def _finish(response: Response) -> Response:
    protect(response, "Accept-Encoding")
    is_long = (response.content_length or 0) > _WORTH_PACKING_BYTES
    if is_long and request.path.startswith(PREFIX) and takes_gzip():
        response.set_data(gzip.compress(response.get_data(), 1, mtime=0))
        response.content_encoding = "gzip"
    return response
