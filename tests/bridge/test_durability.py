"""Nothing lost: kills, a full disk, a locked or damaged database, and many clients at once. All on loopback."""

import random
import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from itertools import count

import pytest

from support.api import BridgeProcess, ok, order
from weathergage import Match, Refusal
from weathergage.core.events import told as told_to
from weathergage_bridge.store import backups
from weathergage_bridge.store.database import FILE_NAME, Database

AUTO, SKIP = {"type": "auto"}, {"type": "skip"}
LONG_VOYAGE = {"game": "voyage", "days": 1000, "ships": [{"ship": "petrel"}]}


class Evening:
    """A client that goes round many games, and adds people to the party, keeping what was acknowledged."""

    SCENARIOS = (LONG_VOYAGE, "broadsides", "passage", "ford", "convoy", "heroes", "chase", "siege", "narrows")

    def __init__(self):
        self.games, self.moves, self.people = {}, {}, []
        self._requests = self._every_request()
        self._unanswered = next(self._requests)

    def send(self, api):
        """The request that was cut off is sent again as it was, as a client would."""
        self._unanswered = self._requests.send(ok(api.post(*self._unanswered)))

    def _every_request(self):
        for number in count():
            scenario = self.SCENARIOS[number % len(self.SCENARIOS)]
            game = yield f"/games?request_id=game{number}", {"scenario": scenario, "seed": number}
            self.games[game["id"]], moves = (scenario, number), self.moves.setdefault(game["id"], [])
            seat = next(seat["id"] for seat in game["seats"] if seat["claimable"])
            attempt, deny = {"type": "attempt", "text": "A spell", "seat": seat}, {"type": "deny", "seat": seat}
            for action in (attempt, deny, SKIP, {"type": "note", "text": f"#{number}"}, AUTO, SKIP):
                if not game["outcome"]:
                    game = yield f"/games/{game['id']}/actions", order(game, action=action)
                    moves.append(action)
            if number < 100:
                yield f"/campaigns/sample/people?request_id=person{number}", {"name": f"Hand {number}"}
                self.people.append(f"Hand {number}")


@pytest.mark.parametrize("kills", [4, pytest.param(200, marks=pytest.mark.long)])
def test_after_a_kill_everything_acknowledged_is_there_and_nothing_twice(tmp_path, kills):
    chooser, evening = random.Random(1), Evening()
    for _ in range(kills):
        with BridgeProcess(tmp_path) as bridge:
            evening.send(bridge.api)
            threading.Timer(chooser.uniform(0, 0.08), bridge.process.kill).start()
            with pytest.raises((OSError, HTTPException)):
                for _ in range(5_000):
                    evening.send(bridge.api)
    with BridgeProcess(tmp_path) as bridge:
        api = bridge.api
        evening.send(api)
        assert {game["id"] for game in ok(api.get("/games?campaign=default"))["games"]} == set(evening.games)
        names = [person["name"] for person in ok(api.get("/campaigns/sample/people"))["people"]]
        assert sorted(name for name in names if name.startswith("Hand ")) == sorted(evening.people)
        for key, moves in evening.moves.items():
            game, replayed = api.game({"id": key}), Match.start(*evening.games[key])
            told = told_to(replayed.events, "gm", "en") + [
                event for move in moves for event in replayed.act("gm", move)
            ]
            assert (game["revision"], game["view"]) == (len(moves), replayed.view())
            assert [event["text"] for event in api.events(game)] == [event["text"] for event in told]


def test_eight_clients_on_one_game_leave_a_log_that_explains_the_state(bridge):
    game = bridge.api.act(bridge.api.start(LONG_VOYAGE), {"type": "cast_off"})

    def client(number):
        chooser, done = random.Random(number), []
        for _ in range(20):
            seat = chooser.choice(["gm", "party/ship1/helmsman", "party/ship1/lookout"])
            seen = bridge.api.game(game, seat)
            action = seen["choices"][0]["action"] if seen["choices"] else {"type": "lookout"}
            reply = bridge.api.try_act(seen, action, seat)
            assert reply.status_code in (200, 409), reply.text
            if reply.status_code == 200:
                done.append((reply.json["revision"], seat, action))
        return done

    with ThreadPoolExecutor(8) as pool:
        done = sorted(one for many in pool.map(client, range(8)) for one in many)
    replayed = Match.start(LONG_VOYAGE, 1)
    told = replayed.act("gm", {"type": "cast_off"})
    for _revision, seat, action in done:
        replayed.apply(seat, action)
        told += told_to(replayed.events, "gm", "en")
    assert [revision for revision, _seat, _action in done] == list(range(2, len(done) + 2))
    assert bridge.api.game(game)["view"] == replayed.view()
    assert [event["text"] for event in bridge.api.events(game)] == [event["text"] for event in told]


