"""What every route that writes gets unasked: it can be sent again safely, and a stale save is refused."""

from collections.abc import Callable
from hashlib import blake2b

import msgspec
from flask import Response, request

from weathergage.core.errors import NotFound, NotOpen

from .api import Call, Route, as_json
from .store import receipts

#: Replies that announce something new, even if it is not in the database: a backup, a job.
_CREATED = (201, 202)


def once(call: Call, route: Route, answer: Callable[[], Response]) -> Response:
    """Answer a request that has a ``request_id``. Its receipt is stored in the same transaction as its change."""
    assert call.client is not None
    asked = [call.client.kind, call.client.origin, route.method, request.path, sorted(request.args.items())]
    key = blake2b(msgspec.json.encode(asked), digest_size=16).hexdigest()
    # A retry may come while the first request is still at work.
    with call.bridge.turns.taken(key), call.db.as_one():
        with call.db.reading() as connection:
            receipt = receipts.find(connection, key)
        if receipt is not None:
            return as_json(msgspec.Raw(receipt[1]), receipt[0])
        reply = answer()
        if call.db.is_writing or reply.status_code in _CREATED:
            with call.db.writing() as connection:
                receipts.keep(connection, key, reply.status_code, reply.get_data())
        return reply


def unless_stale(call: Call, read: Callable[[], Response], save: Callable[[], Response]) -> Response:
    """Replace what `read` gives, unless it has changed since the client read the ``version`` that it names."""
    with call.db.writing():
        if "version" in call.query and call.query["version"] != _version_now(read):
            raise NotOpen("changed_elsewhere")
        reply = save()
        reply.set_etag(_version_now(read))
        return reply


def versioned(reply: Response) -> Response:
    reply.set_etag(_version_of(reply))
    return reply


def _version_now(read: Callable[[], Response]) -> str:
    try:
        return _version_of(read())
    except NotFound:
        return ""


def _version_of(reply: Response) -> str:
    return blake2b(reply.get_data(), digest_size=12).hexdigest()
