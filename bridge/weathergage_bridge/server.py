"""The bridge under waitress, on 127.0.0.1 and nowhere else."""

import logging
import socket
import sys

from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, create_server

from weathergage import Refusal
from weathergage.core import limits

from .api import Bridge
from .app import create_app


def listen(port: int, address: str = "127.0.0.1") -> socket.socket:
    listener = socket.socket()
    if sys.platform == "win32":
        # There, SO_REUSEADDR would let two programs share the port without a word.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, port))
        listener.listen()
    except OSError:
        listener.close()
        raise Refusal("port_busy", port=str(port)) from None
    return listener


def page_link(bridge: Bridge, port: int) -> str:
    """A link that lets one browser in, once. The key is in the fragment, which browsers send to no server."""
    return f"http://127.0.0.1:{port}/#key={bridge.links.issue()}"


class Channel(HTTPChannel):
    def writable(self) -> bool:
        """Leave a reply to the worker that is sending it, unless that worker is waiting for the buffer to drain.

        Waitress's main loop would spin on the socket meanwhile, and keep the interpreter from the workers.
        """
        in_hand = self.requests and self.total_outbufs_len <= self.adj.outbuf_high_watermark
        return bool(self.will_close or (super().writable() and not in_hand))


class Server:
    def __init__(self, bridge: Bridge, listener: socket.socket) -> None:
        self.app = create_app(bridge)
        # A page load queues a few requests, which is no news for a GM's console.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self.waitress = create_server(
            self.app,
            sockets=[listener],
            threads=12,
            connection_limit=200,
            ident="Weathergage",
            # Each route has a lower limit of its own, with a clearer refusal.
            max_request_body_size=2 * limits.CAMPAIGN_BYTES,
        )
        assert isinstance(self.waitress, BaseWSGIServer)
        self.waitress.channel_class = Channel

    def run(self) -> None:
        self.waitress.run()
