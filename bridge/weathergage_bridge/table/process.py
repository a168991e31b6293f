"""The players' process: waitress, with limits on its connections."""

import gc
import logging
import socket
import threading
from collections import Counter
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from waitress.server import BaseWSGIServer, create_server

from weathergage.core.garbage import collect_seldom
from weathergage.odds.workers import start_worker

from ..server import Channel
from ..store import devices
from ..store.database import Reader
from . import limits
from .app import create_app
from .errands import Errand
from .pulse import Pulse
from .visit import Messenger, PlayersTable

#: Its first message to the bridge.
READY = b"ready"
#: One for each device that waits for news, and some to work.
_THREADS = devices.MOST_ADMITTED + devices.MOST_WAITING + 16
#: No browser sends a request before the last is answered.
_MOST_QUEUED = 2
_IDLE_SECONDS = 60


class _LimitedChannel(Channel):
    """A connection that makes room for itself, and is not read while it asks too fast."""

    def __init__(self, server: Any, *arguments: Any, **options: Any) -> None:
        self._pace = limits.pace_of_a_connection()
        super().__init__(server, *arguments, **options)
        channels: list[_LimitedChannel] = list(server.active_channels.values())
        address, count = Counter(channel.addr[0] for channel in channels).most_common(1)[0]
        if count > limits.CONNECTIONS_AN_ADDRESS or len(channels) > limits.CONNECTIONS:
            # The longest idle of the greediest address. A browser just opens another.
            idle = (channel for channel in channels if channel.addr[0] == address and not channel.requests)
            min(idle, key=lambda channel: channel.last_activity, default=self).handle_close()

    def readable(self) -> bool:
        return bool(super().readable()) and self._pace.has()

    def received(self, data: bytes) -> bool:
        self._pace.spent += 1
        taken = super().received(data)
        if len(self.requests) > _MOST_QUEUED:
            self.will_close = True
        return bool(taken)


def _origins_of(address: str, port: int, outer_url: str) -> frozenset[str]:
    hosts = [address, "localhost"] if address == "127.0.0.1" else [address]
    own = {f"http://{host}:{port}".removesuffix(":80") for host in hosts}
    return frozenset(own | ({"/".join(outer_url.split("/")[:3])} if outer_url else set()))


def serve(folder: Path, bound: socket.socket, outer_url: str, pipe: Connection) -> None:
    # Like the simulator's workers, it yields to the bridge and ends with it.
    start_worker(polite=True)
    logging.getLogger("waitress").setLevel(logging.ERROR)
    db, messenger = Reader(folder), Messenger(pipe)
    address, port = bound.getsockname()
    table = PlayersTable(db, messenger, Pulse(db), _origins_of(address, port, outer_url))
    server = create_server(
        create_app(table),
        sockets=[bound],
        threads=_THREADS,
        ident="Weathergage",
        connection_limit=limits.CONNECTIONS + 10,
        channel_timeout=_IDLE_SECONDS,
        max_request_header_size=limits.HEADER_BYTES,
        # The routes' own limit is lower, and has a clearer refusal.
        max_request_body_size=4 * limits.BODY_BYTES,
        log_socket_errors=False,
    )
    assert isinstance(server, BaseWSGIServer)
    server.channel_class = _LimitedChannel
    # So that a connection that was made to wait is soon read again.
    server.adj.asyncore_loop_timeout = 0.1  # type: ignore[assignment]

    def report(connected: list[str]) -> None:
        messenger.send(Errand("report", {"connected": connected}), patience=0)

    # As in the bridge: a reply makes thousands of short-lived objects and no cycles.
    gc.freeze()
    collect_seldom()
    pipe.send_bytes(READY)
    threading.Thread(target=table.pulse.watch, args=(report,), daemon=True).start()
    server.run()
