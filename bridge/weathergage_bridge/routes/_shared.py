"""What the routes share: the campaign or game that a request names, uploads, shapes of figures, and wording."""

import base64
from typing import TypeVar, cast

from weathergage import Match
from weathergage.core.data import Json
from weathergage.core.definitions import Definitions
from weathergage.core.errors import BadInput
from weathergage.core.wording import as_name, render, text

from ..api import Call
from ..store import campaigns, games
from ..store.games import Record

Reply = TypeVar("Reply")

MONEY: Json = {"type": "number", "minimum": -(10**12), "maximum": 10**12}
#: A file's bytes in base 64, since every host can send JSON and not all can send anything else.
UPLOAD: Json = {"type": "string", "contentEncoding": "base64"}


def definitions_for(call: Call) -> Definitions:
    """Those of the ``campaign`` in a request's body or query, or else of the default one."""
    with call.db.reading() as connection:
        return campaigns.definitions(connection, (call.body or call.query).get("campaign", campaigns.DEFAULT))


def saved_game(call: Call, game_id: str, revision: int | None = None) -> tuple[Record, Match]:
    """A game under its present title: as it stands, or as it stood at a revision."""
    with call.db.reading() as connection:
        record = games.find(connection, game_id)
        match = games.load(connection, record, revision)
    match.title = record.title
    return record, match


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
