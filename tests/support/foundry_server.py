"""The server of the stand-in for Foundry: it serves the installed module and passes messages between tabs."""

import io
import json
import ssl
import sys
import threading
import traceback
import zipfile
from collections import defaultdict
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from urllib.parse import parse_qsl, urlsplit

from PIL import Image
from werkzeug.serving import generate_adhoc_ssl_context

CLIENT = Path(__file__).with_name("foundry_stand_in")
TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".png": "image/png"}


def installed(module_zip):
    """The files of a module's zip, by the paths at which Foundry serves them."""
    with zipfile.ZipFile(io.BytesIO(module_zip)) as archive:
        folder = json.loads(archive.read("module.json"))["id"]
        return {f"/modules/{folder}/{name}": archive.read(name) for name in archive.namelist()}


@cache
def _art():
    picture = io.BytesIO()
    Image.new("RGB", (400, 500), "teal").save(picture, "PNG")
    return {f"/art/{name}.png": picture.getvalue() for name in ("portrait", "token", "ship1")}


class StandInServer(ThreadingHTTPServer):
    """One world. `received` holds, by user id, every message that was sent to one of that user's tabs."""

    request_queue_size = 64

    def __init__(self, setup, module, *, https=False):
        super().__init__(("127.0.0.1", 0), _Handler)
        if https:
            context = generate_adhoc_ssl_context()
            self.socket = context.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.files = {f"/stand-in/{path.name}": path.read_bytes() for path in CLIENT.iterdir()}
        self.files["/game.html"] = self.files["/stand-in/index.html"]
        self.files["/setup"] = json.dumps(setup).encode()
        self.files |= module | _art()
        self.folders = {"worlds/stand-in"}
        self.uploads = {}
        self.received = defaultdict(list)
        #: Turn this off to play a Foundry that sends every emit to everyone.
        self.honours_recipients = True
        self.lock = threading.RLock()
        self.history = []
        self.tabs = {}
        self.crashes = []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A tab that closes mid-request is no error, but anything else is."""
        if not isinstance(sys.exception(), ConnectionError | ssl.SSLError):
            self.crashes.append(traceback.format_exc())

    def deliver(self, tab, message):
        user, stream = self.tabs[tab]
        line = json.dumps(message, ensure_ascii=False)
        self.received[user].append(line)
        with suppress(OSError):
            stream.write(f"data: {line}\n\n".encode())

    def announce_presence(self):
        for tab in self.tabs:
            self.deliver(tab, {"kind": "presence", "online": [user for user, _ in self.tabs.values()]})

    def route(self, message, sender, from_tab):
        message["sender"] = sender
        recipients = message.pop("recipients", None)
        if message["kind"] != "emit":
            self.history.append(message)
        for tab, (user, _) in self.tabs.items():
            is_addressed = recipients is None or user in recipients or not self.honours_recipients
            if message["kind"] != "emit" or (tab != from_tab and is_addressed):
                self.deliver(tab, message)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def parts(self):
        address = urlsplit(self.path)
        return address.path, dict(parse_qsl(address.query))

    def reply(self, status, body=b"", kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        path, query = self.parts()
        body = self.server.files.get(path) or self.server.uploads.get(path[1:])
        if path == "/stream":
            self.stream(query["user"], query["tab"])
        elif path.startswith("/browse/") and (parent := path.removeprefix("/browse/")) in self.server.folders:
            inside = [folder for folder in self.server.folders if folder.startswith(f"{parent}/")]
            self.reply(200, json.dumps({"dirs": inside}).encode())
        elif body is None:
            self.reply(404)
        else:
            self.reply(200, body, TYPES.get(PurePosixPath(path).suffix, "application/json"))

    def do_POST(self):
        path, query = self.parts()
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        verb, _, target = path[1:].partition("/")
        world, status = self.server, 200
        with world.lock:
            if verb == "send":
                world.route(json.loads(body), query["user"], query["tab"])
            elif str(PurePosixPath(target).parent) not in world.folders or target in world.folders:
                status = 400
            elif verb == "folder":
                world.folders.add(target)
            else:
                world.uploads[target] = body
        self.reply(status)

    def stream(self, user, tab):
        self.close_connection = True
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        world = self.server
        with world.lock:
            world.tabs[tab] = (user, self.wfile)
            for message in world.history:
                world.deliver(tab, message)
            world.announce_presence()
            world.deliver(tab, {"kind": "joined"})
        # The browser sends nothing more, so this returns when the tab goes.
        with suppress(OSError):
            self.rfile.read(1)
        with world.lock:
            del world.tabs[tab]
            world.announce_presence()
