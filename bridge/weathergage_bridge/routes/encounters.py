"""Whole sea fights to order. Nothing here is saved: the client holds the scenario and its recipe."""

from typing import TypedDict

from weathergage.core.data import Json
from weathergage.core.definitions import Definitions, bundled
from weathergage.core.schemas import schema
from weathergage.core.wording import render, text
from weathergage.generate.encounters import EncounterOrder
from weathergage.generate.encounters.describing import describe
from weathergage.generate.encounters.order import REQUEST
from weathergage.generate.encounters.staging import situations_for
from weathergage.generate.encounters.tuning import USUAL_RUNS

from ..api import FLAG, ID, Call, Routes, fields
from ..force_shapes import ForceChoice
from ..jobs import Job, JobReply, finished, started
from ._shared import definitions_for

routes = Routes(__name__)


class EncounterOptions(TypedDict):
    goals: list[ForceChoice]
    #: By goal.
    situations: dict[str, list[ForceChoice]]


@routes.get("/encounters/options")
def list_encounter_options(call: Call) -> EncounterOptions:
    """The goals and situations that can be ordered. ``/forces/options`` has the difficulties and the factions."""
    goals = schema("encounter.shared.json#/$defs/goal")["x-options"]
    names = schema("encounter.shared.json#/$defs/situation")["x-options"]
    return {
        "goals": [{"id": key, "name": name[call.lang]} for key, name in goals.items()],
        "situations": {
            goal: [{"id": one["id"], "name": names[one["id"]][call.lang]} for one in situations_for(goal, bundled())]
            for goal in goals
        },
    }


@routes.post("/encounters", body=fields("request", request={"$ref": REQUEST}, measure=FLAG, campaign=ID), status=202)
def order_encounter(call: Call) -> JobReply:
    """Make a whole sea fight. The job's result has its `scenario`, its `odds`, and a `recipe` that gives it again.

    With `measure` false it is done at once, and has no odds.
    """
    definitions = definitions_for(call)
    order, lang, title = EncounterOrder(call.body["request"], definitions), call.lang, text("odds.encounter_job")
    if not call.body.get("measure", True):
        return finished(call, title, _described(order.unmeasured(), definitions, lang))
    job = Job(title, USUAL_RUNS, (call.body, lang, definitions.digest))
    return started(call, job, lambda workers: _described(order.fill(workers), definitions, lang))


def _described(encounter: Json, definitions: Definitions, lang: str) -> Json:
    return encounter | {"description": render(describe(encounter, definitions), lang)}
