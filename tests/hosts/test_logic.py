"""The hosts' logic that needs no browser, under Node's own test runner."""

import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("script", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda path: path.name)
def test_under_node(script):
    run = subprocess.run(["node", script], capture_output=True, text=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
