"""What each release offered to programs is offered still: routes, parameters, reply fields, commands and flags."""

import pytest

from support import tour
from support.api import RunningBridge
from support.formats import FIXTURES, read

every_release = pytest.mark.parametrize(
    "released", [pytest.param(read(path), id=path.parent.name) for path in sorted(FIXTURES.glob("*/offered.json.gz"))]
)
_FLOORS, _CEILINGS = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    bridge = RunningBridge(tmp_path_factory.mktemp("tour"))
    yield tour.offered(bridge.api)
    bridge.stop()


def narrowings(old, new, place):
    """The ways in which a schema refuses what an older one allowed."""
    if new is None:
        yield f"{place} is gone"
        return
    if "anyOf" in new:
        for shape in old.get("anyOf", [old]):
            if all(any(narrowings(shape, branch, place)) for branch in new["anyOf"]):
                yield f"{place} has lost a shape"
        return
    if not _types(old) <= _types(new):
        yield f"{place} has another type"
    if "enum" in new and not all(option in new["enum"] for option in old.get("enum", [object()])):
        yield f"{place} has lost an option"
    yield from (f"{place} now needs {name}" for name in new.get("required", ()) if name not in old.get("required", ()))
    yield from (f"{place} has a higher {key}" for key in _FLOORS if key in new and new[key] > old.get(key, -1e99))
    yield from (f"{place} has a lower {key}" for key in _CEILINGS if key in new and new[key] < old.get(key, 1e99))
    for name, inner in old.get("properties", {}).items():
        yield from narrowings(inner, new.get("properties", {}).get(name), f"{place}.{name}")
    if "items" in old:
        yield from narrowings(old["items"], new.get("items", {}), f"{place}[]")


def _types(schema):
    found = schema.get("type", ["null", "boolean", "integer", "number", "string", "array", "object"])
    types = {found} if isinstance(found, str) else set(found)
    return types | {"integer"} if "number" in types else types


def test_a_narrower_schema_is_noticed():
    old = {"type": "object", "properties": {"a": {"enum": [1, 2]}, "b": {"type": "integer", "maximum": 9}, "c": {}}}
    new = {
        "type": "object",
        "required": ["a"],
        "properties": {"a": {"enum": [1]}, "b": {"type": "string", "maximum": 8}},
    }
    assert len(list(narrowings(old, new, "body"))) == 5


@every_release
def test_routes_take_the_same_requests(released, ours):
    assert sorted(set(released["routes"]) - set(ours["routes"])) == []
    for name, old in released["routes"].items():
        new = ours["routes"][name]
        assert (new["gives"], new["is_open"]) == (old["gives"], old["is_open"]), name
        assert [found for part in ("query", "body") for found in narrowings(old[part], new[part], part)] == [], name


@every_release
def test_replies_have_lost_no_field(released, ours):
    lost = {route: sorted(set(fields) - set(ours["replies"][route])) for route, fields in released["replies"].items()}
    assert {route: fields for route, fields in lost.items() if fields} == {}


@every_release
def test_commands_take_the_same_flags(released, ours):
    for command, flags in released["commands"].items():
        offered = ours["commands"][command]
        assert [flag for flag in flags if flag not in offered] == [], command
        for flag, new in offered.items():
            old = flags.get(flag, {"choices": [], "required": False})
            assert old["required"] or not new["required"], (command, flag)
            assert not new["choices"] or set(old["choices"]) <= set(new["choices"]), (command, flag)
