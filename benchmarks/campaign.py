"""A long campaign: opening it, exporting it, and refusing a zip bomb on the way in."""

import io
import tempfile
import time
import zipfile
from itertools import cycle, islice

from support.api import BridgeProcess, ok
from support.campaigns import SAMPLE, hand_over, upload

from .figure import Figure

GAMES = 200
#: All that the page asks for to show the party, then the logbook, then the last game.
OPENING = ("/campaigns", SAMPLE, "/catalogue?campaign=sample", "/games?campaign=sample", f"{SAMPLE}/logbook")


def play(api):
    """Each game gets three moves and an end, and is handed over."""
    for scenario in islice(cycle(["crossing", "duel", "chase", "field"]), GAMES):
        game = api.start(scenario, campaign="sample")
        for move in ("auto", "auto", "auto", "end"):
            game = game if game["outcome"] else api.act(game, {"type": move})
        hand_over(api, game)
    return game


def bomb():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 2**29)
    return packed.getvalue()


def timed(work):
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def run() -> list[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        with BridgeProcess(folder) as bridge:
            last = play(bridge.api)
        with BridgeProcess(folder) as bridge:
            api = bridge.api
            opening, _ = timed(lambda: [ok(api.get(path)) for path in (*OPENING, f"/games/{last['id']}")])
            exporting, file = timed(lambda: api.get(f"{SAMPLE}/export").data)
            importing, _ = timed(lambda: ok(api.post("/campaigns/import", upload(file))))
            body = upload(bomb())
            refusing, reply = timed(lambda: api.post("/import/army", body))
    assert reply.status_code == 413
    basis = f"just restarted; export {exporting:.1f} s, {len(file) / 2**20:.1f} MB; import {importing:.1f} s"
    return [
        Figure(f"Opening a campaign of {GAMES} games", opening, " s", 1, basis),
        Figure("Refusing a workbook that unpacks to 512 MB", refusing, " s", 1),
    ]