def test_fifty_games_at_once_each_end_up_where_they_would_alone(bridge):
    scenarios = ["crossing", "duel", "chase", "field", "kraken"]

    def table(seed):
        game = bridge.api.start(scenarios[seed % 5], seed)
        for _ in range(3):
            game = game if game["outcome"] else bridge.api.act(game, AUTO)
        return game

    with ThreadPoolExecutor(50) as pool:
        played = list(pool.map(table, range(50)))
    for seed, game in enumerate(played):
        alone = Match.start(scenarios[seed % 5], seed)
        told = [event["text"] for event in told_to(alone.events, "gm", "en")]
        told += [event["text"] for _ in range(game["revision"]) for event in alone.act("gm", AUTO)]
        assert (game["view"], [event["text"] for event in bridge.api.events(game)]) == (alone.view(), told)


def test_a_full_disk_is_named_and_loses_nothing(api):
    game = api.start(LONG_VOYAGE)
    with api.bridge.db.alone() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    for _ in range(100):
        reply = api.try_act(game, AUTO)
        if reply.status_code != 200:
            break
        game = reply.json
    assert (reply.status_code, reply.json["code"]) == (503, "disk_full")
    assert api.game(game)["view"] == game["view"]
    connection.execute("PRAGMA max_page_count = 1000000")
    assert api.act(game, AUTO)["revision"] == game["revision"] + 1


def test_a_locked_database_is_named_and_play_goes_on_afterwards(api):
    game = api.start("crossing")
    with api.bridge.db.alone() as connection:
        connection.execute("PRAGMA busy_timeout = 10")
    with closing(sqlite3.connect(api.bridge.db.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "Another program has locked" in api.try_act(game, AUTO).json["detail"]
    assert api.act(game, AUTO)["revision"] == 1


def test_a_second_bridge_on_the_same_data_is_refused(api):
    with pytest.raises(Refusal, match="already running"):
        Database(api.bridge.db.folder)


@pytest.mark.parametrize("offset", [0, 8192])
def test_a_damaged_database_is_named_kept_and_restored_from_the_last_sound_backup(bridge, offset):
    game = bridge.api.act(bridge.api.start("crossing"), AUTO)
    backups.take(bridge.bridge.db)
    (bridge.folder / "backups" / f"{backups.take(bridge.bridge.db)}.sqlite").write_bytes(b"rot" * 999)
    bridge.stop()
    with (bridge.folder / FILE_NAME).open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 20_000)
    with pytest.raises(Refusal, match=r"is damaged\. Start Weathergage with --restore"):
        Database(bridge.folder)
    with BridgeProcess(bridge.folder, options=["--restore"]) as restored:
        assert restored.api.game(game)["view"] == game["view"]
    assert list(bridge.folder.glob(f"replaced-*-{FILE_NAME}"))


def test_a_database_from_a_newer_weathergage_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as newer:
        newer.executescript("CREATE TABLE later (x); PRAGMA user_version = 99")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(Refusal, match="format 99 by a newer Weathergage"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_restoring_while_running_tells_pollers_and_can_itself_be_taken_back(api):
    db, saved = api.bridge.db, api.act(api.start("crossing"), AUTO)
    name = backups.take(db)
    later = api.act(saved, AUTO)
    backups.restore(db, name)
    restored = api.game(saved)
    (notice,) = api.events(saved, after=later["events"][-1]["id"])
    assert (restored["view"], restored["revision"]) == (saved["view"], later["revision"] + 1)
    assert saved["events"][-1]["id"] < notice["retracts_from"] <= later["events"][0]["id"]
    assert api.try_act(later, AUTO).json["code"] == "stale"
    backups.restore(db, backups.listed(db)[0]["name"])
    assert api.game(saved)["view"] == later["view"]


def test_backups_keep_the_newest_and_the_last_of_each_day(api):
    folder = api.bridge.db.folder / "backups"
    folder.mkdir(exist_ok=True)
    for day in range(1, 13):
        for hour in (10, 20):
            (folder / f"202001{day:02}-{hour}0000-000000.sqlite").touch()
    backups.take(api.bridge.db)
    kept = Counter(backup["name"][:8] for backup in backups.listed(api.bridge.db)[1:])
    assert kept == {"20200112": 2, "20200111": 2} | {f"202001{day:02}": 1 for day in range(6, 11)}
