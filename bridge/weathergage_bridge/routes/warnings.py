"""What is odd in a document that can be played all the same."""

from typing import TypedDict

from weathergage import Refusal, check
from weathergage.checking import warnings
from weathergage.core.wording import say

from ..api import ID, OBJECT, Call, Routes, fields
from ..store import campaigns

routes = Routes(__name__)


class Oddity(TypedDict):
    path: list[str | int]
    message: str


class Warnings(TypedDict):
    warnings: list[Oddity]


@routes.post("/warnings", body=fields("document", document=OBJECT, campaign=ID), harmless_twice=True)
def list_warnings(call: Call) -> Warnings:
    """The warnings for a document. A draft that is not yet sound has none: /check says what it lacks."""
    with call.db.reading() as connection:
        definitions = campaigns.definitions(connection, call.body.get("campaign", campaigns.DEFAULT))
    try:
        document = check(call.body["document"], definitions)
    except Refusal:
        return {"warnings": []}
    found = warnings(document, definitions)
    return {"warnings": [{"path": list(path), "message": say(what, call.lang)} for path, what in found]}
