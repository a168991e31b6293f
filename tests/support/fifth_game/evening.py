"""Plays the toy game through a bridge, in a copy of the source that lists it."""

import sys
from pathlib import Path

from support.api import RunningBridge, ok
from support.pdf import pdf_text

bridge = RunningBridge(Path(sys.argv[1]))
api = bridge.api
assert "regatta" in [game["id"] for game in ok(api.get("/catalogue"))["games"]]
game = api.undo(api.act(api.start("buoys"), {"type": "run"}, "blue"))
assert game["view"] == {"made": {"blue": 0, "red": 0}}
assert "Made good" in pdf_text(api.get(f"/games/{game['id']}/print/kit.pdf").data)
while not game["outcome"]:
    game = api.act(game, game["choices"][0]["action"])
ok(api.get(f"/games/{game['id']}/handover"))
ok(api.get("/openapi.json"))
print(game["outcome"]["reason"])
bridge.stop()
