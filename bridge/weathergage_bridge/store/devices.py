"""The devices at the players' table, and its settings. Only a hash of each token is stored."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from sqlite3 import Connection, Row
from typing import Literal

from weathergage.core.errors import NotFound, NotOpen

from . import claims
from .clients import hash_of
from .rows import insert, now

Kind = Literal["phone", "tv", "window"]
Setting = Literal["code", "address", "port", "campaign"]

MOST_ADMITTED = 40
MOST_WAITING = 12
_WAITING_AN_ADDRESS = 8
WAITING_MINUTES = 15
#: No two that a person could mistake for each other, and no vowel, so that no code is a word.
_CODE_LETTERS = "BCDFGHJKMNPQRTVWXY346789"
_CODE_LENGTH = 6


@dataclass(slots=True, frozen=True)
class Device:
    """A row of ``devices``: the columns are explained in ``tables/2/35_table.sql``."""

    id: str
    kind: Kind
    name: str
    wants: str
    address: str
    admitted: bool
    knows_side: bool


def _device(row: Row) -> Device:
    admitted, knows_side = bool(row["admitted"]), bool(row["knows_side"])
    return Device(row["id"], row["kind"], row["name"], row["wants"], row["address"], admitted, knows_side)


def _where(connection: Connection, condition: str = "1", *values: str) -> list[Device]:
    """A request to join that has gone unanswered for long no longer counts."""
    rows = connection.execute(
        f"SELECT * FROM devices WHERE (admitted OR created > ?) AND {condition} ORDER BY rowid", (_lapsed(), *values)
    )
    return [_device(row) for row in rows]


def _lapsed() -> str:
    return (datetime.now(UTC) - timedelta(minutes=WAITING_MINUTES)).isoformat(timespec="milliseconds")


def listed(connection: Connection) -> list[Device]:
    return _where(connection)


def by_token(connection: Connection, token: str) -> Device | None:
    return next(iter(_where(connection, "token_hash = ?", hash_of(token))), None)


def by_id(connection: Connection, device_id: str) -> Device | None:
    return next(iter(_where(connection, "id = ?", device_id)), None)


def find(connection: Connection, device_id: str) -> Device:
    device = by_id(connection, device_id)
    if device is None:
        raise NotFound("table.no_such_device")
    return device


def ask(connection: Connection, kind: Kind, name: str, wants: str, address: str) -> str:
    """Note a request to join, and return the device's token. Asking again replaces the earlier request."""
    connection.execute(
        "DELETE FROM devices WHERE NOT admitted AND (created <= ? OR (address = ? AND name = ?))",
        (_lapsed(), address, name),
    )
    waiting = _where(connection, "NOT admitted")
    if len(waiting) >= MOST_WAITING or sum(one.address == address for one in waiting) >= _WAITING_AN_ADDRESS:
        raise NotOpen("table.too_many_waiting")
    return _add(connection, kind, name, wants, address, admitted=False)


def open_window(connection: Connection) -> str:
    """A new token for the players' window. The one that it had is then worth nothing."""
    token = secrets.token_urlsafe(32)
    if connection.execute("UPDATE devices SET token_hash = ? WHERE kind = 'window'", (hash_of(token),)).rowcount:
        return token
    return _add(connection, "window", "", "", "127.0.0.1", admitted=True)


def _add(connection: Connection, kind: Kind, name: str, wants: str, address: str, *, admitted: bool) -> str:
    token = secrets.token_urlsafe(32)
    asked = {"kind": kind, "name": name, "wants": wants, "address": address, "admitted": admitted}
    key = claims.DEVICE + secrets.token_hex(6)
    insert(connection, "devices", id=key, token_hash=hash_of(token), **asked, created=now())
    return token


def admit(connection: Connection, device: Device) -> None:
    if not device.admitted and len(_where(connection, "admitted")) >= MOST_ADMITTED:
        raise NotOpen("table.full", most=MOST_ADMITTED)
    connection.execute("UPDATE devices SET admitted = 1 WHERE id = ?", (device.id,))


def show_side(connection: Connection, device: Device, knows_side: bool) -> None:
    connection.execute("UPDATE devices SET knows_side = ? WHERE id = ?", (knows_side, device.id))


def remove(connection: Connection, device: Device) -> str:
    """Shut a device out and free its seats. Returns the hash of its token."""
    (token_hash,) = connection.execute("SELECT token_hash FROM devices WHERE id = ?", (device.id,)).fetchone()
    connection.execute("DELETE FROM devices WHERE id = ?", (device.id,))
    claims.leave_everything(connection, device.id)
    return str(token_hash)


def free_orphaned_seats(connection: Connection) -> None:
    """A backup or an imported campaign may seat devices that are not at this table, and play would wait for them."""
    users = connection.execute("SELECT user FROM claims WHERE held UNION SELECT user FROM characters").fetchall()
    present = {key for (key,) in connection.execute("SELECT id FROM devices")}
    for (user,) in users:
        if user.startswith(claims.DEVICE) and user not in present:
            claims.leave_everything(connection, user)


def setting(connection: Connection, name: Setting) -> str:
    row = connection.execute("SELECT value FROM table_settings WHERE name = ?", (name,)).fetchone()
    return str(row[0]) if row else ""


def remember(connection: Connection, name: Setting, value: str | int) -> None:
    insert(connection, "table_settings", "REPLACE", name=name, value=str(value))


def change_code(connection: Connection) -> None:
    """Those already admitted stay. Those who asked with the old code must ask again."""
    remember(connection, "code", "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH)))
    connection.execute("DELETE FROM devices WHERE NOT admitted")


def is_the_code(connection: Connection, typed: str) -> bool:
    code = setting(connection, "code")
    return bool(code) and secrets.compare_digest("".join(filter(str.isalnum, typed.upper())).encode(), code.encode())
