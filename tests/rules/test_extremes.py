"""No definition that is accepted can freeze play, odds or printing."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from weathergage.core.definitions import bundled

TESTS = Path(__file__).parents[1]
SCENARIOS = sorted(bundled().all("scenario"))


@pytest.mark.skipif(sys.platform == "win32", reason="the caps are POSIX's")
@pytest.mark.parametrize(
    ("scenario", "seeds"),
    [
        *((scenario, "0") for scenario in ("crossing", "duel")),
        *(pytest.param(scenario, "1,2,3,4", marks=pytest.mark.long) for scenario in SCENARIOS),
    ],
)
def test_extreme_but_valid_definitions_start_play_print_and_cancel_their_odds(scenario, seeds):
    command = [sys.executable, "-m", "support.extremes", scenario, seeds]
    done = subprocess.run(command, cwd=TESTS, capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    assert [len(json.loads(line)) >= 3 for line in done.stdout.splitlines()] == [True] * len(seeds.split(","))
