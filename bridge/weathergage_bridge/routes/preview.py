"""How a scenario would start, for a set-up form to draw while it is being filled in."""

from typing import Any, TypedDict

from weathergage import Match
from weathergage.core.errors import Invalid
from weathergage.core.wording import say

from ..api import ID, OBJECT, Call, Routes, fields
from ..store import campaigns
from .warnings import Oddity

routes = Routes(__name__)


class Preview(TypedDict):
    #: The GM's, or None while the scenario has problems.
    view: dict[str, Any] | None
    problems: list[Oddity]


@routes.post("/preview", body=fields("scenario", scenario=OBJECT, campaign=ID), harmless_twice=True)
def preview_scenario(call: Call) -> Preview:
    """The GM's view of a scenario at its start, or what is wrong with it. Nothing is stored."""
    with call.db.reading() as connection:
        definitions = campaigns.definitions(connection, call.body.get("campaign", campaigns.DEFAULT))
    try:
        match = Match.start(call.body["scenario"], 0, definitions)
    except Invalid as invalid:
        found = invalid.problems
        return {"view": None, "problems": [{"path": list(at), "message": say(what, call.lang)} for at, what in found]}
    return {"view": match.view(lang=call.lang), "problems": []}
