import copy

import pytest

from weathergage import Refusal, check
from weathergage.core.definitions import bundled
from weathergage.core.reading import read_json, read_json_file

SHIP = {"kind": "ship", "name": "Tern", "hull": "sloop"}


def refusal_of(document):
    with pytest.raises(Refusal) as caught:
        check(document)
    assert caught.value.message("fr") != caught.value.message("en")
    return caught.value.message()


def test_every_bundled_definition_is_valid_and_says_where_it_comes_from():
    documents = list(bundled())
    assert len(documents) > 50
    for document in documents:
        assert check(document) == document
        assert document["origin"] in ("source", "weathergage"), document["id"]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"morale": "high"}, 'morale: must be a whole number, not "high"'),
        ({"morale": 50.0}, "morale: must be a whole number"),
        ({"morale": True}, "morale: must be a whole number"),
        ({"morale": 101}, "morale: must be at most 100"),
        ({"damage": float("nan")}, "damage: must be a number"),
        ({"name": "x" * 201}, "name: can have at most 200 characters"),
        ({"name": {"en": "Tern"}}, "name › fr: this is missing"),
        ({"name": {"$": "core.yes"}}, "name › "),
        ({"id": "tern\n"}, "id: "),
        ({"moral": 3}, "moral: there is no such field"),
        ({"hull": "raft"}, "hull: There is no hull called “raft”. Choose from: brigantine"),
        ({"naval_grid": {"speed": "2d"}}, "naval_grid › speed: “2d” is not a dice expression"),
        ({"crew": [{"name": "A"}, {"name": 3}]}, "crew › 2 › name: must be a text or an object"),
        ({"kind": "boat"}, "kind: boat is not allowed"),
        ({"kind": ["ship"]}, "kind: "),
        ({"format": 99}, "format 99 by a newer Weathergage"),
    ],
)
def test_a_problem_names_its_place_and_its_remedy(change, expected):
    assert expected in refusal_of(SHIP | change)


def test_the_kind_can_be_left_out_when_a_field_gives_it_away():
    assert check({"name": "Tern", "hull": "sloop"})["kind"] == "ship"
    assert "kind: this is missing" in refusal_of({"name": "Tern"})
    assert "must be a JSON object" in refusal_of([SHIP])


def test_a_pack_may_refer_to_its_own_entries_and_places_their_problems():
    hull = copy.deepcopy(bundled().get("hull", "sloop")) | {"id": "raft"}
    ship = SHIP | {"id": "tern", "hull": "raft"}
    assert check({"kind": "pack", "entries": [ship, hull]})["entries"] == [ship, hull]
    assert "entries › 1 › hull: There is no hull" in refusal_of({"kind": "pack", "entries": [ship]})


@pytest.mark.parametrize(
    ("raw", "code"),
    [
        (b'{"a": 1,}', "bad_json"),
        (b"", "bad_json"),
        (b'{"a": NaN}', "bad_number"),
        (b"[1e999]", "bad_number"),
        (b"[" + b"9" * 5000 + b"]", "bad_number"),
        (b"[" * 33 + b"]" * 33, "too_deep"),
        (b"[" * 100_000, "too_deep"),
        (b'{"\\ud800": 1}', "bad_character"),
        (b" " * (5 * 2**20 + 1), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_unreadable_json_is_refused(raw, code):
    with pytest.raises(Refusal) as caught:
        read_json(raw)
    assert caught.value.code == code


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_is_read_as_editors_save_it(encoding):
    assert read_json_file('{"name": "Cœur d’été"}'.encode(encoding)) == {"name": "Cœur d’été"}


def test_nesting_up_to_the_limit_is_read():
    assert read_json(b"[" * 32 + b"1" + b"]" * 32)
