"""What a form asks while it is being filled in: how a scenario would start, and what is odd. Nothing is stored."""

from typing import Any, TypedDict

from weathergage import Match, Refusal, check
from weathergage.checking import warnings
from weathergage.core.errors import Invalid

from ..api import ID, OBJECT, Call, Routes, fields
from ..problems import FieldProblem, field_problems
from ._shared import definitions_for

routes = Routes(__name__)


class Preview(TypedDict):
    #: The GM's, or None while the scenario has problems.
    view: dict[str, Any] | None
    problems: list[FieldProblem]


class Warnings(TypedDict):
    warnings: list[FieldProblem]


@routes.post("/preview", body=fields("scenario", scenario=OBJECT, campaign=ID), harmless_twice=True)
def preview_scenario(call: Call) -> Preview:
    """The GM's view of a scenario at its start, or what is wrong with it."""
    try:
        match = Match.start(call.body["scenario"], 0, definitions_for(call))
    except Invalid as invalid:
        return {"view": None, "problems": field_problems(invalid.problems, call.lang)}
    return {"view": match.view(lang=call.lang), "problems": []}


@routes.post("/warnings", body=fields("document", document=OBJECT, campaign=ID), harmless_twice=True)
def list_warnings(call: Call) -> Warnings:
    """The warnings for a document. A draft that is not yet sound has none: /check says what it lacks."""
    definitions = definitions_for(call)
    try:
        document = check(call.body["document"], definitions)
    except Refusal:
        return {"warnings": []}
    return {"warnings": field_problems(warnings(document, definitions), call.lang)}
