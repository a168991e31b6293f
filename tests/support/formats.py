"""What a release stored, kept as a fixture. At a release, run ``python -m support.formats NAME`` in ``tests``."""

import gzip
import json
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from support import campaigns, evening, own_evening, stored_texts, tour
from support.api import TOKEN, RunningBridge, in_process, ok
from weathergage import Match
from weathergage_bridge.api import Bridge
from weathergage_bridge.app import create_app
from weathergage_bridge.store import backups
from weathergage_bridge.store.database import Database

FIXTURES = Path(__file__).parents[1] / "formats" / "fixtures"
RICH = FIXTURES / "1-rich"


def contents(api, campaign):
    """What must come through: all that does not depend on a release's wording."""
    found = {"logbook": [entry["id"] for entry in campaigns.logbook(api, f"/campaigns/{campaign}")]}
    for kind, entries in ok(api.get(f"/catalogue?campaign={campaign}"))["kinds"].items():
        for entry in filter(lambda entry: entry["own"], entries):
            found[f"{kind} {entry['id']}"] = campaigns.document(api, kind, entry["id"], f"/campaigns/{campaign}")
    for listed in ok(api.get(f"/games?campaign={campaign}"))["games"]:
        game = api.game(listed)
        found[f"game {game['id']}"] = {
            "revision": game["revision"],
            "result": game["outcome"] and game["outcome"]["result"],
            "pending": bool(game["pending"]),
            "events": [event["id"] for event in api.events(game)],
            "holders": {seat["id"]: players for seat in game["seats"] if (players := _players_of(seat))},
            "values": {
                value["key"]: value["value"] for value in ok(api.get(f"/games/{game['id']}/controls"))["values"]
            },
        }
    return found


def _players_of(seat):
    """A phone is known to one bridge only, so its seat does not travel in an export."""
    return [holder for holder in seat["holders"] if not holder["user"].startswith("device-")]


def boxes(api, code):
    """What a sheet with this code asks to have typed back: by value, the number of its box and what it held."""
    printed = ok(api.get(f"/paper/{code}"))
    values = ok(api.get(f"/games/{printed['game']}/controls?revision={printed['revision']}"))["values"]
    return {value["key"]: [value["box"], value["value"]] for value in values}


def _besides(bridge):
    """What `contents` does not see."""
    api = bridge.api
    paired, revoked = evening.pair(api), evening.pair(api, "https://gone.example")
    ok(api.delete(f"/clients/{ok(api.get('/clients'))['paired'][-1]['id']}"))
    under_way = [game for game in ok(api.get("/games?campaign=sample"))["games"] if api.game(game)["can_redo"]]
    codes = [f"{game['id'][:6].upper()}-{revision}" for game in under_way for revision in (1, game["revision"])]
    return {
        "bin": sorted(item["key"] for item in ok(api.get("/bin?campaign=sample"))["items"]),
        "purse": campaigns.purse(api),
        "paired": paired,
        "revoked": revoked,
        "sheets": {code: boxes(api, code) for code in codes},
    }


def _write(path, data):
    path.write_bytes(gzip.compress(json.dumps(data).encode(), mtime=0))


def read(path):
    return json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())


def data_folder(fixture, folder):
    """A data folder as that release left it."""
    folder.mkdir(exist_ok=True)
    (folder / "weathergage.sqlite").write_bytes(gzip.decompress((fixture / "database.sqlite.gz").read_bytes()))
    return folder


@contextmanager
def opened(fixture, folder):
    """The GM's client for a bridge, with no socket, on a copy of that release's data."""
    with closing(Bridge(Database(data_folder(fixture, folder)), TOKEN)) as bridge:
        yield in_process(create_app(bridge), bridge)


def schema_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.execute("SELECT name, sql FROM sqlite_master WHERE sql > ''"))


def main(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        bridge = RunningBridge(Path(scratch) / "tour")
        _write(folder / "offered.json.gz", tour.offered(bridge.api))
        bridge.stop()
        bridge = RunningBridge(Path(scratch) / "evening")
        api = bridge.api
        for part in (evening.make_house_rules, evening.play_each_game, evening.fill_the_bin):
            part(api)
        besides = {"phone": own_evening.play(api), **_besides(bridge)}
        _write(folder / "besides.json.gz", besides)
        _write(folder / "contents.json.gz", contents(api, "sample"))
        (folder / "campaign.weathergage").write_bytes(api.get("/campaigns/sample/export").data)
        (folder / "pack.json").write_bytes(api.post("/campaigns/sample/pack/export", {}).data)
        copy = bridge.folder / "backups" / f"{backups.take(bridge.bridge.db)}.sqlite"
        (folder / "database.sqlite.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
        bridge.stop()
    _write(folder / "texts.json.gz", stored_texts.gather())
    for scenario in (*evening.SCENARIOS, *own_evening.BUNDLED):
        match = Match.start(scenario, 1)
        match.apply("gm", evening.AUTO)
        seat = next(seat.id for seat in match.seats() if seat.claimable)
        match.apply(seat, {"type": "attempt", "text": "Un sort"})
        match.apply("gm", {"type": "dice", "who": "everyone"})
        while not match.pending:
            match.apply("gm", evening.AUTO)
        (folder / f"match-{scenario}.json").write_bytes(match.save())


if __name__ == "__main__":
    main(FIXTURES / sys.argv[1])
