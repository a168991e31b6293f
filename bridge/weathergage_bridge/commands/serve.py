"""``weathergage serve``: start the bridge and open its page."""

import gc
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path

import click
import platformdirs

from weathergage.core.errors import NotOpen
from weathergage.core.wording import say, text

from ..api import Bridge
from ..server import Server, listen, page_link
from ..store import backups, devices
from ..store.database import Database, StoreTrouble
from ..table import addresses
from ..table.hosting import Hosting
from ._shared import FILE, tell, user_language


@click.command("serve")
@click.option("--port", type=click.IntRange(0, 65535), default=8717, show_default=True)
@click.option("--data", type=FILE, help="The folder for your games. Default: your user's data folder.")
@click.option("--no-browser", is_flag=True, help="Print the page's link without opening it.")
@click.option("--restore", is_flag=True, help="First go back to the latest sound backup.")
@click.option(
    "--table",
    is_flag=False,
    flag_value="",
    metavar="[ADDRESS]",
    help="Let phones and a TV join, at this address of this computer. Default: its address on your home network.",
)
@click.option("--table-port", type=click.IntRange(0, 65535), help="The table's port. Default: 8718, or the last used.")
@click.option("--table-url", help="The address that your own tunnel or proxy gives the table.")
def command(
    port: int,
    data: Path | None,
    no_browser: bool,
    restore: bool,
    table: str | None,
    table_port: int | None,
    table_url: str | None,
) -> None:
    """Start the bridge on this computer and open its page."""
    folder = (data or platformdirs.user_data_path("Weathergage", appauthor=False)).expanduser().absolute()
    with closing(Bridge(_open(folder, restore), os.environ.get("WEATHERGAGE_TOKEN") or None)) as bridge:
        listener = listen(port)
        tell(text("bridge.running"))
        tell(text("bridge.data_in", folder=str(folder)))
        if upgrade := bridge.db.upgrade:
            tell(
                text(
                    "bridge.upgraded_at_last" if upgrade.tried_before else "bridge.upgraded", backup=str(upgrade.backup)
                )
            )
        hosting = Hosting.of(bridge)
        hosting.port, hosting.outer_url = table_port, addresses.tidy_url(table_url) if table_url else ""
        if table is not None:
            _open_table(bridge, hosting, table)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            # The browser opens while the routes load: its first request waits at the port.
            _offer_links(partial(_offer_link, bridge, listener.getsockname()[1], no_browser))
            _serve(bridge, listener)


def _serve(bridge: Bridge, listener: socket.socket) -> None:
    server, stop = Server(bridge, listener), threading.Event()
    threading.Thread(target=backups.keep_taking, args=(bridge.db, stop), daemon=True).start()
    # The page needs it as soon as it has its scripts.
    threading.Thread(target=import_module, args=("jsonschema",), daemon=True).start()
    gc.freeze()
    try:
        server.run()
    finally:
        stop.set()


def _open_table(bridge: Bridge, hosting: Hosting, address: str) -> None:
    usual, port = hosting.usual_place()
    if not (address or usual):
        raise NotOpen("table.no_network")
    url = hosting.open(address or usual, port).url
    with bridge.db.reading() as connection:
        tell(text("table.open_at", url=url, code=devices.setting(connection, "code")))


def _has_keyboard() -> bool:
    """False for a script, and for a background job, which reading the terminal would suspend."""
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    try:
        return sys.platform == "win32" or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    except OSError:
        return False


def _open(folder: Path, restore: bool) -> Database:
    if not restore:
        try:
            return Database(folder)
        except StoreTrouble as trouble:
            question = say(text("bridge.offer_restore"), user_language())
            if trouble.code != "database_damaged" or not _has_keyboard() or not click.confirm(question, default=True):
                raise
    tell(text("bridge.restored_from", name=backups.restore_latest(folder)))
    return Database(folder)


def _offer_link(bridge: Bridge, port: int, no_browser: bool) -> None:
    link = page_link(bridge, port)
    tell(text("bridge.open", link=link))
    if not no_browser:
        # Some browsers do not hand control back until they close.
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _offer_links(offer: Callable[[], None]) -> None:
    """One now, and another whenever the GM presses Enter."""

    def on_enter() -> None:
        # The raw descriptor, since a thread left waiting on sys.stdin would hold its lock while Python exits.
        while os.read(sys.stdin.fileno(), 1024):
            offer()

    offer()
    if _has_keyboard():
        tell(text("bridge.new_link"))
        threading.Thread(target=on_enter, daemon=True).start()
