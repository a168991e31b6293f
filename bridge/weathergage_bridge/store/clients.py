"""The pages and VTTs that have been let in. Only a hash of each token is stored."""

import hashlib
import secrets
from dataclasses import dataclass
from sqlite3 import Connection
from typing import TypedDict

from .rows import insert, now

#: Each start of the bridge can let one more page in.
_PAGES_KEPT = 50


@dataclass(slots=True, frozen=True)
class Client:
    #: "page", "script" or "vtt".
    kind: str
    name: str = ""
    origin: str = ""


class Paired(TypedDict):
    id: str
    name: str
    origin: str
    created: str


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def admit(connection: Connection, client: Client) -> str:
    """Let a client in for good, and return its token."""
    token = secrets.token_urlsafe(32)
    who = {"kind": client.kind, "name": client.name, "origin": client.origin}
    insert(connection, "clients", id=secrets.token_hex(6), token_hash=hash_of(token), **who, created=now())
    connection.execute(
        "DELETE FROM clients WHERE id IN"
        " (SELECT id FROM clients WHERE kind = 'page' ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (_PAGES_KEPT,),
    )
    return token


def by_token(connection: Connection, token: str) -> Client | None:
    row = connection.execute(
        "SELECT kind, name, origin FROM clients WHERE token_hash = ?", (hash_of(token),)
    ).fetchone()
    return Client(*row) if row else None


def is_paired(connection: Connection, origin: str) -> bool:
    return (
        connection.execute("SELECT 1 FROM clients WHERE kind = 'vtt' AND origin = ?", (origin,)).fetchone() is not None
    )


def paired(connection: Connection) -> list[Paired]:
    rows = connection.execute("SELECT id, name, origin, created FROM clients WHERE kind = 'vtt' ORDER BY rowid")
    return [Paired(id=key, name=name, origin=origin, created=created) for key, name, origin, created in rows]


def revoke(connection: Connection, client_id: str) -> str | None:
    """Shut a VTT out, and return the hash of its token if it was paired."""
    row = connection.execute("SELECT token_hash FROM clients WHERE kind = 'vtt' AND id = ?", (client_id,)).fetchone()
    connection.execute("DELETE FROM clients WHERE kind = 'vtt' AND id = ?", (client_id,))
    return row["token_hash"] if row else None
