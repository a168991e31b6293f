"""The players' listener as the real process, on loopback."""

import random
import re
import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPException

import psutil
import pytest

from support.api import TOKEN, BridgeProcess, RunningBridge, ok, order, sender
from support.campaigns import refused
from support.table import LOOPBACK, Device, join, open_table, roles
from weathergage_bridge.table import limits

AUTO = {"type": "auto"}


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_listening(port):
    return any(one.status == "LISTEN" and one.laddr.port == port for one in psutil.net_connections("tcp"))


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    bridge = RunningBridge(tmp_path_factory.mktemp("table"))
    assert ok(bridge.api.get("/table"))["invitation"] is None
    port = open_table(bridge.api)["port"]
    yield bridge.api, sender(port), port
    bridge.stop()
    assert not is_listening(port)


def test_none_of_the_gms_routes_answers_there_whatever_the_token(table):
    api, send, _port = table
    real = {"game_id": api.start("duel")["id"], "campaign": "sample", "kind": "ship", "document_id": "petrel"}
    ann, paths = join(api, send, "Ann"), ok(api.get("/openapi.json"))["paths"]
    asked = [
        (method.upper(), re.sub(r"{(\w+)}", lambda name: real.get(name[1], "x"), path))
        for path in paths
        for method in paths[path]
    ]
    assert len(asked) > 90
    for device in (Device(send), ann, Device(send, TOKEN)):
        for method, path in asked:
            # Beyond its allowance a device is refused for that, which would show nothing.
            while (reply := device.request(method, f"//api/v1{path}", {})).status_code == 429:
                time.sleep(0.1)
            assert (reply.status_code, reply.json["code"]) == (404, "table.no_such_route"), path
    assert Device(send, TOKEN).get("/me").status_code == 401
    assert api.get("/games", headers={"Authorization": f"Bearer {ann.token}"}).status_code == 401
    assert Device(send).get("//").status_code == 200
    for path in ("//static/panels/app.js", "//table/static/page/main.js", "//table/static/panels/../page/main.js"):
        assert Device(send).get(path).status_code == 404


def test_a_waiting_request_hears_of_a_move_and_of_its_own_removal(table):
    api, send, _port = table
    game, bob = api.start("crossing"), join(api, send, "Bob")
    with ThreadPoolExecutor(1) as pool:
        news = pool.submit(bob.get, f"/me?seen={ok(bob.get('/me'))['version']}")
        until(lambda: ok(api.get("/table"))["devices"][-1]["connected"])
        assert not news.done()
        api.act(game, AUTO)
        news = pool.submit(bob.get, f"/me?seen={ok(news.result(15))['version']}")
        ok(api.delete(f"/table/devices/{bob.id}"))
        assert news.result(15).status_code == 401


def test_connections_held_open_make_way_for_a_players(table):
    api, send, port = table
    cy = join(api, send, "Cy")
    with ExitStack() as held:
        idle = [
            held.enter_context(socket.create_connection((LOOPBACK, port), 30))
            for _ in range(limits.CONNECTIONS_AN_ADDRESS + 1)
        ]
        assert ok(cy.get("/me"))["admitted"]
        assert idle[0].recv(1) == b""


def test_the_players_window_has_a_listener_and_a_token_of_its_own(table):
    api, _send, port = table
    game, links = api.start("duel"), [ok(api.post("/table/window", {}))["link"] for _ in range(2)]
    (own_port, old), (_port, token) = (
        re.fullmatch(r"http://127.0.0.1:(\d+)/#window=(.+)", one).groups() for one in links
    )
    window = Device(sender(int(own_port)), token)
    assert int(own_port) != port
    assert (window.game(game)["seat"], refused(window.try_act(game, AUTO))) == ("public", "table.only_watches")
    assert Device(window.send, old).get("/me").status_code == 401


def test_the_table_closes_and_opens_again_with_its_devices_and_a_busy_port_is_named(table):
    api, send, port = table
    di = join(api, send, "Di")
    with socket.create_server((LOOPBACK, 0)) as other:
        assert refused(api.post("/table", {"address": LOOPBACK, "port": other.getsockname()[1]})) == "table.port_busy"
    assert ok(api.delete("/table"))["invitation"] is None
    assert not is_listening(port)
    assert ok(api.post("/table", {"address": LOOPBACK}))["port"] == port
    assert ok(di.get("/me"))["admitted"]


@pytest.mark.parametrize("kills", [1, pytest.param(20, marks=pytest.mark.long)])
def test_a_tap_during_a_kill_of_the_bridge_counts_once(tmp_path, kills):
    chooser, acknowledged, tap, ann, port = random.Random(1), 0, None, None, 0
    for life in range(kills + 1):
        options = ["--table", LOOPBACK, "--table-port", str(port), "--table-url", "https://Table.example/crew/"]
        with BridgeProcess(tmp_path, options=options) as bridge:
            assert "https://table.example/crew and type the code" in bridge.said
            if ann is None:
                game, port = bridge.api.start("crossing"), ok(bridge.api.get("/table"))["port"]
                ann = join(bridge.api, sender(port), "Ann", role=roles(bridge.api, sender(port))[0])
                ok(ann.get("/me", Host="table.example", Origin="https://table.example"))
            killer = threading.Timer(chooser.uniform(0, 0.05), bridge.process.kill)
            for count in range(1 if life == kills else 500):
                tap = tap or order(game, action={"type": "attempt", "text": f"Try {acknowledged}"})
                try:
                    reply = ann.post(f"/relay/games/{game['id']}/actions", tap)
                except (OSError, HTTPException):
                    break
                assert reply.status_code in (200, 429, 504)
                if reply.status_code == 200:
                    acknowledged, tap = acknowledged + 1, None
                if count == 0 and life < kills:
                    killer.start()
            if life == kills:
                tried = [re.search(r"Try (\d+)", event["text"]) for event in bridge.api.events(game)]
                assert [int(found[1]) for found in tried if found] == list(range(acknowledged))
        until(lambda port=port: not is_listening(port))
