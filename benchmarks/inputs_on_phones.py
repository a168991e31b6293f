"""The fights of `benchmarks.inputs` again, with each player on a touch phone that has joined the table once."""

import tempfile
from pathlib import Path

from support.api import RunningBridge
from support.page import open_game, open_page
from support.phones import admit_the_last, ask_as, caught_up, open_phone
from support.table import open_table

from . import inputs
from .browser import chromium
from .figure import Figure


def fights(browser, bridge):
    api, gm, phones = bridge.api, open_page(browser, bridge), {}
    link, seats = open_table(api)["invitation"]["link"], api.start("broadsides")["seats"]
    for post in inputs.POSTS:
        phones[post] = open_phone(browser, link)
        ask_as(phones[post], post, next(seat["person"] for seat in seats if seat["id"] == f"blue/ship1/{post}"))
        admit_the_last(api)
    for seed in inputs.SEEDS:
        open_game(gm, game := api.start("broadsides", seed))
        yield inputs.fight(api, gm, phones, game, wait=caught_up)


def run():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        bridge = RunningBridge(Path(scratch))
        try:
            middle, changes, basis = inputs.summary(list(fights(browser, bridge)))
        finally:
            bridge.stop()
    return [
        Figure("inputs of the whole table in broadsides, on phones", middle["inputs"], "", 60, basis),
        Figure("chat cards in those fights", middle["cards"], "", 16),
        Figure("changes of order by the phone with fewest", min(changes.values()), "", 3, at_least=True),
    ]
