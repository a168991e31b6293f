"""Telling each device at once that something has changed for it, without its asking over and over."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from hashlib import blake2b
from typing import Literal, TypedDict

from weathergage import Refusal

from ..store import devices, games
from ..store.database import Reader
from ..store.devices import Device

#: Under the half minute after which proxies give up on a request.
LONGEST_WAIT_SECONDS = 20
_LOOK_SECONDS = 0.025
_GONE_AFTER_SECONDS = 5


class DeviceStatus(TypedDict):
    """Where a device stands. Its `version` changes with anything here, and with every move in the game."""

    name: str
    kind: Literal["phone", "tv", "window"]
    admitted: bool
    knows_side: bool
    #: The id of the game to show, once it is admitted.
    game: str | None
    version: str


class Pulse:
    def __init__(self, db: Reader) -> None:
        self._db = db
        self._changed = threading.Condition()
        #: Goes up with each change to the database.
        self._beat = 0
        #: By device, its one request that waits.
        self._waiting: dict[str, object] = {}
        self._heard: dict[str, float] = {}

    def watch(self, report: Callable[[list[str]], object]) -> None:
        """Look out for changes for ever, and `report` the devices that are connected whenever those change."""
        reported = None
        for has_changed in self._db.changes(_LOOK_SECONDS):
            with self._changed:
                if has_changed:
                    self._beat += 1
                    self._changed.notify_all()
                since = time.monotonic() - _GONE_AFTER_SECONDS
                self._heard = {device: moment for device, moment in self._heard.items() if moment > since}
                connected = sorted({*self._heard, *self._waiting})
            if connected != reported:
                with suppress(Refusal):
                    report(connected)
                    reported = connected

    def hear(self, device: Device) -> None:
        with self._changed:
            self._heard[device.id] = time.monotonic()

    def news(self, device: Device, seen: str) -> DeviceStatus | None:
        """Where a device stands, as soon as that is not the version `seen`. Nothing, if it has been removed."""
        deadline, ticket = time.monotonic() + LONGEST_WAIT_SECONDS, object()
        with self._changed:
            if self._waiting.get(device.id):
                self._changed.notify_all()
            self._waiting[device.id] = ticket
        try:
            while True:
                beat, status = self._beat, self._status(device.id)
                if status is None or status["version"] != seen or not self._wait(device.id, ticket, beat, deadline):
                    return status
        finally:
            with self._changed:
                if self._waiting.get(device.id) is ticket:
                    del self._waiting[device.id]
            self.hear(device)

    def _wait(self, device: str, ticket: object, beat: int, deadline: float) -> bool:
        """Whether a change came before the deadline, and before a newer request took this one's place."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._beat != beat or self._waiting.get(device) is not ticket, deadline - time.monotonic()
            )
            return self._beat != beat and self._waiting.get(device) is ticket and time.monotonic() < deadline

    def _status(self, device_id: str) -> DeviceStatus | None:
        with self._db.reading() as connection:
            device = devices.by_id(connection, device_id)
            record = games.last_shown(connection) if device and device.admitted else None
        if device is None:
            return None
        version = repr((device.admitted, device.knows_side, record and (record.id, record.stamp)))
        return {
            "name": device.name,
            "kind": device.kind,
            "admitted": device.admitted,
            "knows_side": device.knows_side,
            "game": record.id if record else None,
            "version": blake2b(version.encode(), digest_size=8).hexdigest(),
        }
