"""Devices for the players' listener. Listeners here bind to loopback, or inside a namespace that the test made."""

import json
import multiprocessing
import threading
from contextlib import contextmanager

from support.api import ok, order
from weathergage_bridge.store import devices
from weathergage_bridge.store.database import Reader
from weathergage_bridge.table import errands
from weathergage_bridge.table.app import PREFIX, create_app
from weathergage_bridge.table.limits import Limit
from weathergage_bridge.table.pulse import Pulse
from weathergage_bridge.table.visit import Messenger, PlayersTable

LOOPBACK = "127.0.0.1"


class Device:
    """Paths are under the listener's prefix unless they start with two slashes. Replies are Flask responses."""

    def __init__(self, send, token=None):
        self.send, self.token = send, token

    def request(self, method, path, body=None, **headers):
        sent = {"Authorization": self.token and f"Bearer {self.token}", "Content-Type": "application/json"} | headers
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        sent = {name: value for name, value in sent.items() if value is not None}
        return self.send(method, path[1:] if path.startswith("//") else PREFIX + path, data, sent)

    def get(self, path, **headers):
        return self.request("GET", path, **headers)

    def post(self, path, body, **headers):
        return self.request("POST", path, body, **headers)

    def game(self, game):
        return ok(self.get(f"/relay/games/{game['id']}"))

    def try_act(self, game, action, **more):
        return self.post(f"/relay/games/{game['id']}/actions", order(game, action=action, **more))


def open_table(api, port=0):
    return ok(api.post("/table", {"address": LOOPBACK, "port": port}))


def code_of(api):
    if invitation := ok(api.get("/table"))["invitation"]:
        return invitation["code"]
    with api.bridge.db.reading() as connection:
        return devices.setting(connection, "code")


def ask(api, send, name, **asked):
    """A device that has asked to join."""
    token = ok(Device(send).post("/join", {"code": code_of(api), "kind": "phone", "name": name} | asked))["token"]
    device = Device(send, token)
    device.id = ok(api.get("/table"))["devices"][-1]["id"]
    return device


def join(api, send, name, **asked):
    """A device that the GM has admitted."""
    device = ask(api, send, name, **asked)
    ok(api.post(f"/table/devices/{device.id}/admit", {}))
    return device


def roles(api, send):
    return [role["id"] for role in ok(Device(send).post("/welcome", {"code": code_of(api)}))["roles"]]


@contextmanager
def in_process(bridge, *, limited=False):
    """The listener's application with no socket and no process, its errands going down a real pipe."""
    with bridge.db.writing() as connection:
        devices.change_code(connection)
    near, far = multiprocessing.Pipe()
    runner = threading.Thread(target=errands.run_all, args=(bridge, near, set()))
    runner.start()
    reader = Reader(bridge.db.folder)
    table = PlayersTable(reader, Messenger(far), Pulse(reader), frozenset({"http://localhost"}))
    for name in () if limited else ("strangers", "joining", "reading", "moves"):
        setattr(table.limits, name, Limit(each=(1e9, 0), in_all=(1e9, 0)))
    client = create_app(table).test_client()
    try:
        yield lambda method, path, data, headers: client.open(path, method=method, data=data, headers=headers)
    finally:
        far.close()
        runner.join()
        reader.close()
