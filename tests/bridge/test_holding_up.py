"""No game can hold up another, however long its rules take."""

import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import islice

import pytest

from support.api import ok
from support.campaigns import SAMPLE
from weathergage.games import game_class
from weathergage_bridge.store import claims

AUTO = {"type": "auto"}


@pytest.fixture
def stall(monkeypatch):
    """Makes one of a battle's methods wait until it is let go."""
    reached, let_go = threading.Event(), threading.Event()

    def at(method):
        original = getattr(game_class("mass_battle"), method)
        stalled = lambda *asked: (reached.set(), let_go.wait(100), original(*asked))[-1]  # noqa: E731
        monkeypatch.setattr(game_class("mass_battle"), method, stalled)
        return reached, let_go

    yield at
    let_go.set()


@pytest.mark.parametrize("method", ["auto", "view"])
def test_other_games_play_on_while_one_is_stuck_and_is_asked_for_again_and_again(bridge, stall, method):
    api, battle, voyage = bridge.api, bridge.api.start("field"), bridge.api.start("crossing")
    reached, let_go = stall(method)
    with ThreadPoolExecutor(21) as pool:
        move = pool.submit(api.try_act, battle, AUTO)
        assert reached.wait(60)
        reloads = [pool.submit(api.get, f"/games/{battle['id']}") for _ in range(20)]
        assert {done.result().json["code"] for done in islice(as_completed(reloads, 60), 18)} == {"game_busy"}
        assert api.act(voyage, AUTO)["revision"] == 1
        ok(api.post(f"{SAMPLE}/logbook", {"title": "Still here"}))
        assert not move.done()
        let_go.set()
        assert ok(move.result())["revision"] == 1


def test_a_move_is_worked_out_again_if_a_seat_was_taken_meanwhile(bridge, stall):
    api, battle = bridge.api, bridge.api.start("field")
    reached, let_go = stall("auto")
    with ThreadPoolExecutor(1) as pool:
        move = pool.submit(api.try_act, battle, AUTO)
        assert reached.wait(60)
        with api.bridge.db.writing() as connection:
            claims.give(connection, battle["id"], "blue", "ann", "Ann")
        let_go.set()
        moved = ok(move.result())
    assert moved | {"events": []} == api.game(battle) | {"events": []}
