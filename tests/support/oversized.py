"""One request just over each limit, and the bombs, for a bridge of our own that runs under a memory cap."""

import base64
import gzip
import io
import json
import struct
import sys
import zipfile
import zlib

import openpyxl

from support.api import BridgeProcess
from support.campaigns import upload

MEGABYTE = 2**20
SHIP = {"name": "Tern", "hull": "sloop"}
UNIT = {"name": "Levy", "type": "infantry", "men": 100, "points": 1, "morale": "C"}


def capped_bridge(folder):
    """A bridge that the system would stop at 1 GB of memory, where the system can."""
    if sys.platform != "linux":
        return BridgeProcess(folder)
    capping = "import resource; resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))"
    return BridgeProcess(
        folder, command=(sys.executable, "-c", f"{capping}; from weathergage_bridge.cli import main; main()")
    )


def _zip_bomb():
    """A real workbook whose sheet unpacks to 200 MB."""
    sound, bomb = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(sound)
    with zipfile.ZipFile(sound) as source, zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target:
        for name in source.namelist():
            with target.open(name, "w") as entry:
                entry.write(source.read(name))
                for _ in range(200 if name.endswith("sheet1.xml") else 0):
                    entry.write(b" " * MEGABYTE)
    return bomb.getvalue()


def _image_bomb():
    """A real PNG of 900 million pixels, in about 100 KB."""

    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    header, pixels = struct.pack(">IIBBBBB", 30_000, 30_000, 1, 0, 0, 0, 0), zlib.compress(bytes(3_751 * 30_000))
    png = b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
    return "data:image/png;base64," + base64.b64encode(png).decode()


def _fight(game, ships, **more):
    sides = [
        {"id": side, "ships": [{"ship": SHIP}] * count} for side, count in zip(("blue", "red"), ships, strict=True)
    ]
    return {"scenario": {"game": game, "sides": sides, **more}}


def requests():
    """For each limit: the path, the body, and words that the refusal must hold."""
    voyage = {"game": "voyage", "days": 1001, "ships": [{"ship": "petrel"}]}
    rows = "name,type,men,points,morale\n" + "Levy,infantry,100,1,C\n" * 2_001
    cases = {
        "a request": ("/games", {"scenario": "x" * 5 * MEGABYTE}, "5 MB"),
        "a file": ("/import/army", upload(b"x" * (5 * MEGABYTE + 1)), "5 MB"),
        "a zip bomb": ("/import/army", upload(_zip_bomb()), "50 MB"),
        "a gzip bomb": ("/campaigns/import", upload(gzip.compress(b" " * 20 * MEGABYTE) * 100), "200 MB"),
        "an image bomb": ("/print", {"kind": "ship", "document": SHIP | {"picture": _image_bomb()}}, "pixels"),
        "nesting": ("/check", {"document": json.loads('{"a":' * 40 + "1" + "}" * 40)}, "32 levels"),
        "a name": ("/check", {"document": SHIP | {"name": "x" * 201}}, "200"),
        "dice": ("/check", {"document": SHIP | {"naval_grid": {"firepower": "1001d6"}}}, "1000 dice"),
        "a fleet": ("/check", {"document": {"ships": [SHIP] * 501}}, "500"),
        "a fleet to generate": ("/forces", {"request": {"profile": "pirates", "count": 501}}, "500"),
        "a fight on the grid": ("/games", _fight("naval_grid", (21, 20)), "20"),
        "an abstract fight": ("/games", _fight("naval_abstract", (21, 20)), "40"),
        "an army": ("/check", {"document": {"units": [UNIT] * 2_001}}, "2000"),
        "an army to import": ("/import/army", {"text": rows}, "2000"),
        "a board": ("/games", _fight("naval_grid", (1, 1), chart={"width": 201, "height": 20}), "200"),
        "a voyage": ("/games", {"scenario": voyage}, "1000"),
        "runs": ("/odds", {"scenario": "duel", "runs": 1_000_001}, "1,000,000"),
    }
    return {name: (path, json.dumps(body).encode(), words) for name, (path, body, words) in cases.items()}


def send(bridge, path, body):
    return bridge.api.post(path, data=body, headers={"Content-Type": "application/json"})
