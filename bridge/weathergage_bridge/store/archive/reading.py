"""Importing a campaign that was exported."""

import gzip
import io
import secrets
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection
from typing import Any

import msgspec
from msgspec import Struct

from weathergage.campaign.party import party_of
from weathergage.checking import check, schema_name
from weathergage.core import limits
from weathergage.core.data import FORMAT, Json
from weathergage.core.definitions import bundled
from weathergage.core.errors import BadInput, Invalid, Refusal, TooLarge
from weathergage.core.events import told
from weathergage.core.reading import read_json
from weathergage.core.schemas import validate
from weathergage.core.wording import LANGUAGES, render
from weathergage.games import game_class

from .. import campaigns, claims, devices, events, games, logbook, pictures, pins, soundness, states
from ..rows import insert
from .records import Character, Document, Event, Game, Id, Logged, Picture, Pinned, Scenario, State, most_unpacked


class _SavedGame(Struct):
    game: str


_RECORD = msgspec.json.Decoder(Document | Character | Pinned | Game | Scenario | Picture | State | Event | Logged)


def import_whole(connection: Connection, packed: bytes) -> str:
    """Add the campaign in a file beside those that are there, and return its id. Any fault raises a `Refusal`."""
    if len(packed) > limits.CAMPAIGN_BYTES:
        raise TooLarge("too_large", megabytes=limits.CAMPAIGN_BYTES // 2**20)
    if not packed.startswith(b"\x1f\x8b"):
        raise BadInput("campaign.not_an_export")
    number = 1
    try:
        lines = _lines(packed)
        arrival = _Arrival(connection, read_json(next(lines, b"")))
        for number, line in enumerate(lines, start=2):  # noqa: B007 - the refusal names it
            arrival.add(_RECORD.decode(line))
        arrival.finish()
    except Refusal as refusal:
        if refusal.code in ("newer_format", "too_large", "campaign.not_an_export"):
            raise
        raise BadInput("campaign.damaged_export", record=number) from refusal
    except _FAULTS as error:
        raise BadInput("campaign.damaged_export", record=number) from error
    return arrival.campaign


#: How a file that was cut short or edited shows itself: in unpacking, in its shape, or once the rules read it.
_FAULTS = (
    OSError, EOFError, zlib.error, msgspec.MsgspecError, sqlite3.IntegrityError, RecursionError, LookupError,
    TypeError, ValueError, AttributeError, ArithmeticError,
)  # fmt: skip


def _lines(packed: bytes) -> Iterator[bytes]:
    with gzip.GzipFile(fileobj=io.BytesIO(packed)) as file:
        while line := file.readline(limits.UNPACKED_BYTES + 1):
            if len(line) > limits.UNPACKED_BYTES or file.tell() > most_unpacked(len(packed)):
                raise TooLarge("too_large", megabytes=limits.CAMPAIGN_BYTES // 2**20)
            yield line


class _Arrival:
    """A campaign on its way in. Its games keep their ids, unless this bridge has them already."""

    def __init__(self, connection: Connection, head: Any) -> None:
        if not isinstance(head, dict) or head.get("kind") != "campaign":
            raise BadInput("campaign.not_an_export")
        if head["format"] > FORMAT:
            raise BadInput("newer_format", found=head["format"], known=FORMAT)
        validate(head["name"], "common.json#/$defs/name")
        self.connection = connection
        self.campaign = campaigns.create(connection, head["name"], msgspec.convert(head["id"], Id))
        self.pool: list[Json] = []
        #: The digest of each set of definitions.
        self.sets: list[str] = []
        self.ids: dict[str, str] = {}
        self.games: list[Game] = []
        #: Those of the last game.
        self.revisions: set[int] = set()
        self.events: list[tuple[Json, int | None]] = []

    def add(self, record: Struct) -> None:
        """Each kind of record has a method named after it."""
        getattr(self, f"add_{type(record).__name__.lower()}")(record)

    def add_document(self, record: Document) -> None:
        body = _fitting(record.body)
        place = {"campaign": self.campaign, "kind": body["kind"], "id": body["id"]}
        kept = {"body": pictures.lean(self.connection, body), "binned": record.binned}
        insert(self.connection, "documents", **place, **kept, was_in_party=record.was_in_party)

    def add_character(self, record: Character) -> None:
        claims.take_character(self.connection, self.campaign, record.person, record.user, record.name)

    def add_pinned(self, record: Pinned) -> None:
        documents = []
        for entry in record.documents:
            if not isinstance(entry, int):
                self.pool.append(_fitting(entry))
            documents.append(self.pool[entry if isinstance(entry, int) else -1])
        self.sets.append(pins.store(self.connection, documents))

    def add_game(self, game: Game) -> None:
        self._close_game()
        validate(game.title, "common.json#/$defs/name")
        game_class(game.game)
        taken = self.connection.execute("SELECT 1 FROM games WHERE id = ?", (game.id,)).fetchone()
        key = self.ids[game.id] = secrets.token_hex(6) if taken else game.id
        game.id = key
        self.games.append(game)
        history = (game.revision, game.head, game.barrier, game.floor, tuple(game.redo), game.seating)
        games.add(self.connection, games.Record(key, self.campaign, game.game, game.title, game.shown, *history))
        # The file's own logbook says when it began.
        logbook.remove(self.connection, self.campaign, key)
        for revision, head in game.jumps:
            insert(self.connection, "jumps", game=key, revision=revision, head=head)
        for seat, user, name, held in game.claims:
            insert(self.connection, "claims", game=key, seat=seat, user=user, name=name, held=held)

    def add_scenario(self, record: Scenario) -> None:
        games.keep_scenario(self.connection, self.games[-1].id, _fitting(record.body))

    def add_picture(self, record: Picture) -> None:
        pictures.store(self.connection, record.body.encode())

    def add_state(self, state: State) -> None:
        """The rules do not read it yet: one state that they cannot show must not cost the GM the whole campaign."""
        game, body = self.games[-1], bytes(state.body)
        follows = state.parent in self.revisions if self.revisions else (state.revision, state.parent) == (0, None)
        saved = msgspec.json.decode(body, type=_SavedGame)
        if not follows or state.revision > game.revision or saved.game != game.game:
            raise ValueError(state.revision)
        self.revisions.add(state.revision)
        states.add(
            self.connection, game.id, body, revision=state.revision, parent=state.parent, stage=state.stage,
            logged=state.logged, definitions=self.sets[state.pinned],
        )  # fmt: skip

    def add_event(self, event: Event) -> None:
        told([event.body | {"unless": []}], event.body["see"][0], "en")
        if self.events and self.events[-1][0]["revision"] != event.body["revision"]:
            self._store_events()
        self.events.append((event.body | {"id": event.id}, event.retracted))

    def _store_events(self) -> None:
        events.put_back(self.connection, self.games[-1].id, self.events)
        self.events = []

    def add_logged(self, record: Logged) -> None:
        line = record.line
        for link in line.links.values():
            # A game that was deleted for good must not be mistaken for one of this bridge's.
            link.id = self.ids.get(link.id, "")
        if line.entry is None:
            line.id = line.links["game"].id
        elif (line.is_a("handover") or line.is_a("encounter")) and "game" not in line.links:
            raise ValueError(line.id)
        for lang in LANGUAGES:
            render(msgspec.to_builtins(line), lang)
        logbook.insert(self.connection, self.campaign, line)

    def _close_game(self) -> None:
        if not self.games:
            return
        game = self.games[-1]
        if not {game.head, game.floor, *(head for head, _undone_at in game.redo)} <= self.revisions:
            raise ValueError(game.head)
        self.revisions = set()
        self._store_events()
        games.save(self.connection, games.find(self.connection, game.id))
        row = (game.updated, game.binned, game.id)
        self.connection.execute("UPDATE games SET updated = ?, binned = ? WHERE id = ?", row)

    def finish(self) -> None:
        self._close_game()
        devices.free_orphaned_seats(self.connection)
        known = campaigns.definitions(self.connection, self.campaign)
        for document in (party_of(known), *known.all("ship").values()):
            with _whatever_its_size():
                check(document, known)


def _fitting(document: Json) -> Json:
    if bundled().all(document["kind"]).get(document.get("id", "")) != document:
        with _whatever_its_size():
            validate(document, schema_name(document["kind"], document.get("game")))
    return document


@contextmanager
def _whatever_its_size() -> Iterator[None]:
    """What was stored before a limit comes in all the same. Only playing it is refused."""
    try:
        yield
    except Invalid as invalid:
        if not soundness.is_only_too_large(invalid):
            raise
