"""Over random chains of fights, plunder and ports of call, only the logbook's entries move money, hands or cargo."""

import random
import threading
import time
import uuid
from collections import Counter
from contextlib import ExitStack, suppress
from http.client import HTTPException

import pytest

from support.api import BridgeProcess, ok, order
from support.campaigns import (
    SAMPLE,
    SILK,
    TAR,
    logbook,
    merchantman_taken,
    on_a_route,
    party_ships,
    purse,
    review,
    take_back,
)  # fmt: skip


class Cruise:
    """A GM who clicks at random, and keeps their own account of what each entry should have moved."""

    def __init__(self, api, seed):
        self.api, self.chance, self.seen = api, random.Random(seed), Counter()
        self.voyage = on_a_route(api, legs=[{"to": f"Port {number}", "days": 1} for number in range(12)])
        self.start, self.moved = self.totals(), {}

    def totals(self):
        ships = party_ships(self.api).values()
        hands, tons = (sum(ship[name] for ship in ships) for name in ("hands", "tons"))
        return Counter(money=purse(self.api), hands=hands, tons=tons)

    def check(self):
        expected = self.start.copy()
        for entry in logbook(self.api):
            expected.update(self.moved.get(entry["id"], {}))
        assert self.totals() == expected
        if port := review(self.api, self.voyage).get("port"):
            afloat = {one["ship"]["id"]: (one["ship"]["hands"], one["ship"]["goods"]) for one in port["ships"]}
            assert afloat == {key: (ship["hands"], ship["goods"]) for key, ship in party_ships(self.api).items()}

    def send(self, path, body):
        """The first reply is lost, so the same request goes again."""
        self.api.post(path, body)
        return self.api.post(path, body)

    def write(self, kind, path, body, **moved):
        reply = self.send(f"{path}?request_id={uuid.uuid4().hex}", body)
        assert reply.status_code < 500
        self.seen[kind if reply.status_code < 300 else "refused"] += 1
        if reply.status_code < 300:
            self.moved[reply.json.get("done", reply.json)["id"]] = moved

    def fight(self):
        hands = party_ships(self.api)["petrel"]["hands"]
        dead, tons, share = self.chance.randint(0, 2), self.chance.choice([0, 10, 40]), self.chance.choice([0, 300])
        fight = merchantman_taken(self.api, self.voyage, hands=hands - dead, hull=200)
        fate = self.chance.choice(["prize", "prize", "ransom", "burn"])
        decision = {"key": 1, "fate": fate, "goods": [{"id": "silk", "size": tons}] if tons else []}
        decision |= {"prize_crew": self.chance.choice([4, 5, 19])} if fate == "prize" else {}
        self.write(
            fate,
            f"/games/{fight['id']}/handover",
            {"revision": fight["revision"], "decisions": [decision], "share": share},
            money=900 * (fate == "ransom") - share,
            hands=-dead,
            tons=SILK["size"] + TAR["size"] if fate == "prize" else tons,
        )

    def trade(self):
        state = review(self.api, self.voyage)
        if not state["port"]:
            return self.sail()
        offers = self.chance.choice(state["port"]["ships"])
        ship, works = offers["ship"], ["sell", "repair", "hands", "sell_ship"]
        quotes = [quote for quote in offers["quotes"] if quote["work"] in works[: 3 + (ship["id"] != "petrel")]]
        quote = self.chance.choice(quotes)
        sold = [lot["size"] for lot in ship["goods"] if quote.get("earns") and quote.get("lot") in (None, lot["id"])]
        terms = {name: quote[name] for name in ("work", "lot") if name in quote}
        return self.write(
            quote["work"],
            f"/games/{self.voyage['id']}/port/{ship['id']}",
            {"revision": state["revision"], **terms},
            money=quote["cost"] if quote.get("earns") else -quote["cost"],
            hands=quote.get("count", 0),
            tons=-sum(sold),
        )

    def sail(self):
        voyage = self.api.game(self.voyage)
        self.api.try_act(voyage, {"type": "put_in" if voyage["view"]["off_port"] else "auto"})

    def undo(self):
        self.api.post(f"/games/{self.voyage['id']}/undo", order(self.api.game(self.voyage)))

    def take_back(self):
        entry = self.chance.choice([entry for entry in logbook(self.api) if entry["id"] in self.moved][-2:] or [None])
        if entry and take_back(self.api, entry).status_code < 300:
            self.seen["taken back"] += 1

    def play(self, moves):
        for _ in range(moves):
            self.chance.choice([self.fight, *[self.trade] * 4, self.undo, self.take_back])()
            self.check()
        return self.seen


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 13))])
def test_through_retries_undo_and_taking_back(api, seed):
    seen = Cruise(api, seed).play(50)
    assert seen.total() >= 10
    if seed == 1:
        assert {"prize", "sell", "hands", "repair", "refused", "taken back"} <= seen.keys()
    assert ok(api.get(SAMPLE))["purse"] == sum(entry["money"] for entry in logbook(api))


@pytest.mark.long
def test_through_a_kill_in_the_middle_of_each_entry(tmp_path):
    with ExitStack() as bridges:
        running = [bridges.enter_context(BridgeProcess(tmp_path))]

        class Killed(Cruise):
            def send(self, path, body):
                def unanswered():
                    with suppress(OSError, HTTPException):
                        running[-1].api.post(path, body)

                asking = threading.Thread(target=unanswered)
                asking.start()
                time.sleep(self.chance.uniform(0, 0.15))
                running[-1].process.kill()
                running[-1].process.wait()
                asking.join()
                running.append(bridges.enter_context(BridgeProcess(tmp_path)))
                self.api = running[-1].api
                return self.api.post(path, body)

        assert Killed(running[0].api, 1).play(40).total() >= 10
