"""The bridge's side of the table: opening and closing the listeners."""

import multiprocessing
import socket
import threading

from weathergage import Refusal
from weathergage.core.errors import NotOpen

from ..api import Bridge
from ..server import listen
from ..store import devices
from . import addresses, errands, process

_START_SECONDS = 60


class Listener:
    """The players' process on one address. It ends when this is closed, or when the bridge dies."""

    def __init__(self, bridge: Bridge, bound: socket.socket, outer_url: str = "") -> None:
        self.address, self.port = bound.getsockname()
        self.url = outer_url or f"http://{self.address}:{self.port}"
        #: The ids of the devices heard from lately.
        self.connected: set[str] = set()
        spawn = multiprocessing.get_context("spawn")
        self._pipe, far_end = spawn.Pipe()
        arguments = (bridge.db.folder, bound, outer_url, far_end)
        self._process = spawn.Process(target=process.serve, args=arguments, name="table", daemon=True)
        self._errands = threading.Thread(target=errands.run_all, args=(bridge, self._pipe, self.connected), daemon=True)
        with bound:
            with far_end:
                self._process.start()
            is_ready = self._hears_ready()
        self._errands.start()
        if not is_ready:
            self.close()
            raise NotOpen("table.would_not_start")

    def _hears_ready(self) -> bool:
        try:
            return self._pipe.poll(_START_SECONDS) and self._pipe.recv_bytes() == process.READY
        except (EOFError, OSError):
            return False

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def close(self) -> None:
        # It writes nothing, so it has nothing to finish.
        self._process.kill()
        self._process.join()
        self._errands.join()
        self._pipe.close()


class Hosting:
    """The table, and the players' window, which has a listener of its own that only this computer can reach."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._lock = threading.RLock()
        self._table: Listener | None = None
        self._window: Listener | None = None
        #: From the command line.
        self.outer_url = ""
        self.port: int | None = None

    @staticmethod
    def of(bridge: Bridge) -> "Hosting":
        hosting: Hosting = bridge.services.setdefault("table", Hosting(bridge))
        return hosting

    @property
    def table(self) -> Listener | None:
        table = self._table
        return table if table and table.is_alive else None

    def connected(self) -> set[str]:
        return set().union(*(listener.connected for listener in (self._table, self._window) if listener))

    def usual_place(self) -> tuple[str, int]:
        """Phones keep their token by address and port, so the table opens where it last did. It may have no address."""
        with self._bridge.db.reading() as connection:
            address, port = devices.setting(connection, "address"), devices.setting(connection, "port")
        address = addresses.LOOPBACK if self.outer_url else addresses.usual(address)
        return address, int(port or addresses.USUAL_PORT) if self.port is None else self.port

    def open(self, address: str, port: int) -> Listener:
        addresses.require_own(address)
        with self._lock:
            if (table := self.table) and (table.address, table.port) == (address, port or table.port):
                return table
            bound = _bound(address, port)
            self.close_table()
            with self._bridge.db.writing() as connection:
                if not devices.setting(connection, "code"):
                    devices.change_code(connection)
                devices.remember(connection, "address", address)
                devices.remember(connection, "port", bound.getsockname()[1])
            self._table = Listener(self._bridge, bound, self.outer_url)
            return self._table

    def window_link(self) -> str:
        """A link that makes a browser on this computer the players' window."""
        with self._lock:
            if not (self._window and self._window.is_alive):
                self._window = Listener(self._bridge, listen(0))
            with self._bridge.db.writing() as connection:
                return f"{self._window.url}/#window={devices.open_window(connection)}"

    def close_table(self) -> None:
        with self._lock:
            table, self._table = self._table, None
            if table:
                table.close()

    def close(self) -> None:
        with self._lock:
            self.close_table()
            if self._window:
                self._window.close()


def _bound(address: str, port: int) -> socket.socket:
    try:
        return listen(port, address)
    except Refusal:
        raise NotOpen("table.port_busy", address=address, port=str(port)) from None
