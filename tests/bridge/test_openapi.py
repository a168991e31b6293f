"""Schemathesis sends what the OpenAPI document allows, and what it forbids, to a bridge inside this process."""

import jsonschema
import msgspec
import pytest
import schemathesis
from flask import request, request_finished
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from support import tour
from support.api import TOKEN, ok
from weathergage_bridge.app import create_app, topics

PROMISED = {
    "/health": "get",
    "/openapi.json": "get",
    "/games": "post",
    "/games/{game_id}": "get",
    "/games/{game_id}/actions": "post",
    "/games/{game_id}/undo": "post",
    "/games/{game_id}/redo": "post",
    "/games/{game_id}/events": "get",
    "/games/{game_id}/print/{kind}.pdf": "get",
}


def test_the_document_needs_no_token_and_holds_the_public_routes_with_sound_schemas(api):
    document = ok(api.get("/openapi.json", headers={"Authorization": None}))
    assert document["openapi"] == "3.1.0"
    assert [path for path, method in PROMISED.items() if method not in document["paths"].get(path, {})] == []
    operations = [operation for path in document["paths"].values() for operation in path.values()]
    assert len({operation["operationId"] for operation in operations}) == len(operations)
    for operation in operations:
        assert operation["summary"], operation["operationId"]
        for body in operation.get("requestBody", {}).get("content", {}).values():
            jsonschema.Draft202012Validator.check_schema(body["schema"])


def test_each_reply_is_exactly_of_the_type_that_its_route_declares(api):
    declared = {f"{route.method} {route.path} True": route.reply_type for topic in topics() for route in topic.declared}
    met, misfits = set(), {}

    def compare(_app, response):
        if shape := declared.get(request.endpoint):
            met.add(request.endpoint)
            try:
                # Decoding drops any field that the type does not have.
                typed = msgspec.to_builtins(msgspec.json.decode(response.data, type=shape))
                dropped = tour.fields_of(response.json) - tour.fields_of(typed)
                # The party is a whole document, whose own schema describes it.
                if undeclared := sorted(name for name in dropped if not name.startswith("party.")):
                    misfits[request.endpoint] = undeclared
            except msgspec.ValidationError as error:
                misfits[request.endpoint] = str(error)

    with request_finished.connected_to(compare):
        tour.visit_everything(api)
    assert not misfits, str(misfits)
    assert len(met) > 40


@pytest.mark.parametrize("examples", [3, pytest.param(40, marks=pytest.mark.long)])
def test_no_request_gets_a_server_error(api, examples):
    schema = schemathesis.openapi.from_wsgi("/api/v1/openapi.json", create_app(api.bridge))
    # Made-up ids would nearly all stop at "not found", so half of the requests get real ones.
    games = [api.start(name, campaign="sample")["id"] for name in ("duel", "convoy", "passage", "chase", "heroes")]
    real = {
        "campaign": "sample", "kind": "ship", "document_id": "petrel", "ship_id": "petrel", "army_id": "royal_host",
        "person_id": ok(api.post("/campaigns/sample/people", {"name": "Ann"}))["id"], "what": "party",
    }  # fmt: skip
    operations = [result.ok() for result in schema.get_all_operations()]
    # These open a listener, which must never be at an address made up at random.
    operations = [one for one in operations if one.label not in ("POST /table", "POST /table/window")]
    statuses = set()
    for operation in sorted(operations, key=lambda operation: operation.method.upper() == "DELETE"):
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in GenerationMode])

        @settings(
            max_examples=examples,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(cases, st.booleans(), st.sampled_from(games))
        def send(case, made_up, game):
            if case.path_parameters and not made_up:
                known = real | {"game_id": game}
                case.path_parameters = {name: known.get(name, value) for name, value in case.path_parameters.items()}
            response = case.call(headers={"Authorization": f"Bearer {TOKEN}"})
            statuses.add(response.status_code)
            assert response.status_code < 500, response.text
            assert response.status_code < 400 or response.json()["code"]

        send()
    assert {200, 400, 404} <= statuses
