"""A GM's client for the bridge, in process or over HTTP, and real bridges to aim it at."""

import json
import os
import re
import subprocess
import sys
import threading
import uuid
from http.client import HTTPConnection

from flask import Response
from waitress import wasyncore

from weathergage_bridge.api import Bridge
from weathergage_bridge.server import Server, listen, page_link
from weathergage_bridge.store.database import Database

TOKEN = "token-for-tests"


class Api:
    """Paths are under /api/v1 unless they start with two slashes. Replies are Flask responses."""

    def __init__(self, send, bridge=None):
        self._send = send
        self.bridge = bridge

    def request(self, method, path, body=None, *, data=None, headers=None):
        sent = {"Authorization": f"Bearer {TOKEN}"}
        if body is not None:
            data = json.dumps(body).encode()
        if data is not None:
            sent["Content-Type"] = "application/json" if body is not None else "application/octet-stream"
        sent = {name: value for name, value in (sent | (headers or {})).items() if value is not None}
        return self._send(method, path[1:] if path.startswith("//") else f"/api/v1{path}", data, sent)

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, json=None, **options):
        return self.request("POST", path, json, **options)

    def put(self, path, json=None, **options):
        return self.request("PUT", path, json, **options)

    def patch(self, path, json=None, **options):
        return self.request("PATCH", path, json, **options)

    def delete(self, path, json=None, **options):
        return self.request("DELETE", path, json, **options)

    def start(self, scenario, seed=1, **more):
        return ok(self.post("/games", {"scenario": scenario, "seed": seed, **more}))

    def game(self, game, seat="gm"):
        return ok(self.get(f"/games/{game['id']}?seat={seat}"))

    def try_act(self, game, action, seat="gm"):
        return self.post(f"/games/{game['id']}/actions", order(game, seat=seat, action=action))

    def act(self, game, action, seat="gm"):
        return ok(self.try_act(game, action, seat))

    def undo(self, game, **more):
        return ok(self.post(f"/games/{game['id']}/undo", order(game, **more)))

    def redo(self, game):
        return ok(self.post(f"/games/{game['id']}/redo", order(game)))

    def events(self, game, seat="gm", after=0):
        page = ok(self.get(f"/games/{game['id']}/events?seat={seat}&after={after}"))
        return page["events"] + (self.events(game, seat, page["cursor"]) if page["more"] else [])

    def approve(self, code):
        """What the GM does on the bridge's page, for the VTT that shows this code."""
        asker = next(one for one in ok(self.get("/clients"))["waiting"] if one["code"] == code)
        ok(self.post(f"/clients/{asker['id']}/approve", {}))

    def pair(self, origin):
        """The token of a VTT at that origin, once it has asked and been approved."""
        headers = {"Authorization": None, "Origin": origin}
        asked = ok(self.post("/pair", {"name": "Foundry"}, headers=headers))
        self.approve(asked["code"])
        return ok(self.post("/pair", {"secret": asked["secret"]}, headers=headers))["token"]


def order(game, **more):
    return {"request_id": uuid.uuid4().hex, "revision": game["revision"], **more}


def ok(response):
    assert response.status_code < 300, response.get_data(as_text=True)
    return response.json


def in_process(app, bridge):
    client = app.test_client()
    return Api(lambda method, path, data, headers: client.open(path, method=method, data=data, headers=headers), bridge)


def sender(port, source="127.0.0.1"):
    """Each `source` of 127.0.0.x counts as another device's address, on Linux."""

    def send(method, path, data, headers):
        connection = HTTPConnection("127.0.0.1", port, timeout=120, source_address=(source, 0))
        try:
            connection.request(method, path, data, headers)
            reply = connection.getresponse()
            return Response(reply.read(), reply.status, reply.getheaders())
        finally:
            connection.close()

    return send


def over_http(port, bridge=None):
    return Api(sender(port), bridge)


class RunningBridge:
    """The real server in a thread of this process. It can be stopped, and started again on the same port and data."""

    token = TOKEN

    def __init__(self, folder):
        self.folder, self.port = folder, 0
        self.start()

    def start(self):
        self.bridge = Bridge(Database(self.folder), TOKEN)
        listener = listen(self.port)
        self._server, self.port = Server(self.bridge, listener), listener.getsockname()[1]
        self.app, self.url = self._server.app, f"http://127.0.0.1:{self.port}"
        self.api = over_http(self.port, self.bridge)
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def page_url(self):
        return page_link(self.bridge, self.port)

    def stop(self):
        if self._thread.is_alive():
            waitress = self._server.waitress
            waitress.task_dispatcher.shutdown()
            # The loop ends once its map is empty. Closing from inside it would shut the trigger's pipe, to which
            # this thread may not have written yet.
            channels = dict(waitress._map)
            waitress.trigger.pull_trigger(lambda: (channels.update(waitress._map), waitress._map.clear()))
            self._thread.join(30)
            wasyncore.close_all(channels, ignore_all=True)
            self.bridge.close()


class BridgeProcess:
    """The real command in a process of its own."""

    def __init__(self, folder, *, command=(sys.executable, "-m", "weathergage_bridge"), options=(), **popen):
        self.process = subprocess.Popen(
            [*command, "--port", "0", "--data", str(folder), "--no-browser", *options],
            env=os.environ | {"WEATHERGAGE_TOKEN": TOKEN, "WEATHERGAGE_LANG": "en"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
            **popen,
        )
        #: What it printed, up to its link.
        self.said, link = "", None
        for line in self.process.stdout:
            self.said += line
            if link := re.search(r"http://127\.0\.0\.1:(\d+)/#key=\S*", line):
                break
        assert link, "the bridge ended without printing its link"
        self.link, self.port = link[0], int(link[1])
        self.api = over_http(self.port)

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
