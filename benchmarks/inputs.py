"""The table's time: the clicks and the chat cards of a sea fight that a GM and four players play through the screens.

Before each of the GM's clicks, every player gives the order that the best bot would, unless it already stands. The
captain and the quartermaster are NPCs, and follow their own judgement.
"""

import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

from support.api import RunningBridge
from support.page import open_game, open_page, play
from support.sea_page import become, catch_up, claim
from weathergage_bridge.cards import gather, has_story

from .browser import chromium
from .figure import Figure

#: The helm comes first, since the others' best order depends on the course.
POSTS = ("helmsman", "gunner", "carpenter", "lookout")
SEEDS = range(1, 11)


@dataclass
class Count:
    #: By post, the orders given, each of which is one click; and those that differ from the one before.
    orders: Counter = field(default_factory=Counter)
    changes: Counter = field(default_factory=Counter)
    skips: int = 0
    cards: int = 0

    @property
    def inputs(self):
        return self.orders.total() + self.skips


def fight(api, gm, players, game, wait=catch_up):
    """Play a game to its end. `players` has a page for each post, and `wait` lets a page catch up with the game."""
    count, last = Count(), {}
    while not game["outcome"]:
        for post, page in players.items():
            wait(page, game)
            advised = page.locator(f"[data-post={post}] [data-advised][aria-pressed=false]")
            if advised.count():
                order = advised.first.get_attribute("title").splitlines()[0]
                play(page, advised.first)
                count.orders[post] += 1
                count.changes[post] += last.get(post, order) != order
                last[post] = order
                game = api.game(game)
        catch_up(gm, game)
        play(gm, "skip")
        count.skips += 1
        game = api.game(game)
    count.cards = sum(map(has_story, gather(api.events(game, "public"))))
    return count


def fights(browser, bridge, scenario):
    gm, players = open_page(browser, bridge), {post: open_page(browser, bridge, width=360) for post in POSTS}
    for seed in SEEDS:
        game = bridge.api.start(scenario, seed, shown=True)
        for post, page in players.items():
            claim(bridge.api, game, post, f"blue/ship1/{post}")
            become(page, post, game, polling=False)
        open_game(gm, game)
        yield fight(bridge.api, gm, players, bridge.api.game(game))
    for page in (gm, *players.values()):
        page.context.close()


def summary(counts):
    middle = {name: median(getattr(count, name) for count in counts) for name in ("inputs", "skips", "cards")}
    changes = {post: median(count.changes[post] for count in counts) for post in POSTS}
    told = ", ".join(f"{name} {value:g}" for name, value in (middle | changes).items())
    return middle, changes, f"medians of {len(counts)} fights, with each post's changes of order: {told}"


def run():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        bridge = RunningBridge(Path(scratch))
        try:
            middle, changes, basis = summary(list(fights(browser, bridge, "broadsides")))
            by_the_book, _changes, its_basis = summary(list(fights(browser, bridge, "duel")))
        finally:
            bridge.stop()
    return [
        Figure("inputs of the whole table in broadsides", middle["inputs"], "", 60, basis),
        Figure("chat cards in broadsides", middle["cards"], "", 16),
        Figure("changes of order by the player with fewest", min(changes.values()), "", 3, at_least=True),
        Figure("skips in duel", by_the_book["skips"], "", 14, its_basis),
    ]
