"""What is odd but playable is said, by the command and to a set-up form."""

import json

from click.testing import CliRunner

from support.api import ok
from weathergage_bridge.cli import cli

UNIT = {"name": "Levy", "type": "infantry", "men": 100, "points": 1, "morale": "C"}
TOO_FEW = {
    "game": "mass_battle",
    "sides": [{"id": "blue", "army": {"name": "Few", "units": [UNIT]}}, {"id": "red", "army": "iron_horde"}],
}


def test_the_route_and_the_command_give_the_same_warnings(api, tmp_path):
    warnings = ok(api.post("/warnings", {"document": TOO_FEW}))["warnings"]
    assert warnings[0]["path"][:2] == ["sides", 0]
    (tmp_path / "few.json").write_text(json.dumps(TOO_FEW), encoding="utf-8")
    checked = CliRunner().invoke(cli, ["check", str(tmp_path / "few.json")])
    assert checked.exit_code == 0
    assert all(warning["message"] in checked.stderr for warning in warnings)
    assert ok(api.post("/warnings?lang=fr", {"document": TOO_FEW}))["warnings"] != warnings


def test_a_draft_that_is_not_yet_sound_has_none(api):
    assert ok(api.post("/warnings", {"document": {"game": "mass_battle"}})) == {"warnings": []}
