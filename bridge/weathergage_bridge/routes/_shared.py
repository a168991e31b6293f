"""What the routes share: the campaign that a request names, uploads, the shapes of figures, and wording a reply."""

import base64
from typing import TypeVar, cast

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.errors import BadInput
from weathergage.core.wording import as_name, render, text

from ..api import Call
from ..store import campaigns

Reply = TypeVar("Reply")

MONEY: Json = {"type": "number", "minimum": -(10**12), "maximum": 10**12}
#: A file's bytes in base 64, since every host can send JSON and not all can send anything else.
UPLOAD: Json = {"type": "string", "contentEncoding": "base64"}


def definitions_for(call: Call) -> Definitions:
    """Those of the ``campaign`` in a request's body or query, or else of the default one."""
    with call.db.reading() as connection:
        return campaigns.definitions(connection, (call.body or call.query).get("campaign", campaigns.DEFAULT))


def upload_limit(file_bytes: int) -> int:
    """The size of a request that holds a file of so many bytes."""
    return file_bytes * 4 // 3 + 2**16


def uploaded_file(body: Json) -> bytes:
    """A request's ``data``, or else its pasted ``text``."""
    try:
        return base64.b64decode(body["data"], validate=True) if "data" in body else body.get("text", "").encode()
    except ValueError:
        raise BadInput("importing.bad_upload") from None


def labelled(shape: Json, key: str) -> Json:
    """A refusal then calls the field what its screen does."""
    return shape | {"x-label": as_name(text(key))}


def worded(call: Call, reply: Reply) -> Reply:
    return cast(Reply, render(reply, call.lang))
