"""The Flask application."""

import pkgutil
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from typing import Any

from flask import Flask, Response, request
from werkzeug.routing import Rule

from . import access, routes, writes
from .api import PREFIX, Bridge, Call, Route, Routes, as_json
from .problems import language, problem_for
from .store import devices, sample


class _LateRule(Rule):
    """Compiles the means to build its URL only if asked for one: for every route, that would slow the start."""

    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        compile_builder = partial(super()._compile_builder, append_unknown)
        return lambda rule, **values: compile_builder()(rule, **values)


@cache
def topics() -> list[Routes]:
    modules = (import_module(f"{routes.__name__}.{found.name}") for found in pkgutil.iter_modules(routes.__path__))
    return [module.routes for module in modules if hasattr(module, "routes")]


def create_app(bridge: Bridge) -> Flask:
    with bridge.db.writing() as connection:
        sample.furnish(connection)
        devices.free_orphaned_seats(connection)
    app = Flask(__name__, static_folder=None)
    app.url_rule_class = _LateRule
    app.url_map.merge_slashes = False
    endpoints: dict[str | None, Route] = {}
    declared = {(route.method, route.path): route for topic in topics() for route in topic.declared}
    for topic in topics():
        for route in topic.declared:
            endpoint = f"{route.method} {route.path} {route.in_api}"
            endpoints[endpoint] = route
            path = PREFIX + route.path if route.in_api else route.path
            app.add_url_rule(path, endpoint, _serving(bridge, route, declared), methods=[route.method])

    @app.before_request
    def guard() -> None:
        route = endpoints.get(request.endpoint)
        access.check_host_and_origin(bridge, route.access if route else "token")

    app.after_request(access.add_headers)
    app.register_error_handler(Exception, problem_for)
    return app


def _serving(bridge: Bridge, route: Route, declared: dict[tuple[str, str], Route]) -> Callable[..., Response]:
    reader, saver = declared.get(("GET", route.path)), declared.get(("PUT", route.path))
    has_versions = saver is not None and saver.replaces_whole

    def serve(**parameters: Any) -> Response:
        client = access.identify(bridge, route.access)
        call = Call(bridge, bridge.db, client, language(), route.read_query(), route.read_body())
        answer: Callable[[], Response] = partial(_reply, route, call, parameters)
        if has_versions and route is reader:
            return writes.versioned(answer())
        if has_versions and route is saver and reader is not None:
            answer = partial(writes.unless_stale, call, partial(_reply, reader, call, parameters), answer)
        return writes.once(call, route, answer) if route.can_be_retried and "request_id" in call.query else answer()

    return serve


def _reply(route: Route, call: Call, parameters: dict[str, Any]) -> Response:
    reply = route.view(call, **parameters)
    response = reply if isinstance(reply, Response) else as_json(reply, route.status)
    if call.leftovers:
        response.call_on_close(call.leftovers.clear)
    return response
