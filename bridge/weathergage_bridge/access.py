"""Who may speak to the bridge: the Host, the Origin and the token."""

import re
import secrets

from flask import Response, g, request

from weathergage.core.errors import NotAllowed

from .api import Access, Bridge
from .store import clients
from .store.clients import Client

_LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; frame-src blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
}


class NoToken(NotAllowed):
    """The caller has not said who it is."""


def foreign_origin() -> str:
    """The site that sent this request, unless it is the bridge's own page or not a page at all."""
    origin = request.headers.get("Origin", "")
    return "" if origin == f"http://{request.headers.get('Host')}" else origin


def check_host_and_origin(bridge: Bridge, access: Access) -> None:
    """A site that points its own name at 127.0.0.1 is known by its Host; any other by its Origin."""
    host = request.headers.get("Host", "")
    if not _LOCAL_HOST.fullmatch(host):
        raise NotAllowed("foreign_host", host=host[:80])
    origin = foreign_origin()
    if origin and access != "any_origin":
        with bridge.db.reading() as connection:
            if not clients.is_paired(connection, origin):
                raise NotAllowed("foreign_origin", origin=origin[:80])
    g.allowed_origin = origin


def bearer_token() -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token if scheme.lower() == "bearer" else ""


def identify(bridge: Bridge, access: Access) -> Client | None:
    if access in ("open", "any_origin"):
        return None
    token = bearer_token()
    if not token:
        raise NoToken("no_token")
    if bridge.script_token and secrets.compare_digest(token.encode(), bridge.script_token.encode()):
        client: Client | None = Client("script")
    else:
        with bridge.db.reading() as connection:
            client = clients.by_token(connection, token)
    # A token is good only from the site that it was given to.
    if client is None or foreign_origin() not in ("", client.origin):
        raise NoToken("bad_token")
    if access == "page" and client.kind == "vtt":
        raise NotAllowed("page_only")
    return client


def protect(response: Response, vary: str) -> None:
    """Add the headers that every reply has, on the GM's listener and the players' alike."""
    headers = response.headers
    headers.setdefault("Cache-Control", "no-store")
    headers.extend({"Vary": vary, "X-Content-Type-Options": "nosniff"})
    if response.mimetype == "text/html":
        headers.extend(PAGE_HEADERS)


def add_headers(response: Response) -> Response:
    protect(response, "Origin")
    headers = response.headers
    if origin := g.get("allowed_origin"):
        headers.extend({"Access-Control-Allow-Origin": origin, "Access-Control-Expose-Headers": "*"})
        if request.method == "OPTIONS":
            headers.extend({
                "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
                "Access-Control-Allow-Headers": "Authorization, Content-Type",
                "Access-Control-Allow-Private-Network": "true",
                "Access-Control-Max-Age": "600",
            })  # fmt: skip
    return response
