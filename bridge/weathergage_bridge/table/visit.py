"""What a view of the players' listener is given."""

import threading
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from typing import Any

import msgspec
from flask import Response

from weathergage.core.data import Json

from ..api import as_json
from ..problems import TooMany
from ..store.database import Reader
from ..store.devices import Device
from .errands import Errand, Result
from .limits import Limits
from .pulse import Pulse

_QUEUE_SECONDS = 10


class Messenger:
    """Takes errands to the bridge, one at a time."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe
        self._turn = threading.Lock()

    def send(self, errand: Errand, patience: float = _QUEUE_SECONDS) -> Response:
        if not self._turn.acquire(timeout=patience):
            raise TooMany("table.busy")
        try:
            self._pipe.send_bytes(msgspec.json.encode(errand))
            result = msgspec.json.decode(self._pipe.recv_bytes(), type=Result)
        except (EOFError, OSError):
            # The bridge may have acted before it died, so this must read as no answer and not as a refusal.
            return as_json({"code": "unreachable"}, 504)
        finally:
            self._turn.release()
        mimetype = "application/json" if result.status < 400 else "application/problem+json"
        return as_json(result.body, result.status, mimetype)


@dataclass
class PlayersTable:
    """What all the requests of one listener share."""

    db: Reader
    messenger: Messenger
    pulse: Pulse
    #: Each as "scheme://host[:port]": the places where this table's own page can be.
    origins: frozenset[str]
    limits: Limits = field(default_factory=Limits)


@dataclass(slots=True)
class Visit:
    """One request, checked."""

    table: PlayersTable
    address: str
    #: None on the routes that need no token.
    device: Device | None
    lang: str
    query: Json
    body: Any
