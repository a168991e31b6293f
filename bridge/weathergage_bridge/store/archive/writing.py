"""Exporting a campaign."""

import gzip
import io
import sqlite3
from collections.abc import Iterator
from hashlib import blake2b
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Raw, Struct

from weathergage.core import limits
from weathergage.core.data import FORMAT, Json
from weathergage.core.errors import TooLarge

from .. import campaigns, claims, events, games, logbook, pictures, pins, states
from ..rows import from_json
from .records import Character, Document, Event, Game, Logged, Picture, Pinned, Scenario, State, most_unpacked


def export(connection: Connection, campaign: str) -> bytes:
    head = {"format": FORMAT, "kind": "campaign", "id": campaign, "name": campaigns.name_of(connection, campaign)}
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=5, mtime=0) as file:
        file.write(msgspec.json.encode(head) + b"\n")
        file.writelines(msgspec.json.encode(record) + b"\n" for record in _records(connection, campaign))
        unpacked = file.tell()
    if packed.tell() > limits.CAMPAIGN_BYTES or unpacked > most_unpacked(packed.tell()):
        raise TooLarge("export_too_large", megabytes=limits.CAMPAIGN_BYTES // 2**20)
    return packed.getvalue()


def _records(connection: Connection, campaign: str) -> Iterator[Struct]:
    for row in connection.execute("SELECT * FROM documents WHERE campaign = ? ORDER BY rowid", (campaign,)):
        yield Document(pictures.read_whole(connection, row["body"].encode()), row["binned"], bool(row["was_in_party"]))
    for person, players in claims.players(connection, campaign).items():
        yield from (Character(person, **player) for player in players)
    sets: dict[str, int] = {}
    pool: dict[bytes, int] = {}
    for row in connection.execute("SELECT * FROM games WHERE campaign = ? ORDER BY rowid", (campaign,)):
        yield _game(connection, row)
        if scenario := games.scenario_of(connection, games.record_of(row)):
            yield Scenario(scenario)
        for (digest,) in connection.execute("SELECT digest FROM game_pictures WHERE game = ?", (row["id"],)):
            yield Picture(pictures.read(connection, digest))
        for state in connection.execute("SELECT * FROM states WHERE game = ? ORDER BY revision", (row["id"],)):
            if state["definitions"] not in sets:
                sets[state["definitions"]] = len(sets)
                yield _pinned(connection, state["definitions"], pool)
            place = {name: state[name] for name in ("revision", "parent", "stage", "logged")}
            body = Raw(states.unpacked(connection, row["id"], state["body"]))
            yield State(**place, pinned=sets[state["definitions"]], body=body)
        for event, retracted in events.everything(connection, row["id"]):
            yield Event(event["id"], retracted, event)
    yield from map(Logged, logbook.lines(connection, campaign))


def _game(connection: Connection, row: sqlite3.Row) -> Game:
    def rows(query: str) -> list[Any]:
        return [tuple(found) for found in connection.execute(query, (row["id"],))]

    columns: Json = {name: row[name] for name in Game.__struct_fields__ if name not in ("jumps", "claims")}
    columns |= {"title": from_json(row["title"]), "redo": from_json(row["redo"]), "shown": bool(row["shown"])}
    return Game(
        **columns,
        jumps=rows("SELECT revision, head FROM jumps WHERE game = ? ORDER BY revision"),
        claims=rows("SELECT seat, user, name, held FROM claims WHERE game = ? ORDER BY rowid"),
    )


def _pinned(connection: Connection, digest: str, pool: dict[bytes, int]) -> Pinned:
    documents: list[Json | int] = []
    for document in pins.documents(connection, digest):
        key = blake2b(msgspec.json.encode(document), digest_size=16).digest()
        documents.append(pool.get(key, document))
        pool.setdefault(key, len(pool))
    return Pinned(documents)
